//! The castle's content file, and its guide.

use std::sync::Arc;

use super::{
    build::read_embedded,
    written::{Number, compact, list},
};
use crate::{
    battle::Rules,
    castle::Content,
    hero::Hero,
    reader::{self, Fields, Json, Read, value},
};

/// Reads the castle's content, as its file and a record both hold it.
pub fn read_content(json: &Json, rules: &Rules) -> Read<Arc<Content>> {
    reader::castle::read(json, rules, one_line(json)).map(Arc::new)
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
        let (title, text) = (
            fields.required("title", text),
            fields.required("text", |json| value::list(json, text)),
        );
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

fn one_line(json: &Json) -> String {
    match json {
        Json::Null => "null".to_owned(),
        Json::Bool(flag) => flag.to_string(),
        Json::Number(number) => compact(&Number(*number)),
        Json::Text(text) => compact(&text.as_str()),
        Json::List(values) => list(values.iter().map(one_line).collect()),
        Json::Object(members) => {
            let member =
                |(key, value): &(String, Json)| compact(&key.as_str()) + ":" + &one_line(value);
            format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(","))
        }
    }
}
