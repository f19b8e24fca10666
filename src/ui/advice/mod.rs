//! Classic's best gear, which the builder gives at once, in a dialog. The planner's page shows it too.

mod best_gear;
mod settings;

pub use best_gear::BestGear;
pub use settings::{PlannerAction, PlannerQuestion, PlannerSettings, items, toggle};
