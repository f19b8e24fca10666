//! What a user has set up, as against what they have made. The last tab to write a note wins.

use panoply_input::{envelope::VERSION, layout};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Key, Library};
use crate::format::Kind;

const LAST_OPEN: &str = "open";

pub enum LastOpen {
    Build(Key),
    Game(String),
}

#[derive(Serialize, Deserialize)]
struct Setup<T> {
    version: u32,
    setup: T,
}

impl Library {
    pub fn note(&self, name: &str) -> Option<String> {
        self.store.note(&note_key(name))
    }

    /// Keeps the text for the next save. An empty one removes the note.
    pub fn set_note(&mut self, name: &str, text: String) {
        self.pending.notes.push((note_key(name), text));
    }

    /// What this tab, or else any tab, had open last.
    pub fn last_open(&self) -> Option<LastOpen> {
        let note = self.note(LAST_OPEN)?;
        Some(match note.split_once(':') {
            Some(("game", id)) => LastOpen::Game(id.to_owned()),
            Some((_, id)) => LastOpen::Build(Key::new(Kind::Plan, id)),
            None => LastOpen::Build(Key::new(Kind::Build, &note)),
        })
    }

    pub fn set_last_open(&mut self, key: &Key) {
        let kind = if key.kind() == Kind::Plan {
            "plan:"
        } else {
            ""
        };
        self.set_note(LAST_OPEN, [kind, key.id()].concat());
    }

    /// Notes a game that is open, but has no build yet.
    pub fn set_last_game(&mut self, id: &str) {
        self.set_note(LAST_OPEN, format!("game:{id}"));
    }

    /// The build that was open when the user last went from this game to another.
    pub fn left_open(&self, game: &str) -> Option<Key> {
        let id = self.note(&format!("{LAST_OPEN}:{game}"))?;
        Some(Key::new(Kind::of_builds(game), &id))
    }

    pub fn set_left_open(&mut self, game: &str, key: &Key) {
        self.set_note(&format!("{LAST_OPEN}:{game}"), key.id().to_owned());
    }

    /// A page's settings, unless there are none that this release can read.
    pub fn setup<T: DeserializeOwned>(&self, page: &str) -> Option<T> {
        let Setup { version, setup } =
            serde_json::from_str(&self.note(&format!("setup:{page}"))?).ok()?;
        (version <= VERSION).then_some(setup)
    }

    /// Writes a page's settings at once, so it is for an effect and not for a reducer.
    pub fn save_setup(&self, page: &str, setup: impl Serialize) {
        let text = layout::compact(&Setup {
            version: VERSION,
            setup,
        });
        self.store
            .set_note(&note_key(&format!("setup:{page}")), &text);
    }
}

fn note_key(name: &str) -> String {
    format!("panoply:{name}")
}
