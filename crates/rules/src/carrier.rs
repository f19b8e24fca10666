//! Carries anything that names ids from one edition of a game to another.
//!
//! A game's `renamed` only grows, so a place in its line of revisions is a count: how many ids had
//! been renamed by then.

use panoply_input::Json;

use crate::{Plan, Rename, Rewriter, Ruleset, fields::PRESETS};

/// Something of a player's that names a game's ids.
pub trait NamesIds {
    fn carried(&self, carrier: &Carrier) -> Self;
}

/// The renames between two editions, in the order in which they apply.
pub struct Carrier<'a> {
    renames: Vec<Rename>,
    destination: &'a Ruleset,
}

impl<'a> Carrier<'a> {
    /// From one file to another, which may be later, earlier, or on a line of its own.
    pub fn between(old: &Ruleset, new: &'a Ruleset) -> Self {
        let shared = old
            .renamed
            .iter()
            .zip(&new.renamed)
            .take_while(|(old, new)| old == new);
        let shared = shared.count();
        let only_old = &old.renamed[shared..];
        let only_new = &new.renamed[shared..];
        // An author may trim the list and keep the ids, so only an id that is gone is taken back.
        let mut renames: Vec<Rename> = Vec::new();
        for rename in only_old
            .iter()
            .rev()
            .filter(|rename| !only_new.contains(rename))
        {
            let is_renamed_again = only_new.iter().any(|later| later.follows(rename));
            if !new.has_entry(rename, &rename.to) && !is_renamed_again {
                renames.push(rename.reversed());
            }
        }
        renames.extend(
            only_new
                .iter()
                .filter(|rename| !only_old.contains(rename))
                .cloned(),
        );
        Self {
            renames,
            destination: new,
        }
    }

    /// From a place in the game's line to the file itself.
    pub fn since(place: Option<usize>, new: &'a Ruleset) -> Self {
        Self::along(new, place, new.renamed.len())
    }

    /// From one place to another in the line that ends with `latest`, forwards or back.
    ///
    /// From an unknown place, an id that the game still has is taken to mean that entry.
    pub fn along(latest: &'a Ruleset, from: Option<usize>, to: usize) -> Self {
        let line = &latest.renamed;
        let to = to.min(line.len());
        let renames = match from.filter(|from| *from <= line.len()) {
            Some(from) if from <= to => line[from..to].to_vec(),
            Some(from) => line[to..from].iter().rev().map(Rename::reversed).collect(),
            None => {
                let is_gone = |rename: &&Rename| !latest.has_entry(rename, &rename.from);
                line[..to].iter().filter(is_gone).cloned().collect()
            }
        };
        Self {
            renames,
            destination: latest,
        }
    }

    pub fn carry<T: NamesIds>(&self, thing: &T) -> T {
        thing.carried(self)
    }

    pub fn renames(&self) -> &[Rename] {
        &self.renames
    }

    /// An id of the list with this key, such as `slots`.
    pub fn id(&self, list: &str, id: &str) -> String {
        let of_list = self.renames.iter().filter(|rename| *rename.list == *list);
        of_list
            .fold(
                id,
                |id, rename| if *rename.from == *id { &rename.to } else { id },
            )
            .to_owned()
    }

    pub fn formula(&self, text: &str) -> String {
        self.rewriters().fold(text.to_owned(), |text, rewriter| {
            rewriter.formula(&text, &[])
        })
    }

    /// What a slot holds, as a plan writes it.
    pub fn worn(&self, json: &Json) -> Json {
        let mut json = json.clone();
        for rewriter in self.rewriters() {
            rewriter.worn(&mut json);
        }
        json
    }

    pub(super) fn rewriters(&self) -> impl Iterator<Item = Rewriter<'_>> {
        let names = &self.destination.names;
        self.renames.iter().map(|rename| {
            let number = names
                .stats
                .get(&rename.from)
                .or(names.inputs.get(&rename.from));
            Rewriter {
                rename,
                is_number: number.is_some(),
            }
        })
    }
}

impl NamesIds for Plan {
    fn carried(&self, carrier: &Carrier) -> Self {
        let mut json = Json::Object(self.members());
        for rewriter in carrier.rewriters() {
            rewriter.entry(&PRESETS, &mut json);
        }
        Self::read(&json).unwrap_or_else(|_| self.clone())
    }
}

impl Ruleset {
    /// Whether the list that the rename is in has this id.
    fn has_entry(&self, rename: &Rename, id: &str) -> bool {
        let names = &self.names;
        let ids = match &*rename.list {
            "stats" => Some(&names.stats),
            "slots" => Some(&names.slots),
            "inputs" => Some(&names.inputs),
            "choices" => Some(&names.choices),
            "classes" => Some(&names.classes),
            "items" => Some(&names.items),
            "mods" => Some(&names.mods),
            "sets" => Some(&names.sets),
            "trackers" => Some(&names.trackers),
            "rests" => Some(&names.rests),
            "pictures" => Some(&names.picture_ids),
            "values" => Some(&names.keys),
            "tables" => Some(&names.table_ids),
            "functions" => Some(&names.function_ids),
            _ => rename
                .of
                .as_ref()
                .and_then(|of| names.options.get(names.choices.get(of)?)),
        };
        ids.is_some_and(|ids| ids.get(id).is_some())
    }
}
