//! A fighter as they stand, and what the last turn did to them.

use super::{element_tag, icon, row, tag};
use crate::{
    battle::{Affinity, Battle, Cause, Event, Fight, Moment, Stance, Status},
    hero::{Keyword, Stat, two_decimals},
    ui::markup::{Node, el},
};

/// `events` are the last turn's, and `first` is where they begin in the log.
pub fn fighter_card(
    fight: &Fight,
    battle: &Battle,
    index: usize,
    picture: Node,
    (events, first): (&[Moment], usize),
) -> Node {
    let (now, stats) = (battle.fighter(index), battle.stats(index));
    let mut tags = Vec::from_iter(now.status.map(status_tag));
    tags.extend(match now.stance {
        _ if !now.is_alive() => Some(tag("skull", "fallen")),
        Stance::Ready => None,
        Stance::Defending => Some(tag("defence", "defending")),
        Stance::Resting => Some(tag("rest", "resting")),
    });

    let (mut floats, mut motion) = (Vec::new(), None);
    for (at, moment) in events.iter().enumerate() {
        match moment.event {
            Event::Act(command) if command.actor == index => motion = Some("acts"),
            Event::Damage { target, .. } if target == index => motion = motion.or(Some("reels")),
            _ => {}
        }
        floats.extend(float(moment.event, index).map(|float| float.key(first + at)));
    }
    // A new element each turn, so that its animation runs again.
    let body = el("div").class("body").key(motion.map_or(0, |_| first + 1));
    let body = body.maybe_attr("data-motion", motion).with(picture);

    el("div")
        .class("fighter")
        .each([body])
        .with(row("floats", floats).attr("aria-hidden", "true"))
        .with(el("b").text(&fight.name(index)))
        .with(bar(Stat::Health, now.health, stats.health))
        .with(bar(Stat::Energy, now.energy.into(), stats.energy.into()))
        .with(row("tags conditions", tags))
        .maybe(stats.element.map(element_tag))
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
pub fn bar(stat: Stat, now: f64, full: f64) -> Node {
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
