//! Chooses a picture by the words of a name, where a ruleset gives none.

use panoply_classic::{HeroClass, Rarity};
use panoply_input::words::{Keyword, split_at_capitals};
use panoply_rules::Source;

use super::{Layer, Picture};

/// Pictures, each with the endings of the words that call for it.
type Vocabulary = [(&'static str, &'static str)];

/// An earlier entry wins, so "crossbow" stands before "bow". The first three take a material.
const ITEMS: &Vocabulary = &[
    (
        "head",
        "head helm helmet hood hat cap coif cowl mask sallet",
    ),
    (
        "body",
        "body chest torso robe tunic vest jerkin cuirass hauberk breastplate coat shirt",
    ),
    ("legs", "leg legging trouser pant greave chap skirt"),
    ("greatsword", "greatsword claymore zweihander"),
    ("crossbow", "crossbow arbalest"),
    (
        "sword",
        "sword blade sabre saber scimitar rapier katana falchion",
    ),
    ("dagger", "dagger knife knives dirk stiletto dart"),
    ("axe", "axe hatchet cleaver"),
    ("hammer", "hammer maul mallet"),
    ("mace", "mace club flail morningstar"),
    ("spear", "spear lance pike halberd glaive javelin trident"),
    ("scythe", "scythe sickle"),
    ("bow", "bow sling"),
    ("gun", "gun pistol rifle musket"),
    ("whip", "whip lash"),
    ("claw", "claw fist knuckle"),
    ("staff", "staff stave cane"),
    ("wand", "wand rod sceptre scepter"),
    ("shield", "shield buckler aegis"),
    ("tome", "tome book grimoire scroll"),
    ("orb", "orb focus globe"),
    ("quiver", "quiver arrow bolt ammo"),
    ("gloves", "glove gauntlet hands"),
    ("bracers", "bracer vambrace wrist bracelet"),
    ("boots", "boot shoe sandal feet"),
    ("belt", "belt sash girdle waist"),
    ("cloak", "cloak cape mantle back"),
    ("shoulders", "shoulder pauldron"),
    ("crown", "crown circlet tiara"),
    ("ring", "ring band signet finger"),
    ("amulet", "amulet necklace pendant neck"),
    ("charm", "charm talisman trinket relic idol"),
    ("potion", "potion flask elixir"),
    ("gem", "gem jewel crystal"),
    ("rune", "rune glyph sigil"),
    ("lantern", "lantern lamp torch"),
    ("instrument", "instrument lute harp flute"),
    ("tool", "tool wrench"),
    ("bag", "bag pouch"),
];
/// Words that say too little to go before an item's name.
const VAGUE: &Vocabulary = &[
    ("shield", "off offhand"),
    ("sword", "weapon main mainhand hand"),
    ("body", "armor armour plate mail leather cloth"),
    ("charm", "accessory"),
];
const MATERIALS: &Vocabulary = &[
    ("cloth", "cloth robe hood hat silk tunic cowl"),
    ("leather", "leather hide jerkin cap light"),
    ("mail", "mail chain hauberk coif scale medium"),
];
/// The weapon that the figure holds for each. Those that stand for themselves are Classic's.
const HELD: &Vocabulary = &[
    ("sword", "sword greatsword whip"),
    ("dagger", "dagger claw"),
    ("axe", "axe scythe"),
    ("hammer", "hammer mace"),
    ("staff", "staff spear"),
    ("wand", "wand"),
    ("bow", "bow crossbow gun"),
];
/// The outline of an empty slot, for the picture of what goes there.
const OUTLINES: &Vocabulary = &[
    ("head", "head crown"),
    ("body", "body"),
    ("legs", "legs"),
    ("offhand", "shield tome orb lantern"),
    ("hands", "gloves"),
    ("wrists", "bracers"),
    ("feet", "boots"),
    ("waist", "belt"),
    ("back", "cloak"),
    ("shoulders", "shoulders"),
    ("ring", "ring"),
    ("neck", "amulet"),
    ("charm", "charm gem rune"),
    ("ammo", "quiver"),
];
const FIGURES: &Vocabulary = &[
    ("black-mage", "warlock necromancer witch"),
    ("white-mage", "cleric priest healer druid monk"),
    ("mage", "mage wizard sorcerer magician"),
    ("ranger", "ranger archer hunter"),
    ("rogue", "rogue assassin stalker"),
    ("thief", "thief bard"),
    ("knight", "knight paladin warden guardian fighter"),
    ("engineer", "engineer artificer smith"),
];
const STATS: &Vocabulary = &[
    ("fire", "fire"),
    ("ice", "ice cold frost"),
    ("lightning", "lightning shock storm"),
    ("poison", "poison venom"),
    ("water", "water"),
    ("paranormal", "shadow void chaos"),
    ("strength", "strength might"),
    ("dexterity", "dexterity agility grace finesse evasion dodge"),
    ("intelligence", "intelligence wisdom wit will"),
    ("health", "health life hp vitality vigour vigor"),
    ("energy", "energy mana mp stamina"),
    ("defence", "defence defense armor armour block toughness"),
    ("ward", "ward resist resistance"),
    ("spell-power", "spell magic"),
    ("dps", "dps damage attack hit"),
    ("dice", "chance critical luck"),
];

