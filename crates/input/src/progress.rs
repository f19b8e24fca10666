//! Lets a long read be done a slice at a time.
//!
//! A reader is an `async fn` that awaits nothing but [`Progress::reach`]. Whoever polls it decides
//! when to go on: [`at_once`] never waits, and a worker stops to report.

use std::{
    cell::Cell,
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// How many rows are read between two chances to stop.
const STRIDE: usize = 256;

#[derive(Default)]
pub struct Progress {
    done: Cell<f64>,
    calls: Cell<usize>,
    /// How many parts are done, and how many more than one there are.
    parts: Cell<(usize, usize)>,
}

impl Progress {
    /// From 0 to 1.
    pub fn done(&self) -> f64 {
        let (finished, others) = self.parts.get();
        (finished as f64 + self.done.get()) / (others + 1) as f64
    }

    /// Starts one of several equal parts of the work, each of which counts from 0 to 1.
    pub fn enter_part(&self, part: usize, parts: usize) {
        self.parts.set((part, parts.saturating_sub(1)));
        self.done.set(0.0);
    }

    /// Notes how far the work has come, and now and then stops until it is polled again.
    pub async fn reach(&self, done: f64) {
        self.done.set(done);
        self.calls.set(self.calls.get() + 1);
        let mut stops = self.calls.get().is_multiple_of(STRIDE);
        poll_fn(|_| {
            if std::mem::take(&mut stops) {
                Poll::Pending
            } else {
                Poll::Ready(())
            }
        })
        .await;
    }
}

/// Takes work to its next chance to stop, or to its end.
pub fn advance<F: Future + ?Sized>(work: Pin<&mut F>) -> Poll<F::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn at_once<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    let mut work = pin!(work(&progress));
    loop {
        if let Poll::Ready(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
