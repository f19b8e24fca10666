//! The app's reducer, with no browser.

use panoply_app::{
    built_in::GAMES,
    session::{CurrentBuild, RecordForm, RulesAtHand, RulesetFiles, SaveStatus},
    storage::memory::MemoryStore,
};
use panoply_classic::{Slot, content};

use super::*;
use crate::route::Page;

struct User {
    store: MemoryStore,
    state: Rc<AppState>,
}

impl User {
    fn on(page: Page) -> Self {
        let store = MemoryStore::default();
        let session = Session::start(Rc::new(store.clone()), "a");
        Self {
            store,
            state: Rc::new(AppState::new(session, Route::Page(page))),
        }
    }

    fn does(&mut self, action: impl Into<Action>) -> &AppState {
        self.state = self.state.clone().reduce(action.into());
        &self.state
    }

    fn takes_advice(&mut self) {
        let hero = self.state.session.hero().best_gear(content::catalogue());
        self.does(BuildAction::TakeAdvice {
            build: hero.into(),
            notice: "Equipped.".to_owned(),
        });
    }
}

#[test]
fn an_edit_leaves_the_earlier_state_and_the_store_alone() {
    let mut user = User::on(Page::Builder);
    let before = user.state.clone();

    let after = user.does(Change::LevelUp);

    assert_eq!(
        [before.session.hero().level(), after.session.hero().level()],
        [1, 2]
    );
    assert!(after.session.library().needs_saving());
    assert!(
        after.screen.shell == before.screen.shell && after.screen.bridge == before.screen.bridge
    );
    assert!(user.store.0.borrow().entries.is_empty());
}

#[test]
fn an_edit_and_its_save_change_no_part_but_the_build_and_the_history() {
    let other_parts = |session: &Session| {
        (
            RulesAtHand::of(session),
            RulesetFiles::of(session),
            session.games(),
            SaveStatus::of(session),
        )
    };
    for (game, _) in GAMES {
        let mut user = User::on(Page::Builder);
        user.does(GameAction::Switch(game.to_owned()));
        let before = user.does(Change::LevelUp).session.clone();

        let edited = user.does(Change::LevelUp).session.clone();
        let mut saved = edited.clone();
        saved.save();

        assert!(
            CurrentBuild::of(&before) != CurrentBuild::of(&edited),
            "{game}"
        );
        assert!(other_parts(&before) == other_parts(&saved), "{game}");
        assert!(
            CurrentBuild::of(&edited) == CurrentBuild::of(&saved),
            "{game}"
        );
        assert!(edited.history().ends() == saved.history().ends(), "{game}");
    }
}

#[test]
fn taking_advice_back_restores_the_hero() {
    let mut user = User::on(Page::Builder);
    user.takes_advice();
    assert!(user.state.session.hero().item(Slot::Weapon).is_some());

    let state = user.does(ShellAction::TakeOffer(0));

    assert_eq!(state.session.hero().item(Slot::Weapon), None);
}

#[test]
fn an_offer_to_take_advice_back_goes_with_the_next_edit() {
    let mut user = User::on(Page::Builder);
    user.takes_advice();

    assert!(user.does(Change::LevelUp).screen.shell.notice.is_none());
}

#[test]
fn a_typed_form_that_a_change_of_page_closed_can_be_reopened() {
    let mut user = User::on(Page::Workshop);
    user.does(EditorAction::New(RecordForm::new_item()));
    user.does(EditorAction::Set {
        place: "name".to_owned(),
        text: "Dawn".to_owned(),
    });
    user.does(ShellAction::Go(Page::Builds));

    user.does(ShellAction::TakeOffer(0));
    let state = user.does(EditorAction::Save);

    assert_eq!(state.session.content().own_items[0].1.name(), "Dawn");
}

#[test]
fn a_first_visitors_import_is_announced_and_can_be_taken_back() {
    let mut user = User::on(Page::Builder);
    let sheet = panoply_app::format::Import::read(b"name,type,damage,speed\nA,axe,1,1\nB,axe,2,1");
    user.does(ImportAction::Receive(sheet));

    let state = user.does(ImportAction::Take(panoply_app::storage::OnChange::Replace));

    assert_eq!(
        state.screen.shell.notice.as_ref().unwrap().text,
        "Took 2 items."
    );
    assert!(
        user.does(ShellAction::TakeOffer(0))
            .session
            .content()
            .own_items
            .is_empty()
    );
}
