//! The user's own builds, searched and sorted.

use panoply_app::{
    format::{Kind, Record},
    session::{BuildListing, BuildOrder, is_build_found},
    storage::{Entry, Key},
};
use panoply_input::order;
use yew::prelude::*;

use super::BuildCard;
use crate::{
    components::{Button, FieldKind, KeywordSelect, ShowMore, TextField},
    hooks::{bring_forward, use_newest, use_search},
    state::{
        Dialog, LibraryAction, use_current_build, use_dispatch, use_library, use_rules,
        use_save_status,
    },
};

/// How many cards are drawn at first, and with each "Show more".
const PAGE: usize = 48;

#[component]
pub fn OwnBuilds() -> Html {
    let current = use_current_build();
    let rules = use_rules();
    let status = use_save_status();
    let library = use_library();
    let newest = use_newest(&Kind::BUILDS);
    let (search, on_input) = use_search(&Kind::BUILDS, is_build_found);
    let order = use_state_eq(BuildOrder::default);
    let limit = use_state(|| PAGE);
    let listing = BuildListing {
        library: &library,
        cache: &rules.cache,
        open_game: &current.build.edition.id,
    };
    let mut found = listing.find(&search, *order);
    bring_forward(&mut found, *limit, |entry| {
        Some(&entry.key) == newest.as_ref()
    });
    if found.is_empty() && search.is_empty() {
        return html! {
            <p class="hint">{ "You have no builds yet. Make a new one, or import one." }</p>
        };
    }
    let shown = *limit;
    let is_in_trouble = status.trouble.is_some();
    let badge = |entry: &Entry| match entry.is_cleared() || (is_in_trouble && !entry.is_saved()) {
        true => Some("Not saved"),
        false => (entry.key == current.key).then_some("In the builder"),
    };
    let card = |entry: &&Entry| {
        let build = entry.key.clone();
        let record = entry.record().clone();
        html! { <SavedBuild key={entry.key.as_str()} {build} {record} badge={badge(entry)} /> }
    };
    // One that was brought forward joins the others of its game.
    let mut listed = found[..found.len().min(shown)].to_vec();
    order::sort_by_key(&mut listed, |entry| {
        (
            entry.record().game().0 != &*current.build.edition.id,
            entry.record().game().0,
        )
    });
    let games = listed.chunk_by(|one, next| one.record().game().0 == next.record().game().0);
    let has_other_games = found.iter().any(|entry| entry.key.kind() != Kind::Build);
    html! {
        <div class="stack">
            <div class="actions">
                <TextField
                    label="Search builds"
                    kind={FieldKind::Search}
                    value={search}
                    {on_input}
                />
                <KeywordSelect<BuildOrder>
                    label="Sort by"
                    chosen={*order}
                    on_change={order.setter().to_callback()}
                />
            </div>
            if found.is_empty() {
                <p class="hint">
                    { "No build has that name, game, level, class or item. Try a shorter search." }
                </p>
            } else {
                for builds in games {
                    <div key={builds[0].record().game().0} class="stack">
                        if has_other_games { <h2>{ builds[0].record().game().1 }</h2> }
                        <ul class="cards own">{ for builds.iter().map(card) }</ul>
                    </div>
                }
            }
            <ShowMore {shown} total={found.len()} on_more={move |()| limit.set(shown + PAGE)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SavedBuildProps {
    build: Key,
    record: Record,
    badge: Option<&'static str>,
}

#[component]
fn SavedBuild(
    SavedBuildProps {
        build,
        record,
        badge,
    }: &SavedBuildProps,
) -> Html {
    let dispatch = use_dispatch();
    let about = &AttrValue::from(record.name().to_string());
    html! {
        <BuildCard build={record.clone()} badge={*badge}>
            <Button
                label="Open"
                {about}
                on_press={dispatch.sends(LibraryAction::Open(build.clone()))}
            />
            <Button
                label="Duplicate"
                {about}
                icon="copy"
                compact=true
                on_press={dispatch.sends(LibraryAction::Duplicate(build.clone()))}
            />
            <Button
                label="Rename"
                {about}
                icon="edit"
                compact=true
                on_press={dispatch.sends(Dialog::Rename(build.clone(), record.clone()))}
            />
            <Button
                label="Delete"
                {about}
                icon="trash"
                compact=true
                on_press={dispatch.sends(LibraryAction::Delete(vec![build.clone()]))}
            />
        </BuildCard>
    }
}
