use super::*;

/// The shop before this level, with one heart, no bomb and plenty of points.
fn shop(level: u32) -> MazeRun {
    let run = MazeRun {
        level: level - 1,
        points: 50_000,
        hearts: 1,
        bombs: 0,
        ..weakest(0)
    };
    next_shop(run)
}

fn next_shop(run: MazeRun) -> MazeRun {
    let mut run = MazeRun {
        phase: Phase::Victory,
        ..run
    };
    run.apply(MazeCommand::Continue).unwrap();
    run
}

fn buy(run: &mut MazeRun, ware: Ware) -> Result<(), CommandRefusal> {
    run.apply(MazeCommand::Buy(ware))
}

fn sold_out_of_hearts(level: u32) -> MazeRun {
    let mut run = shop(level);
    (0..3).for_each(|_| buy(&mut run, Ware::Heart).unwrap());
    run
}

fn immortal() -> MazeRun {
    let mut run = shop(10);
    buy(&mut run, Ware::Immortality).unwrap();
    run.apply(MazeCommand::Next).unwrap();
    run
}

#[test]
fn buying_a_heart_costs_1000_points() {
    let mut run = shop(2);

    buy(&mut run, Ware::Heart).unwrap();

    assert_eq!((run.hearts, run.points), (2, 49_000));
}

#[test]
fn buying_a_bomb_costs_1500_points() {
    let mut run = shop(2);

    buy(&mut run, Ware::Bomb).unwrap();

    assert_eq!((run.bombs, run.points), (1, 48_500));
}

#[test]
fn buying_with_exactly_the_price_leaves_0_points() {
    let mut run = MazeRun {
        points: 1_000,
        ..shop(2)
    };

    assert_eq!((buy(&mut run, Ware::Heart), run.points), (Ok(()), 0));
}

#[test]
fn buying_with_too_few_points_is_refused_and_changes_nothing() {
    let mut run = MazeRun {
        points: 999,
        ..shop(2)
    };
    let before = run.clone();

    assert_eq!(
        buy(&mut run, Ware::Heart),
        Err(CommandRefusal::Unaffordable { short: 1 })
    );
    assert_eq!(run, before);
}

#[test]
fn buying_past_the_stock_is_sold_out_until_the_next_tenth_level() {
    assert_eq!(
        buy(&mut sold_out_of_hearts(10), Ware::Heart),
        Err(CommandRefusal::SoldOut { until: 20 })
    );
}

#[test]
fn buying_a_sixth_bomb_is_refused() {
    let mut run = MazeRun {
        bombs: 5,
        ..shop(2)
    };

    assert_eq!(
        buy(&mut run, Ware::Bomb),
        Err(CommandRefusal::AtMaximum { most: 5 })
    );
}

#[test]
fn buying_a_third_heart_more_than_at_the_start_is_refused() {
    let mut run = MazeRun {
        hearts: 7,
        ..shop(2)
    };

    assert_eq!(
        buy(&mut run, Ware::Heart),
        Err(CommandRefusal::AtMaximum { most: 7 })
    );
}

#[test]
fn buying_in_a_maze_is_refused() {
    assert_eq!(
        buy(&mut weakest(0), Ware::Heart),
        Err(CommandRefusal::NotNow)
    );
}

#[test]
fn reaching_level_9_restocks_nothing() {
    assert_eq!(next_shop(sold_out_of_hearts(8)).stock[0], 0);
}

#[test]
fn reaching_each_tenth_level_restocks() {
    assert_eq!(
        [9, 19].map(|level| next_shop(sold_out_of_hearts(level)).stock[0]),
        [3, 3]
    );
}

#[test]
fn immortality_is_locked_until_level_10_and_then_costs_10000() {
    let offers = [9, 10].map(|level| shop(level).offer(Ware::Immortality));

    assert_eq!(offers, [Err(CommandRefusal::Locked), Ok(10_000)]);
}

#[test]
fn the_doubled_blast_is_locked_until_level_10() {
    assert_eq!(
        [9, 10].map(|level| shop(level).offer(Ware::Blast)),
        [Err(CommandRefusal::Locked), Ok(6_000)]
    );
}

#[test]
fn immortality_saves_hearts_and_points_from_red_and_bombs() {
    let mut run = MazeRun {
        bombs: 1,
        ..immortal()
    };
    run.apply(MazeCommand::Bomb).unwrap();

    lose(&mut run);

    assert!(run.stage.is_on_red());
    assert!(run.hearts == 1 && run.points > 40_000);
}

#[test]
fn immortality_lasts_one_maze() {
    let mut run = immortal();
    advance(&mut run);

    lose(&mut run);

    assert_eq!(run.phase, Phase::Defeat);
}

#[test]
fn immortality_is_sold_once_in_ten_levels() {
    assert_eq!(
        next_shop(immortal()).offer(Ware::Immortality),
        Err(CommandRefusal::SoldOut { until: 20 })
    );
}

#[test]
fn the_doubled_blast_lasts_the_run_and_is_not_sold_twice() {
    let mut run = shop(19);
    buy(&mut run, Ware::Blast).unwrap();

    let run = next_shop(run);

    assert_eq!(
        (run.blast_steps(), run.offer(Ware::Blast)),
        (4, Err(CommandRefusal::AtMaximum { most: 1 }))
    );
}
