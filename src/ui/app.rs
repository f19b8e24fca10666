//! How views read the state and how events change it.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    State, browser,
    markup::{Handler, Node},
};

/// The state, and the means to have it drawn again.
#[derive(Clone)]
pub struct App {
    state: Rc<RefCell<State>>,
    redraw: Rc<dyn Fn()>,
}

/// A page has one app, so a component is never drawn again on its account.
impl PartialEq for App {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[hook]
pub fn use_app() -> App {
    let state = use_mut_ref(State::start);
    let redraw = use_force_update();
    App { state, redraw: Rc::new(move || redraw.force_update()) }
}

impl App {
    pub fn view(&self, view: fn(&Ui) -> Node) -> Node {
        view(&Ui { app: self, state: &self.state.borrow() })
    }

    pub fn read<T>(&self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.state.borrow())
    }

    /// `change` must not move the focus or open a modal, since their events would arrive here
    /// again before it has returned. It can ask for [`State::focus`] instead.
    pub fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.finish_update();
    }

    /// For changes that come too often to draw each. A later [`Self::update`] shows them.
    pub fn update_unseen<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        change(&mut self.state.borrow_mut())
    }

    fn finish_update(&self) {
        self.state.borrow_mut().tidy();
        (self.redraw)();
    }

    /// Boxed, so that the code below exists once, and not once for each handler.
    fn handler(&self, change: Change) -> Handler {
        let app = self.clone();
        Handler::from(move |event| app.update(|state| change(state, event)))
    }

    /// `E` must be the type of the event that the handler is then attached to.
    pub fn on<E: JsCast>(&self, change: impl Fn(&mut State, E) + 'static) -> Handler {
        self.handler(Box::new(move |state, event| change(state, event.unchecked_into())))
    }

    pub fn click(&self, change: impl Fn(&mut State) + 'static) -> Handler {
        self.on(move |state, _: Event| change(state))
    }

    /// Gives `change` the value of the field that the event came from.
    pub fn input(&self, change: impl Fn(&mut State, String) + 'static) -> Handler {
        self.on(move |state, event| change(state, browser::value_at(&event)))
    }
}

type Change = Box<dyn Fn(&mut State, Event)>;

/// What a view is given: the state to show, and the app for its handlers.
pub struct Ui<'a> {
    pub app: &'a App,
    state: &'a State,
}

impl Deref for Ui<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}
