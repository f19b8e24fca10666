//! The labels, inputs and stats that a table's new numbers get.

use std::cmp::Reverse;

use panoply_input::{Fields, Json, value, words::capitalized};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Table,
    amount::TIMES,
    column::TableColumn,
    document::{self, free, ids, list, list_mut, member, named, spelt_out, texts, words},
    drafts::Drafts,
    headers,
    propose::Proposal,
    target::{Role, Target},
    vocabulary::known_keys,
};

const MOST_STATS: usize = 5_000;
const HEADLINE: usize = 3;
const BURDENS: &str = "weight cost price load cooldown delay encumbrance";
const HIGHLIGHTS: &str = "dps damage dmg attack atk armor armour defence defense str strength \
    health vitality power";

/// A value or a requirement of the table's.
struct TableNumber<'a> {
    target: &'a Target,
    title: String,
    column: &'a TableColumn,
}

/// The ids that stats and inputs have.
struct TakenNames(FxHashSet<String>);

impl TakenNames {
    fn claim(&mut self, stem: &str) -> String {
        let id = free(stem, "", |id| self.0.contains(id));
        self.0.insert(id.clone());
        id
    }
}

impl Proposal<'_> {
    /// Labels each new value, and with `adds_stats` gives it a stat. What is required and unknown
    /// becomes an input, which the total of the same name starts from.
    pub fn add_numbers(&mut self, table: &Table, read: &Drafts, adds_stats: bool) {
        let (required, mut values): (Vec<_>, Vec<_>) = numbers(table, read)
            .into_iter()
            .partition(|number| number.target.role == Role::Requires);
        let known = FxHashSet::from_iter(known_keys(self.old));
        values.retain(|number| !known.contains(&*number.target.key));
        self.add_labels(&values);
        values.retain(|_| adds_stats);
        let (own, totalled): (Vec<_>, Vec<_>) = values
            .into_iter()
            .partition(|number| number.target.role == Role::Own);

        let taken = [
            ids(self.old, "stats"),
            ids(self.old, "inputs"),
            vec!["level".into()],
        ];
        let mut taken = TakenNames(taken.into_iter().flatten().collect());
        let bases = self.add_inputs(&required, &totalled, &mut taken);
        // A game that is only updated keeps its rules, and so its builds' numbers.
        let is_required = |total: &TableNumber| bases.contains_key(&total.target.key);
        if list(self.old, "stats").is_empty() && totalled.iter().any(is_required) {
            *member(self.document, "ordered") = Json::Bool(true);
            document::raise_version(self.document);
        }
        let mut stats = Vec::new();
        for number in &totalled {
            let key = &number.target.key;
            let gathered = if number.column.unit() == TIMES {
                "product"
            } else {
                "sum"
            };
            stats.push(match bases.get(key) {
                Some(base) => stat(key, format!("{base} + {gathered}({key})"), number),
                None => stat(&taken.claim(key), format!("{gathered}({key})"), number),
            });
        }
        stats.truncate(MOST_STATS.saturating_sub(list(self.old, "stats").len()));
        let titles = Vec::from_iter(totalled.iter().map(|number| number.title.clone()));
        let (with_stat, without) = titles.split_at(stats.len());
        self.tell("total", "", with_stat);
        self.tell(
            "value",
            " with no total, since a game has at most 5,000 stats",
            without,
        );

        let figures = self.own_figures(&own, &mut taken);
        let titles = Vec::from_iter(own.iter().map(|number| number.title.clone()));
        self.tell("figure", " shown by slot, and not totalled", &titles);
        stats.extend(figures);
        stats.truncate(MOST_STATS.saturating_sub(list(self.old, "stats").len()));
        if list(self.old, "stats").is_empty() && !stats.is_empty() {
            *member(self.document, "headline") = headline(&stats);
        }
        if !stats.is_empty() {
            list_mut(self.document, "stats").extend(stats);
        }
    }

    fn add_labels(&mut self, values: &[TableNumber]) {
        let labelled = FxHashSet::from_iter(ids(self.old, "values"));
        for number in values
            .iter()
            .filter(|number| !labelled.contains(&number.target.key))
        {
            list_mut(self.document, "values").push(Json::object([
                ("id", number.target.key.as_str().into()),
                ("name", named(&number.title)),
                ("unit", number.column.unit().into()),
            ]));
        }
    }

    /// Returns the inputs that totals start from, by their keys.
    fn add_inputs(
        &mut self,
        required: &[TableNumber],
        totalled: &[TableNumber],
        taken: &mut TakenNames,
    ) -> FxHashMap<String, String> {
        let mut names = Vec::new();
        let mut bases = FxHashMap::default();
        for number in required {
            let key = &number.target.key;
            let highest = number.column.highest.ceil();
            if !taken.0.insert(key.clone()) {
                self.widen_input(key, highest);
                continue;
            }
            let id = match totalled.iter().any(|total| total.target.key == *key) {
                true => taken.claim(&base_of(key)),
                false => key.clone(),
            };
            list_mut(self.document, "inputs").push(Json::object([
                ("id", id.as_str().into()),
                ("name", named(&spelt_out(&id))),
                ("min", Json::Number(0.0)),
                ("max", Json::Number(highest.max(100.0))),
            ]));
            names.push(spelt_out(&id));
            bases.insert(key.clone(), id);
        }
        self.tell(
            "input",
            " for players to set, since items require it",
            &names,
        );
        bases
    }

    /// Otherwise nobody could wear what requires more.
    fn widen_input(&mut self, key: &str, needed: f64) {
        let is_narrow = |input: &Json| {
            let most = Fields::peek(input, "max").and_then(|most| value::number(most).ok());
            let id = document::id(input).unwrap_or_default();
            // An input that a designer has narrowed is meant to be helped by gear.
            most.is_some_and(|most| {
                most < needed && (id == key || (id == base_of(key) && most >= 100.0))
            })
        };
        if let Some(at) = list(self.document, "inputs").iter().position(is_narrow) {
            let input = &mut list_mut(self.document, "inputs")[at];
            *member(input, "max") = Json::Number(needed);
            let name = document::name(input).unwrap_or_default();
            self.added.push(format!("{name}, up to {needed}."));
        }
    }

    /// A stat for each slot that takes an item with the figure.
    fn own_figures(&self, own: &[TableNumber], taken: &mut TakenNames) -> Vec<Json> {
        let holders = own.iter().map(|number| {
            let has_it = |item: &&Json| !["", "0"].contains(&&*number.target.cell_of(item));
            let items = list(self.document, "items").iter().filter(has_it);
            FxHashSet::from_iter(items.filter_map(|item| document::text(item, "kind")))
        });
        let holders = Vec::from_iter(holders);
        let slots = list(self.document, "slots");
        let takes = |slot: &Json, kinds: &FxHashSet<String>| {
            texts(slot, "accepts")
                .iter()
                .any(|kind| kinds.contains(kind))
        };
        let mut stats = Vec::new();
        for slot in slots {
            let slot_id = document::id(slot).unwrap_or_default();
            for (number, kinds) in own
                .iter()
                .zip(&holders)
                .filter(|(_, kinds)| takes(slot, kinds))
            {
                let key = &number.target.key;
                let formula = format!("{slot_id}.{key}");
                let is_only_slot = slots.iter().filter(|slot| takes(slot, kinds)).count() == 1;
                let id = if is_only_slot {
                    key.clone()
                } else {
                    format!("{slot_id}{}", capitalized(key))
                };
                let mut stat = stat(&taken.claim(&id), formula.clone(), number);
                let slot_name = document::name(slot).unwrap_or_default();
                *member(&mut stat, "group") = named(&slot_name);
                if !is_only_slot {
                    *member(&mut stat, "name") = named(&format!("{} ({slot_name})", number.title));
                    *member(&mut stat, "show") = Json::Text(formula);
                }
                stats.push(stat);
            }
        }
        stats
    }
}

