use yew::prelude::*;

use super::{MazeArt, RaceProps, daily_seed, shop::Shop, tenths};
use crate::{
    format::Recording,
    game::Mode,
    maze::{Command, Phase, Run, TICKS_PER_SECOND, TROPHY_POINTS},
    session::MazeRace,
    ui::{
        browser,
        components::{Button, GameMenu, Panel, ScorePlace, UnverifiedRun, share_replay},
        route::Page,
        state::{MazeAction, MazeState, use_dispatch, use_shared},
    },
};

/// What lies over the board while the race stands still.
#[component]
pub fn Overlay(RaceProps { race }: &RaceProps) -> Html {
    let (dispatch, maze, run) = (use_dispatch(), use_shared::<MazeState>(), &race.run);
    let restart =
        |()| MazeAction::Restart { daily_seed: daily_seed(), new_seed: browser::random_seed() };
    let restart = ("Restart", dispatch.callback(restart));
    let main_menu = ("Main menu", dispatch.sends(MazeAction::Finish(Page::Maze)));
    let exit = ("Exit", dispatch.sends(MazeAction::Finish(Page::Builder)));
    let (title, picture, text, options) = match run.phase {
        Phase::Shopping => return html! { <Shop race={race.clone()} /> },
        Phase::Racing => {
            let text = format!("{} has {} points.", run.setup.hero.name(), run.points);
            (
                "Paused",
                "hourglass",
                text,
                vec![("Resume", dispatch.sends(MazeAction::Resume)), restart, exit],
            )
        }
        Phase::Victory => {
            let go_on = ("Continue", dispatch.sends(MazeAction::GoOn(Command::Continue)));
            ("Victory", "trophy", winnings(run), vec![go_on, main_menu, exit])
        }
        Phase::Defeat | Phase::Retired => {
            let text = format!("{} points, at level {}.", run.points, run.level);
            ("Game over", "broken-heart", text, vec![restart, main_menu, exit])
        }
    };
    let shared = race.clone();
    let challenge =
        move |()| share_replay(&dispatch, &Recording::Maze(shared.run.recording().into()));
    html! {
        <Panel class="maze-card" {title}>
            <MazeArt name={picture} />
            <p>{ text }</p>
            <ScorePlace mode={Mode::Maze} latest={maze.runs.latest_score().cloned()} />
            if let Some(news) = ghost_news(race) { <p class="hint">{ news }</p> }
            if maze.runs.is_unverified() { <UnverifiedRun /> }
            <GameMenu label={title} {options} />
            <Button label="Challenge a friend" icon="link" on_press={challenge} />
        </Panel>
    }
}

fn winnings(run: &Run) -> String {
    let (time, trophy) =
        (tenths(run.stage.ticks * 10 / TICKS_PER_SECOND), run.worth(TROPHY_POINTS));
    format!("{time} seconds: {trophy} points for the trophy and {} for speed.", run.bonus())
}

fn ghost_news(race: &MazeRace) -> Option<String> {
    let name = race.ghost.as_ref()?.run.setup.hero.name();
    let verdict = match race.rival().map(|rival| rival.phase) {
        None => "never got this far",
        Some(Phase::Victory) => "has reached the trophy",
        Some(Phase::Racing) if race.run.phase == Phase::Victory => "is beaten",
        Some(Phase::Racing) => "is still on its way",
        Some(_) => "got no further",
    };
    Some(format!("The ghost of {name} {verdict}."))
}
