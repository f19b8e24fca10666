use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement};
use yew::{platform::spawn_local, prelude::*};

use super::notices::Notices;
use crate::{
    browser,
    components::Button,
    state::{Focus, ShellAction, use_action, use_change, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: AttrValue,
    pub is_wide: bool,
    /// Whether one of the tools' module stands in its place. It waits unseen, with all that was typed.
    #[prop_or_default]
    pub is_covered: bool,
    pub children: Html,
}

/// Takes the focus while it is there, and gives it back afterwards.
#[component]
pub fn Modal(
    ModalProps {
        title,
        is_wide,
        is_covered,
        children,
    }: &ModalProps,
) -> Html {
    let node = use_node_ref();
    let field = use_focus_target(Focus::DialogField);
    let close = use_action(|()| ShellAction::CloseDialog);
    let uncovered = field.clone();
    use_change(*is_covered, move |is_covered| {
        if !is_covered {
            Timeout::new(0, move || browser::focus(&uncovered)).forget();
        }
    });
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
                give_focus_back(opener.as_ref());
                // Another module's dialog goes a moment later.
                TimeoutFuture::new(0).await;
                give_focus_back(opener.as_ref());
            });
        }
    });
    html! {
        <dialog
            ref={node}
            class={is_wide.then_some("wide")}
            hidden={*is_covered}
            aria-label={title}
            onclose={close.reform(|_| ())}
        >
            <div class="heading">
                <h2>{ title }</h2>
                <Button label="Close" icon="close" compact=true on_press={close.clone()} />
            </div>
            { children.clone() }
            if !is_covered { <Notices is_in_dialog=true /> }
        </dialog>
    }
}

fn give_focus_back(opener: Option<&Element>) {
    if let (Some(opener), None) = (opener, browser::focused()) {
        let _ = opener.unchecked_ref::<HtmlElement>().focus();
    }
}
