use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use panoply_classic::{
    Hero, HeroClass, Item, content,
    files::{self, build, written},
};
use panoply_games::{
    SavedRun, Score,
    battle::{self, Encounter, Enemy},
};
use panoply_input::{
    Json, ReadError,
    envelope::VERSION,
    layout, value,
    words::{Keyword, Name, count, join_words},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Draft, Edition, OwnGear, RulesetBuild, game};
use crate::built_in;

/// The kinds of thing that a user keeps.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// A build of Classic, which is saved as a hero.
    Build,
    Item,
    Class,
    Enemy,
    Encounter,
    Score,
    Run,
    /// A build of any other game.
    Plan,
    Ruleset,
    /// A player's own item for such a game.
    Gear,
    /// A ruleset that is being edited.
    Draft,
}

impl Kind {
    /// What the workshop makes.
    pub const CONTENT: [Self; 4] = [Self::Item, Self::Class, Self::Enemy, Self::Encounter];

    pub const BUILDS: [Self; 2] = [Self::Build, Self::Plan];

    pub fn is_content(self) -> bool {
        Self::CONTENT.contains(&self)
    }

    /// The version of the saves that hold this kind.
    pub fn save_version(self) -> u32 {
        if matches!(self, Self::Gear | Self::Draft) {
            2
        } else {
            VERSION
        }
    }

    /// What a user calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Plan => Self::Build.id(),
            Self::Gear => Self::Item.id(),
            other => other.id(),
        }
    }
}

/// One thing that a user keeps. Saves, backups and packs are all made of these.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Item(Item),
    Class(Arc<HeroClass>),
    Enemy(Arc<Enemy>),
    Encounter(Arc<Encounter>),
    Score(Arc<Score>),
    Run(Arc<SavedRun>),
    /// A build of any game.
    Build(Arc<RulesetBuild>),
    /// The file itself is too large for a record, and is kept by its fingerprint.
    Ruleset(Arc<Edition>),
    Gear(Arc<OwnGear>),
    Draft(Arc<Draft>),
}

impl Record {
    pub fn read(kind: Kind, json: &Json) -> Result<Self, ReadError> {
        Ok(match kind {
            Kind::Build => build::read(json)?.into(),
            Kind::Item => Self::Item(files::item::read(json)?),
            Kind::Class => Self::Class(Arc::new(content::read_own_class(json)?)),
            Kind::Enemy => Self::Enemy(Arc::new(battle::built_in::read_enemy(json)?)),
            Kind::Encounter => Self::Encounter(battle::built_in::read_own_encounter(json)?),
            Kind::Score => Self::Score(Arc::new(game::read_score(json)?)),
            Kind::Run => Self::Run(Arc::new(game::read_run(json)?)),
            Kind::Plan => Self::Build(Arc::new(RulesetBuild::read(json)?)),
            Kind::Ruleset => Self::Ruleset(Arc::new(Edition::read(json)?)),
            Kind::Gear => Self::Gear(Arc::new(OwnGear::read(json)?)),
            Kind::Draft => Self::Draft(Arc::new(Draft::read(json)?)),
        })
    }

    /// Reads what [`Self::to_json`] wrote.
    pub fn parse(kind: Kind, text: &str) -> Result<Self, ReadError> {
        Self::read(kind, &Json::parse_strict(text)?)
    }

    /// One line of JSON. Equal records give equal text.
    pub fn to_json(&self) -> String {
        layout::compact(&self.contents())
    }

