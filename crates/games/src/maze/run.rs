//! A run: the tick, the commands and the score.

use std::sync::Arc;

use panoply_classic::Hero;

use super::{
    CommandRefusal, GridSpot, MazeCommand, MazeTile, Stage, TimedCommand, Ware, rules::*,
    stage::Bomb,
};

/// All that decides a run, but for its commands.
#[derive(Clone, Debug, PartialEq)]
pub struct MazeSetup {
    pub hero: Arc<Hero>,
    pub rules: MazeRules,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Racing,
    /// At the trophy.
    Victory,
    Shopping,
    Defeat,
    /// Ended by the player, or at a limit.
    Retired,
}

/// Something worth a sound or a flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeEvent {
    Coin,
    Portal,
    Hurt,
    Blast,
    Trophy,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MazeRun {
    pub setup: MazeSetup,
    pub gifts: Gifts,
    pub phase: Phase,
    /// In the shop, that of the next maze.
    pub level: u32,
    /// The last level in which time has passed; 0 before the first move.
    pub played_level: u32,
    /// What there is to spend.
    pub points: u32,
    /// All points ever won.
    pub earned: u32,
    pub hearts: u32,
    pub bombs: u32,
    pub is_immortal: bool,
    pub has_double_blast: bool,
    /// For each [`Ware`].
    pub stock: [u32; 4],
    pub stage: Stage,
    /// Spent racing, in all mazes.
    pub ticks: u32,
    /// Every command that was carried out.
    pub inputs: Vec<TimedCommand>,
    /// What happened in the last tick, and where.
    pub events: Vec<(MazeEvent, GridSpot)>,
}

impl MazeRun {
    pub fn new(setup: MazeSetup) -> Self {
        let gifts = setup.rules.gifts(&setup.hero.sheet());
        Self {
            gifts,
            phase: Phase::Racing,
            level: 1,
            played_level: 0,
            points: START_POINTS,
            earned: 0,
            hearts: gifts.hearts,
            bombs: MAX_BOMBS,
            is_immortal: false,
            has_double_blast: false,
            stock: Ware::full_stock(&setup.rules),
            stage: Stage::new(&setup, gifts, 1),
            ticks: 0,
            inputs: Vec::new(),
            events: Vec::new(),
            setup,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Defeat | Phase::Retired)
    }

    /// Whether the score is apart from the points to spend. It then never falls, so quitting
    /// cannot beat playing on.
    pub fn keeps_score(&self) -> bool {
        self.setup.rules[Tunable::KeepsScore] == 1
    }

    pub fn score(&self) -> u32 {
        if self.keeps_score() {
            self.earned
        } else {
            self.points
        }
    }

    pub fn blast_steps(&self) -> u32 {
        BLAST_STEPS << u32::from(self.has_double_blast)
    }

    /// What `points` at level 1 are worth at this one.
    pub fn worth(&self, points: u32) -> u32 {
        self.setup.rules.worth(points, self.level)
    }

    /// What the trophy would pay for speed, now.
    pub fn bonus(&self) -> u32 {
        self.setup.rules.bonus(self.level, self.stage.ticks)
    }

