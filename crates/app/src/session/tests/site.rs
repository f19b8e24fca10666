//! A game's own site: its start, its saves, its links, and its next revision.

use panoply_input::ReadError;

use super::*;
use crate::{
    built_in::built_in_ruleset,
    format::{Edition, ReceivedBuild, RulesetBuild},
    storage::{Scoped, SiteScope},
};

const EMBERFALL: &str = include_str!("../../../../../tests/inputs/emberfall.json");

pub fn emberfall(changes: &[(&str, &str)]) -> Arc<Ruleset> {
    let text = changes
        .iter()
        .fold(EMBERFALL.to_owned(), |text, (old, new)| {
            text.replace(old, new)
        });
    Arc::new(Ruleset::parse(text).unwrap())
}

/// Its buckler is gone.
fn revised() -> Arc<Ruleset> {
    emberfall(&[(r#""1.0""#, r#""1.1""#), (r#""buckler""#, r#""targe""#)])
}

pub fn visit(store: &MemoryStore, path: &str, game: &Arc<Ruleset>) -> Session {
    let scope = SiteScope::enter(store, path, game.id());
    let tab = scope.tab_id(format!("tab{}", store.now()));
    let store = Scoped {
        store: store.clone(),
        scope: scope.name,
    };
    Session::start_with(Rc::new(store), &tab, Some(game.clone()))
}

fn with_saved_build(store: &MemoryStore, path: &str, game: &Arc<Ruleset>) -> Session {
    let mut site = visit(store, path, game);
    site.edit(site.open_build().renamed(Name::new("Ash").unwrap()), None);
    site.save();
    site
}

fn preset() -> Arc<RulesetBuild> {
    let site = visit(&MemoryStore::default(), "/", &emberfall(&[]));
    let Record::Build(build) = site.open_build() else {
        panic!("a Classic hero is open")
    };
    build.clone()
}

fn import(text: &str, site: &Arc<Ruleset>) -> Result<Import, ReadError> {
    Import::read(text.as_bytes())?.for_site(Some(site))
}

fn open_link(code: &str, site: &Arc<Ruleset>) -> ReceivedBuild {
    let Ok(Import::Plan(received)) = import(code, site) else {
        panic!("it did not open")
    };
    received
}

#[test]
fn first_visit_opens_the_first_preset_and_stores_nothing() {
    let store = MemoryStore::default();

    let mut site = visit(&store, "/", &emberfall(&[]));
    site.save();

    assert_eq!(&**site.open_build().name(), "Ashen Warden");
    assert!(site.ruleset_cache().wanted().is_empty() && !site.has_unsaved());
    assert_eq!(store.used(), 0);
}

#[test]
fn deleting_the_last_build_stays_in_the_game() {
    let mut site = with_saved_build(&MemoryStore::default(), "/", &emberfall(&[]));

    let keys = [site.open_key().clone()];
    site.records_mut().delete(&keys);

    assert_eq!(site.open_build().game().0, "emberfall");
}

#[test]
fn saved_build_has_the_published_file_kept_even_if_it_is_built_in() {
    for game in [emberfall(&[]), built_in_ruleset("duskmarch").unwrap()] {
        let site = with_saved_build(&MemoryStore::default(), "/", &game);

        assert_eq!(
            Vec::from_iter(site.ruleset_cache().unsaved()),
            [(&game, false)]
        );
    }
}

#[test]
fn failure_to_keep_the_published_file_is_no_trouble() {
    let game = emberfall(&[]);
    let mut site = with_saved_build(&MemoryStore::default(), "/", &game);

    site.files_mut()
        .change_ruleset_cache(|ruleset_cache| ruleset_cache.confirm(&game, false));

    assert!(!site.has_unsaved());
}

#[test]
fn revision_at_a_new_upload_keeps_the_build_and_asks_for_its_old_file() {
    let store = MemoryStore::default();
    let old = emberfall(&[]);
    let before = with_saved_build(&store, "/html/101/index.html", &old);

    let after = visit(&store, "/html/102-7/index.html", &revised());

    assert_eq!(after.open_build(), before.open_build());
    assert_eq!(after.games().newer_edition(), Some(Edition::of(&revised())));
    assert_eq!(
        after.ruleset_cache().wanted(),
        std::slice::from_ref(old.fingerprint())
    );
}

#[test]
fn sites_and_panoply_on_one_origin_see_only_their_own_builds() {
    let (store, _) = with_build("Brenna");
    let game = emberfall(&[]);
    let other = emberfall(&[("emberfall", "frostfall")]);
    let panoplys = store.0.borrow().entries.clone();

    with_saved_build(&store, "/a/", &game);

    assert!(visit(&store, "/a/index.html", &game).is_open_kept());
    for (path, game) in [
        ("/b/", &game),
        ("/a/b/", &game),
        ("/", &game),
        ("/a/", &other),
    ] {
        assert!(!visit(&store, path, game).is_open_kept(), "{path}");
    }
    let mut entries = store.0.borrow().entries.clone();
    entries.retain(|key, _| key.starts_with("panoply:"));
    assert_eq!(entries, panoplys);
}

#[test]
fn short_link_opens_as_it_was_on_its_own_edition() {
    let received = open_link(&preset().short_code(&emberfall(&[])), &emberfall(&[]));

    assert_eq!((received.build, received.caveats), (preset(), Vec::new()));
}

#[test]
fn short_link_opens_on_a_later_revision_and_says_what_that_means() {
    let received = open_link(&preset().short_code(&emberfall(&[])), &revised());

    assert_eq!(received.build.edition, Edition::of(&revised()));
    assert!(revised().sheet(&received.build.plan).is_ok());
    let [numbers, loss] = &received.caveats[..] else {
        panic!("{:?}", received.caveats)
    };
    assert!(
        numbers.contains("present one (Emberfall, revision 1.1)"),
        "{numbers}"
    );
    assert!(loss.contains("buckler"), "{loss}");
}

#[test]
fn file_of_an_earlier_revision_keeps_its_own_numbers() {
    let received = open_link(&preset().to_json(&emberfall(&[])), &revised());

    assert!(received.build.edition.is_slice && received.caveats.is_empty());
}

#[test]
fn import_of_anything_but_this_game_is_refused() {
    let site = emberfall(&[("emberfall", "frostfall")]);
    let link = preset().short_code(&emberfall(&[]));
    let file = preset().to_json(&emberfall(&[]));
    let hero = new_hero().share_code();
    let sheet = "name,type,damage,speed\nA,axe,1,1";

    for text in [&link, &file, &hero, sheet, EMBERFALL] {
        assert!(
            import(text, &site)
                .unwrap_err()
                .to_string()
                .contains("opens only builds")
        );
    }
}

#[test]
fn backup_from_panoply_gives_only_this_games_builds() {
    let game = emberfall(&[]);
    let (_, mut tab) = with_build("Brenna");
    tab.act(|session| session.games_mut().load_ruleset(&game))
        .unwrap();
    tab.create(Record::Build(preset()));
    tab.load_builds();

    let Ok(Import::Bundle(backup)) = import(&tab.backup().text(&[game.to_json()]), &revised())
    else {
        panic!("it was refused")
    };

    assert_eq!(
        Vec::from_iter(backup.records.iter().map(|incoming| incoming.record.kind())),
        [Kind::Plan]
    );
    assert_eq!(backup.rulesets, [game]);
    assert!(backup.notes[0].starts_with("Left out: 2 records."));
}
