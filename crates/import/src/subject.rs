//! What a table's rows are, and where in a document those stand.

use panoply_input::{Fields, Json};
use serde::{Deserialize, Serialize};

use crate::{
    Table,
    document::{self, list, list_mut, words},
    headers,
    target::{Role, formula_id},
};

/// What a file or a sheet of each subject is called.
const SETS: [&str; 4] = ["set", "sets", "setbonuses", "itemsets"];
const CLASSES: [&str; 5] = ["class", "classes", "job", "jobs", "professions"];
const MODS: &str = "mod mods gem gems rune runes jewel jewels decoration decorations enchant \
    enchants enchantment enchantments augment augments materia";
const OPTIONS: &str = "talent talents perk perks feat feats race races background backgrounds \
    traits buff buffs options";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    Items,
    Sets,
    Mods,
    Classes,
    /// Of the choice with this id.
    Options(String),
    /// The table is left out.
    Nothing,
}

impl Subject {
    /// As the table's name and headers suggest.
    pub(crate) fn guess(table: &Table) -> Self {
        let has = |role| {
            let mut named = (0..table.headers.len()).filter_map(|column| table.named_role(column));
            named.any(|(named, _)| named == role)
        };
        let has_slots = (0..table.headers.len())
            .any(|column| headers::is_slot_header(table.plain_header(column)));
        let name = words(&table.name);
        // A table without a column of names is called after its first: "Class", "Talent".
        let first_header = table.headers.first().filter(|_| !has(Role::Name));
        let first_header = first_header.map(|header| words(header)).unwrap_or_default();
        let is_called = |known: &[&str]| {
            let mut given = name.last().into_iter().chain(first_header.first());
            given.any(|word| known.contains(&word.as_str()))
        };
        let is_named_for_sets = name.iter().any(|word| SETS.contains(&word.as_str()));
        let has_tiers = table
            .headers
            .iter()
            .any(|header| headers::is_pieces(header));
        if table.is_aside {
            Self::Nothing
        } else if has(Role::Fits) || has(Role::Into) || is_called(&Vec::from_iter(MODS.split(' ')))
        {
            Self::Mods
        } else if has_slots {
            Self::Items
        } else if has_tiers || (is_named_for_sets && !has(Role::Kind) && !has(Role::Type)) {
            Self::Sets
        } else if is_called(&CLASSES) {
            Self::Classes
        } else if is_called(&Vec::from_iter(OPTIONS.split(' '))) {
            Self::new_choice(table)
        } else {
            Self::Items
        }
    }

    /// Whether a sheet's name says that it holds something other than items.
    pub(crate) fn is_named_by(name: &str) -> bool {
        let table = Table {
            name: name.to_owned(),
            ..Table::default()
        };
        Self::guess(&table) != Self::Items
    }

    /// The options of a choice that is called after the table.
    pub(crate) fn new_choice(table: &Table) -> Self {
        let first_header = table
            .headers
            .first()
            .filter(|_| table.named_role(0).is_none());
        let name = Some(&table.name).filter(|name| !name.is_empty());
        let name = name.or(first_header).map_or("options", String::as_str);
        match formula_id(&name.to_lowercase()) {
            id if id == "class" => Self::Options("classOption".to_owned()),
            id => Self::Options(id),
        }
    }

    /// "items", "options.talents".
    pub fn id(&self) -> String {
        match self {
            Self::Options(choice) => format!("options.{choice}"),
            other => other.list_key().to_owned(),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let plain = [
            Self::Items,
            Self::Sets,
            Self::Mods,
            Self::Classes,
            Self::Nothing,
        ];
        match id.strip_prefix("options.") {
            Some(choice) => Some(Self::Options(formula_id(choice))),
            None => plain.into_iter().find(|subject| subject.list_key() == id),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Items | Self::Nothing => "item",
            Self::Sets => "set",
            Self::Mods => "mod",
            Self::Classes => "class",
            Self::Options(_) => "option",
        }
    }

    pub fn list_key(&self) -> &'static str {
        match self {
            Self::Items => "items",
            Self::Sets => "sets",
            Self::Mods => "mods",
            Self::Classes => "classes",
            Self::Options(_) => "options",
            Self::Nothing => "nothing",
        }
    }

    /// Whether a column of its table can have the role.
    pub fn has_role(&self, role: Role) -> bool {
        use Role::*;
        match role {
            Ignored | Id | Name | Values | Names | Amounts | Description => true,
            Kind | Type | Own | Set | Rarity | Unique | Sockets => *self == Self::Items,
            Fits | Into | Group => *self == Self::Mods,
            Times | Cost | After => matches!(self, Self::Options(_)),
            Tier => matches!(self, Self::Sets | Self::Classes),
            Members => *self == Self::Sets,
            Variant | Icon | Picture | Allows => *self != Self::Sets,
            Requires | Demands | When | Why => !matches!(self, Self::Sets | Self::Classes),
        }
    }

    /// The role of a header that means something else for items, as "Set" does.
    pub(crate) fn own_role(&self, header: &str) -> Option<Role> {
        let header = words(header);
        let is_noun = |word: &str| match self {
            Self::Sets => SETS.contains(&word),
            Self::Classes => CLASSES.contains(&word),
            Self::Mods => MODS.split(' ').any(|known| known == word),
            Self::Options(_) => OPTIONS.split(' ').any(|known| known == word),
            Self::Items | Self::Nothing => false,
        };
        match (self, &Vec::from_iter(header.iter().map(String::as_str))[..]) {
            (_, [noun] | [noun, "name"]) if is_noun(noun) => Some(Role::Name),
            (_, [noun, "id"]) if is_noun(noun) => Some(Role::Id),
            (Self::Classes, ["level" | "lvl" | "lv"]) => Some(Role::Tier),
            (Self::Mods, ["slot" | "slots" | "kind" | "kinds"]) => Some(Role::Fits),
            _ => None,
        }
    }

    pub(crate) fn entries<'a>(&self, document: &'a Json) -> &'a [Json] {
        match self {
            Self::Options(id) => choice_place(document, id)
                .map_or(&[], |at| list(&list(document, "choices")[at], "options")),
            other => list(document, other.list_key()),
        }
    }

    /// A choice is added if the document lacks it.
    pub(crate) fn entries_mut<'a>(&self, document: &'a mut Json) -> &'a mut Vec<Json> {
        match self {
            Self::Options(id) => list_mut(choice_mut(document, id), "options"),
            other => list_mut(document, other.list_key()),
        }
    }

    /// Whether its choice has been given a number of picks. `None` if there is no such choice.
    pub(crate) fn has_picks(&self, document: &Json) -> Option<bool> {
        let Self::Options(id) = self else { return None };
        let choice = &list(document, "choices")[choice_place(document, id)?];
        Some(Fields::peek(choice, "picks").is_some())
    }
}

fn choice_place(document: &Json, id: &str) -> Option<usize> {
    let mut choices = list(document, "choices").iter();
    choices.position(|choice| document::id(choice).as_deref() == Some(id))
}

pub fn choice_mut<'a>(document: &'a mut Json, id: &str) -> &'a mut Json {
    let place = choice_place(document, id);
    let choices = list_mut(document, "choices");
    let place = place.unwrap_or_else(|| {
        let name = document::named(&document::spelt_out(id));
        choices.push(Json::object([("id", id.into()), ("name", name)]));
        choices.len() - 1
    });
    &mut choices[place]
}
