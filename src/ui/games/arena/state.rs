//! The arena's party and encounter, and the fight that is on.

use std::{rc::Rc, sync::Arc};

use panoply_app::{format::Kind, storage::Key};
use panoply_classic::Hero;
use panoply_games::{
    battle::{BattleAction, Command, Replay},
    replay::Recording,
};

use super::{ArenaFight, Lineup, Member, Opponent, Origin};
use crate::{
    bridge::GameRequest,
    games::state::{GamesAction, GamesState},
    route::Page,
    state::{Focus, Question, Shared},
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
    /// Back to the choice of a fight.
    Leave,
    /// Lets go of the fight, unasked.
    Abandon,
    /// Opens one of the fight's heroes in the builder.
    EditHero(usize),
    Aim(Option<BattleAction>),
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

impl GamesState {
    pub fn reduce_arena(&mut self, action: ArenaAction) {
        match action {
            ArenaAction::SetParty(members) => self.arena.lineup.members = members,
            ArenaAction::SetOpponent(opponent) => self.arena.lineup.opponent = opponent,
            ArenaAction::Refit { party, notice } => self.refit_party(&party, notice),
            ArenaAction::Start { seed } => self.start_fight(seed),
            ArenaAction::TryOpenBuild { .. } | ArenaAction::Leave if self.has_turns_to_lose() => {
                self.ask_to_abandon(action);
            }
            ArenaAction::TryOpenBuild { seed } => {
                self.saves.change(GameRequest::KeepOpenBuild);
                let key = self.saves.open_key().clone();
                self.arena.lineup = self.arena.lineup.around(key, self.saves.hero());
                self.go(Page::Arena);
                self.start_fight(seed);
            }
            ArenaAction::Retry { seed } => self.retry_fight(seed),
            ArenaAction::Leave => {
                self.arena.fight = None;
                self.go(Page::Arena);
                self.focus(Focus::Heading);
            }
            ArenaAction::Abandon => self.arena.fight = None,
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
                if fight
                    .watched
                    .as_ref()
                    .is_some_and(|watched| fight.steps == watched.steps)
                {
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
                self.go(Page::Arena);
                self.focus(Focus::ActionPanel);
            }
            ArenaAction::SetSpeed(speed) => self.arena.speed = speed,
        }
    }

    pub fn watch_fight(&mut self, replay: Rc<Replay>) {
        let is_alike = |open: &&ArenaFight| {
            open.playthrough.fight.party == replay.fight.party
                && open.playthrough.fight.encounter == replay.fight.encounter
        };
        let origin = match self.arena.fight.as_deref().filter(is_alike) {
            Some(fight) => fight.origin.clone(),
            None => Origin::of(&replay.fight, &self.arena.lineup, &self.saves),
        };
        self.arena.fight = Some(Shared::new(ArenaFight::watching(replay, origin)));
    }

    /// Asks first if the replay would take the place of a fight, and returns whether it did.
    pub fn asks_before_watching(&mut self, recording: &Recording) -> bool {
        let is_under_way = self
            .arena
            .fight
            .as_deref()
            .is_some_and(ArenaFight::is_under_way);
        let is_asked = is_under_way && matches!(recording, Recording::Arena(_));
        if is_asked {
            self.ask_to_abandon(GamesAction::Watch(recording.clone()));
        }
        is_asked
    }

    fn has_turns_to_lose(&self) -> bool {
        let fight = self.arena.fight.as_deref();
        fight.is_some_and(|fight| fight.is_under_way() && !fight.playthrough.commands().is_empty())
    }

    fn ask_to_abandon(&mut self, then: impl Into<GamesAction>) {
        let Some(fight) = &self.arena.fight else {
            return;
        };
        let name = &fight.playthrough.fight.encounter.name;
        let text = format!("Your fight against {name} is not over, and this would end it.");
        let question = Question::new("Give up the fight?", text, "Keep the fight", "Give it up");
        self.ask(question.then(ArenaAction::Abandon).then(then));
    }

    fn change_fight(&mut self, change: impl FnOnce(&mut ArenaFight)) {
        if let Some(fight) = &mut self.arena.fight {
            change(fight);
        }
    }

    /// At the end, the panel itself: one more press of Enter must not start another fight.
    fn focus_choices(&mut self) {
        let has_choices =
            |fight: &ArenaFight| !fight.goes_on() && fight.playthrough.battle().turn().is_some();
        let has_choices = self.arena.fight.as_deref().is_some_and(has_choices);
        self.focus(if has_choices {
            Focus::FirstChoice
        } else {
            Focus::ActionPanel
        });
    }

    fn start_fight(&mut self, seed: u32) {
        let lineup = &self.arena.lineup;
        let saves = &*self.saves;
        self.arena.fight = lineup.fight(saves, seed).map(|fight| {
            let origin = Origin::of(&fight, lineup, saves);
            Shared::new(ArenaFight::new(fight, origin))
        });
        self.focus(Focus::ActionPanel);
    }

    fn retry_fight(&mut self, seed: u32) {
        let again = self
            .arena
            .fight
            .as_ref()
            .and_then(|fight| fight.again(&self.saves, seed));
        if let Some(again) = again {
            self.arena.fight = Some(Shared::new(again));
            // The address may be that of a replay, which a reload would open.
            self.go(Page::Arena);
            self.focus(Focus::ActionPanel);
        }
    }

    /// A hero who is not among the user's builds becomes one first.
    fn edit_fighter(&mut self, at: usize) {
        let Some(fight) = self.arena.fight.clone() else {
            return;
        };
        let Some(hero) = fight.playthrough.fight.party.get(at) else {
            return;
        };
        let member = fight.origin.members.get(at).cloned().flatten();
        let member = member.map(|member| member.present(&self.saves).clone());
        if let Some(key) = member.as_ref().and_then(Member::key) {
            self.request(GameRequest::OpenBuild(key.clone()));
            if self.surroundings.page == Some(Page::Builder) {
                return;
            }
        }
        self.saves.change(GameRequest::SaveCopy(hero.to_json()));
        let key = self.saves.open_key().clone();
        let own = member
            .as_ref()
            .map_or(Member::Build(key.clone()), |member| member.saved_as(key));
        if let Some(member) = member {
            self.replace_member(&member, &own);
        }
        self.change_fight(|fight| {
            fight
                .origin
                .members
                .get_mut(at)
                .into_iter()
                .for_each(|member| *member = Some(own.clone()));
        });
    }

    fn refit_party(&mut self, party: &[Arc<Hero>], notice: String) {
        let (mut members, heroes): (Vec<_>, Vec<_>) =
            self.arena.lineup.party(&self.saves).into_iter().unzip();
        let before = members.clone();
        // A build that stands in the party twice cannot change in one place only.
        let is_alone = |key: &&Key| {
            before
                .iter()
                .filter(|member| member.key() == Some(key))
                .count()
                == 1
        };
        let mut refitted = Vec::new();
        for ((member, old), new) in members.iter_mut().zip(&heroes).zip(party) {
            if old == new {
                continue;
            }
            let own_key = member.key().filter(is_alone).cloned();
            let key = own_key.unwrap_or_else(|| self.saves.new_key(Kind::Build));
            if member.key() != Some(&key) {
                *member = member.saved_as(key.clone());
            }
            refitted.push((key, new.to_json()));
        }
        self.saves.change(GameRequest::Refit {
            notice,
            heroes: refitted,
        });

        // Retry is to have the change too, if it was this fight that was studied.
        let studied = Lineup {
            members: before,
            ..self.arena.lineup.clone()
        };
        self.change_fight(|fight| {
            if fight.origin.lineup() == Some(studied) {
                fight.origin.members = members.iter().cloned().map(Some).collect();
            }
        });
        self.arena.lineup.members = members;
    }

    /// Puts `new` in the place that `old` has in the party.
    fn replace_member(&mut self, old: &Member, new: &Member) {
        let members = self.arena.lineup.members.iter_mut();
        members
            .filter(|member| member.present(&self.saves) == old)
            .for_each(|member| *member = new.clone());
    }
}
