//! What the record in a form would come to.

use std::sync::Arc;

use panoply_app::{
    character::{ClassView, ItemView},
    format::Record,
};
use panoply_classic::{Attribute, Hero, HeroClass, Item, SurvivalStat};
use panoply_games::battle::{Enemy, built_in};
use panoply_input::words::{Keyword, join_words};
use yew::prelude::*;

use crate::{
    components::{
        ClassSummary, EncounterSummary, EnemyPicture, EnemySummary, HeroFigure, ItemLine, Table,
        TableRow,
    },
    state::use_rules,
};

const LEVELS: [u16; 4] = [1, 10, 30, 60];
/// An item is tried on this many of the classes that can use it.
const MOST_CLASSES: usize = 12;

#[derive(PartialEq, Properties)]
pub struct RecordPreviewProps {
    pub record: Record,
}

#[component]
pub fn RecordPreview(RecordPreviewProps { record }: &RecordPreviewProps) -> Html {
    match record.clone() {
        Record::Item(item) => html! { <ItemOnHeroes {item} /> },
        Record::Class(class) => html! { <ClassGrowth {class} /> },
        Record::Enemy(enemy) => html! { <EnemyDetails {enemy} /> },
        Record::Encounter(encounter) => html! { <EncounterSummary {encounter} /> },
        _ => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct ItemOnHeroesProps {
    item: Item,
}

/// The item on a hero, and what it would give each class that can use it.
#[component]
fn ItemOnHeroes(ItemOnHeroesProps { item }: &ItemOnHeroesProps) -> Html {
    let content = use_rules().content;
    let level = item.required_level.max(1);
    let wearing = |class: &Arc<HeroClass>| {
        let mut hero =
            Hero::bare(item.name.clone(), class.clone(), level).best_gear(&content.items);
        let best = hero.sheet().dps;
        hero.equipment[item.slot()] = Some(item.clone());
        (Arc::new(hero), best)
    };
    let classes = content.classes.iter().filter(|class| class.allows(item));
    let heroes = Vec::from_iter(classes.take(MOST_CLASSES).map(wearing));
    let headings = [&format!("Level {level} DPS"), "With this", "Best now"]
        .map(String::from)
        .to_vec();
    html! {
        <>
            <ItemLine item={ItemView::from(item)} />
            if let Some((first, _)) = heroes.first() {
                <HeroFigure hero={first.clone()} />
                <Table label="DPS with this item" {headings}>
                    for (hero, best) in &heroes {
                        <TableRow heading={hero.class().name().to_owned()}>
                            <td>{ hero.sheet().dps.to_string() }</td>
                            <td>{ best.to_string() }</td>
                        </TableRow>
                    }
                </Table>
            } else {
                <p class="hint">{ "No class can use this type." }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ClassGrowthProps {
    class: Arc<HeroClass>,
}

#[component]
fn ClassGrowth(ClassGrowthProps { class }: &ClassGrowthProps) -> Html {
    let content = use_rules().content;
    let sheet_at = |level| {
        Hero::bare(class.name.clone(), class.clone(), level)
            .best_gear(&content.items)
            .sheet()
    };
    let headings = ["Level", "Str", "Dex", "Int", "Health", "Best DPS"]
        .map(String::from)
        .to_vec();
    html! {
        <>
            <ClassSummary class={ClassView::from(class)} />
            <Table label="Growth" {headings}>
                for sheet in LEVELS.map(sheet_at) {
                    <TableRow heading={sheet.level.to_string()}>
                        for each in Attribute::ALL { <td>{ sheet.base.get(*each) }</td> }
                        <td>{ SurvivalStat::Health.show(sheet.health) }</td>
                        <td>{ sheet.dps.to_string() }</td>
                    </TableRow>
                }
            </Table>
            <Abilities ids={class.spells.clone()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct EnemyDetailsProps {
    enemy: Arc<Enemy>,
}

#[component]
fn EnemyDetails(EnemyDetailsProps { enemy }: &EnemyDetailsProps) -> Html {
    let chart = built_in::rules().chart;
    let weak = join_words(&Keyword::ids(&chart.weak_against(enemy.element)), "and");
    let resisted = [vec![enemy.element], chart.strong_against(enemy.element)].concat();
    html! {
        <>
            <EnemySummary enemy={enemy.clone()} />
            <EnemyPicture art={enemy.art} />
            <p class="hint">
                { format!(
                    "Weak to {weak}. Resists {}.",
                    join_words(&Keyword::ids(&resisted), "and"),
                ) }
            </p>
            <Abilities ids={enemy.abilities.clone()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AbilitiesProps {
    ids: Vec<String>,
}

#[component]
fn Abilities(AbilitiesProps { ids }: &AbilitiesProps) -> Html {
    html! {
        <ul class="lines">
            for ability in built_in::rules().abilities.iter().filter(|ability| ids.contains(&ability.id)) {
                <li>
                    <b>{ &*ability.name }</b>
                    <small>{ format!(" {}, for {} energy.", ability.description(), ability.energy) }</small>
                </li>
            }
        </ul>
    }
}
