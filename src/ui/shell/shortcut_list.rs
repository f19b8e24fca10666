use yew::prelude::*;

use crate::site;

/// What each shortcut does, and its keys. A word in lower case stands between keys.
type Shortcuts = &'static [(&'static str, &'static str)];

const GROUPS: [(&str, Shortcuts); 5] = [
    (
        "Everywhere",
        &[
            ("Undo", "Ctrl Z"),
            ("Redo", "Ctrl Y"),
            ("Show this list", "Ctrl /"),
            ("Close a dialog, or the message in focus", "Esc"),
        ],
    ),
    (
        "Builder",
        &[
            ("Move among the items", "↑ ↓ Home End"),
            ("Equip the item", "Enter"),
            ("Reach a refusal’s button", "Tab"),
            ("Empty the slot", "Delete"),
            ("Cancel a drag", "Esc"),
        ],
    ),
    ("Planner", &[("Read the chart at another level", "← →")]),
    (
        "Fights and duels",
        &[
            ("Choose an action or a target", "1 to 9"),
            ("Move among the choices", "← →"),
            ("Go back from the targets", "Esc"),
        ],
    ),
    (
        "Castle and maze",
        &[
            ("Walk", "↑ ← ↓ → or W A S D"),
            ("Pause, outside duels", "P or Esc"),
            ("Choose in a menu", "↑ ↓ Enter"),
            ("Drop a bomb, in the maze", "Space"),
        ],
    ),
];

pub fn shortcut_list() -> Html {
    // A game's own site has no fights, castle or maze.
    let groups = &GROUPS[..if site::game().is_some() {
        3
    } else {
        GROUPS.len()
    }];
    html! {
        <>
            <div class="shortcuts">
                for (title, shortcuts) in groups.iter().copied() {
                    <section>
                        <h3>{ title }</h3>
                        <dl>
                            for (effect, keys) in shortcuts {
                                <dt>{ *effect }</dt>
                                <dd>
                                    for word in keys.split(' ') {
                                        if word.starts_with(char::is_lowercase) {
                                            { word }
                                        } else {
                                            <kbd>{ word }</kbd>
                                        }
                                        { " " }
                                    }
                                </dd>
                            }
                        </dl>
                    </section>
                }
            </div>
            <p class="hint">{ "On a Mac, use ⌘ for Ctrl. Tab reaches every control." }</p>
        </>
    }
}
