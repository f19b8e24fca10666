//! Finds the shared options that each choice draws on.

use panoply_input::{Fields, Json};
use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::{self, list, list_of};
use crate::Text;

/// Each as its position in the shared list, and that of the first entry of `from` which matches it.
pub type Drawn = Vec<(usize, usize)>;

/// By tag, the positions of the shared options that have it.
pub struct TagIndex {
    tagged: FxHashMap<Text, Vec<usize>>,
    all: Vec<usize>,
}

impl TagIndex {
    pub fn of(file: &Json) -> Self {
        let shared = list(file, "options");
        let mut tagged = FxHashMap::<Text, Vec<usize>>::default();
        for (at, option) in shared.iter().enumerate() {
            for tag in tags(option) {
                tagged.entry(tag).or_default().push(at);
            }
        }
        let all = (0..shared.len()).collect();
        Self { tagged, all }
    }

    /// In the order of `from`, and then of the shared list.
    pub fn drawn_by(&self, choice: &Json) -> Drawn {
        let mut seen = FxHashSet::default();
        let mut drawn = Vec::new();
        // The reader refuses more entries and tags than these.
        for (draw, json) in list(choice, "from").iter().take(20).enumerate() {
            let lists = tags(json).into_iter().take(4);
            let lists = Vec::from_iter(
                lists.map(|tag| self.tagged.get(&tag).map_or(&[][..], Vec::as_slice)),
            );
            let shortest = lists.iter().copied().min_by_key(|list| list.len());
            for option in shortest.unwrap_or(&self.all) {
                if lists.iter().all(|list| list.binary_search(option).is_ok())
                    && seen.insert(*option)
                {
                    drawn.push((*option, draw));
                }
            }
        }
        drawn
    }
}

fn tags(entry: &Json) -> Vec<Text> {
    let tags = Fields::peek(entry, "tags").and_then(|tags| list_of(tags, entry::id).ok());
    tags.unwrap_or_default()
}
