use std::{rc::Rc, sync::Arc};

use yew::prelude::*;

use crate::{
    content,
    format::Kind,
    hero::HeroClass,
    session::AvailableContent,
    storage::Key,
    ui::{
        components::{Button, ClassSummary, ShowMore},
        hooks::use_newest,
    },
};

/// Mage, Ranger, Rogue and Warrior.
const FIRST_GROUP: usize = 4;
/// How many of the user's own are drawn at first, and with each "Show more".
const PAGE: usize = 24;

#[derive(PartialEq, Properties)]
pub struct ClassPickerProps {
    /// The build whose class is chosen.
    pub build: Key,
    pub content: Rc<AvailableContent>,
    pub chosen: Arc<HeroClass>,
    pub on_choose: Callback<Arc<HeroClass>>,
}

/// A phone shows the classes as a strip of names, which unfolds into the cards.
#[component]
pub fn ClassPicker(
    ClassPickerProps { build, content, chosen, on_choose }: &ClassPickerProps,
) -> Html {
    let is_unfolded = use_state_eq(|| false);
    // A class that came with the build stays on offer after another is tried.
    let first = use_memo(build.clone(), |_| chosen.clone());
    let mut classes: Vec<&Arc<HeroClass>> = content.classes.iter().collect();
    let (limit, newest) = (use_state(|| content::classes().len() + PAGE), use_newest(Kind::Class));
    let (shown, total) = (*limit, classes.len());
    classes.truncate(shown);
    let newest = content.own_classes.iter().find(|(key, _)| Some(key) == newest.as_ref());
    for brought in [&*first, chosen].into_iter().chain(newest.map(|(_, class)| class)) {
        if !classes.contains(&brought) {
            classes.push(brought);
        }
    }
    let title = |at| match at {
        0 => Some("Class"),
        FIRST_GROUP => Some("More classes"),
        _ => (at == content::classes().len()).then_some("Your classes"),
    };
    let (expanded, checked) = (*is_unfolded, classes.iter().position(|class| *class == chosen));
    html! {
        <div class="classes">
            <div role="radiogroup" aria-label="Class">
                <fieldset aria-label="Class">
                    for (at, class) in classes.into_iter().enumerate() {
                        <key={at}>
                            if let Some(title) = title(at) { <h2>{ title }</h2> }
                            <ClassCard
                                class={class.clone()}
                                checked={checked == Some(at)}
                                {on_choose}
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
    class: Arc<HeroClass>,
    checked: bool,
    on_choose: Callback<Arc<HeroClass>>,
}

#[component]
fn ClassCard(ClassCardProps { class, checked, on_choose }: &ClassCardProps) -> Html {
    let picked = class.clone();
    html! {
        <label class="pick class-card" title={class.description.clone()}>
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
