//! The fields of each kind of record, after its name.

use std::sync::Arc;

use panoply_app::format::Record;
use panoply_classic::{ArmorType, Attribute, HeroClass, Rarity, Slot, WeaponType};
use panoply_games::battle::{Element, Enemy, MAX_SIDE, built_in};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::fields::{
    DraftAttributes, DraftFlag, DraftNumber, DraftSelect, DraftSet, DraftText, use_draft_form,
};
use crate::{
    components::{AddPicker, Button, EnemySummary},
    state::{EditorAction, use_dispatch, use_rules},
};

#[component]
pub fn ItemFields() -> Html {
    let is_armor = use_draft_form().draft.uses("slot");
    html! {
        <>
            <DraftSelect
                label="Type"
                place="type"
                ids={[WeaponType::IDS, ArmorType::IDS].concat()}
            />
            <DraftSelect label="Rarity" place="rarity" ids={Rarity::IDS.to_vec()} />
            <DraftNumber label="Required level" place="requiredLevel" />
            <DraftNumber label="Damage" place="damage" />
            <DraftNumber label="Attacks a second" place="attackSpeed" />
            <DraftNumber label="Magic damage" place="magicDamage" />
            if is_armor {
                <DraftSelect label="Slot" place="slot" ids={Keyword::ids(&Slot::ARMOR)} />
                <DraftAttributes group="attributes" />
            }
        </>
    }
}

#[component]
pub fn ClassFields() -> Html {
    html! {
        <>
            <DraftText label="Description" place="description" />
            <DraftSelect
                label="Main attribute"
                place="mainAttribute"
                ids={Attribute::IDS.to_vec()}
            />
            <DraftSelect label="Drawn as" place="figure" ids={HeroClass::FIGURES.to_vec()} />
            <DraftAttributes group="attributes" ending=" at level 1" />
            <DraftAttributes group="growth" ending=" a level" />
            <DraftNumber label="Health at level 1" place="health.start" />
            <DraftNumber label="Health a level" place="health.growth" />
            <DraftNumber label="Energy at level 1" place="energy.start" />
            <DraftNumber label="Energy a level" place="energy.growth" />
            <DraftSet label="Weapons" place="weapons" ids={WeaponType::IDS.to_vec()} />
            <DraftSet label="Armor" place="armor" ids={ArmorType::IDS.to_vec()} />
            <DraftSet
                label="Spells and abilities"
                place="spells"
                ids={built_in::rules().ability_ids()}
            />
        </>
    }
}

#[component]
pub fn EnemyFields() -> Html {
    html! {
        <>
            <div class="whole">
                <DraftFlag label="Training dummy: it never acts and cannot die" place="dummy" />
            </div>
            <DraftSelect label="Drawn as" place="art" ids={Enemy::ART.to_vec()} />
            <DraftSelect label="Element" place="element" ids={Element::IDS.to_vec()} />
            <DraftNumber label="Health" place="health" />
            <DraftNumber label="Damage" place="damage" />
            <DraftNumber label="Weight (10 is a turn a second)" place="weight" />
            <DraftNumber label="Defence" place="defence" />
            <DraftNumber label="Ward, in percent" place="ward" />
            <DraftNumber label="Spell power" place="spellPower" />
            <DraftNumber label="Energy" place="energy" />
            <DraftSet label="Abilities" place="abilities" ids={built_in::rules().ability_ids()} />
        </>
    }
}

#[component]
pub fn EncounterFields() -> Html {
    let dispatch = use_dispatch();
    let form = use_draft_form();
    let own = use_rules().content;
    let enemies = &form.draft.enemies;
    let built_in = built_in::enemies().iter().cloned().map(Arc::new);
    let all = Vec::from_iter(
        own.own_enemies
            .iter()
            .map(|(_, enemy)| enemy.clone())
            .chain(built_in),
    );
    let options = Vec::from_iter(all.iter().map(|enemy| enemy.name.to_string()));
    let on_add =
        dispatch.callback(move |at: usize| EditorAction::AddEnemy(Record::Enemy(all[at].clone())));
    html! {
        <>
            <DraftNumber label="Meant for level" place="level" />
            <DraftFlag label="Boss fight" place="boss" />
            <div class="stack whole">
                if enemies.len() == MAX_SIDE {
                    <p class="hint">{ "Four enemies is the most." }</p>
                } else {
                    <AddPicker label="Add an enemy" {options} {on_add} />
                }
                if let Some(problem) = form.problems.iter().find(|problem| problem.place.starts_with("enemies")) {
                    <p class="problem">
                        { if enemies.is_empty() { "Add an enemy." } else { &problem.message } }
                    </p>
                }
                <ul
                    class="lines"
                >
                    for (at, enemy) in enemies.iter().enumerate() {
                        <li key={at} class="line">
                            if let Record::Enemy(enemy) = enemy { <EnemySummary enemy={enemy.clone()} /> }
                            <Button
                                label="Remove"
                                about={enemy.name().to_string()}
                                icon="close"
                                compact=true
                                on_press={dispatch.sends(EditorAction::RemoveEnemy(at))}
                            />
                        </li>
                    }
                </ul>
                <p class="hint">
                    { "An encounter keeps its own copy of each enemy, and you are asked before an \
                    edit reaches it. Built-in ones are of level 1." }
                </p>
            </div>
        </>
    }
}
