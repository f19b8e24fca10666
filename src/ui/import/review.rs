//! What a backup, pack or sheet would do to the library, shown before it is done.

use super::ImportBox;
use crate::{
    format::{Bundle, BundleKind, Record, describe_records, sheet_text::level_and_class},
    hero::{Keyword, count},
    session::Session,
    storage::{OnChange, Status},
    ui::{
        Dialog, Route, State, Ui,
        markup::{Node, el, text},
        widgets::{Button, actions, excerpt, hint, item_line, problem, radio, row},
    },
};

/// How many entries of each group are listed.
const LISTED: usize = 100;
const CHOICES: [(OnChange, &str); 3] = [
    (OnChange::KeepBoth, "Keep both"),
    (OnChange::Replace, "Replace mine"),
    (OnChange::Skip, "Keep only mine"),
];

pub struct Review {
    bundle: Bundle,
    statuses: Vec<Status>,
    on_change: OnChange,
}

impl Review {
    pub fn new(session: &mut Session, bundle: Bundle) -> Self {
        Self { statuses: session.preview(&bundle), bundle, on_change: OnChange::default() }
    }

    pub fn refresh(&mut self, session: &mut Session) {
        self.statuses = session.preview(&self.bundle);
    }

    fn records(&self, is_wanted: fn(&Status) -> bool) -> Vec<&Record> {
        let records = self.bundle.records.iter().zip(&self.statuses);
        records.filter(|(_, status)| is_wanted(status)).map(|(it, _)| &it.record).collect()
    }
}

fn open_review(state: &mut State) -> Option<&mut Review> {
    match &mut state.dialog {
        Some(Dialog::Import(import)) => import.review.as_mut(),
        _ => None,
    }
}

pub fn view(ui: &Ui, review: &Review) -> Node {
    let Bundle { kind, records, problems, notes } = &review.bundle;
    let new = review.records(|status| *status == Status::New);
    let changed = review.records(|status| matches!(status, Status::Changed(_)));
    let source = match kind {
        BundleKind::Backup => "Backup",
        BundleKind::Pack => "Pack",
        BundleKind::Spreadsheet => "Sheet of items",
    };
    let summary = format!(
        "{source}: {} new, {} changed, {} already here, {}",
        new.len(),
        changed.len(),
        records.len() - new.len() - changed.len(),
        count(problems.len(), "problem"),
    );

    let mut content = vec![el("p").class("verdict").attr("tabindex", "-1").text(&summary)];
    content.extend(notes.iter().map(|note| hint(note)));
    if !problems.is_empty() {
        let lines = problems.iter().map(|text| problem(text)).collect();
        content.push(excerpt("Invalid, and left out", problems.len(), lines));
    }
    if !new.is_empty() {
        content.push(excerpt(
            "New",
            new.len(),
            new.iter().take(LISTED).map(|it| line(it)).collect(),
        ));
    }
    if !changed.is_empty() {
        let pairs = records.iter().zip(&review.statuses).filter_map(|(incoming, status)| {
            let Status::Changed(key) = status else { return None };
            let version = |whose, record| {
                el("div").with(el("small").text(whose)).with(el("div").with(line(record)))
            };
            let own = version("Yours", ui.session.library().get(key)?.record());
            Some(row("form-grid", vec![own, version("Incoming", &incoming.record)]))
        });
        content.push(excerpt("Different from yours", changed.len(), pairs.take(LISTED).collect()));
        let choice = |(choice, label): (OnChange, &str)| {
            let choose = ui.app.click(move |state| {
                if let Some(review) = open_review(state) {
                    review.on_change = choice;
                }
            });
            radio("on-change", label, choice == review.on_change, choose)
        };
        content.push(actions(CHOICES.map(choice).into()));
    }

    let mut taken = new;
    if review.on_change != OnChange::Skip {
        taken.extend(changed);
    }
    let what = describe_records(&taken);
    let label =
        if taken.is_empty() { "Nothing to take".to_owned() } else { format!("Take {what}") };
    let accept = Button::new(&label).primary().enabled(!taken.is_empty());
    content.push(actions(vec![
        accept.click(ui, move |state| merge(state, &what)),
        Button::new("Back").click(ui, |state| {
            super::open(state);
            state.focus.set(Some("#import-text"));
        }),
    ]));
    row("stack", content)
}

fn line(record: &Record) -> Node {
    match record {
        Record::Item(item) => item_line(item.slot(), Some(item)),
        Record::Class(class) => text(&format!("{} (class)", class.name())),
        Record::Enemy(enemy) => text(&format!("{} (enemy)", enemy.name)),
        Record::Encounter(encounter) => text(&format!("{} (encounter)", encounter.name)),
        Record::Score(it) => text(&format!("{} ({} score: {})", it.hero, it.mode.id(), it.points)),
        Record::Run(it) => text(&format!("{} ({} run)", it.hero, it.mode.id())),
        Record::Build(hero) => {
            text(&format!("{} ({}, {} DPS)", hero.name(), level_and_class(hero), hero.sheet().dps))
        }
    }
}

fn merge(state: &mut State, what: &str) {
    let Some(Dialog::Import(ImportBox { review: Some(review), .. })) = state.dialog.take() else {
        return;
    };
    match state.session.merge(&review.bundle, review.on_change) {
        Ok(_) if state.session.library().trouble().is_some() => {
            state
                .say(format!("Took {what}, but could not save everything: see the warning above."));
        }
        Ok(_) if review.bundle.records.iter().any(|it| matches!(it.record, Record::Item(_))) => {
            state.suggest(format!("Took {what}."), "See the content check", |state| {
                state.go(Route::Workshop);
                state.focus.set(Some(".findings .excerpt"));
            });
        }
        Ok(_) => state.say(format!("Took {what}.")),
        Err(error) => super::refuse(state, &error.to_string()),
    }
}
