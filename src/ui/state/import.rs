//! Reading whatever a user brings, and taking it once it has been reviewed.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    format::{Bundle, Edition, Import, Kind, Record, describe_records},
    storage::{Key, MergePreview, OnChange},
};
use panoply_input::{Json, ReadError};
use panoply_rules::Ruleset;

use super::{AppState, Dialog, Focus, Shared, notice::NoticeOffer};
use crate::{chosen_file::ChosenFile, route::Page};

#[derive(Clone, Default, PartialEq)]
pub struct ImportState {
    pub problem: Option<String>,
    pub review: Option<Shared<Review>>,
    /// What the import box is reading, or has read for the review or the mapping step.
    pub file: Option<Shared<ChosenFile>>,
    /// Whether the file is being mapped as any game's table.
    pub is_mapping: bool,
    /// Why Classic did not take a table that looks like one of its own.
    pub refusal: Option<String>,
    pub is_reading_project: bool,
    pub game: Option<Shared<OfferedGame>>,
}

/// A ruleset that is shown before it is taken.
pub struct OfferedGame {
    pub ruleset: Arc<Ruleset>,
    /// What was left out.
    pub notes: Vec<String>,
    /// Whether it was made of an RPG Maker project, whose id may be another project's too.
    pub is_project: bool,
}

impl ImportState {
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
    /// Takes the ruleset that the mapping step made.
    TakeGame(Shared<Json>),
    AwaitProject,
    ReceiveProject(Result<Shared<OfferedGame>, String>),
    /// Takes the offered game, and moves these builds to it.
    TakeOffered(Arc<Ruleset>, Vec<(Key, Record)>),
}

impl AppState {
    pub(super) fn reduce_import(&mut self, action: ImportAction) {
        if matches!(&self.shell.dialog, Some(Dialog::Editor(editor)) if editor.is_touched) {
            return self.say("Save or close this form before you import.".to_owned());
        }
        match action {
            ImportAction::Map(_) | ImportAction::AwaitProject
                if self.session.shelf().published().is_some() =>
            {
                self.refuse("This site takes its own game’s builds, links and backups.");
            }
            ImportAction::Open => {
                self.shell.notice = None;
                self.open_dialog(Dialog::Import(ImportState::default()));
            }
            ImportAction::Read(file) => {
                self.open_dialog(Dialog::Import(ImportState {
                    file: Some(file),
                    ..ImportState::default()
                }));
            }
            ImportAction::Receive(result) => self.receive(result),
            ImportAction::Refuse(problem) => self.refuse(&problem),
            ImportAction::Take(on_change) => self.take(on_change),
            ImportAction::Map(refusal) => {
                let import = ImportState {
                    is_mapping: true,
                    review: None,
                    refusal,
                    ..self.open_import()
                };
                self.open_dialog(Dialog::Import(import));
            }
            ImportAction::TakeGame(document) => self.take_game(&document),
            ImportAction::AwaitProject => {
                self.open_dialog(Dialog::Import(ImportState {
                    is_reading_project: true,
                    ..ImportState::default()
                }));
            }
            // The user has closed the box, or chosen something else.
            ImportAction::ReceiveProject(_) if !self.open_import().is_reading_project => {}
            ImportAction::ReceiveProject(Ok(game)) => self.offer_game(game),
            ImportAction::ReceiveProject(Err(problem)) => self.refuse(&problem),
            ImportAction::TakeOffered(..) if self.open_import().game.is_none() => {}
            ImportAction::TakeOffered(ruleset, builds) => {
                self.close_dialog();
                self.go(Page::Builder);
                let result = self.step(|session| session.take_revision(&ruleset, None, builds));
                self.report(result);
            }
        }
    }

    fn offer_game(&mut self, game: Shared<OfferedGame>) {
        self.session.load_builds();
        self.open_dialog(Dialog::Import(ImportState {
            game: Some(game),
            ..ImportState::default()
        }));
        self.focus(Focus::Review);
    }

