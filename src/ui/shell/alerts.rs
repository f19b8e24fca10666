//! Lasting messages about the user's saves.

use crate::{
    hero::{count, join_words},
    reader::value::quote,
    session::{Outdated, Surprise},
    storage::StoreError,
    ui::{
        Route, Ui, builds,
        markup::{Node, el},
        share,
        widgets::{Button, actions, icon, row},
    },
};

/// How many builds an offer to update them names.
const NAMED_BUILDS: usize = 5;

pub fn view(ui: &Ui) -> Node {
    let session = &ui.session;
    let unknown = match &ui.route {
        Route::Unknown(hash) => {
            let text = format!("There is no page at {}, so here is the builder.", quote(hash));
            Some(banner(
                "status",
                text,
                vec![Button::dismiss().click(ui, |it| it.go(Route::Builder))],
            ))
        }
        _ => None,
    };
    el("aside")
        .class("banners")
        .attr("aria-label", "Messages")
        .maybe(session.library().trouble().map(|trouble| storage_trouble(ui, trouble)))
        .maybe(set_aside(ui))
        .maybe(session.surprise.as_ref().map(|it| surprise(ui, it)))
        .maybe(session.outdated.as_ref().map(|it| outdated(ui, it)))
        .maybe(unknown)
}

fn banner(role: &'static str, text: String, buttons: Vec<Node>) -> Node {
    row("banner", vec![icon("warning"), el("p").text(&text), actions(buttons)]).attr("role", role)
}

fn storage_trouble(ui: &Ui, trouble: StoreError) -> Node {
    let library = ui.session.library();
    let is_open_unsaved = library.get(ui.session.open_key()).is_some_and(|it| !it.is_saved());
    let text = match trouble {
        StoreError::Blocked => "This browser blocks storage, so Panoply is working from memory. \
            Your work is not saved, and is gone when this tab closes unless you download it."
            .to_owned(),
        StoreError::Full => format!(
            "This browser’s storage is full. Not saved: {}. Download it to be safe. Earlier saves \
            are whole, and saving resumes by itself once you delete something to make room.",
            ui.session.describe_unsaved(),
        ),
    };
    let mut buttons = Vec::new();
    if is_open_unsaved {
        let button = Button::new("Download this build").icon("export");
        buttons.push(button.click(ui, |state| share::download_json(state.hero())));
    }
    buttons.push(Button::new("Download a backup").icon("export").click(ui, builds::back_up));
    banner("alert", text, buttons)
}

fn set_aside(ui: &Ui) -> Option<Node> {
    let set_aside = ui.session.library().set_aside();
    let total = set_aside.len();
    let latest = set_aside.last().filter(|_| total > ui.set_aside_seen)?;
    let text = format!(
        "Panoply could not read {}, and has set it aside untouched on the Builds page. \
        Everything else opens as usual. {}",
        count(total, "save"),
        latest.reason,
    );
    let dismiss = Button::dismiss().click(ui, move |state| state.set_aside_seen = total);
    Some(banner("alert", text, vec![builds::download_unreadable(ui, latest), dismiss]))
}

fn surprise(ui: &Ui, surprise: &Surprise) -> Node {
    let (text, button) = match surprise {
        Surprise::Conflict(name) => (
            format!(
                "Another tab changed the same thing. Both versions are kept: yours is now “{name}”."
            ),
            Button::dismiss().click(ui, |state| state.session.surprise = None),
        ),
        Surprise::OpenBuildDeleted => (
            format!("“{}” was deleted outside this tab, and is not saved.", ui.hero().name()),
            Button::new("Save it again").click(ui, |state| state.session.save_open()),
        ),
    };
    banner("alert", text, vec![button])
}

fn outdated(ui: &Ui, outdated: &Outdated) -> Node {
    let mut names: Vec<&str> = outdated.builds.iter().take(NAMED_BUILDS).map(|it| &**it).collect();
    if outdated.builds.len() > NAMED_BUILDS {
        names.push("others");
    }
    let (what, accept) = match outdated.is_deletion() {
        true => ("What you deleted", "Unequip it there"),
        false => ("The earlier version", "Update the builds"),
    };
    let builds = count(outdated.builds.len(), "build");
    let text = format!("{what} is still in {builds}: {}.", join_words(&names, "and"));
    let accept = Button::new(accept).primary().click(ui, move |state| {
        state.session.update_builds();
        state.say(format!("Updated {builds}."));
    });
    let decline = Button::new("Leave as is").click(ui, |state| state.session.outdated = None);
    banner("status", text, vec![accept, decline])
}
