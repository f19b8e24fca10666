use std::sync::Arc;

use panoply_input::{
    Json,
    number::show,
    words::{Name, capitalized, count},
};
use panoply_rules::{Loadout, MAX_OWN_ITEMS, MOST_PICKS, Place, Plan, Points, Source, Text, shown};

use super::{
    Character, dotted,
    mods::{put_in_socket, put_mod},
};
use crate::{
    character::{
        BuildPart, Change, ChangeError, ChoiceSummary, ChoiceView, ClassView, ExtrasChange,
        InputGroup, InputView, OptionView, Typed, pictures,
    },
    format::{Record, RulesetBuild},
};

const MOST_VALUES_BESIDE_WORDS: usize = 3;

impl Character {
    /// The level and the highest, if the game has levels.
    pub fn level(&self) -> Option<(u16, u16)> {
        self.ruleset.levels.map(|most| (self.loadout.level, most))
    }

    /// The first `most` of those on offer, and how many there are.
    pub fn classes(&self, most: usize) -> (Vec<ClassView>, usize) {
        let classes = &self.offered_items.classes;
        let views = classes
            .iter()
            .take(most)
            .map(|class| self.class_view(class));
        (views.collect(), classes.len())
    }

    pub fn class(&self) -> Option<ClassView> {
        Some(self.class_view(self.loadout.class.as_ref()?))
    }

    pub fn inputs(&self) -> Vec<InputGroup> {
        let mut groups: Vec<InputGroup> = Vec::new();
        for (at, input) in self.ruleset.inputs.iter().enumerate() {
            let title = input.group.clone().unwrap_or_else(|| "Settings".into());
            match groups.iter_mut().find(|group| group.title == title) {
                Some(group) => group.inputs.push(self.input_view(at)),
                None => groups.push(InputGroup {
                    title,
                    inputs: vec![self.input_view(at)],
                }),
            }
        }
        groups
    }

    /// Those of which one option is chosen, such as a race, or else those with several picks.
    pub fn choices(&self, are_single: bool) -> Vec<ChoiceView> {
        let is_wanted = |at: &usize| {
            self.ruleset.choices[*at].picks.is_none() == are_single
                && self.part_of(*at) == BuildPart::Character
                && !self.is_idle(*at)
        };
        let wanted = (0..self.ruleset.choices.len()).filter(is_wanted);
        wanted.map(|at| self.choice_view(at)).collect()
    }

    /// A line for each choice of several picks that has any, made or to make.
    pub fn choice_summaries(&self) -> Vec<ChoiceSummary> {
        let has_picks = |at: &usize| {
            let choice = &self.ruleset.choices[*at];
            let is_passed_over = choice.is_optional && self.loadout.picks[*at].is_empty();
            choice.picks.is_some() && !is_passed_over && !self.is_idle(*at)
        };
        let summary = |at: usize| {
            let (name, picks) = self.choice_line(at);
            ChoiceSummary {
                name,
                progress: self.progress(at),
                picks,
                part: self.part_of(at),
            }
        };
        let choices = 0..self.ruleset.choices.len();
        choices.filter(has_picks).map(summary).collect()
    }

    /// Nothing is picked, and nothing can be.
    fn is_idle(&self, choice: usize) -> bool {
        if self.why_closed(choice).is_some() {
            return self.loadout.picks[choice].is_empty();
        }
        let counters = self.counters(choice);
        let mut options = self.ruleset.choices[choice].options.iter();
        let has_no_room = !counters.is_empty()
            && counters.iter().all(|(_, points)| points.most == 0)
            && options.all(|option| option.cost > 0);
        self.loadout.picks[choice].is_empty() && has_no_room
    }

    pub(super) fn why_closed(&self, choice: usize) -> Option<Text> {
        let condition = self.ruleset.choices[choice].condition.as_ref()?;
        condition.failure(&self.now)
    }

