//! What is done to the inventory of the open build's game.

use std::sync::Arc;

use panoply_app::session::{GearTable, Session};
use panoply_rules::{Gear, Source};

use super::{Screen, Shared};

#[derive(Clone)]
pub enum InventoryAction {
    /// With how many.
    SetOwned(Gear, usize),
    /// Adds a piece of the player's own, or puts it in the place of an `old` one.
    SavePiece {
        old: Option<Arc<Source>>,
        new: Arc<Source>,
    },
    DeletePiece(Arc<Source>),
    TakeTable(Shared<GearTable>),
    /// Has the other builds read, to know what they wear.
    LoadBuilds,
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: InventoryAction) {
    let result = match action {
        InventoryAction::SetOwned(gear, count) => session.gear_mut().set_owned(&gear, count),
        InventoryAction::SavePiece { old, new } => screen.step(session, |session| match &old {
            Some(old) => {
                session.gear_mut().replace_piece(old, &new);
                Ok(())
            }
            None => session.gear_mut().add_piece(&new),
        }),
        InventoryAction::DeletePiece(piece) => {
            return screen.step(session, |session| session.gear_mut().delete_piece(&piece));
        }
        InventoryAction::TakeTable(table) => {
            screen.step(session, |session| session.gear_mut().take_table(&table))
        }
        InventoryAction::LoadBuilds => return session.records_mut().load_builds(),
    };
    screen.report(result);
}
