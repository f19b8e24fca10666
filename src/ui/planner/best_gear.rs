//! The best outfit, with each slot's runners-up.

use crate::{
    content,
    hero::{Item, Keyword, Slot},
    planner::{Choice, advise},
    ui::{
        Ui,
        markup::{Node, el},
        widgets::{Button, actions, change, checkbox, hint, item_line, keyword_select, list, row},
    },
};

pub fn view(ui: &Ui) -> Node {
    let (hero, constraints) = (ui.hero(), &ui.planner.constraints);
    let advice = advise(hero, ui.session.shelves().armoury.items(), constraints);
    let goal = constraints.goal;
    let (now, best) = (goal.value(&hero.sheet()), goal.value(&advice.hero.sheet()));
    let result = format!("{} {}", goal.show(best), goal.id());
    let is_better = advice.hero != **hero;
    let verdict = match is_better {
        true => el("p")
            .text(&format!("{} → {result} ", goal.show(now)))
            .with(change(goal.change(now, best))),
        false => el("p").text(&format!("You wear the best: {result}")),
    };
    let slots = advice.choices.iter().map(|(each, choices)| slot(ui, each, choices, best));
    let slots = row("advice", slots.collect());
    let is_muted = content::casts(hero.class()) && advice.hero.sheet().spell_power == 0.0;
    let warning =
        is_muted.then(|| hint("This outfit gives no spell power, so spells would do no damage."));
    let apply = Button::new("Apply").primary().enabled(is_better).click(ui, move |state| {
        state.dialog = None;
        state.become_hero(advice.hero.clone(), format!("Best gear equipped: {result}."));
    });
    let goals =
        keyword_select(ui, "Goal", goal, |state, goal| state.planner.constraints.goal = goal);
    let heading = row("heading", vec![verdict.class("verdict"), actions(vec![goals, apply])]);
    row("stack", vec![heading, warning.unwrap_or_default(), slots, excluded(ui)])
}

fn slot(ui: &Ui, slot: Slot, choices: &[Choice], best: f64) -> Node {
    let is_locked = ui.planner.constraints.locked[slot];
    let lock = ui.app.click(move |state| state.planner.constraints.locked[slot] ^= true);
    let choice = |(place, Choice { item, value, .. }): (usize, &Choice)| {
        let verdict = match place {
            _ if ui.hero().item(slot) == item.as_ref() && item.is_some() => "Worn".to_owned(),
            0 => "Best".to_owned(),
            _ => ui.planner.constraints.goal.change(best, *value),
        };
        let exclude = item.as_ref().filter(|_| !is_locked).map(|item| {
            let (button, item) = (Button::new("Exclude").about(item.name()), item.clone());
            let button = button.icon("close").compact();
            button.click(ui, move |state| state.planner.constraints.excluded.push(item.clone()))
        });
        row(
            "line",
            vec![item_line(slot, item.as_ref()).with(change(verdict)), exclude.unwrap_or_default()],
        )
    };
    row(
        "",
        vec![
            row(
                "heading",
                vec![
                    el("h3").text(&slot.label()),
                    checkbox(&format!("Lock {}", slot.id()), is_locked, lock),
                ],
            ),
            list("lines", choices.iter().enumerate().map(choice)),
        ],
    )
}

fn excluded(ui: &Ui) -> Node {
    let excluded = &ui.planner.constraints.excluded;
    if excluded.is_empty() {
        return hint(
            "The answer is exact. Runners-up show what they would cost. Exclude what you lack.",
        );
    }
    let allow = |(at, item): (usize, &Item)| {
        Button::new(&format!("Allow {}", item.name())).icon("undo").click(ui, move |state| {
            let mut place = 0..;
            state.planner.constraints.excluded.retain(|_| place.next() != Some(at));
        })
    };
    actions([hint("Excluded:")].into_iter().chain(excluded.iter().enumerate().map(allow)).collect())
}
