//! Switching among games, and what is done with their rulesets.

use std::sync::Arc;

use panoply_app::{
    format::{Edition, OwnGear, ReceivedBuild, Record, RulesetBuild, search::Search},
    session::{RulesetCache, TypedField},
};
use panoply_input::words::count;
use panoply_rules::{Gear, Ruleset, Text};

use super::AppState;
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
    SetOwned(Gear, usize),
    /// Makes the open build what the planner advises.
    FollowAdvice {
        build: Record,
        notice: String,
    },
    AddGear(OwnGear),
    /// Has a file read from the store, and takes the answer, by its fingerprint.
    Want(Edition),
    Receive(Text, Option<Arc<Ruleset>>),
    /// With whether the write succeeded.
    Written(Arc<Ruleset>, bool),
}

impl AppState {
    pub(super) fn reduce_game(&mut self, action: GameAction) {
        match action {
            GameAction::Switch(game) => self.session.switch_game(&game),
            GameAction::Adopt(received) => {
                let build = self.session.adopt(&received);
                self.save_copy(build);
            }
            GameAction::Revise { build, notice } => {
                self.step(|session| session.revise(notice, build))
            }
            GameAction::SaveSearches(searches) => {
                if let Record::Plan(build) = self.session.open_build() {
                    let build = RulesetBuild {
                        searches,
                        ..RulesetBuild::clone(build)
                    };
                    self.session.edit(build.into(), Some(TypedField::Search));
                }
            }
            GameAction::ToggleOwned(id) => self.session.toggle_owned(&id),
            GameAction::SetOwned(gear, count) => self.session.set_owned(&gear, count),
            GameAction::FollowAdvice { build, notice } => {
                self.step(|session| session.follow_advice(notice, build))
            }
            GameAction::AddGear(gear) => {
                let gear = Record::Gear(Arc::new(self.session.placed(gear)));
                let result = self.step(|session| session.save_content(gear, None));
                self.report(result);
            }
            GameAction::Want(edition) => self.shelve(|shelf| shelf.want(&edition)),
            GameAction::Receive(fingerprint, file) => {
                self.shelve(|shelf| shelf.receive(&fingerprint, file))
            }
            GameAction::Written(ruleset, is_written) => {
                self.shelve(|shelf| shelf.confirm(&ruleset, is_written))
            }
        }
    }

    /// Takes an imported ruleset, and shows its game in the builder.
    pub(super) fn load_ruleset(&mut self, ruleset: &Arc<Ruleset>) -> Result<(), String> {
        self.go(Page::Builder);
        self.say(format!(
            "You have {} already.",
            Edition::of(ruleset).title()
        ));
        self.step(|session| session.load_ruleset(ruleset))
            .map_err(|error| error.to_string())?;
        if let (Some(notice), warnings @ 1..) = (&mut self.shell.notice, ruleset.warnings().len()) {
            notice.text += &format!(
                " It has {}: see Games, on the Builds page.",
                count(warnings, "warning")
            );
        }
        Ok(())
    }

    fn shelve(&mut self, change: impl FnOnce(&mut RulesetCache)) {
        self.session.change_shelf(change);
    }
}
