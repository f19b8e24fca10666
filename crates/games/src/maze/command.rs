//! All that a player can do.

use super::{Direction, Ware};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MazeCommand {
    /// The direction that is now held, if any.
    Steer(Option<Direction>),
    Bomb,
    /// From the trophy to the shop.
    Continue,
    Buy(Ware),
    /// From the shop to the next maze.
    Next,
    Retire,
}

impl MazeCommand {
    /// Each with the letter by which a record writes it.
    pub const LETTERS: [(char, Self); 13] = [
        ('U', Self::Steer(Some(Direction::Up))),
        ('R', Self::Steer(Some(Direction::Right))),
        ('D', Self::Steer(Some(Direction::Down))),
        ('L', Self::Steer(Some(Direction::Left))),
        ('S', Self::Steer(None)),
        ('B', Self::Bomb),
        ('C', Self::Continue),
        ('H', Self::Buy(Ware::Heart)),
        ('M', Self::Buy(Ware::Bomb)),
        ('I', Self::Buy(Ware::Immortality)),
        ('X', Self::Buy(Ware::Blast)),
        ('N', Self::Next),
        ('Q', Self::Retire),
    ];
}

/// A command, and how many ticks of the run had passed when it was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedCommand {
    pub tick: u32,
    pub command: MazeCommand,
}
