//! A class or gear that the open build holds but that is on offer nowhere else.

use crate::{
    hero::join_words,
    ui::{
        Ui,
        markup::Node,
        widgets::{Button, hint, row},
    },
};

pub fn view(ui: &Ui) -> Option<Node> {
    let brought = ui.session.brought();
    let names: Vec<&str> = brought.iter().map(|(record, _)| &**record.name()).collect();
    let text = format!("Only in this build: {}.", join_words(&names, "and"));
    let keep = Button::new("Add to my workshop").click(ui, |state| {
        if let Err(error) = state.session.keep_brought() {
            state.say(error.to_string());
        }
    });
    let update = brought.iter().any(|(_, own)| own.is_some()).then(|| {
        let button = Button::new("Use my workshop’s version");
        button.click(ui, |state| state.session.offer_own_versions())
    });
    (!brought.is_empty()).then(|| row("stack brought", vec![hint(&text), keep]).maybe(update))
}
