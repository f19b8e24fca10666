//! Brings into a draft what has changed in its game since the draft began.

use panoply_input::{Json, value};
use panoply_rules::{Carrier, Rename, Ruleset, fields::Section};
use rustc_hash::FxHashMap;

use super::{
    Document, GAME, List, SECTIONS, Spot,
    cells::{id_of, member},
};

pub struct Merged {
    /// It rests on the game's present file.
    pub document: Document,
    /// The entries in which both changed the same thing. The draft's version stands.
    pub clashes: Vec<String>,
}

/// Something as the draft found it, as the draft has it, and as the game has it now.
#[derive(Clone, Copy)]
struct Versions<T> {
    ancestor: T,
    draft: T,
    game: T,
}

impl<T: Copy> Versions<T> {
    fn map<U>(self, part: impl Fn(T) -> U) -> Versions<U> {
        Versions {
            ancestor: part(self.ancestor),
            draft: part(self.draft),
            game: part(self.game),
        }
    }
}

impl Document {
    /// `ancestor` is the edition of the game that the draft last had all of, if that is still at hand.
    /// `None` if the draft has since become another game.
    pub fn merged_with(&self, ancestor: Option<&Ruleset>, present: &Ruleset) -> Option<Merged> {
        if self.id(Spot::default()) != present.id() {
            return None;
        }
        let mut draft = self.clone();
        let mut game = Self::on(Some(present));
        let mut earlier = Self::on(ancestor);

        // Entries are matched by id, so all three first take both sides' renames.
        let carrier = Carrier::between(ancestor.unwrap_or(present), present);
        let known = ancestor.unwrap_or(present).renamed.len();
        let own_renames = self.renames().into_iter().skip(known).collect::<Vec<_>>();
        for rename in carrier.renames() {
            earlier.apply(rename);
            if !own_renames.contains(rename) {
                draft.apply(rename);
            }
        }
        let mut line = present.renamed.clone();
        for rename in own_renames
            .iter()
            .filter(|rename| !carrier.renames().contains(rename))
        {
            let from = carrier.id(&rename.list, &rename.from).into();
            let rename = Rename {
                from,
                ..rename.clone()
            };
            earlier.apply(&rename);
            game.apply(&rename);
            line.push(rename);
        }
        for document in [&mut earlier, &mut draft, &mut game] {
            document.note_renames(&line);
        }

        let documents = Versions {
            ancestor: &earlier,
            draft: &draft,
            game: &game,
        };
        let mut clashes = Vec::new();
        let mut merged = game.clone();
        for (at, section) in SECTIONS.iter().enumerate() {
            let rows = documents.map(|document| document.rows(List::top(at)));
            let rows = merge_rows(section, rows, &mut clashes);
            merged.change_rows(List::top(at), |list| {
                *list = rows.into_iter().map(Into::into).collect()
            });
        }
        Some(Merged {
            document: game.replaced(merged.file()),
            clashes,
        })
    }
}

/// An entry's id, and how many before it in its list have the same.
type Identity = (String, usize);

fn identify<'a>(section: &Section, rows: &[&'a Json]) -> Vec<(Identity, &'a Json)> {
    let mut counts = FxHashMap::<String, usize>::default();
    let identify = |entry: &&'a Json| {
        let id = id_of(entry).unwrap_or_else(|| section.title_of(entry));
        let count = counts.entry(id.clone()).or_default();
        *count += 1;
        ((id, *count), *entry)
    };
    rows.iter().map(identify).collect()
}

fn merge_rows(
    section: &Section,
    rows: Versions<Vec<&Json>>,
    clashes: &mut Vec<String>,
) -> Vec<Json> {
    let ancestor = identify(section, &rows.ancestor);
    let draft = identify(section, &rows.draft);
    let game = identify(section, &rows.game);
    let lists = Versions {
        ancestor: &ancestor,
        draft: &draft,
        game: &game,
    };
    let by_identity = lists.map(|list| {
        let entries = list.iter().enumerate();
        entries
            .map(|(at, (identity, entry))| (identity, (at, *entry)))
            .collect::<FxHashMap<_, _>>()
    });

    // The game's order stands, unless the draft has moved entries.
    let old_places = draft
        .iter()
        .filter_map(|(identity, _)| by_identity.ancestor.get(identity));
    let (first, second, in_first) = match old_places.is_sorted_by_key(|(at, _)| at) {
        true => (&game, &draft, &by_identity.game),
        false => (&draft, &game, &by_identity.draft),
    };
    let rest = second
        .iter()
        .filter(|(identity, _)| !in_first.contains_key(identity));

    let mut merged = Vec::new();
    for (identity, entry) in first.iter().chain(rest) {
        let maps = Versions {
            ancestor: &by_identity.ancestor,
            draft: &by_identity.draft,
            game: &by_identity.game,
        };
        let versions = maps.map(|map| map.get(identity).map(|(_, entry)| *entry));
        let mut has_clash = false;
        merged.extend(merge(versions, Some(section), &mut has_clash));
        if has_clash {
            clashes.push(match section.key == SECTIONS[GAME].key {
                true => section.title.to_owned(),
                false => format!("{} › {}", section.title, section.title_of(entry)),
            });
        }
    }
    merged
}

/// `section` is that of the versions, if they are of an entry.
fn merge(
    versions: Versions<Option<&Json>>,
    section: Option<&Section>,
    has_clash: &mut bool,
) -> Option<Json> {
    let Versions {
        ancestor,
        draft,
        game,
    } = versions;
    if draft == ancestor {
        return game.cloned();
    }
    if game == ancestor || game == draft {
        return draft.cloned();
    }
    let (Some(Json::Object(own)), Some(Json::Object(theirs))) = (draft, game) else {
        *has_clash = true;
        return draft.cloned();
    };
    let only_own = own
        .iter()
        .filter(|(key, _)| theirs.iter().all(|(each, _)| each != key));
    let mut members = Vec::new();
    for (key, _) in theirs.iter().chain(only_own) {
        let parts = versions.map(|json| member(json?, key));
        let part = match section.and_then(|section| section.inner().find(|inner| inner.key == key))
        {
            Some(inner) => {
                let mut clashes = Vec::new();
                let rows = merge_rows(inner, parts.map(rows_of), &mut clashes);
                *has_clash |= !clashes.is_empty();
                Some(Json::List(rows))
            }
            None => merge(parts, None, has_clash),
        };
        members.extend(part.map(|part| (key.clone(), part)));
    }
    Some(Json::Object(members))
}

fn rows_of(list: Option<&Json>) -> Vec<&Json> {
    list.and_then(|list| value::elements(list).ok())
        .unwrap_or_default()
        .iter()
        .collect()
}
