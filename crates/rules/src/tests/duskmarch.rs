//! The built-in game that shows off trees and sockets.

use super::*;

const FIRST_REVISION: &str = include_str!("../../../../static/rulesets/past/duskmarch-1.json");

#[test]
fn builds_of_the_first_revision_keep_their_numbers() {
    let old = Ruleset::parse(FIRST_REVISION).unwrap();
    let new = shipped("duskmarch");
    let presets = old.presets.iter().map(|(_, plan)| plan);

    for (item, preset) in old.items.iter().zip(presets.cycle()) {
        let mut loadout = old.loadout(preset).unwrap();
        let mut gear = crate::Gear::from(item);
        for added in &old.mods {
            if gear.check_mod(added).is_ok() {
                gear.mods.push(added.clone());
            }
        }
        let slot = (0..old.slots.len()).find(|slot| old.accepts(*slot, item));
        loadout.worn[slot.unwrap()] = Some(gear);
        let plan = old.plan_of(&loadout);

        assert_eq!(new.sheet(&plan), old.sheet(&plan), "{}", item.id);
    }
}

#[test]
fn a_path_leads_to_every_node_and_all_of_it_counts() {
    let game = shipped("duskmarch");
    let roads = game.names.choices.get("roads").unwrap();
    let options = &game.choices[roads].options;
    // The far ends ask for points spent first.
    let loadout = game.loadout(&game.presets[0].1).unwrap();
    let loadout = crate::Loadout {
        level: 50,
        ..loadout
    };
    let paths = game.paths(roads, &loadout, &game.calculate(&loadout));

    for (at, option) in options.iter().enumerate() {
        let mut taken = loadout.clone();
        taken.picks[roads].extend(
            paths
                .to(at)
                .unwrap()
                .iter()
                .map(|step| options[*step].clone()),
        );

        assert!(taken.picks[roads].contains(option));
        assert_eq!(game.calculate(&taken).inactive, [], "{}", option.id);
    }
    assert_eq!(options.len(), 151);
}

#[test]
fn every_gem_has_a_socket_and_every_preset_is_legal() {
    let game = shipped("duskmarch");

    for gem in game.mods.iter().filter(|added| added.needs_socket()) {
        assert!(
            game.items.iter().any(|item| gem.goes_on(item)),
            "{}",
            gem.id
        );
    }
    for (name, plan) in &game.presets {
        let sheet = game.sheet(plan).unwrap();
        assert!(
            sheet.inactive.is_empty() && sheet.broken.is_empty(),
            "{name}: {:?}",
            sheet.inactive
        );
    }
    assert_eq!(game.warnings(), []);
}
