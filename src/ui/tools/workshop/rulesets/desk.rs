//! What every part of the editor works with.

use std::hash::BuildHasher;

use panoply_app::{
    design::{Document, FieldColumn, Spot},
    session::TypedField,
    study::Study,
};
use panoply_import::Subject;
use panoply_input::Problem;
use yew::prelude::*;

use super::saving;
use crate::{
    chosen_file::ChosenFile,
    state::{Dispatch, Shared},
};

pub struct Desk {
    pub document: Shared<Document>,
    /// The errors, or where there are none the warnings.
    pub problems: Shared<Vec<Problem>>,
    /// A build on the last version that had no errors.
    pub sample: Option<Shared<Study>>,
    pub on_select: Callback<Spot>,
    /// Selects an entry, and puts the focus in one of its fields, or else in its first.
    pub on_reveal: Callback<(Spot, Option<FieldColumn>)>,
    /// Imports pasted cells as a table, and then goes back to this entry.
    pub on_paste_table: Callback<PastedTable>,
    /// The ids of the games that are in use.
    pub games: Vec<String>,
    pub dispatch: Dispatch,
}

#[derive(Clone, PartialEq)]
pub struct PastedTable {
    pub file: Shared<ChosenFile>,
    pub subject: Subject,
    pub spot: Spot,
}

/// What a part that shows one entry is given.
#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub desk: Shared<Desk>,
    pub spot: Spot,
}

impl Desk {
    /// One undoable step.
    pub fn edit<T>(&self, change: impl FnOnce(&mut Document) -> T) -> T {
        let mut document = Document::clone(&self.document);
        let result = change(&mut document);
        self.dispatch.send(saving::edit(&document, None));
        result
    }

    /// The same, but nothing changes if it fails.
    pub fn try_edit<T, E>(
        &self,
        change: impl FnOnce(&mut Document) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut document = Document::clone(&self.document);
        let result = change(&mut document)?;
        self.dispatch.send(saving::edit(&document, None));
        Ok(result)
    }

    /// Keystrokes in one field are one step.
    pub fn type_in(&self, spot: Spot, column: &FieldColumn, text: &str) {
        let mut document = Document::clone(&self.document);
        document.set(spot, column, text);
        document.follow_name(&self.document, &self.games);
        let field =
            TypedField::Draft(rustc_hash::FxBuildHasher.hash_one(spot.place() + &column.place()));
        self.dispatch.send(saving::edit(&document, Some(field)));
    }

    pub fn text(&self, spot: Spot, column: &FieldColumn) -> String {
        self.document
            .entry(spot)
            .map(|entry| column.text(entry))
            .unwrap_or_default()
    }

    /// The first that is in the field.
    pub fn problem(&self, spot: Spot, column: &FieldColumn) -> Option<&Problem> {
        self.problems
            .iter()
            .find(|problem| spot.has_in(column, problem))
    }

    pub fn has_problem(&self, spot: Spot) -> bool {
        self.problems
            .iter()
            .map(Spot::of)
            .any(|faulty| faulty.with_owners().any(|each| each == spot))
    }
}

/// A field's text while it is typed in, which may be longer than what the document keeps of it.
#[derive(Clone, PartialEq)]
pub struct Typing {
    pub spot: Spot,
    pub column: FieldColumn,
    pub text: String,
}

impl Typing {
    /// The typed text while the document has what it came to. After an Undo, the document's.
    pub fn or_held(typing: &Option<Self>, desk: &Desk, spot: Spot, column: &FieldColumn) -> String {
        let held = desk.text(spot, column);
        let typed = typing.as_ref().filter(|typing| {
            typing.spot == spot && typing.column == *column && column.kept(&typing.text) == held
        });
        typed.map_or(held, |typing| typing.text.clone())
    }
}
