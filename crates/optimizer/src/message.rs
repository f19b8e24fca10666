//! What the page and a search worker say to each other, in postcard's encoding. A worker speaks
//! only to answer, after a slice of work, so it hears of a cancelled job within one slice.

use panoply_input::MessageError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Obstacle, Outfit, podium::RankedOutfit, region::Region};

/// A digest of the sources, from `build.rs`. It comes first, since another release may lay out the
/// rest differently.
pub const RELEASE: &str = concat!(env!("PANOPLY_RELEASE"), "\n");

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Order {
    /// No two jobs have the same.
    pub job: u32,
    /// The ruleset's file, unless the worker has it already.
    pub ruleset: Option<String>,
    /// The JSON of the plan and of the query, unless the worker is on this job already.
    pub texts: Option<(String, String)>,
    /// Whether this worker starts with the whole problem, and not with what others spare.
    pub is_first: bool,
    pub regions: Vec<Region>,
    /// The results so far, of all workers.
    pub known: Vec<RankedOutfit>,
    /// Whether other workers would take some of its regions.
    pub should_spare: bool,
    /// Whether the search is proved, and the task is to break its ties, or find why it has no result.
    pub is_closing: bool,
    pub milliseconds: f64,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reply {
    pub job: u32,
    /// Why the job cannot be done.
    pub refusal: Option<String>,
    /// The results that are not among those known.
    pub found: Vec<(RankedOutfit, Outfit)>,
    pub spared: Vec<Region>,
    /// Of the regions that it keeps.
    pub bound: f64,

    pub has_work: bool,
    /// Whether it has no memory left to go on with.
    pub is_stuck: bool,
    pub obstacle: Option<Obstacle>,
    /// All results, once their ties are broken.
    pub ranked: Option<Vec<Outfit>>,
}

pub fn seal(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, RELEASE.as_bytes().to_vec()).expect("messages are plain data")
}

pub fn open<T: DeserializeOwned>(message: &[u8]) -> Result<T, MessageError> {
    let body = message
        .strip_prefix(RELEASE.as_bytes())
        .ok_or(MessageError::OtherRelease)?;
    postcard::from_bytes(body).map_err(|_| MessageError::Garbled)
}
