//! One frame as a row of numbers, which `static/js/maze/scene.js` reads.

use panoply_games::maze::Mark;

use super::MazeRace;

pub fn describe(race: &MazeRace) -> Vec<i32> {
    let run = &race.run;
    let stage = &race.run.stage;
    let mut numbers = vec![
        stage.grid.side,
        race.is_racing().into(),
        stage.ticks as i32,
        stage.walker.facing as i32,
        stage.walker.is_moving.into(),
        stage.safety as i32,
        run.is_immortal.into(),
        run.blast_steps() as i32,
        stage.lit.len() as i32,
        race.events.len() as i32,
    ];
    numbers.extend(race.drawn_positions().as_flattened());
    numbers.extend(
        stage
            .lit
            .iter()
            .flat_map(|bomb| [bomb.fuse as i32, bomb.spot.x, bomb.spot.y]),
    );
    numbers.extend(
        race.events
            .iter()
            .flat_map(|(event, spot)| [*event as i32, spot.x, spot.y]),
    );
    let first_tile = numbers.len();
    numbers.extend(
        stage
            .grid
            .tiles
            .iter()
            .zip(&stage.trail.marks)
            .map(|(tile, mark)| {
                let mark = match mark {
                    Mark::None => 0,
                    Mark::Walked(heading) => 1 + *heading as i32,
                    Mark::Red => 5,
                };
                *tile as i32 | mark << 3
            }),
    );
    for tile in stage.trail.warming() {
        numbers[first_tile + tile] |= 1 << 6;
    }
    numbers
}
