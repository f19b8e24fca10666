//! Which sites share their saves, and what becomes of those that the first release stored.

use super::{
    site::{emberfall, visit},
    *,
};
use crate::storage::SiteScope;

/// What a site at `/2025/` left: the builds Ash and Cinder, and Soot in "Recently deleted".
fn frozen_store() -> MemoryStore {
    let sample = include_str!("../../../../../tests/samples/v1/site-storage.json");
    let sample: serde_json::Value = serde_json::from_str(sample).unwrap();
    let store = MemoryStore::default();
    store.0.borrow_mut().entries = serde_json::from_value(sample["localStorage"].clone()).unwrap();
    store
}

fn at(store: &MemoryStore, path: &str) -> Session {
    let mut site = visit(store, path, &emberfall(&[]));
    site.records_mut().load_builds();
    site
}

fn builds_at(store: &MemoryStore, path: &str) -> Vec<String> {
    let site = at(store, path);
    site.library()
        .list(Kind::Plan)
        .iter()
        .map(|entry| entry.record().name().to_string())
        .collect()
}

fn add_build(store: &MemoryStore, path: &str, name: &str) {
    let mut site = at(store, path);
    site.create(site.open_build().renamed(Name::new(name).unwrap()));
    site.save();
}

#[test]
fn scope_is_frozen_since_it_names_saves() {
    let scope = |path, game| SiteScope::enter(&MemoryStore::default(), path, game).name;

    assert_eq!(scope("/", "ember"), r#"panoply-site / "ember" "#);
    assert_eq!(
        scope("/games/12/index.html", "a \"b"),
        r#"panoply-site /games/12 "a \"b" "#
    );
    assert_eq!(
        scope("/html/5825267-604447/game/", "ember"),
        r#"panoply-site /html/game "ember" "#
    );
}

#[test]
fn only_the_uploads_of_itch_io_share_their_saves() {
    let paths = [
        "/",
        "/2025/",
        "/2026/",
        "/1-2/",
        "/a/html/7/",
        "/a/html/8/",
        "/html/101/",
    ];
    let store = MemoryStore::default();

    for path in paths {
        add_build(&store, path, path);
    }

    for path in paths {
        assert_eq!(builds_at(&store, path), [path]);
    }
    assert_eq!(builds_at(&store, "/html/102-7/index.html"), ["/html/101/"]);
}

#[test]
fn frozen_saves_of_a_numbered_folder_open_whole() {
    let store = frozen_store();

    let site = at(&store, "/2025/");

    assert_eq!(&**site.open_build().name(), "Ash");
    assert_eq!(builds_at(&store, "/2025/"), ["Ash", "Cinder"]);
    assert_eq!(site.library().recently_deleted()[0].label.title, "Soot");
    assert!(site.library().set_aside().is_empty());
}

#[test]
fn inherited_build_stays_deleted_and_the_other_sites_keep_theirs() {
    let store = frozen_store();
    let mut site = at(&store, "/2025/");

    let keys = [site.open_key().clone()];
    site.records_mut().delete(&keys);
    site.save();

    assert_eq!(builds_at(&store, "/2025/"), ["Cinder"]);
    assert_eq!(builds_at(&store, "/2026/"), ["Ash", "Cinder"]);
    assert_eq!(builds_at(&store, "/"), ["Ash", "Cinder"]);
}

#[test]
fn what_the_unnumbered_site_has_made_since_is_not_inherited() {
    let store = frozen_store();

    add_build(&store, "/", "Root");

    assert_eq!(builds_at(&store, "/2025/"), ["Ash", "Cinder"]);
}

#[test]
fn copy_that_finds_no_room_is_taken_back_and_loses_nothing() {
    let store = frozen_store();
    let before = store.0.borrow().entries.clone();
    leave_room(&store, store.used() - 100);

    assert_eq!(builds_at(&store, "/2025/"), ["Ash", "Cinder"]);
    assert_eq!(store.0.borrow().entries, before);
    add_build(&store, "/2025/", "Meanwhile");

    store.0.borrow_mut().quota = None;
    add_build(&store, "/2025/", "Own");
    assert_eq!(
        builds_at(&store, "/2025/"),
        ["Ash", "Cinder", "Meanwhile", "Own"]
    );
    assert_eq!(builds_at(&store, "/"), ["Ash", "Cinder", "Meanwhile"]);
}

#[test]
fn copy_that_was_cut_short_is_finished() {
    let store = frozen_store();
    at(&store, "/2025/");
    let is_lost = |key: &str| key.contains("/2025") && !key.ends_with("-2");
    store.0.borrow_mut().entries.retain(|key, _| !is_lost(key));

    assert_eq!(builds_at(&store, "/2025/"), ["Ash", "Cinder"]);
}

#[test]
fn tab_of_its_own_takes_a_frames_builds_once_and_replaces_none() {
    let frame_store = frozen_store();
    let tab_store = MemoryStore::default();
    add_build(&tab_store, "/", "Own");
    let backup = at(&frame_store, "/").backup().text(&[]);
    let mut tab = at(&tab_store, "/");

    for _ in 0..2 {
        tab.imports_mut().take_over(&backup, &[]).unwrap();
        tab.save();
    }

    assert_eq!(builds_at(&tab_store, "/"), ["Ash", "Cinder", "Own"]);
    assert!(tab.imports_mut().take_over("{", &[]).is_err());
}
