//! The state of a battle, and the passing of its turns.

use std::sync::Arc;

use rand_pcg::Pcg32;

use super::{
    Ability, Cause, Command, CommandError, Event, Fighter, MAX_FIGHTERS, Moment, Outcome, Reach,
    Rules, Sink, Stance, Stats, Status, Tactic,
    rules::{IMMUNE_ACTIONS, MAX_TURNS},
    set::BitSet,
    timeline::Timeline,
};
use crate::{Dice, seeded};

/// What every run of one prepared battle shares.
#[derive(Debug, PartialEq)]
struct Roster {
    stats: [Stats; MAX_FIGHTERS],
    heroes: usize,
    fighters: usize,
    turn_cap: u32,
    rules: Arc<Rules>,
}

/// Between calls, either a living fighter is about to act or the battle is over. Cloning one
/// allocates nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle<D = Pcg32> {
    roster: Arc<Roster>,
    pub(super) fighters: [Fighter; MAX_FIGHTERS],
    pub(super) living: BitSet,
    pub(super) timeline: Timeline,
    pub(super) dice: D,
    current: usize,
    turns: u32,
    outcome: Option<Outcome>,
}

impl Battle {
    /// The same battle with other luck to come. Before any turn, this is a fresh run.
    pub fn with_seed(&self, seed: u32) -> Self {
        Self {
            dice: seeded(seed),
            ..self.clone()
        }
    }
}

impl<D> Battle<D> {
    /// The heroes, then the enemies.
    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters[..self.roster.fighters]
    }

    pub fn fighter(&self, fighter: usize) -> &Fighter {
        &self.fighters[fighter]
    }

    pub fn stats(&self, fighter: usize) -> &Stats {
        &self.roster.stats[fighter]
    }

    pub fn hero_count(&self) -> usize {
        self.roster.heroes
    }

    pub fn is_hero(&self, fighter: usize) -> bool {
        fighter < self.roster.heroes
    }

    pub fn rules(&self) -> &Rules {
        &self.roster.rules
    }

    pub fn ability(&self, ability: usize) -> &Ability {
        &self.rules().abilities[ability]
    }

    /// Who is about to act; `None` when the battle is over.
    pub fn turn(&self) -> Option<usize> {
        self.outcome.is_none().then_some(self.current)
    }

    /// The hero who is about to act, if it is a hero's turn.
    pub fn hero_turn(&self) -> Option<usize> {
        self.turn().filter(|fighter| self.is_hero(*fighter))
    }

    /// Whose turns follow the present one, if nobody falls. A turn that paralysis will cost is
    /// left out.
    pub fn coming_turns(&self, count: usize) -> Vec<usize> {
        let mut timeline = self.timeline;
        let mut is_paralysed = self
            .fighters
            .map(|fighter| fighter.status == Some(Status::Paralysis));
        let turns = std::iter::from_fn(|| self.turn().and(timeline.next_turn()));
        turns
            .filter(|fighter| !std::mem::take(&mut is_paralysed[*fighter]))
            .take(count)
            .collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn seconds(&self) -> f64 {
        self.timeline.seconds()
    }

    /// How many turns have begun, lost ones included.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub(super) fn emit(&self, sink: &mut Sink, event: Event) {
        if let Some(moments) = sink {
            moments.push(Moment {
                seconds: self.seconds(),
                event,
            });
        }
    }
}

impl<D: Dice> Battle<D> {
    /// `all` holds the heroes, then the enemies: one to four of each.
    pub(super) fn new(all: &[Stats], heroes: usize, rules: Arc<Rules>, dice: D) -> Self {
        let mut stats = [Stats::default(); MAX_FIGHTERS];
        let mut fighters = [Fighter::default(); MAX_FIGHTERS];
        let mut timeline = Timeline::EMPTY;
        let mut turn_cap = MAX_TURNS;
        for (index, each) in all.iter().enumerate() {
            stats[index] = *each;
            fighters[index].health = each.health;
            fighters[index].energy = each.energy;
            fighters[index].opening_health = each.health;
            match each.is_dummy {
                true => turn_cap = u32::MAX,
                false => timeline.enter(index, each.delay),
            }
        }
        let roster = Arc::new(Roster {
            stats,
            heroes,
            fighters: all.len(),
            turn_cap,
            rules,
        });
        let living = BitSet(BitSet::only(all.len()).0 - 1);
        let mut battle = Self {
            roster,
            fighters,
            living,
            timeline,
            dice,
            current: 0,
            turns: 0,
            outcome: None,
        };
        // Nobody has a status yet, so this rolls nothing and has no events.
        battle.pass_turn(&mut None);
        battle
    }

    /// Plays a hero's turn. A refused command changes nothing.
    pub fn command(&mut self, command: Command, sink: &mut Sink) -> Result<(), CommandError> {
        self.check(command)?;
        self.play(command, sink);
        Ok(())
    }

    /// Plays one turn if it is an enemy's, and says whether it was.
    pub fn advance(&mut self, sink: &mut Sink) -> bool {
        let Some(enemy) = self.turn().filter(|fighter| !self.is_hero(*fighter)) else {
            return false;
        };
        let command = self.enemy_command(enemy);
        self.play(command, sink);
        true
    }

    /// Plays to the end, with the heroes on `tactic`.
    pub fn finish(&mut self, tactic: Tactic, sink: &mut Sink) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome {
                return outcome;
            }
            let command = self
                .suggest(tactic)
                .unwrap_or_else(|| self.enemy_command(self.current));
            self.play(command, sink);
        }
    }

    fn play(&mut self, command: Command, sink: &mut Sink) {
        let immunity = &mut self.fighters[command.actor].immunity;
        *immunity = immunity.saturating_sub(1);
        self.perform(command, sink);
        self.pass_turn(sink);
    }

    /// Goes on to the next fighter who can act, or to the end.
    pub(super) fn pass_turn(&mut self, sink: &mut Sink) {
        let outcome = loop {
            if self.within(Reach::Enemy, 0).is_empty() {
                break Outcome::Victory;
            }
            if self.within(Reach::Ally, 0).is_empty() {
                break Outcome::Defeat;
            }
            if self.turns >= self.roster.turn_cap {
                break Outcome::Draw;
            }
            let Some(next) = self.timeline.next_turn() else {
                break Outcome::Draw;
            };
            self.current = next;
            self.turns += 1;
            if self.begin_turn(next, sink) {
                return;
            }
        };
        self.outcome = Some(outcome);
        self.emit(sink, Event::End(outcome));
    }

    /// Returns whether the fighter gets to act.
    fn begin_turn(&mut self, target: usize, sink: &mut Sink) -> bool {
        let fighter = &mut self.fighters[target];
        fighter.stance = Stance::Ready;
        match fighter.status {
            None => true,
            Some(Status::Paralysis) => {
                fighter.status = None;
                fighter.immunity = IMMUNE_ACTIONS;
                self.emit(sink, Event::LoseTurn { target });
                false
            }
            Some(status) => {
                let source = fighter.status_source.into();
                let amount = fighter.status_damage;
                self.hurt(source, target, amount, Cause::Status(status), sink);
                self.living.has(target)
            }
        }
    }
}
