//! The ten best outfits, and one outfit beside the build.

use panoply_app::study::{AdvisedBuild, CheckedSearch, OutfitDifference, Study};
use panoply_input::words::count;
use panoply_optimizer::Optimized;
use yew::prelude::*;

use super::{
    run::{RunStatus, use_run},
    tree_change::TreeChangeView,
};
use crate::{
    components::{Button, ItemLine, gain},
    state::{Dispatch, GameAction, Shared, use_dispatch},
};

const TOP: usize = 10;
const MOST_CHANGES: usize = 40;
const SECONDS: f64 = 120.0;

#[derive(PartialEq, Properties)]
pub struct BestOutfitsProps {
    pub study: Shared<Study>,
    pub checked_search: Shared<CheckedSearch>,
    /// With an item's id.
    pub on_exclude: Callback<String>,
}

#[component]
pub fn BestOutfits(
    BestOutfitsProps {
        study,
        checked_search,
        on_exclude,
    }: &BestOutfitsProps,
) -> Html {
    let run = use_run(study, vec![study.best(checked_search, TOP)], SECONDS);
    let opened = use_state_eq(|| 0);
    let answer = run.answers.first().cloned().unwrap_or_default();
    let outcomes = use_memo(
        (
            study.clone(),
            checked_search.clone(),
            answer.results.clone(),
        ),
        |(study, checked_search, results)| study.outcomes(checked_search, results),
    );
    let nearest = use_memo(
        (
            study.clone(),
            checked_search.clone(),
            answer.obstacle.clone(),
        ),
        |(study, checked_search, obstacle)| {
            Vec::from_iter(
                obstacle
                    .iter()
                    .flat_map(|obstacle| study.nearest_outfits(checked_search, obstacle)),
            )
        },
    );
    let line = |(at, outcome): (usize, &AdvisedBuild)| {
        let expanded = at == *opened;
        let open = opened.setter();
        let swaps = study.differences(&outcomes[0].loadout, &outcome.loadout);
        let summary = Vec::from_iter(swaps.iter().map(OutfitDifference::in_brief)).join("; ");
        html! {
            <li key={at}>
                <button
                    class="result"
                    aria-expanded={expanded.to_string()}
                    data-pace="repeating"
                    onclick={move |_| open.set(if expanded { TOP } else { at })}
                >
                    <span class="hint">{ at + 1 }</span>
                    { " " }
                    <b>{ checked_search.show(&checked_search.goal, outcome.value) }</b>
                    { " " }
                    { gain(outcome.gain.clone()) }
                    { " " }
                    <small>
                        { match (at, outcome.differences.len()) {
                            (_, 0) => "What you wear now".to_owned(),
                            (0, changes) => count(changes, "change"),
                            _ => format!("As the first, but {summary}"),
                        } }
                    </small>
                </button>
                if expanded {
                    <OutfitCard
                        study={study.clone()}
                        checked_search={checked_search.clone()}
                        outcome={outcome.clone()}
                        {on_exclude}
                    />
                }
            </li>
        }
    };
    html! {
        <RunStatus
            run={run.clone()}
            is_ready={!outcomes.is_empty() || (answer.proved && !run.settled().is_empty())}
            note={certainty(checked_search, &answer)}
            scope={study.scope(checked_search)}
        >
            if let Some(best) = outcomes.first() {
                <p class="verdict">{ verdict(study, checked_search, best, answer.proved) }</p>
                <ol class="lines results" aria-label="Outfits">
                    { for outcomes.iter().enumerate().map(line) }
                </ol>
            } else {
                <p class="error" role="alert">
                    { answer.obstacle.as_ref().map_or("No outfit meets all of this.".to_owned(), |obstacle| study.explain(checked_search, obstacle)) }
                </p>
                for (title, outcome) in nearest.iter().cloned() {
                    <h3>{ title }</h3>
                    <p class="verdict">{ study.goal_change(checked_search, &outcome) }</p>
                    <OutfitCard study={study.clone()} checked_search={checked_search.clone()} {outcome} />
                }
            }
        </RunStatus>
    }
}

fn verdict(
    study: &Study,
    checked_search: &CheckedSearch,
    best: &AdvisedBuild,
    is_proved: bool,
) -> String {
    let goal = &checked_search.goal;
    let now = checked_search.show(goal, study.value(goal));
    let then = checked_search.show(goal, best.value);
    match study.meets(checked_search) {
        true if best.differences.is_empty() && is_proved => {
            format!("You wear the best: {} {now}", goal.name)
        }
        true => format!("{} {now} → {then}", goal.name),
        false => format!("{} {now} → {then}, to meet every limit and rule", goal.name),
    }
}

