//! Tells apart the things that can be put in the import box.

use std::sync::Arc;

use super::{
    Bundle, ReceivedBuild, Recording, RulesetBuild, backup, build, envelope::Format, link, pack,
    replay, spreadsheet,
};
use crate::{
    hero::Hero,
    reader::{Json, ReadError, opens_object, progress::Progress, text},
    ruleset::Ruleset,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Import {
    Build(Box<Hero>),
    Bundle(Bundle),
    Replay(Recording),
    Ruleset(Arc<Ruleset>),
    Plan(ReceivedBuild),
    /// One that came without its ruleset, as a site's links do.
    ShortPlan(RulesetBuild),
}

impl Import {
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        crate::reader::progress::at_once(async |progress| {
            Self::read_in_slices(bytes, progress).await
        })
    }

    pub async fn read_in_slices(bytes: &[u8], progress: &Progress) -> Result<Self, ReadError> {
        let text = text::decode(bytes)?;
        if !starts_as_json(&text) {
            match spreadsheet::read_text(&text, progress).await {
                Ok(Some(table)) => return Ok(Self::Bundle(table.into())),
                // The prose around a build can look like a faulty header: "str, dex, int".
                Err(ReadError::Unreadable(_))
                    if link::after_prefix(&text).is_some() || opens_object(&text) => {}
                Err(error) => return Err(error),
                Ok(None) => {}
            }
        }
        Self::of(&json_or_link(&text)?)
    }

    pub fn of(json: &Json) -> Result<Self, ReadError> {
        Ok(match Format::of(json)? {
            Format::Ruleset => Self::Ruleset(Arc::new(Ruleset::read(json)?)),
            Format::Plan => match RulesetBuild::read_short(json)? {
                Some(build) => Self::ShortPlan(build),
                None => Self::Plan(ReceivedBuild::read(json)?),
            },
            Format::Build => Self::Build(Box::new(build::read(json)?)),
            Format::Pack => Self::Bundle(pack::read(json)?),
            Format::Backup => Self::Bundle(backup::read(json)?),
            Format::Replay => Self::Replay(replay::read(json)?),
        })
    }
}

fn starts_as_json(text: &str) -> bool {
    text::content(text).starts_with('{')
}

pub(super) fn json_or_link(text: &str) -> Result<Json, ReadError> {
    let content = text::content(text);
    // A name inside JSON may hold a link, and the prose around a link may hold a brace.
    let is_json = content.starts_with('{')
        || match link::after_prefix(content) {
            Some(_) => opens_object(content),
            None => content.starts_with('[') || content.contains('{'),
        };
    if is_json {
        return Json::parse(text);
    }
    match link::find_code(content) {
        Some(code) => link::decode(code),
        None => Err(ReadError::Unreadable(
            "This is not JSON, a share link or a share code. A sheet of items needs a header row with at least the columns name and type.".to_owned(),
        )),
    }
}

/// A file name that holds `name` but is safe on any system: "panoply-Brenna.json".
pub fn file_name(name: &str, extension: &str) -> String {
    let is_unsafe = |each: char| {
        (each.is_ascii() && !each.is_ascii_alphanumeric())
            || matches!(each, '\u{80}'..='\u{A0}' | '\u{2000}'..='\u{206F}')
    };
    let short: String = name.chars().take(48).collect();
    let mut words = vec!["panoply"];
    words.extend(short.split(is_unsafe).filter(|word| !word.is_empty()));
    format!("{}.{extension}", words.join("-"))
}
