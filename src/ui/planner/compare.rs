//! Up to six builds side by side.

use crate::{
    hero::Hero,
    planner::{Cell, compare},
    storage::Key,
    ui::{
        State, Ui,
        markup::{Node, el, group},
        widgets::{Button, actions, build_select, change, hint, table},
    },
};

const MOST: usize = 6;

/// The chosen builds that still exist.
fn chosen(state: &State) -> Vec<(Key, &Hero)> {
    let open = state.session.open_key();
    let keys = state.planner.compared.as_deref().unwrap_or(std::slice::from_ref(open));
    keys.iter().filter_map(|key| Some((key.clone(), &**state.session.build(key)?))).collect()
}

/// Adds a build to the comparison, or takes it out.
fn toggle(state: &mut State, key: &Key) {
    let mut keys: Vec<Key> = chosen(state).into_iter().map(|(key, _)| key).collect();
    match keys.iter().position(|each| each == key) {
        Some(at) => drop(keys.remove(at)),
        None => keys.push(key.clone()),
    }
    state.planner.compared = Some(keys);
}

pub fn view(ui: &Ui) -> Vec<Node> {
    let chosen = chosen(ui);
    let taken: Vec<Key> = chosen.iter().map(|(key, _)| key.clone()).collect();
    let mut controls = vec![match chosen.len() {
        MOST => hint("Six builds is the most. Remove one to add another."),
        _ => build_select(ui, &taken, |state, key| toggle(state, &key)),
    }];
    controls.extend(chosen.iter().map(|(key, hero)| {
        let key = key.clone();
        let label = format!("Remove {}", hero.name());
        Button::new(&label).icon("close").click(ui, move |state| toggle(state, &key))
    }));
    if chosen.is_empty() {
        return vec![actions(controls)];
    }

    let heroes: Vec<&Hero> = chosen.iter().map(|(_, hero)| *hero).collect();
    let headings = ["Build"].into_iter().chain(heroes.iter().map(|hero| hero.name()));
    let rows = compare(&heroes).into_iter();
    let rows = rows.map(|(label, cells)| (label, cells.into_iter().map(cell).collect()));
    vec![
        actions(controls),
        table("Comparison", headings.map(str::to_owned).collect(), rows.collect()),
        hint("Differences are from the first build."),
    ]
}

fn cell(Cell { text, difference, is_best }: Cell) -> Node {
    let best = is_best.then(|| el("small").class("flag").text("Best"));
    group().text(&text).text(" ").maybe(difference.map(change)).text(" ").maybe(best)
}
