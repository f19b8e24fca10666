//! A folder for each page, with the components that only it uses.

mod arena;
pub mod builder;
pub mod builds;
mod castle;
mod link;
mod maze;
pub mod planner;
pub mod simulator;
pub mod table_import;
pub mod workshop;

use yew::prelude::*;

use super::route::{Page, Route};

#[derive(PartialEq, Properties)]
pub struct CurrentPageProps {
    pub route: Route,
}

#[component]
pub fn CurrentPage(CurrentPageProps { route }: &CurrentPageProps) -> Html {
    let content = match (route, route.page()) {
        (Route::SharedBuild(_) | Route::SharedPlan(_), _) => {
            html! { <link::SharedBuildPage route={route.clone()} /> }
        }
        (Route::BrokenLink(problem), _) => {
            html! { <link::BrokenLinkPage problem={problem.clone()} /> }
        }
        (_, Some(Page::Builder) | None) => return html! { <builder::BuilderPage /> },
        (_, Some(Page::Builds)) => html! { <builds::BuildsPage /> },
        (_, Some(Page::Planner)) => html! { <planner::PlannerPage /> },
        (_, Some(Page::Workshop)) => html! { <workshop::WorkshopPage /> },
        (_, Some(Page::Arena)) => html! { <arena::ArenaPage /> },
        (_, Some(Page::Simulator)) => html! { <simulator::SimulatorPage /> },
        (_, Some(Page::Castle)) => html! { <castle::CastlePage /> },
        (_, Some(Page::Maze)) => html! { <maze::MazePage /> },
    };
    html! { <main class="page">{ content }</main> }
}
