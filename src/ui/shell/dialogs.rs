//! The one modal dialog, and what goes in it.

use yew::prelude::*;

use super::{Modal, import_box::ImportBox, question::QuestionBox, shortcut_list::shortcut_list};
use crate::{
    advice::{BestGear, PlannerSettings},
    components::{copy_by_hand, link_box, nothing},
    pages::{AwaitedTools, builder::ModsBox, builds::RenameForm},
    state::{BridgeState, Dialog, KeptProvider, ModuleStatus, use_dispatch, use_shared},
};

#[derive(PartialEq, Properties)]
pub struct OpenDialogProps {
    pub dialog: Dialog,
}

#[component]
pub fn OpenDialog(OpenDialogProps { dialog }: &OpenDialogProps) -> Html {
    let dispatch = use_dispatch();
    let has_tools = use_shared::<BridgeState>().tools == ModuleStatus::Ready;
    let is_covered = has_tools && dialog.needs_tools();
    let (title, is_wide, body): (AttrValue, _, _) = match dialog.clone() {
        Dialog::Import(import) => ("Import".into(), true, html! { <ImportBox {import} /> }),
        Dialog::Share(share) => ("Share this link".into(), false, link_box(&share, dispatch)),
        Dialog::CopyByHand(text) => ("Copy this text".into(), false, copy_by_hand(&text)),
        Dialog::Shortcuts => ("Keyboard shortcuts".into(), true, shortcut_list()),
        Dialog::BestGear => (
            "Best gear".into(),
            true,
            html! { <KeptProvider<PlannerSettings>><BestGear /></KeptProvider<PlannerSettings>> },
        ),
        Dialog::PointWorth => (
            "What is a point worth?".into(),
            false,
            html! { <AwaitedTools /> },
        ),
        Dialog::Rename(build, seen) => (
            "Rename the build".into(),
            false,
            html! { <RenameForm {build} {seen} /> },
        ),
        Dialog::Mods(slot) => ("Mods".into(), false, html! { <ModsBox {slot} /> }),
        Dialog::Inventory => ("Inventory".into(), true, html! { <AwaitedTools /> }),
        Dialog::OwnOption(..) => ("Your own option".into(), false, html! { <AwaitedTools /> }),
        Dialog::Publish { .. } => (
            "Download as a site".into(),
            false,
            html! { <AwaitedTools /> },
        ),
        Dialog::Question(question) => (
            question.title.clone(),
            false,
            html! { <QuestionBox {question} /> },
        ),
        Dialog::Editor(_) => return nothing(),
    };
    html! { <Modal key={&*title} title={&title} {is_wide} {is_covered}>{ body }</Modal> }
}
