use panoply_classic::{Attribute, Hero, Item, Refusal, Slot, SurvivalStat, breakdown, sheet_text};
use panoply_input::words::{Keyword, capitalized};

use super::ClassicCharacter;
use crate::{
    character::{
        BuildReader, ExplanationStep, ItemView, Layer, Picture, SheetView, SlotView, StatGroup,
        StatView, Steps,
    },
    format::Record,
};

/// The attributes come before it, and the survival stats after.
const DPS: usize = Attribute::ALL.len();

impl BuildReader for ClassicCharacter {
    fn build(&self) -> Record {
        Record::Build(self.hero.clone())
    }

    fn subtitle(&self) -> String {
        sheet_text::level_and_class(&self.hero)
    }

    fn figure(&self) -> Vec<Layer> {
        Layer::all_of(&self.hero)
    }

    fn slots(&self) -> Vec<SlotView> {
        SlotView::all_of(&self.hero)
    }

    fn headline(&self) -> Vec<StatView> {
        let label = "DPS".to_owned();
        let value = self.sheet.dps.to_string();
        vec![StatView {
            index: DPS,
            label,
            value,
            icon: Some("dps"),
            is_chief: true,
            is_main: false,
        }]
    }

    fn sheet(&self) -> SheetView {
        let attributes = Attribute::ALL.iter().map(|each| StatView {
            index: each.index(),
            label: each.label(),
            value: self.sheet.total.get(*each).to_string(),
            icon: Some(each.id()),
            is_chief: false,
            is_main: *each == self.sheet.main_attribute,
        });
        let survival = SurvivalStat::ALL.iter().map(|each| StatView {
            index: DPS + 1 + each.index(),
            label: each.label(),
            value: each.show(self.sheet.stat(*each)),
            icon: Some(if *each == SurvivalStat::SpellPower {
                "spell-power"
            } else {
                each.id()
            }),
            ..StatView::default()
        });
        let problem = |item: &Item| {
            format!(
                "{} is inactive. {}",
                item.name(),
                Refusal::sentences(&self.hero.refusals(item))
            )
        };
        SheetView {
            groups: vec![
                StatGroup {
                    title: None,
                    is_minor: false,
                    stats: attributes.chain(self.headline()).collect(),
                },
                StatGroup {
                    title: None,
                    is_minor: true,
                    stats: survival.collect(),
                },
            ],
            problems: self
                .sheet
                .inactive
                .iter()
                .filter_map(|slot| self.hero.item(*slot))
                .map(problem)
                .collect(),
            ..SheetView::default()
        }
    }

    fn broken(&self) -> Vec<String> {
        Vec::new()
    }

    fn steps(&self, stat: usize) -> Steps {
        let lines = match stat {
            ..DPS => breakdown::attribute_steps(&self.hero, &self.sheet, Attribute::ALL[stat]),
            DPS => breakdown::dps_steps(&self.hero, &self.sheet),
            _ => SurvivalStat::ALL
                .get(stat - DPS - 1)
                .map(|stat| breakdown::steps(&self.sheet, *stat))
                .unwrap_or_default(),
        };
        let lines = lines.into_iter().map(|(label, value)| ExplanationStep {
            label,
            value,
            ..ExplanationStep::default()
        });
        Steps {
            lines: lines.collect(),
            ..Steps::default()
        }
    }

    fn gear_lines(&self) -> Vec<(String, String)> {
        sheet_text::gear(&self.hero)
    }

    fn text(&self) -> String {
        self.hero.to_string()
    }

    fn to_json(&self) -> String {
        self.hero.to_json()
    }

    fn share_code(&self) -> String {
        self.hero.share_code()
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
