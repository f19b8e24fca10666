//! The planner: what to wear now, what to wear later, and how builds compare.

mod best_gear;
mod chart;
mod compare;
mod route;
mod worth;

pub use best_gear::view as best_gear;
pub use worth::view as worth;

use super::{
    Ui,
    markup::Node,
    widgets::{hint, panel, row, title},
};
use crate::{format::sheet_text::level_and_class, planner::Constraints, storage::Key};

#[derive(Default)]
pub struct Planner {
    pub constraints: Constraints,
    route: route::Settings,
    /// The builds in the comparison. Until the user chooses, the open one.
    compared: Option<Vec<Key>>,
}

#[inline(never)]
pub fn view(ui: &Ui) -> Node {
    let hero = ui.hero();
    let whom = format!("For {}, {}: the build that is open.", hero.name(), level_and_class(hero));
    row(
        "stack",
        vec![
            title("Planner", Vec::new()),
            hint(&whom),
            row(
                "split",
                vec![
                    panel("stack", "Best gear", vec![best_gear(ui)]),
                    panel("stack", "What is a point worth?", vec![worth(ui)]),
                ],
            ),
            panel("stack route", "Levelling route", route::view(ui)),
            panel("stack", "Compare builds", compare::view(ui)),
        ],
    )
}
