//! All that a search worker does.

use panoply_input::{Json, MessageError, ReadError};
use panoply_rules::{Plan, Ruleset};

use crate::{
    Query,
    aim::Aim,
    message::{self, Order, Reply},
    obstacle::ObstacleSearch,
    request::Request,
    search::{BranchAndBound, SearchContext, Tiebreak},
};

/// Of the regions that are passed on in one reply.
const SPARED_BYTES: usize = 200_000;

/// What a worker keeps between orders: the last ruleset, and the last job.
#[derive(Default)]
pub struct Searcher {
    ruleset: Option<Ruleset>,
    job: Option<(Request, Work)>,
}

enum Work {
    Search(Box<BranchAndBound>),
    Tiebreak(Box<Tiebreak>),
    Inquest(Box<ObstacleSearch>),
}

impl Searcher {
    /// Works for one slice, by a clock of milliseconds.
    ///
    /// # Errors
    ///
    /// If the order is not one of this release's page.
    pub fn answer(&mut self, order: &[u8], now: impl Fn() -> f64) -> Result<Vec<u8>, MessageError> {
        let mut order: Order = message::open(order)?;
        let job = order.job;
        let reply = match self.take_on(&mut order) {
            Ok(()) => self.work(order, now).ok_or(MessageError::NoJob)?,
            Err(error) => Reply {
                refusal: Some(error.to_string()),
                ..Reply::default()
            },
        };
        Ok(message::seal(&Reply { job, ..reply }))
    }

    fn take_on(&mut self, order: &mut Order) -> Result<(), ReadError> {
        if let Some(file) = order.ruleset.take() {
            *self = Self::default();
            self.ruleset = Some(Ruleset::read(&Json::parse_strict(&file)?)?);
        }
        if let (Some(ruleset), Some((plan, query))) = (&self.ruleset, order.texts.take()) {
            self.job = None;
            let plan = Plan::read(&Json::parse_strict(&plan)?)?;
            let request =
                Request::new(ruleset, &plan, &Query::read(&Json::parse_strict(&query)?)?)?;
            let (search, whole) = BranchAndBound::new(
                SearchContext {
                    ruleset,
                    request: &request,
                },
                Aim::default(),
            )?;
            order.regions.extend(order.is_first.then_some(whole));
            self.job = Some((request, Work::Search(Box::new(search))));
        }
        Ok(())
    }

    fn work(&mut self, order: Order, now: impl Fn() -> f64) -> Option<Reply> {
        let (ruleset, (request, work)) = self.ruleset.as_ref().zip(self.job.as_mut())?;
        let cx = SearchContext { ruleset, request };
        let start = now();
        // The clock may be set back meanwhile.
        let is_time_up = || (now() - start).abs() >= order.milliseconds;
        if order.is_closing && matches!(work, Work::Search(_)) {
            let ended = std::mem::replace(work, Work::Inquest(Box::new(ObstacleSearch::new(cx))));
            if let (Work::Search(search), false) = (ended, order.known.is_empty()) {
                *work = Work::Tiebreak(Box::new(Tiebreak::new(cx, *search, &order.known)));
            }
        }
        Some(match work {
            Work::Search(search) => {
                for entry in &order.known {
                    search.hear(entry.clone());
                }
                for region in order.regions {
                    search.add(region);
                }
                loop {
                    search.step(cx);
                    if search.is_finished() || search.is_stuck() || is_time_up() {
                        break;
                    }
                }
                Reply {
                    found: search.results(cx, |entry| !order.known.contains(entry)),
                    spared: search.spare(if order.should_spare { SPARED_BYTES } else { 0 }),
                    bound: search.open_bound(),
                    has_work: !search.is_finished(),
                    is_stuck: search.is_stuck(),
                    ..Reply::default()
                }
            }
            Work::Tiebreak(tiebreak) => {
                loop {
                    tiebreak.step(cx);
                    if tiebreak.is_finished() || is_time_up() {
                        break;
                    }
                }
                let has_work = !tiebreak.is_finished();
                let ranked = Some(tiebreak.results(cx));
                Reply {
                    bound: f64::NEG_INFINITY,
                    has_work,
                    ranked,
                    ..Reply::default()
                }
            }
            Work::Inquest(inquest) => {
                loop {
                    inquest.step(cx);
                    if inquest.is_finished() || is_time_up() {
                        break;
                    }
                }
                let has_work = !inquest.is_finished();
                let obstacle = inquest.obstacle(cx);
                Reply {
                    bound: f64::NEG_INFINITY,
                    has_work,
                    obstacle,
                    ..Reply::default()
                }
            }
        })
    }
}
