//! Keeps what the user has just made from being hidden by a search or by paging.

use panoply_app::{
    format::{Kind, Record},
    storage::Key,
};
use yew::prelude::*;

use crate::state::{use_history, use_library};

/// The record of these kinds that the latest step made or changed.
#[hook]
pub fn use_newest(kinds: &'static [Kind]) -> Option<Key> {
    let history = use_history();
    history
        .undo
        .as_ref()
        .and_then(|step| step.made(kinds).last().cloned())
}

/// The text of a search, and its setter. A step that makes what the search would not find clears it.
#[hook]
pub fn use_search(
    kinds: &'static [Kind],
    finds: fn(&str, &Record) -> bool,
) -> (String, Callback<String>) {
    let history = use_history();
    let library = use_library();
    let newest = use_newest(kinds);
    let step = history.undo.clone();
    // With the step that was the latest when it was typed.
    let typed = use_state_eq(|| (String::new(), None));
    let newest = newest
        .filter(|_| typed.1 != step)
        .and_then(|key| library.get(&key));
    let is_hidden = newest.is_some_and(|entry| !finds(&typed.0, entry.record()));
    let text = if is_hidden {
        String::new()
    } else {
        typed.0.clone()
    };

    let set = typed
        .setter()
        .to_callback()
        .reform(move |text| (text, step.clone()));
    let clear = set.clone();
    use_effect_with(is_hidden, move |is_hidden| {
        if *is_hidden {
            clear.emit(String::new());
        }
    });
    (text, set)
}

/// Moves an entry to the front if it stands beyond those that are shown.
pub fn bring_forward<T>(list: &mut [T], shown: usize, is_newest: impl Fn(&T) -> bool) {
    if let Some(at) = list.iter().position(is_newest).filter(|at| *at >= shown) {
        list[..=at].rotate_right(1);
    }
}
