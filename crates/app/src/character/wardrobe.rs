use panoply_input::words::{capitalized, join_words};
use panoply_rules::{Flaw, Gear, Least, Loadout, Place, Source};

use super::{ChangeError, Character, browsing::ItemTrial, dotted, mods::is_mod};
use crate::character::{Change, EquipPreview, GearPiece, ItemView, ListQuery, ListedItem, Refused};
use crate::session::Listed;

impl Character {
    /// A row that is out of view gets only what is quick to find.
    pub fn row(&self, item: usize, query: &ListQuery, is_in_view: bool) -> ListedItem {
        let Some(Listed { item, .. }) = self.offered_items.get(item) else {
            return ListedItem::default();
        };
        let row = ListedItem {
            name: item.name.clone(),
            is_usable: self.may_use(item),
            is_worn: false,
            full: None,
        };
        if !is_in_view {
            return row;
        }
        let goal = self.goal(query);
        let tried = ItemTrial::new(self, goal).best(item, query.slot);
        let there = tried
            .as_ref()
            .and_then(|trial| self.loadout.worn[trial.slot].as_ref());
        let is_usable = tried.as_ref().is_some_and(|trial| trial.flaws.is_empty());
        let is_worn = is_usable && there.is_some_and(|gear| gear.item == *item);
        let verdict = match (&tried, goal) {
            _ if is_worn => "Equipped".to_owned().into(),
            (None, _) if is_mod(item) => "No room".to_owned().into(),
            (None, _) => "No slot".to_owned().into(),
            (Some(tried), _) if !tried.flaws.is_empty() => self.in_short(&tried.flaws[0]).into(),
            (Some(tried), Some(goal)) => {
                self.ruleset.stats[goal].named_gain(self.now.stats[goal], tried.value)
            }
            (Some(_), None) => String::new().into(),
        };
        ListedItem {
            is_usable,
            is_worn,
            full: Some((self.item_view(item), verdict)),
            ..row
        }
    }

    /// `None` for an empty slot.
    pub fn item(&self, piece: GearPiece) -> Option<ItemView> {
        self.piece(piece).map(|gear| self.item_view(&gear.item))
    }

    /// Of an item or a mod that need not be on offer.
    pub fn piece_view(&self, piece: &Source) -> ItemView {
        self.item_view(piece)
    }

    pub fn fits(&self, piece: GearPiece, slot: usize) -> bool {
        slot < self.ruleset.slots.len()
            && self
                .piece(piece)
                .is_some_and(|gear| self.takes(slot, &gear.item))
    }

    /// Where a click puts the item.
    pub fn slot_for(&self, item: usize, query: &ListQuery) -> Option<usize> {
        let item = &self.offered_items.get(item)?.item;
        let tried = ItemTrial::new(self, self.goal(query)).best(item, query.slot);
        // With no room for it, the likeliest slot gives the reason.
        let mut slots = 0..self.ruleset.slots.len();
        let likeliest = slots.clone().find(|slot| self.takes(*slot, item));
        let filled = || {
            slots
                .clone()
                .find(|slot| self.loadout.worn[*slot].is_some())
        };
        let slot = tried.map(|tried| tried.slot).or(likeliest).or_else(filled);
        slot.or(slots.next())
    }

    /// The change that puts the piece in a slot, or on what that holds if it is a mod.
    pub fn placing(
        &self,
        piece: GearPiece,
        slot: usize,
        socket: Option<usize>,
    ) -> Result<Change, Refused> {
        if let Some((at, _)) = self.as_mod(piece) {
            return Ok(self.adding_mod(at, slot, socket)?.0);
        }
        let level = None;
        self.refusal(piece, slot)
            .map_or(Ok(Change::Equip { piece, slot, level }), Err)
    }

    /// Why the piece cannot go in the slot, if it cannot.
    pub fn refusal(&self, piece: GearPiece, slot: usize) -> Option<Refused> {
        let item = self.piece(piece)?.item;
        let flaws_at = |level| {
            let loadout = self.loadout_after(&Change::Equip { piece, slot, level })?;
            Ok::<_, ChangeError>(
                self.ruleset
                    .calculate(&loadout)
                    .flaws(Place::Item { slot })
                    .to_vec(),
            )
        };
        let (why, level) = match flaws_at(None) {
            Ok(flaws) if flaws.is_empty() => return None,
            Ok(flaws) => {
                let level = Some(item.least_level().ceil() as u16);
                let is_enough = level > Some(self.loadout.level)
                    && flaws_at(level).is_ok_and(|flaws| flaws.is_empty());
                (self.reasons(&item, &flaws), level.filter(|_| is_enough))
            }
            Err(error) => (error.to_string(), None),
        };
        Some(Refused::new(item.name.clone(), why, piece, slot, level))
    }

