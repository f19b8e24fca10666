//! The parts of a ruleset that leave the page's copy: for a site, for a search, and with one build.
//! Nothing that a build does not need may travel with it.

use std::sync::Arc;

use panoply_input::{Fields, Json, value::find_word};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Gear, Loadout, Ruleset, Source, Text,
    fields::{BLANK_PICTURE, GAME, ITEMS},
    formula::{Token, tolerant_tokens},
    members::{entries, id_of, put, remove},
    read_id, texts,
};

/// What only the designer, or the game as a whole, has a use for.
const LEFT_OUT: [&str; 5] = ["presets", "renamed", "mappings", "pictures", "addOns"];
/// An entry of these is needed only if something else names it.
const NAMED_BY_OTHERS: [&str; 3] = ["functions", "tables", "values"];
/// The kind of a stand-in for an item. No slot takes it, so no list offers it.
const ABSENT: &str = "(absent)";

impl Ruleset {
    /// The file as players get it on a published site: all but how it was imported or put together.
    pub fn for_players(&self) -> Json {
        let mut file = self.file();
        remove(&mut file, &["mappings", "addOns"]);
        file
    }

    /// The file for those who only calculate: each picture keeps its id, but is blank.
    pub fn text_without_pictures(&self) -> &str {
        if self.names.pictures.is_empty() {
            return &self.text;
        }
        self.text_without_pictures.get_or_init(|| {
            let mut file = self.file();
            remove(&mut file, &["addOns"]);
            let ids = self.names.picture_ids.all().iter();
            put(&mut file, "pictures", blank_pictures(ids.cloned()));
            file.to_string()
        })
    }

    pub(crate) fn file_without_pictures(&self) -> Json {
        Json::parse_strict(self.text_without_pictures()).unwrap_or(Json::Null)
    }

    /// A file with the game's rules and the loadout's own sources. It gives that loadout the same sheet.
    pub fn slice(&self, loadout: &Loadout) -> Json {
        let used = self.sources_of(loadout);
        let own_items: Vec<&Json> = used
            .iter()
            .filter_map(|item| item.written.as_deref())
            .collect();
        let own_formulas = Vec::from_iter(own_items.iter().flat_map(|item| formulas_of(item)));
        let own_tokens = own_formulas
            .iter()
            .flat_map(|formula| tolerant_tokens(formula));
        let own_tokens = Vec::from_iter(own_tokens.map(|(token, _)| token));

        // A formula can ask only after an id that exists. The game's own formulas are rewritten not to
        // ask, but a player's item stays as they wrote it.
        let mut asked: FxHashSet<&str> = used.iter().map(|source| &*source.id).collect();
        asked.retain(|id| self.names.mentioned.get(id).is_some());
        asked.extend(own_tokens.iter().filter_map(|token| match token {
            Token::Text(id) => Some(id.trim()),
            _ => None,
        }));

        let mut file = self.file_without_pictures();
        remove(&mut file, &LEFT_OUT);
        self.keep_sources(&mut file, &used, &asked);
        self.keep_need_for_allowances(&mut file, &used);
        answer_absent(&mut file, &asked);
        leave_out_pictures_and_kits(&mut file, &own_items);
        self.declare_keys(&mut file, &own_tokens);
        keep_named(&mut file, &own_items);
        file
    }

    /// All that a loadout holds, and all that this could grant.
    pub(super) fn sources_of<'a>(&'a self, loadout: &'a Loadout) -> Vec<&'a Arc<Source>> {
        let pack = loadout.extras.pack.iter().map(|(gear, _)| gear);
        let gear = loadout.worn.iter().flatten().chain(pack);
        let picks = loadout.class.iter().chain(loadout.picks.iter().flatten());
        self.with_grantable(picks.chain(gear.flat_map(Gear::sources)).collect())
    }

