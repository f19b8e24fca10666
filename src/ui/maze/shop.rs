//! The shop between two mazes.

use super::{
    art,
    game::{self, Game},
    menus::MAIN_MENU,
};
use crate::{
    game::Direction,
    maze::{Command, Ware},
    ui::{
        Ui,
        game::{Pick, menu},
        markup::{Node, On, el},
        widgets::{panel, row},
    },
};

/// For each [`Ware`]: its picture, its name and what it does.
const LABELS: [[&str; 3]; 4] = [
    ["heart", "Heart", "One more"],
    ["bomb", "Bomb", "One more"],
    ["shield", "Immortality", "For one maze"],
    ["blast", "Doubled blast", "For the run"],
];

pub fn view(ui: &Ui, game: &Game) -> Node {
    let next: Pick = |state| game::advance(state, Command::Next);
    let wares = row("maze-wares", Ware::ALL.map(|ware| offer(ui, game, ware)).into());
    let refusal = game.refusal.map(|(ware, why)| format!("{}: {why}", LABELS[ware as usize][1]));
    let content = vec![
        wares,
        el("p").class("problem").attr("role", "alert").text(&refusal.unwrap_or_default()),
        menu(ui, "Shop", &[("Next maze", next), MAIN_MENU]),
    ];
    panel("maze-card maze-shop", "Shop", content)
}

/// The selector of the ware that left or right leads to. Up and down belong to the menu.
pub fn neighbour(direction: Direction) -> Option<&'static str> {
    match direction {
        Direction::Left => {
            Some(".maze-wares :has(+ :focus), .maze-wares:not(:focus-within) > :last-child")
        }
        Direction::Right => Some(".maze-wares :focus + *, .maze-wares:not(:focus-within) > *"),
        Direction::Up | Direction::Down => None,
    }
}

/// One that would be refused can still be pressed, and then says why.
fn offer(ui: &Ui, Game { run, .. }: &Game, ware: Ware) -> Node {
    let [picture, name, effect] = LABELS[ware as usize];
    let refusal = run.offer(ware).err().map(|why| why.to_string());
    let stock = || format!("{effect}. {} in stock.", run.stock[ware as usize]);
    el("button")
        .attr("type", "button")
        .flag("data-refused", refusal.is_some())
        .on(On::onclick, ui.app.click(move |state| game::buy(state, ware)))
        .with(art(picture))
        .with(el("b").text(name))
        .with(el("span").text(&format!("{} points", ware.price(&run.setup.rules))))
        .with(el("small").text(&refusal.unwrap_or_else(stock)))
}
