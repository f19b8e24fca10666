use panoply_games::{
    Mode,
    maze::{MazeCommand, MazeRun, Phase, TICKS_PER_SECOND, TROPHY_POINTS},
    replay::Recording,
};
use yew::prelude::*;

use super::{
    AfterRun, Challenge, MazeAction, MazeArt, MazeRace, MazeScreen, MazeState, RaceProps,
    shop::Shop, tenths,
};
use crate::{
    browser,
    components::{Button, Panel},
    games::{
        components::{
            ChallengeResult, GameMenu, ReplayVerdict, ScorePlace, UnverifiedRun, share_replay,
        },
        context::use_dispatch,
        state::GamesAction,
    },
    route::Page,
    state::{Shared, use_shared},
};

/// What lies over the board while the race stands still.
#[component]
pub fn Overlay(RaceProps { race }: &RaceProps) -> Html {
    let dispatch = use_dispatch();
    let maze = use_shared::<MazeState>();
    let run = &race.run;
    let restart = |()| {
        MazeAction::End(AfterRun::Restart {
            new_seed: browser::random_seed(),
        })
    };
    let restart = ("Restart", dispatch.callback(restart));
    let [main_menu, exit] = match run.is_over() {
        true => [Page::Maze, Page::Builder]
            .map(|page| dispatch.sends(MazeAction::End(AfterRun::Go(page)))),
        false => [
            dispatch.sends(MazeAction::Show(MazeScreen::Menu)),
            dispatch.sends(GamesAction::Go(Page::Builder)),
        ],
    };
    let main_menu = ("Main menu", main_menu);
    let exit = ("Exit", exit);
    let (title, picture, text, options) = match run.phase {
        Phase::Shopping => return html! { <Shop race={race.clone()} /> },
        Phase::Racing => {
            let name = run.setup.hero.name();
            let score = run.score();
            let text = format!("{name} has a score of {score}. The run is kept if you leave.");
            let resume = ("Resume", dispatch.sends(MazeAction::Resume));
            let give_up = ("Give up", dispatch.sends(MazeAction::End(AfterRun::GiveUp)));
            (
                "Paused",
                "hourglass",
                text,
                vec![resume, restart, give_up, main_menu, exit],
            )
        }
        Phase::Victory => {
            let go_on = (
                "Continue",
                dispatch.sends(MazeAction::GoOn(MazeCommand::Continue)),
            );
            (
                "Victory",
                "trophy",
                winnings(run),
                vec![go_on, main_menu, exit],
            )
        }
        Phase::Defeat | Phase::Retired => (
            "Game over",
            "broken-heart",
            outcome(run),
            vec![restart, main_menu, exit],
        ),
    };
    let shared = race.clone();
    let challenge =
        move |()| share_replay(&dispatch, &Recording::Maze(shared.run.recording().into()));
    html! {
        <Panel class="maze-card" {title}>
            <MazeArt name={picture} />
            <p>{ text }</p>
            <ScorePlace mode={Mode::Maze} latest={maze.runs.latest_score().cloned()} />
            if let Some(ghost) = race.ghost.as_ref().filter(|_| run.is_over()) {
                <ChallengeResult
                    score={run.score()}
                    rival={ghost.run.setup.hero.name().to_owned()}
                    rival_score={ghost.final_score}
                />
            } else if let Some(news) = ghost_news(race) {
                <p class="hint">{ news }</p>
            }
            if maze.runs.is_unverified() { <UnverifiedRun /> }
            <GameMenu label={title} {options} />
            <Button label="Challenge a friend" icon="link" on_press={challenge} />
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReplayOverlayProps {
    pub race: Shared<MazeRace>,
    pub watched: Shared<Challenge>,
}

#[component]
pub fn ReplayOverlay(ReplayOverlayProps { race, watched }: &ReplayOverlayProps) -> Html {
    let dispatch = use_dispatch();
    let again = GamesAction::Watch(Recording::Maze(watched.recording.clone().into()));
    let (title, first) = match race.has_playback() {
        true => ("Paused", ("Resume", dispatch.sends(MazeAction::Resume))),
        false => ("End of the replay", ("Watch again", dispatch.sends(again))),
    };
    let options = vec![
        first,
        (
            "Race the ghost",
            dispatch.sends(MazeAction::Challenge(Some(watched.clone()))),
        ),
        (
            "Main menu",
            dispatch.sends(MazeAction::Show(MazeScreen::Menu)),
        ),
    ];
    html! {
        <Panel class="maze-card" {title}>
            <ReplayVerdict
                is_verified={watched.is_verified}
                result={format!("a score of {}", watched.recording.result.points)}
            />
            <GameMenu label={title} {options} />
        </Panel>
    }
}

fn outcome(run: &MazeRun) -> String {
    match run.earned {
        0 => "No step was taken, so there is no score.".to_owned(),
        _ => format!("A score of {}, in maze {}.", run.score(), run.played_level),
    }
}

fn winnings(run: &MazeRun) -> String {
    let time = tenths(run.stage.ticks * 10 / TICKS_PER_SECOND);
    let trophy = run.worth(TROPHY_POINTS);
    format!(
        "{time} seconds: {trophy} points for the trophy and {} for speed.",
        run.bonus()
    )
}

fn ghost_news(race: &MazeRace) -> Option<String> {
    let ghost = race.ghost.as_ref()?;
    let name = ghost.run.setup.hero.name();
    let score = ghost.final_score;
    let verdict = match race.rival().map(|rival| rival.phase) {
        None => "never got this far",
        Some(Phase::Victory) => "has reached the trophy",
        Some(Phase::Racing) if race.run.phase == Phase::Victory => "is beaten",
        Some(Phase::Racing) => "is still on its way",
        Some(_) => "got no further",
    };
    Some(format!(
        "The ghost of {name} {verdict}. The score to beat is {score}."
    ))
}
