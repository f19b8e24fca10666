//! Advice that a player can follow: what it promises is what the sheet then shows, and nothing comes
//! off unless the goal or a limit gains.

use panoply_optimizer::Obstacle;
use panoply_rules::{Gear, Plan};
use rand_pcg::{
    Pcg64Mcg,
    rand_core::{Rng, SeedableRng},
};
use serde_json::Value;

use super::{
    pool::times_worn,
    tests::{answers, at_least, best, goal, study_of, trade_off_answers},
    *,
};
use crate::{
    built_in::{CLASSIC_ID, GAMES, built_in_ruleset},
    format::search::{ItemPool, Limit},
    session::{HistoryDirection, Session},
    storage::memory::MemoryStore,
};

const NEAR: f64 = 1e-8;

/// A player with a build open, who asks the planner and follows its advice.
#[derive(Clone)]
struct Player(Session);

impl Player {
    fn of(game: &str) -> Self {
        let mut session = Session::start(Rc::new(MemoryStore::default()), "a");
        session.games_mut().switch(game);
        Self(session)
    }

    fn of_file(case: &str) -> Self {
        let file: Value = serde_json::from_str(case).unwrap();
        let mut player = Self::of(CLASSIC_ID);
        player
            .0
            .games_mut()
            .load_ruleset(&Arc::new(
                Ruleset::parse(file["ruleset"].to_string()).unwrap(),
            ))
            .unwrap();
        player
    }

    /// One for each preset of each built-in game.
    fn all() -> Vec<Self> {
        let of_game = |game: &str| {
            let player = Self::of(game);
            let with = |preset| {
                let mut player = player.clone();
                player.0.edit(preset, None);
                player
            };
            Vec::from_iter(
                player
                    .0
                    .games()
                    .starters(player.0.ruleset_cache())
                    .into_iter()
                    .map(with),
            )
        };
        GAMES.iter().flat_map(|(game, _)| of_game(game)).collect()
    }

    fn wear(&mut self, plan: &str) {
        let Record::Build(build) = self.0.open_build() else {
            panic!("not a ruleset's build")
        };
        let plan = Plan::parse(plan).unwrap();
        self.0.edit(
            RulesetBuild {
                plan,
                ..RulesetBuild::clone(&build)
            }
            .into(),
            None,
        );
    }

    fn study(&self) -> Study {
        let session = &self.0;
        let build = crate::session::CurrentBuild::of(session).build;
        let offered_items = crate::session::RulesAtHand::of(session)
            .offered_items
            .unwrap();
        let owned = session.gear().all(&build.edition.id);
        Study::new(build, offered_items, owned)
    }

    fn follow(&mut self, study: &Study, outcome: &AdvisedBuild) {
        self.0
            .gear_mut()
            .follow_advice("Applied.".to_owned(), study.record(&outcome.loadout));
    }

    /// Follows the advice, and holds the sheet to what was promised.
    fn check_promise(&self, study: &Study, checked_search: &CheckedSearch, outcome: &AdvisedBuild) {
        let mut player = self.clone();
        player.follow(study, outcome);
        let after = player.study();
        let name = &study.build.name;
        let shown = after.value(&after.goal(&checked_search.search).unwrap());
        assert_eq!(shown, outcome.value, "{name}");
        assert!(
            after.now.inactive.is_empty() && after.ruleset.broken(&after.now).is_empty(),
            "{name}"
        );
        for had in study.belongings.all() {
            assert!(
                after.belongings.of(&had.gear).count >= had.count,
                "{name} lost {}",
                had.gear.title()
            );
        }
        for gear in outcome.loadout.worn.iter().flatten() {
            let is_counted = checked_search.search.pool == ItemPool::Owned || !gear.is_stock();
            let is_had = times_worn(gear, &outcome.loadout) <= study.belongings.of(gear).count;
            assert!(is_had || !is_counted, "{name} lacks {}", gear.title());
        }
    }
}

