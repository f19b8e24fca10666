//! Leaving, ending and sharing the runs of the castle and the maze.

use panoply_app::storage::Key;
use panoply_games::{
    Mode, Score,
    battle::BattleAction,
    castle::{CastlePlace, WalkGoal},
    maze::{Phase, daily_seed},
};
use panoply_input::words::Keyword;

use super::*;
use crate::{
    games::{castle::CastleVisit, saves::Saves},
    state::Shared,
};

fn in_maze(seed: u32) -> User {
    let mut user = User::on(Page::Maze);
    user.does(MazeAction::End(AfterRun::Start { seed }));
    user
}

fn walks(user: &mut User) {
    for way in Direction::ALL {
        user.does(MazeAction::Input(GameInput::Swipe(*way)));
        user.does(MazeAction::Frame {
            microseconds: 250_000,
        });
    }
    user.does(MazeAction::Pause);
}

#[test]
fn the_mazes_clock_waits_for_the_first_move() {
    let mut user = in_maze(1);
    let ticks = |user: &mut User| {
        user.does(MazeAction::Frame {
            microseconds: 100_000,
        })
        .maze
        .race()
        .unwrap()
        .run
        .ticks
    };
    assert_eq!(ticks(&mut user), 0);

    user.does(MazeAction::Input(GameInput::Press(Direction::Up)));
    user.does(MazeAction::Input(GameInput::Release(Direction::Up)));

    assert_eq!(ticks(&mut user), 6);
}

#[test]
fn restart_without_a_step_asks_nothing_and_scores_nothing() {
    let mut user = in_maze(1);

    user.does(MazeAction::End(AfterRun::Restart { new_seed: 2 }));

    let state = &user.state;
    assert!(!user.is_asked() && state.saves.best_scores(Mode::Maze).is_empty());
    assert_eq!(state.maze.race().unwrap().run.setup.seed, 2);
}

#[test]
fn every_way_to_end_a_live_run_asks_first() {
    for ending in [
        AfterRun::GiveUp,
        AfterRun::Restart { new_seed: 2 },
        AfterRun::Start { seed: 2 },
    ] {
        let mut user = in_maze(1);
        walks(&mut user);

        user.does(MazeAction::End(ending));

        let run = &user.state.maze.runs.run().unwrap().run;
        assert!(user.is_asked() && (run.setup.seed, run.phase) == (1, Phase::Racing));
    }
}

#[test]
fn leaving_the_maze_keeps_the_run() {
    let mut user = in_maze(1);
    walks(&mut user);
    let before = user.state.maze.race().unwrap().run.clone();

    user.does(MazeAction::Show(MazeScreen::Menu));
    user.does_on_page(ShellAction::Go(Page::Builder));

    assert_eq!(
        user.does_on_page(ShellAction::Go(Page::Maze))
            .maze
            .race()
            .unwrap()
            .run,
        before
    );
}

#[test]
fn restart_keeps_the_day_of_a_daily_maze_whatever_the_date_is_now() {
    let seed = daily_seed(1_800_000_000_000);

    let mut user = in_maze(seed);
    let state = user.does(MazeAction::End(AfterRun::Restart { new_seed: 2 }));

    assert_eq!(state.maze.race().unwrap().run.setup.seed, seed);
}

#[test]
fn watching_a_maze_run_plays_it_to_its_end_and_leaves_the_users_own_alone() {
    let record = include_bytes!("../../../../tests/samples/v1/maze.json");
    let recording = Recording::parse(record).unwrap();
    let mut user = in_maze(1);
    walks(&mut user);
    let own = user.state.maze.race().unwrap().run.clone();

    user.does(GamesAction::Watch(recording.clone()));
    while user.state.maze.race().unwrap().is_racing() {
        user.does(MazeAction::Input(GameInput::Action));
        user.does(MazeAction::Frame {
            microseconds: 250_000,
        });
    }

    assert_eq!(
        Some(user.state.maze.race().unwrap().run.score()),
        recording.verdict().score
    );
    assert_eq!(user.state.maze.runs.run().unwrap().run, own);
}

#[test]
fn a_duel_can_be_given_up_in_either_sides_turn() {
    for turns in 0..2 {
        let mut user = User::on(Page::Castle);
        user.does(CastleAction::End(AfterVisit::Start { seed: 19 }));
        let moves = [Move::Enter(0), Move::Fight, Move::Act(BattleAction::Defend)];
        moves[..2 + turns]
            .iter()
            .for_each(|made| _ = user.does(CastleAction::Make(*made)));
        user.does(CastleAction::TogglePause);

        user.does(CastleAction::End(AfterVisit::GiveUp));
        let visit = user.says_yes().castle.visit().unwrap();

        assert!(visit.run.duel.is_some() && visit.is_over());
    }
}

