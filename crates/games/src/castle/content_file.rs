//! The castle's content file, and its guide.

use std::sync::{Arc, LazyLock};

use panoply_classic::{Hero, files::build::read_embedded};
use panoply_input::{
    Fields, Json, Read,
    layout::{Number, compact},
    shipped, value,
};
use serde::{Serialize, Serializer};

use crate::{
    battle::{Rules, built_in},
    castle::{self, Content},
};

/// Reads the castle's content, as its file and a record both hold it.
pub fn read_content(json: &Json, rules: &Rules) -> Read<Arc<Content>> {
    castle::content_reader::read(json, rules, compact(&Source(json))).map(Arc::new)
}

/// The ready-made hero, and each Learn page's title and paragraphs.
pub struct Guide {
    pub hero: Arc<Hero>,
    pub pages: Vec<(String, Vec<String>)>,
}

pub fn read_guide(json: &Json) -> Read<Guide> {
    let text = |json: &Json| value::text(json).map(str::to_owned);
    let page = |json: &Json| {
        let mut fields = Fields::new(json, &["title", "text"])?;
        let title = fields.required("title", text);
        let text = fields.required("text", |json| value::list(json, text));
        fields.finish(title.zip(text))
    };
    let mut fields = Fields::new(json, &["hero", "pages"])?;
    let hero = fields.required("hero", read_embedded);
    let pages = fields.required("pages", |json| {
        value::counted(json, 1..=20, "pages")?;
        value::list(json, page)
    });
    fields.finish(hero.zip(pages).map(|(hero, pages)| Guide { hero, pages }))
}

/// JSON as it was read, with its keys in their order.
struct Source<'a>(&'a Json);

impl Serialize for Source<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Json::Null => serializer.serialize_unit(),
            Json::Bool(flag) => flag.serialize(serializer),
            Json::Number(number) => Number(*number).serialize(serializer),
            Json::Text(text) => text.serialize(serializer),
            Json::List(values) => serializer.collect_seq(values.iter().map(Source)),
            Json::Object(members) => {
                serializer.collect_map(members.iter().map(|(key, value)| (key, Source(value))))
            }
        }
    }
}

/// The castle's built-in numbers, monsters and abilities.
pub fn built_in() -> &'static Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let json = Json::parse_strict(include_str!("../../../../static/content/castle.json"));
        let read = |json| Ok(read_content(&json, built_in::rules())?);
        shipped::shipped("castle.json", json.and_then(read))
    });
    &CONTENT
}

pub fn guide() -> &'static Guide {
    static GUIDE: LazyLock<Guide> = LazyLock::new(|| {
        let json = Json::parse_strict(include_str!("../../../../static/content/castle-guide.json"));
        shipped::shipped(
            "castle-guide.json",
            json.and_then(|json| Ok(read_guide(&json)?)),
        )
    });
    &GUIDE
}