/// Fails if a piece of the build could go back on at no cost. `merits` are the goal's and the limits'.
fn check_each_removal_gains(
    study: &Study,
    outcome: &AdvisedBuild,
    merits: &dyn Fn(&Calculation) -> Vec<f64>,
) {
    let advised = merits(&study.ruleset.calculate(&outcome.loadout));
    for (slot, gear) in study.loadout.worn.iter().enumerate() {
        let is_off =
            |gear: &&Gear| times_worn(gear, &outcome.loadout) < times_worn(gear, &study.loadout);
        let Some(gear) = gear.as_ref().filter(is_off) else {
            continue;
        };
        let mut kept = outcome.loadout.clone();
        kept.worn[slot] = Some(gear.clone());
        let sheet = study.ruleset.calculate(&kept);
        let is_legal = sheet.inactive.is_empty() && study.ruleset.broken(&sheet).is_empty();
        let gains = advised
            .iter()
            .zip(merits(&sheet))
            .any(|(new, old)| *new > old || old.is_nan());
        let is_in_its_place = outcome.loadout.worn[slot].as_ref() == Some(gear);
        assert!(
            gains || !is_legal || is_in_its_place,
            "{} loses {} for nothing",
            study.build.name,
            gear.title()
        );
    }
}

fn merits_in<'a>(stats: &'a [&Stat]) -> impl Fn(&Calculation) -> Vec<f64> + 'a {
    |sheet| {
        stats
            .iter()
            .map(|stat| stat.merit(sheet.of(&stat.formula)))
            .collect()
    }
}

fn second_stat(study: &Study) -> Stat {
    study.measure(&study.new_search().against).unwrap()
}

fn obstacle_of(study: &Study, checked_search: &CheckedSearch) -> Obstacle {
    answers(study, &[study.best(checked_search, 10)])
        .remove(0)
        .obstacle
        .unwrap()
}

fn worn(outcome: &AdvisedBuild) -> Vec<String> {
    let mut titles = Vec::from_iter(outcome.loadout.worn.iter().flatten().map(Gear::title));
    titles.sort();
    titles
}

#[test]
fn best_outfits_of_every_preset_and_pool_can_be_followed() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for mut player in Player::all() {
        let ruleset = player.study().ruleset;
        for item in ruleset.items.iter().filter(|_| random.next_u32() % 6 == 0) {
            player.0.gear_mut().toggle_owned(&item.id).unwrap();
        }
        let study = player.study();
        let stats = study.stats();
        for pool in [ItemPool::All, ItemPool::Owned, ItemPool::Filtered] {
            let other = stats[random.next_u32() as usize % stats.len()];
            let usual = Search {
                pool,
                filter: "uncommon, rare".to_owned(),
                ..study.new_search()
            };
            let limited = Search {
                limits: vec![study.new_limit(&second_stat(&study))],
                ..usual.clone()
            };
            let unusual = Search {
                goal: other.id.to_string(),
                least: other.is_lower_better,
                ..usual.clone()
            };
            for search in [usual, limited, unusual] {
                let checked_search = study.checked_search(&search).unwrap();
                let outcomes = best(&study, &search);

                let first = &outcomes[0];
                let merit = |value| checked_search.goal.merit(value);
                assert!(merit(first.value) >= merit(study.value(&checked_search.goal)) - NEAR);
                assert!(
                    outcomes.is_sorted_by(|one, next| merit(one.value) >= merit(next.value) - NEAR)
                );
                if (first.value - study.value(&checked_search.goal)).abs() < NEAR {
                    assert_eq!(first.differences, [], "{} {search:?}", study.build.name);
                }
                check_each_removal_gains(&study, first, &|sheet| {
                    let limits = checked_search
                        .limits
                        .iter()
                        .map(|limit| sheet.holds(limit).into());
                    limits
                        .chain([merit(sheet.of(&checked_search.goal.formula))])
                        .collect()
                });
                for outcome in [
                    first,
                    &outcomes[random.next_u32() as usize % outcomes.len()],
                ] {
                    assert!(
                        checked_search.allows(&study, &study.ruleset.calculate(&outcome.loadout))
                    );
                    player.check_promise(&study, &checked_search, outcome);
                }
            }
        }
    }
}