    pub(super) fn points(&self, choice: usize) -> Points {
        self.ruleset.points(choice, &self.loadout, &self.now)
    }

    /// Its points, which have no name, and each of its limits.
    pub(super) fn counters(&self, choice: usize) -> Vec<(Option<Text>, Points)> {
        match self.ruleset.choices[choice].picks {
            Some(_) => self.ruleset.counters(choice, &self.loadout, &self.now),
            None => Vec::new(),
        }
    }

    /// What all that is not picked yet would cost.
    pub(super) fn room_in(&self, choice: usize) -> usize {
        let options = self.ruleset.choices[choice].options.iter();
        let costs = options.map(|option| option.times.saturating_mul(option.cost));
        let all = costs.fold(0, usize::saturating_add);
        all.saturating_sub(self.points(choice).spent)
    }

    /// "2 of 3", or "Cantrips 2 of 3, Spells 4 of 6".
    fn progress(&self, choice: usize) -> String {
        let is_telling = |(name, points): &(Option<Text>, Points)| {
            name.is_none() || points.spent + points.most > 0
        };
        let counter = |(name, Points { spent, most }): (Option<Text>, Points)| {
            let name = name.map(|name| format!("{name} ")).unwrap_or_default();
            format!("{name}{spent} of {}", shown::plain(most as f64))
        };
        match &Vec::from_iter(
            self.counters(choice)
                .into_iter()
                .filter(is_telling)
                .map(counter),
        )[..]
        {
            [] => self.loadout.picks[choice].len().to_string(),
            counters => counters.join(", "),
        }
    }

    /// The class of the preset that picks the option and has its name, as an actor's does.
    fn class_with(&self, choice: usize, option: &Arc<Source>) -> Option<Arc<Source>> {
        let namesakes = self
            .ruleset
            .presets
            .iter()
            .filter(|(name, _)| **name == *option.name);
        let mut loadouts = namesakes.filter_map(|(_, plan)| self.ruleset.loadout(plan).ok());
        loadouts
            .find(|loadout| loadout.picks[choice].contains(option))?
            .class
    }

    /// The build after a change, or why that cannot be made.
    pub fn changed(&self, change: Change) -> Result<Record, ChangeError> {
        if let Change::Rename(name) = &change {
            return Ok(self.build().renamed(Name::new(name)?));
        }
        let loadout = self.loadout_after(&change)?;
        if let Change::Equip { slot, .. } = change
            && let Some(gear) = &loadout.worn[slot]
        {
            let after = self.ruleset.calculate(&loadout);
            let flaws = after.flaws(Place::Item { slot });
            if !flaws.is_empty() {
                let reasons = self.reasons(&gear.item, flaws);
                return Err(ChangeError::Unusable { reasons });
            }
        }
        if loadout == self.loadout {
            return Ok(self.build());
        }
        let plan = self.ruleset.plan_of(&loadout);
        if matches!(change, Change::Extras(_)) || plan.own_entries().count() > MAX_OWN_ITEMS {
            // The limits on these are the reader's, which must take the build when it is next opened.
            Plan::read(&Json::Object(plan.members()))
                .map_err(|mut problems| ChangeError::PastLimit(problems.swap_remove(0)))?;
        }
        Ok(Record::from(RulesetBuild {
            plan,
            ..RulesetBuild::clone(&self.saved)
        }))
    }

