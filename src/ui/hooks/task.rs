//! Long work that leaves the page responsive, and stops when its result is no longer wanted.

use std::{cell::Cell, rc::Rc};

use yew::{platform::spawn_local, prelude::*};

pub struct Task {
    is_wanted: Rc<Cell<bool>>,
    set_done: UseStateSetter<Option<f64>>,
}

impl Task {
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
                is_wanted: is_wanted.clone(),
                set_done,
            };
            spawn_local(start(input, task));
        }
        move || is_wanted.set(false)
    });
    done.filter(|_| is_running)
}
