//! Pictures, drawn from the sprite sheets in `static/art`.

use std::sync::Arc;

use panoply_app::character::{Layer, Picture};
use panoply_classic::Hero;
use panoply_rules::Text;
use yew::prelude::*;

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
pub fn Sprite(
    SpriteProps {
        sheet,
        name,
        class,
        view_box,
    }: &SpriteProps,
) -> Html {
    html! {
        <svg class={class.clone()} viewBox={view_box.clone()} aria-hidden="true">
            <use href={format!("art/{sheet}.svg#{name}")} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub picture: Picture,
}

/// An item's icon, or an empty slot's outline.
#[component]
pub fn Tile(TileProps { picture }: &TileProps) -> Html {
    html! {
        <span class="tile" data-rarity={picture.rarity}>
            if let Some(address) = &picture.own {
                { own_picture(address) }
            } else {
                <svg aria-hidden="true"><use href={picture.href.clone()} /></svg>
            }
        </span>
    }
}

/// A game's or a player's own, from its `data:` address.
pub fn own_picture(address: &Text) -> Html {
    html! { <img class="own-picture" src={address.to_string()} alt="" loading="lazy" decoding="async" draggable="false" /> }
}

/// Each sprite with its look, as `drawFigure` in `static/js/card.js` takes them.
pub fn styled_layers(layers: Vec<Layer>) -> Vec<(String, String)> {
    let styled = |Layer {
                      sprite,
                      rarity,
                      is_inactive,
                  }| {
        (
            sprite,
            if is_inactive {
                "inactive"
            } else {
                rarity.unwrap_or_default()
            }
            .to_owned(),
        )
    };
    layers.into_iter().map(styled).collect()
}

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub layers: Vec<Layer>,
    /// The address of a sprite to draw in place of the class's figure.
    #[prop_or_default]
    pub body: Option<&'static str>,
}

/// A hero in their gear. Inactive pieces are faded.
#[component]
pub fn Figure(FigureProps { layers, body }: &FigureProps) -> Html {
    let is_covered = layers.iter().any(|layer| layer.sprite.starts_with("head-"));
    html! {
        <svg
            class={classes!("figure", is_covered.then_some("covered"))}
            viewBox="0 0 240 360"
            aria-hidden="true"
        >
            for (at, Layer { sprite, rarity, is_inactive }) in layers.iter().enumerate() {
                <use
                    key={sprite.split('-').next().unwrap_or_default()}
                    href={body.filter(|_| at == 0).map_or(format!("#{sprite}"), str::to_owned)}
                    class={is_inactive.then_some("inactive")}
                    data-rarity={*rarity}
                />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct HeroFigureProps {
    pub hero: Arc<Hero>,
    #[prop_or_default]
    pub body: Option<&'static str>,
}

/// The same for the games' heroes.
#[component]
pub fn HeroFigure(HeroFigureProps { hero, body }: &HeroFigureProps) -> Html {
    html! { <Figure layers={Layer::all_of(hero)} body={*body} /> }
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
