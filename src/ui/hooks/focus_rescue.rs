use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};
use yew::prelude::*;

use super::use_window_event;
use crate::browser;

/// The element that had the focus last, and the part of the page that it was in.
type Focused = Rc<RefCell<Option<(Element, Element)>>>;

/// Keeps the focus nearby when its control is removed or disabled. Browsers tell of neither, and
/// would start the next Tab from the top of the page.
#[hook]
pub fn use_focus_rescue() {
    let focused: Focused = use_mut_ref(|| None);

    let latest = focused.clone();
    use_window_event("focusin", move |event: &FocusEvent| {
        let part = browser::closest(event, "section, .toolbar, dialog, main, #app");
        latest.replace(event.target_dyn_into().zip(part));
    });

    use_effect_with((), move |()| {
        let on_change = Closure::<dyn Fn()>::new(move || rescue(&focused));
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok();
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_child_list(true);
        options.set_attribute_filter(&js_sys::Array::of1(&"disabled".into()));
        if let Some(observer) = &observer {
            let _ = observer.observe_with_options(&browser::document(), &options);
        }
        move || {
            observer.inspect(MutationObserver::disconnect);
            drop(on_change);
        }
    });
}

fn rescue(focused: &Focused) {
    let is_lost = |(element, _): &mut (Element, Element)| {
        !element.is_connected() || element.has_attribute("disabled")
    };
    let Some((lost, part)) = focused.borrow_mut().take_if(is_lost) else {
        return;
    };
    if browser::focused().is_none_or(|focused| focused == lost) {
        // The part itself, and not one of its buttons, which one more Enter would press.
        let _ = part.set_attribute("tabindex", "-1");
        browser::focus_in_place(part.unchecked_ref::<HtmlElement>());
    }
}
