//! The fighters as they stand, and what the last turn did to them.

use super::{bout::Bout, menu};
use crate::{
    hero::two_decimals,
    ui::{
        Ui,
        markup::{Node, On, el},
        widgets::{enemy_picture, fighter_card, figure, list, portrait, row},
    },
};

/// How many turns after the present one are shown.
const COMING: usize = 7;

pub fn view(ui: &Ui, bout: &Bout) -> Node {
    let battle = bout.play.battle();
    let side = |label, class, fighters: std::ops::Range<usize>| {
        list(class, fighters.map(|each| fighter(ui, bout, each))).attr("aria-label", label)
    };
    let heroes = side("Heroes", "side heroes", 0..battle.hero_count());
    let enemies = side("Enemies", "side enemies", battle.hero_count()..battle.fighters().len());
    row("panel battlefield", vec![coming_turns(bout), heroes, enemies])
}

fn coming_turns(bout: &Bout) -> Node {
    let (battle, fight) = (bout.play.battle(), &bout.play.fight);
    let turn = |each: usize| {
        let face =
            fight.enemy(each).map_or_else(|| portrait(fight.party[each].class()), enemy_picture);
        let name = fight.name(each);
        el("span").attr("title", &name).with(face).with(el("small").text(&name))
    };
    let turns = battle.turn().into_iter().chain(battle.coming_turns(COMING)).map(turn);
    let clock = el("small").text(&format!("{} s", two_decimals(battle.seconds())));
    row("turns", vec![clock, list("", turns).attr("aria-label", "Coming turns")])
}

fn fighter(ui: &Ui, bout: &Bout, index: usize) -> Node {
    let (battle, fight) = (bout.play.battle(), &bout.play.fight);
    let (now, enemy) = (battle.fighter(index), fight.enemy(index));
    let picture = enemy.map_or_else(|| figure(&fight.party[index]), enemy_picture);

    let aim = menu::aimed_at(bout, index);
    let state = match () {
        () if !now.is_alive() => Some("fallen"),
        () if aim.is_some() => Some("target"),
        () => (battle.turn() == Some(index)).then_some("turn"),
    };
    let card = fighter_card(fight, battle, index, picture, (bout.latest_events(), bout.latest))
        .maybe_attr("data-state", state)
        .flag("data-boss", fight.encounter.is_boss && index == battle.hero_count());
    match aim {
        Some(command) => {
            card.on(On::onclick, ui.app.click(move |state| menu::give(state, command)))
        }
        None => card,
    }
}
