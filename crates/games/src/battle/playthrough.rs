//! A fight while it is played, and the record of one that has been.

use super::{Battle, Command, CommandError, Fight, Moment, Outcome, RULES_VERSION, Tactic};

/// How a battle ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub outcome: Outcome,
    pub seconds: f64,
    pub turns: u32,
    /// One for each hero.
    pub damage_dealt: Vec<f64>,
}

impl Summary {
    /// `None` until the battle is over.
    pub fn of(battle: &Battle) -> Option<Self> {
        battle.outcome().map(|_| Self::so_far(battle))
    }

    /// A battle that is cut short is a draw.
    fn so_far(battle: &Battle) -> Self {
        let heroes = &battle.fighters()[..battle.hero_count()];
        Self {
            outcome: battle.outcome().unwrap_or(Outcome::Draw),
            seconds: battle.seconds(),
            turns: battle.turns(),
            damage_dealt: heroes.iter().map(|hero| hero.damage_dealt).collect(),
        }
    }
}

/// A battle with its fight, the heroes' commands so far, and every event so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough {
    pub fight: Fight,
    battle: Battle,
    commands: Vec<Command>,
    log: Vec<Moment>,
}

impl Playthrough {
    pub fn new(fight: Fight) -> Self {
        Self {
            battle: fight.battle(),
            fight,
            commands: Vec::new(),
            log: Vec::new(),
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn log(&self) -> &[Moment] {
        &self.log
    }

    /// Plays a hero's turn. A refused command changes nothing.
    pub fn command(&mut self, command: Command) -> Result<(), CommandError> {
        self.battle.command(command, &mut Some(&mut self.log))?;
        self.commands.push(command);
        Ok(())
    }

    /// Plays one turn if it is an enemy's, and says whether it was.
    pub fn advance(&mut self) -> bool {
        self.battle.advance(&mut Some(&mut self.log))
    }

    /// Plays one turn, a hero's by `tactic`. Returns false once the battle is over.
    pub fn step(&mut self, tactic: Tactic) -> bool {
        self.advance()
            || self
                .battle
                .suggest(tactic)
                .is_some_and(|command| self.command(command).is_ok())
    }

    /// Plays one turn as the replay has it. Returns false when the replay goes no further.
    pub fn follow(&mut self, replay: &Replay) -> bool {
        let next = replay.commands.get(self.commands.len());
        self.advance() || next.is_some_and(|command| self.command(*command).is_ok())
    }

    /// `None` until the battle is over.
    pub fn replay(&self) -> Option<Replay> {
        self.battle.outcome().map(|_| self.replay_so_far())
    }

    /// The replay of the turns that have been played, from which the fight can be resumed.
    pub fn replay_so_far(&self) -> Replay {
        Replay {
            result: Summary::so_far(&self.battle),
            fight: self.fight.clone(),
            rules_version: RULES_VERSION,
            commands: self.commands.clone(),
        }
    }
}

/// A finished fight. Enemies' turns are not recorded: they follow from the seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub fight: Fight,
    pub rules_version: i32,
    pub commands: Vec<Command>,
    /// As recorded, which an unverified replay does not bear out.
    pub result: Summary,
}

impl Replay {
    /// The fight after this many commands and the enemies' turns that follow them, or as far as
    /// the commands are legal.
    #[cfg(feature = "testing")]
    pub fn after(&self, commands: usize) -> Playthrough {
        let mut play = Playthrough::new(self.fight.clone());
        while play.advance() || (play.commands.len() < commands && play.follow(self)) {}
        play
    }

    /// Whether these rules, given all of the commands, reach exactly the recorded result.
    pub fn is_verified(&self) -> bool {
        let mut battle = self.fight.battle();
        let mut commands = self.commands.iter();
        loop {
            while battle.advance(&mut None) {}
            match commands
                .next()
                .map(|command| battle.command(*command, &mut None))
            {
                Some(Ok(())) => {}
                Some(Err(_)) => return false,
                None => break,
            }
        }
        self.rules_version == RULES_VERSION && Summary::of(&battle).as_ref() == Some(&self.result)
    }
}
