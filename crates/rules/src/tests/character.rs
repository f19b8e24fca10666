//! Shared lists, grants, limits, own levels, gear in order, and what is the player's.

use super::{files::CHARACTER, *};
use crate::Points;

fn saltmere() -> Ruleset {
    Ruleset::parse(CHARACTER).unwrap()
}

fn caller(level: u32, spells: &[&str]) -> Value {
    json!({ "class": "tidecaller", "level": level, "choices": { "spells": spells } })
}

#[test]
fn choices_offer_their_own_options_and_then_those_that_they_draw_on() {
    let game = saltmere();
    let ids = |choice: usize| {
        Vec::from_iter(
            game.choices[choice]
                .options
                .iter()
                .map(|option| &*option.id),
        )
    };

    assert_eq!(ids(2), ["undertow", "spray"]);
    assert_eq!(ids(4)[4..], ["spray", "second-wind"]);
}

#[test]
fn a_drawn_option_counts_only_while_its_draws_condition_holds() {
    let game = saltmere();

    assert_eq!(
        sheet(&game, caller(1, &["undertow"])).inactive,
        ["spells/undertow"]
    );
    assert_eq!(stat(&game, caller(2, &["undertow"]), "guard"), Some(1.0));
}

#[test]
fn an_option_drawn_among_another_choices_counts_only_while_that_has_it() {
    let game = saltmere();
    let readied = |spells: &[&str]| {
        sheet(
            &game,
            json!({ "choices": { "spells": spells, "readied": ["spray"] } }),
        )
        .inactive
    };

    assert_eq!(readied(&[]), ["readied/spray"]);
    assert!(readied(&["spray"]).is_empty());
}

#[test]
fn a_kit_adds_to_what_the_pack_has() {
    let game = saltmere();
    let loadout = game.loadout(&plan(json!({ "pack": ["Rope"] }))).unwrap();

    let kitted = game.plan_of(&game.with_kit(&loadout, &game.classes[0]));

    assert_eq!(
        kitted.extras,
        plan(json!({ "pack": [{ "item": "Rope", "count": 3 }, "Dirk"] })).extras
    );
}

#[test]
fn a_granted_option_counts_from_its_level_and_only_once() {
    let game = saltmere();
    let guard = |level, spells| stat(&game, caller(level, spells), "guard").unwrap();

    assert_eq!(
        [guard(3, &[]), guard(4, &[]), guard(4, &["undertow"])],
        [0.0, 1.0, 1.0]
    );
}

#[test]
fn a_granted_option_leads_on_in_a_tree_while_its_granter_is_worn() {
    let game = saltmere();
    let bare = json!({ "choices": { "knacks": ["brawn"] } });
    let with_conch =
        json!({ "choices": { "knacks": ["brawn"] }, "equipment": { "neck": "Conch" } });

    assert_eq!(sheet(&game, bare).inactive, ["knacks/brawn"]);
    assert_eq!(stat(&game, with_conch, "might"), Some(5.0));
}

#[test]
fn too_many_picks_for_a_limit_mark_the_build_and_still_count() {
    let game = saltmere();
    let mut dull = caller(2, &["undertow", "spray"]);
    dull["inputs"] = json!({ "baseWits": 1 });
    let loadout = game.loadout(&plan(dull.clone())).unwrap();

    let counters = game.counters(2, &loadout, &game.calculate(&loadout));

    assert_eq!(
        counters,
        [(Some("Charms".into()), Points { spent: 1, most: 0 })]
    );
    let sheet = sheet(&game, dull);
    assert_eq!(sheet.broken, ["Charms: too many are picked."]);
    assert_eq!(sheet.stat("guard"), Some(1.0));
}

#[test]
fn values_read_their_sources_own_level() {
    let game = saltmere();
    let brawler = |other_levels: usize| json!({ "level": 5, "choices": { "dabbling": vec!["tidecaller"; other_levels] } });

    assert_eq!(stat(&game, brawler(0), "life"), Some(6.0 * 5.0 + 4.0));
    assert_eq!(
        stat(&game, brawler(3), "life"),
        Some(6.0 * 2.0 + 4.0 * 3.0 + 4.0)
    );
    assert_eq!(stat(&game, brawler(3), "guard"), Some(1.0));
}

#[test]
fn a_level_that_reads_a_value_of_such_a_level_is_refused() {
    let found = problems(
        json!({ "version": 2, "classes": [{ "id": "ouroboros", "level": "class.a", "values": { "a": "level" } }] }),
    );

    assert_eq!(
        found,
        ["A source's own level reads the value \"a\", which itself depends on such a level."]
    );
}

/// Each item needs `least` of the stat to which it adds `a`.
fn ordered(items: &[(i32, i32)]) -> RulesetSheet {
    let slot = |at: usize| json!({ "id": format!("s{at}"), "accepts": ["gear"] });
    let item = |(at, (least, a)): (usize, &(i32, i32))| json!({ "id": at.to_string(), "kind": "gear", "requires": { "x": least }, "values": { "a": a } });
    let game = game(json!({
        "version": 2, "ordered": true,
        "slots": Vec::from_iter((0..items.len()).map(slot)),
        "items": Vec::from_iter(items.iter().enumerate().map(item)),
    }));
    let worn = (0..items.len()).map(|at| (format!("s{at}"), json!(at.to_string())));
    sheet(&game, json!({ "equipment": Value::Object(worn.collect()) }))
}

