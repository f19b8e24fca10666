//! A ruleset's inputs and choices, and the mods on an item.

use panoply_app::character::{BuildPart, Change, ChoiceView, InputGroup, InputView, View};
use yew::prelude::*;

use super::{
    choice_list::ChoiceList,
    lead::lead,
    live_field::LiveField,
    pack::{Pack, portrait_field},
};
use crate::{
    components::{Button, Checkbox, ItemLine, nothing},
    hooks::use_character,
    state::{Dispatch, use_current_build, use_dispatch},
};

/// So many inputs have room beside the gear.
const FEW_INPUTS: usize = 8;

/// All of them in their own part. Beside the gear, what is long is one line that leads there.
pub fn options(
    view: &View,
    open: BuildPart,
    on_part: &Callback<BuildPart>,
    dispatch: &Dispatch,
) -> Html {
    let is_brief = open == BuildPart::Gear;
    if !view.parts().contains(&BuildPart::Character) || !(is_brief || open == BuildPart::Character)
    {
        return nothing();
    }
    let mut groups = view.inputs();
    let inputs: usize = groups.iter().map(|group| group.inputs.len()).sum();
    // The first inputs make the character, and any others wait until its choices are made.
    let later_groups = groups.split_off(if is_brief {
        groups.len()
    } else {
        groups.len().min(1)
    });
    let summary = |name: &str, progress: Option<&str>, text: &str, part: BuildPart| {
        html! {
            <button class="summary" onclick={on_part.reform(move |_| part)}>
                <b>{ name }</b>
                if let Some(progress) = progress { { " " }<small class="flag">{ progress }</small> }
                { " " }
                <small>{ text }</small>
            </button>
        }
    };
    let summaries = view.choice_summaries().into_iter();
    let summaries = summaries.filter(|choice| is_brief || choice.part != open);
    // Each keeps its search and filters while others open and close.
    let lists = if is_brief {
        Vec::new()
    } else {
        view.choices(false)
    };
    let lists = lists
        .into_iter()
        .map(|choice| html! { <ChoiceList key={choice.id.to_string()} choice={choice.clone()} /> });
    html! {
        <section class="panel options" aria-label="Options">
            if !is_brief { { lead(view, dispatch) } }
            <div>
                for choice in view.choices(true) {
                    <ChoiceList choice={ChoiceView { takes_own: choice.takes_own.filter(|_| !is_brief), ..choice }} />
                }
                for group in groups {
                    if is_brief && inputs > FEW_INPUTS {
                        { summary(&group.title, None, &group.summary(), BuildPart::Character) }
                    } else {
                        { input_group(group) }
                    }
                }
                for choice in summaries {
                    { summary(&choice.name, Some(&choice.progress), &choice.picks, choice.part) }
                }
                if !is_brief {
                    <>{ for lists }</>
                    for group in later_groups { { input_group(group) } }
                    if view.takes_extras() {
                        <Pack view={view.clone()} />
                        { portrait_field(view, dispatch) }
                    }
                }
            </div>
        </section>
    }
}

fn input_group(InputGroup { title, inputs }: InputGroup) -> Html {
    html! {
        <div role="group" aria-label={title.to_string()}>
            <h2>{ &*title }</h2>
            for input in inputs { <InputField {input} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct InputFieldProps {
    input: InputView,
}

#[component]
fn InputField(InputFieldProps { input }: &InputFieldProps) -> Html {
    let dispatch = use_dispatch();
    let InputView {
        name,
        value,
        typed,
        less,
        more,
        closed,
    } = input.clone();
    let label = AttrValue::from(name.to_string());
    let step = |text, icon, change: Option<Change>| {
        let disabled = change.is_none();
        let on_press = change
            .map(|change| dispatch.sends(change))
            .unwrap_or_default();
        html! {
            <Button
                label={text}
                about={&label}
                {icon}
                compact=true
                repeating=true
                {disabled}
                {on_press}
            />
        }
    };
    html! {
        <fieldset class="input" disabled={closed.is_some()}>
            if let Some(field) = typed {
                <div class="stepper">
                    <LiveField label={&label} {field} {value} />
                    { step("Lower", "minus", less) }
                    { step("Raise", "plus", more) }
                </div>
            } else {
                <Checkbox
                    label={&label}
                    checked={more.is_none()}
                    on_toggle={more.clone().or(less).map(|change| dispatch.sends(change)).unwrap_or_default()}
                />
            }
            if let Some(why) = closed { <small class="hint">{ &*why }</small> }
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct ModsBoxProps {
    pub slot: usize,
}

/// The mods that fit the item in a slot, each with what it would gain.
#[component]
pub fn ModsBox(&ModsBoxProps { slot }: &ModsBoxProps) -> Html {
    let build = use_current_build().record();
    let Some(view) = use_character(build) else {
        return nothing();
    };
    html! {
        <div class="stack mods-box">
            if let Some(worn) = view.slots().get(slot) { <ItemLine item={worn.item.clone()} /> }
            <p class="verdict" aria-live="polite">
                for stat in view.headline() {
                    <span>{ format!("{} {}", stat.label, stat.value) }</span>
                }
            </p>
            for choice in view.mods(slot) { <ChoiceList {choice} /> }
        </div>
    }
}
