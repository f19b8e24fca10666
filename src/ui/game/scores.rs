//! The table of a game's best scores.

use wasm_bindgen::JsValue;

use crate::{
    game::{Mode, Score},
    storage::Key,
    ui::{
        Ui,
        markup::{Node, el, group, text},
        widgets::{hint, row, table},
    },
};

/// The score of the run `latest`, if it is among them, is marked.
pub fn score_table(ui: &Ui, mode: Mode, latest: Option<&Key>) -> Node {
    let scores = ui.session.best_scores(mode);
    if scores.is_empty() {
        return hint("No scores yet.");
    }
    let line = |(place, (key, score)): (usize, &(&Key, &Score))| {
        let is_latest = latest.is_some_and(|run| run.id() == key.id());
        let hero = el(if is_latest { "mark" } else { "span" }).text(&score.hero);
        let note = score.is_user_made.then(|| el("small").text(" (user-made gear or class)"));
        let date = js_sys::Date::new(&(score.date as f64).into());
        let cells = vec![
            el("b").text(&score.points.to_string()),
            group().with(hero).maybe(note),
            text(&score.class),
            text(&score.level.to_string()),
            text(&String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED))),
        ];
        ((place + 1).to_string(), cells)
    };
    let headings = ["#", "Points", "Hero", "Class", "Level", "Date"].map(str::to_owned);
    let rows = scores.iter().enumerate().map(line).collect();
    row("scores", vec![table("Best scores", headings.into(), rows)])
}
