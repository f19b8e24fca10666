//! Untidy sheets, written from known items: no row is lost, and no value changes its meaning.

use panoply_classic::{Item, spreadsheet::read_sheet};
use panoply_input::testing::seeded;
use proptest::{collection::vec, prelude::*, sample::select};

/// Each header, with the value of an item that it stands over.
const HEADERS: [(&str, Field); 4] = [
    ("Name", Field::Name),
    ("type", Field::Type),
    ("Dmg", Field::Damage),
    ("Remarks", Field::Remark),
];
const LEVELS: [&str; 4] = ["level", "Req. level", "Item Level", "Unlock level"];
/// Each header, with the cell for two attacks a second and that for 1.125.
const SPEEDS: [(&str, [&str; 2]); 5] = [
    ("speed", ["2", "1.125"]),
    ("Speed (/s)", ["2.0", "1.125"]),
    ("Speed (per minute)", ["120", "67.5"]),
    ("Speed (s)", ["0.5", "0.8888888888888888"]),
    ("Speed (ticks)", ["3", "5"]),
];

#[derive(Clone, Copy, Debug)]
enum Field {
    Name,
    Type,
    Level,
    Damage,
    Speed,
    Remark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    OpenQuote,
    OpenQuoteInRemark,
    InchMark,
    InchMarkInRemark,
    LongRemark,
    Nul,
    WordForNumber,
}

#[derive(Clone, Debug)]
struct Row {
    level: u16,
    damage: &'static str,
    is_slow: bool,
    has_decimal_commas: bool,
    fault: Fault,
}

#[derive(Clone, Debug)]
struct Table {
    /// The lines above the header.
    lead: &'static [&'static str],
    columns: Vec<(&'static str, Field)>,
    speeds: [&'static str; 2],
    rows: Vec<Row>,
}

fn row() -> impl Strategy<Value = Row> {
    use Fault::*;
    let faults = [
        OpenQuote,
        OpenQuoteInRemark,
        InchMark,
        InchMarkInRemark,
        LongRemark,
        Nul,
        WordForNumber,
    ];
    let fault = prop_oneof![2 => Just(None), 1 => select(faults.to_vec())];
    let damage = select(&["7", "1125", "1.125", "12.5"][..]);
    (
        2..60_u16,
        damage,
        any::<bool>(),
        prop::bool::weighted(0.2),
        fault,
    )
        .prop_map(|(level, damage, is_slow, has_decimal_commas, fault)| Row {
            level,
            damage,
            is_slow,
            has_decimal_commas,
            fault,
        })
}

fn table() -> impl Strategy<Value = Table> {
    let leads: &[&[&str]] = &[&[], &[""], &["Loot"], &["", "Loot, by level", ""]];
    (
        select(leads),
        select(&LEVELS[..]),
        select(&SPEEDS[..]),
        vec(row(), 1..5),
    )
        .prop_flat_map(|(lead, level, (speed, speeds), rows)| {
            let columns = [
                &HEADERS[..],
                &[(level, Field::Level), (speed, Field::Speed)],
            ]
            .concat();
            let table = move |columns| Table {
                lead,
                columns,
                speeds,
                rows: rows.clone(),
            };
            Just(columns).prop_shuffle().prop_map(table)
        })
}

impl Row {
    fn name(&self, number: usize) -> String {
        match self.fault {
            Fault::OpenQuote => format!("\"Axe {number}"),
            Fault::InchMark => format!("Axe {number}\""),
            Fault::Nul => format!("Axe\0{number}"),
            _ => format!("Axe {number}"),
        }
    }

    fn cell(&self, field: Field, number: usize, table: &Table, delimiter: &str) -> String {
        let decimal = |text: &str| match (self.has_decimal_commas, delimiter) {
            (false, _) => text.to_owned(),
            (true, ",") => format!("\"{}\"", text.replace('.', ",")),
            (true, _) => text.replace('.', ","),
        };
        match (field, self.fault) {
            (Field::Name, _) => self.name(number),
            (Field::Type, _) => "axe".to_owned(),
            (Field::Level, _) => self.level.to_string(),
            (Field::Damage, Fault::WordForNumber) => "lots".to_owned(),
            (Field::Damage, _) => decimal(self.damage),
            (Field::Speed, _) => decimal(table.speeds[usize::from(self.is_slow)]),
            (Field::Remark, Fault::OpenQuoteInRemark) => "\"old".to_owned(),
            (Field::Remark, Fault::InchMarkInRemark) => "blade of 9\"".to_owned(),
            (Field::Remark, Fault::LongRemark) => "\"old, and\nworn\"".to_owned(),
            (Field::Remark, _) => String::new(),
        }
    }

    fn item(&self, number: usize) -> Option<Item> {
        let json = serde_json::json!({
            "name": self.name(number), "type": "axe", "requiredLevel": self.level,
            "damage": self.damage, "attackSpeed": if self.is_slow { 1.125 } else { 2.0 },
        });
        Item::parse(&json.to_string()).ok()
    }
}

/// The text, the numbers of its titles, and those of its items' rows with each one's source.
fn write<'a>(tables: &'a [Table], delimiter: &str) -> (String, Vec<usize>, Vec<(usize, &'a Row)>) {
    let mut lines = Vec::new();
    let mut titles = Vec::new();
    let mut rows = Vec::new();
    for table in tables {
        for line in table.lead {
            lines.push((*line).to_owned());
            titles.extend((!line.is_empty()).then_some(lines.len()));
        }
        lines.push(Vec::from_iter(table.columns.iter().map(|column| column.0)).join(delimiter));
        for row in &table.rows {
            let number = lines.len() + 1;
            let cells = table
                .columns
                .iter()
                .map(|column| row.cell(column.1, number, table, delimiter));
            lines.push(Vec::from_iter(cells).join(delimiter));
            rows.push((number, row));
        }
    }
    (lines.join("\n"), titles, rows)
}

fn has_usable_header(table: &Table) -> bool {
    table
        .columns
        .iter()
        .all(|(title, _)| !["Unlock level", "Speed (ticks)"].contains(title))
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn read_items_takes_each_row_as_it_was_meant_or_reports_it(
        tables in vec(table(), 1..4),
        delimiter in select(&[",", ";", "\t"][..]),
    ) {
        let (text, titles, rows) = write(&tables, delimiter);

        let Ok(read) = read_sheet(&text) else {
            prop_assert!(!tables.iter().any(has_usable_header), "{text}");
            return Ok(());
        };

        let is_left_out = |number| read.problems.iter().any(|problem| problem.row == number);
        let taken = rows.iter().filter(|(number, _)| !is_left_out(*number));
        let meant: Vec<_> = taken.map(|(number, row)| row.item(*number)).collect();
        prop_assert_eq!(Vec::from_iter(read.items.iter().cloned().map(Some)), meant, "{}", text);
        for title in titles {
            prop_assert!(is_left_out(title) || read.notes.iter().any(|note| note.row == title), "{text}");
        }
    }

    #[test]
    fn read_items_of_sound_tables_leaves_out_no_item(mut tables in vec(table(), 1..4)) {
        tables.retain(has_usable_header);
        for row in tables.iter_mut().flat_map(|table| &mut table.rows) {
            (row.fault, row.has_decimal_commas) = (Fault::None, false);
        }
        let (text, _, rows) = write(&tables, ",");

        let taken = read_sheet(&text).map_or(0, |read| read.items.len());

        prop_assert_eq!(taken, rows.len(), "{}", text);
    }
}
