use panoply_classic::two_decimals;
use panoply_input::words::count;
use yew::prelude::*;

use super::{
    advice::AdviceResults,
    balance::BalanceMap,
    comparison::ComparisonResults,
    grouped,
    inquiry::{Inquiry, InquiryReport, InquiryStage},
    odds::OddsResults,
    outdated::use_is_outdated,
    outfit::{ImprovedOutfits, SharedOutfits},
    provider::use_pool,
};
use crate::{
    components::{Button, Panel},
    games::context::use_dispatch,
    state::{Focus, Shared, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub report: Shared<InquiryReport>,
}

/// The frame around a study's results: how far it has come, and Cancel.
#[component]
pub fn Results(ResultsProps { report }: &ResultsProps) -> Html {
    let dispatch = use_dispatch();
    let pool = use_pool();
    let node = use_focus_target(Focus::Progress);
    let fights = grouped(report.fights);
    let is_finished = matches!(report.stage, InquiryStage::Finished { .. });
    let status = match report.stage {
        InquiryStage::Running { .. } => "Running…".to_owned(),
        InquiryStage::Cancelled => format!("Cancelled after {fights} fights."),
        InquiryStage::Finished { .. } if report.fights == 0 => {
            "Finished, with no fights.".to_owned()
        }
        InquiryStage::Finished { seconds, workers } => {
            let place = if workers == 0 {
                "the page's own thread".to_owned()
            } else {
                count(workers, "worker")
            };
            format!(
                "Finished: {fights} fights in {} seconds, on {place}.",
                two_decimals(seconds)
            )
        }
    };
    let (title, results) = match report.inquiry.clone() {
        Inquiry::Odds(study) => ("Results", html! { <OddsResults {study} /> }),
        Inquiry::Comparison(study) => (
            "Results",
            html! { <ComparisonResults {study} {is_finished} /> },
        ),
        Inquiry::Advice(study) => ("Results", html! { <AdviceResults {study} {is_finished} /> }),
        Inquiry::Trial(study) => ("Highest total DPS", html! { <SharedOutfits {study} /> }),
        Inquiry::Improvement(study) => ("Estimate", html! { <ImprovedOutfits {study} /> }),
        Inquiry::Balance(study) => ("Results", html! { <BalanceMap {study} {is_finished} /> }),
    };
    let is_outdated = use_is_outdated(&report.inquiry);
    let cancel = move |()| {
        pool.borrow_mut().cancel();
        dispatch.send(Focus::Progress);
    };
    html! {
        <Panel class="stack results" {title}>
            <div ref={node} class="run-state" tabindex="-1">
                <p class="hint" role="status">{ status }</p>
                if let InquiryStage::Running { progress } = report.stage {
                    <div class="progress">
                        <progress
                            aria-label="Progress"
                            max="100"
                            value={two_decimals(progress * 100.0)}
                        />
                        <p class="hint">{ format!("{fights} fights") }</p>
                        <Button label="Cancel" icon="close" on_press={cancel} />
                    </div>
                }
            </div>
            if let Some(trouble) = &report.trouble { <p class="error" role="alert">{ trouble }</p> }
            if is_outdated {
                <p class="problem">
                    { "Out of date: the heroes, the enemies or the tactics have changed since. Ask again \
                    for the present figures." }
                </p>
            }
            <div class={classes!("stack", is_outdated.then_some("superseded"))}>{ results }</div>
        </Panel>
    }
}
