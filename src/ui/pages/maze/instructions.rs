use yew::prelude::*;

use super::{MazeArt, lobby::BackMenu};
use crate::ui::components::Panel;

/// Each with its picture and its heading.
const TOPICS: [(&str, &str, &str); 9] = [
    (
        "trophy",
        "Reach the trophy",
        "It stands in the far corner. It pays 1,000 points, and a bonus that falls for as long \
        as you take. Each maze is larger than the last, and pays more.",
    ),
    (
        "boot",
        "Walk",
        "Hold an arrow key, W A S D, or the pad. Press a turn a little early and you take it at \
        the corner. Escape or P pauses.",
    ),
    (
        "red",
        "Keep off the red",
        "A few seconds after your first step, your footprints crack and then burn, the oldest \
        first. Touching the flames costs a heart and some points, and leaves you safe for two \
        seconds.",
    ),
    (
        "bomb",
        "Blast a way out",
        "Space, or the Bomb button, drops a bomb. Three seconds later it clears the inner walls \
        within two steps. Be off the orange tiles by then, or lose a heart.",
    ),
    (
        "coin",
        "Gather points",
        "A coin is worth 100 and each new tile 2, and more in later mazes. A detour takes time, \
        and you may have to come back over your own trail.",
    ),
    (
        "portal",
        "Take a portal",
        "Each of the pair leads to the other. To go back, step off and on again.",
    ),
    (
        "heart",
        "Spend in the shop",
        "Between mazes, points buy hearts and bombs, and from level 10 immortality and a \
        doubled blast. Stock is short, and comes back every tenth level. The run ends with \
        your last heart.",
    ),
    (
        "shield",
        "Bring a better hero",
        "Strength adds hearts, Dexterity adds speed, and Intelligence holds the red back.",
    ),
    (
        "hourglass",
        "Race a friend",
        "The daily maze is the same for everyone. “Challenge a friend” makes a link to your \
        run, and whoever opens it races your ghost through the same mazes.",
    ),
];

#[component]
pub fn Instructions() -> Html {
    html! {
        <Panel class="maze-card" title="Instructions">
            <BackMenu label="Instructions" />
            <ul class="maze-topics">
                for (name, heading, text) in TOPICS {
                    <li><MazeArt {name} /><h3>{ heading }</h3><p>{ text }</p></li>
                }
            </ul>
        </Panel>
    }
}
