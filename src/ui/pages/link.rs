//! Where a share link leads.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    character::View,
    format::{Import, ReceivedBuild, RulesetBuild},
};
use panoply_input::ReadError;
use panoply_rules::AddOn;
use yew::prelude::*;

use crate::{
    components::{Button, CharacterSheet, Figure, GearList, PageTitle, Panel, choice_lines},
    file_store,
    hooks::use_task,
    route::{Page, Route},
    state::{GameAction, ImportAction, ShellAction, use_action, use_dispatch},
};

#[derive(PartialEq, Properties)]
pub struct SharedBuildPageProps {
    pub received: ReceivedBuild,
}

/// Nothing is stored until the reader asks.
#[component]
pub fn SharedBuildPage(SharedBuildPageProps { received }: &SharedBuildPageProps) -> Html {
    let dispatch = use_dispatch();
    let view = View::of_plan(received.build.clone(), received.ruleset.clone());
    let save = dispatch.sends(GameAction::Adopt(received.clone()));
    let game = format!("A build for {}. ", received.build.edition.title());
    let caveats = &received.caveats;
    html! {
        <div class="stack">
            <PageTitle text="Shared build">
                <Button label="Save a copy" icon="plus" primary=true on_press={save} />
                <BackToBuilder />
            </PageTitle>
            <p class="hint">
                { game }
                { "This is a preview, and your own builds are untouched. Save a copy to change \
                it." }
            </p>
            if !caveats.is_empty() { <p class="caveats" role="status">{ caveats.join("\n") }</p> }
            <div class="shared">
                <div class="panel stage"><Figure layers={view.figure()} /></div>
                <CharacterSheet view={view.clone()} />
                { choice_lines(&view) }
                <Panel class="screen-only" title="Gear"><GearList slots={view.slots()} /></Panel>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShortLinkPageProps {
    pub build: Rc<RulesetBuild>,
}

/// Finds the ruleset that the link names, and goes on to the build or to why it cannot be opened.
#[component]
pub fn ShortLinkPage(ShortLinkPageProps { build }: &ShortLinkPageProps) -> Html {
    let dispatch = use_dispatch();
    use_task(Some(build.clone()), move |build, task| async move {
        let received = file_store::complete(&build).await;
        let route = received.map_or_else(Route::BrokenLink, Route::SharedPlan);
        if task.is_wanted() {
            dispatch.send(ShellAction::Arrive(route));
        }
    });
    html! { <p class="hint" role="status">{ format!("Opening {}…", build.edition.name) }</p> }
}

#[derive(PartialEq, Properties)]
pub struct AddOnLinkPageProps {
    pub add_on: Arc<AddOn>,
}

/// Goes on to the builder, and offers the add-on there as an import would.
#[component]
pub fn AddOnLinkPage(AddOnLinkPageProps { add_on }: &AddOnLinkPageProps) -> Html {
    let dispatch = use_dispatch();
    use_effect_with(add_on.clone(), move |add_on| {
        dispatch.send(ShellAction::Go(Page::Builder));
        dispatch.send(ImportAction::Receive(Ok(Import::AddOn(add_on.clone()))));
    });
    html! { <p class="hint" role="status">{ format!("Opening {}…", add_on.name()) }</p> }
}

#[derive(PartialEq, Properties)]
pub struct BrokenLinkPageProps {
    pub problem: ReadError,
}

#[component]
pub fn BrokenLinkPage(BrokenLinkPageProps { problem }: &BrokenLinkPageProps) -> Html {
    html! {
        <div class="stack">
            <PageTitle text="This link cannot be opened"><BackToBuilder /></PageTitle>
            <p class="error" role="alert">{ problem.to_string() }</p>
            <p class="hint">{ "Your own builds are untouched." }</p>
        </div>
    }
}

#[component]
fn BackToBuilder() -> Html {
    let on_press = use_action(|()| ShellAction::Go(Page::Builder));
    html! { <Button label="Back to my builder" {on_press} /> }
}
