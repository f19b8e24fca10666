//! What is around every page: navigation, warnings, notices and dialogs.

mod alerts;
mod dialogs;
mod header;
mod window_events;

use yew::prelude::*;

use super::{
    Route, Ui,
    app::use_app,
    arena, browser, builder, builds, castle,
    markup::{Node, el, group},
    maze, planner, replays, share, simulator,
    widgets::Button,
    workshop,
};

#[component]
pub fn Shell() -> Html {
    let app = use_app();
    use_effect_with(app.clone(), |app| {
        let listeners = window_events::listen(app);
        browser::tell_loader("panoply:ready", "");
        move || drop(listeners)
    });
    let (drawn, focused) = (app.clone(), browser::Focused::now());
    use_effect(move || {
        let (focus, page) = drawn.read(|state| (state.focus.take(), state.route.title()));
        let title = format!("{page} · Panoply");
        if browser::document().title() != title {
            browser::document().set_title(&title);
        }
        if let Some(selector) = focus {
            browser::focus(selector);
        }
        if let Some(focused) = focused {
            focused.rescue();
        }
    });
    app.view(view).into()
}

fn view(ui: &Ui) -> Node {
    let (class, page) = page(ui, &ui.route);
    group()
        .with(header::view(ui))
        .with(alerts::view(ui))
        .with(el("main").class(class).with(page))
        .with(notice(ui, ui.dialog.is_none()))
        .maybe(ui.dialog.as_ref().map(|dialog| dialogs::view(ui, dialog)))
}

/// The class of the `main` element, and its content.
fn page(ui: &Ui, route: &Route) -> (&'static str, Node) {
    match route {
        Route::Builder | Route::Unknown(_) => ("builder", builder::view(ui)),
        Route::Builds => ("page", builds::view(ui)),
        Route::Planner => ("page", planner::view(ui)),
        Route::Workshop => ("page", workshop::view(ui)),
        Route::Arena => ("page", arena::view(ui)),
        Route::Simulator => ("page", simulator::view(ui)),
        Route::Castle => ("page", castle::view(ui)),
        Route::Maze => ("page", maze::view(ui)),
        Route::Replay(Ok(replay)) => page(ui, &replays::page(&replay.0)),
        Route::Shared(Ok(hero)) => ("page", share::preview(ui, hero)),
        Route::Shared(Err(problem)) | Route::Replay(Err(problem)) => {
            ("page", share::broken_link(ui, problem))
        }
    }
}

/// The region is always there, since screen readers announce only changes to one that they know.
fn notice(ui: &Ui, is_shown: bool) -> Node {
    let notice = ui.notice.as_ref().filter(|_| is_shown).map(|notice| {
        let action = notice.action.map(|(label, action)| {
            Button::new(label).click(ui, move |state| {
                state.notice = None;
                state.focus.set(Some("h1"));
                action(state);
            })
        });
        let dismiss = Button::dismiss().click(ui, |state| state.notice = None);
        el("div").class("notice").with(el("p").text(&notice.text)).maybe(action).with(dismiss)
    });
    let is_managing = matches!(ui.route, Route::Builds | Route::Workshop) && ui.dialog.is_none();
    let removal = ui.session.removals.last().filter(|_| is_managing).map(|removal| {
        let undo = Button::new("Undo").click(ui, |state| state.session.undelete());
        let dismiss = Button::dismiss().click(ui, |state| state.session.removals.clear());
        el("div").class("notice").with(el("p").text(&removal.description)).with(undo).with(dismiss)
    });
    el("div").class("notices").attr("role", "status").maybe(notice).maybe(removal)
}
