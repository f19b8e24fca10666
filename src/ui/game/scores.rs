//! The table of a game's best scores.

use wasm_bindgen::JsValue;

use crate::{
    game::{Mode, Score},
    session::RunSlot,
    storage::Key,
    ui::{
        Ui,
        markup::{Node, el, group, text},
        widgets::{hint, row, table},
    },
};

/// The score of the run `latest`, if it is among them, is marked.
pub fn score_table(ui: &Ui, mode: Mode, latest: Option<&RunSlot>) -> Node {
    let scores = ui.session.best_scores(mode);
    if scores.is_empty() {
        return hint("No scores yet. Finish a run, and it is listed here.");
    }
    let line = |(place, (key, score)): (usize, &(&Key, &Score))| {
        let is_latest = latest.is_some_and(|run| run.has_score(key));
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

/// Where a run that has just ended stands, if it is among the best.
pub fn place(ui: &Ui, mode: Mode, run: Option<&RunSlot>) -> Node {
    let place = run.and_then(|run| ui.session.place(mode, run));
    place.map_or_else(group, |place| hint(&format!("Number {place} of your best scores.")))
}
