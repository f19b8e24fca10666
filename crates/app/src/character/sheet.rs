use panoply_rules::{Explanation, Flaw, GroupLayout, Part, Place, Source, shown};

use super::{Character, mods::socket_views};
use crate::{
    character::{
        ExplanationStep, ItemView, Layer, SheetView, SlotView, StatGroup, StatView, Steps, pictures,
    },
    format::Record,
};

impl Character {
    pub fn build(&self) -> Record {
        Record::Build(self.saved.clone())
    }

    /// "Level 12 Warrior".
    pub fn subtitle(&self) -> String {
        if let Some(own) = self.ruleset.subtitle(&self.now) {
            return own;
        }
        let level = self
            .ruleset
            .levels
            .map(|_| format!("Level {}", self.loadout.level));
        let words = Vec::from_iter(
            level.into_iter().chain(
                self.loadout
                    .class
                    .iter()
                    .map(|class| class.name.to_string()),
            ),
        );
        if words.is_empty() {
            self.ruleset.name.to_string()
        } else {
            words.join(" ")
        }
    }

    /// "Level 12 Warrior, 8.16 DPS".
    pub fn outline(&self) -> String {
        match self.headline().first() {
            Some(stat) => format!("{}, {} {}", self.subtitle(), stat.value, stat.label),
            None => self.subtitle(),
        }
    }

    /// From the back to the front.
    pub fn figure(&self) -> Vec<Layer> {
        if let Some(layers) = self.style.figure() {
            return layers;
        }
        let worn = self
            .loadout
            .worn
            .iter()
            .enumerate()
            .filter_map(|(slot, gear)| {
                Some((
                    &*gear.as_ref()?.item,
                    !self.now.flaws(Place::Item { slot }).is_empty(),
                ))
            });
        pictures::figure(self.loadout.class.as_deref(), &worn.collect::<Vec<_>>())
    }

    pub fn slots(&self) -> Vec<SlotView> {
        (0..self.ruleset.slots.len())
            .map(|slot| self.slot_view(slot))
            .collect()
    }

    /// The stats that stay in view.
    pub fn headline(&self) -> Vec<StatView> {
        self.ruleset
            .headline
            .iter()
            .map(|stat| self.stat_view(*stat))
            .collect()
    }

    pub fn sheet(&self) -> SheetView {
        let mut groups = vec![StatGroup {
            title: None,
            is_minor: false,
            layout: GroupLayout::Rows,
            stats: self.headline(),
        }];
        for stat in self.shown().skip(self.ruleset.headline.len()) {
            let title = &self.ruleset.stats[stat].group;
            match groups[1..].iter_mut().find(|group| group.title == *title) {
                Some(group) => group.stats.push(self.stat_view(stat)),
                None => groups.push(StatGroup {
                    title: title.clone(),
                    is_minor: true,
                    layout: title
                        .as_ref()
                        .map(|title| self.ruleset.layout_of(title))
                        .unwrap_or_default(),
                    stats: vec![self.stat_view(stat)],
                }),
            }
        }
        let problem = |(place, _): &(Place, _)| {
            Some(format!(
                "{} is inactive. {}",
                self.loadout.source_at(*place)?.name,
                self.why_inactive(*place)?
            ))
        };
        SheetView {
            groups,
            unspent: self.unspent(),
            sets: self.worn_sets(),
            problems: self.now.inactive.iter().filter_map(problem).collect(),
            credit: self.ruleset.credit.clone(),
        }
    }

