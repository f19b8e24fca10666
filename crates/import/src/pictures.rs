//! A column of file names, and the document's pictures, whose ids are those names.

use panoply_input::Json;
use rustc_hash::FxHashSet;

use crate::{
    document::{self, ids, list_mut, raise_version},
    drafts::Drafts,
    target::Role,
};

pub fn is_file_name(cell: &str) -> bool {
    let ending = cell.rsplit_once('.').map_or("", |(_, ending)| ending);
    ["png", "jpg", "jpeg", "webp", "gif", "bmp"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(ending))
}

/// The document with these pictures, each an id and a `data:` address, in place of any of those ids.
pub fn with_pictures(document: &Json, pictures: &[(String, String)]) -> Json {
    let mut document = document.clone();
    let new = FxHashSet::from_iter(pictures.iter().map(|(id, _)| id));
    let all = list_mut(&mut document, "pictures");
    all.retain(|picture| document::id(picture).is_none_or(|id| !new.contains(&id)));
    all.extend(pictures.iter().map(|(id, data)| {
        Json::object([("id", id.as_str().into()), ("data", data.as_str().into())])
    }));
    raise_version(&mut document);
    document
}

impl Drafts {
    /// An entry whose picture the document lacks keeps the one that it has. Returns each picture that
    /// is named, with whether it is there.
    pub(super) fn settle_pictures(&mut self, document: &Json) -> Vec<(String, bool)> {
        let Some(at) = self
            .targets
            .iter()
            .position(|(target, _)| target.role == Role::Picture)
        else {
            return Vec::new();
        };
        let known = FxHashSet::from_iter(ids(document, "pictures"));
        let mut seen = FxHashSet::default();
        let mut named = Vec::new();
        for value in self.drafts.iter_mut().map(|draft| &mut draft.values[at]) {
            let Some(Json::Text(name)) = value else {
                continue;
            };
            let is_there = known.contains(name);
            named.extend(seen.insert(name.clone()).then(|| (name.clone(), is_there)));
            value.take_if(|_| !is_there);
        }
        named
    }
}
