//! What becomes of an entry's id when its name, which can stand for the id, is typed.
//!
//! An entry that players or other entries know keeps its id. Any other takes its id from its name, but
//! never one that means something else, not even for the one keystroke on the way to a longer name.

use panoply_rules::plain;

use super::{
    Document, List, Spot,
    cells::{id_of, member, put},
    entries::numbered,
};

/// "frost-march" for "Frost March".
pub(super) fn game_id_after(name: &str) -> String {
    let words = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-").to_lowercase() {
        id if id.is_empty() => "game".to_owned(),
        id => id,
    }
}

impl Document {
    /// Gives a game that nobody plays yet the id of its name, if it had that of its name in `earlier`.
    pub fn follow_name(&mut self, earlier: &Self, games: &[String]) {
        let game = Spot::default();
        let [old, new] = [earlier, &*self].map(|document| {
            let name = document.entry(game).and_then(|game| member(game, "name"));
            game_id_after(&name.map(plain).unwrap_or_default())
        });
        let id = self.id(game);
        let number = id
            .strip_prefix(&old)
            .map(|rest| rest.trim_start_matches('-'));
        let follows = number.is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()));
        if old != new && follows && !games.contains(&id) {
            let id = numbered(&new, "-", |id| games.iter().all(|taken| taken != id));
            self.change(game, |game| put(game, "id", Some(id.as_str().into())));
        }
    }

    /// The `id` key that the entry is to have beside this name, if any.
    pub(super) fn id_beside(&self, spot: Spot, name: &str) -> Option<String> {
        let entry = self.entry(spot)?;
        let own_id = member(entry, "id").map(plain);
        let old_name = member(entry, "name").map(plain).unwrap_or_default();
        let has_ids = spot
            .list
            .kind()
            .field("id")
            .is_some_and(|id| id.shape.is_id());
        let follows_name = own_id.is_none() || own_id == self.numbered_id(spot, &old_name);
        if !has_ids || !follows_name || name == old_name {
            return own_id;
        }
        match self.is_known(spot) {
            true => Some(self.id(spot)),
            false => self.numbered_id(spot, name),
        }
    }

    pub(super) fn has_earlier_twin(&self, spot: Spot) -> bool {
        let id = Some(self.id(spot));
        self.rows(spot.list)
            .into_iter()
            .take(spot.row)
            .any(|entry| id_of(entry) == id)
    }

    fn is_known(&self, spot: Spot) -> bool {
        let id = self.id(spot);
        let is_named = || self.released_ids(spot.list).contains(&id) || !self.uses(spot).is_empty();
        !id.is_empty() && !self.has_earlier_twin(spot) && is_named()
    }

    /// "Harpoon 2", if the name "Harpoon" is not free to be the entry's id.
    fn numbered_id(&self, spot: Spot, name: &str) -> Option<String> {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        let rows = self.rows(spot.list).into_iter().enumerate();
        let others = rows
            .filter(|(row, _)| *row != spot.row)
            .filter_map(|(_, entry)| id_of(entry));
        let taken: Vec<String> = others.chain(self.released_ids(spot.list)).collect();
        let between = if spot.list.kind().has_words() {
            ""
        } else {
            " "
        };
        let id = numbered(name, between, |id| taken.iter().all(|taken| taken != id));
        (id != name).then_some(id)
    }

    /// The ids that this list has in the base, which players' builds may hold.
    fn released_ids(&self, list: List) -> Vec<String> {
        let base = self.original();
        let alike: Vec<List> = base
            .all_lists()
            .filter(|each| each.kind().key == list.kind().key)
            .collect();
        let parent_id = |document: &Self, list: List| list.owner().map(|owner| document.id(owner));
        // A choice that has been renamed may be any of them.
        let same = alike
            .iter()
            .find(|each| parent_id(&base, **each) == parent_id(self, list));
        let lists = same.map_or(&alike[..], std::slice::from_ref);
        lists
            .iter()
            .flat_map(|list| base.rows(*list))
            .filter_map(id_of)
            .collect()
    }
}
