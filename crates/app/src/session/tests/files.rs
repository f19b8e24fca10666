//! Rulesets' files: written before their records, written again when lost, and freed when nothing names them.

use std::collections::BTreeMap;

use super::*;
use crate::{design::Document, format::Edition, storage::StoredFile};

/// What each file is said to take, of which "Recently deleted" has room for four.
const FILE_SIZE: usize = 4_600_000;

fn revision(number: usize) -> Arc<Ruleset> {
    site::emberfall(&[(r#""1.0""#, &format!(r#""{number}""#))])
}

/// Both stores, served as the page serves them.
#[derive(Default)]
struct Browser {
    store: MemoryStore,
    files: BTreeMap<Text, Arc<Ruleset>>,
    /// What the other open tabs hold.
    held: Vec<Text>,
}

impl Browser {
    fn open(&mut self) -> Session {
        let id = format!("tab{}", self.store.now());
        let mut tab = Session::start(Rc::new(self.store.clone()), &id);
        self.serve(&mut tab);
        tab
    }

    /// Each round may call for another, as a list of the files calls for a read.
    fn serve(&mut self, tab: &mut Session) {
        for _ in 0..3 {
            for fingerprint in tab.ruleset_cache().wanted() {
                let file = self.files.get(&fingerprint).cloned();
                tab.files_mut().change_ruleset_cache(|ruleset_cache| {
                    ruleset_cache.receive(&fingerprint, file)
                });
            }
            for ruleset in
                Vec::from_iter(tab.ruleset_cache().unsaved().map(|(file, _)| file.clone()))
            {
                self.files
                    .insert(ruleset.fingerprint().clone(), ruleset.clone());
                tab.files_mut()
                    .change_ruleset_cache(|ruleset_cache| ruleset_cache.confirm(&ruleset, true));
            }
            tab.save();
            let listed = self.files.keys().map(|fingerprint| StoredFile {
                fingerprint: fingerprint.clone(),
                size: FILE_SIZE,
                is_held: self.held.contains(fingerprint),
            });
            tab.files_mut().review(listed.collect());
            self.files.retain(|fingerprint, _| {
                !RulesetFiles::of(tab)
                    .inventory
                    .unneeded()
                    .contains(fingerprint)
            });
        }
    }

    fn load(&mut self, tab: &mut Session, number: usize) {
        tab.games_mut().load_ruleset(&revision(number)).unwrap();
        self.serve(tab);
    }

    fn with_game() -> (Self, Session) {
        let mut browser = Self::default();
        let mut tab = browser.open();
        browser.load(&mut tab, 1);
        (browser, tab)
    }

    fn revisions(&self) -> Vec<usize> {
        let number = |file: &Arc<Ruleset>| Edition::of(file).revision.unwrap().parse().unwrap();
        let mut numbers = Vec::from_iter(self.files.values().map(number));
        numbers.sort_unstable();
        numbers
    }

    fn names(&self, number: usize) -> bool {
        let fingerprint = revision(number).fingerprint().clone();
        let entries = &self.store.0.borrow().entries;
        entries
            .iter()
            .any(|(key, text)| key.contains("journal") || text.contains(&*fingerprint))
    }
}

fn name_build(tab: &mut Session, name: &str) {
    tab.edit(tab.open_build().renamed(Name::new(name).unwrap()), None);
}

fn delete_game(tab: &mut Session) {
    let card = tab.games().loaded()[0].key.clone();
    tab.records_mut().delete(&[card]);
}

fn empty_recently_deleted(tab: &mut Session) {
    let entries = tab.library().recently_deleted();
    tab.records_mut().erase(&entries);
}

fn start_draft(tab: &mut Session, number: usize) {
    let file = revision(number);
    tab.drafts_mut()
        .start(Document::on(Some(&file)).draft(), Some(&file));
}

#[test]
fn records_are_not_stored_before_their_file() {
    let mut browser = Browser::default();
    let mut tab = browser.open();

    tab.games_mut().load_ruleset(&revision(1)).unwrap();
    name_build(&mut tab, "Ash");
    tab.save();
    assert!(!browser.names(1) && tab.has_unsaved());
    assert_eq!(tab.library().trouble(), None);

    browser.serve(&mut tab);
    assert_eq!(&**browser.open().open_build().name(), "Ash");
}

#[test]
fn revision_with_its_draft_waits_whole_for_its_file() {
    let (mut browser, mut tab) = Browser::with_game();
    start_draft(&mut tab, 1);
    browser.serve(&mut tab);

    let draft = Document::on(Some(&revision(2))).draft();
    tab.drafts_mut()
        .take_revision(&revision(2), Some(draft), Vec::new())
        .unwrap();
    tab.save();
    assert!(!browser.names(2));

    browser.serve(&mut tab);
    assert_eq!(
        browser.open().games().edition_of("emberfall"),
        Some(Edition::of(&revision(2)))
    );
}

#[test]
fn file_that_cannot_be_written_holds_back_its_game_but_not_a_new_build() {
    let mut browser = Browser::default();
    let mut tab = browser.open();
    tab.games_mut().load_ruleset(&revision(1)).unwrap();
    name_build(&mut tab, "Ash");

    tab.files_mut()
        .change_ruleset_cache(|ruleset_cache| ruleset_cache.confirm(&revision(1), false));
    tab.save();

    let later = browser.open();
    assert_eq!(
        (&**later.open_build().name(), later.games().loaded().len()),
        ("Ash", 0)
    );
}

#[test]
fn lost_file_that_the_tab_still_has_is_written_again() {
    let (mut browser, mut tab) = Browser::with_game();

    browser.files.clear();
    browser.serve(&mut tab);

    assert_eq!(browser.revisions(), [1]);
    assert_eq!(RulesetFiles::of(&tab).lost_editions().count(), 0);
}

#[test]
fn lost_file_that_the_tab_lacks_is_reported_until_it_is_back() {
    let (mut browser, mut first) = Browser::with_game();
    first.games_mut().switch("classic");
    first.save();
    let mut second = browser.open();

    browser.files.clear();
    browser.serve(&mut second);
    second.sync(None);
    assert_eq!(
        Vec::from_iter(RulesetFiles::of(&second).lost_editions()),
        [&Edition::of(&revision(1))]
    );

    browser.serve(&mut first);
    browser.serve(&mut second);
    assert_eq!(RulesetFiles::of(&second).lost_editions().count(), 0);
}

#[test]
fn cleared_game_is_stored_again_only_when_asked_and_its_file_first() {
    let (mut browser, mut tab) = Browser::with_game();
    name_build(&mut tab, "Ash");
    browser.serve(&mut tab);
    browser.store.0.borrow_mut().entries.clear();
    browser.files.clear();

    browser.serve(&mut tab);
    assert!(browser.files.is_empty());
    tab.save_again();
    tab.save();
    assert!(!browser.names(1));
    browser.serve(&mut tab);

    let later = browser.open();
    assert_eq!(
        (&**later.open_build().name(), later.games().loaded().len()),
        ("Ash", 1)
    );
    assert_eq!(
        RulesAtHand::of(&later).offered_items.unwrap().ruleset,
        revision(1)
    );
}

#[test]
fn earlier_revisions_leave_memory_and_undo_reads_them_back() {
    let (mut browser, mut tab) = Browser::with_game();
    (2..=8).for_each(|number| browser.load(&mut tab, number));

    assert_eq!(
        Vec::from_iter(tab.ruleset_cache().fingerprints()),
        [revision(8).fingerprint()]
    );
    for number in (1..8).rev() {
        tab.travel(HistoryDirection::Undo);
        browser.serve(&mut tab);
        assert_eq!(
            RulesAtHand::of(&tab).offered_items.unwrap().ruleset,
            revision(number)
        );
    }
}

#[test]
fn later_visit_keeps_the_latest_replaced_revisions_and_can_restore_each() {
    let (mut browser, mut tab) = Browser::with_game();
    name_build(&mut tab, "Ash");
    (2..=10).for_each(|number| browser.load(&mut tab, number));

    let mut later = browser.open();

    assert_eq!(browser.revisions(), [1, 6, 7, 8, 9, 10]);
    let entries = later.library().recently_deleted();
    assert_eq!(entries.len(), 5);
    for entry in entries {
        later.records_mut().restore(&entry).unwrap();
        browser.serve(&mut later);
        assert_eq!(RulesetFiles::of(&later).lost_editions().count(), 0);
    }
}

#[test]
fn deleted_games_keep_their_files_whatever_those_take() {
    let mut browser = Browser::default();
    let mut tab = browser.open();
    for number in 1..=6 {
        browser.load(&mut tab, number);
        delete_game(&mut tab);
        browser.serve(&mut tab);
    }

    browser.open();

    assert_eq!(browser.revisions(), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn erased_game_is_freed_once_no_other_tab_holds_it() {
    let (mut browser, mut tab) = Browser::with_game();
    browser.held = RulesetFiles::of(&browser.open()).held();

    delete_game(&mut tab);
    empty_recently_deleted(&mut tab);
    browser.serve(&mut tab);
    assert_eq!(browser.revisions(), [1]);

    browser.held.clear();
    browser.serve(&mut tab);
    assert!(browser.files.is_empty());
}

#[test]
fn file_that_only_redo_names_lasts_as_long_as_its_tab() {
    let (mut browser, mut tab) = Browser::with_game();

    tab.travel(HistoryDirection::Undo);
    browser.serve(&mut tab);
    assert_eq!(browser.revisions(), [1]);

    browser.open();
    assert!(browser.files.is_empty());
}

#[test]
fn file_is_kept_for_any_text_in_the_store_that_may_name_it() {
    let fingerprint = revision(1).fingerprint().to_string();
    for (key, text) in [
        (
            "panoply:plan:damaged",
            format!(r#"{{"fingerprint":"{fingerprint}"#),
        ),
        ("panoply:later-kind:1", fingerprint.clone()),
        (
            "panoply:deleted:1",
            format!("{{\"version\":99}}\n{fingerprint}"),
        ),
        ("panoply:journal:1", r#"{"version":99}"#.to_owned()),
    ] {
        let mut browser = Browser::default();
        browser
            .files
            .insert(revision(1).fingerprint().clone(), revision(1));
        browser
            .store
            .0
            .borrow_mut()
            .entries
            .insert(key.to_owned(), text);

        browser.open();

        assert_eq!(browser.revisions(), [1], "{key}");
    }
}

#[test]
fn file_is_kept_for_a_draft_that_has_not_been_read() {
    let mut browser = Browser::default();
    let mut tab = browser.open();
    start_draft(&mut tab, 1);
    browser.serve(&mut tab);

    browser.open();

    assert_eq!(browser.revisions(), [1]);
}

#[test]
fn nothing_is_freed_while_the_records_cannot_be_read() {
    let mut browser = Browser::default();
    browser
        .files
        .insert(revision(1).fingerprint().clone(), revision(1));
    browser.store.0.borrow_mut().blocked = true;

    browser.open();

    assert_eq!(browser.revisions(), [1]);
}

#[test]
fn backup_brings_its_file_even_if_that_was_freed_during_the_review() {
    let (_, source) = Browser::with_game();
    let mut browser = Browser::default();
    let mut tab = browser.open();
    let preview = tab
        .imports_mut()
        .preview(&bundle(&source.backup().text(&[revision(1).to_json()])));
    browser.serve(&mut tab);
    tab.games_mut().switch("duskmarch");
    browser.serve(&mut tab);
    assert!(browser.files.is_empty());

    tab.imports_mut()
        .merge(&preview, OnChange::Replace)
        .unwrap();
    browser.serve(&mut tab);

    assert_eq!(browser.revisions(), [1]);
}

#[test]
fn after_a_conflict_the_workshop_shows_this_tabs_copy_of_the_draft() {
    let (mut browser, mut first) = Browser::with_game();
    start_draft(&mut first, 1);
    browser.serve(&mut first);
    let mut second = browser.open();
    second.drafts_mut().load();

    for (tab, name) in [(&mut first, "One"), (&mut second, "Two")] {
        let mut draft = crate::format::Draft::clone(&OpenDraft::of(tab).unwrap().draft);
        draft.name = Name::new(name).unwrap();
        tab.drafts_mut().edit(draft, None, None);
        browser.serve(tab);
    }

    assert_eq!(
        &*OpenDraft::of(&second).unwrap().draft.name,
        "Two (conflict copy)"
    );
}
