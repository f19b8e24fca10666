use panoply_app::{
    character::{ComparisonCell, compare},
    format::{Kind, Record},
    storage::Key,
};
use yew::prelude::*;

use crate::advice::{PlannerAction, PlannerSettings};
use crate::{
    components::{BuildPicker, Button, Change, Table, TableRow},
    hooks::use_rulesets,
    state::{Shared, use_current_build, use_library, use_provided_reducer, use_rules},
};

const MOST: usize = 6;

/// Up to six builds side by side.
#[component]
pub fn BuildComparison() -> Html {
    let current = use_current_build();
    let rules = use_rules();
    let library = use_library();
    let settings = use_provided_reducer::<PlannerSettings>();
    let game = &*current.build.edition.id;
    // Each game has a comparison of its own, and all are in one list.
    let is_own = |key: &Key| {
        current
            .or_saved(key, &library)
            .is_some_and(|build| *build.edition.id == *game)
    };
    let (own, others): (Vec<Key>, Vec<Key>) = settings
        .compared
        .iter()
        .flatten()
        .cloned()
        .partition(is_own);
    let is_chosen = settings.compared.is_some() && (others.is_empty() || !own.is_empty());
    let keys: Vec<Key> = if is_chosen {
        own.into_iter().take(MOST).collect()
    } else {
        vec![current.key.clone()]
    };
    let builds: Vec<Record> = keys
        .iter()
        .filter_map(|key| current.or_saved(key, &library))
        .map(|build| Record::Build(build.clone()))
        .collect();
    use_rulesets(
        builds
            .iter()
            .filter_map(|build| build.edition().cloned())
            .collect(),
    );
    let rows = compare(&Vec::from_iter(&builds), &rules);

    let send = settings.dispatcher().to_callback();
    let choose =
        send.reform(move |keys: Vec<Key>| PlannerAction::Compare([&others[..], &keys].concat()));
    let saved = Kind::BUILDS.iter().flat_map(|kind| library.list(*kind));
    let offered = saved.filter(|entry| is_own(&entry.key) && !keys.contains(&entry.key));
    let offered = Shared::new(
        offered
            .map(|entry| (entry.key.clone(), entry.record().clone()))
            .collect(),
    );
    let before = keys.clone();
    let on_add = choose.reform(move |key| [&before[..], &[key]].concat());
    let remove = |at: usize| {
        let rest = [&keys[..at], &keys[at + 1..]].concat();
        choose.reform(move |()| rest.clone())
    };
    let headings = ["Build"]
        .into_iter()
        .chain(builds.iter().map(|build| &**build.name()));
    html! {
        <>
            <div class="actions">
                if keys.len() == MOST {
                    <p class="hint">{ "Six builds is the most. Remove one to add another." }</p>
                } else {
                    <BuildPicker builds={offered} {on_add} />
                }
                for (at, build) in builds.iter().enumerate() {
                    <Button
                        key={at}
                        label={format!("Remove {}", build.name())}
                        icon="close"
                        on_press={remove(at)}
                    />
                }
            </div>
            if let Some(rows) = rows {
                <Table label="Comparison" headings={Vec::from_iter(headings.map(String::from))}>
                    for (heading, cells) in rows {
                        <TableRow {heading}>
                            for ComparisonCell { text, difference, is_best, is_lower_better } in cells {
                                <td>
                                    { text }
                                    { " " }
                                    if let Some(text) = difference {
                                        <Change {text} {is_lower_better} />
                                    }
                                    { " " }
                                    if is_best {
                                        <small class="flag">{ "Best" }</small>
                                    }
                                </td>
                            }
                        </TableRow>
                    }
                </Table>
                <p class="hint">{ "Differences are from the first build." }</p>
            }
        </>
    }
}
