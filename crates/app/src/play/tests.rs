use panoply_input::words::Name;
use panoply_rules::Plan;
use serde_json::{Value, json};

use super::*;
use crate::{built_in::built_in_ruleset, format::Edition};

/// A fifth-edition character, and the player's dice.
struct Player {
    table: Tabletop,
    stance: Stance,
    report: PlayReport,
}

impl Player {
    /// A human with 14 in every score.
    fn of(class: &str, level: u16, choices: Value, weapon: &str) -> Self {
        let inputs = json!({ "baseStr": 13, "baseDex": 13, "baseCon": 13, "baseInt": 13, "baseWis": 13, "baseCha": 13 });
        let equipment = json!({ "mainHand": weapon });
        let plan = json!({ "class": class, "level": level, "inputs": inputs, "choices": choices, "equipment": equipment });
        let ruleset = built_in_ruleset("srd5").unwrap();
        let plan = Plan::parse(plan.to_string()).unwrap();
        let build = RulesetBuild::new(Name::new("Ash").unwrap(), Edition::of(&ruleset), plan);
        Self {
            table: Tabletop::of(View::of_plan(Arc::new(build), ruleset)),
            stance: Stance::default(),
            report: PlayReport::default(),
        }
    }

    fn plays(&mut self, step: PlayMove, faces: &[u32]) {
        let mut faces = faces.iter().copied();
        let played = self
            .table
            .play(&step, self.stance, &mut |_| faces.next().unwrap());
        assert_eq!(faces.next(), None, "a die was not thrown");
        self.stance = played.stance;
        self.report = played.report.unwrap_or_default();
        if let Some(build) = played.build {
            let ruleset = self.table.view.ruleset.clone();
            self.table = Tabletop::of(View::of_plan(build.build().unwrap().clone(), ruleset));
        }
    }

    fn action(&self, name: &str) -> ActionRow {
        let groups = self.table.action_groups().into_iter();
        let mut actions = groups.flat_map(|group| group.rows);
        actions.find(|action| &*action.name == name).unwrap()
    }

    fn taps(&mut self, name: &str, faces: &[u32]) {
        let action = self.action(name);
        let (chosen, _) = usual_use(&action);
        self.plays(PlayMove::Act(Box::new(action), chosen), faces);
    }

    fn tracker(&self, key: &str) -> TrackerRow {
        let mut trackers = self.table.trackers.iter();
        trackers.find(|row| &*row.key == key).unwrap().clone()
    }

    fn sets(&mut self, key: &str, now: f64) {
        self.plays(PlayMove::Set(self.tracker(key), now), &[]);
    }

    fn totals(&self) -> Vec<f64> {
        self.report.throws.iter().map(|throw| throw.total).collect()
    }
}

#[test]
fn edge_keeps_one_of_two_dice_for_one_roll() {
    for (edge, total) in [(Edge::Advantage, 21.0), (Edge::Disadvantage, 7.0)] {
        let mut fighter = Player::of("fighter", 1, json!({}), "mace");
        fighter.stance.edge = edge;

        fighter.taps("Mace", &[3, 17, 4]);

        assert_eq!(fighter.totals(), [total, 6.0]);
        assert_eq!(fighter.stance, Stance::default());
    }
}

#[test]
fn critical_hit_doubles_the_dice_and_the_smite_that_follows() {
    let mut paladin = Player::of("paladin", 2, json!({ "race": "half-orc" }), "greataxe");

    paladin.taps("Greataxe", &[20, 1, 2, 3]);
    assert_eq!(paladin.totals(), [24.0, 8.0]);

    paladin.taps("Divine Smite", &[1, 2, 3, 4]);
    assert_eq!(paladin.totals(), [10.0]);
    assert_eq!(paladin.report.lines, ["Level 1: 2 → 1"]);
}

#[test]
fn champion_is_critical_on_19() {
    let mut champion = Player::of("fighter", 3, json!({ "subclass": ["champion"] }), "mace");

    champion.taps("Mace", &[19, 6, 6]);

    assert_eq!(champion.totals(), [23.0, 14.0]);
}

