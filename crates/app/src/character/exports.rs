//! A build in words, for people to read away from the builder.

use std::sync::Arc;

use panoply_classic::sheet_text;
use panoply_rules::{Source, shown};

use super::{Character, SheetList, SlotView, StatView, dotted};
use crate::format::Edition;

/// A label and its value.
type Line = (String, String);

const NONE: &str = "none";

impl Character {
    /// Each shown stat's label and value.
    pub fn stat_lines(&self) -> Vec<Line> {
        let stats = self.shown().map(|stat| self.stat_view(stat));
        let line = |stat: StatView| match stat.aside {
            Some(aside) => (stat.label, format!("{} ({aside})", stat.value)),
            None => (stat.label, stat.value),
        };
        stats.map(line).collect()
    }

    /// Each slot's name, and its item in words.
    pub fn gear_lines(&self) -> Vec<Line> {
        if let Some(lines) = self.style.gear_lines() {
            return lines;
        }
        self.slots().into_iter().map(gear_line).collect()
    }

    /// The choices in which anything is picked, and the inputs that are open, a line for each group.
    pub fn choice_lines(&self) -> Vec<Line> {
        let choices = (0..self.ruleset.choices.len()).map(|at| self.choice_line(at));
        let mut lines: Vec<Line> = choices.filter(|(_, picks)| picks != NONE).collect();
        for group in self.inputs() {
            lines.push((group.title.to_string(), group.summary()));
        }
        lines
    }

    /// The whole sheet as plain text.
    pub fn text(&self) -> String {
        if let Some(text) = self.style.text() {
            return text;
        }
        let build = self.build();
        let game = build.edition().map(Edition::title).unwrap_or_default();
        let heading = vec![
            ("Name".to_owned(), build.name().to_string()),
            (game, self.subtitle()),
        ];
        let sections = [
            heading,
            self.decisions(),
            self.stat_lines(),
            self.gear_lines(),
            self.lists().iter().flat_map(SheetList::lines).collect(),
        ];
        let lines = sections.iter().flatten();
        lines
            .map(|(label, value)| format!("{label}: {value}\n"))
            .collect()
    }

    pub fn markdown(&self) -> String {
        let lists = self.lists();
        let headers = Vec::from_iter(
            lists
                .iter()
                .map(|list| sheet_text::escape(&list.title) + " | Details"),
        );
        let mut tables = vec![
            ("Choice | Chosen", self.choice_lines()),
            ("Stat | Value", self.stat_lines()),
            ("Slot | Item", self.gear_lines()),
        ];
        tables.extend(
            headers
                .iter()
                .map(String::as_str)
                .zip(lists.iter().map(SheetList::lines)),
        );
        sheet_text::markdown(self.build().name(), &self.subtitle(), &tables)
    }

    /// "Race: Human · Subclass: Champion", of the choices that have just one pick.
    pub fn lone_picks(&self) -> String {
        let choices = self.ruleset.choices.iter().zip(&self.loadout.picks);
        let lines = choices.filter_map(|(choice, picks)| match &picks[..] {
            [only] => Some(format!("{}: {}", choice.name, only.name)),
            _ => None,
        });
        Vec::from_iter(lines).join(" · ")
    }

    /// Each input and choice, and what it is set to.
    pub(super) fn decisions(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (input, value) in self.ruleset.inputs.iter().zip(&self.now.inputs) {
            let text = match (input.is_checkbox(), *value) {
                (true, 0.0) => "no".to_owned(),
                (true, _) => "yes".to_owned(),
                (false, number) => shown::plain(number),
            };
            lines.push((input.name.to_string(), text));
        }
        lines.extend((0..self.ruleset.choices.len()).map(|at| self.choice_line(at)));
        lines
    }

    pub(super) fn choice_line(&self, at: usize) -> Line {
        let mut counting = self.loadout.picks[at].clone();
        if self.why_closed(at).is_none() {
            let options = &self.ruleset.choices[at].options;
            counting.extend(self.now.granted(at).map(|option| options[option].clone()));
        }
        let picks = match &counting[..] {
            [] => NONE.to_owned(),
            picks => tally(picks),
        };
        (self.ruleset.choices[at].name.to_string(), picks)
    }
}

/// "Heavy Hand ×2, Thick Skin".
pub(super) fn tally(sources: &[Arc<Source>]) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for source in sources {
        match counts.iter_mut().find(|(name, _)| **name == *source.name) {
            Some((_, count)) => *count += 1,
            None => counts.push((&source.name, 1)),
        }
    }
    let words = counts.into_iter().map(|(name, count)| match count {
        1 => name.to_owned(),
        _ => format!("{name} ×{count}"),
    });
    words.collect::<Vec<_>>().join(", ")
}

fn gear_line(slot: SlotView) -> Line {
    if !slot.is_filled() {
        return (slot.name.to_string(), "empty".to_owned());
    }
    let mods = slot.mods.unwrap_or_default().join(", ");
    let inactive = slot.inactive.map(|why| format!("inactive: {why}"));
    let item = dotted(&[&slot.item.name, &mods, &inactive.unwrap_or_default()]);
    (slot.name.to_string(), item)
}
