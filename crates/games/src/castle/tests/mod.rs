mod balance;
mod content_file;
mod duels;
mod guardians;
mod loot;
mod rooms;

use std::sync::{Arc, LazyLock};

use panoply_classic::Hero;
use panoply_input::{Json, ReadError};

use super::{
    players::{Player, play, start, starter},
    *,
};
use crate::{
    battle::{BattleAction, built_in},
    castle::content_file::read_content,
};

const FILE: &str = include_str!("../../../../../static/content/castle.json");

fn read(text: &str) -> Result<Arc<Content>, ReadError> {
    Ok(read_content(&Json::parse_strict(text)?, built_in::rules())?)
}

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| {
    read(FILE).unwrap_or_else(|error| panic!("static/content/castle.json: {error}"))
});

fn warrior() -> CastleRun {
    start(&starter("warrior", 1), 1)
}

fn door_of(name: &str) -> Door {
    let monster = SHIPPED
        .monsters
        .iter()
        .position(|monster| *monster.enemy.name == *name)
        .unwrap();
    Door::Monster {
        monster,
        has_chest: false,
    }
}

/// In this monster's room.
fn meet(mut run: CastleRun, name: &str) -> CastleRun {
    run.place = CastlePlace::Corridor([door_of(name); DOORS]);
    run.make(Move::Enter(0)).unwrap();
    run
}

fn foe(run: &CastleRun) -> Foe {
    let CastlePlace::Lair { foe, .. } = &run.place else {
        panic!("not in a monster's room")
    };
    foe.clone()
}

/// At the start of a duel. The hero is the faster, unless `change` makes the monster so.
fn fight(run: CastleRun, name: &str, change: impl Fn(&mut Foe)) -> CastleRun {
    let mut run = meet(run, name);
    let mut foe = Foe {
        speed: 0,
        ..foe(&run)
    };
    change(&mut foe);
    run.place = CastlePlace::Lair {
        foe,
        is_beaten: false,
    };
    run.make(Move::Fight).unwrap();
    run
}

/// Its monster has so much health that a blow does not end the duel.
fn sturdy(foe: &mut Foe) {
    foe.enemy.health = 9_999.0;
}

/// Just after a first win.
fn won() -> CastleRun {
    let mut run = fight(warrior(), "Cinder Imp", |foe| foe.enemy.health = 1.0);
    run.make(Move::Act(BattleAction::Attack)).unwrap();
    run
}
