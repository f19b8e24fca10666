//! Reads the tunable numbers of the maze, from the content or from a record.

use super::{Fields, Json, Read, value};
use crate::maze::{Rules, VALUES};

pub fn read_rules(json: &Json) -> Read<Rules> {
    let mut fields = Fields::new(json, &VALUES.map(|(key, ..)| key))?;
    let values = VALUES.map(|(key, least, most)| {
        let read = |json| value::whole(json, least.into()..=most.into());
        fields.required(key, read).unwrap_or_default().unsigned_abs()
    });
    fields.finish(Some(Rules(values)))
}
