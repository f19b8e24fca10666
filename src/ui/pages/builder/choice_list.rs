use panoply_app::character::{ChoiceView, OptionView};
use panoply_input::{order, words::fold};
use panoply_rules::Text;
use yew::prelude::*;

use crate::{
    components::{Button, Checkbox, FieldKind, Select, ShowMore, TextField, gain, own_picture},
    state::{Dialog, use_dispatch},
};

/// A list of more options than this has a search, and shows so many at a time.
const PAGE: usize = 20;
/// More options than this that are out of reach are left out until they are asked for.
const FEW_OUT_OF_REACH: usize = 4;

#[derive(PartialEq, Properties)]
pub struct ChoiceListProps {
    pub choice: ChoiceView,
}

/// One of a few is chosen from a menu. Several, or one of many, are chosen from a list.
#[component]
pub fn ChoiceList(ChoiceListProps { choice }: &ChoiceListProps) -> Html {
    let dispatch = use_dispatch();
    let search = use_state_eq(String::new);
    let limit = use_state(|| PAGE);
    let ChoiceView {
        name,
        progress,
        is_single,
        is_optional,
        closed,
        options,
        takes_own,
        ..
    } = choice;
    let filters = use_state_eq(Vec::<Text>::new);
    let shows_all = use_state_eq(|| false);
    let has_picks = options.iter().any(|option| option.count > 0);
    let is_unfolded = use_state_eq(|| has_picks);
    if *is_optional && !has_picks && !*is_unfolded {
        return html! {
            <div class="choice-list">
                <Button label={name.to_string()} icon="plus" expanded=false on_press={move |()| is_unfolded.set(true)} />
            </div>
        };
    }
    let out_of_reach = options
        .iter()
        .filter(|option| option.is_out_of_reach)
        .count();
    let hides_some = out_of_reach > FEW_OUT_OF_REACH && !is_single;
    let is_all_shown = *shows_all;
    let is_offered = |option: &OptionView| !(hides_some && option.is_out_of_reach) || is_all_shown;
    let is_long = options.iter().filter(|option| is_offered(option)).count() > PAGE
        || !search.is_empty()
        || !filters.is_empty();
    let shown = *limit;
    let wanted = fold(search.trim());
    let body = if *is_single && !is_long {
        let chosen = options
            .iter()
            .position(|option| option.count > 0)
            .unwrap_or(0);
        let changes: Vec<_> = options
            .iter()
            .filter_map(|option| option.add.clone())
            .collect();
        html! {
            <>
                <Select
                    label={name.to_string()}
                    options={Vec::from_iter(options.iter().map(|option| option.name.to_string()))}
                    {chosen}
                    on_change={dispatch.callback(move |at: usize| changes[at].clone())}
                />
                if let Some(option) = options.get(chosen) {
                    <small class="hint">{ &option.detail }</small>
                    if let Some(problem) = &option.problem { <p class="problem">{ problem }</p> }
                }
            </>
        }
    } else {
        let is_found = |option: &OptionView| {
            let has_words = wanted.is_empty()
                || fold(&option.name).contains(&wanted)
                || fold(&option.detail).contains(&wanted);
            is_offered(option)
                && has_words
                && filters.iter().all(|tag| option.filters.contains(tag))
        };
        let found: Vec<_> = options
            .iter()
            .enumerate()
            .filter(|(_, option)| is_found(option))
            .collect();
        // What is chosen stays in view, whatever the search.
        let listed = &found[..found.len().min(shown)];
        let chosen = options.iter().enumerate().filter(|(at, option)| {
            (option.count > 0 || option.is_granted) && listed.iter().all(|(other, _)| other != at)
        });
        // Many picks above what is found would hide it.
        let lines: Vec<_> = match is_single {
            true => chosen.chain(listed.iter().copied()).collect(),
            false => listed.iter().copied().chain(chosen).collect(),
        };
        html! {
            <>
                if is_long {
                    <TextField
                        label={format!("Search {name}")}
                        kind={FieldKind::Search}
                        value={(*search).clone()}
                        on_input={search.setter().to_callback()}
                    />
                    { filter_buttons(found.iter().map(|(_, option)| *option), &filters) }
                }
                <ul
                    class={classes!("lines", is_long.then_some("long"))}
                >
                    for (at, option) in lines {
                        <OptionLine key={at} option={option.clone()} is_single={*is_single} />
                    }
                </ul>
                if found.is_empty() && is_long { <p class="hint">{ "No option matches." }</p> }
                <ShowMore {shown} total={found.len()} on_more={move |()| limit.set(shown + PAGE)} />
                if hides_some {
                    <Checkbox
                        label={format!("Show {out_of_reach} out of reach")}
                        checked={*shows_all}
                        on_toggle={shows_all.setter().to_callback().reform(move |_| !is_all_shown)}
                    />
                }
            </>
        }
    };
    html! {
        <div class="choice-list" role="group" aria-label={name.to_string()}>
            <h2>
                { &**name }
                if let Some(progress) = progress { { " " }<small class="flag">{ progress }</small> }
            </h2>
            if let Some(why) = closed { <p class="problem">{ &**why }</p> }
            { body }
            <div class="actions own-options">
                if let Some(choice) = *takes_own {
                    <Button
                        label="Add your own"
                        about={format!("to {name}")}
                        on_press={dispatch.sends(Dialog::OwnOption(choice, None))}
                    />
                }
                for (choice, own) in options.iter().filter_map(|option| option.own.clone()) {
                    <Button
                        label={format!("Edit {}", own.name)}
                        on_press={dispatch.sends(Dialog::OwnOption(choice, Some(own.clone())))}
                    />
                }
            </div>
        </div>
    }
}

