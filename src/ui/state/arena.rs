//! The arena's party and encounter, and the fight that is on.

use std::{rc::Rc, sync::Arc};

use super::{AppState, ArenaFight, Focus, Lineup, Member, Opponent, Shared, notice::Offer};
use crate::{
    battle::{Action, Command, Fight, Replay},
    hero::Hero,
    session::Refit,
    ui::route::Page,
};

#[derive(Clone, Default)]
pub struct ArenaState {
    pub lineup: Lineup,
    pub fight: Option<Shared<ArenaFight>>,
    /// A position among the speeds on offer.
    pub speed: usize,
}

#[derive(Clone)]
pub enum ArenaAction {
    SetParty(Vec<Member>),
    SetOpponent(Opponent),
    /// Makes the party these heroes, in one step that can be taken back.
    Refit {
        party: Vec<Arc<Hero>>,
        notice: String,
    },
    Start {
        seed: u32,
    },
    /// Goes straight into a fight that suits the open build.
    TryOpenBuild {
        seed: u32,
    },
    /// The same fight with new luck, and with any edits made to its builds since.
    Retry {
        seed: u32,
    },
    Leave,
    /// Opens one of the fight's heroes in the builder.
    EditHero(usize),
    Aim(Option<Action>),
    Command(Command),
    /// A turn that passes by itself. The focus moves on with it, unless the user took it elsewhere.
    NextTurn {
        has_focus: bool,
    },
    ToggleRunning,
    Seek(usize),
    Finish,
    TakeOver,
    SetSpeed(usize),
}

impl AppState {
    pub(super) fn reduce_arena(&mut self, action: ArenaAction) {
        match action {
            ArenaAction::SetParty(members) => self.arena.lineup.members = members,
            ArenaAction::SetOpponent(opponent) => self.arena.lineup.opponent = opponent,
            ArenaAction::Refit { party, notice } => self.refit_party(&party, notice),
            ArenaAction::Start { seed } => self.start_fight(seed),
            ArenaAction::TryOpenBuild { seed } => {
                self.arena.lineup =
                    Lineup::around(self.session.open_key().clone(), self.session.hero());
                self.go(Page::Arena);
                self.start_fight(seed);
            }
            ArenaAction::Retry { seed } => self.retry_fight(seed),
            ArenaAction::Leave => {
                self.arena.fight = None;
                self.go(Page::Arena);
                self.focus(Focus::Heading);
            }
            ArenaAction::EditHero(at) => self.edit_fighter(at),
            ArenaAction::Aim(action) => {
                self.change_fight(|fight| fight.aiming = action);
                self.focus_choices();
            }
            ArenaAction::Command(command) => {
                self.change_fight(|fight| fight.command(command));
                self.focus_choices();
            }
            ArenaAction::NextTurn { has_focus } => {
                self.change_fight(|fight| _ = fight.goes_on() && fight.step());
                if has_focus {
                    self.focus_choices();
                }
            }
            ArenaAction::ToggleRunning => self.change_fight(|fight| {
                if fight.watched.as_ref().is_some_and(|watched| fight.steps == watched.steps) {
                    fight.seek(0);
                }
                fight.is_running ^= true;
            }),
            ArenaAction::Seek(steps) => self.change_fight(|fight| fight.seek(steps)),
            ArenaAction::Finish => {
                self.change_fight(|fight| fight.seek(usize::MAX));
                self.focus(Focus::ActionPanel);
            }
            ArenaAction::TakeOver => {
                self.change_fight(|fight| (fight.watched, fight.is_running) = (None, false));
                self.focus(Focus::ActionPanel);
            }
            ArenaAction::SetSpeed(speed) => self.arena.speed = speed,
        }
    }

    pub(super) fn watch_fight(&mut self, replay: Rc<Replay>) {
        self.arena.fight = Some(Shared::new(ArenaFight::watching(replay)));
    }

    fn change_fight(&mut self, change: impl FnOnce(&mut ArenaFight)) {
        if let Some(fight) = &mut self.arena.fight {
            change(fight);
        }
    }

    /// At the end, the panel itself: one more press of Enter must not start another fight.
    fn focus_choices(&mut self) {
        let has_choices =
            |it: &ArenaFight| !it.goes_on() && it.playthrough.battle().turn().is_some();
        let has_choices = self.arena.fight.as_deref().is_some_and(has_choices);
        self.focus(if has_choices { Focus::FirstChoice } else { Focus::ActionPanel });
    }

    fn start_fight(&mut self, seed: u32) {
        let lineup = &self.arena.lineup;
        let members = lineup.party(&self.session).into_iter().map(|(member, _)| member).collect();
        let fight = lineup.fight(&self.session, seed);
        self.arena.fight = fight.map(|fight| Shared::new(ArenaFight::new(fight, members)));
        self.focus(Focus::ActionPanel);
    }

    fn retry_fight(&mut self, seed: u32) {
        match self.arena.fight.as_deref().filter(|fight| fight.members.is_empty()) {
            Some(replayed) => {
                let again = Fight { seed, ..replayed.playthrough.fight.clone() };
                self.arena.fight = Some(Shared::new(ArenaFight::new(again, Vec::new())));
                self.focus(Focus::ActionPanel);
            }
            None => self.start_fight(seed),
        }
    }

    /// A hero who is not among the user's builds becomes one first.
    fn edit_fighter(&mut self, at: usize) {
        let Some(fight) = self.arena.fight.clone() else { return };
        let (member, Some(hero)) = (fight.members.get(at), fight.playthrough.fight.party.get(at))
        else {
            return;
        };
        if let Some(Member::Build(key)) = member
            && (key == self.session.open_key() || self.session.open(key))
        {
            return self.go(Page::Builder);
        }
        self.save_copy(Hero::clone(hero));
        let own = Member::Build(self.session.open_key().clone());
        let ArenaState { fight, lineup, .. } = &mut *self.arena;
        let fought = fight.iter_mut().flat_map(|fight| &mut fight.members);
        for each in fought.chain(&mut lineup.members).filter(|each| Some(&**each) == member) {
            *each = own.clone();
        }
    }

    fn refit_party(&mut self, party: &[Arc<Hero>], notice: String) {
        let (before, mut refit) = (self.arena.lineup.party(&self.session), Refit::default());
        let mut members = Vec::new();
        for ((member, old), new) in before.iter().zip(party) {
            // A build that stands in the party twice cannot change in one place only.
            let is_alone = before.iter().filter(|(other, _)| other == member).count() == 1;
            let key = match member {
                Member::Build(key) if is_alone => Some(key),
                _ => None,
            };
            members.push(match old == new {
                true => member.clone(),
                false => Member::Build(self.session.refit(&mut refit, key, new.clone())),
            });
        }
        let members = std::mem::replace(&mut self.arena.lineup.members, members);
        self.offer(notice, Offer::UndoRefit(refit, members));
        self.focus(Focus::Offer);
    }
}