    /// The messages of the checks that fail.
    pub fn broken(&self) -> Vec<String> {
        self.ruleset
            .broken(&self.now)
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    /// How the stat with this [`StatView::index`] comes about.
    pub fn steps(&self, stat: usize) -> Steps {
        let Some(definition) = self.ruleset.stats.get(stat) else {
            return Steps::default();
        };
        let plain = self.style.plain_formula(&definition.id);
        let formula = plain.unwrap_or(&definition.formula);
        let Explanation {
            filled,
            mut parts,
            cause,
            value,
        } = self.ruleset.explain_formula(formula, &self.now);
        let adjustments = self.ruleset.adjustments(stat, &self.now);
        let value = if adjustments.is_empty() {
            self.now.stats[stat]
        } else {
            value
        };
        parts.extend(adjustments);
        let number = |value: f64| match shown::plain(value) {
            text if value < 0.0 => format!("({text})"),
            text => text,
        };
        let filled: String = filled
            .into_iter()
            .map(|(text, value)| text.replace('*', "×") + &value.map(number).unwrap_or_default())
            .collect();
        let line = |Part {
                        label,
                        value,
                        stat,
                        sources,
                    }| ExplanationStep {
            label,
            value: shown::plain(value),
            stat,
            sources: sources
                .into_iter()
                .map(|(name, value)| (name, shown::plain(value)))
                .collect(),
        };
        Steps {
            formula: Some([
                formula.text.to_string(),
                format!("{filled} = {}", shown::plain(value)),
            ]),
            lines: parts.into_iter().map(line).collect(),
            cause,
        }
    }

    pub fn to_json(&self) -> String {
        self.saved.to_json(&self.ruleset)
    }

    pub fn share_code(&self) -> String {
        self.saved.share_code(&self.ruleset)
    }

    pub(super) fn why_inactive(&self, place: Place) -> Option<String> {
        let source = self.loadout.source_at(place)?;
        let flaws = self.now.flaws(place);
        (!flaws.is_empty()).then(|| self.reasons(source, flaws))
    }

    /// Why a source with these flaws does not count.
    pub(super) fn reasons(&self, source: &Source, flaws: &[Flaw]) -> String {
        let own_words = self.style.why_unusable(source);
        own_words.unwrap_or_else(|| self.ruleset.sentences(flaws).join(" "))
    }

    pub(super) fn stat_view(&self, index: usize) -> StatView {
        let stat = &self.ruleset.stats[index];
        StatView {
            index,
            label: stat.name.to_string(),
            value: self.ruleset.stat_text(index, &self.now),
            aside: self.ruleset.stat_aside(index, &self.now),
            marks: self.ruleset.stat_mark(index, &self.now),
            is_adjusted: self
                .loadout
                .extras
                .adjustments
                .iter()
                .any(|each| each.stat == index),
            icon: self.offered_items.icons(|ruleset| {
                ruleset
                    .stats
                    .iter()
                    .map(|stat| pictures::of_stat(&stat.name))
                    .collect()
            })[index],
            is_chief: self.ruleset.headline.first() == Some(&index),
            is_main: self.ruleset.headline.contains(&index)
                || self.style.main_stat() == Some(&stat.id),
        }
    }

    fn slot_view(&self, at: usize) -> SlotView {
        let slot = &self.ruleset.slots[at];
        let gear = self.loadout.worn[at].as_ref();
        let outline = || {
            let picture = pictures::of_slot(
                [&slot.name]
                    .into_iter()
                    .chain(&slot.accepts)
                    .map(|word| &**word),
            );
            ItemView {
                name: "Empty".into(),
                detail: slot.name.to_string(),
                picture,
            }
        };
        let moddable = gear.filter(|gear| {
            let mut offered = self.offered_items.mods().iter();
            !gear.mods.is_empty() || offered.any(|listed| listed.item.goes_on(&gear.item))
        });
        SlotView {
            id: slot.id.clone(),
            name: slot.name.clone(),
            item: gear.map_or_else(outline, |gear| self.item_view(&gear.item)),
            inactive: self.why_inactive(Place::Item { slot: at }),
            closed: slot
                .condition
                .as_ref()
                .and_then(|when| when.failure(&self.now)),
            mods: moddable.map(|gear| gear.mods.iter().map(|added| added.name.clone()).collect()),
            sockets: gear.map(socket_views).unwrap_or_default(),
        }
    }
}
