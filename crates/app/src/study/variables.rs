//! What a search can choose beside gear: choices, points and mods.

use panoply_input::words::join_words;
use panoply_optimizer::ModSupply;
use panoply_rules::Source;

use super::Study;
use crate::{
    format::search::{ItemPool, Search},
    session::Possession,
};

/// One box under "Choose for me too".
#[derive(Clone, Debug, PartialEq)]
pub struct SearchVariable {
    pub label: String,
    pub is_chosen: bool,
    subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Choice(String),
    /// The ids of a group's inputs, or that of an input in no group.
    Inputs(Vec<String>),
    Mods,
}

impl SearchVariable {
    pub fn toggle(&self, search: &mut Search) {
        let (list, ids) = match &self.subject {
            Subject::Choice(id) => (&mut search.vary, std::slice::from_ref(id)),
            Subject::Inputs(ids) => (&mut search.points, &ids[..]),
            Subject::Mods => return search.mods = !search.mods,
        };
        let was_chosen = ids.iter().any(|id| list.contains(id));
        list.retain(|id| !ids.contains(id));
        list.extend(ids.iter().filter(|_| !was_chosen).cloned());
    }
}

impl Study {
    /// Without the choices that are closed to the build, and without checkboxes, which say how
    /// things stand and are no points to spend.
    pub fn variables(&self, search: &Search) -> Vec<SearchVariable> {
        let mut variables = Vec::new();
        for (at, choice) in self.ruleset.choices.iter().enumerate() {
            let is_chosen = search.vary.iter().any(|id| **id == *choice.id);
            let opening = choice.condition.as_ref();
            let is_open = opening.is_none_or(|opening| self.now.holds(&opening.formula));
            if is_chosen || is_open && self.ruleset.most_picks(at, &self.now) > 0 {
                variables.push(SearchVariable {
                    label: choice.name.to_string(),
                    is_chosen,
                    subject: Subject::Choice(choice.id.to_string()),
                });
            }
        }
        let mut groups = Vec::<(&str, Vec<String>)>::new();
        for input in self
            .ruleset
            .inputs
            .iter()
            .filter(|input| !input.is_checkbox())
        {
            let label = input.group.as_deref().unwrap_or(&input.name);
            match groups.iter_mut().find(|(known, _)| *known == label) {
                Some((_, ids)) => ids.push(input.id.to_string()),
                None => groups.push((label, vec![input.id.to_string()])),
            }
        }
        variables.extend(groups.into_iter().map(|(label, ids)| SearchVariable {
            label: label.to_owned(),
            is_chosen: ids.iter().any(|id| search.points.contains(id)),
            subject: Subject::Inputs(ids),
        }));
        if !self.ruleset.mods.is_empty() {
            variables.push(SearchVariable {
                label: "Mods".to_owned(),
                is_chosen: search.mods,
                subject: Subject::Mods,
            });
        }
        variables
    }

    /// " Chosen too: Talents and Mods.", or nothing.
    pub(super) fn chosen_too(&self, search: &Search) -> String {
        let variables = self.variables(search);
        let chosen = variables.iter().filter(|variable| variable.is_chosen);
        match Vec::from_iter(chosen.map(|variable| &*variable.label)) {
            labels if labels.is_empty() => String::new(),
            labels => format!(" Chosen too: {}.", join_words(&labels, "and")),
        }
    }

    /// Any mods where any items are drawn on, and otherwise those that the player has.
    pub(super) fn mod_supply(&self, search: &Search) -> ModSupply {
        let at_hand = |had: &Possession| match search.pool {
            ItemPool::Spare => had.count - had.lent,
            _ => had.count,
        };
        let listed = |offered: &std::sync::Arc<Source>| {
            let loose: usize = self.belongings.of_item(offered).map(at_hand).sum();
            let on_gear = self.belongings.all().map(|had| {
                at_hand(had)
                    * had
                        .gear
                        .mods
                        .iter()
                        .filter(|added| *added == offered)
                        .count()
            });
            // A mod's own count includes the copies that are on gear, if the player has kept it up.
            let count = loose.max(on_gear.sum());
            (count > 0).then(|| (offered.id.to_string(), Some(count)))
        };
        match search.pool {
            _ if !search.mods => ModSupply::NONE,
            ItemPool::All | ItemPool::Filtered => ModSupply::Any,
            ItemPool::Owned | ItemPool::Spare => {
                ModSupply::Listed(self.ruleset.mods.iter().filter_map(listed).collect())
            }
        }
    }
}
