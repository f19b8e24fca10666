//! What a document needs around a table's items: their sets, what they require, and perhaps slots
//! for new kinds and totals of new values.

use panoply_input::{
    Fields, Json,
    value::quote,
    words::{capitalized, count, split_at_capitals},
};
use rustc_hash::FxHashSet;

use crate::{
    Table,
    amount::{CellForm, TIMES},
    column::TableColumn,
    document::{self, free, ids, label, list, list_mut, member, texts, words},
    headers,
    reading::Drafts,
    target::{Role, camel_case},
    vocabulary::known_keys,
};

pub const MAX_SLOTS: usize = 64;
const MAX_LEVEL: f64 = 9_999.0;
/// For a game of which only a formula shows that it has levels.
const USUAL_LEVELS: f64 = 20.0;
const HEADLINE: usize = 3;
const BURDENS: [&str; 7] = [
    "weight",
    "cost",
    "price",
    "load",
    "cooldown",
    "delay",
    "encumbrance",
];
const HIGHLIGHTS: [&str; 12] = [
    "dps", "damage", "dmg", "attack", "atk", "armor", "armour", "defence", "defense", "str",
    "strength", "health",
];

pub struct Proposal<'a> {
    /// Before the import.
    pub old: &'a Json,
    pub document: &'a mut Json,
    /// What was added, and what could not be, as sentences.
    pub added: Vec<String>,
}

impl Proposal<'_> {
    pub fn add_sets(&mut self) {
        let mut known = FxHashSet::from_iter(ids(self.old, "sets"));
        let mut new = self.of_items("set");
        known.extend(
            list(self.old, "items")
                .iter()
                .flat_map(|item| texts(item, "set")),
        );
        new.retain(|set| known.insert(set.clone()));
        for set in &new {
            let entry = [
                ("id", set.as_str().into()),
                ("bonuses", Json::List(Vec::new())),
            ];
            list_mut(self.document, "sets").push(Json::object(entry));
        }
        self.tell("set", ", with no bonus yet", &new);
    }

    pub fn add_slots(&mut self) {
        let all = |key, field| {
            list(self.old, key)
                .iter()
                .flat_map(move |entry| texts(entry, field))
        };
        let mut known = FxHashSet::from_iter(all("slots", "accepts").chain(all("items", "kind")));
        let mut kinds = self.of_items("kind");
        kinds.retain(|kind| known.insert(kind.clone()));
        let room = MAX_SLOTS.saturating_sub(list(self.old, "slots").len());
        let left_over = kinds.split_off(room.min(kinds.len()));
        let mut taken = [
            ids(self.old, "slots"),
            ids(self.old, "choices"),
            vec!["class".into()],
        ]
        .concat();
        for kind in &kinds {
            let id = free(&camel_case(&words(kind)), "", |id| {
                taken.iter().any(|taken_id| taken_id == id)
            });
            let accepts = Json::List(vec![kind.as_str().into()]);
            let slot = [
                ("id", id.as_str().into()),
                ("name", named(&spelt_out(kind))),
                ("accepts", accepts),
            ];
            list_mut(self.document, "slots").push(Json::object(slot));
            taken.push(id);
        }
        self.tell("slot", "", &kinds);
        self.tell(
            "kind",
            " with no slot, since a game has at most 64",
            &left_over,
        );
    }

    /// Labels each new value, and with `adds_totals` gives it a stat. What is required and unknown
    /// becomes an input, which the total of the same name starts from.
    pub fn add_numbers(&mut self, table: &Table, read: &Drafts, adds_totals: bool) {
        let with = |role| {
            read.targets
                .iter()
                .filter(move |(target, _)| target.role == role)
        };
        let is_used = |(_, at): &&(_, usize)| table.filled(*at).next().is_some();
        let known = FxHashSet::from_iter(known_keys(self.old));
        let values = Vec::from_iter(
            with(Role::Values)
                .filter(is_used)
                .filter(|(target, _)| !known.contains(&*target.key)),
        );
        let mut taken = [
            ids(self.old, "stats"),
            ids(self.old, "inputs"),
            vec!["level".into()],
        ]
        .concat();
        let required = Vec::from_iter(
            with(Role::Requires)
                .filter(is_used)
                .filter(|(target, _)| !taken.contains(&target.key)),
        );
        let is_total =
            |key: &str| adds_totals && values.iter().any(|(target, _)| target.key == key);
        taken.extend(required.iter().map(|(target, _)| target.key.clone()));
        let mut claim = |stem: String| {
            taken.push(free(&stem, "", |id| {
                taken.iter().any(|taken_id| taken_id == id)
            }));
            taken[taken.len() - 1].clone()
        };

        let mut inputs = Vec::new();
        let mut bases = Vec::new();
        for (target, column) in required {
            let key = &target.key;
            let id = if is_total(key) {
                claim(format!("base{}", capitalized(key)))
            } else {
                key.clone()
            };
            let most = Json::Number(read.columns[*column].highest.ceil().max(100.0));
            let input = [
                ("id", id.as_str().into()),
                ("name", named(&spelt_out(&id))),
                ("min", Json::Number(0.0)),
                ("max", most),
            ];
            list_mut(self.document, "inputs").push(Json::object(input));
            inputs.push(spelt_out(&id));
            bases.push((key, id));
        }
        self.tell(
            "input",
            " for players to set, since items require it",
            &inputs,
        );

        let labelled = ids(self.old, "values");
        let mut totals = Vec::new();
        for (target, at) in values.iter().copied() {
            let key = &target.key;
            let column = &read.columns[*at];
            let name = title(&table.headers[*at]);
            if !labelled.contains(key) {
                let label = [
                    ("id", key.as_str().into()),
                    ("name", named(&name)),
                    ("unit", column.unit().into()),
                ];
                list_mut(self.document, "values").push(Json::object(label));
            }
            if adds_totals {
                let base = bases
                    .iter()
                    .find(|(of, _)| *of == key)
                    .map(|(_, input)| input.as_str());
                let id = if base.is_some() {
                    key.clone()
                } else {
                    claim(key.clone())
                };
                list_mut(self.document, "stats").push(total(&id, &name, key, base, column));
                totals.push((id, name));
            }
        }
        self.tell(
            "total",
            "",
            &Vec::from_iter(totals.iter().map(|(_, name)| name.clone())),
        );
        if list(self.old, "stats").is_empty() && !totals.is_empty() {
            totals
                .sort_by_key(|(_, name)| (is_among(name, &BURDENS), !is_among(name, &HIGHLIGHTS)));
            let headline = totals
                .into_iter()
                .take(HEADLINE)
                .map(|(id, _)| Json::Text(id));
            *member(self.document, "headline") = Json::List(headline.collect());
        }
    }

    /// Gives a game without levels as many as its items speak of.
    pub fn add_levels(&mut self, read: &Drafts) {
        let needed = read
            .targets
            .iter()
            .map(|(target, at)| match &read.columns[*at] {
                column if target.is_level() => column.highest.ceil(),
                column if column.has(CellForm::Formula) => USUAL_LEVELS.max(column.levels as f64),
                column => column.levels as f64,
            });
        let levels = needed.fold(1.0, f64::max).min(MAX_LEVEL);
        if levels > 1.0 && Fields::peek(self.old, "levels").is_none() {
            *member(self.document, "levels") = Json::Number(levels);
            self.added.push(format!("Levels, up to {}.", levels as u16));
        }
    }

    fn of_items(&self, key: &str) -> Vec<String> {
        list(self.document, "items")
            .iter()
            .filter_map(|item| document::text(item, key))
            .collect()
    }

    fn tell(&mut self, noun: &str, remark: &str, names: &[String]) {
        const LISTED: usize = 20;
        if !names.is_empty() {
            let listed =
                Vec::from_iter(names.iter().take(LISTED).map(|name| quote(name))).join(", ");
            let end = if names.len() > LISTED {
                " and more."
            } else {
                "."
            };
            self.added.push(format!(
                "{}{remark}: {listed}{end}",
                count(names.len(), noun)
            ));
        }
    }
}

