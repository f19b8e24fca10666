//! Classic's items, classes and heroes in its own art and words, which the games show too.

use std::sync::Arc;

use panoply_classic::{
    Attribute, Hero, HeroClass, Item, Refusal, Slot, content, ruleset::CLASSIC, sheet_text,
};
use panoply_games::battle::built_in;
use panoply_input::words::{Keyword, capitalized};

use crate::character::{ClassNumber, ClassView, ItemView, Layer, Picture, SlotView};

/// Mage, Ranger, Rogue and Warrior.
const FIRST_GROUP: usize = 4;

impl From<&Arc<HeroClass>> for ClassView {
    fn from(class: &Arc<HeroClass>) -> Self {
        let listed = |words: Vec<&str>, none: &str| match words.is_empty() {
            true => none.to_owned(),
            false => capitalized(&words.join(", ")),
        };
        let weapons = listed(Keyword::ids(&class.weapons), "No weapons");
        let armor = listed(Keyword::ids(&class.armor), "No armor");
        let abilities = built_in::rules()
            .abilities
            .iter()
            .filter(|ability| class.spells.contains(&ability.id));
        let abilities = listed(
            abilities.map(|ability| &*ability.name).collect(),
            "No abilities",
        );
        let number = |each: &Attribute| ClassNumber {
            label: each.abbreviation(),
            start: class.start.get(*each),
            growth: class.growth.get(*each),
            is_main: *each == class.main_attribute,
        };
        Self {
            class: CLASSIC.class_source(class),
            group: match content::classes()
                .iter()
                .position(|built_in| built_in.id == class.id)
            {
                Some(..FIRST_GROUP) => "Class",
                Some(_) => "More classes",
                None => "Your classes",
            },
            name: class.name.clone().into(),
            figure: class.figure,
            picture: None,
            description: class.description.clone(),
            tagline: format!("Main: {}", class.main_attribute.label()),
            gear: format!("{weapons} · {armor} · {abilities}"),
            numbers: Attribute::ALL.iter().map(number).collect(),
        }
    }
}

impl From<&Item> for ItemView {
    fn from(item: &Item) -> Self {
        let item_type = item.type_id();
        let slot = item.slot().id();
        let (what, href) = match item.slot() {
            Slot::Weapon => (item_type.to_owned(), format!("#item-{item_type}")),
            _ => (
                format!("{item_type} {slot}"),
                format!("#item-{item_type}-{slot}"),
            ),
        };
        Self {
            name: item.name.clone().into(),
            detail: format!(
                "{} · level {} · {}",
                capitalized(&what),
                item.required_level,
                sheet_text::item_stats(item)
            ),
            picture: Picture {
                href,
                own: None,
                rarity: Some(item.rarity.id()),
            },
        }
    }
}

impl ItemView {
    /// With no item, the slot's own outline.
    pub fn in_slot(slot: Slot, item: Option<&Item>) -> Self {
        let picture = || Picture {
            href: format!("#slot-{}", slot.id()),
            own: None,
            rarity: None,
        };
        item.map_or_else(
            || Self {
                name: "Empty".into(),
                detail: slot.label(),
                picture: picture(),
            },
            Self::from,
        )
    }
}

impl SlotView {
    pub fn all_of(hero: &Hero) -> Vec<Self> {
        let view = |(slot, item): (Slot, &Option<Item>)| Self {
            id: slot.id().into(),
            name: slot.label().into(),
            item: ItemView::in_slot(slot, item.as_ref()),
            inactive: item
                .as_ref()
                .filter(|item| !hero.can_use(item))
                .map(|item| Refusal::sentences(&hero.refusals(item))),
            closed: None,
            mods: None,
            sockets: Vec::new(),
        };
        hero.equipment.iter().map(view).collect()
    }
}

impl Layer {
    pub fn all_of(hero: &Hero) -> Vec<Self> {
        let plain = |part| Self {
            sprite: format!("{part}-{}", hero.class().figure),
            rarity: None,
            is_inactive: false,
        };
        let worn = [Slot::Legs, Slot::Body, Slot::Head, Slot::Weapon]
            .into_iter()
            .filter_map(|slot| {
                let item = hero.item(slot)?;
                let sprite = format!("{}-{}", slot.id(), item.type_id());
                Some(Self {
                    sprite,
                    rarity: Some(item.rarity.id()),
                    is_inactive: !hero.can_use(item),
                })
            });
        [plain("figure")]
            .into_iter()
            .chain(worn)
            .chain(hero.item(Slot::Weapon).map(|_| plain("hand")))
            .collect()
    }
}
