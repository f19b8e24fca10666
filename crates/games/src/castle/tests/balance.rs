//! `CASTLE_SEEDS=1000 cargo test castle::tests::balance -- --nocapture` gives the documented figures.

use panoply_classic::content;

use super::{players::Player::*, *};

/// One class's mean scores, from level 1 in the best gear.
#[derive(Debug)]
struct Figures {
    careful: f64,
    /// The share of those runs that are won.
    won: f64,
    bare: f64,
    no_loot: f64,
    no_weapon: f64,
    any_door: f64,
    random: f64,
    defender: f64,
}

/// The mean score, and the share of runs won.
fn results(hero: &Hero, player: Player) -> (f64, f64) {
    let seeds = std::env::var("CASTLE_SEEDS").map_or(100, |seeds| seeds.parse().unwrap());
    let setup = start(hero, 0).setup;
    let mut points = 0;
    let mut won = 0;
    for seed in 0..seeds {
        let run = play(
            CastleRun::new(Arc::new(CastleSetup {
                seed,
                ..CastleSetup::clone(&setup)
            })),
            player,
        );
        points += run.score();
        won += u32::from(run.ending == Some(Ending::Victory));
    }
    (
        f64::from(points) / f64::from(seeds),
        f64::from(won) / f64::from(seeds),
    )
}

static FIGURES: LazyLock<Vec<Figures>> = LazyLock::new(|| {
    let of_class = |class: &str| {
        let hero = starter(class, 1);
        let (careful, won) = results(&hero, Careful);
        let (bare, _) = results(
            &Hero {
                equipment: Default::default(),
                ..hero.clone()
            },
            Careful,
        );
        let [no_loot, no_weapon, any_door, random, defender] =
            [NoLoot, NoWeapon, AnyDoor, Random, Defender].map(|player| results(&hero, player).0);
        let figures = Figures {
            careful,
            won,
            bare,
            no_loot,
            no_weapon,
            any_door,
            random,
            defender,
        };
        println!("{class}: {figures:.2?}");
        figures
    };
    content::classes()
        .iter()
        .map(|class| of_class(class.id().unwrap()))
        .collect()
});

#[track_caller]
fn for_every_class(holds: impl Fn(&Figures) -> bool) {
    assert!(FIGURES.iter().all(holds), "{:#.2?}", *FIGURES);
}

#[test]
fn best_gear_raises_the_score_by_three_tenths_over_none() {
    for_every_class(|figures| figures.careful >= 1.3 * figures.bare);
}

#[test]
fn loot_well_chosen_raises_the_score_by_a_quarter_over_none() {
    for_every_class(|figures| figures.careful >= 1.25 * figures.no_loot);
}

#[test]
fn no_class_scores_over_1_4_times_another() {
    for_every_class(|figures| {
        FIGURES
            .iter()
            .all(|other| figures.careful <= 1.4 * other.careful)
    });
}

#[test]
fn careful_play_scores_twice_random_play() {
    for_every_class(|figures| figures.careful >= 2.0 * figures.random);
}

#[test]
fn only_defending_does_no_better_than_random_play() {
    for_every_class(|figures| figures.defender <= figures.random);
}

#[test]
fn choosing_doors_raises_the_score() {
    for_every_class(|figures| figures.careful > 1.1 * figures.any_door);
}

#[test]
fn the_weapon_is_worth_using() {
    for_every_class(|figures| figures.careful > figures.no_weapon);
}

#[test]
fn a_run_can_be_won_but_not_easily() {
    for_every_class(|figures| (0.1..0.6).contains(&figures.won));
}

#[test]
fn run_of_a_hero_at_any_level_ends_in_victory_or_defeat() {
    for (class, level) in ["mage", "ranger", "rogue", "warrior"]
        .into_iter()
        .zip([20, 60, 300, 999])
    {
        let run = play(start(&starter(class, level), 1), Careful);

        assert!(matches!(run.ending, Some(Ending::Victory | Ending::Defeat)));
    }
}
