//! Pictures, drawn from the sprite sheets in `static/art`.

use std::sync::Arc;

use yew::prelude::*;

use crate::hero::{Hero, Item, Keyword, Slot};

#[derive(PartialEq, Properties)]
pub struct IconProps {
    /// An id in `static/art/icons.svg`.
    pub name: AttrValue,
}

#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct SpriteProps {
    pub sheet: &'static str,
    pub name: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub view_box: Option<AttrValue>,
}

/// From a sheet that is fetched when it is first shown.
#[component]
pub fn Sprite(SpriteProps { sheet, name, class, view_box }: &SpriteProps) -> Html {
    html! {
        <svg class={class.clone()} viewBox={view_box.clone()} aria-hidden="true">
            <use href={format!("art/{sheet}.svg#{name}")} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct SlotIconProps {
    pub slot: Slot,
    pub item: Option<Item>,
}

/// The item's icon, or the slot's own outline.
#[component]
pub fn SlotIcon(SlotIconProps { slot, item }: &SlotIconProps) -> Html {
    let href = match item {
        None => format!("#slot-{}", slot.id()),
        Some(item) if *slot == Slot::Weapon => format!("#item-{}", item.type_id()),
        Some(item) => format!("#item-{}-{}", item.type_id(), slot.id()),
    };
    html! {
        <span class="tile" data-rarity={item.as_ref().map(|item| item.rarity.id())}>
            <svg aria-hidden="true"><use {href} /></svg>
        </span>
    }
}

/// The sprites of a hero from the back to the front, each with the item that it shows.
fn figure_layers(hero: &Hero) -> Vec<(String, Option<&Item>)> {
    let mut layers = vec![(format!("figure-{}", hero.class().figure), None)];
    for slot in [Slot::Legs, Slot::Body, Slot::Head, Slot::Weapon] {
        if let Some(item) = hero.item(slot) {
            layers.push((format!("{}-{}", slot.id(), item.type_id()), Some(item)));
        }
    }
    if hero.item(Slot::Weapon).is_some() {
        layers.push((format!("hand-{}", hero.class().figure), None));
    }
    layers
}

/// Each sprite of the hero with its look, as `drawFigure` in `static/js/card.js` takes them.
pub fn styled_layers(hero: &Hero) -> Vec<(String, String)> {
    let layers = figure_layers(hero).into_iter().map(|(sprite, item)| {
        let style = item.map(|item| if hero.can_use(item) { item.rarity.id() } else { "inactive" });
        (sprite, style.unwrap_or_default().to_owned())
    });
    layers.collect()
}

#[derive(PartialEq, Properties)]
pub struct HeroFigureProps {
    pub hero: Arc<Hero>,
    /// The address of a sprite to draw in place of the class's figure.
    #[prop_or_default]
    pub body: Option<&'static str>,
}

/// The hero in their gear. Inactive pieces are faded.
#[component]
pub fn HeroFigure(HeroFigureProps { hero, body }: &HeroFigureProps) -> Html {
    let is_covered = hero.item(Slot::Head).is_some();
    html! {
        <svg
            class={classes!("figure", is_covered.then_some("covered"))}
            viewBox="0 0 240 360"
            aria-hidden="true"
        >
            for (at, (sprite, item)) in figure_layers(hero).into_iter().enumerate() {
                <use
                    key={item.map_or(at.min(1), |item| 2 + item.slot().index())}
                    href={body.filter(|_| at == 0).map_or(format!("#{sprite}"), str::to_owned)}
                    class={item.is_some_and(|item| !hero.can_use(item)).then_some("inactive")}
                    data-rarity={item.map(|item| item.rarity.id())}
                />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClassPortraitProps {
    pub figure: &'static str,
}

#[component]
pub fn ClassPortrait(ClassPortraitProps { figure }: &ClassPortraitProps) -> Html {
    html! {
        <svg class="portrait" viewBox="65 20 110 110" aria-hidden="true">
            <use href={format!("#figure-{figure}")} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct EnemyPictureProps {
    pub art: &'static str,
}

#[component]
pub fn EnemyPicture(EnemyPictureProps { art }: &EnemyPictureProps) -> Html {
    html! { <Sprite sheet="enemies" name={*art} class="foe" view_box="0 0 200 200" /> }
}
