//! What a revision of a ruleset changes, for its author to check and to pass on.

use std::sync::Arc;

use panoply_classic::sheet_text::escape;
use panoply_rules::{Plan, Ruleset};

use crate::{
    character::Revision,
    design::Document,
    format::{Edition, Record, RulesetBuild},
    session::RulesetCache,
    storage::Key,
    storage::Library,
};

const MOST_PRESETS: usize = 100;

#[derive(Default)]
pub struct PatchNotes {
    pub title: String,
    /// Each heading, and its lines: the ruleset's sections, then the presets and the saved builds.
    pub parts: Vec<(String, Vec<String>)>,
    /// The saved builds that are not on the revision, as they would be on it.
    pub builds: Vec<(Key, Record)>,
}

impl PatchNotes {
    /// `old` is the game's present ruleset, if the user has the game.
    pub fn new(
        old: Option<&Arc<Ruleset>>,
        new: &Arc<Ruleset>,
        library: &Library,
        cache: &RulesetCache,
    ) -> Self {
        let edition = Edition::of(new);
        let mut notes = Self {
            title: edition.title(),
            ..Self::default()
        };
        if let Some(old) = old {
            notes.parts.extend(
                Document::changes(old, new)
                    .into_iter()
                    .map(|(title, lines)| (title.to_owned(), lines)),
            );
            for (name, plan) in old.presets.iter().take(MOST_PRESETS) {
                let Some((_, revised)) = new.presets.iter().find(|(each, _)| each == name) else {
                    continue;
                };
                let preset = |ruleset, plan: &Plan| {
                    Arc::new(RulesetBuild::new(
                        name.clone(),
                        Edition::of(ruleset),
                        plan.clone(),
                    ))
                };
                let revision = Revision::between(
                    &preset(old, plan),
                    Some(old.clone()),
                    preset(new, revised),
                    new.clone(),
                );
                notes.add(format!("The preset {name}"), &revision);
            }
        }
        for (key, build) in library
            .plans_of(new.id())
            .filter(|(_, build)| build.edition != edition)
        {
            let revision = Revision::new(build, cache.get(&build.edition), new.clone());
            notes.add(format!("The build {}", build.name), &revision);
            notes.builds.push((key.clone(), revision.build));
        }
        notes
    }

    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n", escape(&self.title));
        for (heading, lines) in &self.parts {
            text += &format!("\n## {}\n\n", escape(heading));
            text.extend(
                lines
                    .iter()
                    .map(|line| format!("- {}\n", escape(&line.replace(['\n', '\r'], " ")))),
            );
        }
        text
    }

    fn add(&mut self, heading: String, revision: &Revision) {
        let changes = revision
            .changes
            .iter()
            .map(|(what, gain)| format!("{what} ({})", gain.text));
        let lines: Vec<String> = changes.chain(revision.losses.iter().cloned()).collect();
        self.parts
            .extend((!lines.is_empty()).then_some((heading, lines)));
    }
}
