use panoply_games::Direction;
use yew::prelude::*;

use crate::games::input::GameInput;

/// How far a finger moves before it steers, in pixels.
const SWIPE: i32 = 20;

#[derive(PartialEq, Properties)]
pub struct SwipeAreaProps {
    pub on_input: Callback<GameInput>,
    pub children: Html,
}

struct Stroke {
    /// Where the finger came down, or last steered.
    from: (i32, i32),
    direction: Option<Direction>,
}

/// A swipe steers, also again and again in one stroke, and the hero walks on. A tap stops them.
#[component]
pub fn SwipeArea(SwipeAreaProps { on_input, children }: &SwipeAreaProps) -> Html {
    let stroke = use_mut_ref(|| None::<Stroke>);
    let place = |event: &PointerEvent| (event.client_x(), event.client_y());

    let begun = stroke.clone();
    let onpointerdown = move |event: PointerEvent| {
        *begun.borrow_mut() = Some(Stroke {
            from: place(&event),
            direction: None,
        });
    };
    let moved = stroke.clone();
    let on_swipe = on_input.clone();
    let onpointermove = move |event: PointerEvent| {
        let mut stroke = moved.borrow_mut();
        let Some(stroke) = stroke.as_mut().filter(|_| event.buttons() != 0) else {
            return;
        };
        let Some(direction) = direction_of(stroke.from, place(&event)) else {
            return;
        };
        stroke.from = place(&event);
        if stroke.direction.replace(direction) != Some(direction) {
            on_swipe.emit(GameInput::Swipe(direction));
        }
    };
    let on_input = on_input.clone();
    let onpointerup = move |_| {
        if stroke
            .take()
            .is_some_and(|stroke| stroke.direction.is_none())
        {
            on_input.emit(GameInput::ReleaseAll);
        }
    };
    html! { <div {onpointerdown} {onpointermove} {onpointerup}>{ children.clone() }</div> }
}

fn direction_of(from: (i32, i32), to: (i32, i32)) -> Option<Direction> {
    let right = to.0 - from.0;
    let down = to.1 - from.1;
    (right.abs().max(down.abs()) >= SWIPE).then(|| {
        match (right.abs() > down.abs(), right > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    })
}
