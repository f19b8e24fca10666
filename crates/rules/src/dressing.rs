//! Whether gear can be put on in some order, each piece meeting its `requires` before it is on.

use rustc_hash::FxHashSet;

use crate::{Calculation, Flaw, Least, Loadout, Place, Ruleset, Source};

/// How many part outfits are tried. That is all of them for twelve pieces.
const MOST_TRIED: usize = 1 << 12;

/// The part outfits that some order leads to. Each is a mask over `pieces`.
struct Dressing<'a> {
    ruleset: &'a Ruleset,
    loadout: &'a Loadout,
    whole: &'a Calculation,
    /// With their slots.
    pieces: Vec<(usize, &'a Source)>,
    /// The stats that their requirements read, in the order of calculation.
    stats: Vec<usize>,
    tried: FxHashSet<u64>,
    /// The fullest so far, as what keeps each of the other pieces off.
    fewest: Option<Vec<(Place, Vec<Flaw>)>>,
}

fn required_stats(item: &Source) -> impl Iterator<Item = (usize, f64)> {
    item.requires.iter().filter_map(|(of, least)| match of {
        Least::Stat(stat) => Some((*stat, *least)),
        _ => None,
    })
}

impl Ruleset {
    /// The active items that stay off when as many as can be are put on.
    pub(super) fn out_of_order(
        &self,
        loadout: &Loadout,
        whole: &Calculation,
    ) -> Vec<(Place, Vec<Flaw>)> {
        let pieces = whole.active.iter().filter_map(|(place, item)| match place {
            Place::Item { slot } => Some((*slot, &**item)),
            _ => None,
        });
        let mut pieces = Vec::from_iter(pieces);
        let required = pieces.iter().flat_map(|(_, item)| required_stats(item));
        let required = Vec::from_iter(required.map(|(stat, _)| stat));
        if required.is_empty() {
            return Vec::new();
        }
        let stats = self.graph.read_by(required.into_iter());
        pieces.retain(|(slot, item)| {
            required_stats(item).next().is_some() || self.may_change(&stats, *slot, whole)
        });
        let mut dressing = Dressing {
            ruleset: self,
            loadout,
            whole,
            pieces,
            stats,
            tried: FxHashSet::default(),
            fewest: None,
        };
        match dressing.completes(0) {
            true => Vec::new(),
            false => dressing.fewest.unwrap_or_default(),
        }
    }

    /// Whether it could matter to these stats that the slot's gear is on.
    fn may_change(&self, stats: &[usize], slot: usize, whole: &Calculation) -> bool {
        let holder = crate::Holder::Slot(slot);
        let graph = &self.graph;
        let is_read = |readers: &Vec<usize>| readers.iter().any(|reader| stats.contains(reader));
        let held = whole.held_by(holder).map(|(_, source)| source);
        graph.holder_readers.get(&holder).is_some_and(is_read)
            || is_read(&graph.allowance_readers)
            || held.chain(&self.slots[slot].empty).any(|source| {
                let mut readers = source
                    .values
                    .iter()
                    .filter_map(|(key, _)| graph.key_readers.get(*key));
                source.set.is_some() || !source.grants.is_empty() || readers.any(is_read)
            })
    }
}

impl Dressing<'_> {
    /// Whether the rest can be put on, with these pieces on already.
    fn completes(&mut self, worn: u64) -> bool {
        let off = Vec::from_iter((0..self.pieces.len()).filter(|piece| worn >> piece & 1 == 0));
        if off.is_empty() {
            return true;
        } else if self.tried.len() >= MOST_TRIED || !self.tried.insert(worn) {
            return false;
        }
        let place = |piece: usize| Place::Item {
            slot: self.pieces[piece].0,
        };
        let mut absent = self.whole.inactive.clone();
        absent.extend(off.iter().map(|piece| (place(*piece), Vec::new())));
        let mut part = self.ruleset.gathered(self.loadout, absent);
        self.ruleset.work_out(&mut part, &self.stats);

        let mut ready = Vec::new();
        let mut kept_off = Vec::new();
        for piece in off {
            let lacking = required_stats(self.pieces[piece].1).filter_map(|(stat, least)| {
                let actual = part.stats[stat];
                (actual < least || actual.is_nan()).then_some(Flaw::OutOfOrder {
                    stat,
                    least,
                    actual,
                })
            });
            match Vec::from_iter(lacking) {
                flaws if flaws.is_empty() => ready.push(piece),
                flaws => kept_off.push((place(piece), flaws)),
            }
        }
        if ready.is_empty()
            && self
                .fewest
                .as_ref()
                .is_none_or(|fewest| kept_off.len() < fewest.len())
        {
            self.fewest = Some(kept_off);
        }
        // A piece that asks for something may lose its chance, so those go first.
        ready.sort_by_key(|piece| required_stats(self.pieces[*piece].1).next().is_none());
        ready
            .into_iter()
            .any(|piece| self.completes(worn | 1 << piece))
    }
}
