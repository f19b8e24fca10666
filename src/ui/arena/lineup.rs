//! Choosing who fights whom.

use std::sync::Arc;

use crate::{
    battle::{Encounter, Fight, MAX_SIDE},
    content,
    format::sheet_text::level_and_class,
    hero::Hero,
    storage::Key,
    ui::{
        State, Ui,
        markup::{Node, On, el},
        widgets::{
            Button, actions, build_select, encounter_summary, figure, hint, list, panel, row,
        },
    },
};

#[derive(Clone, PartialEq)]
pub enum Member {
    Build(Key),
    /// One of the ready-made party, who is always at the encounter's level.
    Ready(usize),
}

#[derive(Clone, PartialEq)]
enum Opponent {
    BuiltIn(usize),
    Own(Key),
}

#[derive(Clone)]
pub struct Lineup {
    pub members: Vec<Member>,
    opponent: Opponent,
}

/// The first encounter is for a lone hero, so a party starts at the second.
impl Default for Lineup {
    fn default() -> Self {
        Self { members: ready_members(), opponent: Opponent::BuiltIn(1) }
    }
}

/// Called at start-up, so it must not be a function that is left for later.
#[inline(always)]
fn ready_members() -> Vec<Member> {
    (0..MAX_SIDE).map(Member::Ready).collect()
}

impl Lineup {
    /// A build against the hardest ordinary encounter of its level. Beyond the first, it takes
    /// the place of one of the ready-made party: the one most like it, but never the healer.
    pub(super) fn around(key: Key, hero: &Hero) -> Self {
        let suits = |(_, it): &(String, Arc<Encounter>)| {
            it.level <= hero.level() && !it.is_boss && !it.enemies[0].is_dummy
        };
        let index = content::encounters().iter().rposition(suits).unwrap_or(0);
        let mut members = vec![Member::Build(key)];
        if index > 0 {
            let main = hero.class().main_attribute();
            let party = content::ready_party(1);
            let alike = party.iter().position(|it| it.class().main_attribute() == main);
            members.extend((0..MAX_SIDE).filter(|at| *at != alike.unwrap_or(0)).map(Member::Ready));
        }
        Self { members, opponent: Opponent::BuiltIn(index) }
    }

    /// A deleted encounter gives way to the first built-in one.
    pub fn encounter(&self, state: &State) -> Arc<Encounter> {
        let all = opponents(state);
        all.iter().find(|(opponent, _)| *opponent == self.opponent).unwrap_or(&all[0]).1.clone()
    }

    /// The members that still exist, as they are now.
    pub fn heroes(&self, state: &State) -> Vec<(Member, Arc<Hero>)> {
        let ready = content::ready_party(self.encounter(state).level);
        let hero = |member: &Member| match member {
            Member::Build(key) => state.session.build(key).cloned(),
            Member::Ready(at) => ready.get(*at).cloned(),
        };
        self.members.iter().filter_map(|member| Some((member.clone(), hero(member)?))).collect()
    }

    /// `None` while the party is empty.
    pub fn fight(&self, state: &State, seed: u32) -> Option<Fight> {
        let party = self.heroes(state).into_iter().map(|(_, hero)| hero).collect();
        Fight::new(party, self.encounter(state), content::rules(), seed).ok()
    }
}

fn opponents(state: &State) -> Vec<(Opponent, Arc<Encounter>)> {
    let built_in = content::encounters().iter().enumerate();
    let built_in = built_in.map(|(at, (_, encounter))| (Opponent::BuiltIn(at), encounter.clone()));
    let own = state.session.shelves().own_encounters.iter();
    built_in.chain(own.map(|(key, it)| (Opponent::Own(key.clone()), it.clone()))).collect()
}

pub fn view(ui: &Ui) -> Node {
    let party =
        panel("stack", "Party", party(ui, |state| &mut state.arena.lineup, &ui.arena.lineup));
    row("stack", vec![party, panel("stack", "Encounter", vec![encounters(ui)])])
}

/// The heroes of `lineup`, which handlers reach through `find`.
pub fn party(ui: &Ui, find: fn(&mut State) -> &mut Lineup, lineup: &Lineup) -> Vec<Node> {
    let heroes = lineup.heroes(ui);
    let members: Vec<Member> = heroes.iter().map(|(member, _)| member.clone()).collect();
    let card = |(at, (member, hero)): (usize, &(Member, Arc<Hero>))| {
        let mut rest = members.clone();
        rest.remove(at);
        let remove = Button::new("Remove").about(hero.name()).icon("close").compact();
        let sheet = hero.sheet();
        let origin = if matches!(member, Member::Ready(_)) { ", ready-made" } else { "" };
        let facts = el("div")
            .with(el("b").class("card-name").text(hero.name()))
            .with(el("p").text(&level_and_class(hero)))
            .with(el("small").text(&format!("{} DPS{origin}", sheet.dps)));
        let remove = remove.click(ui, move |state| find(state).members = rest.clone());
        row("member", vec![figure(hero), facts, remove])
    };
    let cards = match heroes.is_empty() {
        true => hint("Nobody yet. Add your builds, or take the ready-made party."),
        false => list("cards", heroes.iter().enumerate().map(card)),
    };

    let is_full = members.len() == MAX_SIDE;
    // In a full party, a build takes the place of a ready-made hero.
    let replaced = members.iter().position(|it| is_full && matches!(it, Member::Ready(_)));
    let mut controls = Vec::new();
    if !is_full || replaced.is_some() {
        controls.push(build_select(ui, &[], move |state, key| {
            let party = &mut find(state).members;
            party.clone_from(&members);
            match replaced {
                Some(at) => party[at] = Member::Build(key),
                None => party.push(Member::Build(key)),
            }
        }));
    }
    let ready = Button::new("Take the ready-made party").enabled(lineup.members != ready_members());
    controls.push(ready.click(ui, move |state| find(state).members = ready_members()));
    vec![cards, actions(controls)]
}

pub fn encounters(ui: &Ui) -> Node {
    let chosen = ui.arena.lineup.encounter(ui);
    let card = |(opponent, encounter): (Opponent, Arc<Encounter>)| {
        let choose = ui.app.click(move |state| state.arena.lineup.opponent = opponent.clone());
        let input = el("input").attr("type", "radio").attr("name", "encounter");
        let input = input.checked(Arc::ptr_eq(&encounter, &chosen)).on(On::onclick, choose);
        el("label").class("pick").with(input).with(encounter_summary(&encounter))
    };
    let cards = el("div").class("cards").named("radiogroup", "Encounter");
    cards.each(opponents(ui).into_iter().map(card))
}
