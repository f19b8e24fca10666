//! Reading whatever a user brings, and taking it once it has been reviewed.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    built_in::CLASSIC_ID,
    format::{Bundle, Edition, Import, Kind, Record, describe_records},
    session::{IdIsBuiltIn, Session},
    storage::{Key, MergePreview, OnChange},
};
use panoply_input::{Json, ReadError};
use panoply_rules::Ruleset;
use serde::{Deserialize, Serialize};

use super::{
    Dialog, Focus, Screen, Shared, game::load_ruleset, library::create, notice::NoticeOffer,
    shell::go,
};
use crate::{chosen_file::ChosenFile, route::Page};

#[derive(Clone, Default, PartialEq)]
pub struct ImportState {
    pub problem: Option<String>,
    pub review: Option<Shared<Review>>,
    /// What the import box is reading, or has read for the review or the mapping step.
    pub file: Option<Shared<ChosenFile>>,
    /// Files that were brought together, and so can only be tables.
    pub tables: Vec<Shared<ChosenFile>>,
    /// Whether the file is being mapped as any game's table.
    pub is_mapping: bool,
    /// Why Classic did not take a table that looks like one of its own.
    pub refusal: Option<String>,
    pub is_reading_project: bool,
    pub game: Option<Shared<OfferedGame>>,
    pub add_ons: Option<Shared<AddOnRequest>>,
}

/// A change of a game's add-ons, which is shown before it is made.
#[derive(Serialize, Deserialize)]
pub struct AddOnRequest {
    pub game: String,
    pub change: AddOnChange,
}

#[derive(Serialize, Deserialize)]
pub enum AddOnChange {
    /// By its file's text.
    Put(String),
    /// By its id.
    Remove(String),
    /// Applies those that it has to the present revision of a built-in game.
    Renew,
}

/// A ruleset that is shown before it is taken.
#[derive(Serialize, Deserialize)]
pub struct OfferedGame {
    /// One, unless a project's folder holds several databases.
    pub versions: Vec<OfferedVersion>,
    /// Whether it was made of an RPG Maker project, whose id may be another project's too.
    pub is_project: bool,
}

#[derive(Serialize, Deserialize)]
pub struct OfferedVersion {
    /// Of its database, if it is a project's.
    pub folder: String,
    pub ruleset: Arc<Ruleset>,
    /// What was left out.
    pub notes: Vec<String>,
}

impl ImportState {
    /// Whether it has come to a step that the tools' module draws.
    pub fn needs_tools(&self) -> bool {
        self.is_mapping || self.has_offer()
    }

    fn has_offer(&self) -> bool {
        self.game.is_some() || self.add_ons.is_some()
    }

    pub fn reading(&self) -> Option<Shared<ChosenFile>> {
        self.file
            .clone()
            .filter(|_| self.review.is_none() && !self.is_mapping)
    }
}

/// Many records, shown before any is taken.
pub struct Review {
    pub bundle: Rc<Bundle>,
    /// How each record stands to the library.
    pub preview: MergePreview,
}

impl Review {
    /// "2 builds and 9 items", or `None` if there is nothing to take.
    pub fn describe_taken(&self, on_change: OnChange) -> Option<String> {
        let taken = self
            .preview
            .arrivals
            .iter()
            .filter(|arrival| arrival.is_taken(on_change));
        let taken: Vec<&Record> = taken.map(|arrival| &arrival.record).collect();
        (!taken.is_empty()).then(|| describe_records(&taken))
    }
}

#[derive(Clone)]
pub enum ImportAction {
    /// Shows the empty box.
    Open,
    Read(Shared<ChosenFile>),
    /// What came of reading it.
    Receive(Result<Import, ReadError>),
    Refuse(String),
    Take(OnChange),
    /// Goes on to the mapping step, with any reason why Classic refused the table.
    Map(Option<String>),
    /// Goes to the mapping step with several files.
    MapAll(Vec<Shared<ChosenFile>>),
    /// Takes the ruleset that the mapping step made, by its JSON.
    TakeGame(Shared<String>),
    AwaitProject,
    ReceiveProject(Result<Shared<OfferedGame>, String>),
    ChangeAddOns(Shared<AddOnRequest>),
    /// Takes the offered game, and moves these builds to it.
    TakeOffered(Arc<Ruleset>, Vec<(Key, Record)>),
}

