//! What components need from outside their own elements: the window's events, timers, other tabs.

mod address;
mod character;
mod file_drop;
mod focus_rescue;
mod newest;
pub mod optimizer;
mod other_tabs;
mod press_guard;
mod project;
mod reading;
mod ruleset_cache;
mod shortcuts;
mod task;
mod timeout;
mod window_event;

pub use address::use_address;
pub use character::{use_character, use_rulesets};
pub use file_drop::{import_files, use_file_drop};
pub use focus_rescue::use_focus_rescue;
pub use newest::{bring_forward, use_newest, use_search};
pub use other_tabs::use_other_tabs;
pub use press_guard::use_press_guard;
pub use reading::use_reading;
pub use ruleset_cache::use_ruleset_cache;
pub use shortcuts::use_shortcuts;
pub use task::{Task, use_task};
pub use timeout::use_timeout;
pub use window_event::{use_escape, use_window_capture, use_window_event};
