//! A folder for each page, with the components that only it uses. The pages that load on demand
//! are in [`crate::tools`] and [`crate::games`].

mod awaited_module;
pub mod builder;
pub mod builds;
mod link;

pub use awaited_module::AwaitedTools;
use yew::prelude::*;

use crate::route::{Page, Route};

#[derive(PartialEq, Properties)]
pub struct CurrentPageProps {
    pub route: Route,
}

#[component]
pub fn CurrentPage(CurrentPageProps { route }: &CurrentPageProps) -> Html {
    let content = match (route, route.page()) {
        (Route::SharedPlan(received), _) => {
            html! { <link::SharedBuildPage received={received.clone()} /> }
        }
        (Route::ShortPlan(build), _) => html! { <link::ShortLinkPage build={build.clone()} /> },
        (Route::AddOn(add_on), _) => html! { <link::AddOnLinkPage add_on={add_on.clone()} /> },
        (Route::BrokenLink(problem), _) => {
            html! { <link::BrokenLinkPage problem={problem.clone()} /> }
        }
        (_, Some(Page::Builder) | None) => return html! { <builder::BuilderPage /> },
        (_, Some(Page::Builds)) => html! { <builds::BuildsPage /> },
        (_, Some(page)) => return html! { <awaited_module::AwaitedPage {page} /> },
    };
    html! { <main class="page">{ content }</main> }
}
