//! Party A against party B.

use panoply_games::simulator::studies::{Comparison, ComparisonVerdict};
use yew::prelude::*;

use super::{
    caption,
    charts::{LeadGauge, WinRate},
    inquiry::Inquiry,
    provider::use_simulator,
    settings::{StartButton, StartControls},
    setup::{LineupPickers, Section, UnwinnableNote, use_winnable_setup},
    state::SimulatorAction,
};
use crate::{
    components::nothing,
    games::{
        arena::{ArenaState, Lineup, PartyPicker},
        context::use_saves,
    },
    state::{Shared, use_shared},
};

#[component]
pub fn ComparisonSetup() -> Html {
    let simulator = use_simulator();
    let arena = use_shared::<ArenaState>();
    let saves = use_saves();
    let rival = Lineup {
        members: simulator.rival.clone(),
        ..arena.lineup.clone()
    };
    let length = simulator.settings.length();
    let a = use_winnable_setup();
    let inquiry = a
        .zip(simulator.settings.setup(&rival, &saves))
        .map(|(a, b)| {
            Callback::from(move |()| {
                Inquiry::Comparison(Shared::new(Comparison::new(a.clone(), b.clone(), length)))
            })
        });
    html! {
        <>
            <LineupPickers party="Party A" />
            <Section name="Party B">
                <PartyPicker
                    lineup={rival.clone()}
                    on_change={simulator.dispatcher().to_callback().reform(SimulatorAction::SetRival)}
                />
                if rival == arena.lineup {
                    <p class="hint">
                        { "The parties are the same. Remove or add a hero in one of them." }
                    </p>
                }
            </Section>
            <StartControls><StartButton label="Compare" {inquiry} /></StartControls>
            <UnwinnableNote />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ComparisonResultsProps {
    pub study: Shared<Comparison>,
    pub is_finished: bool,
}

#[component]
pub fn ComparisonResults(
    ComparisonResultsProps { study, is_finished }: &ComparisonResultsProps,
) -> Html {
    if study.totals.tally.runs == 0 {
        return nothing();
    }
    let verdict = match study.verdict() {
        // Stopping when the lead looks good would find leads that are not there.
        _ if !is_finished => "No verdict before the last fight.",
        ComparisonVerdict::A => "Party A wins more often.",
        ComparisonVerdict::B => "Party B wins more often.",
        ComparisonVerdict::TooClose => "Too close to call.",
    };
    let lead = study.lead();
    let points = study.totals.lead_points();
    let difference = format!(
        "A's win rate less B's is {points} points. The true difference is {}, with 95% confidence.",
        lead.points_interval(),
    );
    html! {
        <>
            <p class="verdict">{ verdict }</p>
            <p class="hint">{ difference }</p>
            <LeadGauge {lead} {points} />
            <div class="charts">
                <WinRate
                    whose={format!("A: {}", caption(&study.a))}
                    rate={study.totals.tally.win_rate()}
                />
                <WinRate
                    whose={format!("B: {}", caption(&study.b))}
                    rate={study.totals.rival.win_rate()}
                />
            </div>
        </>
    }
}
