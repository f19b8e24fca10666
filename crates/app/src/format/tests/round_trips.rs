//! Whatever is written reads back the same.

use panoply_classic::{Hero, arbitrary::*, spreadsheet};
use panoply_input::{link, testing::seeded};
use proptest::{collection::vec, prelude::*};

use super::{backup_of, bundle, records};
use crate::format::{Import, Record, pack};

fn pack_records() -> impl Strategy<Value = Vec<Record>> {
    let classes = vec(user_made_class().prop_map(Record::Class), 0..3);
    (classes, vec(item().prop_map(Record::Item), 0..6))
        .prop_map(|lists| [lists.0, lists.1].concat())
}

/// The cells of CSV, as a spreadsheet that expects this delimiter splits them.
fn cells(csv: &str, delimiter: char) -> Vec<String> {
    let mut is_quoted = false;
    let cells = csv.split(|each| {
        is_quoted ^= each == '"';
        !is_quoted && (each == delimiter || each == '\n')
    });
    cells
        .map(|cell| cell.strip_prefix('"').unwrap_or(cell).to_owned())
        .collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn export_then_import_gives_the_same_build_and_bytes(hero in hero()) {
        let read = Hero::parse(hero.to_json()).unwrap();
        prop_assert_eq!((read.to_json(), read), (hero.to_json(), hero));
    }

    #[test]
    fn import_of_a_build_in_any_form_gives_that_build(hero in hero()) {
        let file = hero.to_json();
        let code = hero.share_code();
        let line = Record::from(hero.clone()).to_json();
        let link = format!("https://example.org/{}{code}", link::PREFIX);
        for text in [format!("Mine:\n```json\n{file}```"), format!("`{line}`"), file, link, code] {
            let expected = Import::Plan(hero.clone().into());
            prop_assert_eq!(Import::read(text.as_bytes()), Ok(expected), "{}", text);
        }
    }

    #[test]
    fn pack_reads_back_the_same(written in pack_records()) {
        let read = bundle(pack::write(&written));
        prop_assert_eq!((records(&read), read.problems), (written, vec![]));
    }

    #[test]
    fn backup_reads_back_the_same(hero in hero(), rest in pack_records()) {
        let written = [vec![hero.into()], rest].concat();
        let read = bundle(backup_of(&written));
        prop_assert_eq!((records(&read), read.problems), (written, vec![]));
    }

    #[test]
    fn csv_reads_back_the_same(items in vec(item(), 0..8)) {
        let read = bundle(spreadsheet::write(items.iter()));
        let written: Vec<_> = items.into_iter().map(Record::Item).collect();
        prop_assert_eq!((records(&read), read.problems), (written, vec![]));
    }

    #[test]
    fn csv_has_no_cell_that_runs_as_a_formula(items in vec(item(), 1..8)) {
        let csv = spreadsheet::write(items.iter());
        for cell in [',', ';', '\t'].iter().flat_map(|delimiter| cells(&csv, *delimiter)) {
            let is_formula = cell.trim().starts_with(['=', '+', '-', '@', '＝']);
            prop_assert!(!is_formula || cell.parse::<i32>().is_ok(), "{}", cell);
        }
    }
}