    fn keep_sources(&self, file: &mut Json, used: &[&Arc<Source>], asked: &FxHashSet<&str>) {
        let keep = |parent: &mut Json, list: &str, sources: &[Arc<Source>]| {
            let Some(entries) = entries(parent, list) else {
                return;
            };
            let kept = std::mem::take(entries).into_iter().zip(sources);
            entries.extend(
                kept.filter_map(|(entry, source)| match used.contains(&source) {
                    true => Some(entry),
                    false => stand_in(list, &source.id).filter(|_| asked.contains(&*source.id)),
                }),
            );
        };
        keep(file, "classes", &self.classes);
        keep(file, "items", &self.items);
        keep(file, "unlisted", &self.unlisted);
        keep(file, "mods", &self.mods);
        let shared = entries(file, "options")
            .map(std::mem::take)
            .unwrap_or_default();
        for (json, choice) in entries(file, "choices")
            .into_iter()
            .flatten()
            .zip(self.choices.iter().zip(&self.names.drawn))
        {
            let (choice, drawn) = choice;
            write_out_draws(json, &choice.options, drawn, &shared);
            keep(json, "options", &choice.options);
            if let Some(options) = entries(json, "options") {
                keep_links(options);
                // The one that is picked may be the player's own.
                if options.is_empty() && choice.picks.is_none() {
                    options.extend(stand_in("options", ABSENT));
                }
            }
        }
        if let Some(sets) = entries(file, "sets") {
            let mut places = 0..;
            sets.retain(|_| {
                let place = places.next();
                used.iter().any(|item| item.set == place)
            });
        }
        if let Some(types) = entries(file, "types") {
            types.retain(|entry| {
                let id = Fields::peek(entry, "id").and_then(|id| read_id(id).ok());
                used.iter()
                    .any(|item| item.item_type == id || Some(&item.kind) == id.as_ref())
            });
        }
    }

    /// One class or option that allows anything makes every type need an allowance.
    fn keep_need_for_allowances(&self, file: &mut Json, used: &[&Arc<Source>]) {
        let is_gear = |source: &Source| {
            !source.kind.is_empty() || !source.fits.is_empty() || source.needs_socket()
        };
        if !self.has_allows
            || used.iter().any(|source| {
                source.allows.is_some() && source.written.is_none() && !is_gear(source)
            })
        {
            return;
        }
        if self.classes.is_empty() {
            let choice = entries(file, "choices").and_then(|choices| choices.first_mut());
            let options = choice.and_then(|choice| entries(choice, "options"));
            if let Some(options) = options
                && let Some(mut option) = stand_in("options", ABSENT)
            {
                options.retain(|other| id_of(other) != ABSENT);
                allow_nothing(&mut option);
                options.push(option);
            }
        } else if let Some(classes) = entries(file, "classes") {
            classes.iter_mut().for_each(allow_nothing);
        }
    }

    /// A player's item can read only the keys that the game has, and their sources may be left out.
    fn declare_keys(&self, file: &mut Json, own_tokens: &[Token]) {
        let mut checks = Fields::peek(file, "checks")
            .cloned()
            .unwrap_or(Json::List(Vec::new()));
        let Json::List(list) = &mut checks else {
            return;
        };
        let mut seen = FxHashSet::default();
        for token in own_tokens {
            if let Token::Name(key) = token
                && self.key(key).is_some()
                && seen.insert(key)
            {
                let always = Json::Text(format!("1 or sum({key})"));
                list.push(Json::object([
                    ("check", always),
                    ("message", ABSENT.into()),
                ]));
            }
        }
        if !seen.is_empty() {
            put(file, "checks", checks);
        }
    }
}

/// Takes the options that are left out from the links of those that stay.
fn keep_links(options: &mut Vec<Json>) {
    let staying: FxHashSet<String> = options.iter().map(id_of).collect();
    let mut needs_stand_in = false;
    for option in options.iter_mut() {
        for key in ["after", "excludes"] {
            let named = Fields::peek(option, key).map(texts).unwrap_or_default();
            if named.is_empty() {
                continue;
            }
            let kept = named.iter().map(|id| id.trim());
            let mut kept = Vec::from_iter(kept.filter(|id| staying.contains(*id)).map(Json::from));
            // With none, it would be a start.
            if key == "after" && kept.is_empty() {
                kept.push(ABSENT.into());
                needs_stand_in = true;
            }
            put(option, key, Json::List(kept));
        }
    }
    if needs_stand_in && !staying.contains(ABSENT) {
        options.extend(stand_in("options", ABSENT));
    }
}

/// Gives a choice the shared options that it draws on as its own, each with its draw's condition.
fn write_out_draws(
    choice: &mut Json,
    sources: &[Arc<Source>],
    drawn: &[(usize, usize)],
    shared: &[Json],
) {
    if Fields::peek(choice, "from").is_none() {
        return;
    }
    let mut options = entries(choice, "options")
        .map(std::mem::take)
        .unwrap_or_default();
    for ((option, _), source) in drawn.iter().zip(&sources[options.len()..]) {
        let mut option = shared[*option].clone();
        if let Some(condition) = &source.condition {
            put(&mut option, "when", Json::from(&*condition.formula.text));
            put(
                &mut option,
                "why",
                condition.why.as_deref().map_or(Json::Null, Json::from),
            );
        }
        options.push(option);
    }
    remove(choice, &["from"]);
    put(choice, "options", Json::List(options));
}

