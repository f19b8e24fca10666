//! What the page and a worker say to each other. Each message opens with the release and an id.

use super::{Job, Totals};
use crate::{
    battle::{Battle, Words},
    hero::Keyword,
};

/// A digest of the sources, from `build.rs`.
pub const RELEASE: u64 = match u64::from_str_radix(env!("PANOPLY_RELEASE"), 10) {
    Ok(release) => release,
    Err(_) => panic!("build.rs gives a number"),
};
/// Some tens of milliseconds.
const TURNS_A_BATCH: u64 = 500_000;

const OTHER_RELEASE: &str = "it belongs to another release of Panoply";
const GARBLED: &str = "a message was garbled";

pub fn request(id: u32, job: &Job) -> Vec<u64> {
    let mut words = vec![RELEASE, id.into(), job.tactic.index() as u64, job.is_detailed.into()];
    words.extend([job.seed, job.runs.start, job.runs.end].map(u64::from));
    job.battle.write(&mut words);
    if let Some(rival) = &job.rival {
        rival.write(&mut words);
    }
    words
}

/// All that the simulator's worker does: plays a batch, or says why it will not.
pub fn answer(request: &[u64]) -> Result<Vec<u64>, &'static str> {
    let (id, mut words) = open(request)?;
    let job = read_job(&mut words).ok_or(GARBLED)?;
    let mut reply = vec![RELEASE, id.into()];
    job.play(TURNS_A_BATCH).write(&mut reply);
    Ok(reply)
}

pub fn read_reply(reply: &[u64]) -> Result<(u32, Totals), &'static str> {
    let (id, mut words) = open(reply)?;
    Ok((id, Totals::read(&mut words).ok_or(GARBLED)?))
}

fn open(message: &[u64]) -> Result<(u32, Words<'_>), &'static str> {
    let mut words = Words(message);
    match words.word() {
        Some(RELEASE) => Ok((words.whole().ok_or(GARBLED)?, words)),
        Some(_) => Err(OTHER_RELEASE),
        None => Err(GARBLED),
    }
}

fn read_job(words: &mut Words) -> Option<Job> {
    Some(Job {
        tactic: words.keyword()?,
        is_detailed: words.word()? != 0,
        seed: words.whole()?,
        runs: words.whole()?..words.whole()?,
        battle: Battle::read(words)?,
        rival: if words.0.is_empty() { None } else { Some(Battle::read(words)?) },
    })
}
