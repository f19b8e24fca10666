//! The parts of the session that components read. Each is a context of its own, so a component is
//! drawn again only when a part that it uses has changed.

use panoply_app::{
    session::{
        Backup, CurrentBuild, Games, HistoryEnds, OpenDraft, Outdated, RulesAtHand, RulesetFiles,
        SaveStatus, Session,
    },
    storage::Library,
};
use yew::prelude::*;

use super::{
    Shared,
    context::{provide, use_part},
};

/// The library as the page first found it, for what goes straight to the store. It never changes.
#[derive(Clone, PartialEq)]
pub struct FirstLibrary(pub Shared<Library>);

/// `children`, with each part as its context.
#[hook]
pub fn use_session_parts(session: &Shared<Session>, children: Html) -> Html {
    let library = use_memo(session.clone(), |session| session.library().clone());
    let first = use_state(|| FirstLibrary(Shared::from(&library)));
    let page = provide(FirstLibrary::clone(&first), children);
    let page = provide(Shared::from(&library), page);
    let page = provide(CurrentBuild::of(session), page);
    let page = provide(RulesAtHand::of(session), page);
    let page = provide(session.games(), page);
    let page = provide(session.history().ends(), page);
    let page = provide(SaveStatus::of(session), page);
    let page = provide(RulesetFiles::of(session), page);
    let page = provide(OpenDraft::of(session), page);
    provide(session.outdated().map(Shared::from), page)
}

/// For what lists saves. It changes with every edit and every save, so prefer a smaller part.
#[hook]
pub fn use_library() -> Shared<Library> {
    use_part()
}

#[hook]
pub fn use_current_build() -> CurrentBuild {
    use_part()
}

#[hook]
pub fn use_rules() -> RulesAtHand {
    use_part()
}

#[hook]
pub fn use_games() -> Games {
    use_part()
}

#[hook]
pub fn use_history() -> HistoryEnds {
    use_part()
}

#[hook]
pub fn use_save_status() -> SaveStatus {
    use_part()
}

#[hook]
pub fn use_ruleset_files() -> RulesetFiles {
    use_part()
}

#[hook]
pub fn use_open_draft() -> Option<OpenDraft> {
    use_part()
}

#[hook]
pub fn use_outdated() -> Option<Shared<Outdated>> {
    use_part()
}

#[hook]
pub fn use_backup() -> Backup {
    let library = use_library();
    let rules = use_rules();
    let current = use_current_build();
    Backup::new(&library, &rules.cache, &current)
}
