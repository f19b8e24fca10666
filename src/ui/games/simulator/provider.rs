use std::cell::RefCell;

use crate::bridge::PageClient;
use yew::prelude::*;

use super::{
    pool::WorkerPool,
    state::{SimulatorAction, SimulatorState},
};
use crate::state::{Kept, Shared, use_change, use_provided_reducer};

type SimulatorHandle = UseReducerHandle<SimulatorState>;

#[derive(PartialEq, Properties)]
pub struct SimulatorProviderProps {
    pub client: Shared<PageClient>,
    pub children: Html,
}

/// Holds the simulator's state and its workers, so that a run goes on while another page is shown.
#[component]
pub fn SimulatorProvider(
    SimulatorProviderProps { client, children }: &SimulatorProviderProps,
) -> Html {
    let state = use_reducer_eq(|| {
        client
            .setup(SimulatorState::PAGE)
            .map(SimulatorState::resume)
            .unwrap_or_default()
    });
    let client = client.clone();
    use_change(state.setup(), move |setup| {
        client.keep_setup(SimulatorState::PAGE, setup)
    });
    let pool = use_memo(state.dispatcher(), |state| {
        WorkerPool::new(
            state
                .to_callback()
                .reform(|report| SimulatorAction::Report(Box::new(report))),
        )
    });
    html! {
        <ContextProvider<Shared<RefCell<WorkerPool>>> context={Shared::from(&*pool)}>
            <ContextProvider<SimulatorHandle> context={state}>
                { children.clone() }
            </ContextProvider<SimulatorHandle>>
        </ContextProvider<Shared<RefCell<WorkerPool>>>>
    }
}

#[hook]
pub fn use_simulator() -> SimulatorHandle {
    use_provided_reducer()
}

#[hook]
pub fn use_pool() -> Shared<RefCell<WorkerPool>> {
    use_context().expect("SimulatorProvider provides the pool")
}
