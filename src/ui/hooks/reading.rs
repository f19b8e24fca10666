use std::{cell::Cell, pin::pin, rc::Rc, task::Poll};

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    format::Import,
    reader::progress::{Progress, advance},
    ui::state::{ImportAction, Shared, use_dispatch},
};

/// How long reading goes on before the page gets its turn.
const SLICE_MILLISECONDS: f64 = 30.0;

/// Reads the bytes a slice at a time, and dispatches the result unless the component has gone.
/// Returns how far a long read has come.
#[hook]
pub fn use_reading(bytes: Option<Shared<Vec<u8>>>) -> Option<f64> {
    let (dispatch, done) = (use_dispatch(), use_state_eq(|| None));
    let set_done = done.setter();
    use_effect_with(bytes.clone(), move |bytes| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(bytes) = bytes.clone() {
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                let progress = Progress::default();
                let mut work = pin!(Import::read_in_slices(&bytes, &progress));
                let mut slice_end = Date::now() + SLICE_MILLISECONDS;
                while is_wanted.get() {
                    if let Poll::Ready(result) = advance(work.as_mut()) {
                        // The preview is a task of its own.
                        TimeoutFuture::new(0).await;
                        set_done.set(None);
                        if is_wanted.get() {
                            dispatch.send(ImportAction::Receive(result));
                        }
                        return;
                    }
                    if Date::now() > slice_end {
                        set_done.set(Some(progress.done()));
                        TimeoutFuture::new(0).await;
                        slice_end = Date::now() + SLICE_MILLISECONDS;
                    }
                }
            });
        }
        move || is_wanted.set(false)
    });
    bytes.and(*done)
}
