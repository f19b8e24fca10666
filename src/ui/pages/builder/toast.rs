use std::sync::Arc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    hero::{Edit, Hero, Item, Keyword, Refusal},
    ui::{
        browser,
        components::{Button, DismissButton, Icon},
        hooks::use_escape,
        state::{Shared, use_dispatch},
    },
};

/// An equip that did not happen.
pub struct Refused {
    hero: Arc<Hero>,
    item: Item,
    /// With none, the item was dropped on another slot than its own.
    reasons: Vec<Refusal>,
    /// When it was tried, so that the same refusal twice is announced twice.
    time: u64,
}

impl Refused {
    pub fn new(hero: &Arc<Hero>, item: Item) -> Self {
        let reasons = if hero.wears(&item) { Vec::new() } else { hero.refusals(&item) };
        Self { hero: hero.clone(), item, reasons, time: js_sys::Date::now() as u64 }
    }

    /// The hero at the item's level and wearing it, where the level is all that lacks.
    fn remedy(&self) -> Option<Hero> {
        let [Refusal::Level { required, .. }] = self.reasons[..] else { return None };
        let mut hero = Hero::clone(&self.hero);
        hero.set_level(required).ok()?;
        hero.equip(&self.item).ok().map(|()| hero)
    }
}

#[derive(PartialEq, Properties)]
pub struct ToastProps {
    pub refused: Shared<Refused>,
    pub on_dismiss: Callback<()>,
}

/// Says why something cannot be worn.
#[component]
pub fn Toast(ToastProps { refused, on_dismiss }: &ToastProps) -> Html {
    let dispatch = use_dispatch();
    use_escape(on_dismiss.clone());
    // Its buttons go with it, so they first give the focus back to what was refused.
    let opener = use_memo(refused.clone(), |_| browser::document().active_element());
    let give_back = Callback::from(move |()| {
        opener.iter().for_each(|opener| browser::focus_in_place(opener.unchecked_ref()));
    });
    let closing = |then: Callback<()>| {
        let give_back = give_back.clone();
        then.reform(move |()| give_back.emit(()))
    };

    let reason = match &refused.reasons[..] {
        [] => format!("It goes in the {} slot.", refused.item.slot().id()),
        reasons => Refusal::sentences(reasons),
    };
    html! {
        <div key={refused.time} class="toast" role="alert">
            <Icon name="warning" />
            <div>
                <b>{ format!("{} was not equipped. ", refused.item.name()) }</b>
                <p>{ reason }</p>
                if let Some(hero) = refused.remedy() {
                    <Button
                        label={format!("Go to level {}", hero.level())}
                        on_press={closing(dispatch.sends(Edit::Become(Box::new(hero.clone()))))}
                    />
                }
            </div>
            <DismissButton on_press={closing(on_dismiss.clone())} />
        </div>
    }
}
