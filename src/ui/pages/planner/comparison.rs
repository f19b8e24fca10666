use yew::prelude::*;

use super::settings::{PlannerAction, PlannerSettings};
use crate::{
    hero::Hero,
    planner::{Cell, compare},
    storage::Key,
    ui::{
        components::{BuildPicker, Button, Change, Table, TableRow},
        state::{use_provided_reducer, use_session},
    },
};

const MOST: usize = 6;

/// Up to six builds side by side.
#[component]
pub fn BuildComparison() -> Html {
    let (session, settings) = (use_session(), use_provided_reducer::<PlannerSettings>());
    let keys = settings.compared.as_deref().unwrap_or(std::slice::from_ref(session.open_key()));
    let existing = keys.iter().filter_map(|key| Some((key.clone(), &**session.build(key)?)));
    let (keys, heroes): (Vec<Key>, Vec<&Hero>) = existing.take(MOST).unzip();

    let choose = settings.dispatcher().to_callback().reform(PlannerAction::Compare);
    let before = keys.clone();
    let on_add = choose.reform(move |key| [&before[..], &[key]].concat());
    let remove = |at: usize| {
        let rest = [&keys[..at], &keys[at + 1..]].concat();
        choose.reform(move |()| rest.clone())
    };
    let headings = ["Build"].into_iter().chain(heroes.iter().map(|hero| hero.name()));
    html! {
        <>
            <div class="actions">
                if keys.len() == MOST {
                    <p class="hint">{ "Six builds is the most. Remove one to add another." }</p>
                } else {
                    <BuildPicker taken={keys.clone()} {on_add} />
                }
                for (at, hero) in heroes.iter().enumerate() {
                    <Button
                        key={at}
                        label={format!("Remove {}", hero.name())}
                        icon="close"
                        on_press={remove(at)}
                    />
                }
            </div>
            if !heroes.is_empty() {
                <Table label="Comparison" headings={Vec::from_iter(headings.map(String::from))}>
                    for (heading, cells) in compare(&heroes) {
                        <TableRow {heading}>
                            for Cell { text, difference, is_best } in cells {
                                <td>
                                    { text }
                                    { " " }
                                    if let Some(text) = difference { <Change {text} /> }
                                    { " " }
                                    if is_best { <small class="flag">{ "Best" }</small> }
                                </td>
                            }
                        </TableRow>
                    }
                </Table>
                <p class="hint">{ "Differences are from the first build." }</p>
            }
        </>
    }
}