#[test]
fn nearest_outfit_of_every_preset_can_be_followed() {
    for player in Player::all() {
        let study = player.study();
        let other = second_stat(&study);
        let limits = vec![at_least(&other.id, "900000000")];
        let checked_search = study
            .checked_search(&Search {
                limits,
                ..study.new_search()
            })
            .unwrap();

        let (_, nearest) = study
            .nearest_outfits(&checked_search, &obstacle_of(&study, &checked_search))
            .remove(0);

        player.check_promise(&study, &checked_search, &nearest);
        check_each_removal_gains(
            &study,
            &nearest,
            &merits_in(&[&checked_search.goal, &other]),
        );
        let reached = study.ruleset.calculate(&nearest.loadout).of(&other.formula);
        assert!((reached - best(&study, &goal(&other.id))[0].value).abs() < NEAR);
        let limits = vec![at_least(&other.id, &format!("{reached:.12}"))];
        let best_there = &best(
            &study,
            &Search {
                limits,
                ..study.new_search()
            },
        )[0];
        assert!(
            (nearest.value - best_there.value).abs() < NEAR,
            "{}",
            study.build.name
        );
        assert!(
            study
                .goal_change(&checked_search, &nearest)
                .ends_with(&checked_search.goal.show(nearest.value))
        );
    }
}

#[test]
fn trade_off_of_every_preset_can_be_followed_and_is_not_beaten() {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    for player in Player::all() {
        let study = player.study();
        let other = second_stat(&study);
        // All items take seconds for each preset, without the compiler's optimizing.
        let pool = if study.build.is_classic() {
            ItemPool::All
        } else {
            ItemPool::Filtered
        };
        let search = Search {
            pool,
            filter: "uncommon".to_owned(),
            ..study.new_search()
        };
        let checked_search = study.checked_search(&search).unwrap();

        let points = study.trade_off(
            &checked_search,
            &other,
            &trade_off_answers(&study, &checked_search, &other),
        );

        for (amount, outcome) in &points {
            assert_eq!(
                study.ruleset.calculate(&outcome.loadout).of(&other.formula),
                *amount
            );
            check_each_removal_gains(&study, outcome, &merits_in(&[&checked_search.goal, &other]));
        }
        let (amount, outcome) = &points[random.next_u32() as usize % points.len()];
        player.check_promise(&study, &checked_search, outcome);
        let limits = vec![at_least(
            &checked_search.goal.id,
            &format!("{:.12}", outcome.value),
        )];
        let most = best(
            &study,
            &Search {
                goal: other.id.to_string(),
                limits,
                ..search
            },
        )[0]
        .value;
        assert!(
            (most - amount).abs() < NEAR,
            "{}: {amount} for {most}",
            study.build.name
        );
    }
}

#[test]
fn route_of_every_preset_can_be_followed() {
    let mut random = Pcg64Mcg::seed_from_u64(3);
    for player in Player::all() {
        let study = player.study();
        let checked_search = study.checked_search(&study.new_search()).unwrap();
        let mut jobs = study.route_jobs(&checked_search);
        jobs.retain(|(plan, _)| plan.level == Some(study.level()) || random.next_u32() % 8 == 0);

        let stops = study.route(&checked_search, &answers(&study, &jobs));

        assert_eq!(stops.len(), jobs.len(), "{}", study.build.name);
        for stop in &stops {
            player.check_promise(&study, &checked_search, stop);
            check_each_removal_gains(&study, stop, &merits_in(&[&checked_search.goal]));
        }
        let own = stops
            .iter()
            .find(|stop| stop.loadout.level == study.level())
            .unwrap();
        let first = &best(&study, &study.new_search())[0];
        assert!((own.value - first.value).abs() < NEAR);
        assert_eq!(
            study.taken_off(&own.loadout),
            study.taken_off(&first.loadout),
            "{}",
            study.build.name
        );
        assert_eq!(
            (&own.loadout.inputs, &own.loadout.picks),
            (&study.loadout.inputs, &study.loadout.picks)
        );
    }
}

#[test]
fn route_below_the_level_of_her_armor_finds_her_other_armor() {
    let study = Player::of("duskmarch").study();
    let checked_search = study.checked_search(&study.new_search()).unwrap();

    let stops = study.route(
        &checked_search,
        &answers(&study, &study.route_jobs(&checked_search)[3..6]),
    );

    let chest = study.ruleset.names.slots.get("chest").unwrap();
    assert!(stops.iter().all(|stop| stop.loadout.worn[chest].is_some()));
}

