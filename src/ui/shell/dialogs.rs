//! The one modal dialog, and what goes in it.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::ui::{
    Dialog, State, Ui, browser, builds, import,
    markup::{Handler, Node, On, el, group},
    planner, share,
    widgets::{Button, prose, row},
    workshop,
};

#[inline(never)]
pub fn view(ui: &Ui, dialog: &Dialog) -> Node {
    let edited;
    let (title, class, body) = match dialog {
        Dialog::Import(import) => ("Import", "wide", import::view(ui, import)),
        Dialog::Share(link) => ("Share this link", "", share::link_box(ui, link)),
        Dialog::CopyByHand(text) => ("Copy this text", "", share::copy_by_hand(text)),
        Dialog::Shortcuts => ("Keyboard shortcuts", "wide", prose("shortcuts")),
        Dialog::BestGear => ("Best gear", "wide", planner::best_gear(ui)),
        Dialog::Worth => ("What is a point worth?", "", planner::worth(ui)),
        Dialog::Rename(_, text) => ("Rename the build", "", builds::rename_form(ui, text)),
        Dialog::Discard(key) => ("Delete this save?", "", builds::confirm_discard(ui, key)),
        Dialog::Editor(editor) => {
            edited = editor.title();
            (&*edited, "wide", workshop::editor(ui, editor))
        }
    };
    let close = Button::new("Close").icon("close").compact().click(ui, State::close_dialog);
    let heading = row("heading", vec![el("h2").attr("id", "dialog-title").text(title), close]);
    let content = group()
        .with(heading)
        .with(body)
        .with(super::notice(ui, ui.notice.as_ref().is_some_and(|it| it.is_of_dialog)));
    let onclose = ui.app.click(State::close_dialog);
    html! { <Modal key={title} {class} {onclose}>{ Html::from(content) }</Modal> }.into()
}

#[derive(Properties, PartialEq)]
struct ModalProps {
    class: &'static str,
    onclose: Handler,
    children: Html,
}

/// Takes the focus while it is there, and gives it back afterwards.
#[component]
fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = browser::document().active_element();
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
            browser::focus("dialog input, dialog textarea");
            if let Some(name) = browser::find("dialog [type=text]:focus") {
                name.unchecked_into::<HtmlInputElement>().select();
            }
        }
        // The dialog is still in the page at this point, and keeps the opener inert.
        move || {
            wasm_bindgen_futures::spawn_local(async move {
                if let (Some(opener), None) = (opener, browser::find(":focus")) {
                    let _ = opener.unchecked_into::<HtmlElement>().focus();
                }
            });
        }
    });
    let dialog = el("dialog").class(props.class).attr("aria-labelledby", "dialog-title");
    dialog
        .reference(&node)
        .on(On::onclose, props.onclose.clone())
        .with(props.children.clone().into())
        .into()
}
