//! What every game offers at its end, and says of a replay.

use crate::{
    format::{Recording, file_name, link},
    ui::{
        State, Ui, browser,
        markup::Node,
        share,
        widgets::{Button, error, hint},
    },
};

/// The way to the record of the game on show.
pub type Find = fn(&State) -> Option<Recording>;

pub fn share_button(ui: &Ui, label: &str, find: Find) -> Node {
    let app = ui.app.clone();
    Button::new(label).icon("link").call(move || {
        if let Some(recording) = app.read(find) {
            share::show_link(&app, link::REPLAY_PREFIX, &recording.share_code());
        }
    })
}

/// Watch, share and download.
pub fn replay_buttons(ui: &Ui, find: Find) -> [Node; 3] {
    let watch = Button::new("Watch the replay").icon("play").click(ui, move |state| {
        if let Some(recording) = find(state) {
            state.watch(&recording);
        }
    });
    let download = Button::new("Download replay").icon("export").click(ui, move |state| {
        if let Some(recording) = find(state) {
            browser::download(&file_name(&recording.title(), "json"), &recording.to_json());
        }
    });
    [watch, share_button(ui, "Share replay", find), download]
}

/// Whether playing a replay again gives the `result` that it records.
pub fn verdict(is_verified: bool, result: &str) -> Node {
    match is_verified {
        true => hint(&format!("A replay, verified: it ends in {result}.")),
        false => error(&format!(
            "This replay is unverified. It records {result}, but playing it gives another result. \
            It was altered, or made under other rules."
        )),
    }
}
