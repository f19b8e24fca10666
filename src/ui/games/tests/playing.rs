//! Leaving, ending and sharing the runs of the castle and the maze.

use panoply_games::{
    Mode,
    maze::{Phase, daily_seed},
};
use panoply_input::words::Keyword;

use super::*;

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
        user.does(CastleAction::Start { seed: 19 });
        let moves = [
            Move::Enter(0),
            Move::Fight,
            Move::Act(panoply_games::battle::BattleAction::Defend),
        ];
        moves[..2 + turns]
            .iter()
            .for_each(|made| _ = user.does(CastleAction::Make(*made)));
        user.does(CastleAction::TogglePause);

        let visit = user.does(CastleAction::GiveUp).castle.visit().unwrap();

        assert!(visit.run.duel.is_some() && visit.is_over());
    }
}

#[test]
fn a_challenge_is_played_in_the_shared_castle_and_outlives_a_reload() {
    let record = include_bytes!("../../../../tests/samples/v1/castle-replay.json");
    let Ok(Recording::Castle(replay)) = Recording::parse(record) else {
        panic!("no castle run")
    };
    let mut user = User::on(Page::Castle);

    user.does(CastleAction::Challenge(Some(replay.clone())));
    user.does(CastleAction::Start { seed: 1 });

    let setup = user.reloads().castle.visit().unwrap().run.setup.clone();
    assert_eq!(
        (setup.seed, &setup.content),
        (replay.setup.seed, &replay.setup.content)
    );
    assert_eq!(
        setup.rival.as_ref().map(|rival| rival.score),
        Some(replay.result.score)
    );
}
