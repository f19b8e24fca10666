//! The balance map as a spreadsheet.

use panoply_classic::spreadsheet::name_cell;
use panoply_input::{number::show, words::Keyword};

use super::Balance;

/// With a byte-order mark, without which Excel takes UTF-8 for Windows-1252.
const HEADER: &str = "\u{FEFF}encounter,level,class,runs,wins,losses,draws,win rate,low,high,\
    head,body,legs,weapon,company,tactics,seed\r\n";

impl Balance {
    /// A line for each cell that is known. No name in it can run as a formula.
    pub fn csv(&self) -> String {
        let mut text = HEADER.to_owned();
        let settings = format!("{},{},{}", self.company.id(), self.tactic.id(), self.seed);
        for row in &self.rows {
            for ((class, cell), hero) in self.names.iter().zip(&row.cells).zip(&row.heroes) {
                let place = name_cell(&row.name);
                let class = name_cell(class);
                text += &format!("{place},{},{class}", row.encounter.level);
                let rate = cell.win_rate();
                let counts = [cell.runs, cell.wins, cell.losses(), cell.draws].map(f64::from);
                for number in counts.into_iter().chain([rate.value, rate.low, rate.high]) {
                    text += &format!(",{}", show((number * 1e4).round() / 1e4));
                }
                for (_, item) in hero.equipment.iter() {
                    text += ",";
                    text.extend(item.as_ref().map(|item| name_cell(item.name())));
                }
                text += &format!(",{settings}\r\n");
            }
        }
        text
    }
}
