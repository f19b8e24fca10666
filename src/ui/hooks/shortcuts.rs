use panoply_app::session::HistoryDirection;
use yew::prelude::*;

use super::use_window_event;
use crate::{
    browser,
    state::{Dialog, LibraryAction, use_dispatch, use_shell},
};

/// Undo, redo and the list of shortcuts.
#[hook]
pub fn use_shortcuts() {
    let dispatch = use_dispatch();
    let shell = use_shell();
    use_window_event("keydown", move |event: &KeyboardEvent| {
        let is_chord = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        if !is_chord || shell.dialog.is_some() {
            return;
        }
        // A text field keeps its own undo, unless typing in it edits something that is saved.
        let is_ours = !browser::is_typed(event)
            || browser::closest(event, ".identity, .stepper, .undoable").is_some();
        let travel = |direction| dispatch.send(LibraryAction::Travel(direction));
        match latin_key(&event.key(), &event.code()) {
            Some('/') => dispatch.send(Dialog::Shortcuts),
            Some('z') if is_ours && !event.shift_key() => travel(HistoryDirection::Undo),
            Some('z' | 'y') if is_ours => travel(HistoryDirection::Redo),
            _ => return,
        }
        event.prevent_default();
    });
}

/// The character that a key types, or where that is not Latin, the one at its place on a US keyboard.
fn latin_key(key: &str, code: &str) -> Option<char> {
    let character = match (key.parse::<char>().ok()?, code) {
        // Cyrillic layouts have no slash without Shift, and a full stop in its place.
        ('.', "Slash") => '/',
        (typed, _) if typed.is_ascii() => typed,
        _ => code.strip_prefix("Key")?.parse().ok()?,
    };
    Some(character.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::latin_key;

    #[test]
    fn a_cyrillic_or_greek_letter_stands_for_the_latin_one_at_its_place() {
        let keys = [
            ("я", "KeyZ"),
            ("Я", "KeyZ"),
            ("ζ", "KeyZ"),
            ("н", "KeyY"),
            (".", "Slash"),
        ];

        assert_eq!(
            keys.map(|(key, code)| latin_key(key, code).unwrap()),
            ['z', 'z', 'z', 'y', '/']
        );
    }

    #[test]
    fn a_latin_letter_counts_wherever_its_layout_puts_it() {
        assert_eq!(
            [latin_key("z", "KeyY"), latin_key("Z", "KeyW")],
            [Some('z'); 2]
        );
    }
}
