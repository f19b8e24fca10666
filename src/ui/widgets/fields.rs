//! Form controls, each with its label.

use super::{hint, problem};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    format::{Kind, sheet_text::level_and_class},
    hero::Keyword,
    storage::Key,
    ui::{
        State, Ui, browser,
        markup::{Handler, Node, On, el},
    },
};

/// A field to type in.
#[derive(Default)]
pub struct Input<'a> {
    pub label: &'a str,
    /// "text", "number" or "search". "decimal" is text, with a keypad where there is one.
    pub kind: &'static str,
    pub value: &'a str,
    pub problem: Option<&'a str>,
    pub onblur: Option<Handler>,
}

impl<'a> Input<'a> {
    pub fn new(label: &'a str, kind: &'static str, value: &'a str) -> Self {
        Self { label, kind, value, ..Self::default() }
    }

    pub fn input(self, ui: &Ui, change: impl Fn(&mut State, String) + 'static) -> Node {
        self.draw(ui.app.input(change))
    }

    fn draw(self, oninput: Handler) -> Node {
        let id = self.label.split(' ').chain(["problem"]).collect::<String>();
        let (is_search, is_number) = (self.kind == "search", self.kind == "number");
        let input = el("input")
            .attr("type", if self.kind == "decimal" { "text" } else { self.kind })
            .maybe_attr("inputmode", (self.kind == "decimal").then_some("decimal"))
            .maybe_attr("min", is_number.then_some("1"))
            .maybe_attr("max", is_number.then_some("999"))
            .maybe_attr("placeholder", is_search.then_some(self.label))
            .attr("autocomplete", "off")
            .maybe_attr("aria-invalid", self.problem.map(|_| "true"))
            .maybe_attr("aria-describedby", self.problem.map(|_| &*id))
            .value(self.value)
            .on(On::oninput, oninput)
            .on(On::onblur, self.onblur.unwrap_or_default());
        let label = el("span").class(if is_search { "unseen" } else { "" }).text(self.label);
        let problem = self.problem.map(|text| problem(text).attr("id", &id).attr("role", "alert"));
        el("div")
            .class("field")
            .attr("data-kind", self.kind)
            .with(el("label").with(label).with(input))
            .maybe(problem)
    }
}

/// `change` is given the position of the chosen option.
pub fn select(
    ui: &Ui,
    label: &str,
    options: &[String],
    chosen: usize,
    change: impl Fn(&mut State, usize) + 'static,
) -> Node {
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
) -> Node {
    let options: Vec<String> = K::ALL.iter().map(|each| each.label()).collect();
    select(ui, label, &options, chosen.index(), move |state, at| change(state, K::ALL[at]))
}

fn draw_select(label: &str, options: &[String], chosen: usize, oninput: Handler) -> Node {
    // The property, not the attribute, which a select ignores once the user has touched it.
    let option = |(at, text): (usize, &String)| {
        el("option").property("selected", (at == chosen).into()).text(text)
    };
    let select = el("select").on(On::oninput, oninput).each(options.iter().enumerate().map(option));
    el("label").class("field").with(el("span").text(label)).with(select)
}

pub fn checkbox(label: &str, checked: bool, onclick: Handler) -> Node {
    choice(None, label, checked, onclick)
}

pub fn radio(group: &'static str, label: &str, checked: bool, onclick: Handler) -> Node {
    choice(Some(group), label, checked, onclick)
}

fn choice(name: Option<&'static str>, label: &str, checked: bool, onclick: Handler) -> Node {
    let kind = if name.is_some() { "radio" } else { "checkbox" };
    let input = el("input").attr("type", kind).maybe_attr("name", name).checked(checked);
    el("label").class("choice").with(input.on(On::onclick, onclick)).text(label)
}

/// Enter in a field, or its submit button, runs `submit`.
pub fn form(ui: &Ui, content: Vec<Node>, submit: fn(&mut State)) -> Node {
    let onsubmit = ui.app.on(move |state, event: SubmitEvent| {
        event.prevent_default();
        submit(state);
    });
    el("form").flag("novalidate", true).on(On::onsubmit, onsubmit).each(content)
}

/// Offers the saved builds, but for those that are `taken`.
pub fn build_select(ui: &Ui, taken: &[Key], add: impl Fn(&mut State, Key) + 'static) -> Node {
    let (mut options, mut keys) = (Vec::new(), Vec::new());
    for entry in ui.session.library().list(Kind::Build) {
        if let Some(hero) = entry.record().hero().filter(|_| !taken.contains(&entry.key)) {
            options.push(format!("{} ({})", hero.name(), level_and_class(hero)));
            keys.push(entry.key.clone());
        }
    }
    if keys.is_empty() {
        return hint("To add another hero, first make one on the Builds page.");
    }
    picker(ui, "Add a build", &options, move |state, at| add(state, keys[at].clone()))
}

/// A choice that takes effect by a button, since arrow keys pass through every option on the way.
pub fn picker(
    ui: &Ui,
    label: &str,
    options: &[String],
    add: impl Fn(&mut State, usize) + 'static,
) -> Node {
    let total = options.len();
    // Yew adds options from the last, which the browser would then take as the chosen one.
    let option = |(at, text): (usize, &String)| el("option").flag("selected", at == 0).text(text);
    let select = el("select").each(options.iter().enumerate().map(option));
    let onclick = ui.app.on(move |state, event: Event| {
        let select =
            browser::closest(&event, ".picker").and_then(|it| it.query_selector("select").ok()?);
        let at =
            select.map(|it| it.unchecked_into::<web_sys::HtmlSelectElement>().selected_index());
        if let Some(at) = at.and_then(|at| usize::try_from(at).ok()).filter(|at| *at < total) {
            add(state, at);
        }
    });
    let field = el("label").class("field").with(el("span").text(label)).with(select);
    let button = el("button").class("button").attr("type", "button").on(On::onclick, onclick);
    el("div").class("picker").with(field).with(button.text("Add"))
}
