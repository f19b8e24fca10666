//! Reading whatever a user brings, and taking it once it has been reviewed.

use std::rc::Rc;

use super::{AppState, Dialog, Focus, Shared, notice::Offer};
use crate::{
    format::{Bundle, Import, Kind, Record, describe_records},
    reader::ReadError,
    storage::{OnChange, Preview},
};

#[derive(Clone, Default, PartialEq)]
pub struct ImportState {
    pub problem: Option<String>,
    pub review: Option<Shared<Review>>,
    /// The bytes that the import box is reading.
    pub reading: Option<Shared<Vec<u8>>>,
}

/// Many records, shown before any is taken.
pub struct Review {
    pub bundle: Rc<Bundle>,
    /// How each record stands to the library.
    pub preview: Preview,
}

impl Review {
    /// "2 builds and 9 items", or `None` if there is nothing to take.
    pub fn describe_taken(&self, on_change: OnChange) -> Option<String> {
        let taken = self.preview.arrivals.iter().filter(|it| it.is_taken(on_change));
        let taken: Vec<&Record> = taken.map(|it| &it.record).collect();
        (!taken.is_empty()).then(|| describe_records(&taken))
    }
}

#[derive(Clone)]
pub enum ImportAction {
    /// Shows the empty box.
    Open,
    Read(Vec<u8>),
    /// What came of reading them.
    Receive(Result<Import, ReadError>),
    Refuse(String),
    Take(OnChange),
}

impl AppState {
    pub(super) fn reduce_import(&mut self, action: ImportAction) {
        if matches!(&self.shell.dialog, Some(Dialog::Editor(editor)) if editor.is_touched) {
            return self.say("Save or close this form before you import.".to_owned());
        }
        match action {
            ImportAction::Open => {
                self.shell.notice = None;
                self.open_dialog(Dialog::Import(ImportState::default()));
            }
            ImportAction::Read(bytes) => {
                let reading = Some(Shared::new(bytes));
                self.open_dialog(Dialog::Import(ImportState { reading, ..ImportState::default() }));
            }
            ImportAction::Receive(result) => self.receive(result),
            ImportAction::Refuse(problem) => self.refuse(&problem),
            ImportAction::Take(on_change) => self.take(on_change),
        }
    }

    fn receive(&mut self, result: Result<Import, ReadError>) {
        let site = self.session.shelf().published().cloned();
        match result.and_then(|import| import.for_site(site.as_ref())) {
            Ok(Import::Build(hero)) => self.import_build((*hero).into()),
            Ok(Import::Plan(received)) => {
                let build = self.session.adopt(&received);
                self.import_build(build);
                if let Some(notice) = &mut self.shell.notice {
                    received.caveats.iter().for_each(|it| notice.text += &format!(" {it}"));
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
                self.close_dialog();
                if let Err(problem) = self.load_ruleset(&ruleset) {
                    self.shell.notice = None;
                    self.refuse(&problem);
                }
            }
            Ok(Import::Bundle(bundle)) => {
                self.show_review(Rc::new(bundle));
                self.focus(Focus::Review);
            }
            Ok(Import::Replay(recording)) => {
                self.close_dialog();
                self.watch(&recording);
            }
            Err(problem) => self.refuse(&problem.in_full()),
        }
    }

    fn import_build(&mut self, build: Record) {
        self.close_dialog();
        let notice = format!("Imported “{}” as a new build.", build.name());
        self.create(build, Some(notice));
    }

    fn refuse(&mut self, problem: &str) {
        let problem = Some(format!("{problem}\nNothing was changed."));
        self.open_dialog(Dialog::Import(ImportState { problem, ..ImportState::default() }));
    }

    fn show_review(&mut self, bundle: Rc<Bundle>) {
        let review = Some(Shared::new(Review { preview: self.session.preview(&bundle), bundle }));
        self.open_dialog(Dialog::Import(ImportState { review, ..ImportState::default() }));
    }

    fn open_review(&self) -> Option<Shared<Review>> {
        match &self.shell.dialog {
            Some(Dialog::Import(import)) => import.review.clone(),
            _ => None,
        }
    }

    /// Keeps an open review true after another tab has changed the library.
    pub(super) fn refresh_review(&mut self) {
        if let Some(review) = self.open_review() {
            self.show_review(review.bundle.clone());
        }
    }

    fn take(&mut self, on_change: OnChange) {
        let Some(review) = self.open_review() else { return };
        self.close_dialog();
        if let Err(error) = self.step(|session| session.merge(&review.preview, on_change)) {
            return self.refuse(&error.to_string());
        }
        if let Some(notice) = &mut self.shell.notice {
            let has_items = review.bundle.records.iter().any(|it| it.record.kind() == Kind::Item);
            notice.offers.extend(has_items.then_some(Offer::SeeContentCheck));
            notice.is_of_import = true;
        }
    }
}
