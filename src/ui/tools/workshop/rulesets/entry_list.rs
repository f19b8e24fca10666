//! A list of entries, as a table or as names, with the form of the one that is selected.

use panoply_app::{
    design::{List, Spot},
    format::Record,
};
use panoply_input::words::fold;
use yew::prelude::*;

use super::{desk::Desk, entry_form::EntryForm, grid::Grid};
use crate::{
    components::{AddPicker, Button, FieldKind, Form, ShowMore, TextField},
    state::{Shared, use_current_build},
};

const PAGE: usize = 25;

#[derive(PartialEq, Properties)]
pub struct EntryListProps {
    pub desk: Shared<Desk>,
    pub list: List,
    /// An entry of this list, of one inside it, or of the one that it is in.
    pub selected: Spot,
}

#[component]
pub fn EntryList(
    EntryListProps {
        desk,
        list,
        selected,
    }: &EntryListProps,
) -> Html {
    let search = use_state_eq(String::new);
    let limit = use_state(|| PAGE);
    let name = use_state_eq(String::new);
    let section = list.kind();
    let entries = desk.document.rows(*list);
    let shown = *limit;
    let list = *list;
    let own = selected.with_owners().find(|spot| spot.list == list);
    let row = own
        .map(|spot| spot.row)
        .zip(entries.len().checked_sub(1))
        .map(|(row, last)| row.min(last));

    let wanted = fold(search.trim());
    let found: Vec<usize> = (0..entries.len())
        .filter(|at| wanted.is_empty() || fold(&section.title_of(entries[*at])).contains(&wanted))
        .collect();
    // What is selected stays listed, whatever the search, and in its place.
    let mut rows = found[..found.len().min(shown)].to_vec();
    if let Some((row, Err(at))) = row.map(|row| (row, rows.binary_search(&row))) {
        rows.insert(at, row);
    }
    let is_long = entries.len() > PAGE;
    let on_add = {
        let desk = desk.clone();
        let name = name.clone();
        move |()| {
            let added = desk.edit(|document| document.add(list, &name));
            // In a long list the new entry is out of sight, and elsewhere the next name may follow.
            match is_long {
                true => desk.on_reveal.emit((added, None)),
                false => desk.on_select.emit(added),
            }
            name.set(String::new());
        }
    };
    html! {
        <>
            if !section.hint.is_empty() { <p class="hint">{ section.hint }</p> }
            <div class="actions">
                <Form on_submit={on_add}>
                    <div class="picker">
                        if section.key != "bonuses" {
                            <TextField
                                label={format!("New {}", section.noun)}
                                value={(*name).clone()}
                                on_input={name.setter().to_callback()}
                            />
                        }
                        <Button
                            label="Add"
                            about={section.noun}
                            icon="plus"
                        />
                    </div>
                </Form>
                <Extras desk={desk.clone()} {list} />
                if is_long {
                    <TextField
                        label={format!("Search {}", section.key)}
                        kind={FieldKind::Search}
                        value={(*search).clone()}
                        on_input={search.setter().to_callback()}
                    />
                }
            </div>
            <div class={if section.table.is_empty() { "entries" } else { "stack" }}>
                <div class="stack">
                    if !section.table.is_empty() {
                        <Grid desk={desk.clone()} {list} {rows} selected={row} />
                    } else {
                        <ul class="entry-names">
                            for spot in rows.into_iter().map(|at| list.at(at)) {
                                <li key={spot.row}>
                                    <Button
                                        class={classes!(desk.has_problem(spot).then_some("faulty"))}
                                        label={section.title_of(entries[spot.row])}
                                        pressed={row == Some(spot.row)}
                                        on_press={desk.on_reveal.reform(move |()| (spot, None))}
                                    />
                                </li>
                            }
                        </ul>
                    }
                    <ShowMore
                        {shown}
                        total={found.len()}
                        on_more={move |()| limit.set(shown + PAGE)}
                    />
                </div>
                if let Some(row) = row {
                    <div key={row} class="stack">
                        <EntryForm desk={desk.clone()} spot={list.at(row)} />
                        for inner in list.at(row).lists() {
                            <InnerList desk={desk.clone()} list={inner} selected={*selected} />
                        }
                    </div>
                }
            </div>
        </>
    }
}

/// A list inside an entry. Most entries have none, so an empty one is only a button until it is asked for.
#[component]
fn InnerList(
    EntryListProps {
        desk,
        list,
        selected,
    }: &EntryListProps,
) -> Html {
    let is_asked_for = use_state_eq(|| false);
    let section = list.kind();
    let is_usual = ["options", "bonuses"].contains(&section.key);
    html! {
        if *is_asked_for || is_usual || !desk.document.rows(*list).is_empty() {
            <h3>{ section.title }</h3>
            <EntryList desk={desk.clone()} list={*list} selected={*selected} />
        } else {
            <div class="actions">
                <Button
                    label={format!("{}…", section.title)}
                    on_press={is_asked_for.setter().to_callback().reform(|()| true)}
                />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ExtrasProps {
    desk: Shared<Desk>,
    list: List,
}

/// The other ways in which some lists get entries.
#[component]
fn Extras(ExtrasProps { desk, list }: &ExtrasProps) -> Html {
    let current = use_current_build();
    let desk = desk.clone();
    match (list.kind().key, current.record()) {
        ("presets", Record::Build(build))
            if *build.edition.id == desk.document.id(Spot::default()) =>
        {
            let label = format!("Add “{}” from the builder", build.name);
            html! {
                <Button
                    {label}
                    on_press={move |()| desk.on_select.emit(desk.edit(|document| document.add_preset(&build.name, &build.plan)))}
                />
            }
        }
        ("values", _) => {
            let (mut keys, listed) = desk.document.keys();
            let options = keys.split_off(listed);
            let keys = options.clone();
            let on_add = move |at: usize| {
                desk.on_select
                    .emit(desk.edit(|document| document.list_key(&keys[at])))
            };
            html! {
                <>
                    if !options.is_empty() {
                        <AddPicker label="A key in use, to label or rename" {options} {on_add} />
                    }
                    { "" }
                </>
            }
        }
        _ => crate::components::nothing(),
    }
}
