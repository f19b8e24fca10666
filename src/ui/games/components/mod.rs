//! What several games share.

mod action_panel;
mod battle_log;
mod fighter_card;
mod game_menu;
mod replay;
mod scores;
mod sound_switch;
mod touch_pad;

pub use action_panel::{ActionChoice, ActionPanel, action_look};
pub use battle_log::{BattleLog, LogLine};
pub use fighter_card::{FighterCard, StatBar};
pub use game_menu::{GameMenu, MenuOption};
pub use replay::{ReplayButtons, ReplayVerdict, UnreadableRun, UnverifiedRun, share_replay};
pub use scores::{ChallengeResult, ScorePlace, ScoreTable};
pub use sound_switch::SoundSwitch;
pub use touch_pad::TouchPad;
