//! Keeps a question's jobs running, and shows how far they are.

use std::sync::Arc;

use panoply_app::study::{SearchTask, Study};
use panoply_input::words::count;
use panoply_optimizer::Optimized;
use panoply_rules::Ruleset;
use yew::prelude::*;

use crate::{
    components::Button,
    hooks::{
        optimizer::{SearchStatus, use_optimizer},
        use_timeout,
    },
};

/// A search waits for a pause in the typing.
const PAUSE_MILLISECONDS: u32 = 200;

#[derive(Clone, PartialEq)]
pub struct SearchRun {
    /// One for each job, or none before they have started.
    pub answers: Vec<Optimized>,
    pub is_finished: bool,
    is_running: bool,
    progress: f64,
    seconds: f64,
    fault: Option<String>,
    on_start: Callback<()>,
    on_cancel: Callback<()>,
}

impl SearchRun {
    /// The answers once they no longer change, and none until then.
    pub fn settled(&self) -> Vec<Optimized> {
        if self.is_running {
            Vec::new()
        } else {
            self.answers.clone()
        }
    }

    /// As the last of several, one after the other. With `has_more`, yet another follows.
    pub fn after(mut self, earlier: &[Self], has_more: bool) -> Self {
        self.answers
            .splice(..0, earlier.iter().flat_map(|run| run.answers.clone()));
        self.seconds += earlier.iter().map(|run| run.seconds).sum::<f64>();
        self.is_running |= has_more;
        self.is_finished &= !has_more;
        self
    }

    /// How many of the jobs, each for one such thing, were cut short.
    pub fn certainty(&self, thing: &str) -> String {
        match self.answers.iter().filter(|answer| !answer.proved).count() {
            _ if self.is_running => String::new(),
            0 => format!("Each {thing} is proved to be the best."),
            open => format!(
                "For {} this is the best found, and not proved.",
                count(open, thing)
            ),
        }
    }
}

/// Starts the jobs, and starts again whenever they are others. Each may take so many seconds.
#[hook]
pub fn use_run(study: &Study, jobs: Vec<SearchTask>, seconds: f64) -> SearchRun {
    let optimizer = use_optimizer();
    let started = use_state(|| None::<(Arc<Ruleset>, Vec<SearchTask>)>);
    let asked = (study.ruleset.clone(), jobs);
    let is_started = started.as_ref() == Some(&asked);
    let on_start = {
        let optimizer = optimizer.clone();
        let started = started.setter();
        let (ruleset, jobs) = asked.clone();
        Callback::from(move |()| {
            let timed = |(plan, query)| panoply_optimizer::SearchJob {
                plan,
                query,
                seconds: Some(seconds),
            };
            started.set(Some((ruleset.clone(), jobs.clone())));
            match jobs.is_empty() {
                true => optimizer.cancel(),
                false => {
                    optimizer.start(ruleset.clone(), jobs.iter().cloned().map(timed).collect())
                }
            }
        })
    };
    let delay = (!is_started).then_some(if started.is_some() {
        PAUSE_MILLISECONDS
    } else {
        0
    });
    use_timeout(asked, delay, on_start.clone());

    let report = optimizer.report.clone().filter(|_| is_started);
    let (jobs, status) = report
        .as_ref()
        .map_or((&[][..], &SearchStatus::Running), |report| {
            (&report.jobs, &report.status)
        });
    SearchRun {
        answers: jobs
            .iter()
            .map(|job| job.answer.clone().unwrap_or_default())
            .collect(),
        is_finished: *status == SearchStatus::Finished,
        is_running: *status == SearchStatus::Running,
        progress: report.as_ref().map_or(0.0, |report| report.progress()),
        seconds: report.as_ref().map_or(0.0, |report| report.seconds),
        fault: match status {
            SearchStatus::Failed(error) => Some(error.to_string()),
            _ => jobs
                .iter()
                .find_map(|job| Some(job.answer.as_ref().err()?.to_string())),
        },
        on_start,
        on_cancel: Callback::from(move |()| optimizer.cancel()),
    }
}

#[derive(PartialEq, Properties)]
pub struct RunStatusProps {
    pub run: SearchRun,
    /// How sure the answer is.
    pub note: String,
    /// What was searched, and what was held fixed.
    #[prop_or_default]
    pub scope: Option<String>,
    /// Whether the children, which are the answer, have anything to show.
    pub is_ready: bool,
    pub children: Html,
}

/// Until a new answer is there the last one stays, dimmed, so that the page does not jump.
#[component]
pub fn RunStatus(
    RunStatusProps {
        run,
        note,
        scope,
        is_ready,
        children,
    }: &RunStatusProps,
) -> Html {
    let last = use_mut_ref(Html::default);
    let is_ready = *is_ready && run.fault.is_none();
    if is_ready || !run.is_running {
        *last.borrow_mut() = if is_ready {
            children.clone()
        } else {
            Html::default()
        };
    }
    let is_complete = run.is_finished && run.answers.iter().all(|answer| answer.proved);
    let status = match (run.is_running, is_ready) {
        (true, _) => "Searching…".to_owned(),
        (false, true) if is_complete => {
            format!(
                "{note} It took {} s.",
                panoply_classic::two_decimals(run.seconds)
            )
        }
        (false, true) => format!(
            "Stopped after {} s. {note}",
            panoply_classic::two_decimals(run.seconds)
        ),
        (false, false) => "Stopped before anything was found.".to_owned(),
    };
    html! {
        <>
            <div class="actions run">
                if let Some(fault) = &run.fault {
                    <p class="error" role="alert">{ fault }</p>
                } else {
                    <p class="hint">
                        <span role="status">{ status }</span>
                        if run.is_running && is_ready { { " " }{ note } }
                        if let Some(scope) = scope { { " " }<small class="scope">{ scope }</small> }
                    </p>
                }
                if run.is_running {
                    <progress
                        aria-label="Progress"
                        max="100"
                        value={((run.progress * 100.0) as u32).to_string()}
                    />
                    <Button label="Cancel" on_press={run.on_cancel.clone()} />
                } else if !is_complete {
                    <Button label="Search again" on_press={run.on_start.clone()} />
                }
            </div>
            <div class={classes!("stack", (!is_ready).then_some("stale"))} inert={!is_ready}>
                { last.borrow().clone() }
            </div>
        </>
    }
}
