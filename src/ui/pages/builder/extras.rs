//! What the builder offers for one sort of game only. Classic has the games and the
//! workshop, where a ruleset has an inventory.

use panoply_app::{character::View, format::Record, session::AvailableContent};
use panoply_input::words::join_words;
use yew::prelude::*;

use crate::{
    bridge::Errand,
    browser,
    components::{Button, PageTitle},
    route::Page,
    state::{
        BridgeAction, BridgeState, Dialog, ImportAction, LibraryAction, ShellAction, use_action,
        use_current_build, use_dispatch, use_rules, use_shared,
    },
};

#[derive(Clone, PartialEq)]
pub struct Extras {
    /// For the toolbar, for the foot of the sheet, and for beneath the figure.
    pub tools: Html,
    pub games: Html,
    pub note: Option<Html>,
}

impl Extras {
    pub fn of(view: &View, content: &AvailableContent) -> Self {
        if !view.saved.is_classic() {
            return Self {
                tools: html! { <RulesetButtons /> },
                games: Html::default(),
                note: None,
            };
        }
        let brought = content.brought_by(&view.saved);
        Self {
            tools: html! { <PlannerButtons /> },
            games: html! { <GameButtons /> },
            note: (!brought.is_empty()).then(|| html! { <BroughtContent {brought} /> }),
        }
    }
}

#[component]
fn RulesetButtons() -> Html {
    let planner = use_action(|()| ShellAction::Go(Page::Planner));
    let worth = use_action(|()| Dialog::PointWorth);
    let own = use_action(|()| Dialog::Inventory);
    html! {
        <>
            <Button label="Best gear" icon="star" on_press={planner} />
            <Button label="Point worth" icon="chart" on_press={worth} />
            <Button label="Inventory" icon="anvil" on_press={own} />
        </>
    }
}

#[component]
fn PlannerButtons() -> Html {
    let best_gear = use_action(|()| Dialog::BestGear);
    let worth = use_action(|()| Dialog::PointWorth);
    html! {
        <>
            <Button label="Best gear" icon="star" on_press={best_gear} />
            <Button label="Point worth" icon="chart" on_press={worth} />
        </>
    }
}

#[component]
fn GameButtons() -> Html {
    let arena = use_action(|()| {
        BridgeAction::Play(
            Page::Arena,
            Errand::TryInArena {
                seed: browser::random_seed(),
            },
        )
    });
    let castle = use_action(|()| {
        BridgeAction::Play(
            Page::Castle,
            Errand::EnterCastle {
                seed: browser::random_seed(),
            },
        )
    });
    let maze = use_action(|()| ShellAction::Go(Page::Maze));
    let back = use_action(|()| ShellAction::Go(Page::Arena));
    let bridge = use_shared::<BridgeState>();
    let has_fight = bridge.has_fight;
    html! {
        <>
            <div class="games">
                if has_fight {
                    <Button
                        class={classes!(bridge.is_editing_fighter.then_some("way-back"))}
                        label="Back to the fight"
                        icon="undo"
                        primary=true
                        on_press={back}
                    />
                }
                <Button
                    label="Try in the arena"
                    icon="swords"
                    primary={!has_fight}
                    on_press={arena}
                />
            </div>
            <div class="games">
                <Button label="Enter the castle" icon="castle" on_press={castle} />
                <Button label="Race the maze" icon="maze" on_press={maze} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BroughtContentProps {
    brought: Vec<Record>,
}

/// A class or gear that the build holds but that is on offer nowhere else.
#[component]
fn BroughtContent(BroughtContentProps { brought }: &BroughtContentProps) -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let names: Vec<&str> = brought.iter().map(|record| &**record.name()).collect();
    html! {
        <div class="stack brought">
            <p class="hint">{ format!("Only in this build: {}.", join_words(&names, "and")) }</p>
            <Button
                label="Add to my workshop"
                on_press={dispatch.sends(LibraryAction::KeepBrought)}
            />
            if brought.iter().any(|record| rules.content.own_namesake(record).is_some()) {
                <Button
                    label="Use my workshop’s version"
                    on_press={dispatch.sends(LibraryAction::OfferOwnVersions)}
                />
            }
        </div>
    }
}

/// In the builder's place while the open build's ruleset is being read, or if it cannot be.
#[component]
pub fn NoRuleset() -> Html {
    let current = use_current_build();
    let rules = use_rules();
    let import = use_action(|()| ImportAction::Open);
    let build = current.record();
    let missing = build
        .edition()
        .filter(|edition| rules.cache.is_missing(edition));
    html! {
        <main class="page stack" aria-busy={missing.is_none().then_some("true")}>
            <PageTitle text={build.name().to_string()} />
            if let Some(edition) = missing.filter(|edition| rules.cache.is_fetched(&edition.fingerprint)) {
                <p class="error" role="alert">{ edition.not_loaded() }</p>
            } else if let Some(edition) = missing {
                <p class="error" role="alert">
                    { format!(
                        "This build needs {}, which this browser no longer has. The build itself is safe, and \
                        opens again once you import the ruleset, a backup or the build's own file.",
                        edition.title(),
                    ) }
                </p>
                <div class="actions">
                    <Button label="Import the ruleset" primary=true on_press={import} />
                </div>
            } else {
                <p class="hint" role="status">{ format!("Opening {}…", build.game().1) }</p>
            }
        </main>
    }
}
