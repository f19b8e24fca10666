//! What is done to the inventory of the open build's game.

use panoply_app::{
    format::Record,
    session::{InventoryFull, RulesAtHand, Session},
};
use serde::{Deserialize, Serialize};

use super::{Screen, Shared};

/// Each piece is given as the record that would keep it.
#[derive(Clone, Serialize, Deserialize)]
pub enum InventoryAction {
    /// Adds a piece of the player's own, or puts it in the place of an `old` one.
    SavePiece {
        old: Option<Record>,
        new: Record,
    },
    DeletePiece(Record),
    /// With how many of each piece.
    TakeTable {
        summary: String,
        pieces: Vec<(Record, usize)>,
    },
    /// Has the other builds read, to know what they wear.
    LoadBuilds,
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: InventoryAction) {
    let offered_items = RulesAtHand::of(session).offered_items;
    let gear = |record: &Record| record.gear(&offered_items.as_ref()?.ruleset);
    let result = screen.step(session, |session| {
        match action {
            InventoryAction::SavePiece { old, new } => {
                match (old.as_ref().and_then(gear), gear(&new)) {
                    (Some(old), Some(new)) => {
                        session.gear_mut().replace_piece(&old.item, &new.item)
                    }
                    (None, Some(new)) => session.gear_mut().add_piece(&new.item)?,
                    (_, None) => {}
                }
            }
            InventoryAction::DeletePiece(piece) => {
                if let Some(piece) = gear(&piece) {
                    session.gear_mut().delete_piece(&piece.item);
                }
            }
            InventoryAction::TakeTable { summary, pieces } => {
                let counted = |(record, count): &(Record, usize)| Some((gear(record)?, *count));
                let pieces = pieces.iter().filter_map(counted);
                session.gear_mut().take_table(&summary, pieces)?;
            }
            InventoryAction::LoadBuilds => session.records_mut().load_builds(),
        }
        Ok::<_, InventoryFull>(())
    });
    screen.report(result);
}
