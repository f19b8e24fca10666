//! The loot: what a chest offers, and what the hero wears.

use panoply_app::character::{ItemView, SlotView};
use panoply_classic::{Attribute, Item, Sheet, SurvivalStat};
use panoply_games::castle::{CastleRun, Move};
use panoply_input::words::{Keyword, signed};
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
                is_first={at == 0}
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
    html! {
        <div class="choices wide">
            { for run.chest.iter().enumerate().map(offer) }
            <ActionChoice
                name="Take nothing"
                icon="close"
                on_choose={dispatch.sends::<()>(CastleAction::DeclineChest)}
            />
        </div>
    }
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

/// Each number that differs, and by how much.
fn sheet_changes(before: &Sheet, after: &Sheet) -> Vec<(String, Gain)> {
    let dps = (after.dps != before.dps).then(|| {
        (
            format!("DPS {} → {}", before.dps, after.dps),
            after.dps.gain_over(before.dps).signed(),
        )
    });
    let attributes = Attribute::ALL.iter().filter_map(|each| {
        let old = before.total.get(*each);
        let new = after.total.get(*each);
        (old != new).then(|| {
            (
                format!("{} {old} → {new}", each.abbreviation()),
                signed(new - old),
            )
        })
    });
    let stats = SurvivalStat::ALL.iter().filter_map(|each| {
        let old = before.stat(*each);
        let new = after.stat(*each);
        (old != new).then(|| (each.label(), each.change(old, new)))
    });
    dps.into_iter()
        .chain(attributes)
        .chain(stats)
        .map(|(what, gain)| (what, gain.into()))
        .collect()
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
