//! The loot: what a chest offers, and what the hero wears.

use panoply_app::character::{ItemView, SlotView, sheet_changes};
use panoply_classic::{Item, SurvivalStat};
use panoply_games::castle::{CastleRun, Move};
use panoply_rules::Gain;
use yew::prelude::*;

use super::{CastleAction, VisitProps, room::CastleHero};
use crate::{
    components::{Tile, gain},
    games::{components::ActionChoice, context::use_dispatch},
};

/// Each offer, with what it would change.
#[component]
pub fn ChestOffers(VisitProps { visit }: &VisitProps) -> Html {
    let dispatch = use_dispatch();
    let run = &visit.run;
    let offer = |(at, item): (usize, &Item)| {
        let detail = run
            .hero
            .item(item.slot())
            .map(|worn| format!("Replaces {}", worn.name()));
        html! {
            <ActionChoice
                name={format!("Take {}", item.name())}
                detail={detail.unwrap_or_default()}
                on_choose={dispatch.sends::<()>(CastleAction::Make(Move::Take(at)))}
            >
                <Tile picture={ItemView::from(item).picture} />
                <span class="changes">
                    for (what, change) in changes(run, item) {
                        <span>{ what }{ " " }{ gain(change) }</span>
                    }
                </span>
            </ActionChoice>
        }
    };
    run.chest.iter().enumerate().map(offer).collect()
}

fn changes(run: &CastleRun, item: &Item) -> Vec<(String, Gain)> {
    let after = run.hero.sheet_with(item.slot(), Some(item));
    let mut changes = sheet_changes(&run.sheet, &after);
    let old = run.ability_power();
    let new = run.ability_power_of(&after);
    if old != new {
        changes.push((
            "Ability power".to_owned(),
            SurvivalStat::SpellPower.change(old, new).into(),
        ));
    }
    changes
}

/// The run's own paperdoll, and the numbers that a duel takes from it.
#[component]
pub fn Outfit(VisitProps { visit }: &VisitProps) -> Html {
    let run = &visit.run;
    let numbers = [
        ("DPS", run.sheet.dps.to_string()),
        (
            "Ability power",
            SurvivalStat::SpellPower.show(run.ability_power()),
        ),
        ("Defence", SurvivalStat::Defence.show(run.sheet.defence)),
        ("Ward", SurvivalStat::Ward.show(run.sheet.ward)),
    ];
    html! {
        <div class="panel run-outfit">
            <CastleHero hero={run.hero.clone()} />
            <ul aria-label="Worn in this run">
                for SlotView { name, item, .. } in SlotView::all_of(&run.hero) {
                    <li title={item.detail}>
                        <Tile picture={item.picture} />
                        <small>
                            <span class="unseen">{ format!("{name}: ") }</span>
                            { &*item.name }
                        </small>
                    </li>
                }
            </ul>
            <dl>for (name, value) in numbers { <div><dt>{ name }</dt><dd>{ value }</dd></div> }</dl>
        </div>
    }
}
