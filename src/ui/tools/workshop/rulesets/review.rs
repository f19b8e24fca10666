//! What a new version of a ruleset would change, and what looks wrong in it.

use std::sync::Arc;

use panoply_app::{
    format::{Edition, Record},
    storage::Key,
    study::{PatchNotes, Study},
};
use panoply_input::words::count;
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    components::{Button, Checkbox, Excerpt, Panel, copy_text},
    hooks::use_rulesets,
    route::Page,
    state::{
        Focus, GameAction, Shared, ShellAction, use_dispatch, use_focus_target, use_games,
        use_library, use_rules,
    },
};

const LINES_SHOWN: usize = 200;

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub ruleset: Arc<Ruleset>,
    /// With the saved builds that move to it.
    pub on_take: Callback<Vec<(Key, Record)>>,
    /// More buttons.
    pub children: Html,
}

#[component]
pub fn Review(
    ReviewProps {
        ruleset,
        on_take,
        children,
    }: &ReviewProps,
) -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let games = use_games();
    let library = use_library();
    let moves_builds = use_state(|| true);
    let present = games.edition_of(ruleset.id());
    let is_in_use = present == Some(Edition::of(ruleset));
    let editions = Vec::from_iter(
        library
            .plans_of(ruleset.id())
            .map(|(_, build)| &build.edition)
            .chain(&present)
            .cloned(),
    );
    use_rulesets(editions.clone());
    let is_ready = editions
        .iter()
        .all(|edition| rules.cache.get(edition).is_some() || rules.cache.is_missing(edition));
    // The notes stay in view once the revision has been taken or published.
    let replaced = use_mut_ref(|| None);
    if !is_in_use {
        replaced.replace(
            present
                .as_ref()
                .and_then(|edition| rules.cache.get(edition)),
        );
    }
    let old = replaced.borrow().clone();
    let builds = Vec::from_iter(
        library
            .plans_of(ruleset.id())
            .map(|(_, build)| build.clone()),
    );
    let notes = use_memo(
        (ruleset.clone(), old, builds, is_ready),
        |(new, old, ..)| PatchNotes::new(old.as_ref(), new, &library, &rules.cache),
    );

    let moved = if *moves_builds {
        notes.builds.clone()
    } else {
        Vec::new()
    };
    let markdown = notes.clone();
    let sender = dispatch.clone();
    let game = ruleset.id().to_owned();
    let close = dispatch.sends(ShellAction::CloseDialog);
    let to_builder = dispatch.sends(ShellAction::Go(Page::Builder));
    let try_it = dispatch.callback(move |()| {
        close.emit(());
        to_builder.emit(());
        GameAction::Switch(game.clone())
    });
    let checked = *moves_builds;
    let node = use_focus_target(Focus::Review);
    html! {
        <>
            <p class="verdict" ref={node} tabindex="-1">
                { match &present {
                    _ if is_in_use => format!("{} is in use, just as it is here.", ruleset.name()),
                    Some(_) if ruleset.base_fingerprint.is_some() => {
                        format!("With its add-ons, {} would change as follows.", ruleset.name())
                    }
                    Some(present) => format!("This would take the place of {}.", present.title()),
                    None => format!("{} is ready to be a game.", ruleset.name()),
                } }
            </p>
            if !notes.builds.is_empty() {
                <Checkbox
                    label={format!("Move my {} to it", count(notes.builds.len(), "saved build"))}
                    {checked}
                    on_toggle={move |()| moves_builds.set(!checked)}
                />
            }
            <div
                class="actions"
            >
                if is_in_use && moved.is_empty() {
                    <Button label="Open it in the builder" primary=true on_press={try_it} />
                } else {
                    <Button
                        label={if present.is_some() { "Take this revision" } else { "Use this game" }}
                        primary=true
                        disabled={!is_ready}
                        on_press={on_take.reform(move |()| moved.clone())}
                    />
                }
                if !notes.parts.is_empty() {
                    <Button
                        label="Copy as Markdown"
                        icon="copy"
                        on_press={move |()| copy_text(&sender, markdown.markdown(), "Patch notes copied.")}
                    />
                }
                { children.clone() }
            </div>
            if !notes.parts.is_empty() {
                <div class="stack patch-notes" role="group" aria-label="Patch notes">
                    for (heading, lines) in notes.parts.iter().take(LINES_SHOWN) {
                        { excerpt(heading, lines) }
                    }
                </div>
            } else if present.is_some() && !is_in_use {
                <p class="hint">{ "Nothing that a player sees would change." }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct DraftCheckProps {
    pub sample: Shared<Study>,
}

#[component]
pub fn ContentCheck(DraftCheckProps { sample }: &DraftCheckProps) -> Html {
    let findings = use_memo(sample.clone(), |sample| sample.audit());
    html! {
        <Panel title="Content check">
            <p class="hint">
                { "Whether more of a value is better is judged by what it does to the sample build's stats." }
            </p>
            <div class="patch-notes">
                for (title, lines) in findings.iter() { { excerpt(title, lines) } }
            </div>
        </Panel>
    }
}

fn excerpt(title: &str, lines: &[String]) -> Html {
    html! {
        <Excerpt
            title={title.to_owned()}
            total={lines.len()}
            lines={Vec::from_iter(lines.iter().take(LINES_SHOWN).map(Html::from))}
        />
    }
}
