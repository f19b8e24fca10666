//! The advice that the builder gives at once, in a dialog. The planner's page shows it too.

mod best_gear;
mod point_worth;
mod settings;

pub use best_gear::BestGear;
pub use point_worth::{PointWorth, worth_table};
pub use settings::{PlannerAction, PlannerQuestion, PlannerSettings, items, toggle};
