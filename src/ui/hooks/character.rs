use panoply_app::{
    character::View,
    format::{Edition, Record},
};
use yew::prelude::*;

use crate::state::{GameAction, use_dispatch, use_rules};

/// The build as a character, which stays the same while the build does. `None` until its ruleset
/// has been read.
#[hook]
pub fn use_character(build: Record) -> Option<View> {
    let rules = use_rules();
    use_rulesets(build.edition().cloned().into_iter().collect());
    let is_ready = build
        .edition()
        .is_none_or(|edition| rules.cache.get(edition).is_some());
    let inputs = (
        build,
        is_ready,
        rules.content.clone(),
        rules.offered_items.clone(),
    );
    Option::clone(&use_memo(inputs, |(build, ..)| View::of(build, &rules)))
}

/// Has these editions read, if they have not been.
#[hook]
pub fn use_rulesets(editions: Vec<Edition>) {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let unknown = editions
        .into_iter()
        .filter(|edition| rules.cache.is_unknown(edition));
    use_effect_with(Vec::from_iter(unknown), move |unknown| {
        unknown
            .iter()
            .for_each(|edition| dispatch.send(GameAction::Want(edition.clone())));
    });
}
