//! What is around every page: navigation, warnings, notices and dialogs.

mod banners;
mod dialogs;
mod game_banners;
mod header;
mod import_box;
mod import_review;
mod modal;
mod notices;
mod outdated;
mod own_tab;
mod question;
mod shortcut_list;

use banners::Banners;
use dialogs::OpenDialog;
use header::Header;
pub use modal::Modal;
use notices::Notices;
use outdated::OutdatedOffer;
use own_tab::use_handover;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    browser,
    hooks::{
        use_address, use_file_drop, use_focus_rescue, use_press_guard, use_ruleset_cache,
        use_shortcuts,
    },
    pages::CurrentPage,
    state::use_shell,
};

#[component]
pub fn Shell() -> Html {
    let shell = use_shell();
    use_press_guard();
    use_address(&shell.route);
    use_shortcuts();
    use_file_drop();
    use_focus_rescue();
    use_effect_with((), |()| browser::announce("panoply:ready", &JsValue::NULL));
    // The other modules draw between this root and that element. Yew's events fail where one module's root is within another's.
    let host = browser::document()
        .get_element_by_id("overlays")
        .expect("index.html has it");
    let overlays = html! {
        <>
            <Notices />
            if let Some(dialog) = &shell.dialog { <OpenDialog dialog={dialog.clone()} /> }
        </>
    };
    // These load modules, which the first load is not to wait for.
    use_ruleset_cache();
    use_handover();
    html! {
        <>
            <Header page={shell.route.page()} />
            <Banners />
            <OutdatedOffer />
            <CurrentPage route={shell.route.clone()} />
            { create_portal(overlays, host) }
        </>
    }
}