#[test]
fn luck_and_great_weapons_reroll_once() {
    let choices = json!({ "race": "lightfoot-halfling", "style": ["great-weapon-fighting"] });
    let mut halfling = Player::of("fighter", 1, choices, "longsword");

    halfling.taps("Longsword", &[1, 12, 2, 1]);

    assert_eq!(halfling.totals(), [15.0, 2.0]);
}

#[test]
fn tap_takes_the_lowest_slot_that_is_left_and_then_refuses() {
    let mut sorcerer = Player::of(
        "sorcerer",
        3,
        json!({ "sorcererSpells": ["burning-hands"] }),
        "dagger",
    );
    sorcerer.sets("slots1", 0.0);
    sorcerer.sets("slots2", 1.0);

    sorcerer.taps("Burning Hands", &[1; 4]);
    assert_eq!(sorcerer.report.lines, ["Level 2: 1 → 0"]);

    sorcerer.taps("Burning Hands", &[]);
    assert_eq!(
        sorcerer.report.lines,
        ["Spell slots (Level 1): too little is left."]
    );

    sorcerer.stance.is_free = true;
    sorcerer.taps("Burning Hands", &[1; 3]);
    assert!(sorcerer.report.lines.is_empty());
}

#[test]
fn each_ray_is_its_own_attack_for_one_slot() {
    let mut sorcerer = Player::of(
        "sorcerer",
        3,
        json!({ "sorcererSpells": ["scorching-ray"] }),
        "dagger",
    );

    sorcerer.taps("Scorching Ray", &[20, 1, 1, 1, 1, 10, 2, 2, 5, 3, 3]);

    assert_eq!(sorcerer.totals(), [24.0, 4.0, 14.0, 4.0, 9.0, 6.0]);
    assert_eq!(sorcerer.tracker("slots2").now, 1.0);
}

#[test]
fn second_concentration_ends_the_first() {
    let mut cleric = Player::of(
        "cleric",
        1,
        json!({ "clericSpells": ["bless", "bane"] }),
        "mace",
    );

    cleric.taps("Bless", &[]);
    cleric.taps("Bane", &[]);

    assert_eq!(&*cleric.tracker("concentration").words, "Bane");
    assert!(
        cleric
            .report
            .lines
            .contains(&"Concentration: Bless ends".to_owned())
    );
}

#[test]
fn damage_takes_temporary_points_first_and_healing_stops_at_the_most() {
    let mut fighter = Player::of("fighter", 1, json!({}), "mace");
    fighter.sets("temporary", 3.0);

    fighter.plays(PlayMove::Lose(fighter.tracker("hp"), 8.0), &[]);
    assert_eq!(
        ["hp", "temporary"].map(|key| fighter.tracker(key).now),
        [7.0, 0.0]
    );

    fighter.taps("Second Wind", &[10]);
    assert_eq!(fighter.tracker("hp").now, 12.0);
}

#[test]
fn rests_give_back_what_each_should() {
    let keys = ["hp", "slots1", "pactSlots", "channel", "d10", "d8"];
    let mut hero = Player::of(
        "paladin",
        7,
        json!({ "multiclass": vec!["warlock"; 4] }),
        "mace",
    );
    for key in keys {
        hero.sets(key, 0.0);
    }
    hero.sets("d10", 1.0);

    hero.plays(PlayMove::Rest(0), &[]);
    assert_eq!(
        keys.map(|key| hero.tracker(key).now),
        [0.0, 0.0, 2.0, 1.0, 1.0, 0.0]
    );

    // Three hit dice in all, the larger first.
    hero.plays(PlayMove::Rest(1), &[]);
    assert_eq!(
        keys.map(|key| hero.tracker(key).now),
        [56.0, 3.0, 2.0, 1.0, 3.0, 1.0]
    );
}

