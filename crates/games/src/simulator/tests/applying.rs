//! Whatever can be applied leaves the odds no lower.

use panoply_classic::{
    content,
    planner::{copies, outfit_party, wearers},
};

use super::*;
use crate::battle::built_in;

/// Small enough for a debug build.
const QUICK: Effort = Effort {
    first_runs: 2,
    confirming_runs: 200,
};

fn winnable() -> impl Iterator<Item = &'static str> {
    built_in::encounters()
        .iter()
        .filter(|(_, encounter)| encounter.can_be_won())
        .map(|(id, _)| id.as_str())
}

/// On another seed than the advice had.
fn wins(setup: &StudySetup, party: &[Arc<Hero>]) -> u32 {
    Job {
        seed: 99,
        ..setup.with_party(party.to_vec()).job(0..400)
    }
    .play(u64::MAX)
    .tally
    .wins
}

/// The catalogue's last ten levels, which keeps the searches short.
fn recent_items(setup: &StudySetup) -> Vec<Item> {
    let is_recent = |item: &&Item| item.required_level + 10 > setup.fight.encounter.level;
    content::catalogue()
        .iter()
        .filter(is_recent)
        .cloned()
        .collect()
}

fn without(slots: &[Slot], setup: &StudySetup) -> StudySetup {
    let mut party = setup.fight.party.clone();
    for hero in &mut party {
        slots
            .iter()
            .for_each(|slot| drop(Arc::make_mut(hero).unequip(*slot)));
    }
    setup.with_party(party)
}

fn dps_trial(present: &StudySetup, stash: &[Item], effort: Effort) -> Trial {
    finished(Trial::new(
        present.clone(),
        outfit_party(&present.fight.party, stash),
        effort,
    ))
}

fn offered(trial: Trial) -> Vec<Vec<Arc<Hero>>> {
    Vec::from_iter(
        trial
            .ruling()
            .unwrap()
            .is_gain()
            .then_some(trial.proposed.fight.party),
    )
}

/// Checks each party that is offered in each encounter, and counts the encounters with an offer.
fn check_offers(slots: &[Slot], offers: impl Fn(&StudySetup) -> Vec<Vec<Arc<Hero>>>) -> usize {
    let has_offer = |id: &&str| {
        let present = without(slots, &matched(id));
        let before = wins(&present, &present.fight.party);
        let offers = offers(&present);
        for after in offers.iter().map(|party| wins(&present, party)) {
            assert!(after >= before, "{id}: {before} wins became {after}");
        }
        !offers.is_empty()
    };
    winnable().filter(has_offer).count()
}

#[test]
fn outfits_for_dps_that_are_offered_lower_the_odds_in_no_encounter() {
    let offers = |present: &StudySetup| offered(dps_trial(present, content::catalogue(), QUICK));
    check_offers(&[], offers);
    assert!(check_offers(&[Slot::Weapon], offers) >= 12);
}

#[test]
fn outfits_for_win_rate_that_are_offered_lower_the_odds_in_no_encounter() {
    let offers = |present: &StudySetup| {
        let study = finished(Improvement::new(
            present.clone(),
            recent_items(present),
            QUICK,
        ));
        offered(study.trial.unwrap())
    };
    assert!(check_offers(&[], offers) >= 3);
}

#[test]
fn advice_that_is_offered_lowers_the_odds_in_no_encounter() {
    let offers = |present: &StudySetup| {
        let advice = finished(Advice::new(present.clone(), &recent_items(present), QUICK));
        advice
            .findings()
            .into_iter()
            .map(|finding| finding.candidate.party)
            .collect()
    };
    assert!(check_offers(&[], offers) >= 3);
}

#[test]
fn outfits_for_dps_against_the_drowned_king_are_ruled_worse() {
    let trial = dps_trial(&matched("drowned-king"), content::catalogue(), QUICK);
    assert_eq!(trial.ruling(), Some(Ruling::Worse));
}

#[test]
fn outfits_with_more_dps_for_a_party_that_always_wins_are_a_gain() {
    let present = three_in_four().with_party(vec![armed("warrior", &sword(500)); 4]);
    let trial = dps_trial(&present, &[sword(500), sword(600)], QUICK);
    assert_eq!(trial.ruling(), Some(Ruling::OnlyMoreDps));
}

#[test]
fn trial_gives_no_ruling_before_its_last_run() {
    let mut trial = Trial::new(
        three_in_four(),
        vec![armed("warrior", &sword(500)); 4],
        QUICK,
    );
    let job = Job {
        runs: 0..199,
        ..trial.next_round().remove(0)
    };
    trial.take(0, &job.play(u64::MAX));
    assert!(trial.gain().low > 0.0 && trial.ruling().is_none());
}

#[test]
fn improving_a_party_with_no_gear_dresses_it_with_no_item_twice() {
    let present = without(Slot::ALL, &matched("fen-ambush"));
    let study = finished(Improvement::new(
        present.clone(),
        recent_items(&present),
        QUICK,
    ));

    let trial = study.trial.unwrap();
    let before = &present.fight.party;
    let after = &trial.proposed.fight.party;
    assert!(
        trial.totals.rival.wins == 0 && trial.gain().low > 0.5,
        "{:?}",
        trial.gain()
    );
    assert!(
        content::catalogue()
            .iter()
            .all(|item| wearers(after, item) <= copies(before, item))
    );
}

#[test]
fn rates_that_advice_shows_are_the_odds_before_and_after_applying_it() {
    let present = without(&[Slot::Body], &matched("drowned-king"));
    let odds = |setup| {
        finished(Odds::new(setup, Length::Runs(200)))
            .totals
            .tally
            .win_rate()
    };

    let advice = finished(Advice::new(present.clone(), &recent_items(&present), QUICK));

    let best = advice.findings().remove(0);
    assert_eq!(
        best.win_rate,
        odds(present.with_party(best.candidate.party))
    );
    assert_eq!(advice.baseline.win_rate(), odds(present));
}

#[test]
fn advice_of_any_kind_against_the_dummy_plays_no_fight() {
    let present = || matched("training-dummy");
    let items = content::catalogue();
    let dressed = outfit_party(&present().fight.party, items);

    assert!(Runner::new(Advice::new(present(), items, Effort::FULL)).is_finished());
    assert!(Runner::new(Improvement::new(present(), items.to_vec(), Effort::FULL)).is_finished());
    assert!(Runner::new(Trial::new(present(), dressed, Effort::FULL)).is_finished());
}
