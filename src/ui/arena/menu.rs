//! A hero's turn: choose an action, then its target.

use yew::KeyboardEvent;

use super::{bout::Bout, with_bout};
use crate::{
    battle::{Action, Affinity, Command, Forecast, Offer, Reach},
    hero::{Keyword, Stat},
    ui::{
        State, Ui, browser,
        markup::{Handler, Node, On, el},
        widgets::{Button, actions, hint, icon, row},
    },
};

pub fn view(ui: &Ui, bout: &Bout) -> Node {
    let (battle, fight) = (bout.play.battle(), &bout.play.fight);
    let name = fight.name(battle.turn().unwrap_or(0));
    let (heading, content) = match aimed(bout) {
        _ if bout.watched.is_some() => {
            (format!("{name} is next"), hint("Step through the replay, or take over from here."))
        }
        _ if bout.goes_on() => (format!("{name} is acting…"), hint("")),
        Some(offer) => {
            (format!("{}: on whom?", fight.action_name(offer.action)), targets(ui, bout, &offer))
        }
        None => {
            let choices = battle.offers().into_iter().map(|offer| action(ui, bout, offer));
            (format!("{name}’s turn"), row("choices", choices.collect()))
        }
    };
    frame(&heading, vec![content]).on(On::onkeydown, press_key(ui))
}

/// The panel that holds the focus for the length of a fight.
pub fn frame(heading: &str, content: Vec<Node>) -> Node {
    let panel = el("section").class("panel stack menu").attr("aria-label", "Actions");
    panel.attr("tabindex", "-1").with(el("h2").text(heading)).each(content)
}

fn aimed(bout: &Bout) -> Option<Offer> {
    let action = bout.aiming.filter(|_| !bout.goes_on())?;
    bout.play.battle().offers().into_iter().find(|offer| offer.action == action)
}

/// The command that choosing this fighter would give, while a target is wanted.
pub fn aimed_at(bout: &Bout, fighter: usize) -> Option<Command> {
    aimed(bout)?.forecasts.iter().map(|it| it.command).find(|it| it.target == fighter)
}

pub fn give(state: &mut State, command: Command) {
    with_bout(state, |bout| bout.command(command));
    focus_menu(state);
}

fn aim(state: &mut State, action: Option<Action>) {
    with_bout(state, |bout| bout.aiming = action);
    focus_menu(state);
}

/// At the end, the panel itself: one more press of Enter must not start another fight.
fn focus_menu(state: &State) {
    let bout = state.arena.bout.as_ref();
    let has_choices = bout.is_some_and(|it| !it.goes_on() && it.play.battle().turn().is_some());
    state.focus.set(Some(if has_choices { ".menu .choices button" } else { ".menu" }));
}

/// Moves the focus on with the fight, unless the user has taken it elsewhere.
pub fn keep_focus(state: &State) {
    if browser::find(".menu:focus-within").is_some() {
        focus_menu(state);
    }
}

fn choice(name: &str, picture: &str, lines: [&str; 2], handler: Option<Handler>) -> Node {
    let button = el("button")
        .class("option")
        .maybe_attr("aria-disabled", handler.is_none().then_some("true"))
        .with(el("b").with(icon(picture)).text(name))
        .with(el("span").text(lines[0]))
        .with(el("small").text(lines[1]));
    button.on(On::onclick, handler.unwrap_or_default())
}

fn action(ui: &Ui, bout: &Bout, offer: Offer) -> Node {
    let (battle, action) = (bout.play.battle(), offer.action);
    let (picture, about) = match action {
        Action::Attack => ("swords", "A weapon hit, less defence".to_owned()),
        Action::Defend => ("defence", "Half damage taken until the next turn".to_owned()),
        Action::Rest => ("rest", "+50% damage taken until the next turn".to_owned()),
        Action::Ability(at) => (battle.ability(at).element.id(), battle.ability(at).description()),
    };
    let cost = (offer.cost > 0).then(|| format!("costs {} energy", offer.cost));
    let summary: Vec<String> = [effect(&offer.forecasts), cost].into_iter().flatten().collect();
    let command = offer.forecasts[0].command;
    let needs_target = offer.forecasts.len() > 1 && offer.reach != Reach::AllEnemies;
    let handler = offer.refusal.is_none().then(|| {
        ui.app.click(
            move |state| if needs_target { aim(state, Some(action)) } else { give(state, command) },
        )
    });
    let about = offer.refusal.map_or(about, |refusal| refusal.to_string());
    choice(&bout.play.fight.action_name(action), picture, [&summary.join(", "), &about], handler)
}

/// "12 to 24 damage", over all the targets.
fn effect(forecasts: &[Forecast]) -> Option<String> {
    type Read = fn(&Forecast) -> f64;
    let kinds: [(&str, Read); 3] = [
        ("damage", |it| it.damage),
        ("healing", |it| it.healing),
        ("energy back", |it| it.energy.into()),
    ];
    kinds.into_iter().find_map(|(noun, read)| {
        let most = forecasts.iter().map(read).fold(0.0, f64::max);
        let least = forecasts.iter().map(read).fold(most, f64::min);
        let from = if least < most { Stat::Health.show(least) + " to " } else { String::new() };
        (most > 0.0).then(|| format!("{from}{} {noun}", Stat::Health.show(most)))
    })
}

fn targets(ui: &Ui, bout: &Bout, offer: &Offer) -> Node {
    let target = |forecast: &Forecast| {
        let (command, battle) = (forecast.command, bout.play.battle());
        let fighter = battle.fighter(command.target);
        let mut notes = vec![format!("{} health left", Stat::Health.show(fighter.health.ceil()))];
        notes.extend(
            (forecast.affinity != Affinity::Neutral).then(|| forecast.affinity.id().to_owned()),
        );
        notes.extend(fighter.status.map(|status| status.adjective().to_owned()));
        notes.extend(forecast.is_immune.then(|| "immune to paralysis for now".to_owned()));
        let picture = battle.stats(command.target).element.map_or("health", Keyword::id);
        let lines = [&*effect(&[*forecast]).unwrap_or_default(), &notes.join(", ")];
        let handler = ui.app.click(move |state| give(state, command));
        choice(&bout.play.fight.name(command.target), picture, lines, Some(handler))
    };
    let back = actions(vec![Button::new("Back").click(ui, |state| aim(state, None))]);
    row("stack", vec![row("choices", offer.forecasts.iter().map(target).collect()), back])
}

/// Digits choose, arrows move, and Escape goes back. A click runs a handler, so this is not one.
fn press_key(ui: &Ui) -> Handler {
    let app = ui.app.clone();
    Handler::from(move |event: yew::Event| {
        let press: &KeyboardEvent = wasm_bindgen::JsCast::unchecked_ref(&event);
        match press.key().as_bytes() {
            _ if press.ctrl_key() || press.meta_key() || press.alt_key() => {}
            b"Escape" => app.update(|state| aim(state, None)),
            [digit @ b'1'..=b'9'] => {
                let selector = format!(".choices > :nth-child({})", char::from(*digit));
                browser::find(&selector).inspect(|choice| choice.click());
            }
            _ => browser::step_focus(&event, ".option"),
        }
    })
}
