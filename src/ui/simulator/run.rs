//! Starting and cancelling a study, and the frame around its results.

use js_sys::Date;

use super::{
    Question, Simulator, advice, balance, comparison, grouped, odds, outfit, pool, settings,
};
use crate::{
    hero::{Keyword, count, two_decimals},
    simulation::{
        Job, Runner, Study, Totals,
        studies::{Advice, Balance, Comparison, Improvement, Odds},
    },
    ui::{
        App, State, Ui,
        markup::{Node, el},
        widgets::{Button, actions, error, hint, panel, row},
    },
};

pub enum Inquiry {
    Odds(Odds),
    Comparison(Comparison),
    Advice(Advice),
    Improvement(Improvement),
    Balance(Balance),
}

impl Inquiry {
    fn study(&mut self) -> &mut dyn Study {
        match self {
            Self::Odds(study) => study,
            Self::Comparison(study) => study,
            Self::Advice(study) => study,
            Self::Improvement(study) => study,
            Self::Balance(study) => study,
        }
    }
}

impl Study for Inquiry {
    fn next_round(&mut self) -> Vec<Job> {
        self.study().next_round()
    }

    fn take(&mut self, job: usize, totals: &Totals) {
        self.study().take(job, totals);
    }

    fn planned_runs(&self) -> u32 {
        match self {
            Self::Odds(study) => study.planned_runs(),
            Self::Comparison(study) => study.planned_runs(),
            Self::Advice(study) => study.planned_runs(),
            Self::Improvement(study) => study.planned_runs(),
            Self::Balance(study) => study.planned_runs(),
        }
    }
}

pub struct Run {
    pub runner: Runner<Inquiry>,
    began: f64,
    /// How it went, once it has finished or been cancelled.
    ending: String,
}

impl Simulator {
    /// The run of the question that is shown.
    pub(super) fn run(&self) -> Option<&Run> {
        self.runs[self.question.index()].as_deref()
    }

    /// Ends the run that is going on. Replies to its last batches are dropped when they come.
    pub(super) fn stop(&mut self) {
        let run = self.running.take().and_then(|it| self.runs[it.index()].as_mut());
        let Some(Run { runner, began, ending }) = run.map(|run| &mut **run) else { return };
        let fights = grouped(runner.fights());
        let seconds = two_decimals((Date::now() - *began) / 1e3);
        let place = match self.pool.size() {
            0 => "the page's own thread".to_owned(),
            workers => count(workers, "worker"),
        };
        *ending = match runner.is_finished() {
            true => format!("Finished: {fights} fights in {seconds} seconds, on {place}."),
            false => format!("Cancelled after {fights} fights."),
        };
    }
}

/// The settings that every study has, and the button that starts it.
pub fn controls(
    ui: &Ui,
    mut fields: Vec<Node>,
    label: &str,
    is_ready: bool,
    inquiry: fn(&State) -> Option<Inquiry>,
) -> Node {
    let app = ui.app.clone();
    let button = Button::new(label).icon("dice").primary().enabled(is_ready);
    let button = button.click(ui, move |state| {
        if let Some(inquiry) = inquiry(state) {
            start(&mut state.simulator, inquiry, &app);
            // This brings the results into view, and Cancel is the next stop.
            state.focus.set(Some(".run-state"));
        }
    });
    fields.extend([settings::tactic(ui), settings::seed(ui), button]);
    actions(fields).class("actions settings")
}

fn start(simulator: &mut Simulator, inquiry: Inquiry, app: &App) {
    simulator.stop();
    let run = Run { runner: Runner::new(inquiry), began: Date::now(), ending: String::new() };
    simulator.runs[simulator.question.index()] = Some(Box::new(run));
    simulator.running = Some(simulator.question);
    pool::start(simulator, app);
}

pub fn view(ui: &Ui) -> Node {
    let Some(Run { runner, ending, .. }) = ui.simulator.run() else { return Node::default() };
    let is_finished = runner.is_finished();
    let is_running = ui.simulator.running == Some(ui.simulator.question);
    let progress = is_running.then(|| {
        let done = ((runner.progress() * 1e3) as u32).to_string();
        let bar = el("progress").attr("aria-label", "Progress").attr("max", "1000");
        let so_far = hint(&format!("{} fights", grouped(runner.fights())));
        let cancel = Button::new("Cancel").icon("close").click(ui, |state| {
            state.simulator.stop();
            state.focus.set(Some(".run-state"));
        });
        row("progress", vec![bar.attr("value", &done), so_far, cancel])
    });
    let status = hint(if is_running { "Running…" } else { ending }).attr("role", "status");
    let results = match &runner.study {
        Inquiry::Odds(study) => odds::view(ui, study),
        Inquiry::Comparison(study) => comparison::view(study, is_finished),
        Inquiry::Advice(study) => advice::view(ui, study, is_finished),
        Inquiry::Improvement(study) => outfit::improved(ui, study, is_finished),
        Inquiry::Balance(study) => balance::view(ui, study, is_finished),
    };
    let trouble = ui.simulator.pool.trouble().map(|text| error(&text));
    let state = el("div").class("run-state").attr("tabindex", "-1").with(status).maybe(progress);
    let name = if ui.simulator.question == Question::Outfit { "Estimate" } else { "Results" };
    panel("stack results", name, vec![state, trouble.unwrap_or_default(), row("stack", results)])
}
