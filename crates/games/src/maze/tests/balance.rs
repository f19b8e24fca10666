//! Scripted players, who take a shortest way. `MAZE_SEEDS=200 cargo test maze::tests::balance --
//! --nocapture` gives the documented figures.

use std::sync::LazyLock;

use panoply_classic::content;
use panoply_input::words::Name;

use super::*;
use crate::{battle::built_in, maze};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Player {
    /// Only walks.
    Walker,
    /// Also drops a bomb when the red would catch up before a later one went off.
    Bomber,
    /// Also buys bombs, and hearts with what is left.
    Shopper,
}

/// Means over the seeds.
#[derive(Debug, Default)]
struct Outcome {
    /// The maze of the first lost heart, and of the last.
    first_hurt: f64,
    last_maze: f64,
    score: f64,
}

fn needs_bomb(run: &MazeRun) -> bool {
    let trail = &run.stage.trail;
    let hero = run.gifts.speed;
    let red = run.setup.rules.red_speed(run.level, run.gifts);
    let ahead = trail
        .marks
        .iter()
        .filter(|mark| matches!(mark, Mark::Walked(_)))
        .count() as u32;
    let lead = ahead * TILE as u32 + trail.waiting_ticks() * red;
    run.stage.lit.is_empty() && lead < red.saturating_sub(hero) * (FUSE_TICKS + SECOND / 2)
}

/// The run at its end, and the maze in which it was first hurt.
fn play(mut run: MazeRun, player: Player) -> (MazeRun, u32) {
    let mut first_hurt = None;
    while !run.is_over() {
        let hearts = run.hearts;
        cross_with(&mut run, 0, |run| {
            if player >= Player::Bomber && needs_bomb(run) {
                let _ = run.apply(MazeCommand::Bomb);
            }
        });
        first_hurt = first_hurt.or((run.hearts < hearts).then_some(run.level));
        let _ = run.apply(MazeCommand::Continue);
        for ware in [Ware::Bomb, Ware::Heart] {
            while player == Player::Shopper && run.apply(MazeCommand::Buy(ware)).is_ok() {}
        }
        let _ = run.apply(MazeCommand::Next);
    }
    let level = first_hurt.unwrap_or(run.level);
    (run, level)
}

fn outcome(hero: &Hero, player: Player) -> Outcome {
    let seeds = std::env::var("MAZE_SEEDS").map_or(10, |seeds| seeds.parse().unwrap());
    let hero = Arc::new(hero.clone());
    let rules = maze::maze_rules();
    let mut mean = Outcome::default();
    for seed in 0..seeds {
        let (run, first_hurt) = play(
            MazeRun::new(MazeSetup {
                hero: hero.clone(),
                rules,
                seed,
            }),
            player,
        );
        mean.first_hurt += f64::from(first_hurt) / f64::from(seeds);
        mean.last_maze += f64::from(run.played_level) / f64::from(seeds);
        mean.score += f64::from(run.score()) / f64::from(seeds);
    }
    mean
}

/// For each class at level 1: the three players with no gear, then the last in the best.
static FIGURES: LazyLock<Vec<[Outcome; 4]>> = LazyLock::new(|| {
    let of_class = |class: &Arc<panoply_classic::HeroClass>| {
        let geared = built_in::outfitted(Name::new("Brenna").unwrap(), class.clone(), 1);
        let bare = Hero {
            equipment: Default::default(),
            ..geared.clone()
        };
        let [walker, bomber, shopper] =
            [Player::Walker, Player::Bomber, Player::Shopper].map(|player| outcome(&bare, player));
        let figures = [walker, bomber, shopper, outcome(&geared, Player::Shopper)];
        println!("{}: {figures:.1?}", class.name());
        figures
    };
    content::classes().iter().map(of_class).collect()
});

#[track_caller]
fn for_every_class(holds: impl Fn(&[Outcome; 4]) -> bool) {
    assert!(FIGURES.iter().all(holds), "{:#.1?}", *FIGURES);
}

#[test]
fn the_best_route_alone_first_costs_a_heart_at_about_the_fifth_maze() {
    for_every_class(|[walker, ..]| (4.0..=6.5).contains(&walker.first_hurt));
}

#[test]
fn bombs_and_then_the_shop_each_raise_the_score() {
    for_every_class(|[walker, bomber, shopper, _]| {
        bomber.score > 1.15 * walker.score && shopper.score > 1.15 * bomber.score
    });
}

#[test]
fn the_best_gear_of_level_1_raises_the_score_by_three_tenths() {
    for_every_class(|[.., bare, geared]| geared.score > 1.3 * bare.score);
}
