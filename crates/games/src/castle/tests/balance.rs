//! How the scripted players fare. `scripts/balance` checks each class, and gives the documented figures.

use panoply_classic::content;

use super::{players::Player::*, *};

/// How many runs each figure of the tuning is the mean of.
const TUNING_SEEDS: u32 = 1_000;

/// Mean scores, from level 1 in the best gear.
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

/// The mean score, and the share of runs won. Each hero plays each seed.
fn results(heroes: &[Hero], seeds: u32, player: Player) -> (f64, f64) {
    let mut points = 0;
    let mut won = 0;
    for hero in heroes {
        let setup = start(hero, 0).setup;
        for seed in 0..seeds {
            let setup = CastleSetup {
                seed,
                ..CastleSetup::clone(&setup)
            };
            let run = play(CastleRun::new(Arc::new(setup)), player);
            points += run.score();
            won += u32::from(run.ending == Some(Ending::Victory));
        }
    }
    let runs = f64::from(seeds) * heroes.len() as f64;
    (f64::from(points) / runs, f64::from(won) / runs)
}

impl Figures {
    fn of(heroes: &[Hero], seeds: u32) -> Self {
        let without_gear = |hero: &Hero| Hero {
            equipment: Default::default(),
            ..hero.clone()
        };
        let bare = Vec::from_iter(heroes.iter().map(without_gear));
        let score = |player| results(heroes, seeds, player).0;
        let (careful, won) = results(heroes, seeds, Careful);
        Self {
            careful,
            won,
            bare: results(&bare, seeds, Careful).0,
            no_loot: score(NoLoot),
            no_weapon: score(NoWeapon),
            any_door: score(AnyDoor),
            random: score(Random),
            defender: score(Defender),
        }
    }
}

fn starters() -> Vec<Hero> {
    let classes = content::classes().iter();
    classes
        .map(|class| starter(class.id().unwrap(), 1))
        .collect()
}

static FIGURES: LazyLock<Vec<Figures>> = LazyLock::new(|| {
    let of_class = |hero: Hero| {
        let class = hero.class().name.clone();
        let figures = Figures::of(&[hero], TUNING_SEEDS);
        println!("{class}: {figures:.2?}");
        figures
    };
    starters().into_iter().map(of_class).collect()
});

#[test]
fn over_all_classes_gear_loot_the_weapon_doors_and_care_each_raise_the_score() {
    let figures = Figures::of(&starters(), 4);

    let lesser = [
        figures.bare,
        figures.no_loot,
        figures.no_weapon,
        figures.any_door,
    ];
    assert!(
        lesser.iter().all(|score| figures.careful > 1.1 * score),
        "{figures:.2?}"
    );
    assert!(figures.careful > 2.0 * figures.random, "{figures:.2?}");
    assert!(figures.defender <= figures.random, "{figures:.2?}");
    assert!(figures.won > 0.0 && figures.won < 1.0, "{figures:.2?}");
}

#[track_caller]
fn for_every_class(holds: impl Fn(&Figures) -> bool) {
    assert!(FIGURES.iter().all(holds), "{:#.2?}", *FIGURES);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn best_gear_raises_the_score_by_three_tenths_over_none() {
    for_every_class(|figures| figures.careful >= 1.3 * figures.bare);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn loot_well_chosen_raises_the_score_by_a_quarter_over_none() {
    for_every_class(|figures| figures.careful >= 1.25 * figures.no_loot);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn no_class_scores_over_1_4_times_another() {
    for_every_class(|figures| {
        FIGURES
            .iter()
            .all(|other| figures.careful <= 1.4 * other.careful)
    });
}

#[test]
#[ignore = "scripts/balance runs it"]
fn careful_play_scores_twice_random_play() {
    for_every_class(|figures| figures.careful >= 2.0 * figures.random);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn only_defending_does_no_better_than_random_play() {
    for_every_class(|figures| figures.defender <= figures.random);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn choosing_doors_raises_the_score() {
    for_every_class(|figures| figures.careful > 1.1 * figures.any_door);
}

#[test]
#[ignore = "scripts/balance runs it"]
fn the_weapon_is_worth_using() {
    for_every_class(|figures| figures.careful > figures.no_weapon);
}

#[test]
#[ignore = "scripts/balance runs it"]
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
