use yew::MouseEvent;

use super::icon;
use crate::ui::{
    State, Ui,
    markup::{Handler, Node, On, el},
};

/// A button, described step by step and then given its handler.
pub struct Button<'a> {
    label: &'a str,
    /// What it acts on, for those who hear the button without seeing where it stands.
    subject: Option<&'a str>,
    icon: Option<&'static str>,
    class: &'static str,
    is_enabled: bool,
    is_pressed: Option<bool>,
}

const COMPACT: &str = "button compact";

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            subject: None,
            icon: None,
            class: "button",
            is_enabled: true,
            is_pressed: None,
        }
    }

    pub fn dismiss() -> Self {
        Self::new("Dismiss").icon("close").compact()
    }

    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some(name), ..self }
    }

    pub fn about(self, subject: &'a str) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// Shows the icon alone.
    pub fn compact(self) -> Self {
        Self { class: COMPACT, ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "button primary", ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn click(self, ui: &Ui, change: impl Fn(&mut State) + 'static) -> Node {
        self.draw(Some(ui.app.click(change)))
    }

    /// For a button whose place another one takes, which a double click would then press.
    pub fn single_click(self, ui: &Ui, change: impl Fn(&mut State) + 'static) -> Node {
        self.draw(Some(ui.app.on(move |state, click: MouseEvent| {
            if click.detail() <= 1 {
                change(state);
            }
        })))
    }

    /// For a handler that must not run inside an update.
    pub fn call(self, handler: impl Fn() + 'static) -> Node {
        self.draw(Some(Handler::from(move |_| handler())))
    }

    /// The button that sends the form that it is in.
    pub fn submit(self) -> Node {
        self.primary().draw(None)
    }

    fn draw(self, onclick: Option<Handler>) -> Node {
        let is_compact = self.class == COMPACT;
        let name = match self.subject {
            Some(subject) => Some(format!("{} {subject}", self.label)),
            None => is_compact.then(|| self.label.to_owned()),
        };
        let button = el("button")
            .class(self.class)
            .maybe_attr("aria-label", name.as_deref())
            .maybe_attr("aria-pressed", self.is_pressed.map(|it| if it { "true" } else { "false" }))
            .maybe_attr("title", is_compact.then_some(self.label))
            .flag("disabled", !self.is_enabled)
            .maybe(self.icon.map(icon))
            .text(if is_compact { "" } else { self.label });
        match onclick {
            Some(onclick) => button.attr("type", "button").on(On::onclick, onclick),
            None => button,
        }
    }
}
