//! Moving the focus to an element that another component draws.

use panoply_input::words::Keyword;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Shared;
use crate::browser;

/// A place that the focus can be sent to. A page has at most one of each.
#[derive(
    Clone, Copy, Debug, PartialEq, strum::VariantArray, strum::VariantNames, Serialize, Deserialize,
)]
pub enum Focus {
    Heading,
    ItemSearch,
    Sheet,
    /// The first button of the notice.
    Offer,
    /// Where typing should begin in the open dialog.
    DialogField,
    /// The first field of a form that is wrong.
    Problem,
    /// The summary of what an import would do.
    Review,
    Findings,
    Progress,
    /// The panel of a fight's choices, and the first of those.
    ActionPanel,
    FirstChoice,
    /// The first option of a game's menu.
    GameMenu,
    /// The castle's room, or the maze.
    Board,
}

#[derive(Clone, Default, PartialEq)]
pub struct FocusTargets([NodeRef; Focus::ALL.len()]);

impl FocusTargets {
    fn get(&self, target: Focus) -> &NodeRef {
        &self.0[target as usize]
    }
}

/// Carries out each new request. It is for a root, whose effects run once every target is drawn.
#[hook]
pub fn use_focus_requests(request: Option<Shared<Focus>>) -> FocusTargets {
    let targets = (*use_state(FocusTargets::default)).clone();
    use_effect_with((request, targets.clone()), |(request, targets)| {
        if let Some(target) = request {
            if **target == Focus::FirstChoice {
                // This brings the other choices into view too.
                browser::focus(targets.get(Focus::ActionPanel));
            }
            browser::focus(targets.get(**target));
        }
    });
    targets
}

/// The reference to put on the element that takes the focus when `target` is dispatched.
#[hook]
pub fn use_focus_target(target: Focus) -> NodeRef {
    let targets: FocusTargets = use_context().expect("the root provides the targets");
    targets.get(target).clone()
}
