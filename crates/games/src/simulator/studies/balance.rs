//! Every class against every encounter, in the gear that wins most at the encounter's level.
//!
//! The best of several outfits is partly lucky, so it is chosen on some runs and measured on others.

use std::sync::Arc;

use panoply_classic::{Hero, HeroClass};

use super::{namesakes::told_apart, outfits::outfits};
use crate::{
    battle::{Encounter, Fight, MAX_SIDE, Tactic, built_in},
    simulator::{Experiment, Job, StudySetup, Tally, Totals},
};

/// Who fights beside the class.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Company {
    /// It takes each of the party's places in turn.
    #[default]
    #[strum(serialize = "in the ready-made party")]
    ReadyParty,
    #[strum(serialize = "four of a kind")]
    OwnKind,
    Alone,
}

impl Company {
    fn parties(self, hero: Arc<Hero>, ready: &[Arc<Hero>]) -> Vec<Vec<Arc<Hero>>> {
        let standing_in = |place: usize| {
            let mut party = ready.to_vec();
            party[place] = hero.clone();
            party
        };
        match self {
            Self::ReadyParty => (0..ready.len()).map(standing_in).collect(),
            Self::OwnKind => vec![vec![hero; MAX_SIDE]],
            Self::Alone => vec![vec![hero]],
        }
    }
}

#[derive(Clone)]
pub struct BalanceRow {
    pub encounter: Arc<Encounter>,
    /// Unlike any other row's.
    pub name: String,
    /// One for each class.
    pub cells: Vec<Tally>,
    /// Each class in the outfit that its cell is for; none until the row has been played.
    pub heroes: Vec<Arc<Hero>>,
}

/// One outfit of the class in this column.
#[derive(Clone)]
struct Entrant {
    column: usize,
    hero: Arc<Hero>,
    tally: Tally,
}

#[derive(Clone)]
pub struct Balance {
    pub classes: Vec<Arc<HeroClass>>,
    /// One for each class, and no two alike.
    pub names: Vec<String>,
    pub rows: Vec<BalanceRow>,
    pub company: Company,
    pub runs_a_cell: u32,
    pub tactic: Tactic,
    pub seed: u32,
    /// A row takes two rounds: one to choose the outfits, and one to measure them.
    rows_begun: usize,
    is_choosing: bool,
    outfits_begun: usize,
    /// How many outfits the latest row played, in both rounds.
    outfits_a_row: usize,
    entrants: Vec<Entrant>,
    /// The entrant of each job of the round.
    owners: Vec<usize>,
}

impl Balance {
    /// An encounter that cannot be won is left out.
    pub fn new(
        classes: Vec<Arc<HeroClass>>,
        mut encounters: Vec<Arc<Encounter>>,
        company: Company,
        runs_a_cell: u32,
        tactic: Tactic,
        seed: u32,
    ) -> Self {
        encounters.retain(|encounter| encounter.can_be_won());
        let is_own = |one| {
            !built_in::encounters()
                .iter()
                .any(|(_, built_in_one)| Arc::ptr_eq(built_in_one, one))
        };
        let places = Vec::from_iter(
            encounters
                .iter()
                .map(|encounter| (&*encounter.name, is_own(encounter))),
        );
        let row = |(encounter, name)| {
            let cells = vec![Tally::default(); classes.len()];
            BalanceRow {
                encounter,
                name,
                cells,
                heroes: Vec::new(),
            }
        };
        let rows = encounters
            .iter()
            .cloned()
            .zip(told_apart(&places))
            .map(row)
            .collect();
        let names = Vec::from_iter(
            classes
                .iter()
                .map(|class| (class.name(), class.id().is_none())),
        );
        Self {
            names: told_apart(&names),
            classes,
            rows,
            company,
            runs_a_cell,
            tactic,
            seed,
            rows_begun: 0,
            is_choosing: false,
            outfits_begun: 0,
            outfits_a_row: 0,
            entrants: Vec::new(),
            owners: Vec::new(),
        }
    }

    /// Every outfit of every class, for the next row.
    fn begin_row(&mut self) {
        let Some(row) = self.rows.get(self.rows_begun) else {
            return;
        };
        for (column, class) in self.classes.iter().enumerate() {
            let entrant = |hero| Entrant {
                column,
                hero,
                tally: Tally::default(),
            };
            self.entrants
                .extend(outfits(class, row.encounter.level).into_iter().map(entrant));
        }
        self.rows_begun += 1;
        self.outfits_a_row = self.entrants.len() + self.classes.len();
        self.outfits_begun += self.outfits_a_row;
    }

    /// Keeps each class's best outfit, and forgets how it did.
    fn keep_winners(&mut self) {
        let rivals = self
            .entrants
            .chunk_by(|one, other| one.column == other.column);
        let winners =
            rivals.filter_map(|rivals| rivals.iter().max_by_key(|each| each.tally.merit()));
        let afresh = |winner: &Entrant| Entrant {
            tally: Tally::default(),
            ..winner.clone()
        };
        self.entrants = winners.map(afresh).collect();
    }

    fn fill_row(&mut self) {
        for Entrant {
            column,
            hero,
            tally,
        } in std::mem::take(&mut self.entrants)
        {
            let row = &mut self.rows[self.rows_begun - 1];
            row.cells[column] = tally;
            row.heroes.push(hero);
        }
    }

    /// The jobs of one outfit, on the same runs as any other's. Those that measure start from run 0,
    /// and those that choose come after them.
    fn jobs(&self, hero: &Arc<Hero>, ready: &[Arc<Hero>], encounter: &Arc<Encounter>) -> Vec<Job> {
        let parties = self.company.parties(hero.clone(), ready);
        let runs = self.runs_a_cell.div_ceil(parties.len() as u32);
        let first_place = if self.is_choosing {
            parties.len() as u32
        } else {
            0
        };
        let job = |(place, party): (u32, _)| {
            let fight = Fight::new(party, encounter.clone(), built_in::rules(), self.seed).ok()?;
            Some(
                StudySetup {
                    fight,
                    tactic: self.tactic,
                }
                .job(place * runs..(place + 1) * runs),
            )
        };
        (first_place..).zip(parties).filter_map(job).collect()
    }
}

impl Experiment for Balance {
    fn next_round(&mut self) -> Vec<Job> {
        if self.is_choosing {
            self.keep_winners();
        } else {
            self.fill_row();
            self.begin_row();
        }
        self.is_choosing = !self.is_choosing;
        self.owners.clear();
        if self.entrants.is_empty() {
            return Vec::new();
        }
        let encounter = &self.rows[self.rows_begun - 1].encounter;
        let ready = built_in::ready_party(encounter.level);
        let mut jobs = Vec::new();
        for (at, entrant) in self.entrants.iter().enumerate() {
            jobs.extend(self.jobs(&entrant.hero, &ready, encounter));
            self.owners.resize(jobs.len(), at);
        }
        jobs
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        self.entrants[self.owners[job]].tally.merge(totals.tally);
    }

    fn planned_runs(&self) -> u32 {
        let to_come = (self.rows.len() - self.rows_begun) * self.outfits_a_row;
        self.runs_a_cell
            .saturating_mul((self.outfits_begun + to_come) as u32)
    }
}
