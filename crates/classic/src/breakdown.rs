//! How each number of the sheet comes about, from the values that the sheet itself used.

use panoply_input::{
    number::show,
    words::{Keyword, count, signed},
};

use crate::{Attribute, Hero, Pool, Scales, Sheet, Slot, SurvivalStat};

/// The label and shown value of each step. The last is the stat itself.
pub fn steps(sheet: &Sheet, stat: SurvivalStat) -> Vec<(String, String)> {
    let scales = sheet.scales;
    let intelligence = sheet.total.intelligence;
    let pool = |pool: Pool| {
        let levels = format!("{} a level × {}", pool.growth, sheet.level - 1);
        vec![
            ("At level 1".to_owned(), pool.start.to_string()),
            (levels, signed(pool.gained_by(sheet.level))),
        ]
    };
    let mut steps = match stat {
        SurvivalStat::Health => pool(sheet.health_pool),
        SurvivalStat::Energy => {
            let mut steps = pool(sheet.energy_pool);
            let label = format!("1 for each {} Intelligence", scales.intelligence_per_energy);
            steps.push((
                label,
                signed(
                    sheet.energy as i32
                        - sheet.energy_pool.start
                        - sheet.energy_pool.gained_by(sheet.level),
                ),
            ));
            steps
        }
        SurvivalStat::Defence => {
            let part = |each: Attribute| {
                let weight = Scales::DEFENCE_WEIGHTS.get(each);
                let total = sheet.total.get(each);
                (
                    format!("{weight} × {total} {}", each.label()),
                    signed(weight * total),
                )
            };
            let scale = ("Scale".to_owned(), format!("× {}", show(scales.defence)));
            vec![part(Attribute::Strength), part(Attribute::Dexterity), scale]
        }
        SurvivalStat::Ward => vec![
            (
                "Limit".to_owned(),
                SurvivalStat::Ward.show(scales.ward_limit),
            ),
            (
                format!("Intelligence / (Intelligence + {})", scales.ward_midpoint),
                format!("× {intelligence} / {}", intelligence + scales.ward_midpoint),
            ),
        ],
        SurvivalStat::SpellPower => vec![
            ("Magic damage".to_owned(), show(sheet.magic_damage)),
            (
                format!("1 + {intelligence} Intelligence / 100"),
                format!("× {}", show(f64::from(100 + intelligence) / 100.0)),
            ),
        ],
    };
    steps.push((stat.label(), stat.show(sheet.stat(stat))));
    steps
}

pub fn attribute_steps(hero: &Hero, sheet: &Sheet, attribute: Attribute) -> Vec<(String, String)> {
    let class = hero.class();
    let start = class.start.get(attribute);
    let mut steps = vec![(format!("{} at level 1", class.name()), start.to_string())];
    if hero.level() > 1 {
        let levels = count(usize::from(hero.level() - 1), "level");
        let label = format!("{levels} × {}", class.growth.get(attribute));
        steps.push((label, signed(sheet.base.get(attribute) - start)));
    }
    let mut sum = sheet.base.get(attribute);
    for (slot, bonuses) in sheet
        .bonuses
        .iter()
        .filter(|(_, given)| given.get(attribute) != 0)
    {
        let name = hero.item(slot).map(|item| item.name().to_owned());
        steps.push((name.unwrap_or_default(), signed(bonuses.get(attribute))));
        sum += bonuses.get(attribute);
    }
    let total = sheet.total.get(attribute);
    if total != sum {
        steps.push(("Never below 0".to_owned(), signed(total - sum)));
    }
    steps
}

pub fn dps_steps(hero: &Hero, sheet: &Sheet) -> Vec<(String, String)> {
    let weapon = hero
        .item(Slot::Weapon)
        .filter(|_| sheet.armed)
        .map_or("Unarmed", |weapon| weapon.name());
    let damage = show(sheet.damage);
    let speed = show(sheet.attack_speed);
    let main = sheet.main_attribute.label();
    let total = sheet.main_total();
    vec![
        (format!("{weapon}: damage"), damage.clone()),
        ("Attacks a second".to_owned(), speed.clone()),
        (format!("{main} (main)"), total.to_string()),
        (
            format!("{damage} × {speed} × (1 + {total} / 100)"),
            format!("= {}", sheet.dps),
        ),
    ]
}
