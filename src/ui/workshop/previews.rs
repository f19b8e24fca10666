//! What the record in a form would come to.

use std::sync::Arc;

use crate::{
    battle::Enemy,
    content,
    format::Record,
    hero::{Attribute, Hero, HeroClass, Item, Keyword, Stat, join_words},
    ui::{
        Ui,
        builder::class_summary,
        markup::{Node, el, group, text},
        widgets::{
            encounter_summary, enemy_picture, enemy_summary, figure, hint, item_line, list, table,
        },
    },
};

const LEVELS: [u16; 4] = [1, 10, 30, 60];

pub fn view(ui: &Ui, record: &Record) -> Vec<Node> {
    match record {
        Record::Item(it) => item(ui, it),
        Record::Class(it) => class(ui, it),
        Record::Enemy(it) => enemy(it),
        Record::Encounter(it) => vec![encounter_summary(it)],
        Record::Build(hero) => vec![figure(hero)],
        Record::Score(_) | Record::Run(_) => Vec::new(),
    }
}

/// The item on a hero, and what it would give each class that can use it.
fn item(ui: &Ui, item: &Item) -> Vec<Node> {
    let (shelves, level) = (ui.session.shelves(), item.required_level.max(1));
    let (mut preview, mut rows) = (vec![item_line(item.slot(), Some(item))], Vec::new());
    for class in shelves.classes.iter().filter(|class| class.allows(item)) {
        let bare = Hero::bare(item.name.clone(), class.clone(), level);
        let mut hero = bare.best_gear(shelves.armoury.items());
        let best = hero.sheet().dps;
        hero.equipment[item.slot()] = Some(item.clone());
        preview.extend(rows.is_empty().then(|| figure(&hero)));
        let cells = [hero.sheet().dps, best].map(|dps| text(&dps.to_string()));
        rows.push((class.name().to_owned(), cells.into()));
    }
    let headings = [&format!("Level {level} DPS"), "With this", "Best now"].map(str::to_owned);
    preview.push(match rows.is_empty() {
        true => hint("No class can use this type."),
        false => table("DPS with this item", headings.into(), rows),
    });
    preview
}

fn class(ui: &Ui, class: &Arc<HeroClass>) -> Vec<Node> {
    let line = |level: u16| {
        let bare = Hero::bare(class.name.clone(), class.clone(), level);
        let sheet = bare.best_gear(ui.session.shelves().armoury.items()).sheet();
        let base = Attribute::ALL.iter().map(|each| sheet.base.get(*each).to_string());
        let cells = base.chain([Stat::Health.show(sheet.health), sheet.dps.to_string()]);
        (level.to_string(), cells.map(|it| text(&it)).collect())
    };
    let headings = ["Level", "Str", "Dex", "Int", "Health", "Best DPS"].map(str::to_owned);
    let growth = table("Growth", headings.into(), LEVELS.map(line).into());
    vec![class_summary(class), growth, abilities(&class.spells)]
}

fn enemy(enemy: &Enemy) -> Vec<Node> {
    let chart = content::rules().chart;
    let weak = join_words(&Keyword::ids(&chart.weak_against(enemy.element)), "and");
    let mut resisted = Keyword::ids(&chart.strong_against(enemy.element));
    resisted.insert(0, enemy.element.id());
    let affinities = format!("Weak to {weak}. Resists {}.", join_words(&resisted, "and"));
    vec![enemy_summary(enemy), enemy_picture(enemy), hint(&affinities), abilities(&enemy.abilities)]
}

fn abilities(ids: &[String]) -> Node {
    let known = content::rules().abilities.iter().filter(|ability| ids.contains(&ability.id));
    let lines = known.map(|it| {
        let about = format!(" {}, for {} energy.", it.description(), it.energy);
        group().with(el("b").text(&it.name)).with(el("small").text(&about))
    });
    list("lines", lines)
}
