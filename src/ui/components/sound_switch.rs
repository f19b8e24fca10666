use yew::prelude::*;

use super::Button;
use crate::ui::state::{ShellAction, use_action, use_shell};

/// Sound is off until it is switched on.
#[component]
pub fn SoundSwitch() -> Html {
    let (pressed, on_press) = (use_shell().is_sound_on, use_action(|()| ShellAction::ToggleSound));
    html! { <Button label="Sound" icon="sound" {pressed} {on_press} /> }
}