pub(super) fn reduce(session: &mut Shared<Session>, screen: &mut Screen, action: ImportAction) {
    if matches!(&screen.shell.dialog, Some(Dialog::Editor(editor)) if editor.is_touched) {
        return screen.say("Save or close this form before you import.".to_owned());
    }
    match action {
        ImportAction::Map(_) | ImportAction::MapAll(_) | ImportAction::AwaitProject
            if session.ruleset_cache().published().is_some() =>
        {
            screen.refuse("This site takes its own game’s builds, links and backups.");
        }
        ImportAction::Open => {
            screen.shell.notice = None;
            screen.open_dialog(Dialog::Import(ImportState::default()));
        }
        ImportAction::Read(file) => {
            screen.open_dialog(Dialog::Import(ImportState {
                file: Some(file),
                ..ImportState::default()
            }));
        }
        ImportAction::Receive(result) => receive(session, screen, result),
        ImportAction::Refuse(problem) => screen.refuse(&problem),
        ImportAction::Take(on_change) => take(session, screen, on_change),
        ImportAction::Map(refusal) => {
            let import = ImportState {
                is_mapping: true,
                review: None,
                refusal,
                ..screen.open_import()
            };
            screen.open_dialog(Dialog::Import(import));
        }
        ImportAction::MapAll(tables) => {
            screen.open_dialog(Dialog::Import(ImportState {
                tables,
                is_mapping: true,
                ..ImportState::default()
            }));
        }
        ImportAction::TakeGame(document) => take_game(session, screen, &document),
        ImportAction::AwaitProject => {
            screen.open_dialog(Dialog::Import(ImportState {
                is_reading_project: true,
                ..ImportState::default()
            }));
        }
        // The user has closed the box, or chosen something else.
        ImportAction::ReceiveProject(_) if !screen.open_import().is_reading_project => {}
        ImportAction::ReceiveProject(Ok(game)) => offer_game(session, screen, game),
        ImportAction::ReceiveProject(Err(problem)) => screen.refuse(&problem),
        ImportAction::ChangeAddOns(request) => offer_add_ons(session, screen, request),
        ImportAction::TakeOffered(..) if !screen.open_import().has_offer() => {}
        ImportAction::TakeOffered(ruleset, builds) => {
            screen.close_dialog();
            go(session, screen, Page::Builder);
            let result = screen.step(session, |session| {
                session.drafts_mut().take_revision(&ruleset, None, builds)
            });
            screen.report(result);
        }
    }
}

fn offer_game(session: &mut Shared<Session>, screen: &mut Screen, game: Shared<OfferedGame>) {
    session.records_mut().load_builds();
    screen.open_dialog(Dialog::Import(ImportState {
        game: Some(game),
        ..ImportState::default()
    }));
    screen.focus(Focus::Review);
}

fn offer_add_ons(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    request: Shared<AddOnRequest>,
) {
    session.records_mut().load_builds();
    screen.open_dialog(Dialog::Import(ImportState {
        add_ons: Some(request),
        ..ImportState::default()
    }));
    screen.focus(Focus::Review);
}

fn receive(session: &mut Shared<Session>, screen: &mut Screen, result: Result<Import, ReadError>) {
    let site = session.ruleset_cache().published().cloned();
    match result.and_then(|import| import.for_site(site.as_ref())) {
        Ok(Import::Plan(received)) => {
            let build = session.games_mut().adopt(&received);
            import_build(session, screen, build);
            if let Some(notice) = &mut screen.shell.notice {
                received
                    .caveats
                    .iter()
                    .for_each(|caveat| notice.text += &format!(" {caveat}"));
            }
        }
        Ok(Import::ShortPlan(build)) => screen.refuse(&build.lacks_ruleset().in_full()),
        // A site keeps its own edition, but an older build may be lacking this one.
        Ok(Import::Ruleset(ruleset)) if site.is_some() => {
            screen.close_dialog();
            session
                .files_mut()
                .change_ruleset_cache(|ruleset_cache| ruleset_cache.add(&ruleset));
            screen.say("That file is kept for builds that were made with it. The site’s own rules stay as they are.".to_owned());
        }
        Ok(Import::Ruleset(ruleset)) => {
            if let Err(problem) = receive_ruleset(session, screen, ruleset) {
                screen.shell.notice = None;
                screen.refuse(&problem.to_string());
            }
        }
        Ok(Import::AddOn(add_on)) if add_on.base() == CLASSIC_ID => {
            screen.refuse("Classic takes no add-ons. Make its items and classes in the workshop.");
        }
        Ok(Import::AddOn(add_on)) => {
            let game = add_on.base().to_owned();
            let change = AddOnChange::Put(add_on.written().to_string());
            offer_add_ons(session, screen, Shared::new(AddOnRequest { game, change }));
        }
        Ok(Import::Bundle(bundle)) => {
            show_review(session, screen, Rc::new(bundle));
            screen.focus(Focus::Review);
        }
        Ok(Import::Replay(file)) => screen.import_replay(&file),
        Err(problem) => screen.refuse(&problem.in_full()),
    }
}

