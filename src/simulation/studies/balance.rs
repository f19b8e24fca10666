//! Every class against every encounter, in its best gear at the encounter's level.

use std::sync::Arc;

use crate::{
    battle::{Encounter, Fight, MAX_SIDE, Tactic},
    content,
    format::spreadsheet::name_cell,
    hero::{Hero, HeroClass},
    reader::number::show,
    simulation::{Job, Setup, Study, Tally, Totals},
};

/// Who fights beside the class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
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
pub struct Row {
    pub encounter: Arc<Encounter>,
    /// One for each class.
    pub cells: Vec<Tally>,
}

#[derive(Clone)]
pub struct Balance {
    pub classes: Vec<Arc<HeroClass>>,
    pub rows: Vec<Row>,
    pub company: Company,
    runs_a_cell: u32,
    tactic: Tactic,
    seed: u32,
    /// A round is a row.
    rows_begun: usize,
    /// The class of each job of the round.
    columns: Vec<usize>,
}

impl Balance {
    /// A training dummy, which nobody can beat, is left out.
    pub fn new(
        classes: Vec<Arc<HeroClass>>,
        encounters: Vec<Arc<Encounter>>,
        company: Company,
        runs_a_cell: u32,
        tactic: Tactic,
        seed: u32,
    ) -> Self {
        let beatable = encounters.into_iter().filter(|it| !it.enemies.iter().any(|it| it.is_dummy));
        let row = |encounter| Row { encounter, cells: vec![Tally::default(); classes.len()] };
        let rows = beatable.map(row).collect();
        Self { classes, rows, company, runs_a_cell, tactic, seed, rows_begun: 0, columns: vec![] }
    }

    /// A line for each cell that has runs. No name in it can run as a formula.
    pub fn csv(&self) -> String {
        let mut text =
            "\u{FEFF}encounter,level,class,runs,wins,losses,draws,win rate,low,high\r\n".to_owned();
        for Row { encounter, cells } in &self.rows {
            for (class, cell) in self.classes.iter().zip(cells).filter(|(_, it)| it.runs > 0) {
                let (place, class) = (name_cell(&encounter.name), name_cell(class.name()));
                text += &format!("{place},{},{class}", encounter.level);
                let rate = cell.win_rate();
                let counts = [cell.runs, cell.wins, cell.losses(), cell.draws].map(f64::from);
                for number in counts.into_iter().chain([rate.value, rate.low, rate.high]) {
                    text += &format!(",{}", show((number * 1e4).round() / 1e4));
                }
                text += "\r\n";
            }
        }
        text
    }
}

impl Study for Balance {
    fn next_round(&mut self) -> Vec<Job> {
        let Some(Row { encounter, .. }) = self.rows.get(self.rows_begun) else { return Vec::new() };
        self.rows_begun += 1;
        self.columns.clear();
        let (ready, mut jobs) = (content::ready_party(encounter.level), Vec::new());
        for (column, class) in self.classes.iter().enumerate() {
            let hero = content::outfitted(class.name.clone(), class.clone(), encounter.level);
            let parties = self.company.parties(Arc::new(hero), &ready);
            let runs = self.runs_a_cell.div_ceil(parties.len() as u32);
            for (place, party) in (0..).zip(parties) {
                if let Ok(fight) = Fight::new(party, encounter.clone(), content::rules(), self.seed)
                {
                    let setup = Setup { fight, tactic: self.tactic };
                    jobs.push(setup.job(place * runs..(place + 1) * runs));
                    self.columns.push(column);
                }
            }
        }
        jobs
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        self.rows[self.rows_begun - 1].cells[self.columns[job]].merge(totals.tally);
    }

    fn planned_runs(&self) -> u32 {
        self.runs_a_cell.saturating_mul((self.rows.len() * self.classes.len()) as u32)
    }
}
