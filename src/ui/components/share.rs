//! Ways for a build to leave the page.

use js_sys::Promise;
use panoply_app::{
    character::View,
    format::{Record, file_name},
};
use panoply_input::{layout, link};
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use super::{Button, styled_layers};
use crate::{
    browser, site,
    state::{Dialog, Dispatch, Focus, Share, Shared, ShellAction, use_focus_target},
};

/// The longest message that the usual chat apps take.
const CHAT_CHARACTERS: usize = 2_000;

#[wasm_bindgen]
extern "C" {
    /// In `static/js/boot.js`. Takes a `Card` of `static/js/card.js` as JSON, and gives a PNG.
    #[wasm_bindgen(catch, js_name = drawPanoplyCard)]
    fn draw_card(card: &str) -> Result<Promise, JsValue>;
}

pub fn download_json(view: &View) {
    browser::download(&file_name(&view.name(), "json"), view.to_json());
}

pub fn share_build(dispatch: &Dispatch, view: &View) {
    let code = match (view.build(), site::game()) {
        (Record::Build(build), Some(site)) if build.edition.fingerprint == *site.fingerprint() => {
            build.short_code(site)
        }
        _ => view.share_code(),
    };
    let share = Shared::new(Share::new(
        link::PREFIX,
        &code,
        &view.name(),
        view.to_json(),
    ));
    dispatch.send(Dialog::Share(share.clone()));
    copy_link(&share.link, dispatch.callback(ShellAction::Say));
}

/// Copies it where the browser allows, and says whether it did.
pub fn copy_link(link: &str, say: Callback<String>) {
    let copying = browser::copy(link);
    spawn_local(async move {
        let notice = if copying.await {
            "Link copied."
        } else {
            "Select the link and copy it."
        };
        say.emit(notice.to_owned());
    });
}

fn copy_sheet(dispatch: &Dispatch, view: &View) {
    copy_text(dispatch, view.text(), "Sheet copied.");
}

/// Where the browser refuses, shows the text to be copied by hand.
pub fn copy_text(dispatch: &Dispatch, text: String, notice: &'static str) {
    let dispatch = dispatch.clone();
    let copying = browser::copy(&text);
    spawn_local(async move {
        match copying.await {
            true => dispatch.send(ShellAction::Say(notice.to_owned())),
            false => dispatch.send(Dialog::CopyByHand(text.into())),
        }
    });
}

fn download_markdown(_: &Dispatch, view: &View) {
    browser::download(&file_name(&view.name(), "md"), view.markdown());
}

fn download_card(dispatch: &Dispatch, view: &View) {
    let card = [
        vec![(view.name(), view.subtitle())],
        view.stat_lines(),
        view.gear_lines(),
        view.choice_lines(),
        styled_layers(view.figure()),
    ];
    let dispatch = dispatch.clone();
    let name = file_name(&view.name(), "png");
    spawn_local(async move {
        match browser::settled(draw_card(&layout::compact(&card))).await {
            Ok(png) => browser::download(&name, png),
            Err(_) => dispatch.send(ShellAction::Say(
                "The card could not be drawn. Check your connection.".to_owned(),
            )),
        }
    });
}

pub fn sheet_exports(view: &View, dispatch: &Dispatch) -> Html {
    let export = |export: fn(&Dispatch, &View)| {
        let dispatch = dispatch.clone();
        let view = view.clone();
        Callback::from(move |()| export(&dispatch, &view))
    };
    html! {
        <>
            <Button label="Copy as text" icon="copy" on_press={export(copy_sheet)} />
            <Button label="Markdown" icon="export" on_press={export(download_markdown)} />
            <Button label="PNG card" icon="image" on_press={export(download_card)} />
            <Button label="Print" icon="print" on_press={|()| _ = browser::window().print()} />
        </>
    }
}

pub fn link_box(share: &Shared<Share>, dispatch: Dispatch) -> Html {
    let link = &share.link;
    let copied = link.clone();
    let saved = share.clone();
    let is_long = link.len() > CHAT_CHARACTERS;
    html! {
        <div class="stack">
            <p class="hint">
                if site::game().is_some() {
                    { "The link opens your build on this site. If the site moves, paste the link into \
                    Import there." }
                } else {
                    { "The link holds everything that it needs, your own items and classes included." }
                }
                { " It changes nothing for whoever opens it, and nothing goes to a server." }
            </p>
            <SelectedText label="Link" text={link.clone()} />
            if is_long {
                <p class="warning">
                    { format!(
                        "This link has {} characters, and some chat apps stop at 2,000. There, send \
                        the file: Import opens it.",
                        link.len(),
                    ) }
                </p>
            }
            <div
                class="actions"
            >
                <Button
                    label="Copy link"
                    icon="copy"
                    primary=true
                    on_press={move |()| copy_link(&copied, dispatch.callback(ShellAction::Say))}
                />
                if is_long {
                    <Button
                        label="Download the file"
                        icon="export"
                        on_press={move |()| browser::download(&saved.file_name, &saved.json)}
                    />
                }
            </div>
        </div>
    }
}

pub fn copy_by_hand(text: &AttrValue) -> Html {
    html! {
        <div class="stack">
            <p class="hint">
                { "This browser does not let the page use the clipboard, so copy it from here." }
            </p>
            <SelectedText label="Text to copy" {text} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SelectedTextProps {
    label: &'static str,
    text: AttrValue,
}

#[component]
fn SelectedText(SelectedTextProps { label, text }: &SelectedTextProps) -> Html {
    let node = use_focus_target(Focus::DialogField);
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! { <textarea ref={node} aria-label={*label} readonly=true value={text.clone()} {onfocus} /> }
}
