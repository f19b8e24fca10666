use gloo_timers::callback::{Interval, Timeout};
use panoply_app::storage::Key;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::prelude::*;

use super::{use_window_capture, use_window_event};
use crate::{
    site,
    state::{LibraryAction, use_dispatch, use_library, use_save_status},
};

/// An import in another tab sends an event for each item, so they are gathered for this long.
const GATHER_MILLISECONDS: u32 = 30;
const RETRY_MILLISECONDS: u32 = 2_000;

/// Follows what others do to the store: their writes, and the room that they free.
#[hook]
pub fn use_other_tabs() {
    let dispatch = use_dispatch();
    let sync = dispatch.callback(LibraryAction::Sync);

    // `None` among them stands for `clear()`.
    let changed = use_mut_ref(Vec::<Option<Key>>::new);
    let on_gathered = sync.clone();
    use_window_event("storage", move |event: &StorageEvent| {
        let key = match event
            .key()
            .map(|text| Key::parse(text.strip_prefix(site::scope())?))
        {
            Some(None) => return,
            key => key.flatten(),
        };
        changed.borrow_mut().push(key);
        if changed.borrow().len() == 1 {
            let changed = changed.clone();
            let sync = on_gathered.clone();
            let send = move || sync.emit(changed.take().into_iter().collect());
            Timeout::new(GATHER_MILLISECONDS, send).forget();
        }
    });

    // Nor does every browser announce that it has cleared the site's data.
    let library = use_library();

    let on_cleared = sync.clone();
    let check = move |_: &Event| {
        if library.seems_cleared() {
            on_cleared.emit(None);
        }
    };
    use_window_event("focus", check.clone());
    use_window_capture("visibilitychange", check);

    // A page that the browser kept for the Back button heard no storage events meanwhile.
    use_window_event("pageshow", move |event: &PageTransitionEvent| {
        if event.persisted() {
            sync.emit(None);
        }
    });

    // Room can appear unannounced, when the user clears something else on this origin.
    let is_in_trouble = use_save_status().trouble.is_some();
    use_effect_with(is_in_trouble, move |is_in_trouble| {
        let retry = move || dispatch.send(LibraryAction::RetrySaving);
        let timer = is_in_trouble.then(|| Interval::new(RETRY_MILLISECONDS, retry));
        move || drop(timer)
    });
}
