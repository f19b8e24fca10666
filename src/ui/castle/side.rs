//! The panel beside the scene: how the hero stands, and what can be done.

use super::{Play, Screen, duel, room::sign_icons, runs, show};
use crate::{
    battle::{Affinity, Element},
    castle::{Door, Ending, Move, Place, Run, Sign},
    format::Recording,
    game::Mode,
    hero::{Keyword, Stat},
    ui::{
        Route, State, Ui,
        game::{Pick, UNVERIFIED_SAVE, keys, menu, place, replay_buttons, touch_pad, verdict},
        markup::{Node, el},
        widgets::{
            Button, actions, bar, choice, choice_frame, choice_keys, element_tag, problem, row, tag,
        },
    },
};

const MAIN_MENU: (&str, Pick) = ("Main menu", |state| show(state, Screen::Menu));

pub fn view(ui: &Ui, play: &Play) -> Node {
    let run = &play.run;
    let (kind, heading, mut content) = match &run.duel {
        _ if play.is_over() => (0, "Game over".to_owned(), ending(ui, play)),
        _ if play.watched.is_some() => (
            1,
            "Replay".to_owned(),
            vec![
                status(run),
                actions(vec![Button::new("Skip to the end").click(ui, runs::skip_to_end)]),
            ],
        ),
        _ if play.is_paused => {
            let retire: Pick = |state| runs::make(state, Move::Retire);
            let options = [("Resume", runs::toggle_pause as Pick), ("Give up", retire), MAIN_MENU];
            (2, "Paused".to_owned(), vec![status(run), menu(ui, "Paused", &options)])
        }
        Some(it) if it.is_won() => {
            (3, format!("Victory! Level {}", run.hero.level()), vec![duel::lessons(ui, run)])
        }
        Some(it) => {
            let name = it.fight.name(it.battle.turn().unwrap_or(0));
            (4, format!("{name}’s turn"), vec![duel::actions(ui, run, it)])
        }
        None => {
            let (heading, ways) = ways(ui, run);
            let refusal = play.refusal.map(|it| it.to_string()).unwrap_or_default();
            let refusal = el("p").class("problem").attr("role", "status").text(&refusal);
            (5, heading, vec![refusal, row("choices wide", ways), status(run)])
        }
    };
    content.extend(play.watched.as_ref().map(|(record, is_verified)| {
        verdict(*is_verified, &format!("a score of {}", record.result.score))
    }));
    content.extend(play.is_unverified.then(|| problem(UNVERIFIED_SAVE)));
    let mut panel = choice_frame(&heading, content).key(kind);
    if matches!(kind, 3 | 4) {
        panel = choice_keys(panel, || ());
    }
    let is_exploring = matches!(kind, 2 | 5);
    el("div")
        .class("stack")
        .maybe(play.is_walking().then(|| touch_pad(ui, runs::press, None)))
        .each([panel])
        .maybe(is_exploring.then(|| keys(ui, runs::press)))
}

fn status(run: &Run) -> Node {
    let (hero, content) = (&run.hero, run.content());
    let known = run.known.iter().map(|at| {
        let ability = content.ability(*at);
        tag(ability.element.id(), &ability.name).attr("data-element", ability.element.id())
    });
    let figures = format!("Level {} · Speed {} · Score {}", hero.level(), run.speed(), run.score());
    el("div")
        .class("vitals")
        .with(el("p").with(el("b").text(hero.name())).text(" ").with(el("span").text(&figures)))
        .with(bar(Stat::Health, run.health, run.sheet.health))
        .with(bar(Stat::Energy, run.energy.into(), run.sheet.energy))
        .with(row("tags", known.collect()))
}

/// What the hero has against this element.
fn prospect(run: &Run, element: Element) -> String {
    let Some((ability, affinity)) = run.best_against(element) else { return String::new() };
    let name = &run.content().ability(ability).name;
    match affinity {
        Affinity::Weak => format!("Weak to your {name}"),
        Affinity::Neutral => format!("Your best is {name}"),
        Affinity::Resisted => format!("Resists your {name}"),
    }
}

/// The place's name, and a button for each thing that the hero can walk to.
fn ways(ui: &Ui, run: &Run) -> (String, Vec<Node>) {
    let way = |name: &str, picture, lines: [&str; 2], goal| {
        choice(name, picture, lines, Some(ui.app.click(move |state| runs::walk_to(state, goal))))
    };
    let leave = || way("Leave", "step-forward", ["", ""], Move::Leave);
    match &run.place {
        Place::Corridor(doors) => {
            let door = |(at, door): (usize, &Door)| {
                let sign = door.sign(run.content());
                let (name, element, about) = match sign {
                    Sign::White => (
                        "White".to_owned(),
                        Element::Ice,
                        "A healing room, or an ice monster".to_owned(),
                    ),
                    Sign::Element(it) => (it.label(), it, prospect(run, it)),
                };
                let best = run.best_against(element).filter(|_| sign != Sign::White);
                way(&(name + " door"), "", [&about, ""], Move::Enter(at))
                    .maybe_attr("data-affinity", best.map(|(_, affinity)| affinity.id()))
                    .with(sign_icons(sign))
            };
            (format!("Corridor {}", run.depth), doors.iter().enumerate().map(door).collect())
        }
        Place::Healing { is_dry } => {
            let drink = way("Drink", "health", ["Restores health and energy", ""], Move::Drink);
            (
                "Healing room".to_owned(),
                (!is_dry).then_some(drink).into_iter().chain([leave()]).collect(),
            )
        }
        Place::Lair { is_beaten: true, .. } => ("The door is open".to_owned(), vec![leave()]),
        Place::Lair { foe, .. } => {
            let (enemy, health) = (&foe.enemy, Stat::Health.show(foe.enemy.health));
            let figures = format!("Level {} · Speed {} · Health {health}", foe.level, foe.speed);
            let fight =
                way("Fight", "swords", [&figures, &prospect(run, enemy.element)], Move::Fight);
            (enemy.name.to_string(), vec![fight.with(element_tag(enemy.element))])
        }
    }
}

fn ending(ui: &Ui, play: &Play) -> Vec<Node> {
    let run = &play.run;
    let verb = if run.ending == Some(Ending::Defeat) { "passed out" } else { "stopped" };
    let story = format!(
        "{} {verb} at level {}, in corridor {}.",
        run.hero.name(),
        run.hero.level(),
        run.depth
    );
    let mut buttons = vec![
        Button::new("Play again").primary().click(ui, |state| {
            state.go(Route::Castle);
            show(state, Screen::Menu);
            // From a replay, a run of the user's own may be waiting.
            if state.session.saved_run(Mode::Castle).is_none() {
                runs::start(state);
            }
        }),
        Button::new(MAIN_MENU.0).click(ui, |state| {
            state.go(Route::Castle);
            MAIN_MENU.1(state);
        }),
    ];
    buttons.extend(replay_buttons(ui, record));
    let score = el("p").class("final-score").text(&format!("Score {}", run.score()));
    vec![score, el("p").text(&story), place(ui, Mode::Castle, play.slot.as_ref()), actions(buttons)]
}

/// A replay is passed on as it came, so that sharing cannot make an unverified one verified.
fn record(state: &State) -> Option<Recording> {
    let play = state.castle.play.as_ref()?;
    let watched = play.watched.as_ref().map(|it| it.0.clone());
    Some(Recording::Castle(watched.unwrap_or_else(|| play.run.record().into())))
}
