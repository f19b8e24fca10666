use panoply_games::maze::{Phase, TICKS_PER_SECOND};
use yew::prelude::*;

use super::{MazeAction, MazeArt, MazeRace, daily_title};
use crate::{
    components::Button,
    games::{components::SoundSwitch, context::use_action},
    state::{Focus, use_focus_target},
};

/// The figures of a race. Most frames change none, and so do not draw the bar again.
#[derive(PartialEq)]
pub struct RaceStatus {
    level: u32,
    hearts: u32,
    bombs: u32,
    score: u32,
    /// Where it is apart from the score.
    purse: Option<u32>,
    seconds: u32,
    bonus: Option<u32>,
    is_racing: bool,
    is_replay: bool,
    seed: u32,
}

impl RaceStatus {
    pub fn of(race: &MazeRace, is_replay: bool) -> Self {
        let run = &race.run;
        Self {
            level: run.level,
            hearts: run.hearts,
            bombs: run.bombs,
            score: run.score(),
            purse: (run.keeps_score() && run.phase == Phase::Shopping).then_some(run.points),
            seconds: run.stage.ticks / TICKS_PER_SECOND,
            bonus: (run.phase != Phase::Shopping).then(|| run.bonus()),
            is_racing: race.is_racing(),
            is_replay,
            seed: run.setup.seed,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct StatusBarProps {
    pub status: RaceStatus,
}

#[component]
pub fn StatusBar(StatusBarProps { status }: &StatusBarProps) -> Html {
    let heading = use_focus_target(Focus::Heading);
    let pause = use_action(|()| MazeAction::Pause);
    let figures = [
        ("heart", "Hearts", status.hearts.to_string()),
        ("bomb", "Bombs", status.bombs.to_string()),
        ("trophy", "Score", status.score.to_string()),
        (
            "hourglass",
            "Time",
            format!("{}:{:02}", status.seconds / 60, status.seconds % 60),
        ),
    ];
    let bonus = status
        .bonus
        .map(|bonus| ("boot", "Bonus", bonus.to_string()));
    let purse = status
        .purse
        .map(|purse| ("coin", "Purse", purse.to_string()));
    let kind = if status.is_replay {
        Some("Replay".to_owned())
    } else {
        daily_title(status.seed)
    };
    html! {
        <div class="maze-status">
            <hgroup>
                <h1 ref={heading} tabindex="-1">{ format!("Maze {}", status.level) }</h1>
                if let Some(kind) = kind { <p class="hint">{ kind }</p> }
            </hgroup>
            <ul aria-label="Status">
                for (name, label, value) in figures.into_iter().chain(bonus).chain(purse) {
                    <li key={name}><MazeArt {name} /><small>{ label }</small><b>{ value }</b></li>
                }
            </ul>
            <div class="actions">
                <SoundSwitch />
                <Button
                    label="Pause"
                    icon="pause"
                    compact=true
                    disabled={!status.is_racing}
                    on_press={pause}
                />
            </div>
            <p class="unseen" role="status">{ format!("Hearts: {}", status.hearts) }</p>
        </div>
    }
}
