//! The best of the goal at each amount of another stat.

use panoply_app::{
    format::search::Search,
    study::{AdvisedBuild, CheckedSearch, SearchTask, Study},
};
use panoply_optimizer::Optimized;
use panoply_rules::Stat;
use yew::prelude::*;

use super::{
    outfits::OutfitCard,
    run::{RunStatus, SearchRun, use_run},
};
use crate::{
    components::Select,
    state::Shared,
    tools::planner::chart::{Chart, ChartData, ChartPoint},
};

const SECONDS_A_POINT: f64 = 5.0;

#[derive(PartialEq, Properties)]
pub struct TradeOffProps {
    pub study: Shared<Study>,
    pub checked_search: Shared<CheckedSearch>,
    pub search: Search,
    pub on_change: Callback<Search>,
}

#[component]
pub fn TradeOff(
    TradeOffProps {
        study,
        checked_search,
        search,
        on_change,
    }: &TradeOffProps,
) -> Html {
    let mut others = study.stats();
    others.retain(|stat| stat.id != checked_search.goal.id);
    let chosen = others
        .iter()
        .position(|stat| *stat.id == search.against)
        .unwrap_or(0);
    let Some(other) = others
        .get(chosen)
        .and_then(|stat| study.ruleset.stat(&stat.id))
    else {
        return html! { <p class="hint">{ "A trade-off needs two stats." }</p> };
    };
    let ids = Vec::from_iter(others.iter().map(|stat| stat.id.to_string()));
    let search = search.clone();
    html! {
        <>
            <div class="actions">
                <Select
                    label={format!("{} against", checked_search.goal.name)}
                    options={Vec::from_iter(others.iter().map(|stat| stat.name.to_string()))}
                    {chosen}
                    on_change={on_change.reform(move |at: usize| Search { against: ids[at].clone(), ..search.clone() })}
                />
            </div>
            <Frontier study={study.clone()} checked_search={checked_search.clone()} {other} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FrontierProps {
    study: Shared<Study>,
    checked_search: Shared<CheckedSearch>,
    /// A stat's position.
    other: usize,
}

#[component]
fn Frontier(
    FrontierProps {
        study,
        checked_search,
        other,
    }: &FrontierProps,
) -> Html {
    let picked = use_state_eq(|| 0);
    let stat = &study.ruleset.stats[*other];
    let run = use_rounds(study, |rounds| {
        study.trade_off_jobs(checked_search, stat, rounds)
    });

    let points = use_memo(
        (
            study.clone(),
            checked_search.clone(),
            *other,
            run.answers.clone(),
        ),
        |(study, checked_search, _, answers)| {
            let points = study.trade_off(checked_search, stat, answers);
            (
                Shared::new(chart(study, &checked_search.goal, stat, &points)),
                points,
            )
        },
    );
    let (data, points) = &*points;
    let at = picked.min(points.len().saturating_sub(1));
    html! {
        <RunStatus
            run={run.clone()}
            is_ready={run.is_finished || points.len() > 2 || !(points.is_empty() || run.settled().is_empty())}
            note={run.certainty("point")}
            scope={study.scope(checked_search)}
        >
            if let Some((amount, outcome)) = points.get(at) {
                <Chart data={data.clone()} {at} on_pick={picked.setter().to_callback()} />
                if points.len() == 1 {
                    <p class="hint">{ "There is nothing to trade: one outfit is best at both." }</p>
                }
                <h3>
                    { format!("{} {} with {} {}", checked_search.goal.name, checked_search.goal.show(outcome.value), stat.name, stat.show(*amount)) }
                </h3>
                <OutfitCard
                    study={study.clone()}
                    checked_search={checked_search.clone()}
                    outcome={outcome.clone()}
                />
            } else {
                <p class="error">
                    { "No outfit meets your limits. Best outfits says which is in the way." }
                </p>
            }
        </RunStatus>
    }
}

/// Runs rounds of jobs, each made from the answers of those before, until one has none.
#[hook]
fn use_rounds<F>(study: &Study, jobs_after: F) -> SearchRun
where
    F: Fn(&[Vec<Optimized>]) -> Vec<SearchTask>,
{
    let question = Some((study.ruleset.clone(), jobs_after(&[])));
    let done = use_state(|| (None, Vec::<SearchRun>::new()));
    let earlier = if done.0 == question {
        done.1.clone()
    } else {
        Vec::new()
    };
    let mut rounds = Vec::from_iter(earlier.iter().map(|run| run.answers.clone()));
    let run = use_run(study, jobs_after(&rounds), SECONDS_A_POINT);
    rounds.push(run.answers.clone());
    let has_more = run.is_finished && !jobs_after(&rounds).is_empty();
    let so_far = [earlier.as_slice(), std::slice::from_ref(&run)].concat();
    use_effect_with((has_more, earlier.len()), move |_| {
        if has_more {
            done.set((question, so_far));
        }
    });
    run.after(&earlier, has_more)
}

fn chart(study: &Study, goal: &Stat, other: &Stat, points: &[(f64, AdvisedBuild)]) -> ChartData {
    let point = |(amount, outcome): &(f64, AdvisedBuild)| ChartPoint {
        x: *amount,
        place: format!("{} {}", other.name, other.show(*amount)),
        ys: vec![(outcome.value, goal.show(outcome.value))],
        has_dot: true,
    };
    ChartData {
        x_title: other.name.to_string(),
        y_title: goal.name.to_string(),
        hint: "Each dot is an outfit that none beats at both. Click one, or use the arrow keys, to see it.",
        is_by_level: false,
        points: points.iter().map(point).collect(),
        present: Some([study.value(other), study.value(goal)])
            .filter(|point| point.iter().all(|number| number.is_finite())),
    }
}
