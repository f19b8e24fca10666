//! Which of the user's games an RPG Maker project is, and the project as that game's next revision.
//!
//! A project's id comes from its title alone, which two projects can share.

use std::sync::Arc;

use panoply_input::{Fields, Json, ReadError, value};
use panoply_rules::{Extended, Ruleset};
use rustc_hash::FxHashSet;

use super::{Document, Spot, cells::put, entries::numbered};

/// A project is taken for a game's revision if it still has this share of the game's entries.
const LEAST_SHARE_KEPT: f64 = 2.0 / 3.0;

pub struct Project(pub Arc<Ruleset>);

impl Project {
    /// Whether an import made this game, so that the next import would replace any edits to it.
    pub fn has_made(game: &Ruleset) -> bool {
        game.id().starts_with("project-") && game.stat("atk").is_some()
    }

    /// Whether a game of this id was made of a project of this title: "project-quest", "project-quest-2".
    pub fn shares_title_with(&self, game: &str) -> bool {
        let is_number = |rest: &str| {
            rest.strip_prefix('-')
                .is_some_and(|n| n.parse::<u32>().is_ok())
        };
        game.strip_prefix(self.0.id())
            .is_some_and(|rest| rest.is_empty() || is_number(rest))
    }

    /// The place of the game that this project most likely made, if it made any of them.
    pub fn likeliest(&self, games: &[Arc<Ruleset>]) -> Option<usize> {
        let own_number = project_number(&self.0);
        let likeness = |game: &Ruleset| match own_number.as_ref().zip(project_number(game)) {
            Some((own, theirs)) if *own != theirs => 0.0,
            _ => self
                .revision_of(game)
                .map_or(0.0, |revision| share_kept(game, &revision)),
        };
        let alike = games.iter().map(|game| likeness(game)).enumerate();
        let alike = alike.filter(|(_, share)| *share >= LEAST_SHARE_KEPT);
        alike
            .max_by(|(_, first), (_, second)| first.total_cmp(second))
            .map(|(at, _)| at)
    }

    /// Under the game's id, and with the ids that its designer has changed.
    pub fn revision_of(&self, game: &Ruleset) -> Result<Ruleset, ReadError> {
        let mut document = Document::on(Some(&self.0));
        for rename in &game.renamed {
            document.apply(rename);
        }
        document.note_renames(&game.renamed);
        if game.id() != self.0.id() {
            name(&mut document, game.id(), game.name());
        }
        document.read()
    }

    /// The game's add-ons on its next revision. An add-on holds an edited entry whole, so what the
    /// project has changed elsewhere in that entry is merged into it.
    pub fn with_add_ons_of(game: &Ruleset, revision: &Ruleset) -> Result<Extended, ReadError> {
        let mut bare = game.stack();
        let applied = bare.clone().on(revision).applied()?;
        bare.add_ons.clear();
        let earlier = bare.applied()?.ruleset;
        let merged = Document::on(Some(game)).merged_with(Some(&earlier), revision);
        let merged = merged.filter(|_| applied.misfits.is_empty());
        let merged = merged.and_then(|merged| {
            let document = Document::on(Some(&applied.ruleset)).replaced(merged.document.file());
            document.finished(None).ok()
        });
        Ok(merged.unwrap_or(applied))
    }

    /// Numbered, if a game has its id.
    pub fn new_game(&self, is_free: impl Fn(&str) -> bool) -> Result<Ruleset, ReadError> {
        let id = numbered(self.0.id(), "-", is_free);
        let mut document = Document::on(Some(&self.0));
        if let Some(number) = id
            .strip_prefix(self.0.id())
            .and_then(|rest| rest.strip_prefix('-'))
        {
            name(&mut document, &id, &self.0.name.with_note(number));
        }
        document.read()
    }
}

fn name(document: &mut Document, id: &str, name: &str) {
    document.change(Spot::default(), |game| {
        put(game, "id", Some(id.into()));
        put(game, "name", Some(name.into()));
    });
}

/// The number that MZ gives each new project. MV gives none.
fn project_number(game: &Ruleset) -> Option<Json> {
    let file = Json::parse_strict(&game.to_json()).ok()?;
    let mappings = value::elements(Fields::peek(&file, "mappings")?).ok()?;
    mappings
        .iter()
        .find_map(|mapping| Fields::peek(mapping, "project").cloned())
}

fn share_kept(game: &Ruleset, revision: &Ruleset) -> f64 {
    let old = entries(game);
    let kept = old.intersection(&entries(revision)).count();
    if old.is_empty() {
        1.0
    } else {
        kept as f64 / old.len() as f64
    }
}

/// The id and name of each class, item, actor and enemy.
fn entries(game: &Ruleset) -> FxHashSet<(&str, &str)> {
    let options = game.choices.iter().flat_map(|choice| &choice.options);
    let sources = game.classes.iter().chain(&game.items).chain(options);
    sources.map(|source| (&*source.id, &*source.name)).collect()
}