    /// Whether an equipped item would be active is not asked here.
    pub(super) fn loadout_after(&self, change: &Change) -> Result<Loadout, ChangeError> {
        let ruleset = &self.ruleset;
        let mut changed = self.loadout.clone();
        match *change {
            Change::SetLevel(level) => changed.level = level,
            Change::LevelUp => changed.level += 1,
            Change::SetClass(ref class) => changed.class = Some(class.clone()),
            Change::Equip { piece, slot, level } => {
                let gear = self
                    .piece(piece)
                    .filter(|_| slot < changed.worn.len())
                    .ok_or(ChangeError::Gone)?;
                ruleset.check_kind(slot, &gear.item)?;
                changed.level = level.unwrap_or(changed.level);
                self.put_on(&mut changed, piece, gear, slot);
            }
            Change::Unequip(slot) if slot < changed.worn.len() => self.take_off(&mut changed, slot),
            Change::Unequip(_) => return Err(ChangeError::Gone),
            Change::Extras(ref extras) => self.change_extras(&mut changed, extras)?,
            Change::WearSet(set) => changed = self.wearing_set(set)?,
            Change::SetInput(at, value) => {
                changed.inputs[at] = ruleset
                    .inputs
                    .get(at)
                    .ok_or(ChangeError::Gone)?
                    .nearest(value)
            }
            Change::Pick {
                choice,
                option,
                is_on,
            } => {
                let definition = ruleset.choices.get(choice).ok_or(ChangeError::Gone)?;
                let picks = &mut changed.picks[choice];
                let option = definition.options.get(option).ok_or(ChangeError::Gone)?;
                picks.retain(|_| definition.picks.is_some() || !is_on);
                toggle(picks, option, is_on);
                if let Some(class) = (is_on && definition.picks.is_none())
                    .then(|| self.class_with(choice, option))
                    .flatten()
                {
                    changed.class = Some(class);
                }
            }
            Change::TakePath {
                choice,
                ref options,
            } => self
                .take_path(&mut changed, choice, options)
                .ok_or(ChangeError::Gone)?,
            Change::DropPicks {
                choice,
                ref options,
            } => self
                .drop_picks(&mut changed, choice, options)
                .ok_or(ChangeError::Gone)?,
            Change::Mod { slot, at, is_on } => {
                let (gear, new) = self.gear_and_mod(&mut changed, slot, at)?;
                put_mod(gear, new, is_on)?;
            }
            Change::Socket { slot, socket, at } => {
                let (gear, new) = self.gear_and_mod(&mut changed, slot, at)?;
                put_in_socket(gear, socket, new)?;
            }
            Change::Rename(_) => {}
        }
        if changed.picks.iter().map(Vec::len).sum::<usize>() > MOST_PICKS {
            return Err(ChangeError::TooManyPicks);
        }
        match ruleset.levels.unwrap_or(1) {
            highest if (1..=highest).contains(&changed.level) => Ok(changed),
            highest => Err(ChangeError::NoSuchLevel { highest }),
        }
    }

    fn class_view(&self, class: &Arc<Source>) -> ClassView {
        if let Some(view) = self.style.class_view(class) {
            return view;
        }
        ClassView {
            class: class.clone(),
            group: "Class",
            name: class.name.clone(),
            figure: pictures::of_class(Some(class)),
            picture: class.picture.clone(),
            description: class.description.as_deref().unwrap_or_default().to_owned(),
            tagline: String::new(),
            gear: capitalized(&class.allows.as_deref().unwrap_or_default().join(", ")),
            numbers: Vec::new(),
        }
    }

    fn input_view(&self, at: usize) -> InputView {
        let input = &self.ruleset.inputs[at];
        let value = self.now.inputs[at];
        let stepped = |step: f64| {
            // Through its digits, or steps of 0.1 would soon show seventeen of them.
            let next = (((value + step) * 1e9).round() / 1e9).clamp(input.min, input.max);
            (next != value && input.nearest(next) == next).then_some(Change::SetInput(at, next))
        };
        InputView {
            name: input.name.clone(),
            value: show(value),
            typed: (!input.is_checkbox()).then(|| Typed::Input(self.ruleset.clone(), at)),
            less: stepped(-input.step),
            more: stepped(input.step),
            closed: self
                .now
                .closed_inputs
                .contains(&at)
                .then(|| input.condition.as_ref().map(|when| when.message()))
                .flatten(),
        }
    }

