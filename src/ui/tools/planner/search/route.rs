//! The best gear at each level.

use panoply_app::study::AdvisedBuild;
use panoply_rules::Stat;
use yew::prelude::*;

use super::{
    QuestionProps,
    outfits::{apply, changes},
    run::{RunStatus, use_run},
};
use crate::{
    components::{Button, Figure, GearList},
    state::{Shared, use_dispatch},
    tools::planner::chart::{Chart, ChartData, ChartPoint},
};

const SECONDS_A_LEVEL: f64 = 2.0;

#[component]
pub fn Route(
    QuestionProps {
        study,
        checked_search,
    }: &QuestionProps,
) -> Html {
    let dispatch = use_dispatch();
    let picked = use_state_eq(|| None);
    let goal = &checked_search.goal;
    let jobs = use_memo(
        (study.clone(), checked_search.clone()),
        |(study, checked_search)| study.route_jobs(checked_search),
    );
    let run = use_run(study, Vec::clone(&jobs), SECONDS_A_LEVEL);
    let route = use_memo(
        (study.clone(), checked_search.clone(), run.settled()),
        |(study, checked_search, answers)| {
            let stops = study.route(checked_search, answers);
            (Shared::new(chart(goal, &stops)), stops)
        },
    );
    let (data, stops) = &*route;
    let own = stops.partition_point(|stop| stop.loadout.level < study.level());
    let at = picked.unwrap_or(own).min(stops.len().saturating_sub(1));
    let on_pick = picked.setter().to_callback().reform(Some);
    let preview = stops.get(at).map(|stop| {
        let view = study.view(&stop.loadout);
        let level = stop.loadout.level;
        let on_press = apply(
            &dispatch,
            study,
            stop,
            format!("Your build is now level {level}, in its best gear."),
        );
        html! {
            <div class="stack">
                <h3>{ format!("{}: {} {}", view.subtitle(), goal.name, goal.show(stop.value)) }</h3>
                if !stop.meets_limits {
                    <p class="loss">{ "No outfit meets your limits at this level. This one comes nearest." }</p>
                }
                <div class="actions"><Button label="Make this my build" {on_press} /></div>
                <div class="outfit">
                    <Figure layers={view.figure()} />
                    <GearList slots={view.slots()} />
                </div>
                if !stop.changes.is_empty() {
                    <p class="hint">{ "Beside your build as it is:" }</p>
                    { changes(stop) }
                }
            </div>
        }
    });
    html! {
        <RunStatus
            run={run.clone()}
            is_ready={!run.settled().is_empty()}
            note={run.certainty("level")}
            scope={study.route_scope(checked_search)}
        >
            <p class="hint">
                { "Within your limits, or as near to them as a level allows. Your gear stays on unless the goal gains. Below your own, points are spent in the \
                same proportions, and picks that do not fit are dropped." }
            </p>
            if let Some(preview) = preview {
                <Chart data={data.clone()} {at} on_pick={&on_pick} />
                <div class="split route">
                    <ul class="lines swaps" aria-label="Swaps">
                        for (at, stop) in stops.iter().enumerate().filter(|(_, stop)| !stop.differences.is_empty()) {
                            <li key={at} class="line">
                                <Button
                                    label={format!("Level {}", stop.loadout.level)}
                                    on_press={on_pick.reform(move |()| at)}
                                />
                                <div>
                                    for difference in &stop.differences {
                                        <p>
                                            <span class="hint">{ format!("{}: ", difference.place) }</span>
                                            { &difference.new }
                                        </p>
                                    }
                                </div>
                            </li>
                        }
                    </ul>
                    { preview }
                </div>
            } else {
                <p class="error">
                    { "At no level is there a legal outfit. Best outfits says what is in the way." }
                </p>
            }
        </RunStatus>
    }
}

fn chart(goal: &Stat, stops: &[AdvisedBuild]) -> ChartData {
    let point = |stop: &AdvisedBuild| ChartPoint {
        x: stop.loadout.level.into(),
        place: format!("Level {}", stop.loadout.level),
        ys: vec![(stop.value, goal.show(stop.value))],
        has_dot: !stop.differences.is_empty(),
    };
    ChartData::by_level(goal.name.to_string(), stops.iter().map(point).collect())
}
