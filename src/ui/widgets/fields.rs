//! Form controls, each with its label.

use yew::{prelude::*, virtual_dom::VTag};

use crate::{
    hero::Keyword,
    ui::{State, Ui},
};

/// A field to type in.
#[derive(Default)]
pub struct Input<'a> {
    pub label: &'a str,
    /// "text", "number" or "search". "decimal" is text, with a keypad where there is one.
    pub kind: &'static str,
    pub value: &'a str,
    pub problem: Option<&'a str>,
    pub onblur: Option<Callback<FocusEvent>>,
}

impl<'a> Input<'a> {
    pub fn new(label: &'a str, kind: &'static str, value: &'a str) -> Self {
        Self { label, kind, value, ..Self::default() }
    }

    pub fn input(self, ui: &Ui, change: impl Fn(&mut State, String) + 'static) -> Html {
        self.draw(ui.app.input(change))
    }

    fn draw(self, oninput: Callback<InputEvent>) -> Html {
        let id = self.problem.map(|_| self.label.replace(' ', "-") + "-problem");
        let (is_search, is_number) = (self.kind == "search", self.kind == "number");
        html! {
            <div class="field" data-kind={self.kind}>
                <label>
                    <span class={is_search.then_some("unseen")}>{ self.label }</span>
                    <input
                        type={if self.kind == "decimal" { "text" } else { self.kind }}
                        inputmode={(self.kind == "decimal").then_some("decimal")}
                        min={is_number.then_some("1")}
                        max={is_number.then_some("999")}
                        placeholder={is_search.then(|| self.label.to_owned())}
                        value={self.value.to_owned()}
                        autocomplete="off"
                        aria-invalid={self.problem.map(|_| "true")}
                        aria-describedby={id.clone()}
                        onblur={self.onblur}
                        {oninput}
                    />
                </label>
                if let Some(problem) = self.problem {
                    <p {id} class="problem" role="alert">{ problem }</p>
                }
            </div>
        }
    }
}

/// `change` is given the position of the chosen option.
pub fn select(
    ui: &Ui,
    label: &str,
    options: &[String],
    chosen: usize,
    change: impl Fn(&mut State, usize) + 'static,
) -> Html {
    let oninput = ui.app.on(move |state, event: InputEvent| {
        let select: web_sys::HtmlSelectElement = event.target_unchecked_into();
        let picked = select.selected_index().max(0) as usize;
        // The state decides what is shown, and may leave it as it was.
        select.set_selected_index(chosen as i32);
        change(state, picked);
    });
    draw_select(label, options, chosen, oninput)
}

pub fn keyword_select<K: Keyword>(
    ui: &Ui,
    label: &str,
    chosen: K,
    change: fn(&mut State, K),
) -> Html {
    let options: Vec<String> = K::ALL.iter().map(|each| each.label()).collect();
    select(ui, label, &options, chosen.index(), move |state, at| change(state, K::ALL[at]))
}

fn draw_select(
    label: &str,
    options: &[String],
    chosen: usize,
    oninput: Callback<InputEvent>,
) -> Html {
    // The property, not the attribute, which a select ignores once the user has touched it.
    let option = |(at, text): (usize, &String)| {
        let mut option = VTag::new("option");
        option.add_property("selected", at == chosen);
        option.add_child(text.into());
        Html::from(option)
    };
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {oninput}>{ for options.iter().enumerate().map(option) }</select>
        </label>
    }
}

pub fn checkbox(label: &str, checked: bool, onclick: Callback<MouseEvent>) -> Html {
    choice(None, label, checked, onclick)
}

pub fn radio(
    group: &'static str,
    label: &str,
    checked: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    choice(Some(group), label, checked, onclick)
}

fn choice(
    name: Option<&'static str>,
    label: &str,
    checked: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let kind = if name.is_some() { "radio" } else { "checkbox" };
    html! { <label class="choice"><input type={kind} {name} {checked} {onclick} />{ label }</label> }
}

/// Enter in a field, or its submit button, runs `submit`.
pub fn form(ui: &Ui, content: Vec<Html>, submit: fn(&mut State)) -> Html {
    let onsubmit = ui.app.on(move |state, event: SubmitEvent| {
        event.prevent_default();
        submit(state);
    });
    html! { <form novalidate=true {onsubmit}>{ for content }</form> }
}
