//! The one door through which a file becomes a ruleset. It goes on past each fault, to report all.

mod declarations;
mod entry;
mod parts;
mod sources;
mod typed;
mod warnings;

use std::sync::{Arc, OnceLock};

use panoply_input::{
    Fields, Json, Problem, Read, ReadError, envelope::Format, invalid, nest, text, value,
    words::Name,
};

use crate::{Plan, Rename, Ruleset, Source, compile::FormulaTally, graph::Graph, types::Types};

use entry::{ReadContext, list_of, sentence};
pub use entry::{id, number};
use sources::Sort;

pub const FORMAT: &str = Format::Ruleset.id();
const VERSION: u32 = 2;
const MAX_LEVEL: i32 = 9_999;
/// In all presets together, and under `unlisted`.
pub const MAX_OWN_ITEMS: usize = 200;
const KEYS: &[&str] = &[
    "format",
    "version",
    "id",
    "name",
    "revision",
    "credit",
    "accent",
    "levels",
    "inputs",
    "classes",
    "choices",
    "slots",
    "items",
    "unlisted",
    "types",
    "mods",
    "sets",
    "values",
    "tables",
    "functions",
    "stats",
    "checks",
    "headline",
    "presets",
    "renamed",
    // How tables were imported. No rule reads it.
    "mappings",
];

impl Ruleset {
    pub fn read(json: &Json) -> Result<Self, ReadError> {
        check_envelope(json)?;
        declarations::check_limits(json)?;
        let mut fields = Fields::new(json, KEYS)?;
        fields.required("format", Ok);
        let version = fields.required("version", |json| value::whole(json, 1..=i32::MAX));
        if let Some((needed, place)) = Self::newer_key(json) {
            fields.report(
                &place,
                &format!("This key needs \"version\": {needed} at the top of the file."),
            );
        }
        let id = fields.required("id", id);
        let name = fields.required("name", value::name);
        let mut tally = FormulaTally::default();
        let mut problems = Vec::new();
        let names = declarations::declare(json, &mut tally, &mut problems);

        let mut cx = ReadContext::new(&names, tally, problems);
        let inputs = cx.entries(&mut fields, "inputs", parts::INPUT, parts::input);
        let classes = cx.sources(&mut fields, "classes", Sort::Class);
        let choices = cx.entries(&mut fields, "choices", parts::CHOICE, parts::choice);
        fields.required("slots", Ok);
        let slots = cx.entries(&mut fields, "slots", parts::SLOT, parts::slot);
        let listed_types = cx.entries(&mut fields, "types", sources::TYPE, sources::item_type);
        let type_ids = Vec::from_iter(listed_types.iter().map(|(word, _)| word.clone()));
        let types = Types(listed_types.into_iter().collect());
        let items = cx.entries(&mut fields, "items", Sort::Item.keys(), |cx, fields| {
            Arc::new(types.complete(sources::read(cx, fields, Sort::Item)))
        });
        let mods = cx.sources(&mut fields, "mods", Sort::Mod);
        let sets = cx.entries(&mut fields, "sets", parts::SET, parts::set);
        let labels = cx.entries(&mut fields, "values", parts::LABEL, parts::label);
        fields.required("stats", Ok);
        let (stats, reads): (Vec<_>, Vec<_>) = cx
            .entries(&mut fields, "stats", parts::STAT, parts::stat)
            .into_iter()
            .unzip();
        let checks = cx.entries(&mut fields, "checks", parts::CHECK, parts::check);
        let presets = cx.entries(
            &mut fields,
            "presets",
            &[&["id", "name"][..], &Plan::KEYS].concat(),
            preset,
        );
        let headline = fields.optional("headline", |json| {
            list_of(json, |json| entry::find(&names.stats, json, "a stat"))
        });
        cx.check_limits()?;
        if presets
            .iter()
            .flatten()
            .flat_map(|(_, plan)| plan.own_items())
            .count()
            > MAX_OWN_ITEMS
        {
            let message =
                "These presets have more than 200 items of their own. List them under items.";
            return Err(ReadError::TooLarge(message.to_owned()));
        }

        let ReadContext {
            tally,
            mut problems,
            gates,
            read_keys,
            mut given_keys,
            lookups,
            ..
        } = cx;
        let (graph, cycles) = Graph::new(&reads, tally.keys.all().len(), gates);
        problems.extend(
            cycles
                .iter()
                .map(|cycle| declarations::cycle("stats", &names.stats, cycle)),
        );
        let keys = parts::keys(&tally.keys, &labels);
        // From version 2, a label is enough to keep a key for players' own items.
        if version > Some(1) {
            let labelled = labels.iter().filter_map(|(id, _)| tally.keys.get(id));
            let read = labelled.filter(|key| read_keys.get(*key) == Some(&true));
            read.for_each(|key| entry::mark(&mut given_keys, key));
        }
        let options = choices.iter().flat_map(|choice| &choice.options);
        let mut ruleset = Self {
            has_allows: classes
                .iter()
                .chain(options)
                .any(|source| source.allows.is_some()),
            id: id.unwrap_or_default(),
            name: name.unwrap_or_else(Name::unknown),
            revision: fields.optional("revision", entry::id),
            credit: fields.optional("credit", sentence),
            accent: fields.optional("accent", entry::colour),
            levels: fields
                .optional("levels", |json| value::whole(json, 1..=MAX_LEVEL))
                .map(|levels| levels as u16),
            headline: headline
                .filter(|headline| !headline.is_empty())
                .unwrap_or_else(|| (0..stats.len().min(1)).collect()),
            item_keys: Vec::new(),
            inputs,
            classes,
            choices,
            slots,
            items,
            unlisted: Vec::new(),
            types,
            mods,
            sets,
            stats,
            checks,
            presets: presets.into_iter().flatten().collect(),
            renamed: fields
                .optional("renamed", |json| value::list(json, Rename::read))
                .unwrap_or_default(),
            keys,
            lookups,
            warnings: Vec::new(),
            names: crate::names::Names {
                keys: tally.keys,
                mentioned: tally.mentioned,
                ..names
            },
            graph,
            text: json.to_string(),
            fingerprint: OnceLock::new(),
        };
        text::check_size(ruleset.text.len())?;
        let unlisted = fields.optional("unlisted", |json| {
            value::counted(json, 0..=MAX_OWN_ITEMS, "items")?;
            value::list(json, |json| ruleset.read_own_item(&Arc::new(json.clone())))
        });
        ruleset.unlisted = unlisted.unwrap_or_default();
        let mut problems = [fields.finish(Some(())).err().unwrap_or_default(), problems].concat();
        // A preset is read against the rest, and would only repeat its faults.
        if problems.is_empty() {
            problems = ruleset.check_presets();
        }
        if !problems.is_empty() {
            return Err(problems.into());
        }
        ruleset.warnings = warnings::find(&ruleset, &read_keys, &given_keys);
        ruleset
            .warnings
            .extend(warnings::unknown_words(&ruleset, &type_ids, &labels));
        ruleset.item_keys = ruleset.keys_of_items();
        Ok(ruleset)
    }

