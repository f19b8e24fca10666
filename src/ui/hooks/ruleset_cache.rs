//! Reads, writes and frees rulesets' files, as the session asks.

use std::{cell::Cell, rc::Rc, sync::Arc};

use gloo_timers::future::TimeoutFuture;
use panoply_app::storage::Library;
use panoply_rules::Ruleset;
use yew::{platform::spawn_local, prelude::*};

use super::use_timeout;
use crate::{
    file_store,
    state::{
        FirstLibrary, GameAction, LibraryAction, use_dispatch, use_part, use_rules,
        use_ruleset_files,
    },
};

const RETRY_MILLISECONDS: u32 = 2_000;
/// IndexedDB tells a tab of no change, so one that needs files looks this often.
const LOOK_MILLISECONDS: u32 = 2_000;

#[hook]
pub fn use_ruleset_cache() {
    let files = use_ruleset_files();
    let FirstLibrary(library) = use_part();
    // It comes first, so that a file is held before it is written and while others are freed.
    use_effect_with(files.held(), |held| file_store::hold_only(held));
    use_effect_with((), move |()| {
        let inheriting = file_store::inherit(Library::clone(&library));
        spawn_local(async { _ = inheriting.await });
    });
    use_reads();
    use_writes();
    use_inventory();
}

#[hook]
fn use_reads() {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let reading = use_mut_ref(Vec::new);
    use_effect_with(rules.cache.wanted(), move |wanted| {
        let begun = reading.replace(wanted.clone());
        for fingerprint in wanted
            .iter()
            .filter(|wanted| !begun.contains(*wanted))
            .cloned()
        {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                let ruleset = file_store::ruleset(&fingerprint).await;
                dispatch.send(GameAction::Receive(fingerprint, ruleset));
            });
        }
    });
}

#[hook]
fn use_writes() {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let unsaved = |has_failed| -> Vec<Arc<Ruleset>> {
        let unsaved = rules
            .cache
            .unsaved()
            .filter(|(_, failed)| *failed == has_failed);
        unsaved.map(|(ruleset, _)| ruleset.clone()).collect()
    };
    let write = Callback::from(move |rulesets: Vec<Arc<Ruleset>>| {
        for ruleset in rulesets {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                let is_written = file_store::write(ruleset.fingerprint(), &ruleset.to_json()).await;
                dispatch.send(GameAction::Written(ruleset, is_written));
            });
        }
    });
    let failed = unsaved(true);
    let tries = use_state(|| 0_u32);
    let delay = (!failed.is_empty()).then_some(RETRY_MILLISECONDS);
    let beat = *tries;
    let count = tries.setter();
    let retry = write.reform(move |()| {
        count.set(beat.wrapping_add(1));
        failed.clone()
    });
    use_timeout(beat, delay, retry);
    use_effect_with(unsaved(false), move |rulesets| write.emit(rulesets.clone()));
}

/// Frees what nothing names, and tells the session what the store has.
#[hook]
fn use_inventory() {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let files = use_ruleset_files();
    let inventory = files.inventory.clone();
    let has_files = !(files.held().is_empty() && inventory.stored().is_empty());
    // A list that is taken during a write would be out of date when it arrives.
    let is_writing = rules.cache.unsaved().any(|(_, has_failed)| !has_failed);
    use_effect_with(
        (inventory, has_files, is_writing),
        move |(inventory, ..)| {
            let is_current = Rc::new(Cell::new(!is_writing));
            let inventory = inventory.clone();
            let is_wanted = is_current.clone();
            spawn_local(async move {
                if is_wanted.get() {
                    file_store::free(inventory.unneeded()).await;
                }
                while is_wanted.get() {
                    let stored = file_store::list()
                        .await
                        .filter(|stored| inventory.is_news(stored));
                    match stored {
                        Some(stored) if is_wanted.get() => {
                            return dispatch.send(LibraryAction::ReviewFiles(stored));
                        }
                        _ if has_files => TimeoutFuture::new(LOOK_MILLISECONDS).await,
                        _ => return,
                    }
                }
            });
            move || is_current.set(false)
        },
    );
}
