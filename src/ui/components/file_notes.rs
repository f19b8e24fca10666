use panoply_input::words::count;
use yew::prelude::*;

use super::Checkbox;
use crate::{chosen_file::ChosenFile, state::Shared};

/// How a file was read: a text's encoding, and what a workbook hides, with a tick to take it.
pub fn file_notes(file: &ChosenFile, on_change: &Callback<Shared<ChosenFile>>) -> Html {
    let Some(contents) = file.contents() else {
        return super::nothing();
    };
    let mut hidden = contents.hidden;
    let ticks = hidden
        .parts()
        .into_iter()
        .enumerate()
        .filter(|(_, (number, _))| **number > 0);
    let ticks = ticks.map(|(at, (number, noun))| {
        let mut taken = file.takes_hidden;
        let checked = *taken.parts()[at].0;
        *taken.parts()[at].0 = !checked;
        let changed = file.taking(taken);
        html! {
            <Checkbox
                label={format!("Take {}", count(*number, noun))}
                {checked}
                on_toggle={on_change.reform(move |()| changed.clone())}
            />
        }
    });
    html! {
        <>
            if let Some(encoding) = &contents.encoding {
                <p class="hint">
                    { format!("The text is read as {encoding}. If names look wrong, save the file as UTF-8.") }
                </p>
            }
            if let Some(hidden) = contents.hidden.describe() {
                <div role="group" aria-label="Hidden in the workbook">
                    <p class="hint">
                        { format!("The workbook has {hidden}. What is hidden is left out unless you tick it.") }
                    </p>
                    { for ticks }
                </div>
            }
        </>
    }
}
