//! Scripted players. They see only what the page shows.

use std::sync::Arc;

use panoply_classic::{Hero, Sheet, content};
use panoply_input::words::Name;

use crate::{
    Dice,
    battle::{BattleAction, HERO, MONSTER, Offer, built_in},
    castle::{content_file::built_in, *},
    seeded,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Careful,
    /// Fights as the careful one does, but takes any door.
    AnyDoor,
    /// As the careful one, but takes no loot, and so seeks no chest.
    NoLoot,
    /// As the careful one, but never attacks with the weapon.
    NoWeapon,
    Random,
    Defender,
}

pub fn play(mut run: CastleRun, player: Player) -> CastleRun {
    let mut dice = seeded(!run.setup.seed);
    while run.ending.is_none() {
        run.make(choose(&run, player, &mut dice)).unwrap();
        while run.advance() {}
    }
    run
}

fn choose(run: &CastleRun, player: Player, dice: &mut impl Dice) -> Move {
    let mut any = |count: usize| dice.below(count as u32) as usize;
    let is_careful = !matches!(player, Player::Random | Player::Defender);
    match (&run.duel, &run.place) {
        (Some(duel), _) if duel.is_won() => Move::Learn(match is_careful {
            true => best(run.lessons.iter().copied(), |at| {
                run.content().ability(*at).damage
            }),
            false => run.lessons.get(any(run.lessons.len())).copied(),
        }),
        (Some(_), _) if player == Player::Defender => Move::Act(BattleAction::Defend),
        (Some(duel), _) => {
            let mut offers = duel.battle.offers();
            offers.retain(|offer| duel.check(offer.action).is_ok());
            offers
                .retain(|offer| player != Player::NoWeapon || offer.action != BattleAction::Attack);
            Move::Act(if is_careful {
                careful_action(duel, &offers)
            } else {
                offers[any(offers.len())].action
            })
        }
        (_, CastlePlace::Corridor(doors)) if is_careful && player != Player::AnyDoor => {
            let lure = |door: Door| {
                if door.has_chest() && player != Player::NoLoot {
                    1.6
                } else {
                    1.0
                }
            };
            let appeal =
                |at: &usize| appeal(run, doors[*at].sign(run.content())) * lure(doors[*at]);
            Move::Enter(best(0..DOORS, appeal).unwrap())
        }
        (_, CastlePlace::Corridor(_)) => Move::Enter(any(DOORS)),
        (_, CastlePlace::Healing { is_dry: false }) => Move::Drink,
        (
            _,
            CastlePlace::Lair {
                is_beaten: false, ..
            },
        ) => Move::Fight,
        _ if run.chest.is_empty() || player == Player::NoLoot => Move::Leave,
        _ if is_careful => careful_loot(run).map_or(Move::Leave, Move::Take),
        _ => Move::Take(any(run.chest.len())),
    }
}

fn best<T>(all: impl Iterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    all.max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// The offer that most raises harm done and harm borne together, if any does.
fn careful_loot(run: &CastleRun) -> Option<usize> {
    let worth = |sheet: &Sheet| {
        let guard = sheet.defence / sheet.health * 4.0 + sheet.ward / 200.0;
        (sheet.dps.value() + 2.0 * run.ability_power_of(sheet)) * (1.0 + guard)
    };
    let gains = run.chest.iter().enumerate().map(|(at, item)| {
        (
            at,
            worth(&run.hero.sheet_with(item.slot(), Some(item))) - worth(&run.sheet),
        )
    });
    best(gains.filter(|(_, gain)| *gain > 0.0), |(_, gain)| *gain).map(|(at, _)| at)
}

/// A white door when hurt, and else the element that a known ability hits hardest.
fn appeal(run: &CastleRun, sign: Sign) -> f64 {
    match sign {
        Sign::White if run.health < run.sheet.health * 0.6 => 100.0,
        Sign::White => 0.0,
        Sign::Element(element) => run
            .best_against(element)
            .map_or(1.0, |(ability, affinity)| {
                run.content().ability(ability).damage * affinity.factor()
            }),
    }
}

/// The cheapest killing blow; a rest when it is safe or needed; else the hardest hit.
fn careful_action(duel: &Duel, offers: &[Offer]) -> BattleAction {
    let battle = &duel.battle;
    let damage = |offer: &&Offer| offer.forecasts[0].damage;
    let killing = offers
        .iter()
        .filter(|offer| damage(offer) >= battle.fighter(MONSTER).health);
    if let Some(offer) = killing.min_by_key(|offer| offer.cost) {
        return offer.action;
    }
    let hardest = best(offers.iter(), damage).unwrap();
    let all = battle.offers();
    let is_safe = duel.intent == BattleAction::Defend;
    let is_low = battle.fighter(HERO).energy * 2 < battle.stats(HERO).energy;
    let is_needed = damage(&best(all.iter(), damage).unwrap()) > damage(&hardest) * 1.5;
    if (is_safe && is_low) || is_needed {
        BattleAction::Rest
    } else {
        hardest.action
    }
}

/// In the catalogue's best gear for the level.
pub fn starter(class: &str, level: u16) -> Hero {
    let class = Arc::new(content::class(class).unwrap().clone());
    built_in::outfitted(Name::new("Brenna").unwrap(), class, level)
}

pub fn start(hero: &Hero, seed: u32) -> CastleRun {
    CastleRun::new(Arc::new(CastleSetup::new(
        hero,
        built_in().clone(),
        content::catalogue(),
        seed,
    )))
}