fn certainty(checked_search: &CheckedSearch, answer: &Optimized) -> String {
    let goal = &checked_search.goal;
    match goal.merit(answer.bound) {
        _ if answer.proved && answer.results.is_empty() => {
            "Every outfit has been ruled out.".to_owned()
        }
        _ if answer.proved => "Proved: no other outfit does better.".to_owned(),
        bound if bound.is_finite() => {
            let best = answer.results.first().map(|best| best.value);
            let gap = best.map(|best| 100.0 * (answer.bound - best) / best.abs());
            let gap = match gap.filter(|gap| gap.is_finite() && *gap > 0.0) {
                Some(gap) => format!(", which is {}% away", (10.0 * gap).ceil() / 10.0),
                None => String::new(),
            };
            format!(
                "The best so far, which may well be the best there is. What is proved is that no outfit does better than {}{gap}.",
                goal.show(bound)
            )
        }
        _ => "The best so far.".to_owned(),
    }
}

#[derive(PartialEq, Properties)]
pub struct OutfitCardProps {
    pub study: Shared<Study>,
    pub checked_search: Shared<CheckedSearch>,
    pub outcome: AdvisedBuild,
    #[prop_or_default]
    pub on_exclude: Option<Callback<String>>,
}

/// What would change, and the button that changes it.
#[component]
pub fn OutfitCard(
    OutfitCardProps {
        study,
        checked_search,
        outcome,
        on_exclude,
    }: &OutfitCardProps,
) -> Html {
    let dispatch = use_dispatch();
    let trees = use_memo(
        (study.clone(), outcome.loadout.clone()),
        |(study, loadout)| study.tree_changes(loadout),
    );
    let goal = &checked_search.goal;
    let notice = format!(
        "Outfit applied: {} {}.",
        goal.name,
        goal.show(outcome.value)
    );
    let line = |OutfitDifference {
                    place,
                    old,
                    new,
                    item,
                    needs_another,
                    ..
                }: OutfitDifference| match item {
        Some((item, id)) => html! {
            <li class="line">
                <ItemLine item={item.clone()}>
                    if *new != *item.name {
                        <p class="mods">{ &new }</p>
                    }
                    <p class="mods">{ format!("{place}, in place of {old}") }</p>
                    if needs_another {
                        <p class="loss">{ "This takes one more than you have." }</p>
                    }
                </ItemLine>
                if let Some(on_exclude) = on_exclude {
                    <Button
                        label="Exclude"
                        about={item.name.to_string()}
                        icon="close"
                        compact=true
                        on_press={on_exclude.reform(move |()| id.to_string())}
                    />
                }
            </li>
        },
        None => html! { <li><b>{ &*place }</b>{ format!(": {new}, in place of {old}") }</li> },
    };
    html! {
        <div class="stack outfit-card">
            if !outcome.differences.is_empty() {
                <div class="actions">
                    <Button
                        label="Apply"
                        primary=true
                        on_press={apply(&dispatch, study, outcome, notice)}
                    />
                    if on_exclude.is_some() {
                        <small class="hint">
                            { "Lack one of these? Its cross leaves it out of the search." }
                        </small>
                    }
                </div>
                <ul class="swapped">{ for outcome.differences.iter().cloned().map(line) }</ul>
                for change in trees.iter().cloned() {
                    <TreeChangeView {change} />
                }
                { changes(outcome) }
            } else {
                <p class="hint">{ "This is your build as it is." }</p>
            }
        </div>
    }
}

/// What an outfit would do to the sheet.
pub fn changes(outcome: &AdvisedBuild) -> Html {
    html! {
        <ul class="changes" aria-label="Changes to the sheet">
            for (what, change) in outcome.changes.iter().take(MOST_CHANGES) {
                <li>{ what }{ " " }{ gain(change.clone()) }</li>
            }
        </ul>
    }
}

/// Makes the open build this one, as one step.
pub fn apply(
    dispatch: &Dispatch,
    study: &Study,
    outcome: &AdvisedBuild,
    mut notice: String,
) -> Callback<()> {
    if study.taken_off(&outcome.loadout) > 0 {
        notice += " You still own what came off.";
    }
    let build = study.record(&outcome.loadout);
    dispatch.sends(GameAction::FollowAdvice { build, notice })
}
