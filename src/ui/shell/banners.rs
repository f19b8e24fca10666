//! Lasting messages about the user's saves.

use panoply_app::{
    character::View,
    format::{Edition, describe_records},
    session::UnaskedChange,
    storage::{Entry, Key, StoreError},
};
use panoply_input::{value::quote, words::count};
use panoply_rules::Text;
use yew::prelude::*;

use super::{
    game_banners::{ClassicOnly, EditionNews, RevisedBase, UnsavedRulesets},
    own_tab::{OwnTabOffer, is_storage_fleeting},
};
use crate::{
    components::{Button, DismissButton, Icon, download_json, nothing},
    hooks::use_other_tabs,
    pages::builds::{BackupButton, download_unreadable},
    route::{Page, Route},
    state::{
        ImportAction, LibraryAction, Question, ShellAction, use_current_build, use_dispatch,
        use_library, use_open_draft, use_rules, use_ruleset_files, use_save_status, use_shell,
    },
};

#[component]
pub fn Banners() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let rules = use_rules();
    let status = use_save_status();
    let files = use_ruleset_files();
    let library = use_library();
    let shell = use_shell();
    use_other_tabs();
    html! {
        <aside class="banners" aria-label="Messages">
            if let Some(trouble) = status.trouble {
                <StorageTrouble {trouble} />
            } else if is_storage_fleeting() {
                <OwnTabOffer />
            }
            if !library.set_aside().is_empty() { <UnreadableSaves /> }
            if let Some(unasked_change) = &status.unasked_change {
                <UnaskedChangeBanner unasked_change={unasked_change.clone()} />
            }
            if library.has_cleared() {
                <ClearedSaves />
            } else if current.is_orphaned {
                <OrphanedBuild />
            }
            if files.lost_editions().next().is_some() { <LostFiles /> }
            if rules.cache.unsaved().any(|(_, has_failed)| has_failed) { <UnsavedRulesets /> }
            if shell.route.is_game() && !current.build.is_classic() { <ClassicOnly /> }
            if shell.route.page() == Some(Page::Builder) { <EditionNews /><RevisedBase /> }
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
pub fn Banner(
    BannerProps {
        role,
        text,
        children,
    }: &BannerProps,
) -> Html {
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
    let current = use_current_build();
    let rules = use_rules();
    let library = use_library();
    let is_open_unsaved = library
        .get(&current.key)
        .is_some_and(|entry| !entry.is_saved());
    let text = match trouble {
        StoreError::Blocked => "This browser blocks storage, so Panoply is working from memory. \
            Your work is not saved, and is gone when this tab closes unless you download it."
            .to_owned(),
        StoreError::Full => format!(
            "This browser’s storage is full. Not saved: {}. Download it to be safe. Earlier saves \
            are whole, and saving resumes by itself once you delete something to make room.",
            library.describe_unsaved(),
        ),
    };
    html! {
        <Banner role="alert" {text}>
            if let Some(view) = View::of(&current.record(), &rules).filter(|_| is_open_unsaved) {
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
    let library = use_library();
    let seen = use_state(Vec::<Key>::new);
    let saves = library.set_aside();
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
            { download_unreadable(latest) }
            <DismissButton on_press={move |()| seen.set(keys.clone())} />
        </Banner>
    }
}

#[derive(PartialEq, Properties)]
struct UnaskedChangeBannerProps {
    unasked_change: UnaskedChange,
}

#[component]
fn UnaskedChangeBanner(
    UnaskedChangeBannerProps { unasked_change }: &UnaskedChangeBannerProps,
) -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let (role, text) = match unasked_change {
        UnaskedChange::Conflict(name) => (
            "alert",
            format!(
                "Another tab changed the same thing. Both versions are kept: yours is now “{name}”.",
            ),
        ),
        UnaskedChange::Resumed(what) if library.has_unsaved() => (
            "status",
            format!("A change was only partly saved, and is being finished: {what}"),
        ),
        UnaskedChange::Resumed(what) => (
            "status",
            format!("A change was only partly saved, and is now whole: {what}"),
        ),
    };
    html! {
        <Banner {role} {text}>
            <DismissButton on_press={dispatch.sends(LibraryAction::DismissUnaskedChange)} />
        </Banner>
    }
}

#[component]
fn OrphanedBuild() -> Html {
    let dispatch = use_dispatch();
    let name = use_current_build().build.name.clone();
    html! {
        <Banner
            role="alert"
            text={format!("“{name}” was deleted outside this tab, and is not saved.")}
        >
            <Button label="Save it again" on_press={dispatch.sends(LibraryAction::SaveAgain)} />
        </Banner>
    }
}

#[component]
fn ClearedSaves() -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let records = Vec::from_iter(library.cleared().map(Entry::record));
    let what = describe_records(&records);
    let text = format!("Your saves were deleted outside this tab. Only this tab still has {what}.");
    let warning = "This cannot be undone.";
    let question = Question::new(
        format!("Discard {what}?"),
        warning,
        "Go back",
        "Discard for good",
    )
    .then(LibraryAction::ForgetCleared);
    html! {
        <Banner role="alert" {text}>
            <Button
                label="Save it again"
                primary=true
                on_press={dispatch.sends(LibraryAction::SaveAgain)}
            />
            <Button label="Discard it" on_press={dispatch.sends(question)} />
        </Banner>
    }
}

/// For rulesets' files that the browser has dropped, where the page does not say so itself.
#[component]
fn LostFiles() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let files = use_ruleset_files();
    let shell = use_shell();
    let open_draft = use_open_draft();
    let dismissed = use_state(Vec::<Text>::new);
    let shown = match shell.route.page() {
        Some(Page::Builder | Page::Play | Page::Planner) => Some(&current.build.edition),
        Some(Page::Workshop) => open_draft
            .as_ref()
            .and_then(|open| open.draft.base.as_ref()),
        _ => None,
    };
    let is_news = |edition: &&Edition| {
        shown.is_none_or(|shown| shown.fingerprint != edition.fingerprint)
            && !dismissed.contains(&edition.fingerprint)
    };
    let titles = Vec::from_iter(files.lost_editions().filter(is_news).map(Edition::title));
    if titles.is_empty() {
        return nothing();
    }
    let text = format!(
        "This browser has lost the rules of {}. What you made with them is safe, and opens again \
        once you import the ruleset or a backup.",
        titles.join("; "),
    );
    let lost = Vec::from_iter(
        files
            .lost_editions()
            .map(|edition| edition.fingerprint.clone()),
    );
    html! {
        <Banner role="alert" {text}>
            <Button label="Import a file" on_press={dispatch.sends(ImportAction::Open)} />
            <DismissButton on_press={move |()| dismissed.set(lost.clone())} />
        </Banner>
    }
}
