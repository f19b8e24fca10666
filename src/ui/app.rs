use yew::prelude::*;

use crate::{
    pages::{
        builder::{GearDraft, ItemQuery},
        planner::PlannerSettings,
    },
    shell::Shell,
    state::{AppStateProvider, KeptProvider, ReducerProvider},
};

/// The root. What a user has set up on a page is held here, so that it outlives a visit to another.
#[component]
pub fn App() -> Html {
    html! {
        <AppStateProvider>
            <ReducerProvider<ItemQuery>>
                <KeptProvider<PlannerSettings>>
                    <ReducerProvider<GearDraft>>
                        <Shell />
                    </ReducerProvider<GearDraft>>
                </KeptProvider<PlannerSettings>>
            </ReducerProvider<ItemQuery>>
        </AppStateProvider>
    }
}
