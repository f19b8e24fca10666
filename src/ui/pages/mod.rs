//! A folder for each page, with the components that only it uses. The games are in [`crate::games`].

mod awaited_game;
pub mod builder;
pub mod builds;
mod link;
pub mod planner;
pub mod table_import;
pub mod workshop;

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
        (Route::BrokenLink(problem), _) => {
            html! { <link::BrokenLinkPage problem={problem.clone()} /> }
        }
        (_, Some(Page::Builder) | None) => return html! { <builder::BuilderPage /> },
        (_, Some(Page::Builds)) => html! { <builds::BuildsPage /> },
        (_, Some(Page::Planner)) => html! { <planner::PlannerPage /> },
        (_, Some(Page::Workshop)) => html! { <workshop::WorkshopPage /> },
        (_, Some(page @ (Page::Arena | Page::Simulator | Page::Castle | Page::Maze))) => {
            return html! { <awaited_game::AwaitedGame {page} /> };
        }
    };
    html! { <main class="page">{ content }</main> }
}
