//! The pace of a fight: automatic play, speed, and stepping through a replay.

use super::{
    bout::{Bout, Watched},
    menu, with_bout,
};
use crate::{
    hero::Keyword,
    ui::{
        State, Ui,
        game::verdict,
        markup::{Node, On, el, group},
        widgets::{Button, actions, checkbox, select, timer},
    },
};

/// Each label, and the milliseconds that a turn stays on show.
pub const SPEEDS: [(&str, u32); 4] = [("1×", 900), ("2×", 450), ("4×", 220), ("16×", 50)];

pub fn view(ui: &Ui, bout: &Bout) -> Node {
    let mut controls = match &bout.watched {
        Some(watched) => replay_controls(ui, bout, watched),
        None => fight_controls(ui, bout),
    };
    let speeds = SPEEDS.map(|(label, _)| label.to_owned());
    controls.push(select(ui, "Speed", &speeds, ui.arena.speed, |state, at| state.arena.speed = at));
    let delay = bout.goes_on().then_some(SPEEDS[ui.arena.speed].1);
    let verdict =
        bout.watched.as_ref().map(|it| verdict(it.is_verified, it.replay.result.outcome.id()));
    group().maybe(verdict).with(actions(controls).class("actions pace")).with(timer(
        ui,
        bout.steps,
        delay,
        play_next_turn,
    ))
}

fn fight_controls(ui: &Ui, bout: &Bout) -> Vec<Node> {
    let toggle = ui.app.click(|state| with_bout(state, |bout| bout.is_running ^= true));
    let finish = Button::new("Finish automatically").icon("step-forward");
    let finish = finish.enabled(bout.play.battle().turn().is_some()).click(ui, |state| {
        with_bout(state, |bout| bout.seek(usize::MAX));
        state.focus.set(Some(".menu"));
    });
    vec![checkbox("Automatic", bout.is_running, toggle), finish]
}

fn replay_controls(ui: &Ui, bout: &Bout, watched: &Watched) -> Vec<Node> {
    let (steps, last) = (bout.steps, watched.steps);
    let seek = |label, icon, to: usize| {
        let button = Button::new(label).icon(icon).compact();
        button.click(ui, move |state| with_bout(state, |bout| bout.seek(to)))
    };
    let (label, icon) = if bout.goes_on() { ("Pause", "pause") } else { ("Play", "play") };
    let play = Button::new(label).icon(icon).click(ui, move |state| {
        with_bout(state, |bout| {
            if steps == last {
                bout.seek(0);
            }
            bout.is_running ^= true;
        });
    });
    let slide =
        ui.app.input(|state, to| with_bout(state, |bout| bout.seek(to.parse().unwrap_or(0))));
    let slider = el("input").attr("type", "range").attr("max", &last.to_string());
    let slider = slider.property("value", (steps as u32).into()).on(On::oninput, slide);
    let turn = el("span").text(&format!("Turn {steps} of {last}"));
    let take_over = Button::new("Take over").primary().enabled(bout.play.battle().turn().is_some());
    vec![
        seek("Previous turn", "step-back", steps.saturating_sub(1)),
        play,
        seek("Next turn", "step-forward", steps + 1),
        el("label").class("field scrubber").with(turn).with(slider),
        take_over.click(ui, |state| {
            with_bout(state, |bout| (bout.watched, bout.is_running) = (None, false));
            state.focus.set(Some(".menu"));
        }),
    ]
}

fn play_next_turn(state: &mut State) {
    with_bout(state, |bout| _ = bout.goes_on() && bout.step());
    menu::keep_focus(state);
}
