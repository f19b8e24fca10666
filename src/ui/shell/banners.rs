//! Lasting messages about the user's saves.

use yew::prelude::*;

use super::game_banners::{ClassicOnly, EditionNews, UnsavedRulesets};
use crate::{
    character::View,
    hero::count,
    reader::value::quote,
    session::Surprise,
    storage::{Key, StoreError},
    ui::{
        components::{Button, DismissButton, Icon, download_json, nothing},
        hooks::use_other_tabs,
        pages::builds::{BackupButton, DownloadUnreadable},
        route::{Page, Route},
        state::{LibraryAction, ShellAction, use_dispatch, use_session, use_shell},
    },
};

#[component]
pub fn Banners() -> Html {
    let (dispatch, session, shell) = (use_dispatch(), use_session(), use_shell());
    use_other_tabs();
    html! {
        <aside class="banners" aria-label="Messages">
            if let Some(trouble) = session.library().trouble() { <StorageTrouble {trouble} /> }
            if !session.library().set_aside().is_empty() { <UnreadableSaves /> }
            if let Some(surprise) = &session.surprise {
                <SurpriseBanner surprise={surprise.clone()} />
            }
            if session.is_open_orphaned() {
                <OrphanedBuild />
            }
            if session.shelf().unsaved().any(|(_, has_failed)| has_failed) { <UnsavedRulesets /> }
            if session.open_build().edition().is_some() {
                if shell.route.page().is_some_and(Page::is_game) { <ClassicOnly /> }
                if shell.route.page() == Some(Page::Builder) { <EditionNews /> }
            }
            if let Route::Unknown(hash) = &shell.route {
                <Banner
                    role="status"
                    text={format!("There is no page at {}, so here is the builder.", quote(hash))}
                >
                    <DismissButton on_press={dispatch.sends(ShellAction::Go(Page::Builder))} />
                </Banner>
            }
        </aside>
    }
}

#[derive(PartialEq, Properties)]
pub struct BannerProps {
    pub role: &'static str,
    pub text: AttrValue,
    pub children: Html,
}

#[component]
pub fn Banner(BannerProps { role, text, children }: &BannerProps) -> Html {
    html! {
        <div class="banner" role={*role}>
            <Icon name="warning" />
            <p>{ text }</p>
            <div class="actions">{ children.clone() }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StorageTroubleProps {
    trouble: StoreError,
}

#[component]
fn StorageTrouble(StorageTroubleProps { trouble }: &StorageTroubleProps) -> Html {
    let session = use_session();
    let is_open_unsaved =
        session.library().get(session.open_key()).is_some_and(|it| !it.is_saved());
    let text = match trouble {
        StoreError::Blocked => "This browser blocks storage, so Panoply is working from memory. \
            Your work is not saved, and is gone when this tab closes unless you download it."
            .to_owned(),
        StoreError::Full => format!(
            "This browser’s storage is full. Not saved: {}. Download it to be safe. Earlier saves \
            are whole, and saving resumes by itself once you delete something to make room.",
            session.describe_unsaved(),
        ),
    };
    html! {
        <Banner role="alert" {text}>
            if let Some(view) = View::of(session.open_build(), &session).filter(|_| is_open_unsaved) {
                <Button
                    label="Download this build"
                    icon="export"
                    on_press={move |()| download_json(&view)}
                />
            }
            <BackupButton
                label="Download a backup"
            />
        </Banner>
    }
}

#[component]
fn UnreadableSaves() -> Html {
    let (session, seen) = (use_session(), use_state(Vec::<Key>::new));
    let saves = session.library().set_aside();
    let Some(latest) = saves.iter().rfind(|save| !seen.contains(&save.key)) else {
        return nothing();
    };
    let text = format!(
        "Panoply could not read {}, and has set it aside untouched on the Builds page. \
        Everything else opens as usual. {}",
        count(saves.len(), "save"),
        latest.reason,
    );
    let keys: Vec<Key> = saves.iter().map(|save| save.key.clone()).collect();
    html! {
        <Banner role="alert" {text}>
            <DownloadUnreadable save={latest.clone()} />
            <DismissButton on_press={move |()| seen.set(keys.clone())} />
        </Banner>
    }
}

#[derive(PartialEq, Properties)]
struct SurpriseBannerProps {
    surprise: Surprise,
}

#[component]
fn SurpriseBanner(SurpriseBannerProps { surprise }: &SurpriseBannerProps) -> Html {
    let (dispatch, session) = (use_dispatch(), use_session());
    let (role, text) = match surprise {
        Surprise::Conflict(name) => (
            "alert",
            format!(
                "Another tab changed the same thing. Both versions are kept: yours is now “{name}”.",
            ),
        ),
        Surprise::Resumed(what) if session.library().has_unsaved() => {
            ("status", format!("A change was only partly saved, and is being finished: {what}"))
        }
        Surprise::Resumed(what) => {
            ("status", format!("A change was only partly saved, and is now whole: {what}"))
        }
    };
    html! {
        <Banner {role} {text}>
            <DismissButton on_press={dispatch.sends(LibraryAction::DismissSurprise)} />
        </Banner>
    }
}

#[component]
fn OrphanedBuild() -> Html {
    let (dispatch, name) = (use_dispatch(), use_session().open_build().name().clone());
    html! {
        <Banner
            role="alert"
            text={format!("“{name}” was deleted outside this tab, and is not saved.")}
        >
            <Button label="Save it again" on_press={dispatch.sends(LibraryAction::KeepOpen)} />
        </Banner>
    }
}