fn base_of(key: &str) -> String {
    format!("base{}", capitalized(key))
}

/// Those of columns in their order, and then the named ones from the commonest.
fn numbers<'a>(table: &Table, read: &'a Drafts) -> Vec<TableNumber<'a>> {
    let is_used = |(target, at): &&(Target, usize)| {
        target.role.has_key() && table.filled(*at).next().is_some()
    };
    let of_columns = read
        .targets
        .iter()
        .filter(is_used)
        .map(|(target, at)| TableNumber {
            target,
            title: title(table, *at),
            column: &read.columns[*at],
        });
    let mut named = Vec::from_iter(&read.named);
    named.sort_by_key(|named| Reverse(named.uses));
    let named = named.into_iter().map(|named| TableNumber {
        target: &named.target,
        title: named.title.clone(),
        column: &named.column,
    });
    of_columns.chain(named).collect()
}

/// What players see for a header.
fn title(table: &Table, column: usize) -> String {
    let header = table.own_header(column);
    let spelt = headers::spelt_out(header).map(|target| target.key);
    spelt_out(spelt.as_deref().unwrap_or(headers::split_unit(header).0))
}

fn stat(id: &str, formula: String, number: &TableNumber) -> Json {
    let decimals = Some(number.column.decimals.min(3) as f64).filter(|decimals| *decimals > 0.0);
    let better = if ends_among(&number.title, BURDENS) {
        "lower"
    } else {
        ""
    };
    Json::object([
        ("id", id.into()),
        ("name", named(&number.title)),
        ("formula", Json::Text(formula)),
        ("unit", number.column.unit().into()),
        ("decimals", decimals.map_or(Json::Null, Json::Number)),
        ("better", better.into()),
    ])
}

fn headline(stats: &[Json]) -> Json {
    let mut stats = Vec::from_iter(stats);
    stats.sort_by_key(|stat| {
        let name = document::name(stat).unwrap_or_default();
        let is_highlight = ends_among(&name, HIGHLIGHTS);
        let is_hidden_at_times = Fields::peek(stat, "show").is_some();
        let is_plain = is_highlight && words(&name).len() == 1;
        (
            is_hidden_at_times,
            ends_among(&name, BURDENS),
            !is_highlight,
            !is_plain,
        )
    });
    let ids = stats.into_iter().take(HEADLINE).filter_map(document::id);
    Json::List(ids.map(Json::Text).collect())
}

fn ends_among(name: &str, known: &str) -> bool {
    words(name)
        .last()
        .is_some_and(|word| known.split(' ').any(|each| each == word))
}
