use yew::prelude::*;

use super::{
    pages::{builder::ItemQuery, planner::PlannerSettings, simulator::SimulatorProvider},
    shell::Shell,
    state::{AppStateProvider, ReducerProvider},
};

/// The root. What a user has set up on a page is held here, so that it outlives a visit to another.
#[component]
pub fn App() -> Html {
    html! {
        <AppStateProvider>
            <ReducerProvider<ItemQuery>>
                <ReducerProvider<PlannerSettings>>
                    <SimulatorProvider><Shell /></SimulatorProvider>
                </ReducerProvider<PlannerSettings>>
            </ReducerProvider<ItemQuery>>
        </AppStateProvider>
    }
}