#[test]
fn item_that_is_ticked_or_worn_is_advised_as_often_as_it_is_had() {
    let mut player = Player::of_file(include_str!(
        "../../../../tests/inputs/faults/one-copy.json"
    ));
    let search = Search {
        pool: ItemPool::Owned,
        ..goal("power")
    };
    let power = |player: &Player| best(&player.study(), &search)[0].value;
    let ruby = Gear::from(&player.study().ruleset.items[0]);

    player.0.gear_mut().toggle_owned("Tin Ring").unwrap();
    player.wear(r#"{ "equipment": { "left": "Ruby Ring" } }"#);
    assert_eq!(power(&player), 11.0);

    player.0.gear_mut().set_owned(&ruby, 1).unwrap();
    assert_eq!(power(&player), 11.0);

    player.0.gear_mut().set_owned(&ruby, 2).unwrap();
    assert_eq!(power(&player), 20.0);

    player.0.travel(HistoryDirection::Undo);
    assert_eq!(power(&player), 11.0);
    assert!(best(&player.study(), &goal("power"))[0].differences[0].needs_another);
}

#[test]
fn own_item_is_one_piece_whatever_mods_it_gains_or_loses() {
    let mut player = Player::of("duskmarch");
    let own = r#"{ "name": "Heirloom", "kind": "ring", "values": { "might": 90 } }"#;
    let wearing =
        |ring: &str| format!(r#"{{ "level": 30, "equipment": {{ "leftRing": {ring} }} }}"#);
    let copies = |player: &Player| {
        let advised = worn(&best(&player.study(), &goal("might"))[0]);
        Vec::from_iter(
            advised
                .into_iter()
                .filter(|title| title.starts_with("Heirloom")),
        )
    };
    let record = OwnGear::new(
        "duskmarch".into(),
        Arc::new(panoply_input::Json::parse(own).unwrap()),
    );
    player
        .0
        .workshop_mut()
        .save_content(Record::Gear(Arc::new(record)), None)
        .unwrap();
    assert_eq!(copies(&player), ["Heirloom"]);

    player.wear(&wearing(&format!(
        r#"{{ "item": {own}, "with": ["Garnet"] }}"#
    )));
    assert_eq!(copies(&player), ["Heirloom with Garnet"]);

    let study = player.study();
    player.follow(
        &study,
        &best(
            &study,
            &Search {
                least: true,
                ..goal("might")
            },
        )[0],
    );
    assert_eq!(copies(&player), ["Heirloom with Garnet"]);

    player.wear(&wearing(own));
    assert_eq!(copies(&player), ["Heirloom"]);
}

#[test]
fn gear_that_advice_takes_off_is_offered_again_with_its_mods_until_that_is_undone() {
    let mut player = Player::of("srd5");
    let before = player.study();
    let owned = Search {
        pool: ItemPool::Owned,
        ..goal("dpr")
    };
    let sword = before.loadout.worn[0].clone().unwrap();

    player.follow(
        &before,
        &best(
            &before,
            &Search {
                least: true,
                ..owned.clone()
            },
        )[0],
    );

    assert!(!sword.mods.is_empty() && times_worn(&sword, &player.study().loadout) == 0);
    assert_eq!(
        times_worn(&sword, &best(&player.study(), &owned)[0].loadout),
        1
    );
    assert!(
        player
            .study()
            .pool(&goal("dpr"))
            .contains(&(sword, Some(1)))
    );
    player.0.travel(HistoryDirection::Undo);
    assert_eq!(player.0.gear().all("srd5"), []);
}

#[test]
fn filter_with_a_minus_leaves_out_what_is_worn_too_unless_its_slot_is_kept() {
    let ruleset = built_in_ruleset("srd5").unwrap();
    let plan = r#"{ "class": "wizard", "equipment": { "robe": "robe-of-the-archmagi" } }"#;
    let study = study_of(ruleset, Plan::parse(plan).unwrap(), &[]);
    let search = Search {
        pool: ItemPool::Filtered,
        filter: "-legendary".to_owned(),
        ..goal("ac")
    };
    let legendary = |search: &Search| {
        let outcome = best(&study, search).remove(0);
        let gear = outcome.loadout.worn.iter().flatten();
        gear.filter(|gear| gear.item.rarity.as_deref() == Some("legendary"))
            .count()
    };

    assert_eq!(legendary(&search), 0);
    assert_eq!(
        legendary(&Search {
            locked: vec!["robe".to_owned()],
            ..search
        }),
        1
    );
}

#[test]
fn limit_that_a_sum_of_decimals_spells_is_met() {
    let mut player = Player::of_file(include_str!(
        "../../../../tests/inputs/faults/exact-limit.json"
    ));
    let limit = Limit {
        at_most: true,
        ..at_least("weight", "3.3")
    };
    let study = player.study();

    let found = best(
        &study,
        &Search {
            limits: vec![limit.clone()],
            ..goal("armor")
        },
    )
    .remove(0);

    player.follow(&study, &found);
    let study = player.study();
    assert_eq!(found.value, 14.0);
    assert!(study.limit_state(&limit).unwrap().is_met);
    assert_eq!(study.new_limit(&study.measure("weight").unwrap()), limit);
}

#[test]
fn miss_is_never_shown_rounded_to_its_limit() {
    let mut player = Player::of_file(include_str!(
        "../../../../tests/inputs/faults/rounded-nearest.json"
    ));
    let limit = at_least("speed", "134");
    let study = player.study();
    let checked_search = study
        .checked_search(&Search {
            limits: vec![limit.clone()],
            ..goal("speed")
        })
        .unwrap();

    let obstacle = obstacle_of(&study, &checked_search);

    let (_, nearest) = study.nearest_outfits(&checked_search, &obstacle).remove(0);
    assert!(
        study
            .explain(&checked_search, &obstacle)
            .ends_with("is 133.6.")
    );
    assert_eq!(nearest.changes[0].0, "speed 0.0 → 133.6");
    player.follow(&study, &nearest);
    assert_eq!(
        player.study().limit_state(&limit).unwrap().now.unwrap(),
        "133.6"
    );
}

#[test]
fn two_limits_out_of_reach_are_both_named_and_one_within_reach_is_not() {
    let study = Player::of("srd5").study();
    let limits = vec![
        at_least("ac", "40"),
        at_least("hp", "10"),
        at_least("speed", "500"),
    ];
    let checked_search = study
        .checked_search(&Search {
            limits,
            ..goal("dpr")
        })
        .unwrap();

    let obstacle = obstacle_of(&study, &checked_search);

    let text = study.explain(&checked_search, &obstacle);
    assert!(
        text.contains("least 40 is in") && text.contains("least 500 is in"),
        "{text}"
    );
    assert_eq!(study.nearest_outfits(&checked_search, &obstacle).len(), 2);
}

#[test]
fn scope_names_the_pool_and_all_that_is_held_fixed() {
    let study = Player::of("duskmarch").study();
    let search = Search {
        pool: ItemPool::Owned,
        locked: vec!["head".to_owned()],
        vary: vec!["talents".to_owned()],
        ..goal("dps")
    };

    assert_eq!(
        study.scope(&study.checked_search(&search).unwrap()),
        "Drawn from what you own or wear, as many as you have. Chosen too: Talents. Held fixed: \
        class, level, points and settings, other choices, each item’s mods and the slot Head."
    );
}

#[test]
fn search_for_another_build_draws_on_its_mods_though_the_player_has_spare_gear() {
    let mut player = Player::of("duskmarch");
    let study = player.study();
    player.follow(
        &study,
        &best(
            &study,
            &Search {
                least: true,
                ..goal("dps")
            },
        )[0],
    );
    let study = player.study();
    let other = Study::sample(&study.ruleset, 4);

    let job = study
        .checked_search(&goal("dps"))
        .unwrap()
        .job_for(&study, &other.loadout);

    let found = answers(&study, &[job])[0].results[0].value;
    assert!(found >= best(&other, &goal("dps"))[0].value - NEAR);
}

/// The search with the boxes of these names ticked.
fn choosing(study: &Study, mut search: Search, labels: &[&str]) -> Search {
    for label in labels {
        let variables = study.variables(&search);
        let variable = variables.iter().find(|variable| variable.label == *label);
        variable.expect("it is offered").toggle(&mut search);
    }
    search
}

fn smithy() -> Player {
    let mut player = Player::of_file(
        &serde_json::json!({
            "ruleset": {
                "format": "panoply-ruleset", "version": 2, "id": "smithy", "name": "Smithy",
                "inputs": [
                    { "id": "might", "name": "Might", "group": "Points", "min": 0, "max": 9 },
                    { "id": "wits", "name": "Wits", "group": "Points", "min": 0, "max": 9 },
                ],
                "checks": [{ "check": "might + wits <= 10", "message": "Too many points." }],
                "choices": [{ "id": "style", "name": "Style", "options": [
                    { "id": "cleaving", "values": { "power": 2 } },
                    { "id": "archery", "values": { "aim": 5 } },
                ] }],
                "slots": [{ "id": "hand", "name": "Hand", "accepts": ["weapon"] }],
                "items": [{ "id": "axe", "kind": "weapon", "sockets": ["gem", "gem"], "values": { "power": 10 } }],
                "mods": [
                    { "id": "ruby", "into": ["gem"], "values": { "power": 3 } },
                    { "id": "flint", "into": ["gem"], "values": { "power": 1 } },
                ],
                "stats": [{ "id": "power", "formula": "sum(power) + 2 * might + wits + if(sum(power) < 5, sum(aim), 0)" }],
            },
        })
        .to_string(),
    );
    player.wear(r#"{ "equipment": { "hand": { "item": "axe", "with": ["flint"] } } }"#);
    player
}

#[test]
fn search_that_chooses_points_spends_the_budget_and_names_each_change() {
    let study = smithy().study();
    let search = choosing(&study, goal("power"), &["Points"]);

    let first = &best(&study, &search)[0];

    let changes = Vec::from_iter(first.differences.iter().map(OutfitDifference::in_brief));
    assert_eq!(changes, ["Might 9 in place of 0", "Wits 1 in place of 0"]);
}

#[test]
fn search_that_chooses_mods_uses_only_those_owned_when_it_draws_on_what_is_owned() {
    let study = smithy().study();
    let any = choosing(&study, goal("power"), &["Mods"]);
    let owned = Search {
        pool: ItemPool::Owned,
        ..any.clone()
    };

    assert_eq!(best(&study, &any)[0].value, 18.0);
    assert_eq!(best(&study, &owned)[0].value, 13.0);
}

#[test]
fn following_advice_on_mods_keeps_the_old_mod_and_adds_no_copy_of_the_item() {
    let mut player = smithy();
    let study = player.study();
    let search = choosing(&study, goal("power"), &["Mods"]);

    player.follow(&study, &best(&study, &search)[0]);

    let study = player.study();
    assert_eq!(study.belongings.total(&study.ruleset.items[0]), 1);
    assert_eq!(study.belongings.total(&study.ruleset.mods[1]), 1);
}

#[test]
fn runner_up_with_a_pick_that_does_nothing_for_its_gear_is_left_out() {
    let study = smithy().study();
    let search = choosing(&study, goal("power"), &["Style"]);

    let checked_search = study.checked_search(&search).unwrap();
    let found = answers(&study, &[study.best(&checked_search, 10)])
        .remove(0)
        .results;

    let outcomes = study.outcomes(&checked_search, &found);

    // The axe with its flint and without, and then each of those with archery.
    assert_eq!(found[2].value, 11.0);
    assert_eq!(
        Vec::from_iter(outcomes.iter().map(|outcome| outcome.value)),
        [13.0, 12.0]
    );
}

#[test]
fn route_keeps_a_limit_where_it_can_and_comes_nearest_below_that() {
    let study = Player::of("duskmarch").study();
    let mut search = goal("dps");
    search.limits.push(at_least("armor", "300"));
    let checked_search = study.checked_search(&search).unwrap();
    let mut jobs = study.route_jobs(&checked_search);
    jobs.retain(|(plan, _)| matches!(plan.level, Some(1 | 40)));

    let stops = study.route(&checked_search, &answers(&study, &jobs));

    assert_eq!(
        Vec::from_iter(stops.iter().map(|stop| stop.meets_limits)),
        [false, true]
    );
}