/// Of a player's own item, mod or option. What holds a formula in any of them does in an item.
fn formulas_of(own: &Json) -> Vec<String> {
    let mut formulas = Vec::new();
    ITEMS.change_formulas(&mut own.clone(), &mut |formula| {
        formulas.push(formula.to_owned());
        String::new()
    });
    formulas
}

/// Takes these keys from each class, option, item and mod of a ruleset or an add-on.
pub fn remove_from_sources(file: &mut Json, keys: &[&str]) {
    let trim = |parent: &mut Json, list| {
        for source in entries(parent, list).into_iter().flatten() {
            remove(source, keys);
        }
    };
    for list in ["classes", "items", "unlisted", "mods", "options"] {
        trim(file, list);
    }
    for choice in entries(file, "choices").into_iter().flatten() {
        trim(choice, "options");
    }
}

/// A player's own entry stays as they wrote it, so a picture that it names stays as a blank one.
fn leave_out_pictures_and_kits(file: &mut Json, own_items: &[&Json]) {
    remove_from_sources(file, &["picture", "kit"]);
    let named = own_items
        .iter()
        .filter_map(|own| read_id(Fields::peek(own, "picture")?).ok());
    let named = FxHashSet::from_iter(named);
    if !named.is_empty() {
        put(file, "pictures", blank_pictures(named.into_iter()));
    }
}

fn blank_pictures(ids: impl Iterator<Item = Text>) -> Json {
    let blank = |id: Text| Json::object([("id", (*id).into()), ("data", BLANK_PICTURE.into())]);
    Json::List(ids.map(blank).collect())
}

/// An entry with the id of a source that is left out, and nothing else of it.
fn stand_in(list: &str, id: &str) -> Option<Json> {
    let more = match list {
        "classes" => vec![],
        "options" => vec![
            ("when", "0".into()),
            ("why", "It did not come with this build.".into()),
        ],
        "items" => vec![("kind", ABSENT.into())],
        "mods" => vec![("fits", ABSENT.into())],
        _ => return None,
    };
    Some(Json::object([("id", id.into())].into_iter().chain(more)))
}

fn allow_nothing(source: &mut Json) {
    put(source, "allows", Json::List(Vec::new()));
}

/// Writes 0 for each `has(…, "id")` whose id is not among those that stay.
fn answer_absent(file: &mut Json, staying: &FxHashSet<&str>) {
    GAME.change_formulas(file, &mut |formula| without_absent(formula, staying));
}

fn without_absent(formula: &str, staying: &FxHashSet<&str>) -> String {
    let mut answered = formula.to_owned();
    for call in tolerant_tokens(formula).windows(6).rev() {
        if let [
            (Token::Name("has"), first),
            _,
            _,
            (Token::Comma, _),
            (Token::Text(id), _),
            (Token::Close, last),
        ] = call
            && !staying.contains(id.trim())
        {
            // The space keeps "or(…)" from becoming a name.
            let is_joined = formula[last.end..].starts_with(char::is_alphabetic);
            answered.replace_range(first.start..last.end, if is_joined { "0 " } else { "0" });
        }
    }
    answered
}

/// Leaves out the functions, tables and labels that nothing in the file or in the own items names.
fn keep_named(file: &mut Json, own_items: &[&Json]) {
    let Json::Object(members) = &*file else {
        return;
    };
    let (optional, needed): (Vec<_>, Vec<_>) = members
        .iter()
        .partition(|(key, _)| find_word(key, &NAMED_BY_OTHERS).is_some());
    let mut unnamed = FxHashMap::<String, Vec<&Json>>::default();
    for (_, list) in optional {
        let Json::List(entries) = list else { continue };
        for entry in entries {
            unnamed.entry(id_of(entry)).or_default().push(entry);
        }
    }
    let mut unread: Vec<&Json> = needed
        .iter()
        .map(|(_, json)| json)
        .chain(own_items.iter().copied())
        .collect();
    while let Some(json) = unread.pop() {
        let text = match json {
            Json::Text(text) => vec![text],
            Json::List(parts) => {
                unread.extend(parts);
                continue;
            }
            Json::Object(members) => {
                unread.extend(members.iter().map(|(_, part)| part));
                members.iter().map(|(key, _)| key).collect()
            }
            _ => continue,
        };
        let is_gap = |each: char| !(each.is_alphanumeric() || each == '_');
        for word in text.into_iter().flat_map(|text| text.split(is_gap)) {
            unread.extend(unnamed.remove(word).unwrap_or_default());
        }
    }
    let unnamed: FxHashSet<String> = unnamed.into_keys().collect();
    for list in NAMED_BY_OTHERS {
        if let Some(entries) = entries(file, list) {
            entries.retain(|entry| !unnamed.contains(&id_of(entry)));
        }
    }
}
