//! What holds for every plan, and for every damaged file.

use std::sync::{Arc, LazyLock};

use panoply_input::testing::{assert_explains, seeded};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::{
    files::{CHARACTER, SAMPLE},
    *,
};
use crate::{Adjustment, Gear, Loadout, Place};

static GAMES: LazyLock<Vec<Arc<Ruleset>>> = LazyLock::new(|| {
    let files = [SAMPLE, SAMPLE, EMBERFALL, CHARACTER, CHARACTER, CHARACTER]
        .map(|file| Arc::new(Ruleset::parse(file).unwrap()));
    files
        .into_iter()
        .chain(["srd5", "duskmarch"].map(shipped))
        .collect()
});

/// What to change, where, and to what.
type Change = (u8, Index, Index);

pub fn changes(most: usize) -> impl Strategy<Value = Vec<Change>> {
    vec((0..15_u8, any::<Index>(), any::<Index>()), 1..=most)
}

fn pick<'a, T>(index: &Index, list: &'a [T]) -> Option<&'a T> {
    (!list.is_empty()).then(|| index.get(list))
}

/// `None` if the game has nothing of the sort. The loadout stays valid, though not all active.
fn change(game: &Ruleset, loadout: &mut Loadout, (sort, place, to): &Change) -> Option<()> {
    let among = |count: usize| (count > 0).then(|| place.index(count));
    match sort {
        0 => loadout.class = Some(pick(to, &game.classes)?.clone()),
        1 => loadout.level = 1 + to.index(game.levels?.min(60).into()) as u16,
        2 => {
            let at = among(game.inputs.len())?;
            let input = &game.inputs[at];
            loadout.inputs[at] =
                input.nearest(input.min + (input.max - input.min) * to.index(5) as f64 / 4.0);
        }
        3 | 4 => {
            let at = among(game.choices.len())?;
            if game.choices[at].picks.is_none() {
                loadout.picks[at].clear();
            }
            loadout.picks[at].push(pick(to, &game.choices[at].options)?.clone());
        }
        5 => loadout.worn[among(game.slots.len())?] = None,
        6 => {
            let gear = loadout.worn[among(game.slots.len())?].as_mut()?;
            let new = pick(to, &game.mods)?;
            gear.check_mod(new).ok()?;
            gear.mods.push(new.clone());
        }
        7 => {
            let carried = (Gear::from(pick(to, &game.items)?), 1 + place.index(5));
            Arc::make_mut(&mut loadout.extras).pack.push(carried);
        }
        8 => Arc::make_mut(&mut loadout.extras)
            .adjustments
            .push(Adjustment {
                stat: among(game.stats.len())?,
                amount: to.index(9) as f64 - 2.0,
                replaces: to.index(4) == 0,
                reason: None,
            }),
        9 if !game.rests.is_empty() => {
            let actions = game.actions(&game.calculate(loadout));
            let action = pick(to, &actions)?;
            *loadout = loadout.after_action(action, place.index(action.uses.len()))?;
        }
        _ => {
            let slot = among(game.slots.len())?;
            let fitting = Vec::from_iter(game.items.iter().filter(|item| game.accepts(slot, item)));
            loadout.worn[slot] = Some(Gear::from(*pick(to, &fitting)?));
        }
    }
    Some(())
}

fn changed(game: &Ruleset, mut loadout: Loadout, changes: &[Change]) -> Loadout {
    changes
        .iter()
        .for_each(|each| _ = change(game, &mut loadout, each));
    loadout
}

fn build() -> impl Strategy<Value = (Arc<Ruleset>, Loadout)> {
    (select(&GAMES[..]), changes(40)).prop_map(|(game, changes)| {
        let loadout = changed(&game, game.loadout(&Plan::default()).unwrap(), &changes);
        (game, loadout)
    })
}

fn is_same(left: f64, right: f64) -> bool {
    left == right || (left.is_nan() && right.is_nan())
}

