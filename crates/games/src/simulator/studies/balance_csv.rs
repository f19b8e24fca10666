//! The balance map as a spreadsheet.

use panoply_input::{
    csv::{CsvCell, CsvWriter},
    words::Keyword,
};

use super::Balance;

const HEADERS: [&str; 17] = [
    "encounter",
    "level",
    "class",
    "runs",
    "wins",
    "losses",
    "draws",
    "win rate",
    "low",
    "high",
    "head",
    "body",
    "legs",
    "weapon",
    "company",
    "tactics",
    "seed",
];

impl Balance {
    /// A line for each cell that is known. No name in it can run as a formula.
    pub fn csv(&self) -> String {
        let mut sheet = CsvWriter::for_download();
        sheet.add_row(&HEADERS.map(CsvCell::word));
        for row in &self.rows {
            for ((class, cell), hero) in self.names.iter().zip(&row.cells).zip(&row.heroes) {
                let mut line = vec![
                    CsvCell::name(&row.name),
                    CsvCell::number(row.encounter.level.into()),
                    CsvCell::name(class),
                ];
                let rate = cell.win_rate();
                let counts = [cell.runs, cell.wins, cell.losses(), cell.draws].map(f64::from);
                for number in counts.into_iter().chain([rate.value, rate.low, rate.high]) {
                    line.push(CsvCell::number((number * 1e4).round() / 1e4));
                }
                for (_, item) in hero.equipment.iter() {
                    let name = item.as_ref().map(|item| CsvCell::name(item.name()));
                    line.push(name.unwrap_or(CsvCell::EMPTY));
                }
                line.push(CsvCell::word(self.company.id()));
                line.push(CsvCell::word(self.tactic.id()));
                line.push(CsvCell::Plain(self.seed.to_string()));
                sheet.add_row(&line);
            }
        }
        sheet.finish()
    }
}
