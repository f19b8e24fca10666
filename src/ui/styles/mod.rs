//! The styles that only the tools and the games use, which are thus kept out of the first load.
//! The page's own are in `static/css`.

use crate::browser;

const ELEMENT_ID: &str = "module-styles";

const STYLES: &str = concat!(
    include_str!("mapping.css"),
    include_str!("chart.css"),
    include_str!("play.css"),
    include_str!("arena.css"),
    include_str!("editor.css"),
    include_str!("simulator.css"),
    include_str!("search.css"),
    include_str!("games.css"),
    include_str!("castle.css"),
    include_str!("maze.css"),
);

/// Puts them after the page's own, unless the other module has done so.
pub fn add() {
    let document = browser::document();
    if document.get_element_by_id(ELEMENT_ID).is_none()
        && let Some(body) = document.body()
        && let Ok(style) = document.create_element("style")
    {
        style.set_id(ELEMENT_ID);
        style.set_text_content(Some(STYLES));
        let _ = body.append_child(&style);
    }
}
