use yew::prelude::*;

use crate::{game::Direction, hero::Keyword, ui::state::GameInput};

#[derive(PartialEq, Properties)]
pub struct TouchPadProps {
    pub on_input: Callback<GameInput>,
    /// The label of a button for [`GameInput::Action`].
    #[prop_or_default]
    pub action: Option<AttrValue>,
}

/// Four arrows to hold. Only small or touched screens show it.
#[component]
pub fn TouchPad(TouchPadProps { on_input, action }: &TouchPadProps) -> Html {
    html! {
        <div class="touch-pad" role="group" aria-label="Touch pad" data-pace="repeating">
            <div>
                for direction in Direction::ALL {
                    <PadButton label={direction.label()} direction={*direction} {on_input} />
                }
            </div>
            if let Some(label) = action { <PadButton {label} {on_input} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PadButtonProps {
    label: AttrValue,
    #[prop_or_default]
    direction: Option<Direction>,
    on_input: Callback<GameInput>,
}

#[component]
fn PadButton(PadButtonProps { label, direction, on_input }: &PadButtonProps) -> Html {
    let (press, release) =
        (direction.map_or(GameInput::Action, GameInput::Press), direction.map(GameInput::Release));
    let onpointerdown = on_input.reform(move |event: PointerEvent| {
        event.prevent_default();
        press
    });
    let on_release = release.map(|release| on_input.reform(move |_: PointerEvent| release));
    let on_input = on_input.clone();
    // A screen reader's click comes with no pointer.
    let onclick = move |event: MouseEvent| {
        if event.detail() == 0 {
            [press].into_iter().chain(release).for_each(|input| on_input.emit(input));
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
            onpointerup={on_release.clone()}
            onpointerout={on_release.clone()}
            onpointercancel={on_release}
        >
            if direction.is_none() { { label } }
        </button>
    }
}
