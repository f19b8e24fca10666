//! Tells apart the things that can be put in the import box.

use std::sync::Arc;

use panoply_classic::{files::build, spreadsheet};
use panoply_import::{is_table, starts_as_list};
use panoply_input::{
    Json, ReadError,
    envelope::Format,
    pasted::{self, find_json, is_json_or_link, starts_as_json},
    progress::Progress,
    sheet::TextSheet,
};
use panoply_rules::{AddOn, Ruleset};

use super::{Bundle, BundleKind, ReceivedBuild, RulesetBuild, backup, pack};

#[derive(Clone, Debug, PartialEq)]
pub enum Import {
    Bundle(Bundle),
    /// Its file, unread: the readers of replays come with the games.
    Replay(Json),
    Ruleset(Arc<Ruleset>),
    AddOn(Arc<AddOn>),
    Plan(ReceivedBuild),
    /// One that came without its ruleset, as the links of sites and of built-in games do.
    ShortPlan(RulesetBuild),
}

/// What a file or a pasted text turns out to be.
#[derive(Debug, PartialEq)]
pub enum Found {
    Import(Import),
    /// A table that is not one of Classic's items. With the reason, if it looks like one.
    Table(Option<String>),
}

impl Found {
    pub async fn read(sheets: &[TextSheet], progress: &Progress) -> Result<Self, ReadError> {
        let text = match sheets {
            [only] if only.name.is_empty() => Some(only.text.as_str()),
            _ => None,
        };
        let read = match text {
            Some(text) if starts_as_list(text) => return Ok(Self::Table(None)),
            Some(text) => Import::read_text(text, progress).await,
            None => spreadsheet::read_workbook(sheets, progress)
                .await
                .map(|table| Some(Import::Bundle(table?.into()))),
        };
        let may_be_table = || text.is_none_or(|text| !is_json_or_link(text) && is_table(text));
        match read {
            Ok(Some(Import::Bundle(Bundle {
                kind: BundleKind::Spreadsheet,
                records,
                problems,
                ..
            }))) if records.is_empty() && !problems.is_empty() => {
                Ok(Self::Table(problems.into_iter().next()))
            }
            Ok(Some(import)) => Ok(Self::Import(import)),
            Ok(None) if may_be_table() => Ok(Self::Table(None)),
            Ok(None) => Err(pasted::unknown()),
            Err(error) if may_be_table() => Ok(Self::Table(Some(error.to_string()))),
            Err(error) => Err(error),
        }
    }
}

impl Import {
    #[cfg(feature = "testing")]
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        panoply_input::progress::at_once(async |progress| {
            Self::read_text(&panoply_input::text::decode(bytes)?, progress).await
        })?
        .ok_or_else(pasted::unknown)
    }

    /// `None` for a text that is no sheet of items, and has no JSON and no link in it.
    async fn read_text(text: &str, progress: &Progress) -> Result<Option<Self>, ReadError> {
        if !starts_as_json(text) {
            match spreadsheet::read_text(text, progress).await {
                Ok(Some(table)) => return Ok(Some(Self::Bundle(table.into()))),
                // The prose around a build can look like a faulty header: "str, dex, int".
                Err(ReadError::Unreadable(_)) if is_json_or_link(text) => {}
                Err(error) => return Err(error),
                Ok(None) => {}
            }
        }
        find_json(text)?.as_ref().map(Self::of).transpose()
    }

    pub fn of(json: &Json) -> Result<Self, ReadError> {
        Ok(match Format::of(json)? {
            Format::Ruleset => Self::Ruleset(Arc::new(Ruleset::read(json)?)),
            Format::AddOn => Self::AddOn(Arc::new(AddOn::read(json)?)),
            Format::Plan => Self::of_plan(json)?,
            Format::Build => Self::Plan(build::read(json)?.into()),
            Format::Pack => Self::Bundle(pack::read(json)?),
            Format::Backup => Self::Bundle(backup::read(json)?),
            Format::Replay => Self::Replay(json.clone()),
        })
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
