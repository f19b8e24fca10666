//! Tells apart the things that can be put in the import box.

use std::sync::Arc;

use panoply_classic::files::build;
use panoply_import::{Sorted, plain_text};
use panoply_input::{
    Json, ReadError,
    envelope::Format,
    pasted::{self, starts_as_json},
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
    ShortPlan(Box<RulesetBuild>),
}

/// What a file or a pasted text turns out to be.
#[derive(Debug, PartialEq)]
pub enum Found {
    Import(Import),
    /// A table that is not one of Classic's items. With the reason, if it looks like one.
    Table(Option<String>),
}

impl Found {
    /// What needs no reader of sheets: Panoply's own JSON, and a link or a code on a line of its own.
    pub fn at_a_glance(sheets: &[TextSheet]) -> Option<Result<Self, ReadError>> {
        let text = plain_text(sheets)?;
        let is_one_word = !text.trim().contains([' ', '\t', '\n', ',', ';', '[']);
        // Any other JSON may be a game's records.
        let is_ours = starts_as_json(text) && text.contains("panoply-");
        (is_ours || (is_one_word && !starts_as_json(text))).then(|| Self::of(sheets, Sorted::Text))
    }

    pub fn of(sheets: &[TextSheet], sorted: Sorted) -> Result<Self, ReadError> {
        Ok(match sorted {
            Sorted::ClassicItems(table) => Self::Import(Import::Bundle(table.into())),
            Sorted::Table(refusal) => Self::Table(refusal),
            Sorted::Text => {
                let text = plain_text(sheets).unwrap_or_default();
                Self::Import(Import::of(&pasted::json_or_link(text)?)?)
            }
        })
    }
}

impl Import {
    /// As the page does, but all at once, and with no other game's table.
    #[cfg(feature = "testing")]
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        use panoply_classic::spreadsheet::read_text;
        use panoply_input::{pasted::is_json_or_link, progress::at_once, text};

        let text = text::decode(bytes)?;
        if !starts_as_json(&text) {
            match at_once(async |progress| read_text(&text, progress).await) {
                Ok(Some(table)) => {
                    return Ok(Self::Bundle(
                        panoply_import::ClassicSheet::from(table).into(),
                    ));
                }
                Err(error) if !is_json_or_link(&text) => return Err(error),
                _ => {}
            }
        }
        Self::of(&pasted::json_or_link(&text)?)
    }

    /// One backup with the rulesets that were downloaded beside it. `None` for any other files.
    pub fn of_backup_with_rulesets(files: &[&[TextSheet]]) -> Option<Result<Self, ReadError>> {
        let mut backup = None;
        let mut rulesets = Vec::new();
        let mut fault = None;
        for sheets in files {
            match Found::at_a_glance(sheets)? {
                Ok(Found::Import(Self::Ruleset(ruleset))) => rulesets.push(ruleset),
                Ok(Found::Import(Self::Bundle(bundle))) if backup.is_none() => {
                    backup = Some(bundle);
                }
                Ok(_) => return None,
                Err(error) => fault = Some(error),
            }
        }
        let mut backup = backup.filter(|bundle| bundle.kind == BundleKind::Backup)?;
        backup.rulesets.extend(rulesets);
        Some(fault.map_or(Ok(Self::Bundle(backup)), Err))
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
