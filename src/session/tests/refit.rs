use super::*;

fn at_level(hero: &Hero, level: u16) -> Arc<Hero> {
    Arc::new(Hero { level, ..hero.clone() })
}

fn saved_levels(store: &MemoryStore) -> Vec<u16> {
    let mut tab = open_tab(store, "fresh");
    tab.load_builds();
    let builds = tab.library().list(Kind::Build);
    let mut levels: Vec<_> = builds.iter().map(|it| it.record().hero().unwrap().level()).collect();
    levels.sort_unstable();
    levels
}

/// Takes a closed build to level 2 and the open one to 3, and adds one of level 4.
fn refitted() -> (MemoryStore, Tab, Refit) {
    let (store, mut tab) = with_build("Closed");
    let (closed, hero, mut step) = (tab.open_key().clone(), new_hero(), Refit::default());
    tab.create(hero.clone());
    let open = tab.open_key().clone();
    for (key, level) in [(Some(&closed), 2), (Some(&open), 3), (None, 4)] {
        tab.refit(&mut step, key, at_level(&hero, level));
    }
    (store, tab, step)
}

#[test]
fn refit_of_closed_open_and_unsaved_heroes_saves_them_all() {
    let (store, ..) = refitted();
    assert_eq!(saved_levels(&store), [2, 3, 4]);
}

#[test]
fn undoing_a_refit_restores_the_builds_and_removes_the_added_one() {
    let (store, mut tab, step) = refitted();
    tab.undo_refit(step);
    assert_eq!(saved_levels(&store), [1, 1]);
}

#[test]
fn undoing_a_refit_leaves_a_build_that_was_edited_since() {
    let (store, mut tab, step) = refitted();
    tab.edit(Edit::SetLevel(9)).unwrap();
    tab.undo_refit(step);
    assert_eq!(saved_levels(&store), [1, 9]);
}
