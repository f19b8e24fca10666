//! What reaches the page from outside its own elements: the address, other tabs, keys, files.

use std::{cell::RefCell, rc::Rc};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, KeyboardEvent, StorageEvent};

use crate::{
    storage::Key,
    ui::{App, Dialog, Route, browser, builder::drag, import},
};

/// How often saving is tried again, and notices are checked for their age.
const TICK_MILLISECONDS: u32 = 2_000;

type Handler = Box<dyn Fn(&App, &Event)>;

/// Listens until the result is dropped.
pub fn listen(app: &App) -> (Vec<EventListener>, Interval) {
    let changed = Rc::new(RefCell::new(Vec::new()));
    let handlers: [(&str, Handler); 10] = [
        ("hashchange", Box::new(|app, _| app.update(|state| state.arrive(Route::current())))),
        ("storage", Box::new(move |app, event| note_storage_change(app, event, &changed))),
        ("pageshow", Box::new(catch_up_after_sleep)),
        ("beforeunload", Box::new(guard_unsaved)),
        ("keydown", Box::new(|app, event| press_key(app, event.unchecked_ref()))),
        ("dragover", Box::new(|_, event| accept_files(event.unchecked_ref()))),
        ("drop", Box::new(|app, event| drop_file(app, event.unchecked_ref()))),
        ("pointermove", Box::new(|app, event| drag::follow(app, event.unchecked_ref()))),
        ("pointerup", Box::new(|app, event| drag::release(app, event.unchecked_ref()))),
        ("pointercancel", Box::new(|app, _| drag::cancel(app))),
    ];
    let listen = |(name, handler): (&'static str, Handler)| {
        let (app, options) = (app.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&browser::window(), name, options, move |event| {
            handler(&app, event);
        })
    };
    let listeners = handlers.into_iter().map(listen).collect();
    let app = app.clone();
    (listeners, Interval::new(TICK_MILLISECONDS, move || tick(&app)))
}

fn tick(app: &App) {
    let now = js_sys::Date::now();
    if app.read(|state| state.notice.as_ref().is_some_and(|it| it.expires < now)) {
        app.update(|state| state.notice = None);
    }
    // Room can appear unannounced, when the user clears something else on this origin.
    if app.read(|state| state.session.library().unsaved() > 0) {
        app.update(|state| state.session.retry_saving());
    }
}

/// An import in another tab sends an event for each item, so they are gathered first.
/// `None` among them stands for `clear()`.
fn note_storage_change(app: &App, event: &Event, changed: &Rc<RefCell<Vec<Option<Key>>>>) {
    let key = match event.unchecked_ref::<StorageEvent>().key() {
        Some(text) => match Key::parse(&text) {
            None => return,
            key => key,
        },
        None => None,
    };
    changed.borrow_mut().push(key);
    if changed.borrow().len() == 1 {
        let (app, changed) = (app.clone(), changed.clone());
        let sync = move || sync(&app, changed.take().into_iter().collect());
        Timeout::new(30, sync).forget();
    }
}

/// A page that the browser kept for the Back button heard no storage events meanwhile.
fn catch_up_after_sleep(app: &App, event: &Event) {
    if js_sys::Reflect::get(event, &"persisted".into()).is_ok_and(|it| it.is_truthy()) {
        sync(app, None);
    }
}

fn sync(app: &App, keys: Option<Vec<Key>>) {
    app.update(|state| {
        state.session.sync(keys.as_deref());
        if state.dialog.is_some() {
            import::refresh(state);
        }
    });
}

fn guard_unsaved(app: &App, event: &Event) {
    app.update(|state| state.session.retry_saving());
    if app.read(|state| state.session.library().unsaved() > 0) {
        event.prevent_default();
    }
}

fn press_key(app: &App, event: &KeyboardEvent) {
    // Autofill sends key events that have no key.
    if !event.is_instance_of::<KeyboardEvent>() {
        return;
    }
    let key = event.key().to_ascii_lowercase();
    if key == "escape" {
        drag::cancel(app);
        return app.update(|state| {
            state.builder.refused = None;
            // An offer to undo is not closed by a key that was meant for something else.
            let is_aimed = browser::closest(event, ".notices").is_some();
            if state.dialog.is_none() {
                state.notice.take_if(|notice| is_aimed || notice.action.is_none());
                state.session.removals.retain(|_| !is_aimed);
            }
        });
    }
    let is_chord = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    if is_chord && key == "/" {
        event.prevent_default();
        return app.update(|state| _ = state.dialog.get_or_insert(Dialog::Shortcuts));
    }
    let shows_hero = |route: &Route| matches!(route.title(), "Builder" | "Planner");
    let is_ours = is_chord
        && matches!(&*key, "z" | "y")
        && app.read(|state| state.dialog.is_none() && shows_hero(&state.route))
        // Other text fields keep their own undo.
        && browser::closest(event, "[type=search], .route input").is_none();
    if is_ours {
        event.prevent_default();
        app.update(|state| match key == "y" || event.shift_key() {
            true => state.session.redo(),
            false => state.session.undo(),
        });
    }
}

fn accept_files(event: &DragEvent) {
    if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
        event.prevent_default();
    }
}

fn drop_file(app: &App, event: &DragEvent) {
    if let Some(files) =
        event.data_transfer().and_then(|it| it.files()).filter(|it| it.length() > 0)
    {
        event.prevent_default();
        import::read_files(app, &files);
    }
}
