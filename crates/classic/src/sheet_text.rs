//! The character sheet as plain text and as Markdown.

use std::fmt;

use panoply_input::{
    number::show,
    words::{Keyword, signed},
};

use crate::{Attribute, Hero, Item, ItemKind, Refusal, Sheet, Slot, SurvivalStat};

/// "7 damage × 1.1/s", "+5 Int, −1 Str".
pub fn item_stats(item: &Item) -> String {
    let mut stats = Vec::new();
    match item.kind {
        ItemKind::Weapon(weapon) => {
            stats.push(format!(
                "{} damage × {}/s",
                show(weapon.damage),
                show(weapon.attack_speed)
            ));
            if weapon.magic_damage > 0.0 {
                stats.push(format!("{} magic", show(weapon.magic_damage)));
            }
        }
        ItemKind::Armor(armor) => {
            for attribute in Attribute::ALL {
                match armor.bonuses.get(*attribute) {
                    0 => {}
                    bonus => stats.push(format!("{} {}", signed(bonus), attribute.abbreviation())),
                }
            }
        }
    }
    if stats.is_empty() {
        return "no bonuses".to_owned();
    }
    stats.join(", ")
}

/// "Level 12 Warrior".
pub fn level_and_class(hero: &Hero) -> String {
    format!("Level {} {}", hero.level(), hero.class().name())
}

/// The label and shown value of each number on the sheet.
pub fn stats(sheet: &Sheet) -> Vec<(String, String)> {
    let total = |each: &Attribute| (each.label(), sheet.total.get(*each).to_string());
    let mut stats: Vec<_> = Attribute::ALL.iter().map(total).collect();
    stats.push(("DPS".to_owned(), sheet.dps.to_string()));
    stats.extend(
        SurvivalStat::ALL
            .iter()
            .map(|stat| (stat.label(), stat.show(sheet.stat(*stat)))),
    );
    stats
}

/// Each slot, and what it holds.
pub fn gear(hero: &Hero) -> Vec<(String, String)> {
    let describe = |item: &Item| {
        let inactive = match Refusal::sentences(&hero.refusals(item)) {
            none if none.is_empty() => none,
            reasons => format!(", inactive: {reasons}"),
        };
        format!("{} ({}){inactive}", item.name(), item_stats(item))
    };
    let line = |slot: &Slot| {
        (
            slot.label(),
            hero.item(*slot).map_or("empty".to_owned(), describe),
        )
    };
    Slot::ALL.iter().map(line).collect()
}

/// The text sheet.
impl fmt::Display for Hero {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name();
        let class = self.class().name();
        let level = self.level();
        writeln!(formatter, "Name: {name}\nClass: {class}\nLevel: {level}")?;
        for (label, value) in stats(&self.sheet()).into_iter().chain(gear(self)) {
            writeln!(formatter, "{label}: {value}")?;
        }
        Ok(())
    }
}

/// Tables of labels and values, each with its header, under a name and a subtitle.
pub fn markdown(name: &str, subtitle: &str, tables: &[(&str, Vec<(String, String)>)]) -> String {
    let mut text = format!("# {}\n\n{}\n", escape(name), escape(subtitle));
    for (header, rows) in tables.iter().filter(|(_, rows)| !rows.is_empty()) {
        text += &format!("\n| {header} |\n| --- | --- |\n");
        for (label, value) in rows {
            text += &format!("| {} | {} |\n", escape(label), escape(value));
        }
    }
    text
}

/// Keeps a user's text from becoming Markdown or HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for each in text.chars() {
        match each {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '!' | '$' | '@' | ':' => {
                escaped.extend(['\\', each]);
            }
            '\n' | '\r' => escaped.push(' '),
            _ => escaped.push(each),
        }
    }
    escaped
}
