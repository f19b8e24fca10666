//! The simulator: five questions about a fight, each answered by playing it many times.

mod advice;
mod apply;
mod ask_why;
mod balance;
mod charts;
mod comparison;
mod gear_card;
mod inquiry;
mod odds;
mod outdated;
mod outfit;
mod pool;
mod provider;
mod results;
mod settings;
mod setup;
mod stash;
mod state;
mod trial;

pub use ask_why::AskWhyButton;
use panoply_games::simulator::StudySetup;
use panoply_input::words::{Keyword, join_words};
pub use provider::SimulatorProvider;
use provider::use_simulator;
use results::Results;
use state::{SimulatorAction, SimulatorQuestion};
use yew::prelude::*;

use crate::components::{Button, PageTitle, Panel};

#[component]
pub fn SimulatorPage() -> Html {
    let simulator = use_simulator();
    let question = simulator.question;
    let send = simulator.dispatcher().to_callback();
    let (purpose, setup) = match question {
        SimulatorQuestion::Odds => (
            "Play one fight thousands of times, to see how often the party wins and who does \
            the work.",
            html! { <odds::OddsSetup /> },
        ),
        SimulatorQuestion::Comparison => (
            "Send two parties into the same fights, with the same dice, to see which does better.",
            html! { <comparison::ComparisonSetup /> },
        ),
        SimulatorQuestion::Advice => (
            "Try each other item and one more level on each hero, to see which single change \
            helps most.",
            html! { <advice::AdviceSetup /> },
        ),
        SimulatorQuestion::Outfit => (
            "Share out a stash for the highest total DPS, or improve what the party wears for win \
            rate. Either is tried against the present gear.",
            html! { <outfit::OutfitSetup /> },
        ),
        SimulatorQuestion::Balance => (
            "For designers: every class against every encounter, in the gear that wins most there.",
            html! { <balance::BalanceSetup /> },
        ),
    };
    html! {
        <div class="stack simulator">
            <PageTitle text="Simulator" />
            <div class="actions questions" role="group" aria-label="Question">
                for &each in SimulatorQuestion::ALL {
                    <Button
                        label={each.id()}
                        pressed={each == question}
                        on_press={send.reform(move |()| SimulatorAction::Ask(each))}
                    />
                }
            </div>
            <p class="hint">{ purpose }</p>
            <Panel title="Set-up">{ setup }</Panel>
            if let Some(report) = &simulator.reports[question as usize] {
                <Results report={report.clone()} />
            }
        </div>
    }
}

/// "Torvald and Linnet against Fen Ambush", since the set-up may have changed since the run.
fn caption(setup: &StudySetup) -> String {
    let names: Vec<&str> = setup.fight.party.iter().map(|hero| hero.name()).collect();
    format!(
        "{} against {}",
        join_words(&names, "and"),
        setup.fight.encounter.name
    )
}

/// "1,000,000".
fn grouped(number: u32) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1_000),
    }
}
