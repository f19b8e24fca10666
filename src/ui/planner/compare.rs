//! Up to six builds side by side.

use crate::{
    format::{Kind, sheet_text::level_and_class},
    hero::Hero,
    planner::{Cell, compare},
    storage::Key,
    ui::{
        State, Ui,
        markup::{Node, el, group},
        widgets::{Button, actions, change, hint, select, table},
    },
};

const MOST: usize = 6;

/// The chosen builds that still exist.
fn chosen(state: &State) -> Vec<(Key, &Hero)> {
    let open = state.session.open_key();
    let keys = state.planner.compared.as_deref().unwrap_or(std::slice::from_ref(open));
    let hero = |key: &Key| match key == open {
        true => Some(&**state.hero()),
        false => Some(&**state.session.library().get(key)?.record().hero()?),
    };
    keys.iter().filter_map(|key| Some((key.clone(), hero(key)?))).collect()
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
    let (mut options, mut keys) = (vec!["Choose…".to_owned()], Vec::new());
    for entry in ui.session.library().list(Kind::Build) {
        if let Some(hero) = entry.record().hero()
            && chosen.iter().all(|(key, _)| *key != entry.key)
        {
            options.push(format!("{} ({})", hero.name(), level_and_class(hero)));
            keys.push(entry.key.clone());
        }
    }
    let mut controls = vec![match keys.len() {
        _ if chosen.len() == MOST => hint("Six builds is the most. Remove one to add another."),
        0 => hint("To compare more, make or duplicate a build on the Builds page."),
        _ => select(ui, "Add a build", &options, 0, move |state, at| {
            if let Some(key) = at.checked_sub(1).and_then(|at| keys.get(at)) {
                toggle(state, key);
            }
        }),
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
