//! `CASTLE_SEEDS=1000 cargo test castle::tests::balance -- --nocapture` gives the documented figures.

use super::{players::Player::*, *};

const CLASSES: [&str; 4] = ["mage", "ranger", "rogue", "warrior"];

/// The median and the mean score.
fn scores(hero: &Hero, player: Player) -> (u32, f64) {
    let seeds = std::env::var("CASTLE_SEEDS").map_or(100, |it| it.parse().unwrap());
    let mut scores: Vec<u32> =
        (0..seeds).map(|seed| play(start(hero, seed), player).score()).collect();
    scores.sort_unstable();
    (scores[scores.len() / 2], f64::from(scores.iter().sum::<u32>()) / f64::from(seeds))
}

/// For each class: careful, any door, random, defender, and careful with no gear.
static FIGURES: LazyLock<[[(u32, f64); 5]; 4]> = LazyLock::new(|| {
    CLASSES.map(|class| {
        let hero = starter(class, 1);
        let bare = Hero { equipment: Default::default(), ..hero.clone() };
        let rows = [
            (&hero, Careful),
            (&hero, AnyDoor),
            (&hero, Random),
            (&hero, Defender),
            (&bare, Careful),
        ];
        let figures = rows.map(|(hero, player)| scores(hero, player));
        println!(
            "| {class} | {} |",
            figures.map(|(median, mean)| format!("{median} ({mean:.1})")).join(" | ")
        );
        figures
    })
});

#[test]
fn careful_player_scores_a_median_of_8_to_20() {
    assert!(FIGURES.iter().all(|[careful, ..]| (8..=20).contains(&careful.0)), "{FIGURES:?}");
}

#[test]
fn careful_player_scores_half_as_much_again_as_a_random_one() {
    assert!(FIGURES.iter().all(|[careful, _, random, ..]| careful.0 * 2 >= random.0 * 3));
}

#[test]
fn player_who_only_defends_does_no_better_than_a_random_one() {
    assert!(
        FIGURES
            .iter()
            .all(|[_, _, random, defender, _]| defender.0 <= random.0 && defender.1 <= random.1)
    );
}

#[test]
fn choosing_doors_raises_the_score() {
    assert!(FIGURES.iter().all(|[careful, any_door, ..]| careful.1 > any_door.1 * 1.15));
}

#[test]
fn gear_raises_the_score() {
    assert!(FIGURES.iter().all(|[careful, .., bare]| careful.1 > bare.1));
}

#[test]
fn run_of_a_hero_at_any_level_ends_in_defeat() {
    for (class, level) in CLASSES.into_iter().zip([20, 60, 300, 999]) {
        let run = play(start(&starter(class, level), 1), Careful);

        assert_eq!(run.ending, Some(Ending::Defeat));
        println!("{class} at level {level}: {}", run.score());
    }
}
