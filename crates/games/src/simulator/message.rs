//! What the page and a worker say to each other: the release, a checksum, then an id and a job or
//! its totals, in postcard's encoding.

use panoply_input::MessageError;
use serde::{Serialize, de::DeserializeOwned};

use super::{Job, Totals};

/// A digest of the sources, from `build.rs`.
pub const RELEASE: u64 = match u64::from_str_radix(env!("PANOPLY_RELEASE"), 10) {
    Ok(release) => release,
    Err(_) => panic!("build.rs gives a number"),
};
/// Some tens of milliseconds.
const TURNS_A_BATCH: u64 = 500_000;

pub fn request(id: u32, job: &Job) -> Vec<u8> {
    seal(id, job)
}

/// All that the simulator's worker does: plays a batch, or says why it will not.
pub fn answer(request: &[u8]) -> Result<Vec<u8>, MessageError> {
    let (id, job): (u32, Job) = open(request)?;
    Ok(seal(id, &job.play(TURNS_A_BATCH)))
}

pub fn read_reply(reply: &[u8]) -> Result<(u32, Totals), MessageError> {
    open(reply)
}

fn seal(id: u32, content: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_allocvec(&(id, content)).expect("jobs and totals are plain data");
    [&RELEASE.to_le_bytes()[..], &checksum(&body), &body].concat()
}

fn open<T: DeserializeOwned>(message: &[u8]) -> Result<(u32, T), MessageError> {
    // The release comes first, since another one may lay out the rest differently.
    let (release, rest) = message.split_first_chunk().ok_or(MessageError::Garbled)?;
    if u64::from_le_bytes(*release) != RELEASE {
        return Err(MessageError::OtherRelease);
    }
    match rest.split_first_chunk() {
        Some((sum, body)) if *sum == checksum(body) => {
            postcard::from_bytes(body).map_err(|_| MessageError::Garbled)
        }
        _ => Err(MessageError::Garbled),
    }
}

/// An altered number still decodes, and the engine trusts its numbers.
fn checksum(body: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(body).to_le_bytes()
}
