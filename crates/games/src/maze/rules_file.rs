//! Reads the tunable numbers of the maze, from the content or from a record.

use panoply_input::{Fields, Json, Read, value};

use crate::maze::{MazeRules, VALUES, value_when_absent};

pub fn read_rules(json: &Json) -> Read<MazeRules> {
    let mut fields = Fields::new(json, &VALUES.map(|(key, ..)| key))?;
    let values = std::array::from_fn(|at| {
        let (key, least, most) = VALUES[at];
        let read = |json| value::whole(json, least.into()..=most.into()).map(i32::unsigned_abs);
        match value_when_absent(at) {
            Some(absent) => fields.optional(key, read).unwrap_or(absent),
            None => fields.required(key, read).unwrap_or_default(),
        }
    });
    fields.finish(Some(MazeRules(values)))
}
