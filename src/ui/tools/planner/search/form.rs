//! What a search looks for, and what it may change.

use panoply_app::{
    format::search::{MOST_SEARCHES, Search},
    study::Study,
};
use yew::prelude::*;

use super::{PartProps, limits::Limits, pool::PoolField, toggle};
use crate::{
    components::{Button, Checkbox, Select, TextField},
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct SavedSearchesProps {
    pub study: Shared<Study>,
    /// The open one first.
    pub all: Vec<Search>,
    pub on_save: Callback<Vec<Search>>,
}

#[component]
pub fn SavedSearches(
    SavedSearchesProps {
        study,
        all,
        on_save,
    }: &SavedSearchesProps,
) -> Html {
    let sends = |searches: Vec<Search>| on_save.reform(move |()| searches.clone());
    html! {
        <>
            if all.len() > 1 {
                <ul class="lines" aria-label="Other saved searches">
                    for at in 1..all.len() {
                        <li key={at} class="line">
                            <span>{ study.title(&all[at]) }</span>
                            <Button
                                label="Open"
                                about={study.title(&all[at])}
                                on_press={sends([&all[at..=at], &all[..at], &all[at + 1..]].concat())}
                            />
                            <Button
                                label="Delete"
                                about={study.title(&all[at])}
                                icon="trash"
                                compact=true
                                on_press={sends([&all[..at], &all[at + 1..]].concat())}
                            />
                        </li>
                    }
                </ul>
            }
            <div
                class="heading"
            >
                <p class="hint">
                    { if study.build.is_classic() { "Kept in this browser." } else { "Saved with the build." } }
                </p>
                <Button
                    label="New search"
                    icon="plus"
                    disabled={all.len() >= MOST_SEARCHES || all[0] == study.new_search()}
                    on_press={sends([&[study.new_search()], &all[..]].concat())}
                />
            </div>
        </>
    }
}

#[component]
pub fn SearchForm(props: &PartProps) -> Html {
    let PartProps {
        study,
        search,
        on_change,
    } = props;
    let ruleset = &study.ruleset;
    let is_among = |ids: &[String], id: &str| ids.iter().any(|listed| listed == id);
    let locks = ruleset.slots.iter().map(|slot| {
        let id = slot.id.clone();
        html! {
            <Checkbox
                label={slot.name.to_string()}
                checked={is_among(&search.locked, &id)}
                on_toggle={props.setter(move |search, ()| toggle(&mut search.locked, &id))}
            />
        }
    });
    let variables = study.variables(search);
    let boxes = variables.iter().cloned().map(|variable| {
        html! {
            <Checkbox
                label={variable.label.clone()}
                checked={variable.is_chosen}
                on_toggle={props.setter(move |search, ()| variable.toggle(search))}
            />
        }
    });
    html! {
        <>
            <GoalField study={study.clone()} search={search.clone()} {on_change} />
            <Limits study={study.clone()} search={search.clone()} {on_change} />
            <PoolField study={study.clone()} search={search.clone()} {on_change} />
            if !variables.is_empty() {
                <fieldset><legend>{ "Choose for me too" }</legend>{ for boxes }</fieldset>
            }
            <details>
                <summary>{ format!("Keep slots as they are ({})", search.locked.len()) }</summary>
                <fieldset aria-label="Slots to keep">{ for locks }</fieldset>
            </details>
        </>
    }
}

#[component]
fn GoalField(props: &PartProps) -> Html {
    let PartProps { study, search, .. } = props;
    let stats = study.stats();
    let place = stats
        .iter()
        .position(|stat| *stat.id == search.goal)
        .filter(|_| !search.typed);
    let options = stats
        .iter()
        .map(|stat| stat.name.to_string())
        .chain(["A formula…".to_owned()]);
    let goals = Vec::from_iter(
        stats
            .iter()
            .map(|stat| (stat.id.to_string(), stat.is_lower_better)),
    );
    let on_goal = props.setter(move |search, at: usize| {
        search.typed = at == goals.len();
        if let Some(goal) = goals.get(at) {
            (search.goal, search.least) = goal.clone();
        }
    });
    html! {
        <>
            <div class="goal">
                <Select
                    label="Find the"
                    options={["most", "least"].map(String::from).to_vec()}
                    chosen={usize::from(search.least)}
                    on_change={props.setter(|search, at: usize| search.least = at == 1)}
                />
                <Select
                    label="Goal"
                    options={Vec::from_iter(options)}
                    chosen={place.unwrap_or(stats.len())}
                    on_change={on_goal}
                />
            </div>
            if place.is_none() {
                <TextField
                    label="Goal's formula"
                    value={search.goal.clone()}
                    problem={study.goal(search).err().map(|problem| problem.message)}
                    on_input={props.setter(|search, text| (search.goal, search.typed) = (text, true))}
                />
            }
            if place.is_none() || search.limits.iter().any(|limit| limit.stat.is_none()) {
                <details>
                    <summary>{ "Names for formulas" }</summary>
                    <p class="hint names" tabindex="0">
                        for stat in stats {
                            <span><code>{ &*stat.id }</code>{ format!(" {} ", stat.name) }</span>
                        }
                    </p>
                </details>
            }
        </>
    }
}
