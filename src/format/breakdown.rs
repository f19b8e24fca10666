//! How each survival stat comes about, from the values that the sheet itself used.

use crate::{
    hero::{Attribute, Keyword, Pool, Scales, Sheet, Stat, signed},
    reader::number::show,
};

/// The label and shown value of each step. The last is the stat itself.
pub fn steps(sheet: &Sheet, stat: Stat) -> Vec<(String, String)> {
    let (scales, intelligence) = (sheet.scales, sheet.total.intelligence);
    let pool = |pool: Pool| {
        let levels = format!("{} a level × {}", pool.growth, sheet.level - 1);
        vec![
            ("At level 1".to_owned(), pool.start.to_string()),
            (levels, signed(pool.gained_by(sheet.level))),
        ]
    };
    let mut steps = match stat {
        Stat::Health => pool(sheet.health_pool),
        Stat::Energy => {
            let mut steps = pool(sheet.energy_pool);
            let label = format!("1 for each {} Intelligence", scales.intelligence_per_energy);
            steps.push((label, signed(scales.energy(sheet.total))));
            steps
        }
        Stat::Defence => {
            let part = |each: Attribute| {
                let (weight, total) = (Scales::DEFENCE_WEIGHTS.get(each), sheet.total.get(each));
                (format!("{weight} × {total} {}", each.label()), signed(weight * total))
            };
            let scale = ("Scale".to_owned(), format!("× {}", show(scales.defence)));
            vec![part(Attribute::Strength), part(Attribute::Dexterity), scale]
        }
        Stat::Ward => vec![
            ("Limit".to_owned(), Stat::Ward.show(scales.ward_limit)),
            (
                format!("Intelligence / (Intelligence + {})", scales.ward_midpoint),
                format!("× {intelligence} / {}", intelligence + scales.ward_midpoint),
            ),
        ],
        Stat::SpellPower => vec![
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
