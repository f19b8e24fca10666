//! Long work that leaves the page responsive, and stops when its result is no longer wanted.

use std::{
    cell::Cell,
    pin::{Pin, pin},
    rc::Rc,
    task::Poll,
};

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use panoply_input::progress::{Progress, advance};
use yew::{platform::spawn_local, prelude::*};

/// How long work goes on before the page gets its turn.
const SLICE_MILLISECONDS: f64 = 30.0;

pub struct Task {
    pub progress: Progress,
    is_wanted: Rc<Cell<bool>>,
    set_done: UseStateSetter<Option<f64>>,
}

impl Task {
    /// Runs work that awaits nothing but [`Self::progress`]. `None` if it is no longer wanted.
    pub async fn in_slices<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut result = None;
        self.drive(pin!(async { result = Some(work.await) })).await;
        result.filter(|_| self.end())
    }

    pub fn is_wanted(&self) -> bool {
        self.is_wanted.get()
    }

    /// Shows how far the work has come, from 0 to 1.
    pub fn show(&self, done: f64) {
        if self.is_wanted() {
            self.set_done.set(Some(done));
        }
    }

    /// Takes the progress out of view, and tells whether the result is still wanted.
    pub fn end(&self) -> bool {
        if self.is_wanted() {
            self.set_done.set(None);
        }
        self.is_wanted()
    }

    async fn drive(&self, mut work: Pin<&mut dyn Future<Output = ()>>) {
        let mut slice_end = Date::now() + SLICE_MILLISECONDS;
        while self.is_wanted.get() && advance(work.as_mut()) == Poll::Pending {
            if Date::now() > slice_end {
                self.show(self.progress.done());
                TimeoutFuture::new(0).await;
                slice_end = Date::now() + SLICE_MILLISECONDS;
            }
        }
        // Drawing the result is a task of its own.
        TimeoutFuture::new(0).await;
    }
}

/// Starts a task for each new input, and gives up the last. Returns how far a long one has come.
#[hook]
pub fn use_task<T, F, W>(input: Option<T>, start: F) -> Option<f64>
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(T, Task) -> W + 'static,
    W: Future<Output = ()> + 'static,
{
    let done = use_state_eq(|| None);
    let is_running = input.is_some();
    let set_done = done.setter();
    use_effect_with(input, move |input| {
        let is_wanted = Rc::new(Cell::new(true));
        set_done.set(None);
        if let Some(input) = input.clone() {
            let task = Task {
                progress: Progress::default(),
                is_wanted: is_wanted.clone(),
                set_done,
            };
            spawn_local(start(input, task));
        }
        move || is_wanted.set(false)
    });
    done.filter(|_| is_running)
}
