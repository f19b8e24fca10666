use std::sync::Arc;

use super::{build, written};
use crate::{
    hero::{Hero, HeroClass, Item, Keyword, Name, count, join_words},
    reader::{self, Json, ReadError},
};

/// The kinds of thing that a user keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Build,
    Item,
    Class,
}

impl Keyword for Kind {
    const ALL: &[Self] = &[Self::Build, Self::Item, Self::Class];
    const IDS: &[&str] = &["build", "item", "class"];

    fn index(self) -> usize {
        self as usize
    }
}

/// One thing that a user keeps. Saves, backups and packs are all made of these.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Build(Arc<Hero>),
    Item(Item),
    Class(Arc<HeroClass>),
}

impl Record {
    pub fn read(kind: Kind, json: &Json) -> Result<Self, ReadError> {
        Ok(match kind {
            Kind::Build => build::read(json)?.into(),
            Kind::Item => Self::Item(reader::item::read(json)?),
            Kind::Class => Self::Class(Arc::new(reader::class::read(json)?)),
        })
    }

    /// One line of JSON. Equal records give equal text.
    pub fn to_json(&self) -> String {
        match self {
            Self::Build(hero) => written::compact(&written::Build::from(&**hero)),
            Self::Item(item) => written::compact(&written::Gear::from(item)),
            Self::Class(class) => written::compact(&written::Class::from(&**class)),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Build(_) => Kind::Build,
            Self::Item(_) => Kind::Item,
            Self::Class(_) => Kind::Class,
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Build(hero) => &hero.name,
            Self::Item(item) => &item.name,
            Self::Class(class) => &class.name,
        }
    }

    pub fn renamed(&self, name: Name) -> Self {
        let mut record = self.clone();
        match &mut record {
            Self::Build(hero) => Arc::make_mut(hero).name = name,
            Self::Item(item) => item.name = name,
            Self::Class(class) => Arc::make_mut(class).name = name,
        }
        record
    }

    /// The same, named "Brenna (copy)" for the note "copy".
    pub fn with_note(&self, note: &str) -> Self {
        self.renamed(self.name().with_note(note))
    }

    pub fn hero(&self) -> Option<&Arc<Hero>> {
        match self {
            Self::Build(hero) => Some(hero),
            _ => None,
        }
    }
}

impl From<Hero> for Record {
    fn from(hero: Hero) -> Self {
        Self::Build(Arc::new(hero))
    }
}

/// "2 builds and 1 class".
pub fn describe_records(records: &[&Record]) -> String {
    let of_kind = |kind: &Kind| match records.iter().filter(|it| it.kind() == *kind).count() {
        0 => None,
        total => Some(count(total, kind.id())),
    };
    let counts: Vec<String> = Kind::ALL.iter().filter_map(of_kind).collect();
    join_words(&counts.iter().map(String::as_str).collect::<Vec<_>>(), "and")
}
