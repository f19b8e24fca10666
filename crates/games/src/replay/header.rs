//! What every game's replay starts with, and the layout of its file.

use panoply_input::{
    Fields, Json, Read, ReadError,
    envelope::{Envelope, Format},
    layout, value,
};
use serde::Serialize;

const KEYS: [&str; 5] = ["format", "version", "mode", "rulesVersion", "seed"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    pub mode: &'static str,
    pub rules_version: i32,
    pub seed: u32,
}

impl Header {
    /// Opens a replay of `mode`, whose other keys are `keys`. A missing header is among the
    /// fields' problems.
    pub fn read<'a>(
        json: &'a Json,
        mode: &'static str,
        keys: &[&'static str],
    ) -> Result<(Option<Self>, Fields<'a>), ReadError> {
        let format = Format::of(json)?;
        if format != Format::Replay {
            let message = format!("This is a {} file, not a replay.", format.id());
            return Err(ReadError::Unreadable(message));
        }
        let mut fields = Fields::new(json, &[&KEYS, keys].concat())?;
        fields.required("mode", |json| value::word(json, "a mode", &[mode]));
        let version = fields.required("rulesVersion", |json| value::whole(json, 1..=i32::MAX));
        let seed = fields.required("seed", read_seed);
        let header = version.zip(seed).map(|(rules_version, seed)| Self {
            mode,
            rules_version,
            seed,
        });
        Ok((header, fields))
    }

    /// The whole file: the header, then the keys of `body`.
    pub fn write(self, body: impl Serialize) -> String {
        let file = Envelope::new(Format::Replay, WrittenReplay { header: self, body });
        layout::key_a_line(&file)
    }
}

#[derive(Serialize)]
struct WrittenReplay<T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: T,
}

pub fn read_seed(json: &Json) -> Read<u32> {
    match value::number(json)? {
        seed if f64::from(seed as u32) == seed => Ok(seed as u32),
        _ => value::expected("a whole number from 0 to 4294967295", json),
    }
}
