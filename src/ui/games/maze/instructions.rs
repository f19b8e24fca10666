use yew::prelude::*;

use super::{MazeArt, lobby::BackMenu};
use crate::components::Panel;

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
        "Hold an arrow key or W A S D, slide your thumb across the pad, or swipe the board. Turn \
        a little early and you take it at the corner. Escape or P pauses.",
    ),
    (
        "red",
        "Keep off the red",
        "A few seconds after your first step, your footprints crack and then burn, the oldest \
        first. The flames cost a heart every two seconds. They are faster in each maze, and \
        from about the fifth they outrun you.",
    ),
    (
        "bomb",
        "Blast the flames back",
        "Space, or the Bomb button, drops a bomb. Three seconds later it stops the red for \
        a while, and clears the inner walls within two steps. Be off the orange tiles by then, or lose a heart.",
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
        doubled blast. Your score is all that you have earned, and spending does not lower it. The \
        run ends with your last heart.",
    ),
    (
        "shield",
        "Bring a better hero",
        "Strength adds hearts, Dexterity adds speed, Intelligence slows the red, and DPS makes a \
        blast stop it for longer. Gear counts most.",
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
