//! The screens before a run: start menu, leaderboard and a challenge.

use panoply_games::{
    Mode,
    maze::{self, Tunable, daily_seed},
    replay::Recording,
};
use yew::prelude::*;

use super::{
    AfterRun, Challenge, MazeAction, MazeArt, MazeScreen, MazeState, daily_title, runner::Runner,
};
use crate::{
    browser,
    components::{Button, HeroFigure, Panel},
    games::{
        components::{GameMenu, ReplayVerdict, ScoreTable, UnreadableRun},
        context::{use_dispatch, use_saves},
        state::GamesAction,
    },
    route::Page,
    state::{Shared, use_shared},
};

#[component]
pub fn StartMenu() -> Html {
    let dispatch = use_dispatch();
    let maze = use_shared::<MazeState>();
    let saved = use_saves()
        .latest_run(Mode::Maze)
        .filter(|_| maze.runs.problem().is_none());
    let start = |seed: fn() -> u32| {
        dispatch.callback(move |()| MazeAction::End(AfterRun::Start { seed: seed() }))
    };
    let mut options = match saved {
        Some(_) => vec![
            ("Continue", dispatch.sends(MazeAction::Continue)),
            ("Start anew", start(browser::random_seed)),
        ],
        None => vec![("Start", start(browser::random_seed))],
    };
    options.extend([
        (
            "Instructions",
            dispatch.sends(MazeAction::Show(MazeScreen::Instructions)),
        ),
        (
            "Leaderboard",
            dispatch.sends(MazeAction::Show(MazeScreen::Leaderboard)),
        ),
        ("Exit", dispatch.sends(GamesAction::Go(Page::Builder))),
    ]);
    html! {
        <div class="maze-pair">
            <Panel class="maze-card" title="The race">
                <MazeArt name="trophy" />
                <p>{ "Reach the trophy before your own trail catches you." }</p>
                if let Some(saved) = saved {
                    <p class="hint">{ format!("A run with {} is waiting.", saved.hero) }</p>
                }
                <GameMenu label="Start menu" {options} />
                <Button
                    label="Daily maze"
                    icon="maze"
                    on_press={start(|| daily_seed(js_sys::Date::now() as u64))}
                />
                if let Some(problem) = maze.runs.problem() {
                    <UnreadableRun problem={problem.clone()} />
                    <Button
                        label="Discard the saved run"
                        on_press={dispatch.sends(MazeAction::Discard)}
                    />
                }
            </Panel>
            <Runner rules={maze::maze_rules()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BackMenuProps {
    pub label: &'static str,
}

#[component]
pub fn BackMenu(BackMenuProps { label }: &BackMenuProps) -> Html {
    let on_back = use_dispatch().sends(MazeAction::Show(MazeScreen::Menu));
    html! { <GameMenu label={*label} options={vec![("Main menu", on_back.clone())]} {on_back} /> }
}

#[component]
pub fn Leaderboard() -> Html {
    let latest = use_shared::<MazeState>().runs.latest_score().cloned();
    html! {
        <Panel class="maze-card" title="Leaderboard">
            <BackMenu label="Leaderboard" />
            <ScoreTable mode={Mode::Maze} {latest} />
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChallengeOfferProps {
    pub challenge: Shared<Challenge>,
}

#[component]
pub fn ChallengeOffer(ChallengeOfferProps { challenge }: &ChallengeOfferProps) -> Html {
    let dispatch = use_dispatch();
    let run = &challenge.replayed;
    let hero = &run.setup.hero;
    let rules = run.setup.rules;
    let options = vec![
        (
            "Race the ghost",
            dispatch.sends(MazeAction::End(AfterRun::Race(challenge.clone()))),
        ),
        (
            "Watch",
            dispatch.sends(GamesAction::Watch(Recording::Maze(
                challenge.recording.clone().into(),
            ))),
        ),
        (
            "Decline the challenge",
            dispatch.sends(MazeAction::Challenge(None)),
        ),
    ];
    html! {
        <div class="maze-pair">
            <Panel class="maze-card" title="Challenge">
                <HeroFigure hero={hero.clone()} />
                <p>
                    { format!(
                        "{}, level {}, made {} points, and reached maze {}.",
                        hero.name(),
                        hero.level(),
                        run.score(),
                        run.played_level.max(1),
                    ) }
                </p>
                if let Some(title) = daily_title(run.setup.seed) { <p class="hint">{ title }</p> }
                <ReplayVerdict
                    is_verified={challenge.is_verified}
                    result={format!("a score of {}", challenge.recording.result.points)}
                />
                if rules[Tunable::Edition] < maze::maze_rules()[Tunable::Edition] {
                    <p class="hint">{ "It was played under older rules, and is raced by them." }</p>
                } else if rules != maze::maze_rules() {
                    <p class="problem">{ "It uses other values than this maze's own." }</p>
                }
                <GameMenu label="Challenge" {options} />
            </Panel>
            <Runner {rules} />
        </div>
    }
}
