use panoply_classic::SurvivalStat;
use panoply_games::castle::{CastlePlace, Ending};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{
    AfterVisit, CastleAction, CastleScreen, CastleState, VisitProps,
    chest::ChestOffers,
    duel_choices::{DuelActions, Lessons},
    game_over::{ChallengeButton, GameOver},
    guardian::NextGuardian,
    ways::{Ways, place_name},
};
use crate::{
    components::{Button, Tag},
    games::{
        components::{ActionPanel, GameMenu, ReplayVerdict, StatBar, UnverifiedRun},
        context::use_dispatch,
    },
    state::use_shared,
};

/// The panel beside the scene: how the hero stands, and what can be done.
#[component]
pub fn SidePanel(VisitProps { visit }: &VisitProps) -> Html {
    let dispatch = use_dispatch();
    let castle = use_shared::<CastleState>();
    let run = &visit.run;
    let vitals = html! { <Vitals visit={visit.clone()} /> };
    let (screen, heading, content) = match &run.duel {
        _ if visit.is_over() => {
            let is_won = run.ending == Some(Ending::Victory);
            let heading = if is_won {
                "The castle is free"
            } else {
                "Game over"
            };
            (
                "over",
                heading.to_owned(),
                html! { <GameOver visit={visit.clone()} /> },
            )
        }
        _ if visit.watched.is_some() => (
            "replay",
            "Replay".to_owned(),
            html! {
                <>
                    <div class="actions">
                        <ChallengeButton visit={visit.clone()} />
                        <Button
                            label="Skip to the end"
                            on_press={dispatch.sends(CastleAction::SkipToEnd)}
                        />
                        <Button
                            label="Main menu"
                            on_press={dispatch.sends(CastleAction::Show(CastleScreen::Menu))}
                        />
                    </div>
                    { vitals }
                </>
            },
        ),
        _ if visit.is_paused => {
            let options = vec![
                ("Resume", dispatch.sends(CastleAction::TogglePause)),
                (
                    "Give up",
                    dispatch.sends(CastleAction::End(AfterVisit::GiveUp)),
                ),
                (
                    "Main menu",
                    dispatch.sends(CastleAction::Show(CastleScreen::Menu)),
                ),
            ];
            (
                "paused",
                "Paused".to_owned(),
                html! { <><GameMenu label="Paused" {options} />{ vitals }</> },
            )
        }
        Some(duel) if duel.is_won() => (
            "won",
            format!("Victory! Level {}", run.hero.level()),
            html! { <Lessons visit={visit.clone()} /> },
        ),
        Some(duel) => {
            let name = duel.fight.name(duel.battle.turn().unwrap_or(0));
            (
                "duel",
                format!("{name}’s turn"),
                html! { <DuelActions visit={visit.clone()} /> },
            )
        }
        None if visit.is_chest_open() => (
            "chest",
            "A chest: take one".to_owned(),
            html! { <><ChestOffers visit={visit.clone()} /><NextGuardian visit={visit.clone()} /></> },
        ),
        None => (
            "walking",
            place_name(run),
            html! {
                <>
                    <p class="problem" role="status">{ visit.refusal.map(|refusal| refusal.to_string()) }</p>
                    <Ways visit={visit.clone()} />
                    if !matches!(run.place, CastlePlace::Lair { is_beaten: false, .. }) {
                        <NextGuardian visit={visit.clone()} />
                    }
                    { vitals }
                </>
            },
        ),
    };
    html! {
        <ActionPanel
            key={screen}
            {heading}
            has_keys={matches!(screen, "won" | "duel" | "chest")}
            is_quick={screen == "duel"}
        >
            { content }
            if let Some((replay, is_verified)) = &visit.watched {
                <ReplayVerdict
                    is_verified={*is_verified}
                    result={format!("a score of {}", replay.result.score)}
                />
            } else if castle.runs.is_unverified() {
                <UnverifiedRun />
            }
        </ActionPanel>
    }
}

#[component]
fn Vitals(VisitProps { visit }: &VisitProps) -> Html {
    let run = &visit.run;
    html! {
        <div class="hero-bars">
            <p>
                <b>{ run.hero.name() }</b>
                { " " }
                <span>
                    { format!(
                        "Level {} · Speed {} · Score {}",
                        run.hero.level(),
                        run.speed(),
                        run.score(),
                    ) }
                    { run.setup.rival.as_ref().map(|rival| format!(" · {} to beat", rival.score)) }
                </span>
            </p>
            <StatBar stat={SurvivalStat::Health} now={run.health} full={run.sheet.health} />
            <StatBar stat={SurvivalStat::Energy} now={f64::from(run.energy)} full={run.sheet.energy} />
            <div class="tags">
                for ability in run.known.iter().map(|at| run.content().ability(*at)) {
                    <Tag
                        icon={ability.element.id()}
                        word={ability.name.to_string()}
                        element={ability.element}
                    />
                }
            </div>
        </div>
    }
}
