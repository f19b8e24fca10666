//! Name, level, and the things done to a build as a whole.

use std::sync::Arc;

use crate::{
    format::build::read_level,
    hero::{Edit, Hero, LevelError, limits::MAX_LEVEL},
    ui::{
        Dialog, State, Ui,
        markup::Node,
        share,
        widgets::{Button, Input, actions, row},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Level,
}

/// A field's text while it is typed in, which the hero may not be able to take.
pub struct Typing {
    field: Field,
    text: String,
    problem: Option<String>,
    /// Once the hero is another, by undo or from another tab, the text no longer holds.
    hero: Arc<Hero>,
    /// The hero before the first keystroke.
    before: Arc<Hero>,
}

pub fn view(ui: &Ui) -> Node {
    let (hero, history, app) = (ui.hero(), ui.session.history(), ui.app.clone());
    let compact = |label, icon| Button::new(label).icon(icon).compact();
    let level_up = Button::new("Level up").icon("plus").enabled(hero.level() < MAX_LEVEL);
    row(
        "toolbar",
        vec![
            row(
                "identity",
                vec![
                    field(ui, Field::Name, Input::new("Name", "text", hero.name())),
                    field(
                        ui,
                        Field::Level,
                        Input::new("Level", "number", &hero.level().to_string()),
                    ),
                    level_up.click(ui, |state| state.edit(Edit::LevelUp)),
                    compact("Undo", "undo")
                        .enabled(history.can_undo())
                        .click(ui, |it| it.session.undo()),
                    compact("Redo", "redo")
                        .enabled(history.can_redo())
                        .click(ui, |it| it.session.redo()),
                ],
            ),
            actions(vec![
                Button::new("Best gear")
                    .icon("star")
                    .click(ui, |it| it.dialog = Some(Dialog::BestGear)),
                Button::new("Point worth")
                    .icon("chart")
                    .click(ui, |it| it.dialog = Some(Dialog::Worth)),
                Button::new("Export JSON")
                    .icon("export")
                    .click(ui, |it| share::download_json(it.hero())),
                Button::new("Share link")
                    .icon("link")
                    .primary()
                    .call(move || share::share_link(&app)),
            ]),
        ],
    )
}

fn field(ui: &Ui, field: Field, input: Input) -> Node {
    let typing = ui.builder.typing.as_ref();
    let typing = typing.filter(|it| it.field == field && Arc::ptr_eq(&it.hero, ui.hero()));
    let input = Input {
        value: typing.map_or(input.value, |typing| &typing.text),
        problem: typing.and_then(|typing| typing.problem.as_deref()),
        onblur: Some(ui.app.click(leave)),
        ..input
    };
    input.input(ui, move |state, text| type_in(state, field, text))
}

fn type_in(state: &mut State, field: Field, text: String) {
    let typing = state.builder.typing.take().filter(|it| Arc::ptr_eq(&it.hero, state.hero()));
    let before = typing.map_or_else(|| state.hero().clone(), |typing| typing.before);
    let edit = match field {
        Field::Name => Ok(Edit::Rename(text.clone())),
        Field::Level => read_level(&text.as_str().into()).map(Edit::SetLevel),
    };
    let problem = match edit {
        Ok(edit) => state.session.edit(edit).err().map(|error| error.to_string()),
        Err(_) => Some(LevelError.to_string()),
    };
    state.builder.typing =
        Some(Typing { field, text, problem, hero: state.hero().clone(), before });
}

/// A field that is left invalid goes back to what the hero holds. If that is only a fragment of
/// the typing, such as the 100 of 1000 or the last letter of a deleted name, it is undone too.
fn leave(state: &mut State) {
    let typing = state.builder.typing.take().filter(|it| Arc::ptr_eq(&it.hero, state.hero()));
    if let Some(Typing { field, text, problem: Some(problem), hero, before }) = typing {
        let (held, restore) = match field {
            Field::Name => (hero.name().to_owned(), Edit::Rename(before.name().to_owned())),
            Field::Level => (hero.level().to_string(), Edit::SetLevel(before.level())),
        };
        let was_deleted = text.is_empty() && held.chars().count() == 1;
        if was_deleted || (field == Field::Level && text.starts_with(&held)) {
            state.edit(restore);
        }
        state.say(format!("That was not taken. {problem}"));
    }
    state.session.stop_typing();
}
