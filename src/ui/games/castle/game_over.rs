use panoply_games::{Mode, castle::Ending, replay::Recording};
use yew::prelude::*;

use super::{CastleAction, CastleScreen, CastleState, VisitProps};
use crate::{
    browser,
    components::Button,
    games::{
        components::{ChallengeResult, ReplayButtons, ScorePlace},
        context::use_dispatch,
    },
    state::use_shared,
};

#[component]
pub fn GameOver(VisitProps { visit }: &VisitProps) -> Html {
    let dispatch = use_dispatch();
    let castle = use_shared::<CastleState>();
    let run = &visit.run;
    let verb = match run.ending {
        Some(Ending::Victory) => "beat the last guardian",
        Some(Ending::Defeat) => "passed out",
        _ => "stopped",
    };
    let name = run.hero.name();
    let level = run.hero.level();
    let depth = run.depth;
    let again = dispatch.callback(|()| CastleAction::PlayAgain {
        seed: browser::random_seed(),
    });
    html! {
        <>
            <p class="final-score">{ format!("Score {}", run.score()) }</p>
            <p>{ format!("{name} {verb} at level {level}, in corridor {depth}.") }</p>
            if visit.watched.is_none() {
                if let Some(rival) = &run.setup.rival {
                    <ChallengeResult
                        score={run.score()}
                        rival={rival.name.to_string()}
                        rival_score={rival.score}
                    />
                }
                <ScorePlace
                    mode={Mode::Castle}
                    latest={castle.runs.latest_score().cloned()}
                />
            }
            <div
                class="actions"
            >
                if visit.watched.is_some() {
                    <ChallengeButton visit={visit.clone()} />
                } else {
                    <Button label="Play again" primary=true on_press={again} />
                }
                <Button
                    label="Main menu"
                    on_press={dispatch.sends(CastleAction::Show(CastleScreen::Menu))}
                />
                <ReplayButtons recording={Recording::Castle(visit.replay())} />
            </div>
        </>
    }
}

#[component]
pub fn ChallengeButton(VisitProps { visit }: &VisitProps) -> Html {
    let on_press = use_dispatch().sends(CastleAction::Challenge(Some(visit.replay())));
    html! { <Button label="Take on this castle" icon="castle" primary=true {on_press} /> }
}