    fn receive(&mut self, result: Result<Import, ReadError>) {
        let site = self.session.shelf().published().cloned();
        match result.and_then(|import| import.for_site(site.as_ref())) {
            Ok(Import::Build(hero)) => self.import_build((*hero).into()),
            Ok(Import::Plan(received)) => {
                let build = self.session.adopt(&received);
                self.import_build(build);
                if let Some(notice) = &mut self.shell.notice {
                    received
                        .caveats
                        .iter()
                        .for_each(|caveat| notice.text += &format!(" {caveat}"));
                }
            }
            Ok(Import::ShortPlan(build)) => self.refuse(&build.lacks_ruleset().in_full()),
            // A site keeps its own edition, but an older build may be lacking this one.
            Ok(Import::Ruleset(ruleset)) if site.is_some() => {
                self.close_dialog();
                self.session.change_shelf(|shelf| shelf.add(&ruleset));
                self.say("That file is kept for builds that were made with it. The site’s own rules stay as they are.".to_owned());
            }
            Ok(Import::Ruleset(ruleset)) => {
                if let Err(problem) = self.receive_ruleset(ruleset) {
                    self.shell.notice = None;
                    self.refuse(&problem);
                }
            }
            Ok(Import::Bundle(bundle)) => {
                self.show_review(Rc::new(bundle));
                self.focus(Focus::Review);
            }
            Ok(Import::Replay(file)) => self.import_replay(&file),
            Err(problem) => self.refuse(&problem.in_full()),
        }
    }

    /// A file that would take the place of a game's is reviewed first.
    fn receive_ruleset(&mut self, ruleset: Arc<Ruleset>) -> Result<(), String> {
        let edition = Edition::of(&ruleset);
        let loaded = self.session.loaded_games();
        let mut present = loaded.iter().filter_map(|card| card.record().edition());
        if !present.any(|present| present.id == edition.id && *present != edition) {
            self.close_dialog();
            return self.load_ruleset(&ruleset);
        }
        // An older build may be waiting for this very file, whatever becomes of the game.
        if self.session.editions_in_use().contains(&edition) {
            self.session.change_shelf(|shelf| shelf.add(&ruleset));
        }
        self.offer_game(Shared::new(OfferedGame {
            ruleset,
            notes: Vec::new(),
            is_project: false,
        }));
        Ok(())
    }

    /// A refusal leaves the mapping as the user made it.
    fn take_game(&mut self, document: &Json) {
        let import = self.open_import();
        let ruleset = Ruleset::read(document).map_err(|error| error.to_string());
        let loaded = ruleset.and_then(|ruleset| self.receive_ruleset(Arc::new(ruleset)));
        if let Err(problem) = loaded {
            self.shell.notice = None;
            let problem = Some(format!("{problem}\nNothing was changed."));
            self.open_dialog(Dialog::Import(ImportState { problem, ..import }));
        }
    }

    fn import_build(&mut self, build: Record) {
        self.close_dialog();
        let notice = format!("Imported “{}” as a new build.", build.name());
        self.create(build, Some(notice));
    }

    pub(super) fn refuse(&mut self, problem: &str) {
        let problem = Some(format!("{problem}\nNothing was changed."));
        self.open_dialog(Dialog::Import(ImportState {
            problem,
            ..ImportState::default()
        }));
    }

    fn show_review(&mut self, bundle: Rc<Bundle>) {
        let review = Some(Shared::new(Review {
            preview: self.session.preview(&bundle),
            bundle,
        }));
        let file = self.open_import().file;
        self.open_dialog(Dialog::Import(ImportState {
            review,
            file,
            ..ImportState::default()
        }));
    }

    fn open_import(&self) -> ImportState {
        match &self.shell.dialog {
            Some(Dialog::Import(import)) => import.clone(),
            _ => ImportState::default(),
        }
    }

    /// Keeps an open review true after another tab has changed the library.
    pub(super) fn refresh_review(&mut self) {
        if let Some(review) = self.open_import().review {
            self.show_review(review.bundle.clone());
        }
    }

    fn take(&mut self, on_change: OnChange) {
        let Some(review) = self.open_import().review else {
            return;
        };
        self.close_dialog();
        if let Err(error) = self.step(|session| session.merge(&review.preview, on_change)) {
            return self.refuse(&error.to_string());
        }
        if let Some(notice) = &mut self.shell.notice {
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
}
