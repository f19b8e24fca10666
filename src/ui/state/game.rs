//! Switching among games, and what is done with their rulesets.

use std::sync::Arc;

use panoply_app::{
    format::{Edition, ReceivedBuild, Record, search::Search},
    session::{IdIsBuiltIn, RulesAtHand, Session},
};
use panoply_input::words::count;
use panoply_rules::{Ruleset, Text};

use super::{Screen, Shared, library::save_copy, shell::go};
use crate::route::Page;

#[derive(Clone)]
pub enum GameAction {
    /// By the game's id.
    Switch(String),
    /// Saves someone else's build.
    Adopt(ReceivedBuild),
    /// Puts another version of the open build in its place.
    Revise {
        build: Record,
        notice: String,
    },
    SaveSearches(Vec<Search>),
    /// By the item's id.
    ToggleOwned(Text),
    /// With how many.
    SetOwned(Record, usize),
    /// Makes the open build what the planner advises.
    FollowAdvice {
        build: Record,
        notice: String,
    },
    /// Has a file read from the store, and takes the answer, by its fingerprint.
    Want(Edition),
    Receive(Text, Option<Arc<Ruleset>>),
    /// With whether the write succeeded.
    Written(Arc<Ruleset>, bool),
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: GameAction) {
    match action {
        GameAction::Switch(game) => session.games_mut().switch(&game),
        GameAction::Adopt(received) => {
            let build = session.games_mut().adopt(&received);
            save_copy(session, screen, build);
        }
        GameAction::Revise { build, notice } => {
            screen.step(session, |session| session.revise(notice, build))
        }
        GameAction::SaveSearches(searches) => session.save_searches(searches),
        GameAction::ToggleOwned(id) => _ = screen.report(session.gear_mut().toggle_owned(&id)),
        GameAction::SetOwned(gear, count) => {
            let ruleset = RulesAtHand::of(session)
                .offered_items
                .map(|offered_items| offered_items.ruleset.clone());
            if let Some(gear) = ruleset.and_then(|ruleset| gear.gear(&ruleset)) {
                screen.report(session.gear_mut().set_owned(&gear, count));
            }
        }
        GameAction::FollowAdvice { build, notice } => screen.step(session, |session| {
            session.gear_mut().follow_advice(notice, build)
        }),
        GameAction::Want(edition) => session
            .files_mut()
            .change_ruleset_cache(|ruleset_cache| ruleset_cache.want(&edition)),
        GameAction::Receive(fingerprint, file) => session
            .files_mut()
            .change_ruleset_cache(|ruleset_cache| ruleset_cache.receive(&fingerprint, file)),
        GameAction::Written(ruleset, is_written) => session
            .files_mut()
            .change_ruleset_cache(|ruleset_cache| ruleset_cache.confirm(&ruleset, is_written)),
    }
}

/// Takes an imported ruleset, and shows its game in the builder.
pub(super) fn load_ruleset(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    ruleset: &Arc<Ruleset>,
) -> Result<(), IdIsBuiltIn> {
    go(session, screen, Page::Builder);
    screen.say(format!(
        "You have {} already.",
        Edition::of(ruleset).title()
    ));
    screen.step(session, |session| session.games_mut().load_ruleset(ruleset))?;
    if let (Some(notice), warnings @ 1..) = (&mut screen.shell.notice, ruleset.warnings().len()) {
        notice.text += &format!(
            " It has {}: see Games, on the Builds page.",
            count(warnings, "warning")
        );
    }
    Ok(())
}
