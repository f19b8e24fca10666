//! Where a share link leads.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    hero::Hero,
    reader::ReadError,
    ui::{
        components::{Button, CharacterSheet, GearList, HeroFigure, PageTitle, Panel},
        route::Page,
        state::{LibraryAction, ShellAction, use_action, use_dispatch},
    },
};

#[derive(PartialEq, Properties)]
pub struct SharedBuildPageProps {
    pub hero: Arc<Hero>,
}

/// Nothing is stored until the reader asks.
#[component]
pub fn SharedBuildPage(SharedBuildPageProps { hero }: &SharedBuildPageProps) -> Html {
    let save = use_dispatch().sends(LibraryAction::SaveCopy(Box::new(Hero::clone(hero))));
    html! {
        <div class="stack">
            <PageTitle text="Shared build">
                <Button label="Save a copy" icon="plus" primary=true on_press={save} />
                <BackToBuilder />
            </PageTitle>
            <p class="hint">
                { "This is a preview, and your own builds are untouched. Save a copy to change \
                it." }
            </p>
            <div class="shared">
                <div class="panel stage"><HeroFigure hero={hero.clone()} /></div>
                <CharacterSheet hero={hero.clone()} />
                <Panel class="screen-only" title="Gear"><GearList hero={hero.clone()} /></Panel>
            </div>
        </div>
    }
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
