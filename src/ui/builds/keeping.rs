//! Keeping the library safe: backups, room in the store, and saves that cannot be read.

use crate::{
    format::file_name,
    hero::Keyword,
    storage::{Key, SetAside},
    ui::{
        Dialog, State, Ui, browser, import,
        markup::{Node, el, group},
        widgets::{Button, actions, hint, list, panel, row},
    },
};

/// What browsers usually allow an origin, in units of 1,024 characters.
const USUAL_QUOTA: usize = 5 * 1024;

pub fn back_up(state: &mut State) {
    let time = String::from(js_sys::Date::new_0().to_iso_string());
    let date = time.split('T').next().unwrap_or_default();
    browser::download(&format!("panoply-backup-{date}.json"), &state.session.backup());
}

pub fn backup_panel(ui: &Ui) -> Node {
    let used = ui.session.library().stored_size().div_ceil(1024);
    let app = ui.app.clone();
    let meter = el("meter").attr("max", &USUAL_QUOTA.to_string()).attr("value", &used.to_string());
    let promise = match ui.builds.is_persistent {
        Some(true) => "This browser has agreed to keep your saves until you clear them yourself.",
        Some(false) => "This browser gave no promise to keep your saves, so keep a backup file.",
        None => {
            "A browser may clear a site’s data when it is short of room or, in Safari, after \
            seven days without a visit. A backup file is the safe copy."
        }
    };
    panel(
        "stack",
        "Backup and storage",
        vec![
            el("label")
                .class("usage")
                .with(meter)
                .text(&format!("Space used: {used} kB of the 5 MB that browsers usually allow. Other sites on this host share it.")),
            hint(promise),
            actions(vec![
                Button::new("Back up everything").icon("export").click(ui, back_up),
                Button::new("Restore a backup").icon("import").click(ui, import::open),
                Button::new("Ask the browser to keep my saves")
                    .icon("lock")
                    .call(move || browser::persist(Some(&app))),
            ]),
        ],
    )
}

pub fn download_unreadable(ui: &Ui, save: &SetAside) -> Node {
    let name = file_name(&format!("unreadable {}", save.key.id()), "txt");
    let text = save.text.clone();
    Button::new("Download it").icon("export").click(ui, move |_| browser::download(&name, &text))
}

pub fn set_aside(ui: &Ui) -> Node {
    let saves = ui.session.library().set_aside();
    if saves.is_empty() {
        return group();
    }
    let line = |save: &SetAside| {
        let key = save.key.clone();
        let delete = Button::new("Delete").about(save.key.id()).icon("trash").compact();
        row(
            "line",
            vec![
                hint(&format!("{} {}: {}", save.key.kind().label(), save.key.id(), save.reason)),
                download_unreadable(ui, save),
                delete.click(ui, move |state| state.dialog = Some(Dialog::Discard(key.clone()))),
            ],
        )
    };
    panel(
        "stack",
        "Set aside",
        vec![
            hint("Panoply cannot read these saves. It keeps them as they are, in backups too."),
            list("lines", saves.iter().map(line)),
        ],
    )
}

pub fn confirm_discard(ui: &Ui, key: &Key) -> Node {
    let key = key.clone();
    row(
        "stack",
        vec![
            hint(
                "This cannot be undone. A newer Panoply may be able to read it, so download it first.",
            ),
            actions(vec![
                Button::new("Keep it").primary().click(ui, |state| state.dialog = None),
                Button::new("Delete for good").icon("trash").click(ui, move |state| {
                    state.session.discard_unreadable(&key);
                    (state.dialog, state.set_aside_seen) =
                        (None, state.set_aside_seen.saturating_sub(1));
                }),
            ]),
        ],
    )
}
