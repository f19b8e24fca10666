use std::sync::Arc;

use panoply_classic::Hero;
use panoply_games::{
    battle::Element,
    castle::{CastlePlace, CastleRun, FloorTile, Move, Sign, WalkGoal},
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{CastleAction, VisitProps};
use crate::{
    components::{EnemyPicture, HeroFigure, Icon, Sprite},
    games::context::use_action,
    state::{Focus, use_focus_target},
};

/// The tiles that have a picture of their own.
const FURNITURE: &[u8] = b"tbocx";

/// A room from above, with the hero in it.
#[component]
pub fn Room(VisitProps { visit }: &VisitProps) -> Html {
    let node = use_focus_target(Focus::Board);
    let on_walk = use_action(CastleAction::WalkTo);
    let run = &visit.run;
    let walk = &visit.walk;
    let layout = &visit.walk.layout;
    let tiles = layout.tiles.iter().enumerate().map(|(spot, &tile)| {
        let goal = walk.goal_at(spot);
        html! { <RoomTile {tile} {goal} look={Look::of(run, tile, goal)} on_walk={&on_walk} /> }
    });
    html! {
        <div ref={node} class="chamber" role="img" aria-label="The room" tabindex="-1">
            // A new element for each room, so that the hero does not glide there from the last.
            <div
                key={run.look}
                class="floor"
                data-kind={layout.kind.id()}
                style={format!("--columns:{};--rows:{}", layout.width, layout.height())}
            >
                { for tiles }
                <div
                    class="walker"
                    style={format!(
                        "--x:{};--y:{}",
                        walk.spot % layout.width,
                        walk.spot / layout.width,
                    )}
                    data-left={visit.faces_left.then_some("")}
                >
                    <CastleHero hero={run.hero.clone()} />
                </div>
            </div>
        </div>
    }
}

/// What stands on a tile.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Bare,
    Furniture,
    Sprite(&'static str),
    /// With whether there is a chest behind it.
    Door(Sign, bool),
    Monster(&'static str),
}

impl Look {
    fn of(run: &CastleRun, tile: FloorTile, goal: Option<WalkGoal>) -> Self {
        let made = match goal {
            Some(WalkGoal::OpenChest) => return Self::Sprite("chest"),
            Some(WalkGoal::Make(made)) => Some(made),
            None => None,
        };
        match (made, &run.place) {
            (Some(Move::Enter(door)), CastlePlace::Corridor(doors)) => {
                Self::Door(doors[door].sign(run.content()), doors[door].has_chest())
            }
            (
                Some(Move::Leave),
                CastlePlace::Lair {
                    is_beaten: false, ..
                },
            ) => Self::Sprite("locked"),
            (Some(Move::Leave), _) => Self::Sprite("open"),
            (Some(Move::Fight), CastlePlace::Lair { foe, .. }) => Self::Monster(foe.enemy.art),
            (Some(_), CastlePlace::Healing { is_dry }) => {
                Self::Sprite(if *is_dry { "dry" } else { "fountain" })
            }

            _ if FURNITURE.contains(&tile.0) => Self::Furniture,
            _ => Self::Bare,
        }
    }
}

#[derive(PartialEq, Properties)]
struct RoomTileProps {
    tile: FloorTile,
    look: Look,
    goal: Option<WalkGoal>,
    on_walk: Callback<WalkGoal>,
}

#[component]
fn RoomTile(
    RoomTileProps {
        tile,
        look,
        goal,
        on_walk,
    }: &RoomTileProps,
) -> Html {
    let letter = char::from(tile.0);
    let sprite = |name: String| html! { <Sprite sheet="castle" {name} view_box="0 0 48 48" /> };
    let (element, content) = match *look {
        Look::Bare => (None, Html::default()),
        Look::Furniture => (None, sprite(format!("tile-{letter}"))),
        Look::Sprite(name) => (None, sprite(name.to_owned())),
        Look::Door(sign, has_chest) => {
            let chest = has_chest.then(|| sprite("door-chest".to_owned()));
            let door = html! { <>{ sprite("door".to_owned()) }<DoorSign {sign} />{ chest }</> };
            (Some(colour_of(sign)), door)
        }
        Look::Monster(art) => (None, html! { <EnemyPicture {art} /> }),
    };
    html! {
        <div
            data-tile={letter.to_string()}
            data-element={element.map(Keyword::id)}
            data-pace={goal.map(|_| "quick")}
            onclick={goal.map(|goal| on_walk.reform(move |_| goal))}
        >
            { content }
        </div>
    }
}

fn colour_of(sign: Sign) -> Element {
    match sign {
        Sign::White => Element::Ice,
        Sign::Element(element) => element,
    }
}

#[derive(PartialEq, Properties)]
pub struct DoorSignProps {
    pub sign: Sign,
}

/// A white door shows both of the things that it may be.
#[component]
pub fn DoorSign(&DoorSignProps { sign }: &DoorSignProps) -> Html {
    let element = colour_of(sign).id();
    html! {
        <span class="sign" data-element={element}>
            if sign == Sign::White { <Icon name="health" /> }
            <Icon name={element} />
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct CastleHeroProps {
    pub hero: Arc<Hero>,
}

/// Sagabi has a figure of her own, under her gear.
#[component]
pub fn CastleHero(CastleHeroProps { hero }: &CastleHeroProps) -> Html {
    let is_sagabi = hero.name() == "Sagabi" && hero.class().id() == Some("warrior");
    html! { <HeroFigure hero={hero.clone()} body={is_sagabi.then_some("art/castle.svg#sagabi")} /> }
}
