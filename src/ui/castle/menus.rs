//! The gate: the main menu, the Learn pages and the best scores.

use super::{Files, Screen, room::hero_picture, runs, show};
use crate::{
    battle::Element,
    format::sheet_text::level_and_class,
    game::Mode,
    hero::Keyword,
    ui::{
        Route, State, Ui,
        game::{Pick, menu, score_table},
        markup::{Node, el},
        widgets::{element_tag, error, hint, picture, radio, row, sprite, table},
    },
};

const BACK: (&str, Pick) = ("Back", |state| show(state, Screen::Menu));

pub fn view(ui: &Ui) -> Node {
    let files = match &ui.castle.files {
        None => return hint("Opening the gate…"),
        Some(Err(problem)) => return error(problem),
        Some(Ok(files)) => files,
    };
    let own = runs::own_hero(ui);
    let hero = own.filter(|_| !ui.castle.is_sagabi_chosen).unwrap_or(&files.guide.hero);
    let content = match ui.castle.screen {
        Screen::Menu => {
            let mut content = vec![el("h2").text(hero.name()), hint(&level_and_class(hero))];
            content.extend(own.map(|own| {
                let option = |(name, is_sagabi)| {
                    let choose =
                        ui.app.click(move |state| state.castle.is_sagabi_chosen = is_sagabi);
                    radio("castle-hero", name, ui.castle.is_sagabi_chosen == is_sagabi, choose)
                };
                row(
                    "actions",
                    [(own.name(), false), (files.guide.hero.name(), true)].map(option).into(),
                )
            }));
            content.extend(ui.castle.problem.as_deref().map(error));
            content.push(main_menu(ui));
            content
        }
        Screen::Learn(page) => learn(ui, files, page),
        Screen::Scores => vec![
            el("h2").text("Best scores"),
            score_table(ui, Mode::Castle, None),
            menu(ui, "Menu", &[BACK]),
        ],
    };
    let gate = picture("").attr("viewBox", "0 0 600 420").with(sprite("castle", "gate"));
    row(
        "keep",
        vec![row("gate", vec![gate, hero_picture(hero)]), row("panel stack gatehouse", content)],
    )
}

fn main_menu(ui: &Ui) -> Node {
    let mut options: Vec<(&str, Pick)> = match ui.session.saved_run(Mode::Castle) {
        None => vec![("Play", runs::start)],
        Some(_) if ui.castle.problem.is_some() => {
            vec![("Play", runs::start), ("Discard the saved run", discard)]
        }
        Some(_) => vec![("Continue", runs::restore), ("Give up and play anew", runs::start)],
    };
    options.push(("Learn", |state| show(state, Screen::Learn(0))));
    options.push(("Best scores", |state| show(state, Screen::Scores)));
    options.push(("Exit", |state| state.go(Route::Builder)));
    menu(ui, "Menu", &options)
}

fn discard(state: &mut State) {
    state.session.discard_run(Mode::Castle);
    runs::restore(state);
}

/// The last page ends with the chart of the elements.
fn learn(ui: &Ui, files: &Files, page: usize) -> Vec<Node> {
    let pages = &files.guide.pages;
    let (title, paragraphs) = &pages[page];
    let mut content = vec![el("h2").text(&format!("{title} ({}/{})", page + 1, pages.len()))];
    content.extend(paragraphs.iter().map(|text| el("p").text(text)));
    let next: Pick = |state| {
        if let Screen::Learn(page) = state.castle.screen {
            show(state, Screen::Learn(page + 1));
        }
    };
    if page + 1 < pages.len() {
        content.push(menu(ui, "Menu", &[("Next", next), BACK]));
    } else {
        let line = |element: &Element| {
            let beaten = files.content.rules.chart.strong_against(*element);
            (element.label(), vec![row("tags", beaten.into_iter().map(element_tag).collect())])
        };
        let headings = vec!["Element".to_owned(), "Strong against".to_owned()];
        content.push(table("Elements", headings, Element::ALL.iter().map(line).collect()));
        content.push(menu(ui, "Menu", &[BACK]));
    }
    content
}
