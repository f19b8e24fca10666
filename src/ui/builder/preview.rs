//! What equipping the item under the pointer would change.

use super::brought;
use crate::{
    hero::{Attribute, Hero, Item, Keyword, Refusal, Stat, signed},
    ui::{
        Ui,
        markup::{Node, group},
        widgets::{change, hint, item_line, list, row},
    },
};

pub fn view(ui: &Ui) -> Node {
    let content = match &ui.builder.previewed {
        Some(item) => vec![item_line(item.slot(), Some(item)), effect(ui.hero(), item)],
        None => vec![brought::view(ui).unwrap_or_else(|| {
            hint("Drag an item onto the figure, or click it. Click a slot to empty it.")
        })],
    };
    row("preview", content)
}

fn effect(hero: &Hero, item: &Item) -> Node {
    let rarity = item.rarity.label();
    if !hero.can_use(item) {
        return hint(&format!("{rarity}. {}", Refusal::sentences(&hero.refusals(item))));
    }
    let (before, after) = (hero.sheet(), hero.sheet_with(item.slot(), Some(item)));
    let line = |label: &str, before: String, after: String, difference: String| {
        group().text(&format!("{label} {before} → {after} ")).with(change(difference))
    };
    let mut lines = Vec::new();
    if after.dps != before.dps {
        let gain = after.dps.gain_over(before.dps).signed();
        lines.push(line("DPS", before.dps.to_string(), after.dps.to_string(), gain));
    }
    for attribute in Attribute::ALL {
        let (old, new) = (before.total.get(*attribute), after.total.get(*attribute));
        if old != new {
            lines.push(line(
                attribute.abbreviation(),
                old.to_string(),
                new.to_string(),
                signed(new - old),
            ));
        }
    }
    for stat in Stat::ALL {
        let (old, new) = (before.stat(*stat), after.stat(*stat));
        if old != new {
            lines.push(group().text(&(stat.label() + " ")).with(change(stat.change(old, new))));
        }
    }
    let note = match hero.item(item.slot()) {
        Some(worn) if worn == item => format!("{rarity}. Equipped."),
        Some(worn) => format!("{rarity}. Replaces {}.", worn.name()),
        None => format!("{rarity}. Fills the {} slot.", item.slot().id()),
    };
    group().with(hint(&note)).with(list("changes", lines.into_iter()))
}
