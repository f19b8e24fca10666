use panoply_classic::content;

use super::*;

fn advice(setup: StudySetup, items: &[Item]) -> Advice {
    Advice::new(setup, items, Effort::FULL)
}

fn described(advice: &Advice) -> Vec<String> {
    advice
        .findings()
        .iter()
        .map(|finding| finding.candidate.describe(&advice.setup().fight))
        .collect()
}

fn improved(stash: Vec<Item>) -> Trial {
    finished(Improvement::new(three_in_four(), stash, Effort::FULL))
        .trial
        .unwrap()
}

/// Two unarmed warriors, who lose to the ogre.
fn hopeless() -> StudySetup {
    StudySetup {
        tactic: Tactic::AttackOnly,
        ..setup(vec![hero("warrior"), hero("mage")], ogre(100))
    }
}

#[test]
fn advice_among_many_useless_swords_lists_only_the_one_that_wins() {
    let swords: Vec<Item> = (2..30).chain([500]).map(sword).collect();
    let advice = finished(advice(hopeless(), &swords));
    assert_eq!(described(&advice), ["Brenna A equips Sword 500"]);
}

#[test]
fn advice_from_thousands_of_items_tries_a_shortlist_that_holds_the_best() {
    let swords: Vec<Item> = (2..2_000)
        .map(|number| sword(if number == 999 { 5_000 } else { number }))
        .collect();
    let advice = finished(advice(setup(hopeless().fight.party, ogre(4_000)), &swords));
    assert!(advice.tried <= 42);
    assert_eq!(described(&advice), ["Brenna A equips Sword 5000"]);
}

#[test]
fn advice_where_no_change_matters_lists_nothing() {
    let advice = finished(advice(three_in_four(), &[sword(2), sword(3)]));
    assert_eq!(advice.findings(), []);
}

#[test]
fn advice_confirms_on_runs_that_no_round_of_choosing_used() {
    let mut advice = advice(hopeless(), &(2..30).map(sword).collect::<Vec<_>>());
    let mut rounds = Vec::new();
    while let [first, ..] = &advice.next_round()[..] {
        advice.take(0, &first.play(u64::MAX));
        rounds.push(first.runs.clone());
    }
    assert_eq!(
        rounds,
        [0..10_000, 10_000..10_064, 10_064..10_192, 0..10_000]
    );
}

#[test]
fn improving_ends_with_a_trial_on_runs_that_no_earlier_round_used() {
    let mut study = Improvement::new(three_in_four(), vec![sword(400)], Effort::FULL);
    let mut rounds = Vec::new();
    while let [first, ..] = &study.next_round()[..] {
        study.take(0, &first.play(u64::MAX));
        rounds.push(first.runs.clone());
    }
    assert_eq!(rounds.pop(), Some(0..10_000));
    assert!(!rounds.is_empty() && rounds.iter().all(|runs| runs.start >= 10_000));
}

#[test]
fn advice_for_a_party_that_always_wins_tries_no_change() {
    let sure = three_in_four().with_party(vec![armed("warrior", &sword(500)); 4]);
    let mut advice = advice(sure, &[sword(600)]);
    let baseline = advice.next_round()[0].play(u64::MAX);
    advice.take(0, &baseline);
    assert!(advice.next_round().is_empty());
}

#[test]
fn advice_with_one_and_several_workers_is_the_same() {
    let swords: Vec<Item> = (90..110).map(sword).collect();
    let [one, several] = [1, 6].map(|count| on_workers(advice(hopeless(), &swords), count));
    assert_eq!(one.findings(), several.findings());
}

#[test]
fn improving_with_a_second_good_sword_in_the_stash_hands_it_out_and_wins_always() {
    let trial = improved(vec![sword(500), sword(400)]);
    let party = &trial.proposed.fight.party;
    let worn = |item: Item| party.iter().filter(|hero| hero.wears(&item)).count();
    assert_eq!([sword(500), sword(400)].map(worn), [1, 1]);
    assert_eq!(trial.totals.tally.win_rate().value, 1.0);
}

#[test]
fn improving_with_nothing_more_in_the_stash_never_copies_the_one_sword() {
    assert_eq!(improved(vec![sword(500)]).ruling(), Some(Ruling::Same));
}

#[test]
fn advice_has_no_findings_while_it_is_still_choosing() {
    let effort = Effort {
        first_runs: 4,
        confirming_runs: 4,
    };
    let mut runner = Runner::new(Advice::new(
        matched("fen-ambush"),
        content::catalogue(),
        effort,
    ));

    for id in 0..5 {
        let job = runner.hand_out(id).unwrap();
        runner.take(id, &job.play(u64::MAX));

        assert_eq!(runner.study.findings(), []);
    }
}