    /// The version that a file needs and the place of a key that needs it, if the file names an older one.
    pub fn newer_key(json: &Json) -> Option<(u32, String)> {
        if value::whole(Fields::peek(json, "version")?, 1..=1).is_err() {
            return None;
        }
        let in_label = |(at, label): (usize, &Json)| {
            let key = ["on", "unique"]
                .into_iter()
                .find(|key| Fields::peek(label, key).is_some())?;
            Some(format!("values[{at}].{key}"))
        };
        let of_label = declarations::list(json, "values")
            .iter()
            .enumerate()
            .find_map(in_label);
        let types = Fields::peek(json, "types").map(|_| "types".to_owned());
        Some((2, types.or(of_label)?))
    }

    /// A player's own item, which is written as the ruleset's are.
    pub fn read_own_item(&self, json: &Arc<Json>) -> Read<Arc<Source>> {
        let mut cx = ReadContext::new(&self.names, FormulaTally::of_own_item(), Vec::new());
        let item = cx.entry(json, Sort::Item.keys(), |cx, fields| {
            let item = sources::read(cx, fields, Sort::Item);
            // Its own new keys have no place in the totals, and other items' would take the same.
            let mut new_keys = cx
                .read_keys
                .iter()
                .skip(self.keys.len())
                .zip(cx.tally.keys.all());
            if let Some((_, key)) = new_keys.find(|(is_read, _)| **is_read) {
                fields.report(
                    "when",
                    &format!("This game has no value {}.", value::quote(key)),
                );
            }
            item
        });
        if cx.tally.is_too_large() {
            let message = "A player's own item can have formulas of at most 10,000 parts, once their functions are written out.";
            return invalid(message.to_owned());
        }
        item.map(|item| {
            Arc::new(Source {
                written: Some(json.clone()),
                ..self.complete_own(item)
            })
        })
        .map_err(|(_, problems)| problems)
    }

    fn check_presets(&self) -> Vec<Problem> {
        let problems = |(at, (_, plan)): (usize, &(Name, Plan))| {
            nest(&format!("presets[{at}]"), self.resolve(plan).1)
        };
        self.presets
            .iter()
            .enumerate()
            .flat_map(problems)
            .take(entry::MAX_PROBLEMS)
            .collect()
    }
}

/// Runs before any other check, since another file's keys, or a newer one's, are not mistakes.
fn check_envelope(json: &Json) -> Result<(), ReadError> {
    if let Some(Json::Text(format)) = Fields::peek(json, "format")
        && value::find_word(format, &[FORMAT]).is_none()
    {
        return Err(ReadError::Unreadable(format!(
            "This is not a ruleset: its format is {}, not \"{FORMAT}\".",
            value::quote(format)
        )));
    }
    Fields::peek(json, "format")
        .map_or(Ok(""), value::text)
        .map_err(|problems| nest("format", problems))?;
    value::check_version(json, VERSION)
}

fn preset(_: &mut ReadContext, fields: &mut Fields) -> Option<(Name, Plan)> {
    fields
        .required("name", value::name)
        .zip(Some(Plan::from_fields(fields)))
}
