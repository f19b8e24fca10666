//! Whatever a table holds, it gives a valid game; and whatever items a game has, they come back.

use panoply_input::{cell::needs_guard, testing::seeded};
use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;

const HEADERS: &[&str] = &[
    "name",
    "Name",
    "id",
    "kind",
    "slot",
    "type",
    "set",
    "level",
    "req str",
    "str",
    "Str %",
    "and",
    "class",
    "2h",
    "unique",
    "when",
    "allows",
    "version",
    "values.level",
    "requires.x",
    "",
    "力",
    "notes",
    "baseStr",
    "req base str",
    "%",
    "Weight (kg)",
];
const CELLS: &[&str] = &[
    "", "", "1", "2", "0", "-3", "1.5", "1,250", "15%", "2d6", "TRUE", "Axe", "axe", "class",
    "not", "=level", "=str", "[1, 2]", "n/a", "3 kg", "1e300", "x2", "+", "\u{200B}", "a\u{7}",
    "İ", "9 9",
];
const TEXTS: &[&str] = &[
    "Axe", "axe", "=1+1", "'=x", "-", "NA", "@me", "+1 Sword", "a,b", "a;1", "\"Big\"", "'tis",
    "name", "12", "1.250", "[]", "<b>", "力",
];
const VALUES: &[&str] = &[
    "0",
    "-4",
    "1.125",
    "1250",
    "1e21",
    "-1e-7",
    "[1,2.5]",
    "\"-level\"",
    "\"min(level, 3)\"",
    "\"5 - 10\"",
];

fn item() -> impl Strategy<Value = Json> {
    let text = || select(TEXTS).prop_map(Json::from);
    let maybe = |strategy: BoxedStrategy<Json>| {
        option::of(strategy).prop_map(|json| json.unwrap_or(Json::Null))
    };
    let value = || {
        maybe(
            select(VALUES)
                .prop_map(|value| Json::parse(value).unwrap())
                .boxed(),
        )
    };
    let lines = vec(select(TEXTS), 1..4).prop_map(|lines| Json::Text(lines.join(",1,\n")));
    (
        text(),
        text(),
        maybe(text().boxed()),
        maybe(lines.boxed()),
        value(),
        value(),
        1..9_u8,
        any::<bool>(),
    )
        .prop_map(
            |(name, kind, item_type, description, first, second, level, is_unique)| {
                Json::object([
                    ("name", name),
                    ("kind", kind),
                    ("type", item_type),
                    ("description", description),
                    ("values", Json::object([("name", first), ("Name", second)])),
                    (
                        "requires",
                        Json::object([("level", Json::Number(level.into()))]),
                    ),
                    (
                        "unique",
                        if is_unique {
                            Json::Bool(true)
                        } else {
                            Json::Null
                        },
                    ),
                    (
                        "when",
                        if is_unique {
                            "-level < 0".into()
                        } else {
                            Json::Null
                        },
                    ),
                ])
            },
        )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_table_gives_a_valid_game_and_accounts_for_every_row(
        headers in vec(select(HEADERS), 1..7),
        cells in vec(vec(select(CELLS), 7), 1..8),
    ) {
        let rows = cells.iter().enumerate().map(|(at, row)| format!("Item {}\t{}", at / 2, row[..headers.len()].join("\t")));
        let text = format!("Item\t{}\n{}", headers.join("\t"), Vec::from_iter(rows).join("\n"));
        let Ok(table) = try_table(&text) else { return Ok(()) };

        let first = new_game(&text);
        let second = update(&first.document, &text);

        prop_assert_eq!(first.new.len() + first.problems.len(), table.rows.len() + table.problems.len());
        prop_assert!(table.rows.len() + table.problems.len() + table.notes.len() >= cells.len(), "{}", text);
        prop_assert_eq!(second.same, first.new.len(), "{}\n{:?}", text, second);
    }

    #[test]
    fn an_export_reads_back_the_same_and_no_cell_can_run(written in vec(item(), 1..6)) {
        let mut game = blank_game();
        let empty = {
            let kinds = Json::List(TEXTS.iter().map(|text| Json::from(*text)).collect());
            let all = Json::object([("id", "all".into()), ("accepts", kinds.clone()), ("allows", kinds)]);
            *document::member(&mut game, "classes") = Json::List(vec![all.clone()]);
            *document::member(&mut game, "slots") = Json::List(vec![all]);
            game.clone()
        };
        for (at, mut item) in written.into_iter().enumerate() {
            *document::member(&mut item, "id") = TEXTS[at * 3].into();
            document::list_mut(&mut game, "items").push(item);
        }
        let csv = items_csv(&game);

        let again = update(&game, &csv);
        let refilled = update(&empty, &csv);

        prop_assert_eq!(counts(&again), [0, 0, list(&game, "items").len(), 0], "{}\n{:?}", csv, again);
        prop_assert_eq!(rows(&items_csv(&refilled.document)), rows(&csv));
        for cell in table(&csv).rows.iter().flat_map(|row| row.cells.iter().flatten()) {
            prop_assert!(cell.starts_with('\'') || !needs_guard(cell) || cell.parse::<f64>().is_ok(), "{}", cell);
        }
    }
}
