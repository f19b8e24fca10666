//! The screens before a run: start menu, leaderboard and a challenge.

use yew::prelude::*;

use super::{MazeArt, daily_seed, runner::Runner};
use crate::{
    content,
    game::Mode,
    ui::{
        browser,
        components::{
            Button, GameMenu, HeroFigure, Panel, ReplayVerdict, ScoreTable, UnreadableRun,
        },
        route::Page,
        state::{
            Challenge, MazeAction, MazeScreen, MazeState, Shared, ShellAction, use_dispatch,
            use_shared,
        },
    },
};

#[component]
pub fn StartMenu() -> Html {
    let (dispatch, maze) = (use_dispatch(), use_shared::<MazeState>());
    let options = vec![
        ("Start", dispatch.callback(|()| MazeAction::Start { seed: browser::random_seed() })),
        ("Instructions", dispatch.sends(MazeAction::Show(MazeScreen::Instructions))),
        ("Leaderboard", dispatch.sends(MazeAction::Show(MazeScreen::Leaderboard))),
        ("Exit", dispatch.sends(ShellAction::Go(Page::Builder))),
    ];
    html! {
        <div class="maze-pair">
            <Panel class="maze-card" title="The race">
                <MazeArt name="trophy" />
                <p>{ "Reach the trophy before your own trail catches you." }</p>
                <GameMenu label="Start menu" {options} />
                <Button
                    label="Daily maze"
                    icon="maze"
                    on_press={dispatch.callback(|()| MazeAction::Start { seed: daily_seed() })}
                />
                if let Some(problem) = maze.runs.problem() {
                    <UnreadableRun problem={problem.clone()} />
                    <Button
                        label="Discard the saved run"
                        on_press={dispatch.sends(MazeAction::Discard)}
                    />
                }
            </Panel>
            <Runner rules={content::maze_rules()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BackMenuProps {
    pub label: &'static str,
}

#[component]
pub fn BackMenu(BackMenuProps { label }: &BackMenuProps) -> Html {
    let on_back = use_dispatch().sends(MazeAction::Show(MazeScreen::Main));
    html! { <GameMenu label={*label} options={vec![("Main menu", on_back.clone())]} {on_back} /> }
}

#[component]
pub fn Leaderboard() -> Html {
    let latest = use_shared::<MazeState>().runs.latest_score().cloned();
    html! {
        <Panel class="maze-card" title="Leaderboard">
            <ScoreTable mode={Mode::Maze} {latest} />
            <BackMenu label="Leaderboard" />
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChallengeOfferProps {
    pub challenge: Shared<Challenge>,
}

#[component]
pub fn ChallengeOffer(ChallengeOfferProps { challenge }: &ChallengeOfferProps) -> Html {
    let (dispatch, maze, run) = (use_dispatch(), use_shared::<MazeState>(), &challenge.replayed);
    let (hero, rules) = (&run.setup.hero, run.setup.rules);
    let options = vec![
        ("Race the ghost", dispatch.sends(MazeAction::Race(challenge.clone()))),
        ("Not now", dispatch.sends(MazeAction::Show(MazeScreen::Main))),
    ];
    html! {
        <div class="maze-pair">
            <Panel class="maze-card" title="Challenge">
                <HeroFigure hero={hero.clone()} />
                <p>
                    { format!(
                        "{} made {} points, and reached level {}.",
                        hero.name(),
                        run.points,
                        run.level,
                    ) }
                </p>
                <ReplayVerdict
                    is_verified={challenge.is_verified}
                    result={format!("a score of {}", challenge.recording.result.points)}
                />
                if rules != content::maze_rules() {
                    <p class="problem">{ "It uses other values than this maze's own." }</p>
                }
                if maze.runs.run().is_some() {
                    <p class="hint">{ "Racing ends the run that you have paused." }</p>
                }
                <GameMenu label="Challenge" {options} />
            </Panel>
            <Runner {rules} />
        </div>
    }
}
