//! Any action, and then Undo, leaves the library as it was.

use panoply_classic::arbitrary;
use panoply_input::{testing, words::Keyword};
use proptest::{collection::vec, prelude::*, sample::Index};

use super::*;

#[derive(Clone, Debug)]
enum Act {
    Edit(Edit),
    Create(Hero),
    Open(Index),
    Duplicate(Index),
    Rename(Index, Name),
    Delete(Vec<Index>),
    Make(Item),
    Change(Index, Item),
    WearOwn(Index),
    Load(usize, u32, OnChange),
    RestoreBackup(Index, OnChange),
    Refit(Index, Arc<Hero>, Arc<Hero>),
    Update,
    KeepBrought,
    Restore(Index),
}

fn act() -> impl Strategy<Value = Act> {
    let on_change = || prop::sample::select(&[OnChange::Replace, OnChange::KeepBoth][..]);
    let index = any::<Index>;
    prop_oneof![
        Just(Act::Edit(Edit::LevelUp)),
        arbitrary::hero().prop_map(|hero| Act::Edit(Edit::Become(Box::new(hero)))),
        arbitrary::hero().prop_map(Act::Create),
        index().prop_map(Act::Open),
        index().prop_map(Act::Duplicate),
        (index(), arbitrary::name()).prop_map(|(at, name)| Act::Rename(at, name)),
        vec(index(), 1..4).prop_map(Act::Delete),
        arbitrary::item().prop_map(Act::Make),
        (index(), arbitrary::item()).prop_map(|(at, item)| Act::Change(at, item)),
        index().prop_map(Act::WearOwn),
        (1..5_usize, 1..4_u32, on_change())
            .prop_map(|(rows, damage, on_change)| Act::Load(rows, damage, on_change)),
        (index(), on_change()).prop_map(|(at, on_change)| Act::RestoreBackup(at, on_change)),
        (index(), arbitrary::hero(), arbitrary::hero()).prop_map(|(at, a, b)| Act::Refit(
            at,
            a.into(),
            b.into()
        )),
        Just(Act::Update),
        Just(Act::KeepBrought),
        index().prop_map(Act::Restore),
    ]
}

fn pick<T: Clone>(at: Index, all: &[T]) -> Option<T> {
    (!all.is_empty()).then(|| at.get(all).clone())
}

/// `None` if there was nothing to act on.
fn perform(tab: &mut Tab, act: Act, earlier: &[Stored]) -> Option<()> {
    let keys = |kinds: &[Kind]| -> Vec<Key> {
        kinds
            .iter()
            .flat_map(|kind| tab.library().list(*kind))
            .map(|entry| entry.key.clone())
            .collect()
    };
    let builds = keys(&[Kind::Build]);
    let all = keys(Kind::ALL);
    let items = tab.content().own_items.clone();
    match act {
        Act::Edit(edit) => tab.edit(edit).ok()?,
        Act::Create(hero) => tab.create(hero),
        Act::Open(at) => _ = tab.open(&pick(at, &builds)?),
        Act::Duplicate(at) => _ = tab.duplicate(&pick(at, &builds)?),
        Act::Rename(at, name) => tab.rename(&pick(at, &builds)?, &tab.hero().clone(), name),
        Act::Delete(places) => {
            let is_picked = |key: &&Key| places.iter().any(|at| at.get(&all) == *key);
            tab.delete(&Vec::from_iter(all.iter().filter(is_picked).cloned()));
        }
        Act::Make(item) => _ = make(tab, item),
        Act::Change(at, item) => {
            let (key, old) = pick(at, &items)?;
            tab.save_content(Record::Item(item), Some(&(key, Record::Item(old))))
                .unwrap();
        }
        Act::WearOwn(at) => tab.edit(Edit::Equip(pick(at, &items)?.1)).ok()?,
        Act::Load(rows, damage, on_change) => tab.merge(&swords(rows, damage), on_change),
        Act::RestoreBackup(at, on_change) => tab.merge(&bundle(&pick(at, earlier)?.0), on_change),
        Act::Refit(at, first, second) => {
            tab.refit(
                String::new(),
                vec![
                    (pick(at, &builds), Hero::clone(&first).into()),
                    (None, Hero::clone(&second).into()),
                ],
            );
        }
        Act::Update => tab.update_outdated(),
        Act::KeepBrought => tab.keep_brought().unwrap(),
        Act::Restore(at) => {
            let entries = tab.library().recently_deleted().len();
            tab.restore((entries > 0).then(|| at.index(entries))?);
        }
    }
    Some(())
}

/// What a later visit finds: the backup, with every id and time, and "Recently deleted".
type Stored = (String, Vec<String>);

fn stored(store: &MemoryStore) -> Stored {
    let later = Session::start(Rc::new(store.clone()), "later");
    (
        later.backup().text(&[]),
        later
            .library()
            .recently_deleted()
            .iter()
            .map(|entry| entry.key.clone())
            .collect(),
    )
}

proptest! {
    #![proptest_config(testing::seeded(100))]

    #[test]
    fn undo_and_redo_walk_exactly_through_any_actions(acts in vec(act(), 1..14)) {
        let store = MemoryStore::default();
        let mut tab = open_tab(&store, "a");
        let mut states = vec![stored(&store)];
        for act in acts {
            let last_step = tab.history().next(HistoryDirection::Undo).cloned();
            perform(&mut tab, act, &states);
            match tab.history().next(HistoryDirection::Undo) == last_step.as_ref() {
                true => prop_assert_eq!(Some(&stored(&store)), states.last()),
                false => states.push(stored(&store)),
            }
        }

        for state in states.iter().rev().skip(1) {
            tab.undo();
            prop_assert_eq!(&stored(&store), state);
            prop_assert_eq!(&tab.backup().text(&[]), &state.0);
        }
        for state in &states[1..] {
            tab.redo();
            prop_assert_eq!(&stored(&store), state);
        }
    }
}

#[test]
fn undo_of_an_edit_opens_the_build_that_it_changes() {
    let (_, mut tab) = with_build("Brenna");
    let first = tab.open_key().clone();
    tab.create(named("Zoë"));
    tab.edit(Edit::LevelUp).unwrap();
    tab.open(&first);

    tab.undo();

    assert_eq!((tab.hero().name(), tab.hero().level()), ("Zoë", 1));
}

#[test]
fn undo_over_another_tabs_later_edit_keeps_that_version() {
    let (store, mut first) = with_build("Brenna");
    first.edit(Edit::LevelUp).unwrap();
    open_tab(&store, "b").edit(Edit::SetLevel(9)).unwrap();
    first.sync(None);

    first.undo();
    assert_eq!(stored_builds(&store), ["Brenna 1"]);

    open_tab(&store, "c").restore(0);
    assert_eq!(stored_builds(&store), ["Brenna 9"]);
}
