//! What a player has made or ticked, across a revision of their game.

use panoply_input::Json;
use panoply_rules::{Plan, Ruleset};

use super::*;
use crate::{
    design::Document,
    format::{
        Edition, ReceivedBuild, RulesetBuild,
        search::{ItemPool, Limit, Search},
    },
};

const FIRST: &str = include_str!("../../../../../tests/inputs/faults/saltmere-1.json");
const ITEM_RENAMED: &str =
    include_str!("../../../../../tests/inputs/faults/saltmere-2-item-renamed.json");
const STAT_RENAMED: &str =
    include_str!("../../../../../tests/inputs/faults/saltmere-2-stat-renamed.json");
const VEIL: &str = include_str!("../../../../../tests/inputs/faults/veil.json");

fn game(text: &str) -> Arc<Ruleset> {
    Arc::new(Ruleset::parse(text).unwrap())
}

/// Pike has the id that Gaff had, and Gaff has Pike's.
fn swapped() -> Arc<Ruleset> {
    let mut document = Document::on(Some(&game(FIRST)));
    for (row, id) in [(0, "spare"), (1, "gaff"), (0, "pike")] {
        document
            .rename(crate::design::List::top(crate::design::ITEMS).at(row), id)
            .unwrap();
    }
    Arc::new(document.read().unwrap())
}

fn build_of(game: &Ruleset, plan: &str) -> RulesetBuild {
    RulesetBuild::new(
        Name::new("Netter").unwrap(),
        Edition::of(game),
        Plan::parse(plan).unwrap(),
    )
}