    pub fn preview(&self, at: usize, query: &ListQuery) -> Option<EquipPreview> {
        let piece = GearPiece::OnOffer(at);
        let slot = self.slot_for(at, query)?;
        let item = &self.offered_items.get(at)?.item;
        if let Some((at, _)) = self.as_mod(piece) {
            return Some(self.mod_preview(at, item, slot));
        }
        let mut changes = Vec::new();
        let note = match (self.refusal(piece, slot), &self.loadout.worn[slot]) {
            (Some(refused), _) => refused.why,
            (None, Some(worn)) if worn.item == *item => "Equipped.".to_owned(),
            (None, worn) => {
                let after = self.ruleset.calculate(
                    &self
                        .loadout_after(&Change::Equip {
                            piece,
                            slot,
                            level: None,
                        })
                        .ok()?,
                );
                changes = self.effects(&after);
                let mut notes = vec![match worn {
                    Some(worn) if worn.mods.is_empty() => format!("Replaces {}.", worn.item.name),
                    Some(worn) => format!("Replaces {} and its mods.", worn.item.name),
                    None => format!("Fills {}.", self.ruleset.slots[slot].name),
                }];
                let lost = after
                    .inactive
                    .iter()
                    .filter(|(place, _)| self.now.flaws(*place).is_empty());
                let lost: Vec<&str> = lost
                    .filter_map(|(place, _)| Some(&*self.loadout.source_at(*place)?.name))
                    .collect();
                notes.extend(
                    (!lost.is_empty())
                        .then(|| format!("{} would be inactive.", join_words(&lost, "and"))),
                );
                let broken = self.ruleset.broken(&self.now);
                notes.extend(
                    self.ruleset
                        .broken(&after)
                        .iter()
                        .filter(|message| !broken.contains(message))
                        .map(ToString::to_string),
                );
                notes.join(" ")
            }
        };
        let set = item
            .set
            .map(|set| match &*self.ruleset.sets[set].name {
                name if name.to_lowercase().ends_with(" set") => name.to_owned(),
                name => format!("{name} set"),
            })
            .unwrap_or_default();
        let rarity = capitalized(item.rarity.as_deref().unwrap_or_default());
        let note = dotted(&[
            &rarity,
            &set,
            &note,
            item.description.as_deref().unwrap_or_default(),
        ]);
        Some(EquipPreview {
            item: self.item_view(item),
            note,
            changes,
        })
    }

    fn mod_preview(&self, at: usize, added: &Source, slot: usize) -> EquipPreview {
        let (note, changes) = match self.adding_mod(at, slot, None) {
            Ok((_, loadout)) => (
                format!("Goes on what {} holds.", self.ruleset.slots[slot].name),
                self.effects(&self.ruleset.calculate(&loadout)),
            ),
            Err(refused) => (refused.why, Vec::new()),
        };
        EquipPreview {
            item: self.item_view(added),
            note: dotted(&[&note, added.description.as_deref().unwrap_or_default()]),
            changes,
        }
    }

    pub(super) fn piece(&self, piece: GearPiece) -> Option<Gear> {
        match piece {
            GearPiece::OnOffer(at) => Some(Gear::from(&self.offered_items.get(at)?.item)),
            GearPiece::Worn(slot) => self.loadout.worn.get(slot)?.clone(),
        }
    }

    /// An item that is carried comes out of the pack, and what it replaces goes in.
    pub(super) fn put_on(&self, loadout: &mut Loadout, piece: GearPiece, gear: Gear, slot: usize) {
        let old = loadout.worn[slot].as_ref();
        match piece {
            // The same item again keeps its mods.
            GearPiece::OnOffer(_) if old.is_some_and(|old| old.item == gear.item) => {}
            GearPiece::OnOffer(_) => match loadout.unpack(&gear.item) {
                Some(carried) => {
                    if let Some(old) = loadout.worn[slot].replace(carried) {
                        loadout.stow(old, 1);
                    }
                }
                None => {
                    self.take_off(loadout, slot);
                    loadout.worn[slot] = Some(gear);
                }
            },
            GearPiece::Worn(from) => {
                if old.is_some_and(|old| !self.ruleset.accepts(from, &old.item)) {
                    self.take_off(loadout, slot);
                }
                loadout.worn[from] = loadout.worn[slot].take();
                loadout.worn[slot] = Some(gear);
            }
        }
    }

    /// Starting gear goes back in the pack. Other gear may only have been tried on.
    pub(super) fn take_off(&self, loadout: &mut Loadout, slot: usize) {
        let Some(old) = loadout.worn[slot].take() else {
            return;
        };
        let mut kits = self.now.active.iter().flat_map(|(_, source)| &source.kit);
        let is_of_kit = kits.any(|(item, _)| self.ruleset.items[*item] == old.item);
        if is_of_kit && !self.loadout.extras.pack.is_empty() {
            loadout.stow(old, 1);
        }
    }

    fn in_short(&self, flaw: &Flaw) -> String {
        match flaw {
            // Without choices, a class is what allows a type.
            Flaw::Type(_) if self.ruleset.choices.is_empty() => "Other class".to_owned(),
            Flaw::Type(_) => "Not allowed".to_owned(),
            Flaw::Unique(_) | Flaw::Surplus { .. } => "One only".to_owned(),
            Flaw::Lacks {
                of: Least::Level,
                least,
                ..
            } => {
                format!("Level {}", super::shown::plain(*least))
            }
            Flaw::Lacks { of, .. } => format!("Needs {}", self.ruleset.name_of(*of)),
            Flaw::Unmet(_) | Flaw::Unlinked(_) | Flaw::Early { .. } | Flaw::Excluded(_) => {
                "Not yet".to_owned()
            }
            Flaw::OutOfOrder { stat, .. } => format!("Needs {}", self.ruleset.stats[*stat].name),
            Flaw::Closed(_) => "Slot closed".to_owned(),
        }
    }
}
