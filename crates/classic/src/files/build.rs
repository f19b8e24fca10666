//! The build file.

use std::sync::Arc;

use panoply_input::{
    Fields, Json, Read, ReadError,
    envelope::{Format, VERSION},
    invalid, layout, link, pasted, text, value,
    words::Keyword,
};

use super::written;
use crate::{BySlot, Hero, HeroClass, Item, Slot, content, files, limits};

const KEYS: &[&str] = &["format", "version", "name", "class", "level", "equipment"];

pub fn read(json: &Json) -> Result<Hero, ReadError> {
    let format = Format::of(json)?;
    if format != Format::Build {
        return Err(ReadError::Unreadable(format!(
            "This is a {} file, not a single build. Open it with Import on the page.",
            format.id()
        )));
    }
    let mut fields = Fields::new(json, KEYS)?;
    let name = fields.required("name", value::name);
    let class = fields.required("class", content::read_class);
    let level = fields.optional("level", read_level);
    let equipment = fields.optional("equipment", read_equipment);
    Ok(fields.finish(name.zip(class).map(|(name, class)| Hero {
        name,
        class,
        level: level.unwrap_or(1),
        equipment: equipment.unwrap_or_default(),
    }))?)
}

pub fn read_level(json: &Json) -> Read<u16> {
    value::whole(json, limits::LEVEL).map(|level| level as u16)
}

fn read_equipment(json: &Json) -> Read<BySlot<Option<Item>>> {
    let mut fields = Fields::new(json, Slot::IDS)?;
    let equipment = BySlot::from_fn(|slot| {
        fields.optional(slot.id(), |json| {
            let item = files::item::read_worn(json, Some(slot))?;
            if item.slot() != slot {
                let name = value::quote(item.name());
                let belongs = item.slot().id();
                return invalid(format!("{name} goes in the {belongs} slot, not here."));
            }
            Ok(item)
        })
    });
    fields.finish(Some(equipment))
}

impl Hero {
    /// Reads a build file, a share link or a bare share code, from text or from a file's bytes.
    ///
    /// # Errors
    ///
    /// If it is not a build, is damaged or too large, is of a newer version, or has wrong values.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        read(&pasted::json_or_link(&text::decode(input.as_ref())?)?)
    }

    /// The build file. The same build always gives the same bytes.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&written::Build::from(self)).unwrap_or_default() + "\n"
    }
}

impl Item {
    /// Reads one item, written as it is in a build file.
    ///
    /// # Errors
    ///
    /// If it is not JSON, is too large, or has wrong values.
    pub fn parse(json: &str) -> Result<Self, ReadError> {
        Ok(files::item::read(&Json::parse(json)?)?)
    }
}

impl HeroClass {
    /// Reads a user-made class, written as it is in a build file.
    ///
    /// # Errors
    ///
    /// If it is not JSON, is too large, or has wrong values.
    pub fn parse(json: &str) -> Result<Self, ReadError> {
        Ok(content::read_own_class(&Json::parse(json)?)?)
    }
}

/// A build inside another file, whose problems join that file's.
pub fn read_embedded(json: &Json) -> Read<Arc<Hero>> {
    match read(json) {
        Ok(hero) => Ok(Arc::new(hero)),
        Err(ReadError::Invalid(problems)) => Err(problems),
        Err(other) => invalid(other.to_string()),
    }
}

impl Hero {
    /// The code of a share link, `#/b/<code>`. It holds the whole build.
    pub fn share_code(&self) -> String {
        link::encode(
            VERSION as u8,
            layout::compact(&written::Build::from(self)).as_bytes(),
        )
    }
}