fn with_pike() -> RulesetBuild {
    build_of(&game(FIRST), r#"{"equipment": {"hand": "pike"}}"#)
}

fn attack(build: &RulesetBuild, game: &Ruleset) -> Option<f64> {
    game.sheet(&build.plan).unwrap().stat("attack")
}

fn on_site(link: &str, site: &Arc<Ruleset>) -> ReceivedBuild {
    match Import::read(link.as_bytes()).unwrap().for_site(Some(site)) {
        Ok(Import::Plan(received)) => received,
        other => panic!("it did not open: {other:?}"),
    }
}

fn ticked(tab: &Tab) -> Vec<String> {
    let items = &RulesAtHand::of(tab).offered_items.unwrap().ruleset.items;
    let owned = tab.gear().listed_ids("saltmere");
    items
        .iter()
        .filter(|item| owned.contains(&item.id))
        .map(|item| item.name.to_string())
        .collect()
}

fn later_edition(tab: &Tab) -> Option<Edition> {
    OpenDraft::of(tab)?.later_edition
}

#[test]
fn sites_frozen_link_follows_a_renamed_item() {
    let link = include_str!("../../../../../tests/samples/v1/plan-link-site.txt");

    let received = on_site(link, &game(ITEM_RENAMED));

    assert_eq!(attack(&received.build, &received.ruleset), Some(10.0));
    assert_eq!(received.caveats.len(), 1);
}

#[test]
fn sites_link_follows_only_the_renames_that_came_after_it() {
    let later = game(
        &swapped()
            .to_json()
            .replace(r#""revision":"1""#, r#""revision":"3""#),
    );
    let after_the_swap = with_pike().moved_to(Some(&game(FIRST)), &swapped()).0;

    for link in [
        with_pike().short_code(&game(FIRST)),
        after_the_swap.short_code(&swapped()),
    ] {
        assert_eq!(attack(&on_site(&link, &later).build, &later), Some(8.0));
    }
}

#[test]
fn build_that_came_with_a_slice_follows_later_renames() {
    let received = receive(&with_pike().to_json(&game(FIRST)));

    let (moved, misfits) = received.build.moved_to(Some(&received.ruleset), &swapped());

    assert_eq!(
        (attack(&moved, &swapped()), misfits),
        (Some(8.0), Vec::new())
    );
}

#[test]
fn owned_ticks_stay_on_their_items_in_builds_of_either_edition() {
    for revision in [game(ITEM_RENAMED), swapped()] {
        let mut tab = open_tab(&MemoryStore::default(), "a");
        tab.act(|session| session.games_mut().load_ruleset(&game(FIRST)))
            .unwrap();
        tab.create(with_pike());
        let old_build = tab.open_key().clone();
        tab.act(|session| session.gear_mut().toggle_owned("pike"))
            .unwrap();

        tab.act(|session| session.games_mut().load_ruleset(&revision))
            .unwrap();
        tab.create(build_of(&revision, "{}"));
        assert_eq!(ticked(&tab), ["Pike"]);

        tab.act(|session| session.gear_mut().toggle_owned(&revision.items[0].id))
            .unwrap();
        tab.open(&old_build);
        assert_eq!(ticked(&tab), ["Gaff", "Pike"]);
    }
}

#[test]
fn typed_goal_and_limit_follow_a_renamed_stat() {
    let limit = Limit {
        stat: None,
        at_most: false,
        text: "guard >= sum(hide)".to_owned(),
    };
    let goal = "attack + 2 * guard".to_owned();
    let search = Search {
        goal,
        typed: true,
        limits: vec![limit],
        ..Search::default()
    };
    let build = RulesetBuild {
        searches: vec![search],
        ..with_pike()
    };

    let (moved, _) = build.moved_to(Some(&game(FIRST)), &game(STAT_RENAMED));

    assert_eq!(moved.searches[0].goal, "attack + 2 * defence");
    assert_eq!(moved.searches[0].limits[0].text, "defence >= sum(hide)");
}

#[test]
fn draft_learns_of_a_revision_imported_after_it_until_that_is_undone() {
    let mut tab = open_tab(&MemoryStore::default(), "a");
    tab.act(|session| session.games_mut().load_ruleset(&game(FIRST)))
        .unwrap();
    tab.act(|session| {
        session
            .drafts_mut()
            .start(Document::on(Some(&game(FIRST))).draft(), None)
    });

    tab.act(|session| session.games_mut().load_ruleset(&game(ITEM_RENAMED)))
        .unwrap();
    assert_eq!(
        later_edition(&tab).as_ref(),
        Some(&Edition::of(&game(ITEM_RENAMED)))
    );

    tab.undo();
    assert_eq!(later_edition(&tab).as_ref(), None);
}

#[test]
fn draft_that_rests_on_a_file_of_its_own_remembers_the_games_edition() {
    let mut tab = open_tab(&MemoryStore::default(), "a");
    tab.act(|session| session.games_mut().load_ruleset(&game(FIRST)))
        .unwrap();
    tab.act(|session| {
        session
            .drafts_mut()
            .start(Document::on(Some(&game(FIRST))).draft(), None)
    });

    tab.act(|session| {
        session.drafts_mut().edit(
            Document::on(Some(&swapped())).draft(),
            Some(&swapped()),
            None,
        )
    });

    assert_eq!(
        OpenDraft::of(&tab).unwrap().draft.ancestor(),
        Some(&Edition::of(&game(FIRST)))
    );
    assert_eq!(later_edition(&tab).as_ref(), None);
    assert_eq!(tab.backup().editions().len(), 2);
}

#[test]
fn restore_names_worn_gear_when_only_one_side_has_a_mod() {
    let plain = Record::from(with_pike());
    let modded = r#"{"equipment": {"hand": {"item": "gaff", "with": ["barb"]}}}"#;
    let modded = Record::from(build_of(&game(FIRST), modded));

    let lines = |old: &Record, new| {
        Vec::from_iter(
            old.differences(new, &Default::default())
                .iter()
                .map(|line| format!("{} → {}", line.old, line.new)),
        )
    };

    assert_eq!(lines(&plain, &modded), ["pike → gaff", "none → barb"]);
    assert_eq!(lines(&modded, &plain), ["gaff → pike", "barb → none"]);
}

#[test]
fn file_and_link_of_a_build_hold_nothing_that_it_does_not_use() {
    let veil = game(VEIL);
    let heirloom = include_str!("../../../../../tests/inputs/faults/own-when.json");
    let heirloom = RulesetBuild::read(&Json::parse(heirloom).unwrap()).unwrap();

    for build in [
        build_of(&veil, r#"{"equipment": {"hand": "Sword"}}"#),
        heirloom,
    ] {
        let link = panoply_input::link::decode(&build.share_code(&veil)).unwrap();
        for sent in [build.to_json(&veil), link.to_string()] {
            assert!(!sent.contains("SECRET"), "{sent}");
            let received = receive(&sent);
            assert_eq!(received.ruleset.sheet(&build.plan), veil.sheet(&build.plan));
        }
    }
}

#[test]
fn published_file_has_no_mappings() {
    let published = game(VEIL).for_players().to_string();

    assert!(!published.contains("SECRETHEADER") && !published.contains("SECRETSHEET"));
    assert_eq!(game(&published).items.len(), 3);
}

#[test]
fn frozen_version_2_plan_and_link_open_with_their_count_of_renames() {
    for text in [
        include_str!("../../../../../tests/samples/v2/plan.json"),
        include_str!("../../../../../tests/samples/v2/plan-link.txt"),
    ] {
        let received = receive(text);

        assert_eq!(received.build.edition.renames, Some(1));
        assert_eq!(attack(&received.build, &received.ruleset), Some(8.0));
    }
}

#[test]
fn frozen_search_for_points_and_mods_opens_whole() {
    let sample = include_str!("../../../../../tests/samples/v2/plan-search.json");

    let expected = Search {
        goal: "attack".to_owned(),
        vary: vec!["knacks".to_owned()],
        points: vec!["brawn".to_owned()],
        mods: true,
        pool: ItemPool::Spare,
        ..Search::default()
    };
    assert_eq!(receive(sample).build.searches, [expected]);
}

#[test]
fn frozen_store_of_version_2_gear_and_drafts_opens_whole() {
    let store = MemoryStore::default();
    let sample = include_str!("../../../../../tests/samples/v2/local-storage.json");
    store.0.borrow_mut().entries = serde_json::from_str(sample).unwrap();
    let file = game(ITEM_RENAMED);

    let mut tab = open_tab(&store, "a");
    tab.act(|session| {
        session.files_mut().change_ruleset_cache(|ruleset_cache| {
            ruleset_cache.receive(file.fingerprint(), Some(file.clone()))
        })
    });
    tab.act(|session| session.drafts_mut().load());

    assert_eq!(ticked(&tab), ["Pike"]);
    let Record::Draft(draft) = tab.library().list(Kind::Draft)[0].record() else {
        panic!("no draft")
    };
    assert_eq!(draft.base, Some(Edition::of(&file)));
    assert_eq!(draft.follows, Some(Edition::of(&game(FIRST))));
    assert!(tab.library().set_aside().is_empty());
}
