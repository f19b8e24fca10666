//! The planner: what to wear now, what to wear later, and how builds compare.

mod axis;
mod chart;
mod comparison;
mod levelling_route;
mod point_worth;
mod search;
mod swaps;

use comparison::BuildComparison;
use levelling_route::LevellingRoute;
use panoply_classic::sheet_text::level_and_class;
pub use point_worth::PointWorth;
use yew::prelude::*;

use crate::{
    advice::{BestGear, PlannerAction, PlannerSettings},
    components::{Button, PageTitle, Panel},
    state::{use_current_build, use_provided_reducer},
};

#[component]
pub fn PlannerPage() -> Html {
    let build = use_current_build().record();
    let settings = use_provided_reducer::<PlannerSettings>();
    let expanded = settings.shows_searches;
    let send = settings.dispatcher().to_callback();
    let subtitle = build
        .hero()
        .map_or(build.game().1.to_owned(), |hero| level_and_class(&hero));
    html! {
        <div class="stack">
            <PageTitle text="Planner" />
            <p class="hint">
                { format!("For {}, {subtitle}: the build that is open.", build.name()) }
            </p>
            if build.hero().is_some() {
                <div class="split">
                    <Panel title="Best gear"><BestGear /></Panel>
                    <Panel title="What is a point worth?"><PointWorth /></Panel>
                </div>
                <Panel class="stack route" title="Levelling route"><LevellingRoute /></Panel>
                <div class="actions">
                    <Button
                        label="Limits, trade-offs and balance"
                        icon="search"
                        {expanded}
                        on_press={send.reform(|()| PlannerAction::ToggleSearches)}
                    />
                </div>
                if expanded { <search::OpenBuildSearches /> }
            } else {
                <search::OpenBuildSearches />
            }
            <Panel title="Compare builds"><BuildComparison /></Panel>
        </div>
    }
}
