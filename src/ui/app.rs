use yew::prelude::*;

use crate::{
    pages::builder::ItemQuery,
    shell::Shell,
    state::{AppStateProvider, ReducerProvider},
};

/// The root. What a user has set up on a page is held here, so that it outlives a visit to another.
#[component]
pub fn App() -> Html {
    html! {
        <AppStateProvider>
            <ReducerProvider<ItemQuery>>
                <Shell />
            </ReducerProvider<ItemQuery>>
        </AppStateProvider>
    }
}
