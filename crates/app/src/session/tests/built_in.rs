//! Builds and links of the built-in games, as earlier releases stored them.

use panoply_rules::Ruleset;

use super::*;
use crate::format::RulesetBuild;

#[derive(serde::Deserialize)]
struct FrozenBuild {
    name: String,
    headline: std::collections::BTreeMap<String, f64>,
    link: String,
}

fn frozen_builds() -> Vec<FrozenBuild> {
    serde_json::from_str(include_str!(
        "../../../../../tests/samples/v1/built-in-links.json"
    ))
    .unwrap()
}

fn assert_has_its_numbers(frozen: &FrozenBuild, build: &RulesetBuild, ruleset: &Ruleset) {
    let sheet = ruleset.sheet(&build.plan).unwrap();
    for (stat, number) in &frozen.headline {
        assert_eq!(sheet.stat(stat), Some(*number), "{stat} of {}", frozen.name);
    }
}

#[test]
fn frozen_link_of_each_preset_opens_with_its_numbers() {
    for frozen in frozen_builds() {
        let received = receive(&frozen.link);

        assert_has_its_numbers(&frozen, &received.build, &received.ruleset);
    }
}

#[test]
fn frozen_save_of_each_preset_opens_with_its_numbers() {
    let store = MemoryStore::default();
    let sample = include_str!("../../../../../tests/samples/v1/local-storage-built-in.json");
    store.0.borrow_mut().entries = serde_json::from_str(sample).unwrap();
    let mut tab = open_tab(&store, "a");
    tab.load_builds();

    for frozen in frozen_builds() {
        let saves = tab.library().list(Kind::Plan);
        let save = saves
            .iter()
            .find(|save| **save.record().name() == *frozen.name)
            .unwrap();
        tab.open(&save.key.clone());

        let Record::Build(build) = tab.open_build() else {
            panic!("a Classic hero is open")
        };
        assert_has_its_numbers(
            &frozen,
            &build,
            &RulesAtHand::of(&tab).offered_items.unwrap().ruleset,
        );
    }
    assert_eq!(tab.gear().listed_ids("srd5").len(), 1);
}
