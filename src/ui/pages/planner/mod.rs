//! The planner: what to wear now, what to wear later, and how builds compare.

mod axis;
mod best_gear;
mod chart;
mod comparison;
mod levelling_route;
mod point_worth;
mod settings;
mod swaps;

pub use best_gear::BestGear;
use comparison::BuildComparison;
use levelling_route::LevellingRoute;
pub use point_worth::PointWorth;
pub use settings::PlannerSettings;
use yew::prelude::*;

use crate::{
    format::sheet_text::level_and_class,
    ui::{
        components::{PageTitle, Panel},
        state::use_session,
    },
};

#[component]
pub fn PlannerPage() -> Html {
    let hero = use_session().hero().clone();
    html! {
        <div class="stack">
            <PageTitle text="Planner" />
            <p class="hint">
                { format!(
                    "For {}, {}: the build that is open.",
                    hero.name(),
                    level_and_class(&hero),
                ) }
            </p>
            <div class="split">
                <Panel title="Best gear"><BestGear /></Panel>
                <Panel title="What is a point worth?"><PointWorth /></Panel>
            </div>
            <Panel class="stack route" title="Levelling route"><LevellingRoute /></Panel>
            <Panel title="Compare builds"><BuildComparison /></Panel>
        </div>
    }
}
