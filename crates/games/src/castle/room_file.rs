//! Reads a room of the castle from its text grid.

use panoply_input::{Problem, Read, invalid, value, words::Keyword};

use crate::castle::{DOORS, FloorTile, RoomKind, RoomLayout};

const SIDES: std::ops::RangeInclusive<usize> = 3..=21;

/// The file's name starts with the room's kind: "healing-chapel.txt".
pub fn read(file: &str, text: &str) -> Read<RoomLayout> {
    let Some(kind) = RoomKind::ALL
        .iter()
        .copied()
        .find(|kind| file.starts_with(kind.id()))
    else {
        return invalid(value::not_among(file, "a kind of room", RoomKind::IDS));
    };
    let rows: Vec<&str> = text
        .trim_start_matches('\u{FEFF}')
        .trim_end()
        .lines()
        .map(str::trim_end)
        .collect();
    let width = rows.first().map_or(0, |row| row.len());
    let fault = |row: usize, column: usize, message: &str| {
        let place = format!("line {}, column {}", row + 1, column + 1);
        Err(vec![Problem::new(place, message.to_owned())])
    };
    for (at, row) in rows.iter().enumerate() {
        if let Some(column) = row
            .bytes()
            .position(|tile| !FloorTile::ALL.as_bytes().contains(&tile))
        {
            return fault(at, column, &["Use one of ", FloorTile::ALL].concat());
        }
        if row.len() != width {
            return fault(at, row.len().min(width), "Rows must be of one length.");
        }
    }
    if !SIDES.contains(&width) || !SIDES.contains(&rows.len()) {
        return invalid("A room has 3 to 21 tiles a side.".to_owned());
    }
    let layout = RoomLayout {
        kind,
        width,
        tiles: rows.concat().bytes().map(FloorTile).collect(),
    };
    let start = layout.spots(FloorTile::START).next().unwrap_or(0);
    for (tile, wanted) in [
        (FloorTile::START, 1),
        (
            FloorTile::DOOR,
            if kind == RoomKind::Corridor { DOORS } else { 1 },
        ),
        (FloorTile::FOUNTAIN, usize::from(kind == RoomKind::Healing)),
        (FloorTile::MONSTER, usize::from(kind == RoomKind::Monster)),
    ] {
        let found = layout.spots(tile).count();
        if found != wanted {
            return invalid(format!(
                "Expected {wanted} {}, but found {found}.",
                char::from(tile.0)
            ));
        }
        if let Some(spot) = layout
            .spots(tile)
            .find(|spot| *spot != start && layout.way(start, *spot).is_none())
        {
            return fault(spot / width, spot % width, "No way leads here.");
        }
    }
    Ok(layout)
}
