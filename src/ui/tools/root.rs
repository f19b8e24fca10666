//! Holds the copy of the page's state, and hands out its parts as the page does.

use yew::prelude::*;

use super::{
    dialogs::OpenToolDialog,
    inventory::GearDraft,
    planner::PlannerPage,
    play::PlayPage,
    state::{ToolsAction, ToolsState},
    workshop::WorkshopPage,
};
use crate::{
    advice::PlannerSettings,
    bridge::{CHANGE_EVENT, Module, PageClient, ToolRequest},
    components::{LoadingPage, nothing},
    hooks::{use_timeout, use_window_event},
    route::Page,
    site,
    state::{
        Dispatch, KeptProvider, ReducerProvider, Shared, provide, use_focus_requests,
        use_session_parts,
    },
};

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub client: Shared<PageClient>,
}

#[component]
pub fn Tools(ToolsProps { client }: &ToolsProps) -> Html {
    let state = use_reducer(|| ToolsState::new(client.clone(), site::game().cloned()));
    let dispatcher = state.dispatcher();
    let dispatch = use_state(|| {
        <Dispatch>::new(move |action| {
            let request = ToolRequest::of(action).expect("each action of the tools can cross");
            dispatcher.dispatch(ToolsAction::Request(request));
        })
    });
    let follow = state
        .dispatcher()
        .to_callback()
        .reform(|()| ToolsAction::Follow);
    let parts_crossed = state.parts_crossed;
    use_timeout(
        parts_crossed,
        (parts_crossed > 0).then_some(0),
        follow.clone(),
    );
    use_window_event(CHANGE_EVENT, move |_: &Event| follow.emit(()));
    use_effect_with(client.clone(), |client| client.report_start(Module::Tools));
    let targets = use_focus_requests(state.focus.clone());

    let page = html! {
        <>
            { current_page(&state) }
            <ReducerProvider<GearDraft>>
                <OpenToolDialog dialog={state.dialog.clone()} />
            </ReducerProvider<GearDraft>>
        </>
    };
    let page = use_session_parts(&state.session, page);
    let page = provide(state.trash.clone(), page);
    let page = provide(state.shell.clone(), page);
    let page = provide(targets, page);
    provide(Dispatch::clone(&dispatch), page)
}

fn current_page(state: &ToolsState) -> Html {
    let content = match state.page {
        Some(_)
            if state.is_arriving && state.page.and_then(Page::module) == Some(Module::Tools) =>
        {
            return html! { <LoadingPage text="Reading your builds and items…" /> };
        }
        Some(Page::Planner) => html! {
            <KeptProvider<PlannerSettings>><PlannerPage /></KeptProvider<PlannerSettings>>
        },
        Some(Page::Play) => return html! { <PlayPage /> },
        Some(Page::Workshop) => html! { <WorkshopPage /> },
        _ => return nothing(),
    };
    html! { <main class="page">{ content }</main> }
}
