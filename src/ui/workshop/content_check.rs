//! Weak spots in the items and classes on offer.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    content,
    hero::{Item, Keyword},
    planner::check_content,
    session::Shelves,
    ui::{
        Ui,
        markup::{Node, text},
        widgets::{actions, checkbox, describe_item, excerpt, row, select},
    },
};

const SHORTEST_GAPS: [u16; 5] = [3, 5, 10, 15, 20];
/// How many findings of each kind are listed.
const LISTED: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Settings {
    own_only: bool,
    /// A position in [`SHORTEST_GAPS`].
    gap: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { own_only: false, gap: 2 }
    }
}

pub fn view(ui: &Ui) -> Vec<Node> {
    let settings = ui.workshop.check.clone();
    let gaps = SHORTEST_GAPS.map(|levels| format!("{levels} levels"));
    let toggle = ui.app.click(|state| state.workshop.check.own_only ^= true);
    vec![
        actions(vec![
            select(ui, "Report gaps from", &gaps, settings.gap, |it, at| {
                it.workshop.check.gap = at
            }),
            checkbox("Leave out built-in content", settings.own_only, toggle),
        ]),
        html! { <Findings shelves={ui.session.shelves().clone()} {settings} /> }.into(),
    ]
}

#[derive(Properties, PartialEq)]
struct Props {
    shelves: Rc<Shelves>,
    settings: Settings,
}

/// A component, so that typing elsewhere on the page does not run the check again.
#[component]
fn Findings(Props { shelves, settings }: &Props) -> Html {
    let built_in = if settings.own_only { &[] } else { content::catalogue() };
    let items: Vec<&Item> = shelves.own_items.iter().map(|(_, it)| it).chain(built_in).collect();
    // A designer with no class of their own is making items for the built-in ones.
    let skips_classes = settings.own_only && !shelves.own_classes.is_empty();
    let classes = &shelves.classes[if skips_classes { content::classes().len() } else { 0 }..];
    let report = check_content(&items, classes, SHORTEST_GAPS[settings.gap]);

    let named = |item: &Item| format!("{} ({})", item.name(), describe_item(item));
    let unusable = report.unusable.iter().map(|item| named(item));
    let beaten = report
        .beaten
        .iter()
        .map(|(item, by)| format!("{} is beaten by {}.", named(item), named(by)));
    let gaps = report.gaps.iter().map(|(class, slot, levels)| {
        format!("{}, {}: levels {} to {}.", class.name(), slot.id(), levels.start(), levels.end())
    });
    row(
        "findings",
        vec![
            findings("Items that no class can use", unusable),
            findings("Items beaten in every respect", beaten),
            findings("Levels with nothing new for a slot", gaps),
        ],
    )
    .into()
}

fn findings(title: &str, lines: impl ExactSizeIterator<Item = String>) -> Node {
    excerpt(title, lines.len(), lines.take(LISTED).map(|line| text(&line)).collect())
}
