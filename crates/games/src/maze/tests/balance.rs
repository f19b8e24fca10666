//! Scripted players, who take a shortest way. `scripts/balance` checks each class, and gives the
//! documented figures.

use std::sync::LazyLock;

use panoply_classic::{HeroClass, content};
use panoply_input::words::Name;

use super::*;
use crate::{battle::built_in, maze};

/// How many runs each figure of the tuning is the mean of.
const TUNING_SEEDS: u32 = 200;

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

fn outcome(hero: &Hero, seeds: u32, player: Player) -> Outcome {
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

/// At level 1: the three players with no gear, then the last in the best.
fn figures_of(class: &Arc<HeroClass>, seeds: u32) -> [Outcome; 4] {
    let geared = built_in::outfitted(Name::new("Brenna").unwrap(), class.clone(), 1);
    let bare = Hero {
        equipment: Default::default(),
        ..geared.clone()
    };
    [
        outcome(&bare, seeds, Player::Walker),
        outcome(&bare, seeds, Player::Bomber),
        outcome(&bare, seeds, Player::Shopper),
        outcome(&geared, seeds, Player::Shopper),
    ]
}

static FIGURES: LazyLock<Vec<[Outcome; 4]>> = LazyLock::new(|| {
    let of_class = |class: &Arc<HeroClass>| {
        let figures = figures_of(class, TUNING_SEEDS);
        println!("{}: {figures:.1?}", class.name());
        figures
    };
    content::classes().iter().map(of_class).collect()
});

#[test]
fn a_warriors_score_rises_with_bombs_then_the_shop_then_gear() {
    let warrior = Arc::new(content::class("warrior").unwrap().clone());

    let figures = figures_of(&warrior, 3);

    let rises = |pair: &[Outcome]| pair[1].score > 1.1 * pair[0].score;
    assert!(figures.windows(2).all(rises), "{figures:.1?}");
    assert!(
        (4.0..=6.5).contains(&figures[0].first_hurt),
        "{figures:.1?}"
    );
}

#[track_caller]
fn for_every_class(holds: impl Fn(&[Outcome; 4]) -> bool) {
    assert!(FIGURES.iter().all(holds), "{:#.1?}", *FIGURES);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn the_best_route_alone_first_costs_a_heart_at_about_the_fifth_maze() {
    for_every_class(|[walker, ..]| (4.0..=6.5).contains(&walker.first_hurt));
}

#[test]
#[ignore = "scripts/balance runs it"]
fn bombs_and_then_the_shop_each_raise_the_score() {
    for_every_class(|[walker, bomber, shopper, _]| {
        bomber.score > 1.15 * walker.score && shopper.score > 1.15 * bomber.score
    });
}

#[test]
#[ignore = "scripts/balance runs it"]
fn the_best_gear_of_level_1_raises_the_score_by_three_tenths() {
    for_every_class(|[.., bare, geared]| geared.score > 1.3 * bare.score);
}
