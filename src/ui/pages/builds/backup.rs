//! Keeping the library safe: backups, and room in the store.

use yew::{platform::spawn_local, prelude::*};

use crate::{
    format::backup,
    session::Session,
    ui::{
        browser,
        components::{Button, Panel},
        hooks::stored_ruleset,
        state::{
            Dispatch, ImportAction, Shared, ShellAction, use_action, use_dispatch, use_session,
        },
    },
    words::count,
};

/// What browsers usually allow an origin, in units of 1,024 characters.
const USUAL_QUOTA: usize = 5 * 1024;

#[derive(PartialEq, Properties)]
pub struct BackupButtonProps {
    pub label: &'static str,
}

#[component]
pub fn BackupButton(BackupButtonProps { label }: &BackupButtonProps) -> Html {
    let (dispatch, session) = (use_dispatch(), use_session());
    let on_press = move |()| spawn_local(download_backup(dispatch.clone(), session.clone()));
    html! { <Button label={*label} icon="export" {on_press} /> }
}

/// With the file of each ruleset that the library names, unless it is built in.
async fn download_backup(dispatch: Dispatch, session: Shared<Session>) {
    let mut files = Vec::new();
    for edition in session.editions_in_use().iter().filter(|it| it.built_in().is_none()) {
        files.extend(match session.shelf().get(edition) {
            Some(ruleset) => Some(ruleset.to_json()),
            None => stored_ruleset(&edition.fingerprint).await,
        });
    }
    let time = String::from(js_sys::Date::new_0().to_iso_string());
    let date = time.split('T').next().unwrap_or_default();
    let (inside, beside) = backup::fitting(files);
    browser::download(&format!("panoply-backup-{date}.json"), session.backup(&inside));
    if !beside.is_empty() {
        dispatch.send(ShellAction::Say(format!(
            "The backup has no room for {}. Each is downloaded beside it: keep them all.",
            count(beside.len(), "large ruleset"),
        )));
    }
    for (file, number) in beside.into_iter().zip(1..) {
        browser::download(&format!("panoply-backup-{date}-ruleset-{number}.json"), file);
    }
}

#[component]
pub fn BackupPanel() -> Html {
    let used = use_session().library().stored_size().div_ceil(1024);
    let (restore, is_persistent) = (use_action(|()| ImportAction::Open), use_state(|| None));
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
                <meter max={USUAL_QUOTA.to_string()} value={used.to_string()} />
                { format!(
                    "Space used: {used} kB of the 5 MB that browsers usually allow. Other sites on this host share it.",
                ) }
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
