use std::cell::RefCell;

use yew::{html::ChildrenProps, prelude::*};

use super::{
    pool::Pool,
    state::{SimulatorAction, SimulatorState},
};
use crate::ui::state::{Shared, use_kept_reducer, use_provided_reducer};

type SimulatorHandle = UseReducerHandle<SimulatorState>;

/// Holds the simulator's state and its workers, so that a run goes on while another page is shown.
#[component]
pub fn SimulatorProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let state = use_kept_reducer::<SimulatorState>();
    let pool = use_memo(state.dispatcher(), |state| {
        Pool::new(state.to_callback().reform(|report| SimulatorAction::Report(Box::new(report))))
    });
    html! {
        <ContextProvider<Shared<RefCell<Pool>>> context={Shared::from(&*pool)}>
            <ContextProvider<SimulatorHandle> context={state}>
                { children.clone() }
            </ContextProvider<SimulatorHandle>>
        </ContextProvider<Shared<RefCell<Pool>>>>
    }
}

#[hook]
pub fn use_simulator() -> SimulatorHandle {
    use_provided_reducer()
}

#[hook]
pub fn use_pool() -> Shared<RefCell<Pool>> {
    use_context().expect("SimulatorProvider provides the pool")
}