    /// What is written of it where its kind is known.
    pub fn contents(&self) -> impl Serialize {
        Contents(self)
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Item(_) => Kind::Item,
            Self::Class(_) => Kind::Class,
            Self::Enemy(_) => Kind::Enemy,
            Self::Encounter(_) => Kind::Encounter,
            Self::Score(_) => Kind::Score,
            Self::Run(_) => Kind::Run,
            Self::Build(build) => Kind::of_builds(&build.edition.id),
            Self::Ruleset(_) => Kind::Ruleset,
            Self::Gear(_) => Kind::Gear,
            Self::Draft(_) => Kind::Draft,
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Item(item) => &item.name,
            Self::Class(class) => &class.name,
            Self::Enemy(enemy) => &enemy.name,
            Self::Encounter(encounter) => &encounter.name,
            Self::Score(score) => &score.hero,
            Self::Run(run) => &run.hero,
            Self::Build(build) => &build.name,
            Self::Ruleset(edition) => &edition.name,
            Self::Gear(gear) => &gear.name,
            Self::Draft(draft) => &draft.name,
        }
    }

    pub fn renamed(&self, name: Name) -> Self {
        let mut record = self.clone();
        match &mut record {
            Self::Item(item) => item.name = name,
            Self::Class(class) => Arc::make_mut(class).name = name,
            Self::Enemy(enemy) => Arc::make_mut(enemy).name = name,
            Self::Encounter(encounter) => Arc::make_mut(encounter).name = name,
            Self::Score(score) => Arc::make_mut(score).hero = name,
            Self::Run(run) => Arc::make_mut(run).hero = name,
            Self::Build(build) => Arc::make_mut(build).name = name,
            Self::Ruleset(edition) => Arc::make_mut(edition).name = name,
            Self::Gear(gear) => *gear = Arc::new(gear.renamed(&name)),
            Self::Draft(draft) => Arc::make_mut(draft).name = name,
        }
        record
    }

    /// The ruleset's file that it needs, or stands for.
    pub fn edition(&self) -> Option<&Edition> {
        match self {
            Self::Build(build) => Some(&build.edition),
            Self::Ruleset(edition) => Some(edition),
            Self::Draft(draft) => draft.base.as_ref(),
            _ => None,
        }
    }

    /// Every file that it needs.
    pub fn editions(&self) -> impl Iterator<Item = &Edition> {
        let followed = if let Self::Draft(draft) = self {
            draft.follows.as_ref()
        } else {
            None
        };
        self.edition().into_iter().chain(followed)
    }

    /// The id and name of a build's game.
    pub fn game(&self) -> (&str, &str) {
        self.edition()
            .map_or(built_in::GAMES[0], |edition| (&edition.id, &edition.name))
    }

    pub fn build(&self) -> Option<&Arc<RulesetBuild>> {
        match self {
            Self::Build(build) => Some(build),
            _ => None,
        }
    }

    /// If it is a build of Classic.
    pub fn hero(&self) -> Option<Arc<Hero>> {
        self.build()?.hero().map(Arc::new)
    }
}

// The reader lets no NaN in.
impl Eq for Record {}
impl Eq for RulesetBuild {}
impl Eq for OwnGear {}

impl Hash for Record {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Item(item) => item.hash(state),
            Self::Class(class) => class.hash(state),
            other => other.to_json().hash(state),
        }
    }
}

struct Contents<'a>(&'a Record);

impl Serialize for Contents<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Record::Item(item) => written::Gear::from(item).serialize(serializer),
            Record::Class(class) => written::Class::from(&**class).serialize(serializer),
            Record::Enemy(enemy) => battle::written::Enemy::from(&**enemy).serialize(serializer),
            Record::Encounter(encounter) => {
                battle::written::Encounter::from(&**encounter).serialize(serializer)
            }
            Record::Score(score) => game::WrittenScore::from(&**score).serialize(serializer),
            Record::Run(run) => game::WrittenRun::from(&**run).serialize(serializer),
            Record::Build(build) => match build.hero() {
                Some(hero) => written::Build::from(&hero).serialize(serializer),
                None => build.written().serialize(serializer),
            },
            Record::Ruleset(edition) => edition.written().serialize(serializer),
            Record::Gear(gear) => gear.written().serialize(serializer),
            Record::Draft(draft) => draft.written().serialize(serializer),
        }
    }
}

/// An object with a record's kind as its one key, which a save or a backup's entry flattens.
pub struct KeyedRecord<'a>(pub &'a Record);

impl Serialize for KeyedRecord<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0.kind().id(), self.0.contents())])
    }
}

/// In a message between two of the page's modules, a record is its kind and its JSON.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind(), self.to_json()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (kind, text) = <(Kind, String)>::deserialize(deserializer)?;
        Self::parse(kind, &text).map_err(D::Error::custom)
    }
}

impl From<RulesetBuild> for Record {
    fn from(build: RulesetBuild) -> Self {
        Self::Build(Arc::new(build))
    }
}

/// "2 builds and 1 class".
pub fn describe_records(records: &[&Record]) -> String {
    let of_kind = |kind: &Kind| match records
        .iter()
        .filter(|record| record.kind().noun() == kind.id())
        .count()
    {
        0 => None,
        total => Some(count(total, kind.id())),
    };
    let counts: Vec<String> = Kind::ALL.iter().filter_map(of_kind).collect();
    join_words(
        &counts.iter().map(String::as_str).collect::<Vec<_>>(),
        "and",
    )
}

/// Of a record's save.
pub fn check_version(json: &Json, kind: Kind) -> Result<(), ReadError> {
    value::check_version(json, kind.save_version())
}
