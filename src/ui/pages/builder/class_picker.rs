use std::sync::Arc;

use panoply_app::{
    character::{Change, ClassView, View},
    format::Kind,
    storage::Key,
};
use panoply_rules::Source;
use yew::prelude::*;

use crate::{
    components::{Button, ClassSummary, ShowMore, nothing},
    hooks::use_newest,
    state::{use_action, use_rules},
};

/// How many are drawn at first, and with each "Show more".
const PAGE: usize = 33;

#[derive(PartialEq, Properties)]
pub struct ClassPickerProps {
    /// The build whose class is chosen.
    pub build: Key,
    pub view: View,
}

/// A phone shows the classes as a strip of names, which unfolds into the cards.
#[component]
pub fn ClassPicker(ClassPickerProps { build, view }: &ClassPickerProps) -> Html {
    let is_unfolded = use_state_eq(|| false);
    let limit = use_state(|| PAGE);
    let on_choose = use_action(Change::SetClass);
    let rules = use_rules();
    let newest = use_newest(&[Kind::Class]);
    let chosen = view.class();
    // A class that came with the build stays on offer after another is tried.
    let first = use_memo(build.clone(), |_| chosen.clone());
    let shown = *limit;
    let (mut classes, total) = view.classes(*limit);
    let mut own_classes = rules.content.own_classes.iter();
    let newest = newest.and_then(|newest| own_classes.find(|(key, _)| *key == newest));
    let newest = newest.filter(|_| view.saved.is_classic());
    let newest = newest.map(|(_, class)| ClassView::from(class));
    for brought in first.iter().chain(&chosen).chain(&newest) {
        if !classes.contains(brought) {
            classes.push(brought.clone());
        }
    }
    if classes.is_empty() {
        return nothing();
    }
    let title = |at: usize| {
        Some(classes[at].group).filter(|group| at == 0 || *group != classes[at - 1].group)
    };
    let expanded = *is_unfolded;
    let checked = classes
        .iter()
        .position(|class| Some(class) == chosen.as_ref());
    html! {
        <div class="classes">
            <div role="radiogroup" aria-label="Class">
                <fieldset aria-label="Class">
                    for (at, class) in classes.iter().enumerate() {
                        <key={at}>
                            if let Some(title) = title(at) { <h2>{ title }</h2> }
                            <ClassCard
                                class={class.clone()}
                                checked={checked == Some(at)}
                                on_choose={&on_choose}
                            />
                        </>
                    }
                    <ShowMore {shown} {total} on_more={move |()| limit.set(shown + PAGE)} />
                </fieldset>
            </div>
            <Button
                class="unfold"
                label="Class details"
                icon="unfold"
                compact=true
                {expanded}
                on_press={move |()| is_unfolded.set(!expanded)}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ClassCardProps {
    class: ClassView,
    checked: bool,
    on_choose: Callback<Arc<Source>>,
}

#[component]
fn ClassCard(
    ClassCardProps {
        class,
        checked,
        on_choose,
    }: &ClassCardProps,
) -> Html {
    let picked = class.class.clone();
    html! {
        <label
            class="pick class-card"
            title={[&*class.description, &class.gear].join("\n").trim().to_owned()}
        >
            <input
                type="radio"
                name="class"
                checked={*checked}
                onclick={on_choose.reform(move |_| picked.clone())}
            />
            <ClassSummary class={class.clone()} />
        </label>
    }
}
