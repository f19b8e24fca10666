//! Stable sorts that share their code. Each use of the standard ones is compiled anew, and adds
//! several kilobytes to the page's download.

use std::cmp::Ordering;

pub fn sort_by<T>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let places = sorted_places(items.len(), &|first, second| {
        compare(&items[first], &items[second])
    });
    arrange(items, places);
}

/// Finds each item's key once.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let places = sorted_places(keys.len(), &|first, second| keys[first].cmp(&keys[second]));
    arrange(items, places);
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|first, second| compare(*first, *second));
    places
}

fn arrange<T>(items: &mut Vec<T>, places: Vec<usize>) {
    let mut unplaced: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(places.into_iter().filter_map(|at| unplaced[at].take()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sorts_keep_equal_items_in_their_order() {
        let words = vec!["pike", "axe", "mace", "bow", "dagger"];
        let mut by_key = words.clone();
        let mut by_comparison = words;

        sort_by_key(&mut by_key, |word| word.len());
        sort_by(&mut by_comparison, |first, second| {
            first.len().cmp(&second.len())
        });

        assert_eq!(by_key, ["axe", "bow", "pike", "mace", "dagger"]);
        assert_eq!(by_comparison, by_key);
    }
}
