use std::rc::Rc;

use panoply_app::{character::ItemView, session::AvailableContent};
use panoply_classic::{
    Item, content,
    planner::{Gap, check_content},
};
use yew::prelude::*;

use crate::{
    components::{Checkbox, Excerpt, Select},
    state::{Focus, use_focus_target},
};

const SHORTEST_GAPS: [u16; 5] = [3, 5, 10, 15, 20];
/// A position among those.
const USUAL_GAP: usize = 2;
/// How many findings of each kind are listed at first, and with each "Show more".
const PAGE: usize = 100;

#[derive(PartialEq, Properties)]
pub struct ContentCheckProps {
    pub content: Rc<AvailableContent>,
}

/// Weak spots in the items and classes on offer.
#[component]
pub fn ContentCheck(ContentCheckProps { content }: &ContentCheckProps) -> Html {
    let node = use_focus_target(Focus::Findings);
    let own_only = use_state_eq(|| false);
    let gap = use_state_eq(|| USUAL_GAP);
    let shown = use_state(|| PAGE);
    let built_in = if *own_only { &[] } else { content::catalogue() };
    let items: Vec<&Item> = content
        .own_items
        .iter()
        .map(|(_, item)| item)
        .chain(built_in)
        .collect();
    // A designer with no class of their own is making items for the built-in ones.
    let skips_classes = *own_only && !content.own_classes.is_empty();
    let checked = &content.classes[if skips_classes {
        content::classes().len()
    } else {
        0
    }..];
    let report = check_content(&items, &content.classes, checked, SHORTEST_GAPS[*gap]);

    let named = |item: &Item| format!("{} ({})", item.name(), ItemView::from(item).detail);
    let unusable = report.unusable.iter().map(|item| named(item));
    let beaten = report
        .beaten
        .iter()
        .map(|(item, by)| format!("{} is beaten by {}.", named(item), named(by)));
    let gaps = report.gaps.iter().map(
        |Gap {
             class,
             slot,
             levels,
         }| match levels {
            Some(run) => format!(
                "{}, {slot}: levels {} to {}.",
                class.name(),
                run.start(),
                run.end()
            ),
            None => format!("{}, {slot}: nothing at any level.", class.name()),
        },
    );
    let limit = *shown;
    let more = shown.setter().to_callback();
    let on_more = &more.reform(move |()| limit + PAGE);
    let options = SHORTEST_GAPS
        .map(|levels| format!("{levels} levels"))
        .to_vec();
    let checked = *own_only;
    html! {
        <>
            <div class="actions">
                <Select
                    label="Report gaps from"
                    {options}
                    chosen={*gap}
                    on_change={gap.setter().to_callback()}
                />
                <Checkbox
                    label="Leave out built-in content"
                    {checked}
                    on_toggle={move |()| own_only.set(!checked)}
                />
            </div>
            <div class="findings">
                <Excerpt
                    {node}
                    title="Items that no class can use"
                    total={report.unusable.len()}
                    lines={listed(unusable, limit)}
                    {on_more}
                />
                <Excerpt
                    title="Items beaten in every respect"
                    total={report.beaten.len()}
                    lines={listed(beaten, limit)}
                    {on_more}
                />
                <Excerpt
                    title="Levels with nothing new for a slot"
                    total={report.gaps.len()}
                    lines={listed(gaps, limit)}
                    {on_more}
                />
            </div>
        </>
    }
}

fn listed(lines: impl Iterator<Item = String>, limit: usize) -> Vec<Html> {
    lines.take(limit).map(Html::from).collect()
}