#[test]
fn items_that_only_hold_each_other_up_cannot_be_put_on() {
    assert_eq!(ordered(&[(5, 5), (5, 5), (0, 1)]).inactive, ["s0", "s1"]);
}

#[test]
fn an_order_is_found_where_the_first_piece_that_fits_leads_nowhere() {
    assert!(
        ordered(&[(0, -3), (9, 9), (5, 4), (0, 5)])
            .inactive
            .is_empty()
    );
}

#[test]
fn a_pack_gives_only_what_formulas_total_of_it() {
    let game = saltmere();

    let sheet = sheet(
        &game,
        json!({ "pack": [{ "item": "Oilskin", "count": 3 }, "Rope"] }),
    );

    assert_eq!(
        [sheet.stat("load"), sheet.stat("guard")],
        [Some(14.0), Some(0.0)]
    );
}

#[test]
fn a_games_own_function_keeps_a_name_that_later_versions_use() {
    let game = game(
        json!({ "functions": [{ "id": "carried", "of": "n", "formula": "2 * n" }], "stats": stats(&["carried(4)"]) }),
    );

    assert_eq!(numbers(&game, json!({})), [8.0]);
}

#[test]
fn other_stats_read_an_adjusted_one_and_its_explanation_gives_the_reasons() {
    let game = saltmere();
    let adjustments =
        json!([{ "stat": "might", "add": 2, "reason": "Boon" }, { "stat": "might", "set": 10 }]);
    let loadout = game
        .loadout(&plan(json!({ "adjustments": adjustments })))
        .unwrap();
    let calculation = game.calculate(&loadout);

    let explanation = game.explain(1, &calculation);

    assert_eq!(calculation.stats[..2], [6.0 + 12.0, 12.0]);
    assert_eq!(
        explanation.parts.last().unwrap().sources,
        [("Boon".to_owned(), 2.0)]
    );
}

#[test]
fn faults_in_what_is_the_players_have_their_places() {
    let faulty = json!({
        "choices": { "knacks": [{ "name": "Mine", "after": ["grit"] }] },
        "pack": ["Rope", "Anvil"],
        "adjustments": [{ "stat": "luck", "add": 1 }],
    });

    let (_, problems) = saltmere().resolve(&plan(faulty));

    let places = Vec::from_iter(problems.iter().map(|problem| problem.place.as_str()));
    assert_eq!(
        places,
        ["choices.knacks.after", "pack[1]", "adjustments[0].stat"]
    );
}

#[test]
fn a_copied_item_keeps_its_set_and_its_sockets() {
    let game = saltmere();

    let copy = game
        .read_own_item(&game.copy_of(&game.items[0]).unwrap().into())
        .unwrap();

    assert_eq!((copy.set, copy.sockets.len()), (Some(0), 2));
}

#[test]
fn a_picture_from_anywhere_else_is_refused() {
    for address in [
        "https://example.com/a.png",
        "data:image/svg+xml;base64,PHN2Zz4=",
        "data:image/png;base64,PHN2Zz4=",
    ] {
        let found = problems(json!({ "version": 2, "pictures": [{ "id": "a", "data": address }] }));

        assert!(
            found[0].starts_with("At pictures[0].data: A picture is"),
            "{found:?}"
        );
        assert!(Plan::parse(json!({ "portrait": address }).to_string()).is_err());
    }
}

#[test]
fn a_slice_has_no_pictures_and_no_unused_shared_options() {
    let game = saltmere();

    let slice = game
        .slice(&game.loadout(&game.presets[0].1).unwrap())
        .to_string();

    assert!(!slice.contains("data:image") && !slice.contains("Second Wind"));
}

#[test]
fn a_game_without_its_pictures_gives_the_same_sheet() {
    let large = format!("data:image/png;base64,iVBORw0KGg{}", "A".repeat(17 << 20));
    let mut file: serde_json::Value = serde_json::from_str(&saltmere().to_json()).unwrap();
    file["pictures"][0]["data"] = large.into();
    let game = Ruleset::parse(file.to_string()).unwrap();

    let bare = Ruleset::parse(game.text_without_pictures()).unwrap();

    let plan = &game.presets[0].1;
    assert!(bare.to_json().len() < 20_000);
    assert_eq!(bare.sheet(plan).unwrap(), game.sheet(plan).unwrap());
}

#[test]
fn all_that_is_the_players_follows_a_revisions_renames() {
    let renamed = json!([
        { "in": "items", "from": "Conch", "to": "Horn" },
        { "in": "items", "from": "Dirk", "to": "Knife" },
        { "in": "stats", "from": "life", "to": "health" },
        { "in": "stats", "from": "wits", "to": "cunning" },
    ]);
    let revised = game(json!({ "renamed": renamed }));

    let carried = crate::Carrier::since(Some(0), &revised).carry(&saltmere().presets[0].1);

    let written = carried.to_json();
    for part in [
        r#""Horn/charges":2"#,
        r#""item":"Knife""#,
        r#""stat":"health""#,
        "You tie {cunning} a minute.",
    ] {
        assert!(written.contains(part), "{part} in {written}");
    }
}
