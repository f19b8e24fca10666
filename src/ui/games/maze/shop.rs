use panoply_games::{
    Direction,
    maze::{MazeCommand, Ware},
};
use yew::prelude::*;

use super::{MazeAction, MazeArt, MazeScreen, MazeState, RaceProps};
use crate::{
    browser,
    components::Panel,
    games::{
        components::GameMenu,
        context::use_dispatch,
        input::GameInput,
        keys::{game_input, is_for_game},
    },
    hooks::use_window_event,
    state::use_shared,
};

/// A ware's picture, its name and what it does.
fn labels(ware: Ware) -> (&'static str, &'static str, &'static str) {
    match ware {
        Ware::Heart => ("heart", "Heart", "One more"),
        Ware::Bomb => ("bomb", "Bomb", "One more"),
        Ware::Immortality => ("shield", "Immortality", "For one maze"),
        Ware::Blast => ("blast", "Doubled blast", "For the run"),
    }
}

/// The shop between two mazes. Left and right move among the wares; up and down belong to the menu.
#[component]
pub fn Shop(RaceProps { race }: &RaceProps) -> Html {
    let dispatch = use_dispatch();
    let maze = use_shared::<MazeState>();
    let run = &race.run;
    let nodes = use_memo((), |()| Ware::ALL.map(|_| NodeRef::default()));

    let wares = nodes.clone();
    use_window_event("keydown", move |event: &KeyboardEvent| {
        let at = wares.iter().position(browser::holds_focus);
        let last = wares.len() - 1;
        let next = match game_input(event).filter(|_| is_for_game(event) && !event.repeat()) {
            Some(GameInput::Press(Direction::Left)) => at.map_or(last, |at| at.saturating_sub(1)),
            Some(GameInput::Press(Direction::Right)) => at.map_or(0, |at| last.min(at + 1)),
            _ => return,
        };
        browser::focus(&wares[next]);
    });

    let options = vec![
        (
            "Next maze",
            dispatch.sends(MazeAction::GoOn(MazeCommand::Next)),
        ),
        (
            "Main menu",
            dispatch.sends(MazeAction::Show(MazeScreen::Menu)),
        ),
    ];
    html! {
        <Panel class="maze-card maze-shop" title="Shop">
            if run.keeps_score() {
                <p>
                    { format!("You have {} points to spend. Spending takes nothing off your score.", run.points) }
                </p>
            }
            <div
                class="maze-wares"
                data-pace="quick"
            >
                for (ware, node) in Ware::ALL.into_iter().zip(nodes.iter()) {
                    <WareButton
                        {node}
                        {ware}
                        price={ware.price(&run.setup.rules, run.level)}
                        stock={run.stock[ware as usize]}
                        refusal={run.offer(ware).err().map(|why| why.to_string())}
                        on_buy={dispatch.callback(MazeAction::Buy)}
                    />
                }
            </div>
            <p class="problem" role="alert">
                { maze.refusal.map(|(ware, why)| format!("{}: {why}", labels(ware).1)) }
            </p>
            <GameMenu label="Shop" {options} />
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
struct WareButtonProps {
    node: NodeRef,
    ware: Ware,
    price: u32,
    stock: u32,
    refusal: Option<AttrValue>,
    on_buy: Callback<Ware>,
}

/// One that would be refused can still be pressed, and then says why.
#[component]
fn WareButton(
    WareButtonProps {
        node,
        ware,
        price,
        stock,
        refusal,
        on_buy,
    }: &WareButtonProps,
) -> Html {
    let (picture, name, effect) = labels(*ware);
    let ware = *ware;
    html! {
        <button
            ref={node}
            type="button"
            data-refused={refusal.as_ref().map(|_| "")}
            onclick={on_buy.reform(move |_| ware)}
        >
            <MazeArt name={picture} />
            <b>{ name }</b>
            <span>{ format!("{price} points") }</span>
            <small>
                { refusal.clone().unwrap_or_else(|| format!("{effect}. {stock} in stock.").into()) }
            </small>
        </button>
    }
}