#[test]
fn every_way_to_end_a_castle_run_asks_first() {
    for after in [AfterVisit::GiveUp, AfterVisit::Start { seed: 2 }] {
        let mut user = in_castle(19);
        user.does(CastleAction::Make(Move::Enter(0)));

        user.does(CastleAction::End(after));

        let run = &user.state.castle.runs.run().unwrap().run;
        assert_eq!((run.setup.seed, run.ending), (19, None));
        assert!(
            user.question()
                .starts_with("Sagabi is in corridor 1, with a score of 1,")
        );
    }
}

#[test]
fn the_question_says_whether_the_score_will_be_kept() {
    for (better_scores, is_kept) in [(9, true), (10, false)] {
        let mut user = in_maze(1);
        walks(&mut user);
        let mut saves = Saves::clone(&user.state.saves);
        for _ in 0..better_scores {
            let key = Key::new(Kind::Score, &new_id());
            saves.enter_score(&key, Score::new(Mode::Maze, saves.hero(), 1, 5_000, 0));
        }
        user.reloads();

        user.does(MazeAction::End(AfterRun::GiveUp));

        assert_eq!(user.question().ends_with("will not be kept."), !is_kept);
        let state = user.says_yes();
        let place = state
            .saves
            .place(Mode::Maze, state.maze.runs.latest_score().unwrap());
        assert_eq!(place.is_some(), is_kept);
    }
}

fn in_castle(seed: u32) -> User {
    let mut user = User::on(Page::Castle);
    user.does(CastleAction::End(AfterVisit::Start { seed }));
    user
}

impl User {
    fn castle(&self) -> Shared<CastleVisit> {
        self.state.castle.visit().unwrap()
    }

    /// Lets the castle's clock run for as long as anything happens by itself.
    fn waits(&mut self) {
        while self.castle().delay(None).is_some() {
            self.does(CastleAction::Tick);
        }
    }

    fn walks_to(&mut self, goal: WalkGoal) {
        self.does(CastleAction::WalkTo(goal));
        self.waits();
    }
}

fn before_a_chest() -> User {
    let mut user = in_castle(329);
    let CastlePlace::Corridor(doors) = user.castle().run.place else {
        panic!("not in a corridor")
    };
    let door = doors.iter().position(|door| door.has_chest()).unwrap();
    user.walks_to(WalkGoal::Make(Move::Enter(door)));
    user.walks_to(WalkGoal::Make(Move::Fight));
    while user.castle().run.wins == 0 {
        user.does(CastleAction::Make(Move::Act(BattleAction::Attack)));
        user.waits();
    }
    user.does(CastleAction::Make(Move::Learn(None)));
    user
}

#[test]
fn walking_on_past_a_full_chest_asks_first() {
    let mut user = before_a_chest();

    user.walks_to(WalkGoal::Make(Move::Leave));

    assert!(user.is_asked() && !user.castle().run.chest.is_empty());
    user.says_yes();
    assert_eq!(user.castle().run.depth, 2);
}

#[test]
fn a_chest_opens_when_it_is_reached_and_once_answered_is_left_unasked() {
    for answer in [
        CastleAction::Make(Move::Take(0)),
        CastleAction::DeclineChest,
    ] {
        let mut user = before_a_chest();
        assert!(!user.castle().is_chest_open());

        user.walks_to(WalkGoal::OpenChest);
        assert!(user.castle().is_chest_open());
        user.does(answer);
        user.walks_to(WalkGoal::Make(Move::Leave));

        assert!(!user.is_asked() && user.castle().run.depth == 2);
    }
}

#[test]
fn playing_again_after_a_reload_keeps_the_hero_of_the_run() {
    let mut user = in_castle(1);
    user.does_on_page(Change::LevelUp);
    user.reloads();
    user.does(CastleAction::End(AfterVisit::GiveUp));

    user.does(CastleAction::PlayAgain { seed: 2 });

    let setup = user.castle().run.setup.clone();
    assert_eq!((setup.hero.name(), setup.seed), ("Sagabi", 2));
}

#[test]
fn restart_has_the_edits_made_to_the_runner() {
    let mut user = in_maze(1);
    user.does_on_page(Change::LevelUp);

    let state = user.does(MazeAction::End(AfterRun::Restart { new_seed: 2 }));

    assert_eq!(state.maze.race().unwrap().run.setup.hero.level(), 2);
}
