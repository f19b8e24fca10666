use panoply_input::{link, words::Name};
use panoply_rules::{Plan, Ruleset};

use super::*;
use crate::{
    built_in::{built_in_ruleset, present_edition},
    design::{Document, List, SECTIONS},
    format::{Edition, Import, ReceivedBuild, RulesetBuild},
};

/// Duskmarch with a new talent, as the editor makes it.
fn with_homebrew() -> Arc<Ruleset> {
    let base = built_in_ruleset("duskmarch").unwrap();
    let mut document = Document::new_add_on(&base, "table").unwrap();
    let choices = SECTIONS.iter().position(|section| section.key == "choices");
    let talents = List::top(choices.unwrap()).at(0).lists().next().unwrap();
    document.add(talents, "Second Breakfast");
    document.add(talents, "Elevenses");
    Arc::new(document.finished(None).unwrap().ruleset)
}

#[test]
fn a_built_in_game_with_an_add_on_is_its_present_edition_until_that_is_taken_off() {
    let (_, mut tab) = with_build("Brenna");
    let extended = with_homebrew();

    tab.act(|session| session.games_mut().load_ruleset(&extended).unwrap());
    let with_add_on = tab.games().edition_of("duskmarch");
    let bare = built_in_ruleset("duskmarch").unwrap();
    tab.act(|session| session.games_mut().load_ruleset(&bare).unwrap());

    assert_eq!(with_add_on, Some(Edition::of(&extended)));
    assert_eq!(
        tab.games().edition_of("duskmarch"),
        present_edition("duskmarch")
    );
}

#[test]
fn a_builds_link_has_only_the_part_of_the_add_on_that_it_uses() {
    let extended = with_homebrew();
    let plan = Plan::parse(r#"{"choices": {"talents": ["Second Breakfast"]}}"#).unwrap();
    let build = RulesetBuild::new(
        Name::new("Pip").unwrap(),
        Edition::of(&extended),
        plan.clone(),
    );

    let code = build.share_code(&extended);

    let sent = link::decode(&code).unwrap();
    assert!(
        code.len() < 600 && !sent.to_string().contains("Elevenses"),
        "{sent}"
    );
    let Ok(Import::ShortPlan(short)) = Import::of(&sent) else {
        panic!("no short plan")
    };
    let base = built_in_ruleset("duskmarch").unwrap();
    assert_eq!(short.edition.needed_file(), base.fingerprint());
    let received = ReceivedBuild::on_whole(&short, base).unwrap();
    assert_eq!(received.ruleset.sheet(&plan), extended.sheet(&plan));
    assert_eq!(received.made_with.fingerprint, *extended.fingerprint());
}
