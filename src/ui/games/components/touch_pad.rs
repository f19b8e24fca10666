use panoply_games::Direction;
use panoply_input::words::Keyword;
use web_sys::Element;
use yew::prelude::*;

use crate::{browser, games::input::GameInput};

#[derive(PartialEq, Properties)]
pub struct TouchPadProps {
    pub on_input: Callback<GameInput>,
    /// The label of a button for [`GameInput::Action`].
    #[prop_or_default]
    pub action: Option<AttrValue>,
}

/// Four arrows to hold, or to slide a thumb across. Only small or touched screens show it.
#[component]
pub fn TouchPad(TouchPadProps { on_input, action }: &TouchPadProps) -> Html {
    // Each pointer that is down, with the last arrow that it was over.
    let thumbs = use_mut_ref(Vec::<(i32, Direction)>::new);
    let move_to = Callback::from({
        let thumbs = thumbs.clone();
        let on_input = on_input.clone();
        move |(pointer, arrow): (i32, Option<Direction>)| {
            let left = thumbs
                .borrow_mut()
                .extract_if(.., |thumb| thumb.0 == pointer)
                .next()
                .map(|thumb| thumb.1);
            thumbs
                .borrow_mut()
                .extend(arrow.map(|arrow| (pointer, arrow)));
            if arrow != left {
                let inputs = [arrow.map(GameInput::Press), left.map(GameInput::Release)];
                inputs
                    .into_iter()
                    .flatten()
                    .for_each(|input| on_input.emit(input));
            }
        }
    });
    let onpointerdown = move_to.reform(|event: PointerEvent| {
        event.prevent_default();
        // A mouse then reports its release wherever that is, as a finger does.
        let _ = event
            .target_unchecked_into::<Element>()
            .set_pointer_capture(event.pointer_id());
        (event.pointer_id(), arrow_under(&event))
    });
    let onpointermove = move_to.filter_reform(move |event: PointerEvent| {
        let is_down = thumbs
            .borrow()
            .iter()
            .any(|thumb| thumb.0 == event.pointer_id());
        Some((
            event.pointer_id(),
            Some(arrow_under(&event).filter(|_| is_down)?),
        ))
    });
    let on_lift = move_to.reform(|event: PointerEvent| (event.pointer_id(), None));
    let onpointermove = move |event| _ = onpointermove.emit(event);
    html! {
        <div class="touch-pad" role="group" aria-label="Touch pad" data-pace="repeating">
            <div
                {onpointerdown}
                {onpointermove}
                onpointerup={on_lift.clone()}
                onpointercancel={on_lift}
            >
                for direction in Direction::ALL {
                    <PadButton label={direction.label()} direction={*direction} {on_input} />
                }
            </div>
            if let Some(label) = action { <PadButton {label} {on_input} /> }
        </div>
    }
}

fn arrow_under(event: &PointerEvent) -> Option<Direction> {
    let x = event.client_x() as f32;
    let y = event.client_y() as f32;
    let id = browser::document()
        .element_from_point(x, y)?
        .get_attribute("data-direction")?;
    Direction::ALL
        .iter()
        .copied()
        .find(|direction| direction.id() == id)
}

#[derive(PartialEq, Properties)]
struct PadButtonProps {
    label: AttrValue,
    #[prop_or_default]
    direction: Option<Direction>,
    on_input: Callback<GameInput>,
}

#[component]
fn PadButton(
    PadButtonProps {
        label,
        direction,
        on_input,
    }: &PadButtonProps,
) -> Html {
    let press = direction.map_or(GameInput::Action, GameInput::Press);
    let release = direction.map(GameInput::Release);
    let onpointerdown = direction.is_none().then(|| {
        on_input.reform(move |event: PointerEvent| {
            event.prevent_default();
            press
        })
    });
    let on_input = on_input.clone();
    // A screen reader's click comes with no pointer.
    let onclick = move |event: MouseEvent| {
        if event.detail() == 0 {
            [press]
                .into_iter()
                .chain(release)
                .for_each(|input| on_input.emit(input));
        }
    };
    html! {
        <button
            type="button"
            tabindex="-1"
            aria-label={label}
            data-direction={direction.map(Keyword::id)}
            {onpointerdown}
            {onclick}
        >
            if direction.is_none() { { label } }
        </button>
    }
}
