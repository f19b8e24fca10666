//! A challenge, from a friend's link to the run that takes it on.

use panoply_games::castle::CastleReplay;

use super::*;

fn castle_run() -> Rc<CastleReplay> {
    let record = include_bytes!("../../../../tests/samples/v1/castle-replay.json");
    match Recording::parse(record) {
        Ok(Recording::Castle(replay)) => replay,
        _ => panic!("no castle run"),
    }
}

fn maze_run() -> Recording {
    Recording::parse(include_bytes!("../../../../tests/samples/v1/maze.json")).unwrap()
}

impl User {
    fn makes_a_hero_and_reloads(&mut self) {
        self.does_on_page(ShellAction::Go(Page::Builder));
        self.does_on_page(Change::SetLevel(4));
        self.reloads();
    }

    fn enters_the_castle(&mut self) {
        let errand = Errand::EnterCastle { seed: 1 };
        self.does_on_page(BridgeAction::Play(Page::Castle, errand));
    }
}

#[test]
fn a_castle_challenge_outlives_the_builder_and_reloads_before_and_in_its_run() {
    let replay = castle_run();
    let mut user = User::on(Page::Castle);
    user.does(CastleAction::Challenge(Some(replay.clone())));

    user.makes_a_hero_and_reloads();
    user.enters_the_castle();

    let setup = user.reloads().castle.visit().unwrap().run.setup.clone();
    assert_eq!(setup.seed, replay.setup.seed);
    assert_eq!(setup.content, replay.setup.content);
    assert_eq!(setup.rival.as_ref().unwrap().score, replay.result.score);
    assert_eq!(setup.hero.level(), 4);
    assert!(user.state.castle.challenge.is_none());
}

#[test]
fn a_reload_at_the_gate_keeps_the_challenge_and_the_chosen_hero_beside_a_saved_run() {
    let mut user = User::on(Page::Castle);
    user.enters_the_castle();
    user.does(CastleAction::Challenge(Some(castle_run())));
    user.does(CastleAction::ChooseSagabi(true));

    let castle = &user.reloads().castle;

    assert!(castle.screen == CastleScreen::Menu);
    assert!(castle.challenge.is_some() && castle.is_sagabi_chosen);
    assert!(user.does(CastleAction::Continue).castle.visit().is_some());
}

#[test]
fn a_maze_challenge_outlives_the_builder_and_a_reload_until_it_is_raced() {
    let mut user = User::visit(&MemoryStore::default(), link_to(&maze_run()));

    user.makes_a_hero_and_reloads();
    let maze = &user.does_on_page(ShellAction::Go(Page::Maze)).maze;
    let challenge = maze.challenge.clone().unwrap();
    user.does(MazeAction::End(AfterRun::Race(challenge.clone())));

    let race = user.reloads().maze.race().unwrap();
    assert_eq!(race.run.setup.seed, challenge.recording.setup.seed);
    assert!(race.ghost.is_some() && race.run.setup.hero.level() == 4);
}

#[test]
fn a_declined_challenge_does_not_come_back() {
    let mut user = User::visit(&MemoryStore::default(), link_to(&maze_run()));
    user.does(MazeAction::Challenge(None));
    user.does(CastleAction::Challenge(Some(castle_run())));
    user.does(CastleAction::Challenge(None));

    let state = user.reloads();

    assert!(state.maze.challenge.is_none() && state.castle.challenge.is_none());
}
