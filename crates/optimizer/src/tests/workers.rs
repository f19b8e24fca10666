//! The page's half and the workers' half together, on a clock that ticks whenever it is read.

use std::{cell::Cell, sync::Arc};

use panoply_input::{MessageError, ReadError};
use panoply_rules::Ruleset;
use serde_json::{Value, json};

use super::{armory, read, values};
use crate::{Hindrance, Optimized, Reply, SearchJob, Searcher, WorkDealer, open, seal};

struct Crew {
    dispatch: WorkDealer,
    /// Each with the number of orders that it has had.
    workers: Vec<(Searcher, usize)>,
    now: Cell<f64>,
}

fn job(query: Value, seconds: Option<f64>) -> SearchJob {
    let (_, plan, query) = read(&armory(1, 1), &json!({}), &query);
    SearchJob {
        plan,
        query,
        seconds,
    }
}

fn long_job(seconds: Option<f64>) -> SearchJob {
    job(
        json!({ "maximize": "guard", "subjectTo": ["weight <= 600", "warmth >= 190"], "top": 20 }),
        seconds,
    )
}

fn ruleset() -> Arc<Ruleset> {
    Arc::new(Ruleset::parse(armory(10, 40).to_string()).unwrap())
}

fn alone(job: &SearchJob) -> Optimized {
    crate::optimize(&ruleset(), &job.plan, &job.query, || false).unwrap()
}

impl Crew {
    fn new(jobs: Vec<SearchJob>, workers: usize) -> Self {
        let dispatch = WorkDealer::new(ruleset(), jobs, workers, 7);
        Self {
            dispatch,
            workers: (0..workers).map(|_| Default::default()).collect(),
            now: Cell::new(0.0),
        }
    }

    /// Every worker that has an order answers it.
    fn ask(&mut self) -> Vec<(usize, Reply)> {
        let mut replies = Vec::new();
        for (at, (searcher, orders)) in self.workers.iter_mut().enumerate() {
            let Some(mut order) = self.dispatch.order(at, self.now.get()) else {
                continue;
            };
            order.ruleset = (*orders == 0).then(|| self.dispatch.ruleset().to_json());
            *orders += 1;
            let reply = searcher.answer(&seal(&order), || self.now.replace(self.now.get() + 5.0));
            replies.push((at, open(&reply.unwrap()).unwrap()));
        }
        replies
    }

    /// Gives the first job's answer after each reply.
    fn finish(&mut self) -> Vec<Optimized> {
        let mut answers = Vec::new();
        while !self.dispatch.is_finished() {
            let replies = self.ask();
            assert!(!replies.is_empty(), "no worker has anything to do");
            for (at, reply) in replies {
                self.dispatch.take(at, reply, self.now.get());
                answers.extend(self.dispatch.standings().remove(0).answer);
            }
        }
        answers
    }

    fn answer(&self, job: usize) -> Result<Optimized, ReadError> {
        self.dispatch.standings().remove(job).answer
    }
}

#[test]
fn one_job_on_several_workers_is_shared_and_gives_the_same_values() {
    let mut crew = Crew::new(vec![long_job(None)], 3);
    let expected = alone(&long_job(None));

    let answers = crew.finish();

    let last = answers.last().unwrap();
    assert_eq!(
        (values(last), last.proved, last.bound),
        (values(&expected), true, expected.bound)
    );
    assert!(answers.iter().all(|answer| answer.bound >= expected.bound));
    assert!(crew.workers.iter().all(|(_, orders)| *orders > 1));
}

#[test]
fn many_jobs_are_each_answered_as_if_alone() {
    let at_weight = |most| {
        job(
            json!({ "maximize": "guard", "subjectTo": [format!("weight <= {most}")] }),
            None,
        )
    };
    let jobs = Vec::from_iter([100, 300, 500, 700, 900].map(at_weight));
    let mut crew = Crew::new(jobs.clone(), 2);

    crew.finish();

    for (at, job) in jobs.iter().enumerate() {
        assert_eq!(values(&crew.answer(at).unwrap()), values(&alone(job)));
    }
}

#[test]
fn a_job_that_is_out_of_time_keeps_its_bound_and_lets_the_next_run() {
    let mut crew = Crew::new(
        vec![
            long_job(Some(0.02)),
            job(json!({ "maximize": "warmth" }), None),
        ],
        1,
    );

    crew.finish();

    let stopped = crew.answer(0).unwrap();
    assert!(!stopped.proved && (alone(&long_job(None)).bound..1e5).contains(&stopped.bound));
    assert!(crew.answer(1).unwrap().proved);
}

#[test]
fn a_faulty_job_is_refused_with_its_place_and_a_hopeless_one_gets_its_obstacle() {
    let hopeless = job(
        json!({ "maximize": "guard", "subjectTo": ["warmth >= 999"] }),
        None,
    );
    let mut crew = Crew::new(
        vec![job(json!({ "maximize": "gaurd" }), None), hopeless.clone()],
        2,
    );

    crew.finish();

    assert!(
        matches!(crew.answer(0), Err(ReadError::Invalid(it)) if it[0].place == "query.maximize")
    );
    assert_eq!(crew.answer(1).unwrap(), alone(&hopeless));
    assert_eq!(
        alone(&hopeless).obstacle.unwrap().hindrance,
        Hindrance::Constraint(0)
    );
}

#[test]
fn a_reply_to_a_cancelled_run_is_dropped() {
    let mut crew = Crew::new(vec![job(json!({ "maximize": "guard" }), None)], 1);
    let (at, stale) = crew.ask().remove(0);
    crew.dispatch = WorkDealer::new(ruleset(), vec![long_job(None)], 1, 8);
    crew.dispatch.order(at, 0.0);

    crew.dispatch.take(at, stale, 0.0);

    assert_eq!(crew.answer(0), Ok(Optimized::default()));
}

#[test]
fn an_order_of_another_release_is_refused() {
    let answer = Searcher::default().answer(b"0 and then anything", || 0.0);

    assert_eq!(answer, Err(MessageError::OtherRelease));
}
