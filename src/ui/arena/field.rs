//! The fighters as they stand, and what the last turn did to them.

use super::{bout::Bout, menu};
use crate::{
    battle::{Affinity, Cause, Event, Stance, Status},
    hero::{Keyword, Stat, two_decimals},
    ui::{
        Ui,
        markup::{Node, On, el},
        widgets::{element_tag, enemy_picture, figure, icon, list, portrait, row, tag},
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
    let (now, stats, enemy) = (battle.fighter(index), battle.stats(index), fight.enemy(index));
    let picture = enemy.map_or_else(|| figure(&fight.party[index]), enemy_picture);

    let mut tags = Vec::from_iter(now.status.map(status_tag));
    tags.extend(match now.stance {
        _ if !now.is_alive() => Some(tag("skull", "fallen")),
        Stance::Ready => None,
        Stance::Defending => Some(tag("defence", "defending")),
        Stance::Resting => Some(tag("rest", "resting")),
    });

    let (mut floats, mut motion) = (Vec::new(), None);
    for (at, moment) in bout.latest_events().iter().enumerate() {
        match moment.event {
            Event::Act(command) if command.actor == index => motion = Some("acts"),
            Event::Damage { target, .. } if target == index => motion = motion.or(Some("reels")),
            _ => {}
        }
        floats.extend(float(moment.event, index).map(|float| float.key(bout.latest + at)));
    }
    // A new element each turn, so that its animation runs again.
    let body = el("div").class("body").key(motion.map_or(0, |_| bout.steps));
    let body = body.maybe_attr("data-motion", motion).with(picture);

    let aim = menu::aimed_at(bout, index);
    let state = match () {
        () if !now.is_alive() => Some("fallen"),
        () if aim.is_some() => Some("target"),
        () => (battle.turn() == Some(index)).then_some("turn"),
    };
    let card = el("div")
        .class("fighter")
        .maybe_attr("data-state", state)
        .flag("data-boss", fight.encounter.is_boss && index == battle.hero_count())
        .each([body])
        .with(row("floats", floats).attr("aria-hidden", "true"))
        .with(el("b").text(&fight.name(index)))
        .with(bar(Stat::Health, now.health, stats.health))
        .with(bar(Stat::Energy, now.energy.into(), stats.energy.into()))
        .with(row("tags conditions", tags))
        .maybe(stats.element.map(element_tag));
    match aim {
        Some(command) => {
            card.on(On::onclick, ui.app.click(move |state| menu::give(state, command)))
        }
        None => card,
    }
}

fn status_tag(status: Status) -> Node {
    let element = match status {
        Status::Paralysis => "lightning",
        Status::Burn => "fire",
        Status::Poison => "poison",
    };
    tag(element, status.adjective()).attr("data-element", element).flag("data-status", true)
}

/// Rounded up, so that whoever still stands has at least 1.
fn bar(stat: Stat, now: f64, full: f64) -> Node {
    let share = if full > 0.0 { now / full * 100.0 } else { 0.0 };
    let (now, full) = (stat.show(now.ceil()), stat.show(full.ceil()));
    el("div")
        .class("bar")
        .named("img", &format!("{} {now} of {full}", stat.label()))
        .attr("data-stat", stat.id())
        .with(icon(stat.id()))
        .with(el("span").text(&now).with(el("small").text(&format!(" / {full}"))))
        .with(el("i").attr("style", &format!("--share:{}%", two_decimals(share))))
}

/// The word or number that rises from a fighter, if the event befell that one.
fn float(event: Event, fighter: usize) -> Option<Node> {
    let figure = |amount| Stat::Health.show(amount);
    let (target, class, text) = match event {
        Event::Damage { target, amount, cause, .. } => {
            let note = match cause {
                Cause::Element(_, affinity) if affinity != Affinity::Neutral => affinity.id(),
                Cause::Status(status) => status.id(),
                _ => "",
            };
            (target, "loss", format!("−{} {note}", figure(amount)))
        }
        Event::Heal { target, amount, .. } => (target, "gain", format!("+{}", figure(amount))),
        Event::Recover { target, amount } => (target, "gain", format!("+{amount} energy")),
        Event::Inflict { target, status } => (target, "", status.adjective().to_owned()),
        Event::Immune { target } => (target, "", "immune".to_owned()),
        Event::LoseTurn { target } => (target, "", "loses a turn".to_owned()),
        Event::Act(_) | Event::Fall { .. } | Event::End(_) => return None,
    };
    (target == fighter).then(|| el("span").class(class).text(&text))
}