/// A button for each filter that is on, and for each that would narrow what is found.
fn filter_buttons<'a>(
    found: impl Iterator<Item = &'a OptionView>,
    filters: &UseStateHandle<Vec<Text>>,
) -> Html {
    // Each with its place among an option's tags, so that levels stand together, and then schools.
    let mut tags = Vec::<(usize, &Text)>::new();
    let found = found.flat_map(|option| option.filters.iter().enumerate());
    for (place, tag) in found.chain(filters.iter().enumerate()) {
        if tags.iter().all(|(_, known)| *known != tag) {
            tags.push((place, tag));
        }
    }
    order::sort_by_key(&mut tags, |(place, _)| *place);
    let button = |(_, tag): (usize, &Text)| {
        let pressed = filters.contains(tag);
        let mut toggled = Vec::from_iter(filters.iter().filter(|other| *other != tag).cloned());
        toggled.extend((!pressed).then(|| tag.clone()));
        let on_press = filters
            .setter()
            .to_callback()
            .reform(move |()| toggled.clone());
        html! { <Button key={&**tag} label={tag.to_string()} {pressed} {on_press} /> }
    };
    html! { <div class="tag-filters">{ for tags.into_iter().map(button) }</div> }
}

#[derive(PartialEq, Properties)]
struct OptionLineProps {
    option: OptionView,
    is_single: bool,
}

#[component]
fn OptionLine(OptionLineProps { option, is_single }: &OptionLineProps) -> Html {
    let dispatch = use_dispatch();
    let OptionView {
        name,
        detail,
        count,
        times,
        problem,
        add,
        remove,
        ..
    } = option.clone();
    let about = AttrValue::from(name.to_string());
    let is_full = add.is_none();
    let add = add
        .map(|change| dispatch.sends::<()>(change))
        .unwrap_or_default();
    let remove = dispatch.sends::<()>(remove);
    let words = html! {
        <span>
            { option.picture.as_ref().map(own_picture) }
            <b>{ &about }</b>
            if option.is_granted { { " " }<small class="flag">{ "Granted" }</small> }
            if times > 1 { <small>{ format!(" {count} of {times}") }</small> }
            { " " }
            { option.gain.clone().map(gain) }
            <small class="hint">{ detail }</small>
            if let Some(problem) = problem { <small class="problem">{ problem }</small> }
        </span>
    };
    html! {
        <li class={classes!("option-line", (count > 0).then_some("picked"))}>
            if times > 1 && !is_single {
                { words }
                <Button
                    label="Drop"
                    about={&about}
                    icon="minus"
                    compact=true
                    repeating=true
                    disabled={count == 0}
                    on_press={remove}
                />
                <Button
                    label="Pick"
                    about={&about}
                    icon="plus"
                    compact=true
                    repeating=true
                    disabled={is_full}
                    on_press={add}
                />
            } else {
                <label class="choice">
                    <input
                        type={if *is_single { "radio" } else { "checkbox" }}
                        checked={count > 0 || option.is_granted}
                        disabled={count == 0 && is_full}
                        onclick={if count > 0 && !is_single { remove } else { add }.reform(|_| ())}
                    />
                    { words }
                </label>
            }
        </li>
    }
}
