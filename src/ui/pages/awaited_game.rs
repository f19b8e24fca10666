use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, LoadingPage, PageTitle, nothing},
    route::Page,
    state::{BridgeAction, BridgeState, GamesStatus, LoadFailure, use_action, use_shared},
};

#[derive(PartialEq, Properties)]
pub struct AwaitedGameProps {
    pub page: Page,
}

/// Stands in a game's place until the games' module draws it.
#[component]
pub fn AwaitedGame(AwaitedGameProps { page }: &AwaitedGameProps) -> Html {
    let try_again = use_action(|()| BridgeAction::TryAgain);
    let reload = |()| _ = browser::window().location().reload();
    match use_shared::<BridgeState>().status {
        GamesStatus::Ready => nothing(),
        GamesStatus::Awaited => html! {
            <LoadingPage text={format!("Opening the {}…", page.id())} />
        },
        GamesStatus::Failed(failure) => html! {
            <main class="page stack">
                <PageTitle text={page.label()} />
                <p class="error" role="alert">{ failure.to_string() }</p>
                <p class="hint">{ "Your builds, runs and scores are untouched." }</p>
                <div class="actions">
                    if failure == LoadFailure::Download {
                        <Button label="Try again" primary=true on_press={try_again} />
                    } else {
                        <Button label="Reload" primary=true on_press={reload} />
                    }
                </div>
            </main>
        },
    }
}