    fn choice_view(&self, at: usize) -> ChoiceView {
        let choice = &self.ruleset.choices[at];
        let picks = &self.loadout.picks[at];
        let points = self.points(at);
        let left = points.left();
        let is_single = choice.picks.is_none();
        let granted: Vec<usize> = self.now.granted(at).collect();
        let option = |(option, source): (usize, &Arc<Source>)| {
            let change = |is_on| Change::Pick {
                choice: at,
                option,
                is_on,
            };
            let count = picks.iter().filter(|pick| *pick == source).count();
            let is_granted = granted.contains(&option);
            let has_room =
                is_single || (!is_granted && source.cost <= left && count < source.times);
            let last = picks.iter().rposition(|pick| pick == source);
            OptionView {
                is_granted,
                // "0 of 14" would mislead where the whole choice has two picks.
                times: source.times.min(points.most.max(count).max(2)),
                is_out_of_reach: count == 0 && !is_granted && !source.unmet(&self.now).is_empty(),
                problem: last.and_then(|last| {
                    self.why_inactive(Place::Pick {
                        choice: at,
                        at: last,
                    })
                }),
                ..self.option_view(source, count, has_room.then(|| change(true)), change(false))
            }
        };
        let listed = choice.options.iter().enumerate().map(option);
        ChoiceView {
            id: choice.id.clone(),
            name: choice.name.clone(),
            progress: (!is_single).then(|| self.progress(at)),
            is_single,
            is_optional: choice.is_optional,
            closed: self.why_closed(at),
            options: listed.chain(self.own_options(at)).collect(),
            takes_own: (self.takes_extras() && (is_single || left > 0)).then_some(at),
        }
    }

    pub(super) fn own_options(&self, choice: usize) -> impl Iterator<Item = OptionView> {
        let picks = self.loadout.picks[choice].iter().enumerate();
        picks
            .filter(|(_, pick)| pick.written.is_some())
            .map(move |(at, pick)| {
                let old = Some(pick.clone());
                let change = |new| {
                    Change::Extras(ExtrasChange::OwnOption {
                        choice,
                        old: old.clone(),
                        new,
                    })
                };
                OptionView {
                    own: Some((choice, pick.clone())),
                    problem: self.why_inactive(Place::Pick { choice, at }),
                    ..self.option_view(pick, 1, Some(change(old.clone())), change(None))
                }
            })
    }

    pub(super) fn option_detail(&self, source: &Source) -> String {
        // An author's own words stand in for a long list of values, such as a foe's.
        let words = source.description.as_deref().unwrap_or_default();
        let is_long = !words.is_empty() && source.values.len() > MOST_VALUES_BESIDE_WORDS;
        let values = if is_long {
            String::new()
        } else {
            self.values_text(source)
        };
        let needs = Some(self.requires_text(source))
            .filter(|needs| !needs.is_empty())
            .map(|needs| format!("Needs {needs}"));
        let cost = match source.cost {
            2.. => count(source.cost, "point"),
            _ => String::new(),
        };
        dotted(&[&cost, &values, &needs.unwrap_or_default(), words])
    }

    pub(super) fn option_view(
        &self,
        source: &Source,
        count: usize,
        add: Option<Change>,
        remove: Change,
    ) -> OptionView {
        OptionView {
            name: source.name.clone(),
            detail: self.option_detail(source),
            picture: source.picture.clone(),
            is_granted: false,
            is_out_of_reach: false,
            filters: source
                .tags
                .iter()
                .filter(|tag| tag.starts_with(char::is_uppercase))
                .cloned()
                .collect(),
            own: None,
            count,
            times: source.times,
            problem: None,
            gain: None,
            add,
            remove,
        }
    }
}

/// Adds the source at the end, or takes out its last.
pub(super) fn toggle(list: &mut Vec<Arc<Source>>, source: &Arc<Source>, is_on: bool) {
    match list.iter().rposition(|listed| listed == source) {
        _ if is_on => list.push(source.clone()),
        Some(at) => drop(list.remove(at)),
        None => {}
    }
}
