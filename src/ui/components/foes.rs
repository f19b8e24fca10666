//! Enemies, encounters and elements, as every page shows them.

use std::sync::Arc;

use panoply_games::battle::{Element, Encounter, Enemy};
use panoply_input::{number::show, words::Keyword};
use yew::prelude::*;

use super::{EnemyPicture, Icon};

#[derive(PartialEq, Properties)]
pub struct TagProps {
    pub icon: &'static str,
    pub word: AttrValue,
    /// Whose colour it has.
    #[prop_or_default]
    pub element: Option<Element>,
    #[prop_or_default]
    pub is_status: bool,
}

#[component]
pub fn Tag(
    TagProps {
        icon,
        word,
        element,
        is_status,
    }: &TagProps,
) -> Html {
    html! {
        <span
            class="tag"
            data-element={element.map(Keyword::id)}
            data-status={is_status.then_some("")}
        >
            <Icon name={*icon} />
            <span>{ word }</span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ElementTagProps {
    pub element: Element,
}

/// An element always has its icon and its word, and not only its colour.
#[component]
pub fn ElementTag(&ElementTagProps { element }: &ElementTagProps) -> Html {
    html! { <Tag icon={element.id()} word={element.id()} {element} /> }
}

#[derive(PartialEq, Properties)]
pub struct EnemySummaryProps {
    pub enemy: Arc<Enemy>,
}

#[component]
pub fn EnemySummary(EnemySummaryProps { enemy }: &EnemySummaryProps) -> Html {
    html! {
        <span class="item-line">
            <span class="tile"><EnemyPicture art={enemy.art} /></span>
            <b>{ &*enemy.name }</b>
            <small>
                if enemy.is_dummy {
                    { "Training dummy: it never acts and cannot die" }
                } else {
                    <ElementTag element={enemy.element} />
                    { format!(" {} health, {} damage", show(enemy.health), show(enemy.damage)) }
                }
            </small>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct EncounterSummaryProps {
    pub encounter: Arc<Encounter>,
}

#[component]
pub fn EncounterSummary(EncounterSummaryProps { encounter }: &EncounterSummaryProps) -> Html {
    let enemies = &encounter.enemies;
    let has = |element: &&Element| {
        enemies
            .iter()
            .any(|enemy| enemy.element == **element && !enemy.is_dummy)
    };
    let level = match encounter.is_boss {
        _ if enemies.iter().any(|enemy| enemy.is_dummy) => {
            " Any level: it never hits back".to_owned()
        }
        true => format!(" Level {}, boss", encounter.level),
        false => format!(" Level {}", encounter.level),
    };
    html! {
        <span class="encounter">
            <b class="card-name">{ &*encounter.name }</b>
            <small>{ level }</small>
            <span class="foes">for enemy in enemies { <EnemyPicture art={enemy.art} /> }</span>
            <span class="tags">
                for element in Element::ALL.iter().filter(has) { <ElementTag element={*element} /> }
            </span>
        </span>
    }
}
