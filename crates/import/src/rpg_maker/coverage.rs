//! Tells what a project's plugins may do to its numbers that the ruleset does not.

use panoply_input::{
    Json,
    words::{count, join_words},
};

use super::{Game, plugins::KnownPlugin, tags::NoteTag, words};

/// A plugin whose name has one of these only draws, sounds, or works outside battles.
const HARMLESS: &str = "message mes text font window menu scene title credit option save load hud \
    gauge popup visual animat sprite picture bust face portrait cursor scroll camera zoom light \
    weather fog particle parallax foreground transition screen bitmap sound audio bgm music voice \
    quest journal map event region move dash pathfind mouse touch keyboard gamepad input button \
    shop craft synthesis currenc categor drop steal encounter aftermath victory gameover actseq \
    gui show display select updater debug tool madewith community basicmodule name -----";
/// One whose name has one of these may change numbers, whatever else it says.
const TELLING: &str = "param damagecore damageformula crit passive element trait buff difficulty \
    prefix upgrade augment enemylevel classchange";
const DESCRIPTION_LENGTH: usize = 2_000;

fn can_change_numbers(plugin: &str) -> bool {
    let name = plugin.to_lowercase();
    let has_one_of = |parts: &str| parts.split(' ').any(|part| name.contains(part));
    name.contains(char::is_alphabetic) && (has_one_of(TELLING) || !has_one_of(HARMLESS))
}

fn sentence_list(parts: &[impl AsRef<str>]) -> String {
    join_words(&Vec::from_iter(parts.iter().map(AsRef::as_ref)), "and")
}

impl Game<'_> {
    /// Notes something that a plugin does, and that the ruleset's numbers lack.
    pub(super) fn leave_out(&mut self, plugin: KnownPlugin, what: &str) {
        let gap = format!("{} ({what})", plugin.name());
        if !self.gaps.contains(&gap) {
            self.gaps.push(gap);
        }
    }

    /// Puts what the plugins come to first among the notes, and returns the sheet's features that repeat it.
    pub(super) fn tell_of_plugins(&mut self) -> Vec<Json> {
        let database = self.database;
        let plugins = &database.plugins;
        let tags = Vec::from_iter(
            database
                .records()
                .flat_map(|record| &record.tags)
                .filter(|tag| !tag.is_applied()),
        );
        let others = plugins
            .others
            .iter()
            .filter(|name| can_change_numbers(name));
        let mut gaps = Vec::from_iter(
            others
                .map(|name| words::plain(name, 80))
                .chain(self.gaps.drain(..)),
        );
        let scripts = examples(tags.iter().copied().filter(|tag| tag.is_script()));
        gaps.extend(scripts.map(|scripts| format!("scripts in note tags such as {scripts}")));
        let warning = match database.unread_plugins {
            Some(cause) if !tags.is_empty() => Some(format!(
                "{cause}, so no plugin is applied, and the game's numbers may differ."
            )),
            _ => (!gaps.is_empty()).then(|| {
                format!(
                    "These can change the game's numbers, and are not modelled: {}.",
                    sentence_list(&gaps)
                )
            }),
        };
        let applied = Some(plugins.applied()).filter(|applied| !applied.is_empty());
        let applied = applied.map(|applied| {
            format!(
                "The settings and note tags of {} are applied.",
                sentence_list(&applied)
            )
        });
        let idle = plugins.idle.iter().map(|(plugin, needed)| {
            format!(
                "{} does nothing in the game or here, since {} is not on above it.",
                plugin.name(),
                needed.name()
            )
        });
        let unapplied = examples(tags.iter().copied()).map(|examples| {
            format!(
                "Left out: {}, such as {examples}.",
                count(tags.len(), "note tag")
            )
        });
        let notes = warning
            .iter()
            .cloned()
            .chain(applied)
            .chain(idle)
            .chain(unapplied);
        self.notes.splice(0..0, notes);
        let feature = |warning: String| {
            let text = words::plain(&warning.replace(['{', '}'], ""), DESCRIPTION_LENGTH);
            Json::object([
                ("name", "Plugins that are not modelled".into()),
                ("description", Json::Text(text)),
            ])
        };
        warning.map(feature).into_iter().collect()
    }
}

fn examples<'a, 'b: 'a>(tags: impl Iterator<Item = &'a NoteTag<'b>>) -> Option<String> {
    const MOST: usize = 8;
    let mut examples = Vec::new();
    for example in tags.map(|tag| format!("<{}>", tag.name)) {
        if examples.len() < MOST && !examples.contains(&example) {
            examples.push(example);
        }
    }
    (!examples.is_empty()).then(|| sentence_list(&examples))
}
