use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::{
    bridge::Module,
    browser,
    components::{Button, LoadingPage, PageTitle, nothing},
    route::Page,
    state::{
        BridgeAction, BridgeState, Dispatch, LoadFailure, ModuleStatus, use_dispatch, use_shared,
    },
};

#[derive(PartialEq, Properties)]
pub struct AwaitedPageProps {
    pub page: Page,
}

/// Stands in a page's place until its module draws it.
#[component]
pub fn AwaitedPage(AwaitedPageProps { page }: &AwaitedPageProps) -> Html {
    let dispatch = use_dispatch();
    let module = page.module().unwrap_or(Module::Tools);
    match use_shared::<BridgeState>().status(module) {
        ModuleStatus::Ready => nothing(),
        ModuleStatus::Awaited => html! {
            <LoadingPage text={format!("Opening the {}…", page.id())} />
        },
        ModuleStatus::Failed(failure) => html! {
            <main class="page stack">
                <PageTitle text={page.label()} />
                { load_failure(module, failure, &dispatch) }
            </main>
        },
    }
}

/// Stands in a dialog until the tools' module draws that.
#[component]
pub fn AwaitedTools() -> Html {
    let dispatch = use_dispatch();
    match use_shared::<BridgeState>().tools {
        ModuleStatus::Failed(failure) => load_failure(Module::Tools, failure, &dispatch),
        _ => html! { <p class="long-work" role="status">{ "Opening…" }</p> },
    }
}

/// Why a module is not there, and the way on.
fn load_failure(module: Module, failure: LoadFailure, dispatch: &Dispatch) -> Html {
    let (label, on_press) = match failure {
        LoadFailure::Download => ("Try again", dispatch.sends(BridgeAction::TryAgain)),
        LoadFailure::OtherRelease => {
            let reload = |()| _ = browser::window().location().reload();
            ("Reload", Callback::from(reload))
        }
    };
    html! {
        <>
            <p class="error" role="alert">{ failure.message(module) }</p>
            <p class="hint">{ "Your builds, runs and scores are untouched." }</p>
            <div class="actions"><Button {label} primary=true {on_press} /></div>
        </>
    }
}
