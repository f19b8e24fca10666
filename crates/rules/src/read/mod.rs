//! The one door through which a file becomes a ruleset. It goes on past each fault, to report all.

mod choices;
mod context;
mod declarations;
mod entry;
mod limits;
mod own;
mod parts;
mod powers;
mod shared;
mod sources;
mod typed;
mod warnings;

use std::sync::{Arc, OnceLock};

use panoply_input::{
    Fields, Json, Problem, ReadError, envelope::Format, nest, nest_at, size, value, words::Name,
};

use crate::{
    Plan, Rename, Ruleset,
    compile::FormulaTally,
    fields::{GAME, VERSION},
    graph::Graph,
    model::PickLimit,
    types::Types,
};

use context::{MAX_PROBLEMS, ReadContext, mark};
use entry::list_of;
pub use entry::{
    EntryKeys, EntryReader, MAX_ID, MAX_SENTENCE, id, list, number, picture, sentence,
};
pub use shared::Drawn;

pub const FORMAT: &str = Format::Ruleset.id();
/// In all presets together, and under `unlisted`.
pub const MAX_OWN_ITEMS: usize = 200;

impl Ruleset {
    pub fn read(json: &Json) -> Result<Self, ReadError> {
        check_envelope(json)?;
        limits::check_size(json)?;
        let game_keys = EntryKeys::of(&GAME);
        let mut game = EntryReader::new(json, &game_keys)?;
        game.given("format");
        let version = game.number("version");
        if let Some(newer) = limits::newer_key(json) {
            let needed = newer.version;
            let message = format!("This key needs \"version\": {needed} at the top of the file.");
            game.fields.absorb(vec![Problem::at(&newer.steps, message)]);
        }
        let id = game.text("id");
        let name = game.read("name", |_, json| value::name(json));
        let mut tally = FormulaTally::default();
        let mut problems = Vec::new();
        let names = declarations::declare(
            json,
            limits::drawn_options(json)?,
            &mut tally,
            &mut problems,
        );

        let mut cx = ReadContext::new(&names, tally, problems);
        let inputs = cx.entries(&mut game, "inputs", parts::input);
        cx.inputs = &inputs;
        let shared = cx.sources(&mut game, "options");
        let classes = cx.sources(&mut game, "classes");
        let choices = cx.entries(&mut game, "choices", |cx, entry| {
            choices::choice(cx, entry, &shared)
        });
        let slots = cx.entries(&mut game, "slots", parts::slot);
        let listed_types = cx.entries(&mut game, "types", sources::item_type);
        let type_ids = Vec::from_iter(listed_types.iter().map(|(word, _)| word.clone()));
        let types = Types(listed_types.into_iter().collect());
        let items = cx.entries(&mut game, "items", |cx, entry| {
            Arc::new(types.complete(sources::read(cx, entry)))
        });
        let mods = cx.sources(&mut game, "mods");
        let sets = cx.entries(&mut game, "sets", parts::set);
        let labels = cx.entries(&mut game, "values", parts::label);
        let stats_and_reads = cx.entries(&mut game, "stats", parts::stat);
        let (stats, reads): (Vec<_>, Vec<_>) = stats_and_reads.into_iter().unzip();
        let subtitle = cx.template_of(&mut game, "subtitle");
        let groups = cx.entries(&mut game, "groups", parts::group);
        let mut checks = cx.entries(&mut game, "checks", parts::check);
        let pick_limits = choices.iter().flat_map(|choice| &choice.limits);
        checks.extend(pick_limits.map(PickLimit::check));
        let powers = powers::listed(&mut cx, &mut game);
        let rests = cx.entries(&mut game, "rests", powers::rest);
        let presets = cx.entries(&mut game, "presets", preset);
        let headline = game.read("headline", |_, json| {
            list_of(json, |json| entry::find(&names.stats, json, "a stat"))
        });
        cx.check_limits()?;
        if presets
            .iter()
            .flatten()
            .flat_map(|(_, plan)| plan.own_entries())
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
            reads_pack,
            is_played,
            counted,
            keys_of_levels,
            keys_by_level,
            ..
        } = cx;
        let circular = keys_of_levels
            .iter()
            .find(|key| keys_by_level.get(**key) == Some(&true));
        problems.extend(circular.map(|key| {
            let key = value::quote(&tally.keys.all()[*key]);
            let message = format!(
                "A source's own level reads the value {key}, which itself depends on such a level."
            );
            Problem::at(&[], message)
        }));
        let (graph, cycles) = Graph::new(&reads, tally.keys.all().len(), gates);
        problems.extend(
            cycles
                .iter()
                .map(|cycle| declarations::cycle("stats", &names.stats, cycle)),
        );
        let keys = parts::keys(&tally.keys, &labels);
        // From version 2, a label is enough to keep a key for players' own items.
        if version > Some(1.0) {
            let labelled = labels.iter().filter_map(|(id, _)| tally.keys.get(id));
            for key in labelled.filter(|key| read_keys.get(*key) == Some(&true)) {
                mark(&mut given_keys, key);
            }
        }
        let options = choices.iter().flat_map(|choice| &choice.options);
        let mut ruleset = Self {
            has_allows: classes
                .iter()
                .chain(options)
                .any(|source| source.allows.is_some()),
            has_own_levels: keys_by_level.contains(&true),
            is_ordered: game.flag("ordered"),
            reads_pack,
            is_played,
            groups,
            powers,
            rests,
            id: id.unwrap_or_default(),
            name: name.unwrap_or_else(Name::unknown),
            revision: game.text("revision"),
            credit: game.text("credit"),
            subtitle,
            accent: game.text("accent"),
            levels: game.number("levels").map(|levels| levels as u16),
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
            renamed: game
                .read("renamed", |_, json| value::list(json, Rename::read))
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
            base_fingerprint: crate::Stack::base_fingerprint(json),
            text: json.to_string(),
            text_without_pictures: OnceLock::new(),
            fingerprint: OnceLock::new(),
        };
        size::check(ruleset.text.as_bytes())?;
        let unlisted = game.read("unlisted", |_, json| {
            value::counted(json, 0..=MAX_OWN_ITEMS, "items")?;
            value::list(json, |json| ruleset.read_own_item(&Arc::new(json.clone())))
        });
        ruleset.unlisted = unlisted.unwrap_or_default();
        let mut problems = [game.problems(), problems].concat();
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
        let mut idle = warnings::idle_parts(&ruleset, &counted);
        ruleset.warnings.append(&mut idle);
        ruleset.item_keys = ruleset.keys_of_items();
        Ok(ruleset)
    }

    /// The version that a file's keys need, if it names an older one.
    pub fn needed_version(json: &Json) -> Option<u32> {
        limits::newer_key(json).map(|newer| newer.version)
    }

    fn check_presets(&self) -> Vec<Problem> {
        let problems = |(at, (_, plan)): (usize, &(Name, Plan))| {
            nest("presets", nest_at(at, self.resolve(plan).1))
        };
        self.presets
            .iter()
            .enumerate()
            .flat_map(problems)
            .take(MAX_PROBLEMS)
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

fn preset(_: &mut ReadContext, entry: &mut EntryReader) -> Option<(Name, Plan)> {
    let name = entry.read("name", |_, json| value::name(json));
    let plan = Plan::from_fields(&mut entry.fields);
    Some((name?, plan))
}
