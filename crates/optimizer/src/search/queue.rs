//! The regions that are still to be searched.

use std::{cmp::Ordering, collections::BinaryHeap};

use super::Region;

/// Past this, new regions go on a stack, which grows only with the depth of the search.
const MOST_HEAPED_BYTES: usize = 24 << 20;
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Queue {
    /// These go first, from the last.
    stack: Vec<Region>,
    heap: BinaryHeap<ByBound>,
    bytes: usize,
}

struct ByBound(Region);

impl Queue {
    pub fn push(&mut self, region: Region) {
        if self.bytes > MOST_HEAPED_BYTES {
            return self.push_next(region);
        }
        self.bytes += region.bytes();
        self.heap.push(ByBound(region));
    }

    /// The first goes next. Going down at once finds results early, and results rule regions out.
    pub fn push_parts(&mut self, parts: Vec<Region>) {
        let mut parts = parts.into_iter();
        let first = parts.next();
        parts.for_each(|other| self.push(other));
        first.into_iter().for_each(|first| self.push_next(first));
    }

    fn push_next(&mut self, region: Region) {
        self.bytes += region.bytes();
        self.stack.push(region);
    }

    pub fn pop(&mut self) -> Option<Region> {
        let region = self
            .stack
            .pop()
            .or_else(|| self.heap.pop().map(|ranked| ranked.0))?;
        self.bytes -= region.bytes();
        Some(region)
    }

    /// Gives up every other one of the most promising regions, up to about so many bytes.
    pub fn spare(&mut self, bytes: usize) -> Vec<Region> {
        let before = self.bytes;
        let mut spared = Vec::new();
        let mut kept = Vec::new();
        while before - self.bytes < bytes
            && let Some(ByBound(region)) = self.heap.pop()
        {
            self.bytes -= region.bytes();
            spared.push(region);
            kept.extend(self.heap.pop());
        }
        self.heap.extend(kept);
        spared
    }

    pub fn is_empty(&self) -> bool {
        self.stack.is_empty() && self.heap.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    pub fn bound(&self) -> f64 {
        let tops = self
            .stack
            .iter()
            .chain(self.heap.peek().map(|ranked| &ranked.0));
        tops.map(|region| region.bound)
            .fold(f64::NEG_INFINITY, f64::max)
    }
}

impl Ord for ByBound {
    /// Of equals, the smaller is nearer to a result.
    fn cmp(&self, other: &Self) -> Ordering {
        self.0
            .bound
            .total_cmp(&other.0.bound)
            .then(self.0.depth.cmp(&other.0.depth))
    }
}

impl PartialOrd for ByBound {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for ByBound {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for ByBound {}
