use std::sync::Arc;

use panoply_app::session;
use panoply_classic::Hero;
use panoply_games::battle::Fight;

use super::*;

impl User {
    fn fight(&self) -> &Fight {
        &self.state.arena.fight.as_ref().unwrap().playthrough.fight
    }

    /// Fights to the end, and returns the replay.
    fn finishes(&mut self) -> Recording {
        self.does(ArenaAction::Start { seed: 1 });
        let fight = self.does(ArenaAction::Finish).arena.fight.as_ref().unwrap();
        Recording::Arena(fight.playthrough.replay().unwrap().into())
    }

    fn begins_a_fight(&mut self) {
        self.does(ArenaAction::Start { seed: 1 });
        self.does(ArenaAction::Seek(7));
    }

    /// Edits the first hero of the fight twice, a level each time, and retries.
    fn improves_and_retries(&mut self) {
        for _ in 0..2 {
            self.does(ArenaAction::EditHero(0));
            self.does_on_page(Change::LevelUp);
            self.does_on_page(ShellAction::Go(Page::Arena));
        }
        self.does(ArenaAction::Retry { seed: 2 });
    }

    fn builds(&self) -> usize {
        self.page
            .state()
            .session
            .library()
            .of_kind(Kind::Build)
            .len()
    }
}

#[test]
fn retry_after_watching_the_replay_has_the_edited_build_and_no_duplicate() {
    let mut user = User::on(Page::Arena);
    let replay = user.finishes();
    let level = user.fight().party[0].level();

    user.does(GamesAction::Watch(replay));
    user.improves_and_retries();

    assert_eq!(
        (user.fight().party[0].level(), user.builds()),
        (level + 2, 1)
    );
}

#[test]
fn retry_after_taking_over_a_shared_fight_has_the_edited_build_and_no_duplicate() {
    let mut sharer = User::on(Page::Arena);
    sharer.does_on_page(Change::SetLevel(7));
    sharer.does(ArenaAction::SetParty(vec![Member::Build(
        sharer.state.saves.open_key().clone(),
    )]));
    let mut user = User::on(Page::Builder);
    user.does(GamesAction::Watch(sharer.finishes()));
    user.does(ArenaAction::TakeOver);

    user.improves_and_retries();

    assert_eq!((user.fight().party[0].level(), user.builds()), (9, 1));
}

#[test]
fn retry_is_the_fight_on_screen_whatever_was_picked_since() {
    let mut user = User::on(Page::Arena);
    user.finishes();
    let fought = user.fight().clone();
    user.does(ArenaAction::SetOpponent(
        Opponent::all(&user.state.saves).pop().unwrap().0,
    ));
    user.does(ArenaAction::SetParty(Vec::new()));

    user.does(ArenaAction::Retry { seed: 2 });

    assert_eq!(*user.fight(), Fight { seed: 2, ..fought });
}

#[test]
fn applied_advice_reaches_retry_and_undo_brings_the_ready_made_hero_back() {
    let mut user = User::on(Page::Arena);
    user.finishes();
    let before = user.fight().party.clone();
    let mut party = before.clone();
    party[1] = Arc::new(Hero {
        level: 40,
        ..Hero::clone(&party[1])
    });

    user.does(ArenaAction::Refit {
        party: party.clone(),
        notice: String::new(),
    });
    user.does(ArenaAction::Retry { seed: 2 });
    assert_eq!(user.fight().party, party);

    let state = user.does_on_page(LibraryAction::Travel(session::HistoryDirection::Undo));
    assert_eq!(state.arena.lineup.heroes(&state.saves), before);
}

#[test]
fn a_fight_in_progress_and_the_lineup_survive_a_reload() {
    let mut user = User::on(Page::Arena);
    user.does(ArenaAction::SetParty(vec![
        Member::Ready(0),
        Member::Ready(3),
    ]));
    user.does(ArenaAction::SetOpponent(
        Opponent::all(&user.state.saves).swap_remove(3).0,
    ));
    user.begins_a_fight();
    let before = user.state.arena.clone();

    let after = &user.reloads().arena;

    let [old, new] = [&before, after].map(|arena| arena.fight.as_ref().unwrap());
    assert!(after.lineup == before.lineup && new.is_under_way());
    assert_eq!((&new.playthrough, new.steps), (&old.playthrough, 7));
}

#[test]
fn nothing_takes_the_place_of_a_fight_in_progress_unasked() {
    let replay = User::on(Page::Arena).finishes();
    let attempts: [&dyn Fn(&mut User); 4] = [
        &|user| _ = user.does(GamesAction::Watch(replay.clone())),
        &|user| _ = user.does_on_page(ShellAction::Arrive(link_to(&replay))),
        &|user| {
            _ = user.does_on_page(BridgeAction::Play(
                Page::Arena,
                Errand::TryInArena { seed: 2 },
            ))
        },
        &|user| _ = user.does(ArenaAction::Leave),
    ];
    for attempt in attempts {
        let mut user = User::on(Page::Arena);
        user.begins_a_fight();

        attempt(&mut user);

        assert!(user.is_asked() && user.state.arena.fight.as_ref().unwrap().steps == 7);
    }
}

#[test]
fn trying_the_hero_or_an_edited_companion_keeps_both_and_makes_no_second_copy() {
    const HEALER: usize = 3;
    let try_open_build = BridgeAction::Play(Page::Arena, Errand::TryInArena { seed: 2 });
    for is_hero_tried in [false, true] {
        let mut user = User::on(Page::Builder);
        user.does_on_page(Change::SetLevel(10));
        let hero = user.state.saves.open_key().clone();
        user.does_on_page(try_open_build.clone());
        user.does(ArenaAction::EditHero(HEALER));
        user.does_on_page(Change::SetLevel(12));
        if is_hero_tried {
            user.does_on_page(LibraryAction::Open(hero));
        }

        user.does_on_page(try_open_build.clone());

        let party = &user.fight().party;
        assert_eq!([party[0].level(), party[HEALER].level()], [10, 12]);
        user.does(ArenaAction::EditHero(HEALER));
        assert_eq!(user.builds(), 2);
    }
}