/// A file that would take the place of a game's is reviewed first.
fn receive_ruleset(
    session: &mut Shared<Session>,
    screen: &mut Screen,
    ruleset: Arc<Ruleset>,
) -> Result<(), IdIsBuiltIn> {
    let edition = Edition::of(&ruleset);
    let games = session.games();
    let mut present = games.loaded().into_iter().map(|card| &card.edition);
    if !present.any(|present| present.id == edition.id && *present != edition) {
        screen.close_dialog();
        return load_ruleset(session, screen, &ruleset);
    }
    // An older build may be waiting for this very file, whatever becomes of the game.
    if session.backup().editions().contains(&edition) {
        session
            .files_mut()
            .change_ruleset_cache(|ruleset_cache| ruleset_cache.add(&ruleset));
    }
    offer_game(
        session,
        screen,
        Shared::new(OfferedGame {
            versions: vec![OfferedVersion {
                folder: String::new(),
                ruleset,
                notes: Vec::new(),
            }],
            is_project: false,
        }),
    );
    Ok(())
}

/// A refusal leaves the mapping as the user made it.
fn take_game(session: &mut Shared<Session>, screen: &mut Screen, document: &str) {
    let import = screen.open_import();
    let refusal = match Json::parse_strict(document).and_then(|file| Ruleset::read(&file)) {
        Ok(ruleset) => match receive_ruleset(session, screen, Arc::new(ruleset)) {
            Ok(()) => return,
            Err(error) => error.to_string(),
        },
        Err(error) => error.to_string(),
    };
    screen.shell.notice = None;
    let problem = Some(format!("{refusal}\nNothing was changed."));
    screen.open_dialog(Dialog::Import(ImportState { problem, ..import }));
}

fn import_build(session: &mut Shared<Session>, screen: &mut Screen, build: Record) {
    screen.close_dialog();
    let notice = format!("Imported “{}” as a new build.", build.name());
    create(session, screen, build, Some(notice));
}

fn show_review(session: &mut Shared<Session>, screen: &mut Screen, bundle: Rc<Bundle>) {
    let review = Some(Shared::new(Review {
        preview: session.imports_mut().preview(&bundle),
        bundle,
    }));
    let file = screen.open_import().file;
    screen.open_dialog(Dialog::Import(ImportState {
        review,
        file,
        ..ImportState::default()
    }));
}

/// Keeps an open review true after another tab has changed the library.
pub(super) fn refresh_review(session: &mut Shared<Session>, screen: &mut Screen) {
    if let Some(review) = screen.open_import().review {
        show_review(session, screen, review.bundle.clone());
    }
}

fn take(session: &mut Shared<Session>, screen: &mut Screen, on_change: OnChange) {
    let Some(review) = screen.open_import().review else {
        return;
    };
    screen.close_dialog();
    if let Err(error) = screen.step(session, |session| {
        session.imports_mut().merge(&review.preview, on_change)
    }) {
        return screen.refuse(&error.to_string());
    }
    if let Some(notice) = &mut screen.shell.notice {
        let has_items = review
            .bundle
            .records
            .iter()
            .any(|incoming| incoming.record.kind() == Kind::Item);
        notice
            .offers
            .extend(has_items.then_some(NoticeOffer::SeeContentCheck));
        notice.is_of_import = true;
    }
}

impl Screen {
    pub(super) fn refuse(&mut self, problem: &str) {
        let problem = Some(format!("{problem}\nNothing was changed."));
        self.open_dialog(Dialog::Import(ImportState {
            problem,
            ..ImportState::default()
        }));
    }

    fn open_import(&self) -> ImportState {
        match &self.shell.dialog {
            Some(Dialog::Import(import)) => import.clone(),
            _ => ImportState::default(),
        }
    }
}
