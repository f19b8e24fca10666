//! What a valid ruleset may have, but its author is unlikely to mean.

use rustc_hash::FxHashSet;

use crate::{
    input::{Problem, value},
    ruleset::{Ruleset, Text, names::hint},
};

/// How many of each sort are reported.
const MOST: usize = 50;

/// By key, whether a formula reads it, and whether a source has it.
pub fn find(ruleset: &Ruleset, is_read: &[bool], is_given: &[bool]) -> Vec<Problem> {
    let keys = ruleset.names.keys.all();
    let only = |these: &[bool], those: &[bool]| -> Vec<&str> {
        let is_set = |flags: &[bool], at| flags.get(at) == Some(&true);
        (0..keys.len())
            .filter(|at| is_set(these, *at) && !is_set(those, *at))
            .take(MOST)
            .map(|at| &*keys[at])
            .collect()
    };
    let (lacking, unread) = (only(is_read, is_given), only(is_given, is_read));
    let mut warnings = Vec::new();
    let mut warn = |place: String, message: String| warnings.push(Problem { place, message });
    for key in &lacking {
        warn(
            String::new(),
            format!(
                "A formula reads the value \"{key}\", which nothing has.{}",
                hint(key, unread.iter().copied())
            ),
        );
    }
    let read = keys.iter().zip(is_read).filter(|(_, is_read)| **is_read).map(|(key, _)| &**key);
    for key in &unread {
        warn(
            String::new(),
            format!("No formula reads the value \"{key}\".{}", hint(key, read.clone())),
        );
    }
    let mut kinds: FxHashSet<&Text> = ruleset.slots.iter().flat_map(|slot| &slot.accepts).collect();
    for (at, item) in
        ruleset.items.iter().enumerate().filter(|(_, item)| kinds.insert(&item.kind)).take(MOST)
    {
        warn(
            format!("items[{at}].kind"),
            format!("No slot accepts the kind {}.", value::quote(&item.kind)),
        );
    }
    warnings
}