/// The last word of the text decides first: a "Sword Belt" is a belt.
fn find(vocabulary: &Vocabulary, text: &str) -> Option<&'static str> {
    let text = split_at_capitals(text);
    let text = text.split(" of ").next().unwrap_or_default();
    text.rsplit(|letter: char| !letter.is_alphabetic())
        .find_map(|word| {
            let singular = word.strip_suffix('s').unwrap_or(word);
            // A short ending must be the whole word, or "string" would be a ring.
            let ends = |ending: &str| {
                [word, singular]
                    .iter()
                    .any(|form| *form == ending || (form.ends_with(ending) && is_telling(ending)))
            };
            vocabulary
                .iter()
                .find(|(_, endings)| endings.split(' ').any(ends))
                .map(|(picture, _)| *picture)
        })
}

fn is_telling(ending: &str) -> bool {
    ending.len() > 4 || ["bow", "axe", "helm", "body", "leg", "mail", "mage"].contains(&ending)
}

/// The entry that lists this very picture.
fn listing(vocabulary: &Vocabulary, picture: &str) -> Option<&'static str> {
    vocabulary
        .iter()
        .find(|(_, pictures)| pictures.split(' ').any(|known| known == picture))
        .map(|entry| entry.0)
}

/// What the item is drawn as, with its material if it is head, body or leg armor.
fn shape(item: &Source) -> (&'static str, Option<&'static str>) {
    let texts = [
        item.icon.as_deref(),
        item.item_type.as_deref(),
        Some(&item.kind),
        Some(&item.name),
    ];
    let by = |vocabulary| {
        texts
            .iter()
            .flatten()
            .find_map(|text| find(vocabulary, text))
    };
    let shape = match super::mods::is_mod(item) {
        true => by(ITEMS).filter(|shape| *shape == "rune").unwrap_or("gem"),
        false => by(ITEMS).or_else(|| by(VAGUE)).unwrap_or("bag"),
    };
    (
        shape,
        ITEMS[..3]
            .iter()
            .any(|entry| entry.0 == shape)
            .then(|| by(MATERIALS).unwrap_or("plate")),
    )
}

fn rarity(item: &Source) -> &'static str {
    // Tabletop games have "very rare" where others have "epic".
    let word = item
        .rarity
        .as_deref()
        .unwrap_or_default()
        .to_lowercase()
        .replace("very rare", "epic");
    let known = Rarity::IDS.iter().find(|id| **id == word);
    known.unwrap_or(&Rarity::IDS[0])
}

pub fn of_item(item: &Source) -> Picture {
    let href = match shape(item) {
        (piece, Some(material)) => format!("#item-{material}-{piece}"),
        (shape, None) if listing(HELD, shape) == Some(shape) => format!("#item-{shape}"),
        (shape, None) => format!("art/gear.svg#item-{shape}"),
    };
    Picture {
        href,
        own: item.picture.clone(),
        rarity: Some(rarity(item)),
    }
}

/// By the slot's name, or else the kinds that it accepts.
pub fn of_slot<'a>(texts: impl Iterator<Item = &'a str>) -> Picture {
    let mut shapes = texts.filter_map(|text| {
        let is_off_hand = text.to_lowercase().starts_with("off");
        is_off_hand
            .then_some("shield")
            .or_else(|| find(ITEMS, text))
            .or_else(|| find(VAGUE, text))
    });
    let href = match shapes
        .next()
        .map(|shape| (listing(HELD, shape), listing(OUTLINES, shape)))
    {
        Some((Some(_), _)) => "#slot-weapon".to_owned(),
        Some((_, Some(outline @ ("head" | "body" | "legs")))) => format!("#slot-{outline}"),
        found => {
            format!(
                "art/gear.svg#slot-{}",
                found.and_then(|entry| entry.1).unwrap_or("other")
            )
        }
    };
    Picture {
        href,
        own: None,
        rarity: None,
    }
}

pub fn of_class(class: Option<&Source>) -> &'static str {
    let named = HeroClass::FIGURES
        .iter()
        .find(|id| class.is_some_and(|source| source.icon.as_deref() == Some(id)));
    named
        .copied()
        .or_else(|| find(FIGURES, &class?.name))
        .unwrap_or("warrior")
}

pub fn of_stat(name: &str) -> Option<&'static str> {
    // Here the first word decides: "Fire resistance" is about fire.
    name.to_lowercase()
        .replace("hit points", "health")
        .split(' ')
        .find_map(|word| find(STATS, word))
}

/// The figure in those of the items that it can show. Each comes with whether it is inactive.
pub fn figure(class: Option<&Source>, items: &[(&Source, bool)]) -> Vec<Layer> {
    let plain = |sprite| Layer {
        sprite,
        rarity: None,
        is_inactive: false,
    };
    let mut layers = vec![plain(format!("figure-{}", of_class(class)))];
    let shapes: Vec<_> = items.iter().map(|(item, _)| shape(item)).collect();
    for part in ["legs", "body", "head", "weapon", "offhand"] {
        let sprite = |(shape, material): &(&str, Option<&'static str>)| match part {
            "weapon" => listing(HELD, shape),
            "offhand" => (*shape == "shield").then_some("shield"),
            _ => material.filter(|_| *shape == part),
        };
        let mut worn = shapes
            .iter()
            .zip(items)
            .filter_map(|(shape, item)| Some((sprite(shape)?, item)));
        if let Some((look, (item, is_inactive))) = worn.next() {
            layers.push(Layer {
                sprite: format!("{part}-{look}"),
                rarity: Some(rarity(item)),
                is_inactive: *is_inactive,
            });
            layers.extend((part == "weapon").then(|| plain(format!("hand-{}", of_class(class)))));
        }
    }
    layers
}
