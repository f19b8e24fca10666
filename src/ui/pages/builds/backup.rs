//! Keeping the library safe: backups, and room in the store.

use panoply_app::{format::backup, session::Backup};
use panoply_input::words::count;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser,
    components::{Button, Panel},
    file_store,
    state::{
        Dispatch, ImportAction, ShellAction, use_action, use_backup, use_dispatch, use_library,
        use_ruleset_files,
    },
};

/// What browsers usually allow an origin, in characters.
const USUAL_QUOTA: usize = 5 << 20;

#[derive(PartialEq, Properties)]
pub struct BackupButtonProps {
    pub label: &'static str,
}

#[component]
pub fn BackupButton(BackupButtonProps { label }: &BackupButtonProps) -> Html {
    let dispatch = use_dispatch();
    let saves = use_backup();
    let on_press = move |()| spawn_local(download_backup(dispatch.clone(), saves.clone()));
    html! { <Button label={*label} icon="export" {on_press} /> }
}

/// With the file of each ruleset that the library names, unless it is built in.
async fn download_backup(dispatch: Dispatch, saves: Backup) {
    let files = file_store::texts_in_use(&saves).await;
    let time = String::from(js_sys::Date::new_0().to_iso_string());
    let date = time.split('T').next().unwrap_or_default();
    let (inside, beside) = backup::fitting(files);
    browser::download(&format!("panoply-backup-{date}.json"), saves.text(&inside));
    if !beside.is_empty() {
        dispatch.send(ShellAction::Say(format!(
            "The backup has no room for {}. Each is downloaded beside it: keep them all, and restore them together.",
            count(beside.len(), "large ruleset"),
        )));
    }
    for (file, number) in beside.into_iter().zip(1..) {
        browser::download(
            &format!("panoply-backup-{date}-ruleset-{number}.json"),
            file,
        );
    }
}

#[component]
pub fn BackupPanel() -> Html {
    let library = use_library();
    let saves = library.stored_size();
    let inventory = use_ruleset_files().inventory;
    let files = inventory.stored();
    let files_size: usize = files.iter().map(|file| file.size).sum();
    let quota = "of the 5 MB that browsers usually allow";
    let usage = match files.len() {
        0 => format!("{} {quota}", in_units(saves)),
        file_count => format!(
            "{}, with {} in {}. Saves take {} {quota}",
            in_units(saves + files_size),
            in_units(files_size),
            count(file_count, "ruleset file"),
            in_units(saves),
        ),
    };
    let restore = use_action(|()| ImportAction::Open);
    let is_persistent = use_state(|| None);
    let promise = match *is_persistent {
        Some(true) => "This browser has agreed to keep your saves until you clear them yourself.",
        Some(false) => "This browser gave no promise to keep your saves, so keep a backup file.",
        None => {
            "A browser may clear a site’s data when it is short of room or, in Safari, after \
            seven days without a visit. A backup file is the safe copy."
        }
    };
    let ask = move |()| {
        let is_persistent = is_persistent.setter();
        spawn_local(async move { is_persistent.set(Some(browser::ask_to_persist().await)) });
    };
    html! {
        <Panel title="Backup and storage">
            <label class="usage">
                <meter max={USUAL_QUOTA.to_string()} value={saves.to_string()} />
                { format!("Space used: {usage}. Other sites on this host share it.") }
            </label>
            <p class="hint">{ promise }</p>
            <div class="actions">
                <BackupButton label="Back up everything" />
                <Button label="Restore a backup" icon="import" on_press={restore} />
                <Button label="Ask the browser to keep my saves" icon="lock" on_press={ask} />
            </div>
        </Panel>
    }
}

/// "12 kB" or "4.6 MB", for so many characters.
fn in_units(size: usize) -> String {
    match size.div_ceil(1024) {
        kilobytes @ ..1024 => format!("{kilobytes} kB"),
        kilobytes => {
            let tenths = (kilobytes * 10 + 512) / 1024;
            format!("{}.{} MB", tenths / 10, tenths % 10)
        }
    }
}