#[test]
fn rage_spends_a_use_and_adds_its_damage_until_a_rest() {
    let mut barbarian = Player::of("barbarian", 1, json!({}), "mace");

    barbarian.taps("Rage", &[]);
    assert_eq!(barbarian.report.lines, ["Rages: 2 → 1", "Rage: on"]);
    barbarian.taps("Mace", &[10, 1]);
    assert_eq!(barbarian.totals(), [14.0, 5.0]);

    barbarian.plays(PlayMove::Rest(0), &[]);
    assert_eq!(barbarian.report.lines, ["Rage: off"]);
}

#[test]
fn heavy_armor_gives_stealth_disadvantage_which_advantage_cancels() {
    let mut fighter = Player::of("fighter", 1, json!({}), "mace");
    let ruleset = fighter.table.view.ruleset.clone();
    let plan =
        Plan::parse(r#"{ "class": "fighter", "equipment": { "armor": "chain-mail" } }"#).unwrap();
    let build = RulesetBuild::new(Name::new("Ash").unwrap(), Edition::of(&ruleset), plan);
    fighter.table = Tabletop::of(View::of_plan(Arc::new(build), ruleset));
    let stats = fighter.table.rolled_stats().into_iter();
    let mut stats = stats.flat_map(|group| group.rows);
    let stealth = stats.find(|stat| &*stat.name == "Stealth").unwrap();
    let sneak = PlayMove::Roll(stealth.name, stealth.roll);

    fighter.plays(sneak.clone(), &[18, 4]);
    assert_eq!(fighter.totals(), [4.0]);

    fighter.stance.edge = Edge::Advantage;
    fighter.plays(sneak, &[18]);
    assert_eq!(fighter.totals(), [18.0]);
}

#[test]
fn damage_threatens_concentration_a_fall_ends_it_and_healing_clears_death_saves() {
    let mut cleric = Player::of("cleric", 3, json!({ "clericSpells": ["bless"] }), "mace");
    cleric.taps("Bless", &[]);

    cleric.plays(PlayMove::Lose(cleric.tracker("hp"), 5.0), &[]);
    assert!(cleric.report.lines.last().unwrap().contains("Con save"));
    assert_eq!(&*cleric.tracker("concentration").words, "Bless");

    cleric.plays(PlayMove::Lose(cleric.tracker("hp"), 99.0), &[]);
    assert_eq!(&*cleric.tracker("concentration").words, "");
    assert_eq!(
        cleric.table.action_groups()[0].heading.as_deref(),
        Some("Death saves")
    );

    cleric.sets("failures", 2.0);
    cleric.plays(PlayMove::Gain(cleric.tracker("hp"), 1.0), &[]);
    assert_eq!(cleric.tracker("failures").now, 0.0);
}

#[test]
fn nothing_is_spent_to_restore_what_is_full() {
    let mut sorcerer = Player::of("sorcerer", 3, json!({}), "dagger");

    sorcerer.taps("Make a level 1 slot", &[]);

    assert_eq!(sorcerer.tracker("sorcerer/sorcery").now, 3.0);
    assert_eq!(
        sorcerer.report.lines,
        ["Spell slots (Level 1): none is missing, so nothing was spent."]
    );
}

#[test]
fn ritual_that_is_only_in_the_book_spends_no_slot() {
    let mut wizard = Player::of("wizard", 1, json!({ "wizardSpells": ["alarm"] }), "dagger");

    wizard.taps("Alarm", &[]);

    assert_eq!(wizard.tracker("slots1").now, 2.0);
}

#[test]
fn fewer_temporary_points_do_not_replace_more() {
    let mut fighter = Player::of("fighter", 1, json!({}), "mace");

    for (given, held) in [(8.0, 8.0), (3.0, 8.0), (9.0, 9.0), (0.0, 0.0)] {
        fighter.plays(PlayMove::Renew(fighter.tracker("temporary"), given), &[]);
        assert_eq!(fighter.tracker("temporary").now, held);
    }
}
