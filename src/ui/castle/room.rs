//! A room from above, with the hero in it.

use super::{Play, runs};
use crate::{
    castle::{Move, Place, Sign, Spot, Tile},
    hero::{Hero, Keyword},
    ui::{
        Ui,
        markup::{Node, On, el},
        widgets::{enemy_picture, figure, icon, picture, row, sprite},
    },
};

/// Sagabi has a figure of her own, under her gear.
pub fn hero_picture(hero: &Hero) -> Node {
    let is_sagabi = hero.name() == "Sagabi" && hero.class().id() == Some("warrior");
    match is_sagabi {
        true => crate::ui::widgets::figure_on(hero, Some(sprite("castle", "sagabi"))),
        false => figure(hero),
    }
}

/// A white door shows both of the things that it may be.
pub fn sign_icons(sign: Sign) -> Node {
    let (element, second) = match sign {
        Sign::White => ("ice", Some(icon("health"))),
        Sign::Element(element) => (element.id(), None),
    };
    el("span").class("sign").attr("data-element", element).maybe(second).with(icon(element))
}

pub fn scene(ui: &Ui, play: &Play) -> Node {
    let (run, layout) = (&play.run, &play.walk.layout);
    let at = |spot: Spot| format!("--x:{};--y:{}", spot % layout.width, spot / layout.width);
    let art = |name: &str| picture("").attr("viewBox", "0 0 48 48").with(sprite("castle", name));
    let tile = |(spot, tile): (Spot, &Tile)| {
        let goal = play.walk.move_at(spot);
        let node = el("div").attr("data-tile", char::from(tile.0).encode_utf8(&mut [0; 4]));
        let node = match (goal, &run.place) {
            (Some(Move::Enter(door)), Place::Corridor(doors)) => {
                let sign = doors[door].sign(run.content());
                let element = if let Sign::Element(it) = sign { it.id() } else { "ice" };
                node.attr("data-element", element).with(art("door")).with(sign_icons(sign))
            }
            (Some(Move::Leave), Place::Lair { is_beaten: false, .. }) => node.with(art("locked")),
            (Some(Move::Leave), _) => node.with(art("open")),
            (Some(Move::Fight), Place::Lair { foe, .. }) => node.with(enemy_picture(&foe.enemy)),
            (Some(_), Place::Healing { is_dry }) => {
                node.with(art(if *is_dry { "dry" } else { "fountain" }))
            }
            _ if b"tbocx".contains(&tile.0) => {
                node.with(art(&format!("tile-{}", char::from(tile.0))))
            }
            _ => node,
        };
        match goal {
            Some(goal) => {
                node.on(On::onclick, ui.app.click(move |state| runs::walk_to(state, goal)))
            }
            None => node,
        }
    };
    let hero = el("div").class("walker").attr("style", &at(play.walk.spot));
    let hero = hero.flag("data-left", play.faces_left).with(hero_picture(&run.hero));
    // A new element for each room, so that the hero does not glide there from the last.
    let floor = el("div")
        .class("floor")
        .key(run.look as usize)
        .attr("data-kind", layout.kind.id())
        .attr("style", &format!("--columns:{};--rows:{}", layout.width, layout.height()))
        .each(layout.tiles.iter().enumerate().map(tile))
        .with(hero);
    row("chamber", vec![floor]).named("img", "The room").attr("tabindex", "-1")
}
