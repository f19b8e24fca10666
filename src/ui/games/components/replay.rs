//! What every game offers at its end, and says of a replay or a saved run.

use panoply_app::format::file_name;
use panoply_games::replay::Recording;
use panoply_input::{ReadError, link};
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, copy_link},
    games::{
        context::{GamesDispatch, use_dispatch},
        state::GamesAction,
    },
    state::Share,
};

pub fn share_replay(dispatch: &GamesDispatch, recording: &Recording) {
    let code = recording.share_code();
    let share = Share::new(
        link::REPLAY_PREFIX,
        &code,
        &recording.title(),
        recording.to_json(),
    );
    let link = share.link.clone();
    dispatch.send(GamesAction::Share(share));
    copy_link(&link, dispatch.callback(GamesAction::Say));
}

#[derive(PartialEq, Properties)]
pub struct ReplayButtonsProps {
    pub recording: Recording,
}

#[component]
pub fn ReplayButtons(ReplayButtonsProps { recording }: &ReplayButtonsProps) -> Html {
    let dispatch = use_dispatch();
    let watch = dispatch.sends(GamesAction::Watch(recording.clone()));
    let shared = recording.clone();
    let saved = recording.clone();
    let download = move |()| browser::download(&file_name(&saved.title(), "json"), saved.to_json());
    html! {
        <>
            <Button label="Watch the replay" icon="play" on_press={watch} />
            <Button
                label="Share replay"
                icon="link"
                on_press={move |()| share_replay(&dispatch, &shared)}
            />
            <Button label="Download replay" icon="export" on_press={download} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReplayVerdictProps {
    pub is_verified: bool,
    /// What the replay records, such as "victory".
    pub result: AttrValue,
}

/// Whether playing a replay again gives the result that it records.
#[component]
pub fn ReplayVerdict(
    ReplayVerdictProps {
        is_verified,
        result,
    }: &ReplayVerdictProps,
) -> Html {
    html! {
        if *is_verified {
            <p class="hint">{ format!("A replay, verified: it ends in {result}.") }</p>
        } else {
            <p class="error" role="alert">
                { format!("This replay is unverified. It records {result}, but playing it gives \
                another result. It was altered, or made under other rules.") }
            </p>
        }
    }
}

#[component]
pub fn UnverifiedRun() -> Html {
    html! {
        <p class="problem">
            { "Unverified: this saved run no longer replays to where it was left. Playing on \
            replaces it." }
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct UnreadableRunProps {
    pub problem: ReadError,
}

#[component]
pub fn UnreadableRun(UnreadableRunProps { problem }: &UnreadableRunProps) -> Html {
    html! {
        <p class="error" role="alert">{ format!("The saved run cannot be read. {problem}") }</p>
    }
}
