use panoply_app::{
    character::View,
    format::{Edition, Record},
};
use yew::prelude::*;

use crate::state::{GameAction, use_dispatch, use_session};

/// The build as a character, which stays the same while the build does. `None` until its ruleset
/// has been read.
#[hook]
pub fn use_character(build: Record) -> Option<View> {
    let session = use_session();
    use_rulesets(build.edition().cloned().into_iter().collect());
    let is_ready = build
        .edition()
        .is_none_or(|edition| session.shelf().get(edition).is_some());
    let inputs = (
        build,
        is_ready,
        session.content().clone(),
        session.stock().cloned(),
    );
    Option::clone(&use_memo(inputs, |(build, ..)| View::of(build, &session)))
}

/// Has these editions read, if they have not been.
#[hook]
pub fn use_rulesets(editions: Vec<Edition>) {
    let dispatch = use_dispatch();
    let session = use_session();
    let unknown = editions
        .into_iter()
        .filter(|edition| session.shelf().is_unknown(edition));
    use_effect_with(Vec::from_iter(unknown), move |unknown| {
        unknown
            .iter()
            .for_each(|edition| dispatch.send(GameAction::Want(edition.clone())));
    });
}
