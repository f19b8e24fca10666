//! What one more of anything is worth.

use panoply_input::words::Keyword;

use crate::{Attribute, Dps, Hero, ItemKind, Slot};

/// Each possible gain, and the hero's DPS with it. Those that do not apply are left out: weapon
/// numbers when unarmed, and the next level at the last.
pub fn worth(hero: &Hero) -> Vec<(String, Dps)> {
    let sheet = hero.sheet();
    let mut gains = Vec::new();
    for attribute in Attribute::ALL {
        let mut class = hero.class().clone();
        *class.start.get_mut(*attribute) += 1;
        let mut stronger = hero.clone();
        stronger.set_class(&class);
        gains.push((format!("+1 {}", attribute.label()), stronger.sheet().dps));
    }
    if let Some(item) = hero.item(Slot::Weapon).filter(|_| sheet.armed) {
        for (label, damage, speed) in [
            ("+1 weapon damage", 1.0, 0.0),
            ("+0.1 attacks a second", 0.0, 0.1),
            ("+1 attack a second", 0.0, 1.0),
        ] {
            let mut better = item.clone();
            if let ItemKind::Weapon(weapon) = &mut better.kind {
                weapon.damage = decimal_sum(weapon.damage, damage);
                weapon.attack_speed = decimal_sum(weapon.attack_speed, speed);
            }
            gains.push((
                label.to_owned(),
                hero.sheet_with(Slot::Weapon, Some(&better)).dps,
            ));
        }
    }
    let mut older = hero.clone();
    if older.level_up().is_ok() {
        gains.push((format!("Level {}", older.level()), older.sheet().dps));
    }
    gains
}

/// 1.1 + 0.1 as 1.2, not 1.2000000000000002, so that the DPS is that of such a weapon.
fn decimal_sum(first: f64, second: f64) -> f64 {
    ((first + second) * 1e9).round() / 1e9
}
