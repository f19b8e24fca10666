//! The best outfit, with each slot's runners-up.

use crate::{
    hero::{Dps, Item, Keyword, Slot},
    planner::{Choice, advise},
    ui::{
        Ui,
        markup::{Node, el},
        widgets::{Button, actions, change, checkbox, hint, item_line, list, row},
    },
};

pub fn view(ui: &Ui) -> Node {
    let (hero, constraints) = (ui.hero(), &ui.planner.constraints);
    let advice = advise(hero, ui.session.shelves().armoury.items(), constraints);
    let (now, best) = (hero.sheet().dps, advice.hero.sheet().dps);
    let is_better = advice.hero != **hero;
    let verdict = match is_better {
        true => {
            el("p").text(&format!("{now} → {best} DPS ")).maybe(best.percent_over(now).map(change))
        }
        false => el("p").text(&format!("You wear the best: {now} DPS")),
    };
    let slots =
        advice.choices.iter().map(|(each, choices)| slot(ui, each, choices, best)).collect();
    let apply = Button::new("Apply").primary().enabled(is_better).click(ui, move |state| {
        state.dialog = None;
        state.become_hero(advice.hero.clone(), format!("Best gear equipped: {best} DPS."));
    });
    row(
        "stack",
        vec![
            row("heading", vec![verdict.class("verdict"), apply]),
            row("advice", slots),
            excluded(ui),
        ],
    )
}

fn slot(ui: &Ui, slot: Slot, choices: &[Choice], best: Dps) -> Node {
    let is_locked = ui.planner.constraints.locked[slot];
    let lock = ui.app.click(move |state| state.planner.constraints.locked[slot] ^= true);
    let choice = |(place, Choice { item, dps, .. }): (usize, &Choice)| {
        let verdict = match place {
            _ if ui.hero().item(slot) == item.as_ref() && item.is_some() => "Worn".to_owned(),
            0 => "Best".to_owned(),
            _ => dps.gain_over(best).signed(),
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
        return hint("Runners-up show the DPS that they would cost. Exclude what you do not own.");
    }
    let allow = |(at, item): (usize, &Item)| {
        Button::new(&format!("Allow {}", item.name())).icon("undo").click(ui, move |state| {
            let mut place = 0..;
            state.planner.constraints.excluded.retain(|_| place.next() != Some(at));
        })
    };
    actions([hint("Excluded:")].into_iter().chain(excluded.iter().enumerate().map(allow)).collect())
}
