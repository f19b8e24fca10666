use super::*;

fn described(findings: &[Finding]) -> Vec<String> {
    findings.iter().map(|it| it.candidate.describe()).collect()
}

/// Two unarmed warriors, who lose to the ogre.
fn hopeless() -> Setup {
    Setup { tactic: Tactic::AttackOnly, ..setup(vec![hero("warrior"), hero("mage")], ogre(100)) }
}

#[test]
fn advice_among_many_useless_swords_lists_only_the_one_that_wins() {
    let swords: Vec<Item> = (2..30).chain([500]).map(sword).collect();
    let advice = finished(Advice::new(hopeless(), &swords));
    assert_eq!(described(&advice.findings()), ["Brenna equips Sword 500"]);
}

#[test]
fn advice_from_thousands_of_items_tries_a_shortlist_that_holds_the_best() {
    let swords: Vec<Item> =
        (2..2_000).map(|it| sword(if it == 999 { 5_000 } else { it })).collect();
    let advice = finished(Advice::new(setup(hopeless().fight.party, ogre(4_000)), &swords));
    assert!(advice.tried <= 42);
    assert_eq!(described(&advice.findings()), ["Brenna equips Sword 5000"]);
}

#[test]
fn advice_where_no_change_matters_lists_nothing() {
    let advice = finished(Advice::new(three_in_four(), &[sword(2), sword(3)]));
    assert_eq!(advice.findings(), []);
}

#[test]
fn advice_confirms_on_runs_that_no_earlier_round_used() {
    let mut advice = Advice::new(hopeless(), &(2..30).map(sword).collect::<Vec<_>>());
    let mut rounds = Vec::new();
    while let [first, ..] = &advice.next_round()[..] {
        advice.take(0, &first.play(u64::MAX));
        rounds.push((first.runs.clone(), first.rival.is_some()));
    }
    assert!(rounds.len() > 2 && rounds.last().unwrap().1);
    assert!(rounds.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
}

#[test]
fn advice_with_one_and_several_workers_is_the_same() {
    let swords: Vec<Item> = (90..110).map(sword).collect();
    let [one, several] = [1, 6].map(|count| on_workers(Advice::new(hopeless(), &swords), count));
    assert_eq!(one.findings(), several.findings());
}

#[test]
fn improving_with_a_second_good_sword_in_the_stash_hands_it_out_and_wins_always() {
    let study = finished(Improvement::new(three_in_four(), vec![sword(500), sword(400)]));
    let party = study.best().fight.party;
    let worn = |item: Item| party.iter().filter(|hero| hero.wears(&item)).count();
    assert_eq!([sword(500), sword(400)].map(worn), [1, 1]);
    assert_eq!(study.totals.tally.win_rate().value, 1.0);
}

#[test]
fn improving_with_nothing_more_in_the_stash_never_copies_the_one_sword() {
    let study = finished(Improvement::new(three_in_four(), vec![sword(500)]));
    assert_eq!((study.steps.len(), study.gain().value), (0, 0.0));
}
