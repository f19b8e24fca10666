//! Every edition of a built-in game, known without its file, which the page fetches when it is needed.
//!
//! A save or a link of a built-in game names its file by fingerprint and carries none of it. So before
//! a released file is changed, it is copied to `static/rulesets/past` and its entry here is kept.

use panoply_input::words::Name;

use super::{CLASSIC_ID, GAMES, classic_ruleset};
use crate::format::Edition;

pub(super) struct Listing {
    id: &'static str,
    revision: &'static str,
    fingerprint: &'static str,
    /// From `static`, and from the page.
    pub(super) path: &'static str,
}

/// Each game's present edition comes before its past ones.
pub(super) const EDITIONS: [Listing; 4] = [
    Listing {
        id: "duskmarch",
        revision: "2",
        fingerprint: "8ab9128952d4b6bce1098874523bee3c",
        path: "rulesets/duskmarch.json",
    },
    Listing {
        id: "duskmarch",
        revision: "1",
        fingerprint: "512b1c8cbc68e6e74aac200a77cc5a3e",
        path: "rulesets/past/duskmarch-1.json",
    },
    Listing {
        id: "srd5",
        revision: "2",
        fingerprint: "cc234f416809fc3fea6a5c13b862d2ed",
        path: "rulesets/srd5.json",
    },
    Listing {
        id: "srd5",
        revision: "1",
        fingerprint: "39625e5a68ecc9c352f4fc289459a4b2",
        path: "rulesets/past/srd5-1.json",
    },
];

impl Listing {
    fn edition(&self) -> Option<Edition> {
        let (_, name) = GAMES.iter().find(|(id, _)| *id == self.id)?;
        Some(Edition {
            id: self.id.into(),
            name: Name::new(name).ok()?,
            revision: Some(self.revision.into()),
            fingerprint: self.fingerprint.into(),
            is_slice: false,
            renames: None,
            part: None,
        })
    }
}

/// The edition that a new build of a built-in game gets.
pub fn present_edition(game: &str) -> Option<Edition> {
    if game == CLASSIC_ID {
        return Some(Edition::of(classic_ruleset()));
    }
    EDITIONS
        .iter()
        .find(|listing| listing.id == game)?
        .edition()
}

/// Where the page finds the file, if it is a built-in game's.
pub fn built_in_path(fingerprint: &str) -> Option<&'static str> {
    let listing = EDITIONS
        .iter()
        .find(|listing| listing.fingerprint == fingerprint)?;
    Some(listing.path)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::built_in::all_built_in_files;

    #[test]
    fn each_listing_describes_its_file() {
        for (listing, file) in EDITIONS.iter().zip(all_built_in_files()) {
            assert_eq!(listing.edition(), Some(Edition::of(file)));
        }
    }
}
