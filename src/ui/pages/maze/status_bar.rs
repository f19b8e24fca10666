use yew::prelude::*;

use super::MazeArt;
use crate::{
    maze::{Phase, TICKS_PER_SECOND},
    session::MazeRace,
    ui::{
        components::{Button, SoundSwitch},
        state::{Focus, MazeAction, use_action, use_focus_target},
    },
};

/// The figures of a race. Most frames change none, and so do not draw the bar again.
#[derive(PartialEq)]
pub struct RaceStatus {
    level: u32,
    hearts: u32,
    bombs: u32,
    points: u32,
    seconds: u32,
    bonus: Option<u32>,
    is_racing: bool,
}

impl RaceStatus {
    pub fn of(race: &MazeRace) -> Self {
        let run = &race.run;
        Self {
            level: run.level,
            hearts: run.hearts,
            bombs: run.bombs,
            points: run.points,
            seconds: run.stage.ticks / TICKS_PER_SECOND,
            bonus: (run.phase != Phase::Shopping).then(|| run.bonus()),
            is_racing: race.is_racing(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct StatusBarProps {
    pub status: RaceStatus,
}

#[component]
pub fn StatusBar(StatusBarProps { status }: &StatusBarProps) -> Html {
    let (heading, pause) = (use_focus_target(Focus::Heading), use_action(|()| MazeAction::Pause));
    let figures = [
        ("heart", "Hearts", status.hearts.to_string()),
        ("bomb", "Bombs", status.bombs.to_string()),
        ("coin", "Points", status.points.to_string()),
        ("hourglass", "Time", format!("{}:{:02}", status.seconds / 60, status.seconds % 60)),
    ];
    let bonus = status.bonus.map(|bonus| ("trophy", "Bonus", bonus.to_string()));
    html! {
        <div class="maze-status">
            <h1 ref={heading} tabindex="-1">{ format!("Maze {}", status.level) }</h1>
            <ul aria-label="Status">
                for (name, label, value) in figures.into_iter().chain(bonus) {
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
