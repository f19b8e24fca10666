//! Whether this page is Panoply itself, or a site that was published for one game.

use std::sync::{Arc, LazyLock};

use panoply_app::storage::SiteScope;
use panoply_input::Json;
use panoply_rules::Ruleset;

use crate::{browser, browser_store::BrowserStore};

/// The game and the scope of its saves. `static/js/publish/page.js` puts the file in the page.
static SITE: LazyLock<Option<(Arc<Ruleset>, SiteScope)>> = LazyLock::new(|| {
    let text = browser::document()
        .get_element_by_id("published-ruleset")?
        .text_content()?;
    // To go on as Panoply would be to open another site's saves.
    let ruleset = Json::parse_strict(&text)
        .and_then(|file| Ruleset::read(&file))
        .unwrap_or_else(|error| panic!("The site’s ruleset is damaged. {error}"));
    let path = browser::window().location().pathname().unwrap_or_default();
    let scope = SiteScope::enter(&BrowserStore::new(), &path, ruleset.id());
    Some((Arc::new(ruleset), scope))
});

/// `None` in Panoply itself.
pub fn game() -> Option<&'static Arc<Ruleset>> {
    SITE.as_ref().map(|(game, _)| game)
}

pub fn name() -> &'static str {
    game().map_or("Panoply", |game| game.name())
}

/// What stands before the name of each thing that the page stores. Panoply itself has nothing there.
pub fn scope() -> &'static str {
    SITE.as_ref().map_or("", |(_, scope)| &scope.name)
}

/// The scope that the site has taken its first saves from, if that is another.
pub fn former_scope() -> Option<&'static str> {
    SITE.as_ref()?.1.former.as_deref()
}

/// Letters and digits that name this tab in its saves.
pub fn new_tab_id() -> String {
    match &*SITE {
        Some((_, scope)) => scope.tab_id(browser::random_id()),
        None => browser::random_id(),
    }
}