fn total(id: &str, name: &str, key: &str, base: Option<&str>, column: &TableColumn) -> Json {
    let gathered = if column.unit() == TIMES {
        "product"
    } else {
        "sum"
    };
    let base = base.map(|input| format!("{input} + ")).unwrap_or_default();
    let decimals = column.decimals.min(3) as f64;
    Json::object([
        ("id", id.into()),
        ("name", named(name)),
        ("formula", Json::Text(format!("{base}{gathered}({key})"))),
        ("unit", column.unit().into()),
        (
            "decimals",
            if decimals > 0.0 {
                Json::Number(decimals)
            } else {
                Json::Null
            },
        ),
        (
            "better",
            if is_among(name, &BURDENS) {
                "lower".into()
            } else {
                Json::Null
            },
        ),
    ])
}

/// What players see for a header. One that a program wrote is spelt out: "Bonuses ranged str".
fn title(header: &str) -> String {
    let spelt = headers::spelt_out(header).map(|target| target.key);
    spelt_out(spelt.as_deref().unwrap_or(headers::split_unit(header).0))
}

fn spelt_out(text: &str) -> String {
    let is_programs = text.starts_with(char::is_lowercase) || text.contains('_');
    match is_programs && !text.contains(' ') {
        true => capitalized(split_at_capitals(text).replace(['_', '.'], " ").trim()),
        false => capitalized(text),
    }
}

/// Nothing where the text can be no name, so that the id stands in.
fn named(text: &str) -> Json {
    label(text).map_or(Json::Null, Json::Text)
}

fn is_among(name: &str, known: &[&str]) -> bool {
    words(name)
        .last()
        .is_some_and(|word| known.contains(&word.as_str()))
}
