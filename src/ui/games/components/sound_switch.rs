use yew::prelude::*;

use crate::{
    components::Button,
    games::{
        context::use_action,
        state::{GamesAction, Surroundings},
    },
    state::use_shared,
};

/// Sound is off until it is switched on.
#[component]
pub fn SoundSwitch() -> Html {
    let pressed = use_shared::<Surroundings>().is_sound_on;
    let on_press = use_action(|()| GamesAction::ToggleSound);
    html! { <Button label="Sound" icon="sound" {pressed} {on_press} /> }
}
