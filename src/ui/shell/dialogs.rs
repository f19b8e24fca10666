//! The one modal dialog, and what goes in it.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};
use yew::{platform::spawn_local, prelude::*};

use super::{
    import_box::ImportBox, notices::Notices, question::QuestionBox, shortcut_list::ShortcutList,
};
use crate::{
    browser,
    components::{Button, CopyByHand, LinkBox, PublishBox},
    pages::{
        builder::{ModsBox, OwnItems},
        builds::RenameForm,
        planner::{BestGear, PointWorth},
        workshop::RecordEditor,
    },
    state::{Dialog, Focus, ShellAction, use_action, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct OpenDialogProps {
    pub dialog: Dialog,
}

#[component]
pub fn OpenDialog(OpenDialogProps { dialog }: &OpenDialogProps) -> Html {
    let (title, is_wide, body): (AttrValue, _, _) = match dialog.clone() {
        Dialog::Import(import) => ("Import".into(), true, html! { <ImportBox {import} /> }),
        Dialog::Share(share) => (
            "Share this link".into(),
            false,
            html! { <LinkBox {share} /> },
        ),
        Dialog::CopyByHand(text) => (
            "Copy this text".into(),
            false,
            html! { <CopyByHand {text} /> },
        ),
        Dialog::Shortcuts => (
            "Keyboard shortcuts".into(),
            true,
            html! { <ShortcutList /> },
        ),
        Dialog::BestGear => ("Best gear".into(), true, html! { <BestGear /> }),
        Dialog::PointWorth => (
            "What is a point worth?".into(),
            false,
            html! { <PointWorth /> },
        ),
        Dialog::Rename(build, seen) => (
            "Rename the build".into(),
            false,
            html! { <RenameForm {build} {seen} /> },
        ),
        Dialog::Mods(slot) => ("Mods".into(), false, html! { <ModsBox {slot} /> }),
        Dialog::OwnItems => ("Your own items".into(), true, html! { <OwnItems /> }),
        Dialog::Publish { ruleset, is_draft } => (
            "Download as a site".into(),
            false,
            html! { <PublishBox {ruleset} {is_draft} /> },
        ),
        Dialog::Question(question) => (
            question.title.clone(),
            false,
            html! { <QuestionBox {question} /> },
        ),
        Dialog::Editor(editor) => (
            editor.title().into(),
            true,
            html! { <RecordEditor {editor} /> },
        ),
    };
    html! { <Modal key={&*title} title={&title} {is_wide}>{ body }</Modal> }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    title: AttrValue,
    is_wide: bool,
    children: Html,
}

/// Takes the focus while it is there, and gives it back afterwards.
#[component]
fn Modal(
    ModalProps {
        title,
        is_wide,
        children,
    }: &ModalProps,
) -> Html {
    let node = use_node_ref();
    let field = use_focus_target(Focus::DialogField);
    let close = use_action(|()| ShellAction::CloseDialog);
    use_effect_with(node.clone(), move |node| {
        let opener = browser::document().active_element();
        node.cast::<HtmlDialogElement>()
            .inspect(|dialog| _ = dialog.show_modal());
        browser::focus(&field);
        field
            .get()
            .and_then(|field| field.dyn_into().ok())
            .inspect(HtmlInputElement::select);
        // The dialog is still in the page at this point, and keeps the opener inert.
        move || {
            spawn_local(async move {
                let is_free = browser::focused().is_none();
                opener
                    .filter(|_| is_free)
                    .inspect(|opener| _ = opener.unchecked_ref::<HtmlElement>().focus());
            });
        }
    });
    html! {
        <dialog
            ref={node}
            class={is_wide.then_some("wide")}
            aria-labelledby="dialog-title"
            onclose={close.reform(|_| ())}
        >
            <div class="heading">
                <h2 id="dialog-title">{ title }</h2>
                <Button label="Close" icon="close" compact=true on_press={close.clone()} />
            </div>
            { children.clone() }
            <Notices is_in_dialog=true />
        </dialog>
    }
}
