//! One build as a card, and renaming it.

use yew::prelude::*;

use crate::{
    format::sheet_text::level_and_class,
    hero::{Hero, Name},
    storage::{Entry, Key},
    ui::{
        Dialog, Route, State, Ui,
        widgets::{Button, Input, actions, figure, form},
    },
};

fn card(hero: &Hero, badge: Option<&str>, buttons: Vec<Html>) -> Html {
    html! {
        <div class="card">
            { figure(hero) }
            <div>
                <b class="card-name">{ hero.name() }</b>
                <p>{ level_and_class(hero) }</p>
                <p><b class="card-dps">{ hero.sheet().dps.to_string() }</b>{ " DPS" }</p>
                if let Some(badge) = badge {
                    <small class="flag">{ badge }</small>
                }
            </div>
            { actions(buttons) }
        </div>
    }
}

pub fn starter(ui: &Ui, hero: Hero) -> Html {
    let copy = hero.clone();
    let button = Button::new("Start with").about(hero.name());
    card(&hero, None, vec![button.click(ui, move |state| state.create(copy.clone()))])
}

pub fn saved(ui: &Ui, entry: &Entry) -> Html {
    let Some(hero) = entry.record().hero() else { return Html::default() };
    let button = |button: Button, act: fn(&mut State, &Key, &str)| {
        let (key, name) = (entry.key.clone(), hero.name.clone());
        button.about(hero.name()).click(ui, move |state| act(state, &key, &name))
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
            button(compact("Delete", "trash"), |state, key, name| {
                state.delete(std::slice::from_ref(key), &format!("“{name}”"));
            }),
        ],
    )
}

pub fn rename_form(ui: &Ui, text: &str) -> Html {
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
