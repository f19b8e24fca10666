use panoply_input::words::Keyword;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{ArenaAction, ArenaFight};
use crate::{
    browser,
    components::{Button, Checkbox, Select},
    games::{
        components::ReplayVerdict,
        context::{use_dispatch, use_game_clock},
    },
    state::{Focus, Shared, use_focus_target},
};

/// Each label, and the milliseconds that a turn stays on show.
const SPEEDS: [(&str, u32); 4] = [("1×", 900), ("2×", 450), ("4×", 220), ("16×", 50)];

#[derive(PartialEq, Properties)]
pub struct PaceControlsProps {
    pub fight: Shared<ArenaFight>,
    pub speed: usize,
}

/// Automatic play, speed, and stepping through a replay. It also keeps the fight's clock.
#[component]
pub fn PaceControls(PaceControlsProps { fight, speed }: &PaceControlsProps) -> Html {
    let dispatch = use_dispatch();
    let panel = use_focus_target(Focus::ActionPanel);
    let next = dispatch.callback(move |()| ArenaAction::NextTurn {
        has_focus: browser::holds_focus(&panel),
    });
    let speed = (*speed).min(SPEEDS.len() - 1);
    use_game_clock(
        fight.steps,
        fight.goes_on().then_some(SPEEDS[speed].1),
        next,
    );
    let is_over = fight.playthrough.battle().turn().is_none();
    html! {
        <>
            if let Some(watched) = &fight.watched {
                <ReplayVerdict
                    is_verified={watched.is_verified}
                    result={watched.replay.result.outcome.id()}
                />
            }
            <div class="actions pace">
                if let Some(watched) = &fight.watched {
                    <Scrubber
                        turn={fight.steps}
                        turns={watched.steps}
                        is_playing={fight.goes_on()}
                    />
                    <Button
                        label="Take over"
                        primary=true
                        disabled={is_over}
                        on_press={dispatch.sends(ArenaAction::TakeOver)}
                    />
                } else {
                    <Checkbox
                        label="Automatic"
                        checked={fight.is_running}
                        on_toggle={dispatch.sends(ArenaAction::ToggleRunning)}
                    />
                    <Button
                        label="Finish automatically"
                        icon="step-forward"
                        disabled={is_over}
                        on_press={dispatch.sends(ArenaAction::Finish)}
                    />
                }
                <Select
                    label="Speed"
                    options={SPEEDS.map(|speed| speed.0.to_owned()).to_vec()}
                    chosen={speed}
                    on_change={dispatch.callback(ArenaAction::SetSpeed)}
                />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ScrubberProps {
    turn: usize,
    turns: usize,
    is_playing: bool,
}

#[component]
fn Scrubber(
    &ScrubberProps {
        turn,
        turns,
        is_playing,
    }: &ScrubberProps,
) -> Html {
    let dispatch = use_dispatch();
    let (label, icon) = if is_playing {
        ("Pause", "pause")
    } else {
        ("Play", "play")
    };
    let oninput = dispatch.callback(|event: InputEvent| {
        ArenaAction::Seek(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number() as usize,
        )
    });
    html! {
        <>
            <Button
                label="Previous turn"
                icon="step-back"
                compact=true
                repeating=true
                on_press={dispatch.sends(ArenaAction::Seek(turn.saturating_sub(1)))}
            />
            <Button {label} {icon} on_press={dispatch.sends(ArenaAction::ToggleRunning)} />
            <Button
                label="Next turn"
                icon="step-forward"
                compact=true
                repeating=true
                on_press={dispatch.sends(ArenaAction::Seek(turn + 1))}
            />
            <label class="field scrubber">
                <span>{ format!("Turn {turn} of {turns}") }</span>
                <input type="range" max={turns.to_string()} value={turn.to_string()} {oninput} />
            </label>
        </>
    }
}
