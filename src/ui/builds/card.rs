//! One build as a card, and renaming it.

use crate::{
    format::sheet_text::level_and_class,
    hero::{Hero, Name},
    storage::{Entry, Key},
    ui::{
        Dialog, Route, State, Ui,
        markup::{Node, el, group},
        widgets::{Button, Input, actions, figure, form, row},
    },
};

fn card(hero: &Hero, badge: Option<&str>, buttons: Vec<Node>) -> Node {
    let dps = el("b").class("card-dps").text(&hero.sheet().dps.to_string());
    let facts = el("div")
        .with(el("b").class("card-name").text(hero.name()))
        .with(el("p").text(&level_and_class(hero)))
        .with(el("p").with(dps).text(" DPS"))
        .maybe(badge.map(|badge| el("small").class("flag").text(badge)));
    row("card", vec![figure(hero), facts, actions(buttons)])
}

pub fn starter(ui: &Ui, hero: Hero) -> Node {
    let copy = hero.clone();
    let button = Button::new("Use starter").about(hero.name());
    card(&hero, None, vec![button.click(ui, move |state| state.create(copy.clone()))])
}

pub fn saved(ui: &Ui, entry: &Entry) -> Node {
    let Some(hero) = entry.record().hero() else { return group() };
    let button = |button: Button, act: fn(&mut State, &Key, &str)| {
        let (key, name) = (entry.key.clone(), hero.name.clone());
        button.about(hero.name()).single_click(ui, move |state| act(state, &key, &name))
    };
    let compact = |label, icon| Button::new(label).icon(icon).compact();
    let badge = match entry.is_saved() {
        true => (entry.key == *ui.session.open_key()).then_some("In the builder"),
        false => Some("Not saved"),
    };
    card(
        hero,
        badge,
        vec![
            button(Button::new("Open"), |state, key, _| {
                if state.session.open(key) {
                    state.go(Route::Builder);
                }
            }),
            button(compact("Duplicate", "copy"), |state, key, name| {
                state.session.duplicate(key);
                state.say(format!("Made a copy of “{name}”."));
            }),
            button(compact("Rename", "edit"), |state, key, name| {
                state.dialog = Some(Dialog::Rename(key.clone(), name.to_owned()));
            }),
            button(compact("Delete", "trash"), |state, key, _| {
                state.delete(std::slice::from_ref(key))
            }),
        ],
    )
}

pub fn rename_form(ui: &Ui, text: &str) -> Node {
    let problem = Name::new(text).err().map(|error| error.to_string());
    let input = Input { problem: problem.as_deref(), ..Input::new("Name", "text", text) };
    let input = input.input(ui, |state, typed| {
        if let Some(Dialog::Rename(_, text)) = &mut state.dialog {
            *text = typed;
        }
    });
    form(ui, vec![input, actions(vec![Button::new("Save").submit()])], |state| {
        if let Some(Dialog::Rename(key, text)) = &state.dialog
            && let Ok(name) = Name::new(text)
        {
            state.session.rename(key, name);
            state.dialog = None;
        }
    })
}
