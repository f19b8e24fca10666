use panoply_classic::{
    ArmorType, Attribute, Refusal, Sheet, Slot, SurvivalStat, WeaponType,
    planner::{self, ItemOrder},
};
use panoply_input::words::{Keyword, signed};
use panoply_rules::{Gain, Source};

use super::ClassicCharacter;
use crate::character::{
    EquipPreview, Filters, GearPiece, ItemBrowser, ItemView, ListQuery, ListedItem, Refused,
};

/// The types of item that a slot takes.
fn types_for(slot: Option<usize>) -> Vec<&'static str> {
    match slot.and_then(|slot| Slot::ALL.get(slot)) {
        Some(Slot::Weapon) => WeaponType::IDS.to_vec(),
        Some(_) => ArmorType::IDS.to_vec(),
        None => [WeaponType::IDS, ArmorType::IDS].concat(),
    }
}

impl ItemBrowser for ClassicCharacter {
    fn filters(&self, slot: Option<usize>) -> Filters {
        Filters {
            slots: Slot::ALL.iter().map(|slot| slot.label()).collect(),
            types: types_for(slot).into_iter().map(Into::into).collect(),
            merits: Vec::new(),
            orders: ItemOrder::ALL.iter().map(|order| order.label()).collect(),
        }
    }

    fn browse(&self, query: &ListQuery) -> Vec<usize> {
        let query = planner::IndexQuery {
            search: query.search.clone(),
            slot: query.slot.and_then(|slot| Slot::ALL.get(slot).copied()),
            item_type: types_for(None)
                .into_iter()
                .find(|id| query.item_type.as_deref() == Some(id)),
            usable_only: query.usable_only,
            order: ItemOrder::ALL.get(query.order).copied().unwrap_or_default(),
        };
        self.content.index.browse(&query, &self.hero)
    }

    fn row(&self, item: usize, _: &ListQuery, is_in_view: bool) -> ListedItem {
        let hero = &self.hero;
        let item = &self.content.index.items()[item];
        let is_usable = hero.can_use(item);
        let is_worn = is_in_view && is_usable && hero.wears(item);
        let verdict = || match () {
            () if !hero.class().allows(item) => "Other class".to_owned(),
            () if !is_usable => format!("Level {}", item.required_level),
            () if is_worn => "Equipped".to_owned(),
            () => {
                hero.sheet_with(item.slot(), Some(item))
                    .dps
                    .gain_over(self.sheet.dps)
                    .signed()
                    + " DPS"
            }
        };
        ListedItem {
            name: item.name.clone().into(),
            is_usable,
            is_worn,
            full: is_in_view.then(|| (item.into(), verdict().into())),
        }
    }

    fn item(&self, piece: GearPiece) -> Option<ItemView> {
        self.piece(piece).map(ItemView::from)
    }

    fn own_item(&self, _: &Source) -> Option<ItemView> {
        None
    }

    fn fits(&self, piece: GearPiece, slot: usize) -> bool {
        self.piece(piece)
            .is_some_and(|item| item.slot().index() == slot)
    }

    fn slot_for(&self, item: usize, _: &ListQuery) -> Option<usize> {
        Some(self.piece(GearPiece::OnOffer(item))?.slot().index())
    }

    fn refusal(&self, piece: GearPiece, slot: usize) -> Option<Refused> {
        let item = self.piece(piece)?;
        let reasons = if let GearPiece::OnOffer(_) = piece {
            self.hero.refusals(item)
        } else {
            Vec::new()
        };
        let (why, level) = match reasons[..] {
            [] if self.fits(piece, slot) => return None,
            [] => (format!("It goes in the {} slot.", item.slot().id()), None),
            [Refusal::Level { required, .. }] => (Refusal::sentences(&reasons), Some(required)),
            _ => (Refusal::sentences(&reasons), None),
        };
        Some(Refused::new(
            item.name.clone().into(),
            why,
            piece,
            slot,
            level,
        ))
    }

    fn preview(&self, item: usize, _: &ListQuery) -> Option<EquipPreview> {
        let hero = &self.hero;
        let item = self.piece(GearPiece::OnOffer(item))?;
        let note = match hero.item(item.slot()) {
            _ if !hero.can_use(item) => Refusal::sentences(&hero.refusals(item)),
            Some(worn) if worn == item => "Equipped.".to_owned(),
            Some(worn) => format!("Replaces {}.", worn.name()),
            None => format!("Fills the {} slot.", item.slot().id()),
        };
        let changes = if hero.can_use(item) {
            sheet_changes(&self.sheet, &hero.sheet_with(item.slot(), Some(item)))
        } else {
            Vec::new()
        };
        Some(EquipPreview {
            item: item.into(),
            note: format!("{}. {note}", item.rarity.label()),
            changes,
        })
    }
}

/// Each number that differs, and by how much.
pub fn sheet_changes(before: &Sheet, after: &Sheet) -> Vec<(String, Gain)> {
    let dps = (after.dps != before.dps).then(|| {
        (
            format!("DPS {} → {}", before.dps, after.dps),
            after.dps.gain_over(before.dps).signed(),
        )
    });
    let attributes = Attribute::ALL.iter().filter_map(|each| {
        let old = before.total.get(*each);
        let new = after.total.get(*each);
        (old != new).then(|| {
            (
                format!("{} {old} → {new}", each.abbreviation()),
                signed(new - old),
            )
        })
    });
    let stats = SurvivalStat::ALL.iter().filter_map(|each| {
        let old = before.stat(*each);
        let new = after.stat(*each);
        (old != new).then(|| (each.label(), each.change(old, new)))
    });
    dps.into_iter()
        .chain(attributes)
        .chain(stats)
        .map(|(what, gain)| (what, gain.into()))
        .collect()
}
