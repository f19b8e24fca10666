//! The importer, as the page talks to it.

use std::cell::Cell;

use panoply_input::MessageError;

use super::*;
use crate::message::{ImportReply, ImportRequest, open, seal};

/// With a clock so fast that each chance to stop ends a slice.
fn ask(importer: &mut Importer, request: &ImportRequest) -> ImportReply {
    let clock = Cell::new(0.0);
    let now = || clock.replace(clock.get() + 1_000.0);
    let reply = importer.answer(&seal(request), now).unwrap();
    open(&reply).unwrap().0
}

fn finish(importer: &mut Importer, request: &ImportRequest) -> ImportReply {
    let mut reply = ask(importer, request);
    while let ImportReply::Working(_) = reply {
        reply = ask(importer, &ImportRequest::Continue);
    }
    reply
}

fn long_text() -> String {
    let rows = (0..600).map(|number| format!("Axe {number},hand,{number}\n"));
    "name,kind,damage\n".to_owned() + &String::from_iter(rows)
}

fn read(text: String) -> ImportRequest {
    ImportRequest::Read(vec![file("", &text)])
}

fn apply(document: Option<Json>, corrections: Vec<Correction>) -> ImportRequest {
    ImportRequest::Apply {
        document: document.map(|document| document.to_string()),
        corrections: vec![corrections],
        options: USUAL,
    }
}

/// One that has read the long text.
fn ready_importer() -> Importer {
    let mut importer = Importer::default();
    finish(&mut importer, &read(long_text()));
    importer
}

fn applied_document(importer: &mut Importer, request: &ImportRequest) -> Json {
    match finish(importer, request) {
        ImportReply::Applied { document, .. } => Json::parse_strict(&document).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn work_in_slices_gives_the_document_that_work_at_once_gives() {
    let document = applied_document(
        &mut ready_importer(),
        &apply(Some(blank_game()), Vec::new()),
    );

    assert_eq!(document, new_game(&long_text()).document);
}

#[test]
fn a_correction_halfway_gives_up_the_work_and_keeps_the_document() {
    let mut importer = ready_importer();
    let halfway = ask(&mut importer, &apply(Some(blank_game()), Vec::new()));
    assert!(matches!(halfway, ImportReply::Working(done) if done < 1.0));

    let key = "Base damage".to_owned();
    let correction = apply(None, vec![Correction::Key { column: 2, key }]);
    let document = applied_document(&mut importer, &correction);

    assert_eq!(
        list(&document, "items")[7].to_string(),
        r#"{"name":"Axe 7","kind":"hand","values":{"baseDamage":7}}"#
    );
}

#[test]
fn a_table_without_rows_is_refused_with_the_reason() {
    let reply = finish(&mut Importer::default(), &read("name,damage".to_owned()));

    assert!(matches!(reply, ImportReply::Refused(why) if why.starts_with("No rows were found")));
}

#[test]
fn a_request_of_another_release_is_not_answered() {
    let mut request = seal(&ImportRequest::Continue);
    request[1] ^= 1;

    let reply = Importer::default().answer(&request, || 0.0);

    assert_eq!(reply, Err(MessageError::OtherRelease));
}
