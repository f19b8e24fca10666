//! Lasting messages about the user's saves.

use yew::prelude::*;

use crate::{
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
            if let Some(surprise) = &session.surprise { <SurpriseBanner surprise={surprise.clone()} /> }
            if session.is_open_orphaned() { <OrphanedBuild /> }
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
struct BannerProps {
    role: &'static str,
    text: AttrValue,
    children: Html,
}

#[component]
fn Banner(BannerProps { role, text, children }: &BannerProps) -> Html {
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
            if is_open_unsaved {
                <Button
                    label="Download this build"
                    icon="export"
                    on_press={move |()| download_json(session.hero())}
                />
            }
            <BackupButton label="Download a backup" />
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
    let (dispatch, hero) = (use_dispatch(), use_session().hero().clone());
    html! {
        <Banner
            role="alert"
            text={format!("“{}” was deleted outside this tab, and is not saved.", hero.name())}
        >
            <Button label="Save it again" on_press={dispatch.sends(LibraryAction::KeepOpen)} />
        </Banner>
    }
}
