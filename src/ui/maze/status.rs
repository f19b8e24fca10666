//! The bar above the board.

use super::{
    art,
    game::{self, Game},
};
use crate::{
    maze::{Phase, TICKS_PER_SECOND},
    ui::{
        Ui,
        game::sound,
        markup::{Node, el},
        widgets::{Button, actions},
    },
};

pub fn view(ui: &Ui, game: &Game) -> Node {
    let run = &game.run;
    let seconds = run.stage.ticks / TICKS_PER_SECOND;
    let figures = [
        ("heart", "Hearts", run.hearts.to_string()),
        ("bomb", "Bombs", run.bombs.to_string()),
        ("coin", "Points", run.points.to_string()),
        ("hourglass", "Time", format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)),
    ];
    let figure = |(picture, name, value): (&str, &str, String)| {
        el("li").with(art(picture)).with(el("small").text(name)).with(el("b").text(&value))
    };
    let pause = Button::new("Pause").icon("pause").compact().enabled(game.is_racing());
    let heading = el("h1").attr("tabindex", "-1").text(&format!("Maze {}", run.level));
    let bonus = (run.phase != Phase::Shopping)
        .then(|| figure(("trophy", "Bonus", run.bonus().to_string())));
    let list =
        el("ul").attr("aria-label", "Status").each(figures.map(figure).into_iter().chain(bonus));
    el("div")
        .class("maze-status")
        .with(heading)
        .with(list)
        .with(actions(vec![sound::switch(ui), pause.click(ui, game::pause)]))
        .with(
            el("p").class("unseen").attr("role", "status").text(&format!("Hearts: {}", run.hearts)),
        )
}
