//! A game's best scores.

use std::cmp::Ordering;

use panoply_app::storage::Key;
use panoply_games::{BEST_SCORES, Mode, Score, replay::Recording};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::share_replay;
use crate::{
    components::{Button, Table, TableRow, nothing},
    games::{
        context::{GamesDispatch, use_dispatch, use_saves},
        state::GamesAction,
    },
};

#[derive(PartialEq, Properties)]
pub struct ScoresProps {
    pub mode: Mode,
    /// The score of the run that has just ended.
    pub latest: Option<Key>,
}

/// A table for each edition of the rules, since their scores do not compare.
#[component]
pub fn ScoreTable(ScoresProps { mode, latest }: &ScoresProps) -> Html {
    let saves = use_saves();
    let lists = saves.best_scores(*mode);
    let headings = ["#", "Score", "Hero", "Replay"].map(String::from).to_vec();
    let table = |scores: Vec<(&Key, &Score)>| {
        let is_older = scores.iter().any(|(_, score)| score.has_older_rules());
        let label = if is_older {
            "Under older rules"
        } else {
            "Best scores"
        };
        html! {
            <div class="scores">
                if is_older { <h3>{ label }</h3> }
                <Table {label} headings={headings.clone()}>
                    for ((key, score), place) in scores.into_iter().zip(1..) {
                        <ScoreRow
                            {place}
                            score={score.clone()}
                            is_latest={latest.as_ref() == Some(key)}
                        />
                    }
                </Table>
            </div>
        }
    };
    html! {
        if lists.is_empty() {
            <p class="hint">{ "No scores yet. Finish a run, and it is listed here." }</p>
        } else {
            { for lists.into_iter().map(table) }
        }
    }
}

#[derive(PartialEq, Properties)]
struct ScoreRowProps {
    place: usize,
    score: Score,
    is_latest: bool,
}

#[component]
fn ScoreRow(
    ScoreRowProps {
        place,
        score,
        is_latest,
    }: &ScoreRowProps,
) -> Html {
    let dispatch = use_dispatch();
    let with_replay = |code: &String, act: fn(&GamesDispatch, &Recording)| {
        let dispatch = dispatch.clone();
        let code = code.clone();
        move |()| match Recording::from_text(&code) {
            Ok(recording) => act(&dispatch, &recording),
            Err(error) => dispatch.send(GamesAction::Say(format!(
                "Its replay cannot be read. {error}"
            ))),
        }
    };
    let about = format!("run {place}");
    html! {
        <TableRow heading={place.to_string()}>
            <td><b>{ score.points }</b></td>
            <td class="scorer">
                if *is_latest { <mark>{ &*score.hero }</mark> } else { <b>{ &*score.hero }</b> }
                { " " }
                <small>{ describe(score) }</small>
            </td>
            <td>
                if let Some(code) = &score.replay {
                    <div class="actions">
                        <Button
                            label="Watch"
                            about={about.clone()}
                            icon="play"
                            compact=true
                            on_press={with_replay(code, watch)}
                        />
                        <Button
                            label="Share"
                            {about}
                            icon="link"
                            compact=true
                            on_press={with_replay(code, share_replay)}
                        />
                    </div>
                } else {
                    <small>{ "Not kept" }</small>
                }
            </td>
        </TableRow>
    }
}

fn watch(dispatch: &GamesDispatch, recording: &Recording) {
    dispatch.send(GamesAction::Watch(recording.clone()));
}

/// "Level 3 Warrior · to maze 5 · 31/01/2027".
fn describe(score: &Score) -> String {
    let level = score
        .hero_level
        .map(|level| format!("Level {level} "))
        .unwrap_or_default();
    let goal = if score.mode == Mode::Maze {
        "maze"
    } else {
        "level"
    };
    let date = js_sys::Date::new(&(score.date as f64).into());
    let date = String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED));
    let mark = if score.is_user_made {
        " · user-made gear, class or rules"
    } else {
        ""
    };
    format!(
        "{level}{} · to {goal} {} · {date}{mark}",
        score.class, score.level
    )
}

/// Where the latest score stands.
#[component]
pub fn ScorePlace(ScoresProps { mode, latest }: &ScoresProps) -> Html {
    let saves = use_saves();
    html! {
        if let Some(place) = latest.as_ref().and_then(|score| saves.place(*mode, score)) {
            <p class="hint">{ format!("Number {place} of your best scores.") }</p>
        } else if latest.is_some() {
            <p class="hint">{ format!("It is not among your {BEST_SCORES} best, and is not kept.") }</p>
        } else {
            { nothing() }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ChallengeResultProps {
    pub score: u32,
    pub rival: AttrValue,
    pub rival_score: u32,
}

#[component]
pub fn ChallengeResult(
    ChallengeResultProps {
        score,
        rival,
        rival_score,
    }: &ChallengeResultProps,
) -> Html {
    let verdict = match score.cmp(rival_score) {
        Ordering::Greater => "You win the challenge.",
        Ordering::Equal => "The challenge is a draw.",
        Ordering::Less => "You lose the challenge.",
    };
    html! {
        <p class="challenge-result">
            <b>{ verdict }</b>
            { format!(" You made {score}, and your rival, {rival}, made {rival_score}.") }
        </p>
    }
}
