//! Which cell of a table's rows holds each value, as its header has it.

use panoply_input::{
    rows::{MAX_CELLS, Row},
    value::quote,
};

use super::{
    columns::{COLUMNS, DAMAGE, NAME, RARITY, SPEED, TYPE},
    heading::{self, Sense},
    is_blank, is_numeral,
    tables::HeadedRows,
};

pub struct Layout {
    /// For each of [`COLUMNS`], the index of its cell and the sense of its header.
    places: [Option<(usize, Sense)>; COLUMNS.len()],
    /// The headers that are no part of an item.
    pub ignored: Vec<String>,
    /// What was assumed or converted, as sentences.
    pub notes: Vec<String>,
}

/// Why rows might be misread under a header. It displays as the rest of a sentence.
#[derive(Debug, thiserror::Error)]
pub enum HeaderFault {
    #[error("a quote opens in the header and is not closed.")]
    OpenQuote,
    #[error("the header has no \"{0}\" column.")]
    Missing(&'static str),
    #[error(
        "the column {} has a unit that Panoply cannot convert. Give it {unit}, under the header \"{name}\".",
        quote(title)
    )]
    ForeignUnit {
        title: String,
        unit: &'static str,
        name: &'static str,
    },
    #[error(
        "{} is not a known column. Did you mean \"{meant}\"? Rename or remove it.",
        quote(title)
    )]
    Misspelt { title: String, meant: &'static str },
    #[error(
        "is the column {} the {name}? If so, rename it \"{name}\". If not, remove it, or add an empty column \"{name}\".",
        quote(title)
    )]
    Resembles { title: String, name: &'static str },
    #[error(
        "the columns {} and {} both give the {name}. Rename or remove one.",
        quote(first),
        quote(second)
    )]
    Rivals {
        first: String,
        second: String,
        name: &'static str,
    },
}

impl Layout {
    /// Fails if the rows might be misread under this header.
    pub fn new(HeadedRows { header, rows, .. }: &HeadedRows) -> Result<Self, HeaderFault> {
        if header.stray_quote.is_some() {
            return Err(HeaderFault::OpenQuote);
        }
        let mut layout = Self {
            places: places(header)?,
            ignored: Vec::new(),
            notes: Vec::new(),
        };
        for (index, title) in header.filled() {
            let is_here =
                |place: &Option<(usize, Sense)>| place.is_some_and(|place| place.0 == index);
            match layout.places.iter().position(is_here) {
                Some(column) => layout.check_sense(column, title)?,
                None if index == MAX_CELLS => layout.notes.push(format!(
                    "Only the first {MAX_CELLS} columns are read, so {} and any after it are ignored.",
                    quote(title)
                )),
                None => layout.ignore(title, || rows.iter().any(|row| is_numeral(row.cell(index))))?,
            }
        }
        match [NAME, TYPE]
            .into_iter()
            .find(|needed| layout.places[*needed].is_none())
        {
            Some(missing) => Err(HeaderFault::Missing(COLUMNS[missing].header)),
            None => Ok(layout),
        }
    }

    /// The row's text for one of [`COLUMNS`]; empty where it does not apply.
    pub fn cell<'a>(&self, row: &'a Row, column: usize) -> &'a str {
        match self.places[column].map_or("", |(index, _)| row.cell(index)) {
            cell if column != NAME && is_blank(cell) => "",
            cell => cell,
        }
    }

    /// The row's cells that should hold numbers.
    pub fn numbers<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        (0..COLUMNS.len())
            .filter(|column| COLUMNS[*column].is_number)
            .map(|column| self.cell(row, column))
    }

    pub fn sense(&self, column: usize) -> Sense {
        self.places[column].map_or(Sense::Plain, |(_, sense)| sense)
    }

    fn check_sense(&mut self, column: usize, title: &str) -> Result<(), HeaderFault> {
        let name = COLUMNS[column].header;
        let converted = |unit| format!("{unit}, and converted to attacks per second");
        let reading = match self.sense(column) {
            Sense::Plain => return Ok(()),
            Sense::Assumed if !COLUMNS[column].is_number => return Ok(()),
            Sense::Assumed => format!("the {name}"),
            Sense::Interval(1.0) => converted("seconds between attacks"),
            Sense::Interval(_) => converted("milliseconds between attacks"),
            Sense::PerMinute => converted("attacks per minute"),
            Sense::Foreign => {
                let unit = if column == SPEED {
                    "in attacks per second"
                } else {
                    "as a plain number"
                };
                let title = title.to_owned();
                return Err(HeaderFault::ForeignUnit { title, unit, name });
            }
        };
        self.notes
            .push(format!("The column {} is read as {reading}.", quote(title)));
        Ok(())
    }

    /// Passing over "strenght" or "Unlock level" would quietly give every item the default.
    fn ignore(&mut self, title: &str, has_numbers: impl Fn() -> bool) -> Result<(), HeaderFault> {
        let is_missing = |column: &usize| self.places[*column].is_none();
        if let Some(meant) = heading::misspelt(title).filter(is_missing) {
            let meant = COLUMNS[meant].header;
            let title = title.to_owned();
            return Err(HeaderFault::Misspelt { title, meant });
        }
        if let Some(column) = heading::resembled(title).filter(is_missing) {
            let name = COLUMNS[column].header;
            // A weapon without damage or speed is reported anyway, and no rule reads the rarity.
            if ![DAMAGE, SPEED, RARITY].contains(&column) && has_numbers() {
                let title = title.to_owned();
                return Err(HeaderFault::Resembles { title, name });
            }
            let title = quote(title);
            self.notes.push(format!(
                "Is the column {title} the {name}? If so, rename it \"{name}\"."
            ));
        }
        self.ignored.push(title.to_owned());
        Ok(())
    }
}

/// "Damage" is read rather than "Damage (fire)", but of two equal claims neither is.
fn places(header: &Row) -> Result<[Option<(usize, Sense)>; COLUMNS.len()], HeaderFault> {
    let cells = header.filled().filter(|(index, _)| *index < MAX_CELLS);
    let claims: Vec<_> = cells
        .filter_map(|(at, cell)| Some((at, heading::read(cell)?)))
        .collect();
    let mut places = [None; COLUMNS.len()];
    for (column, place) in places.iter_mut().enumerate() {
        let rivals = claims.iter().filter(|(_, (claimed, _))| *claimed == column);
        let rivals = rivals.map(|(index, (_, sense))| (*index, *sense));
        let rank = rivals.clone().map(|(_, sense)| sense.rank()).min();
        let mut best = rivals.filter(|(_, sense)| Some(sense.rank()) == rank);
        *place = best.next();
        if let Some(((first, _), (second, _))) = place.zip(best.next()) {
            return Err(HeaderFault::Rivals {
                first: header.cell(first).to_owned(),
                second: header.cell(second).to_owned(),
                name: COLUMNS[column].header,
            });
        }
    }
    Ok(places)
}