fn pointers(json: &Value, path: String, all: &mut Vec<String>) {
    match json {
        Value::Array(list) => list
            .iter()
            .enumerate()
            .for_each(|(at, part)| pointers(part, format!("{path}/{at}"), all)),
        Value::Object(members) => members.iter().for_each(|(key, part)| {
            pointers(part, format!("{path}/{}", key.replace('/', "~1")), all)
        }),
        _ => {}
    }
    all.push(path);
}

/// Replaces parts with junk or, more often, with others of their key, which tend to be valid.
pub fn damaged(mut json: Value, damage: &[Change]) -> String {
    let junk = json!([
        null,
        null,
        true,
        0,
        -1,
        0.5,
        1e308,
        -1e308,
        "",
        "1 / 0",
        "level",
        "é",
        "{this.dice:é|{rank}}",
        [],
        [[]],
        {}
    ]);
    for (sort, place, from) in damage {
        let mut all = Vec::new();
        pointers(&json, String::new(), &mut all);
        let place = place.get(&all).clone();
        all.retain(|other| *sort == 0 || other.rsplit('/').next() == place.rsplit('/').next());
        let new = match sort {
            1..=4 => from.get(junk.as_array().unwrap()),
            _ => json.pointer(from.get::<String>(&all)).unwrap(),
        };
        *json.pointer_mut(&place).unwrap() = new.clone();
    }
    json.to_string()
}

/// All that a sheet shows beside its numbers.
fn shown(game: &Ruleset, plan: &Plan) -> String {
    let loadout = game.loadout(plan).unwrap();
    let now = &game.calculate(&loadout);
    let texts = (0..game.stats.len()).map(|stat| {
        (
            game.stat_text(stat, now),
            game.stat_aside(stat, now),
            game.stat_mark(stat, now),
            game.stat_roll(stat, now),
        )
    });
    let rested = (0..game.rests.len()).map(|rest| game.plan_of(&game.rested(rest, &loadout, now)));
    let rows = (game.features(now), game.trackers(now), game.actions(now));
    format!(
        "{:?}",
        (Vec::from_iter(texts), Vec::from_iter(rested), rows)
    )
}

