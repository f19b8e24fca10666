//! Headings, panels, lists and tables.

use super::Button;
use crate::ui::{
    State, Ui,
    markup::{Node, el, group},
};

/// A page's heading, which takes the focus when the page is opened.
pub fn title(text: &str, buttons: Vec<Node>) -> Node {
    row("heading", vec![el("h1").attr("tabindex", "-1").text(text), actions(buttons)])
}

pub fn panel(class: &'static str, title: &'static str, content: Vec<Node>) -> Node {
    let section = el("section").attr("class", &format!("panel {class}")).attr("aria-label", title);
    section.with(el("h2").text(title)).each(content)
}

/// Controls side by side, wrapping where there is no room.
pub fn actions(controls: Vec<Node>) -> Node {
    row("actions", controls)
}

pub fn row(class: &'static str, content: Vec<Node>) -> Node {
    el("div").class(class).each(content)
}

pub fn list(class: &'static str, entries: impl Iterator<Item = Node>) -> Node {
    el("ul").class(class).each(entries.map(|entry| el("li").with(entry)))
}

pub fn hint(text: &str) -> Node {
    el("p").class("hint").text(text)
}

pub fn problem(text: &str) -> Node {
    el("p").class("problem").text(text)
}

pub fn error(text: &str) -> Node {
    el("p").class("error").attr("role", "alert").text(text)
}

/// A file of `static/text`, fetched when it is shown.
pub fn prose(name: &str) -> Node {
    el("panoply-text").attr("name", name)
}

/// A box that scrolls by itself, and so must be reachable by keyboard.
fn scroller(class: &'static str, label: &str) -> Node {
    el("div").class(class).named("group", label).attr("tabindex", "0")
}

/// A titled list of `total` entries, of which `lines` are the first.
pub fn excerpt(title: &str, total: usize, lines: Vec<Node>) -> Node {
    let last = match total - lines.len() {
        0 => lines.is_empty().then(|| hint("None.")),
        rest => Some(hint(&format!("And {rest} more."))),
    };
    let heading = el("h3").text(&format!("{title}: {total}"));
    scroller("excerpt", title).with(heading).with(list("lines", lines.into_iter().chain(last)))
}

/// Each row is its heading and its cells. A table too wide for the screen scrolls by itself.
pub fn table(label: &'static str, headings: Vec<String>, rows: Vec<(String, Vec<Node>)>) -> Node {
    let row = |(heading, cells): (String, Vec<Node>)| {
        let cells = cells.into_iter().map(|cell| el("td").with(cell));
        el("tr").with(el("th").attr("scope", "row").text(&heading)).each(cells)
    };
    let headings = headings.into_iter().map(|text| el("th").attr("scope", "col").text(&text));
    let head = el("thead").with(el("tr").each(headings));
    let body = el("tbody").each(rows.into_iter().map(row));
    scroller("table", label).with(el("table").with(head).with(body))
}

/// The end of a long list that is drawn a part at a time.
pub fn more(ui: &Ui, shown: usize, total: usize, show_more: fn(&mut State)) -> Node {
    match shown < total {
        true => actions(vec![
            Button::new("Show more").click(ui, show_more),
            hint(&format!("Showing {shown} of {total}.")),
        ]),
        false => group(),
    }
}
