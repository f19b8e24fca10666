//! The ten best outfits, and one outfit beside the build.

use yew::prelude::*;

use super::run::{RunStatus, use_run};
use crate::{
    format::Record,
    optimizer::Optimized,
    study::{Asking, Difference, Outcome, Study},
    ui::{
        components::{Button, ItemLine, gain},
        state::{BuildAction, Dispatch, GameAction, Shared, use_dispatch},
    },
    words::count,
};

const TOP: usize = 10;
const SECONDS: f64 = 120.0;

#[derive(PartialEq, Properties)]
pub struct BestOutfitsProps {
    pub study: Shared<Study>,
    pub asking: Shared<Asking>,
    /// With an item's id.
    pub on_exclude: Callback<String>,
}

#[component]
pub fn BestOutfits(BestOutfitsProps { study, asking, on_exclude }: &BestOutfitsProps) -> Html {
    let (run, opened) =
        (use_run(study, vec![study.best(asking, TOP)], SECONDS), use_state_eq(|| 0));
    let answer = run.answers.first().cloned().unwrap_or_default();
    let outcomes = use_memo(
        (study.clone(), asking.clone(), answer.results.clone()),
        |(study, asking, results)| study.outcomes(asking, results),
    );
    let nearest = answer.obstacle.iter().flat_map(|it| &it.nearest);
    let line = |(at, outcome): (usize, &Outcome)| {
        let (expanded, open) = (at == *opened, opened.setter());
        let swaps = study.differences(&outcomes[0].loadout, &outcome.loadout);
        let summary =
            Vec::from_iter(swaps.iter().map(|it| format!("{} for {}", it.new, it.old))).join("; ");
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
                    <b>{ asking.goal.show(outcome.value) }</b>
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
                        asking={asking.clone()}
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
            is_ready={!outcomes.is_empty() || answer.proved}
            note={certainty(asking, &answer)}
        >
            if let Some(best) = outcomes.first() {
                <p class="verdict">{ verdict(study, asking, best, answer.proved) }</p>
                <ol class="lines results" aria-label="Outfits">
                    { for outcomes.iter().enumerate().map(line) }
                </ol>
            } else {
                <p class="error" role="alert">
                    { answer.obstacle.as_ref().map_or("No outfit meets all of this.".to_owned(), |it| study.explain(asking, it)) }
                </p>
                for outcome in nearest.map(|it| study.outcome_of(asking, it)) {
                    <h3>{ "The nearest outfit" }</h3>
                    <OutfitCard study={study.clone()} asking={asking.clone()} {outcome} />
                }
            }
        </RunStatus>
    }
}

fn verdict(study: &Study, asking: &Asking, best: &Outcome, is_proved: bool) -> String {
    let goal = &asking.goal;
    let (now, then) = (goal.show(study.value(goal)), goal.show(best.value));
    match study.meets(asking) {
        true if best.differences.is_empty() && is_proved => {
            format!("You wear the best: {} {now}", goal.name)
        }
        true => format!("{} {now} → {then}", goal.name),
        false => format!("{} {now} → {then}, to meet every limit and rule", goal.name),
    }
}

fn certainty(asking: &Asking, answer: &Optimized) -> String {
    let goal = &asking.goal;
    match goal.merit(answer.bound) {
        _ if answer.proved && answer.results.is_empty() => {
            "Every outfit has been ruled out.".to_owned()
        }
        _ if answer.proved => "Proved: no other outfit does better.".to_owned(),
        bound if bound.is_finite() => {
            format!("The best so far. No outfit can do better than {}.", goal.show(bound))
        }
        _ => "The best so far.".to_owned(),
    }
}

#[derive(PartialEq, Properties)]
pub struct OutfitCardProps {
    pub study: Shared<Study>,
    pub asking: Shared<Asking>,
    pub outcome: Outcome,
    #[prop_or_default]
    pub on_exclude: Option<Callback<String>>,
}

/// What would change, and the button that changes it.
#[component]
pub fn OutfitCard(
    OutfitCardProps { study, asking, outcome, on_exclude }: &OutfitCardProps,
) -> Html {
    let (dispatch, goal) = (use_dispatch(), &asking.goal);
    let notice = format!("Outfit applied: {} {}.", goal.name, goal.show(outcome.value));
    let line = |Difference { place, old, new, item }: Difference| match item {
        Some((item, id)) => html! {
            <li class="line">
                <ItemLine item={item.clone()}>
                    <p class="mods">{ format!("{place}, in place of {old}") }</p>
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
                        on_press={apply(&dispatch, study.record(&outcome.loadout), notice)}
                    />
                    if on_exclude.is_some() {
                        <small class="hint">
                            { "Lack one of these? Its cross leaves it out of the search." }
                        </small>
                    }
                </div>
                <ul class="swapped">{ for outcome.differences.iter().cloned().map(line) }</ul>
                <ul class="changes" aria-label="Other changes">
                    for (what, change) in outcome.changes.iter().take(40) {
                        <li>{ what }{ " " }{ gain(change.clone()) }</li>
                    }
                </ul>
            } else {
                <p class="hint">{ "This is your build as it is." }</p>
            }
        </div>
    }
}

/// Makes the open build this one, as one step.
pub fn apply(dispatch: &Dispatch, build: Record, notice: String) -> Callback<()> {
    match build {
        Record::Build(hero) => dispatch.sends(BuildAction::TakeAdvice { hero, notice }),
        build => dispatch.sends(GameAction::Revise { build, notice }),
    }
}