/// Does all that can be done with a plan.
fn exercise(game: &Ruleset, plan: &Plan) {
    let (loadout, problems) = game.resolve(plan);
    assert_eq!(game.sheet(plan).is_ok(), problems.is_empty());
    let calculation = game.calculate(&loadout);
    let fitted = game.plan_of(&loadout);
    (0..game.stats.len()).for_each(|stat| _ = game.explain(stat, &calculation));
    let sheet = game.sheet(&fitted).unwrap();
    assert!(
        sheet
            .stats
            .iter()
            .all(|(_, number)| number.is_none_or(f64::is_finite))
    );
    let slice = Ruleset::read(&game.slice(&loadout)).unwrap();
    assert_eq!(slice.sheet(&fitted), Ok(sheet));
    assert_eq!(shown(&slice, &fitted), shown(game, &fitted));
    for (choice, picks) in loadout.picks.iter().enumerate() {
        let paths = game.paths(choice, &loadout, &calculation);
        (0..game.choices[choice].options.len()).for_each(|option| _ = paths.to(option));
        (0..picks.len()).for_each(|at| _ = game.falling(choice, at, &loadout, &calculation));
    }
    for item in &game.items {
        game.value_lines(item, &calculation);
    }
    for (slot, item) in game.slots.iter().cycle().zip(&game.items) {
        _ = game.equip(plan, &slot.id, Worn::item(&item.id));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_shortcut_gives_the_asked_stats_as_the_whole_calculation_does(
        (game, base) in build(), changes in changes(3), asked in vec(any::<Index>(), 1..4),
    ) {
        let asked = Vec::from_iter(asked.iter().map(|index| index.index(game.stats.len())));
        let before = game.calculate(&base);
        let loadout = changed(&game, base, &changes);

        let quick = game.calculate_by(&game.shortcut(&before, &asked), &loadout);

        let whole = game.calculate(&loadout);
        prop_assert!(asked.iter().all(|at| is_same(quick.stats[*at], whole.stats[*at])));
        prop_assert!(quick.inactive.iter().map(|inactive| inactive.0).eq(whole.inactive.iter().map(|inactive| inactive.0)));
    }

    #[test]
    fn an_explanations_value_is_its_stats((game, loadout) in build()) {
        let calculation = game.calculate(&loadout);
        for (stat, value) in calculation.stats.iter().enumerate() {
            let explanation = game.explain(stat, &calculation);

            prop_assert!(is_same(explanation.value, *value));
            prop_assert_eq!(explanation.cause.is_some(), value.is_nan());
        }
    }

    #[test]
    fn equip_is_refused_just_when_the_item_would_be_inactive((game, loadout) in build()) {
        let plan = game.plan_of(&loadout);
        let calculation = game.calculate(&loadout);
        for (id, worn) in &plan.equipment {
            let slot = game.names.slots.get(id).unwrap();
            let counts = calculation.active.iter().any(|active| active.0 == Place::Item { slot });

            prop_assert_eq!(game.equip(&plan, id, worn.clone()).is_ok(), counts);
        }
    }

    #[test]
    fn a_loadout_written_as_a_plan_reads_back_the_same((game, loadout) in build()) {
        let read = Plan::parse(game.plan_of(&loadout).to_json()).unwrap();

        prop_assert_eq!(game.loadout(&read), Ok(loadout));
    }

    #[test]
    fn a_file_with_wrong_parts_is_refused_or_can_be_used(
        file in select(&[SAMPLE, EMBERFALL, CHARACTER, CHARACTER][..]), damage in changes(2), changes in changes(20),
    ) {
        match Ruleset::parse(damaged(serde_json::from_str(file).unwrap(), &damage)) {
            Ok(game) => {
                let loadout = changed(&game, game.loadout(&Plan::default()).unwrap(), &changes);
                exercise(&game, &game.plan_of(&loadout));
                game.presets.iter().for_each(|(_, plan)| exercise(&game, plan));
            }
            Err(error) => assert_explains(&error),
        }
    }

    #[test]
    fn a_file_with_wrong_bytes_is_refused_or_can_be_used(
        (file, game) in select(&[(SAMPLE, 0), (CHARACTER, 3)][..]),
        damage in vec((any::<Index>(), 0..3_usize, select(&b"\"\\{}[](),.-^09e \0\xE2"[..])), 1..3),
    ) {
        let preset = &GAMES[game].presets[0].1;
        let mut bytes = file.as_bytes().to_vec();
        for (place, removed, added) in damage {
            let from = place.index(bytes.len() - removed);
            bytes.splice(from..from + removed, [added]);
        }
        match Ruleset::parse(bytes) {
            Ok(game) => exercise(&game, preset),
            Err(error) => assert_explains(&error),
        }
    }

    #[test]
    fn a_plan_with_wrong_parts_is_refused_or_can_be_used(game in select(&[0, 3][..]), damage in changes(3)) {
        let preset = serde_json::from_str(&GAMES[game].presets[0].1.to_json()).unwrap();
        if let Ok(plan) = Plan::parse(damaged(preset, &damage)) {
            exercise(&GAMES[game], &plan);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_slice_gives_the_same_sheet_as_the_whole_ruleset((game, loadout) in build()) {
        let plan = game.plan_of(&loadout);

        let slice = Ruleset::parse(game.slice(&loadout).to_string()).unwrap();

        prop_assert_eq!(slice.sheet(&plan).unwrap(), game.sheet(&plan).unwrap());
        prop_assert_eq!(shown(&slice, &plan), shown(&game, &plan));
    }
}
