//! Builds of other games than Classic, and their rulesets.

use panoply_rules::{Ruleset, Worn};

use super::*;
use crate::{
    design::Document,
    format::{
        Edition, RulesetBuild,
        search::{ItemPool, Limit, Search},
    },
};

const EMBERFALL: &str = include_str!("../../../../../tests/inputs/emberfall.json");

fn emberfall(revision: &str) -> Arc<Ruleset> {
    Arc::new(Ruleset::parse(EMBERFALL.replace(r#""1.0""#, &format!("{revision:?}"))).unwrap())
}

fn open_plan(tab: &Tab) -> RulesetBuild {
    let Record::Build(build) = tab.open_build() else {
        panic!("a Classic hero is open")
    };
    RulesetBuild::clone(&build)
}

fn wear(tab: &mut Tab, slot: &str, item: Worn) {
    let build = open_plan(tab);
    let ruleset = RulesAtHand::of(tab).offered_items.unwrap().ruleset.clone();
    let plan = ruleset.equip(&build.plan, slot, item).unwrap();
    tab.act(|session| session.edit(RulesetBuild { plan, ..build }.into(), None));
}

/// A store, and a tab that has saved one build of Emberfall's first revision.
fn with_plan() -> (MemoryStore, Tab) {
    let (store, mut tab) = with_build("Brenna");
    tab.act(|session| session.games_mut().load_ruleset(&emberfall("1")))
        .unwrap();
    wear(&mut tab, "rightRing", Worn::item("iron-band"));
    (store, tab)
}

#[test]
fn switch_to_a_new_game_opens_its_first_preset_and_saves_no_build() {
    let store = MemoryStore::default();
    let mut tab = open_tab(&store, "a");

    tab.act(|session| session.games_mut().switch("duskmarch"));

    let mut later = open_tab(&store, "b");
    later.load_builds();
    assert_eq!(&**later.open_build().name(), "Brenna of the Watch");
    assert!(later.library().list(Kind::Plan).is_empty());
}

#[test]
fn switch_back_opens_each_games_latest_build() {
    let (_, mut tab) = with_plan();
    let plan = open_plan(&tab);

    tab.act(|session| session.games_mut().switch("classic"));
    assert_eq!(&**tab.open_build().name(), "Brenna");

    tab.act(|session| session.games_mut().switch("emberfall"));
    assert_eq!(open_plan(&tab), plan);
}

#[test]
fn later_visit_asks_for_the_open_builds_ruleset_and_keeps_the_build_without_it() {
    let (store, tab) = with_plan();
    let build = open_plan(&tab);

    let mut later = open_tab(&store, "b");
    assert_eq!(
        later.ruleset_cache().wanted(),
        std::slice::from_ref(&build.edition.fingerprint)
    );
    later.act(|session| {
        session.files_mut().change_ruleset_cache(|ruleset_cache| {
            ruleset_cache.receive(&build.edition.fingerprint, None)
        })
    });

    assert!(later.ruleset_cache().is_missing(&build.edition));
    assert_eq!(open_plan(&later), build);
}

#[test]
fn loading_a_revision_changes_no_build_and_offers_itself() {
    let (_, mut tab) = with_plan();
    let before = open_plan(&tab);

    tab.act(|session| session.games_mut().load_ruleset(&emberfall("2")))
        .unwrap();

    assert_eq!(open_plan(&tab), before);
    assert_eq!(
        tab.games().newer_edition(),
        Some(Edition::of(&emberfall("2")))
    );
    tab.undo();
    assert_eq!(tab.games().newer_edition(), None);
}

#[test]
fn loading_a_ruleset_under_a_built_in_id_is_refused() {
    let (_, mut tab) = with_build("Brenna");
    let ruleset = Arc::new(Ruleset::parse(EMBERFALL.replace("emberfall", "classic")).unwrap());

    assert!(
        tab.act(|session| session.games_mut().load_ruleset(&ruleset))
            .is_err()
    );
    assert_eq!(tab.games().list().len(), 3);
}

#[test]
fn received_build_gets_the_whole_ruleset_only_if_this_user_has_its_edition() {
    let (_, mut sender) = with_plan();
    let file = open_plan(&sender).to_json(&emberfall("1"));
    let received = receive(&file);
    let (_, mut stranger) = with_build("Zoë");

    let editions = [&mut sender, &mut stranger]
        .map(|tab| tab.act(|session| session.games_mut().adopt(&received)));

    assert_eq!(
        editions.map(|build| build.edition().unwrap().is_slice),
        [false, true]
    );
}

#[test]
fn own_item_that_is_taken_off_can_be_restored() {
    let (_, mut tab) = with_plan();
    let heirloom = r#"{"name":"Heirloom","kind":"ring","values":{"strength":3}}"#;
    wear(&mut tab, "leftRing", Worn::own(heirloom).unwrap());

    wear(&mut tab, "leftRing", Worn::item("iron-band"));

    tab.restore(0);
    assert_eq!(&*tab.gear().all("emberfall")[0].name, "Heirloom");
}

#[test]
fn backup_brings_builds_and_their_ruleset_to_another_browser() {
    let (_, mut tab) = with_plan();
    tab.load_builds();
    let backup = tab.backup().text(&[emberfall("1").to_json()]);
    let mut other = open_tab(&MemoryStore::default(), "b");

    other.merge(&bundle(&backup), OnChange::Replace);
    other.act(|session| session.games_mut().switch("emberfall"));

    assert_eq!(open_plan(&other), open_plan(&tab));
    assert_eq!(
        RulesAtHand::of(&other).offered_items.unwrap().ruleset,
        emberfall("1")
    );
}

/// The frozen samples all hold this build, which wears an item of the player's own.
fn assert_is_the_frozen_build(build: &RulesetBuild, ruleset: &Ruleset) {
    let sheet = ruleset.sheet(&build.plan).unwrap();
    assert_eq!(
        (&*build.name, sheet.stat("strength"), sheet.stat("life")),
        ("Ashen Warden", Some(23.0), Some(202.0))
    );
}

fn assert_holds_the_frozen_library(tab: &mut Tab) {
    tab.act(|session| session.games_mut().switch("emberfall"));
    tab.act(|session| session.drafts_mut().load());
    let build = open_plan(tab);
    let ruleset = RulesAtHand::of(tab).offered_items.unwrap().ruleset.clone();
    assert_is_the_frozen_build(&build, &ruleset);
    assert_eq!(
        (&*build.searches[0].limits[0].text, build.searches[0].pool),
        ("202", ItemPool::Owned)
    );
    assert_eq!(
        (
            tab.gear().all("emberfall").len(),
            tab.gear().listed_ids("emberfall")
        ),
        (2, vec!["slag-maul".into()])
    );
    let Record::Draft(draft) = tab.library().list(Kind::Draft)[0].record() else {
        panic!("no draft")
    };
    let file = Document::on(Some(&ruleset)).with(draft).file().to_string();
    assert!(
        file.contains(r#""formula":"might +""#) && file.contains("Cinder Seal"),
        "{file}"
    );
}

#[test]
fn frozen_plan_file_and_links_open_with_their_numbers() {
    for text in [
        include_str!("../../../../../tests/samples/v1/plan.json"),
        include_str!("../../../../../tests/samples/v1/plan-link.txt"),
    ] {
        assert_is_the_frozen_build(&receive(text).build, &receive(text).ruleset);
    }
    let short = receive(include_str!(
        "../../../../../tests/samples/v1/plan-link-built-in.txt"
    ));
    assert_eq!(
        short.ruleset.sheet(&short.build.plan).unwrap().stat("life"),
        Some(929.0)
    );
}

#[test]
fn frozen_version_2_backup_opens_whole() {
    let mut tab = open_tab(&MemoryStore::default(), "a");

    tab.merge(
        &bundle(include_str!("../../../../../tests/samples/v2/backup.json")),
        OnChange::Replace,
    );

    assert_holds_the_frozen_library(&mut tab);
}

#[test]
fn frozen_store_with_other_games_opens_whole() {
    let store = MemoryStore::default();
    let sample = include_str!("../../../../../tests/samples/v1/local-storage-games.json");
    store.0.borrow_mut().entries = serde_json::from_str(sample).unwrap();
    let file = bundle(include_str!("../../../../../tests/samples/v2/backup.json"))
        .rulesets
        .remove(0);

    let mut tab = open_tab(&store, "a");
    tab.act(|session| {
        session.files_mut().change_ruleset_cache(|ruleset_cache| {
            ruleset_cache.receive(file.fingerprint(), Some(file.clone()))
        })
    });

    assert_holds_the_frozen_library(&mut tab);
    assert!(tab.library().set_aside().is_empty());
}

#[test]
fn frozen_backup_of_counted_gear_opens_whole_and_is_written_as_it_was() {
    let sample = include_str!("../../../../../tests/samples/v3/backup-gear.json");
    let store = MemoryStore::default();

    open_tab(&store, "a").merge(&bundle(sample), OnChange::Replace);

    let reopened = open_tab(&store, "b");
    let [written, frozen] = [&reopened.backup().text(&[]), sample]
        .map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
    assert_eq!(written, frozen);
}

#[test]
fn edit_of_an_own_item_is_offered_to_the_builds_that_wear_it() {
    let ring = |strength: u32| {
        format!(r#"{{"name":"Signet","kind":"ring","values":{{"strength":{strength}}}}}"#)
    };
    let record = |text: &str| {
        let item = Arc::new(panoply_input::Json::parse(text).unwrap());
        Record::from(crate::format::OwnGear::new("emberfall".into(), item))
    };
    let (_, mut tab) = with_plan();
    tab.save_content(record(&ring(1)), None).unwrap();
    wear(&mut tab, "rightRing", Worn::own(&ring(1)).unwrap());
    let key = tab.library().list(Kind::Gear)[0].key.clone();

    tab.save_content(record(&ring(4)), Some(&(key, record(&ring(1)))))
        .unwrap();
    assert_eq!(tab.outdated().unwrap().describe(), "1 build");
    tab.update_outdated();

    assert_eq!(open_plan(&tab).own_parts(), [record(&ring(4))]);
    assert!(tab.outdated().is_none());
}

#[test]
fn search_of_builds_reads_their_words_and_not_their_files() {
    let (_, mut tab) = with_plan();
    tab.load_builds();
    let found = |search: &str| tab.listing().find(search, BuildOrder::Name).len();
    let level = open_plan(&tab).plan.level.unwrap();

    assert_eq!(["equipment", "class", "iron band"].map(found), [0, 0, 1]);
    assert_eq!(["classic", "emberfall"].map(found), [1, 1]);
    assert_eq!(found(&format!("emberfall level {level}")), 1);
    assert_eq!(found("level 999"), 0);
}

#[test]
fn managing_another_games_builds_leaves_the_open_game_alone() {
    let (_, mut tab) = with_build("Brenna");
    let brenna = tab.open_key().clone();
    tab.act(|session| session.games_mut().switch("duskmarch"));

    tab.act(|session| session.records_mut().duplicate(&brenna));
    assert_eq!(&*open_plan(&tab).edition.id, "duskmarch");
    tab.undo();
    assert_eq!(&*open_plan(&tab).edition.id, "duskmarch");
    let seen = tab.library().get(&brenna).unwrap().record().clone();
    let name = Name::new("Bree").unwrap();
    tab.act(|session| session.records_mut().rename(&brenna, &seen, name));
    assert_eq!(&*open_plan(&tab).edition.id, "duskmarch");
}

#[test]
fn switching_away_and_back_opens_the_build_that_was_open_even_after_a_reload() {
    let (store, mut tab) = with_build("Brenna");
    let brenna = tab.open_key().clone();
    tab.create(named("Changed last"));
    tab.act(|session| session.open(&brenna));
    tab.act(|session| session.games_mut().switch("duskmarch"));

    let mut later = open_tab(&store, "later");
    later.act(|session| session.games_mut().switch("classic"));

    assert_eq!(*later.open_key(), brenna);
}

#[test]
fn undo_takes_back_one_limit_or_the_typing_in_one() {
    let (_, mut tab) = with_plan();
    let limits = |tab: &Tab| {
        let search = open_plan(tab).searches.remove(0);
        Vec::from_iter(search.limits.into_iter().map(|limit| limit.text))
    };
    let steps: [&[&str]; 5] = [
        &["1"],
        &["1", "2"],
        &["1", "25"],
        &["1", "250"],
        &["9", "250"],
    ];
    for texts in steps {
        let limit = |text: &&str| Limit {
            text: text.to_string(),
            ..Limit::default()
        };
        let search = Search {
            limits: texts.iter().map(limit).collect(),
            ..Search::default()
        };
        tab.act(|session| session.save_searches(vec![search]));
    }

    for earlier in [steps[3], steps[1], steps[0]] {
        tab.undo();
        assert_eq!(limits(&tab), earlier);
    }
}

#[test]
fn owned_gear_and_changed_builds_are_told_by_names_and_unticking_is_no_deletion() {
    let (store, mut tab) = with_plan();
    let before = tab.open_build();
    wear(&mut tab, "rightRing", Worn::item("cinder-seal"));
    for _ in 0..3 {
        tab.act(|session| session.gear_mut().toggle_owned("iron-band"))
            .unwrap();
    }
    assert!(recently_deleted(&store).is_empty());

    let names = RulesAtHand::of(&tab).cache.names_for(&before);
    let change = before.differences(&tab.open_build(), &names).remove(0);
    assert_eq!(
        [change.field, change.old],
        ["Equipment, Right ring", "Iron Band"]
    );
    let owned = tab.library().list(Kind::Gear)[0].key.clone();
    tab.act(|session| session.records_mut().delete(&[owned]));
    assert_eq!(recently_deleted(&store), ["Iron Band"]);
}
