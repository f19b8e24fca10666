//! Form controls to choose with, each with its label.

use panoply_app::{format::Record, session::is_build_found, storage::Key};
use panoply_classic::sheet_text::level_and_class;
use panoply_input::words::Keyword;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Button, FieldKind, TextField};
use crate::state::Shared;

/// How many builds a picker lists.
const MOST_OPTIONS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    /// Both are positions among the options.
    pub chosen: usize,
    pub on_change: Callback<usize>,
}

#[component]
pub fn Select(
    SelectProps {
        label,
        options,
        chosen,
        on_change,
    }: &SelectProps,
) -> Html {
    let node = use_node_ref();
    // A select ignores its options' attributes once the user has touched it.
    use_effect_with(
        (node.clone(), *chosen, options.len()),
        |(node, chosen, _)| {
            node.cast::<HtmlSelectElement>()
                .inspect(|select| select.set_selected_index(*chosen as i32));
        },
    );
    let onchange = on_change.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={node} {onchange}>
                for (at, text) in options.iter().enumerate() {
                    <option key={at} selected={at == *chosen}>{ text }</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeywordSelectProps<K: Keyword> {
    pub label: AttrValue,
    pub chosen: K,
    pub on_change: Callback<K>,
}

/// Offers every variant of an enum.
#[component]
pub fn KeywordSelect<K: Keyword>(props: &KeywordSelectProps<K>) -> Html {
    let options: Vec<String> = K::ALL.iter().map(|each| each.label()).collect();
    let on_change = props.on_change.reform(|at: usize| K::ALL[at]);
    html! { <Select label={&props.label} {options} chosen={props.chosen.index()} {on_change} /> }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_toggle: Callback<()>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Checkbox(
    CheckboxProps {
        label,
        checked,
        on_toggle,
        disabled,
    }: &CheckboxProps,
) -> Html {
    html! {
        <label class="choice">
            <input
                type="checkbox"
                checked={*checked}
                disabled={*disabled}
                onclick={on_toggle.reform(|_| ())}
            />
            { label }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct RadioProps {
    pub group: &'static str,
    pub label: AttrValue,
    pub checked: bool,
    pub on_choose: Callback<()>,
}

#[component]
pub fn Radio(
    RadioProps {
        group,
        label,
        checked,
        on_choose,
    }: &RadioProps,
) -> Html {
    html! {
        <label class="choice">
            <input
                type="radio"
                name={*group}
                checked={*checked}
                onclick={on_choose.reform(|_| ())}
            />
            { label }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct AddPickerProps {
    pub label: AttrValue,
    /// At least one.
    pub options: Vec<String>,
    pub on_add: Callback<usize>,
}

/// A choice that takes effect by a button, since arrow keys pass through every option on the way.
#[component]
pub fn AddPicker(
    AddPickerProps {
        label,
        options,
        on_add,
    }: &AddPickerProps,
) -> Html {
    let picked = use_state_eq(|| 0);
    let chosen = (*picked).min(options.len() - 1);
    html! {
        <div class="picker">
            <Select
                {label}
                options={options.clone()}
                {chosen}
                on_change={picked.setter().to_callback()}
            />
            <Button label="Add" on_press={on_add.reform(move |()| chosen)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BuildPickerProps {
    /// In the order in which they are offered.
    pub builds: Shared<Vec<(Key, Record)>>,
    pub on_add: Callback<Key>,
}

/// With more builds than a list can well hold, a search narrows it.
#[component]
pub fn BuildPicker(BuildPickerProps { builds, on_add }: &BuildPickerProps) -> Html {
    let search = use_state_eq(String::new);
    let builds = Vec::from_iter(
        builds
            .iter()
            .filter(|(_, build)| is_build_found(&search, build)),
    );
    let is_searched = builds.len() > MOST_OPTIONS || !search.is_empty();
    let options = builds.iter().take(MOST_OPTIONS).map(|(key, build)| {
        let class = build
            .hero()
            .map(|hero| format!(" ({})", level_and_class(&hero)));
        (
            key.clone(),
            format!("{}{}", build.name(), class.unwrap_or_default()),
        )
    });
    let (keys, options): (Vec<Key>, Vec<String>) = options.unzip();
    html! {
        <>
            if is_searched {
                <TextField
                    label="Search builds"
                    kind={FieldKind::Search}
                    value={(*search).clone()}
                    on_input={search.setter().to_callback()}
                />
            }
            if !keys.is_empty() {
                <AddPicker
                    label="Add a build"
                    {options}
                    on_add={on_add.reform(move |at: usize| keys[at].clone())}
                />
            } else if is_searched {
                <p class="hint">{ "No build has that name, class or item." }</p>
            } else {
                <p class="hint">{ "To add another hero, first make one on the Builds page." }</p>
            }
            if builds.len() > MOST_OPTIONS {
                <p class="hint">{ format!("Listing {MOST_OPTIONS} of {}.", builds.len()) }</p>
            }
        </>
    }
}
