use panoply_app::character::Refused;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, DismissButton, Icon},
    hooks::use_escape,
    state::{Shared, use_dispatch},
};

/// An equip that did not happen.
pub struct RefusedEquip {
    refused: Refused,
    /// When it was tried, so that the same refusal twice is announced twice.
    time: u64,
}

impl RefusedEquip {
    pub fn new(refused: Refused) -> Self {
        Self {
            refused,
            time: js_sys::Date::now() as u64,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ToastProps {
    pub refusal: Shared<RefusedEquip>,
    pub on_dismiss: Callback<()>,
}

/// Says why something cannot be worn.
#[component]
pub fn Toast(
    ToastProps {
        refusal,
        on_dismiss,
    }: &ToastProps,
) -> Html {
    let dispatch = use_dispatch();
    use_escape(on_dismiss.clone());
    // Its buttons go with it, so they first give the focus back to what was refused.
    let opener = use_memo(refusal.clone(), |_| browser::document().active_element());
    let give_back = Callback::from(move |()| {
        opener
            .iter()
            .for_each(|opener| browser::focus_in_place(opener.unchecked_ref()));
    });
    let closing = |then: Callback<()>| {
        let give_back = give_back.clone();
        then.reform(move |()| give_back.emit(()))
    };

    let Refused { name, why, remedy } = refusal.refused.clone();
    html! {
        <div key={refusal.time} class="toast" role="alert">
            <Icon name="warning" />
            <div>
                <b>{ format!("{name} was not equipped. ") }</b>
                <p>{ why }</p>
                if let Some((label, change)) = remedy {
                    <Button {label} on_press={closing(dispatch.sends(change))} />
                }
            </div>
            <DismissButton on_press={closing(on_dismiss.clone())} />
        </div>
    }
}
