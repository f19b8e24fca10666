//! The fight in words.

use super::bout::Bout;
use crate::{
    battle::{Event, Moment},
    hero::two_decimals,
    ui::markup::{Node, el},
};

/// How many of the latest events are listed. A fight with the dummy can have a great many.
const LISTED: usize = 400;

pub fn view(bout: &Bout) -> Node {
    let log = bout.play.log();
    let line = |(at, moment): (usize, &Moment)| {
        let begins_turn = matches!(moment.event, Event::Act(_));
        let time = if begins_turn { two_decimals(moment.seconds) + " s " } else { String::new() };
        let line = el("p").key(at).flag("data-turn", begins_turn).with(el("small").text(&time));
        line.text(&bout.play.fight.sentence(moment.event))
    };
    let lines = log.iter().enumerate().skip(log.len().saturating_sub(LISTED)).map(line);
    let first = log.is_empty().then(|| el("p").class("hint").text("The fight begins."));
    let panel = el("div").class("panel log").named("log", "Battle log").attr("tabindex", "0");
    panel.with(el("div").maybe(first).each(lines))
}