    pub fn apply(&mut self, command: MazeCommand) -> Result<(), CommandRefusal> {
        let Stage { walker, lit, .. } = &mut self.stage;
        match (self.phase, command) {
            (Phase::Racing, MazeCommand::Steer(held)) if held != walker.held => {
                walker.steer(held, self.setup.rules[Tunable::TurnTicks]);
            }
            (Phase::Racing, MazeCommand::Bomb)
                if self.bombs > 0 && lit.iter().all(|bomb| bomb.spot != walker.spot) =>
            {
                self.bombs -= 1;
                lit.push(Bomb {
                    spot: walker.spot,
                    fuse: FUSE_TICKS,
                });
            }
            (Phase::Victory, MazeCommand::Continue) if self.level == MAX_LEVEL => {
                self.phase = Phase::Retired;
            }
            (Phase::Victory, MazeCommand::Continue) => {
                self.open_shop();
                self.phase = Phase::Shopping;
            }
            (Phase::Shopping, MazeCommand::Buy(ware)) => self.buy(ware)?,
            (Phase::Shopping, MazeCommand::Next) => {
                self.stage = Stage::new(&self.setup, self.gifts, self.level);
                self.phase = Phase::Racing;
            }
            (Phase::Racing | Phase::Victory | Phase::Shopping, MazeCommand::Retire) => {
                self.phase = Phase::Retired;
            }
            _ => return Err(CommandRefusal::NotNow),
        }
        self.inputs.push(TimedCommand {
            tick: self.ticks,
            command,
        });
        if self.inputs.len() == MAX_INPUTS {
            self.phase = Phase::Retired;
        }
        Ok(())
    }

    /// A sixtieth of a second. Time passes only in a maze.
    pub fn tick(&mut self) {
        self.events.clear();
        if self.phase != Phase::Racing {
            return;
        }
        self.played_level = self.level;
        self.ticks += 1;
        self.stage.ticks += 1;
        self.walk();
        if self.phase == Phase::Racing {
            self.meet_dangers();
        }
        if self.hearts == 0 {
            self.phase = Phase::Defeat;
        } else if self.ticks == MAX_TICKS {
            self.phase = Phase::Retired;
        }
    }

    fn walk(&mut self) {
        let mut distance = self.gifts.speed as i32;
        while distance > 0 && self.phase == Phase::Racing {
            distance = self.stage.walker.walk(&self.stage.grid, distance);
            self.tread();
            if self.stage.use_portal() {
                self.tell(MazeEvent::Portal);
                self.tread();
            }
        }
        self.stage.walker.age_turn();
    }

    /// Collects what the hero's tile has to give.
    fn tread(&mut self) {
        if self.stage.mark() {
            self.earn(self.worth(TILE_POINTS));
        }
        let spot = self.stage.walker.spot;
        match self.stage.grid.tile(spot) {
            MazeTile::Coin => {
                self.stage.grid.set(spot, MazeTile::Floor);
                self.earn(self.worth(COIN_POINTS));
                self.tell(MazeEvent::Coin);
            }
            MazeTile::Trophy => {
                self.earn(self.worth(TROPHY_POINTS) + self.bonus());
                self.tell(MazeEvent::Trophy);
                self.phase = Phase::Victory;
            }
            _ => {}
        }
    }

    fn meet_dangers(&mut self) {
        self.stage.trail.tick();
        self.stage.safety = self.stage.safety.saturating_sub(1);
        if self.stage.is_on_red() && self.stage.safety == 0 && self.hurt() {
            self.stage.safety = self.setup.rules[Tunable::SafeTicks];
        }
        self.stage.burn_fuses();
        while let Some(spot) = self.stage.explode(self.blast_steps()) {
            self.events.push((MazeEvent::Blast, spot));
            self.stage.trail.hold(self.gifts.quench_ticks);
            if spot.steps_to(self.stage.walker.spot) <= self.blast_steps() {
                self.hurt();
            }
        }
    }

    fn hurt(&mut self) -> bool {
        let is_hurt = !self.is_immortal && self.hearts > 0;
        if is_hurt {
            self.hearts -= 1;
            let lost = self.worth(self.setup.rules[Tunable::HurtPoints]);
            self.points = self.points.saturating_sub(lost);
            self.tell(MazeEvent::Hurt);
        }
        is_hurt
    }

    fn earn(&mut self, points: u32) {
        for total in [&mut self.points, &mut self.earned] {
            *total = total.saturating_add(points).min(MAX_POINTS);
        }
    }

    fn tell(&mut self, event: MazeEvent) {
        self.events.push((event, self.stage.walker.spot));
    }
}
