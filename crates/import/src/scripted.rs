//! Reads tables for a program, which names its corrections by headers and questions.

use panoply_input::{
    Fields, Json, Read, ReadError, invalid, nest,
    progress::at_once,
    sheet::is_workbook,
    text,
    value::{self, not_among, quote},
};
use panoply_rules::Ruleset;

use crate::{
    Correction, Options, Table, TableFile, TableQuestion, TableReport, blank_game,
    document::members, game_name, import_tables, name_game, read_tables, usual_sheets, workbook,
};

/// What a program asks for, beside its files and its game.
pub struct ScriptedImport {
    name: Option<String>,
    options: Options,
    /// Each for the table of this name, or for any.
    choices: Vec<(Option<String>, Choices)>,
}

#[derive(Default)]
struct Choices {
    /// Headers, each with its path.
    columns: Vec<(String, String)>,
    /// Questions' ids, each with that of its answer.
    answers: Vec<(String, String)>,
}

impl Choices {
    fn read(fields: &mut Fields) -> Self {
        let pairs = |json| keyed(json, |text| Ok(panoply_rules::read_id(text)?.to_string()));
        Self {
            columns: fields.optional("columns", pairs).unwrap_or_default(),
            answers: fields.optional("answers", pairs).unwrap_or_default(),
        }
    }
}

fn keyed<T>(json: &Json, read: impl Fn(&Json) -> Read<T>) -> Read<Vec<(String, T)>> {
    if !matches!(json, Json::Object(_)) {
        return value::expected("an object", json);
    }
    let member = |(key, part): &(String, Json)| {
        Ok((
            key.clone(),
            read(part).map_err(|problems| nest(key, problems))?,
        ))
    };
    members(Some(json)).iter().map(member).collect()
}

impl ScriptedImport {
    pub fn read(json: &Json) -> Read<Self> {
        let keys = [
            "name",
            "columns",
            "answers",
            "tables",
            "propose",
            "removeMissing",
        ];
        let nothing = Json::Object(Vec::new());
        let mut fields = Fields::new(if *json == Json::Null { &nothing } else { json }, &keys)?;
        let of_one = |json: &Json| {
            let mut fields = Fields::new(json, &["columns", "answers"])?;
            let choices = Choices::read(&mut fields);
            fields.finish(Some(choices))
        };
        let mut choices = vec![(None, Choices::read(&mut fields))];
        let by_table = fields
            .optional("tables", |json| keyed(json, of_one))
            .unwrap_or_default();
        choices.extend(
            by_table
                .into_iter()
                .map(|(name, choices)| (Some(name), choices)),
        );
        let request = Self {
            name: fields
                .optional("name", value::name)
                .map(|name| name.to_string()),
            options: Options {
                proposes: fields.optional("propose", value::flag).unwrap_or(true),
                removes_missing: fields
                    .optional("removeMissing", value::flag)
                    .unwrap_or(false),
            },
            choices,
        };
        fields.finish(Some(request))
    }

    /// The new or updated game, and the report as JSON. Each file has its name or path.
    pub fn run(
        &self,
        files: &[(String, Vec<u8>)],
        game: Option<&Ruleset>,
    ) -> Result<(Ruleset, Json), ReadError> {
        let document = game.map_or(Ok(blank_game()), |game| Json::parse_strict(&game.to_json()))?;
        let mut notes = Vec::new();
        let opened = files
            .iter()
            .map(|(name, bytes)| open(name, bytes, &document, &mut notes));
        let opened = opened.collect::<Result<Vec<_>, _>>()?;
        let tables = at_once(async |progress| read_tables(&opened, progress).await)?;
        let corrections = self.corrections(&tables)?;
        let mut imported = at_once(async |progress| {
            import_tables(&tables, &corrections, &document, self.options, progress).await
        })?;
        self.check_answers(&tables, &imported.reports)?;
        if game.is_none() {
            let first = files.first().map_or("", |(name, _)| name);
            name_game(
                &mut imported.document,
                &self.name.clone().unwrap_or(game_name(first)),
                &[],
            );
        }
        let reports = tables
            .iter()
            .zip(&imported.reports)
            .map(|(table, report)| written(table, report));
        let report = Json::object([
            ("tables", Json::List(reports.collect::<Result<_, _>>()?)),
            ("missing", lines(&imported.missing)),
            ("added", lines(&imported.added)),
            ("notes", lines(&notes)),
        ]);
        Ok((Ruleset::read(&imported.document)?, report))
    }

    /// Answers come first, since one may make the guessing start again.
    fn corrections(&self, tables: &[Table]) -> Read<Vec<Vec<Correction>>> {
        let mut corrections = vec![Vec::new(); tables.len()];
        let mut answers =
            Vec::from_iter(self.choices.iter().flat_map(|(name, choices)| {
                choices.answers.iter().map(move |answer| (name, answer))
            }));
        answers.sort_by_key(|(_, (question, _))| question != crate::question::SUBJECT);
        for (name, (question, answer)) in answers {
            for at in places(name, tables)? {
                corrections[at].push(Correction::Answer {
                    question: question.clone(),
                    answer: answer.clone(),
                });
            }
        }
        for (name, choices) in &self.choices {
            let places = places(name, tables)?;
            for (header, path) in &choices.columns {
                let column_in = |at: &usize| {
                    Some((
                        *at,
                        tables[*at]
                            .headers
                            .iter()
                            .position(|known| known == header)?,
                    ))
                };
                let columns = Vec::from_iter(places.iter().filter_map(column_in));
                if columns.is_empty() {
                    let headers = places.iter().flat_map(|at| &tables[*at].headers);
                    return invalid(not_among(
                        header,
                        "a header",
                        &Vec::from_iter(headers.map(String::as_str)),
                    ));
                }
                for (at, column) in columns {
                    let Some(made) = Correction::to_path(column, path) else {
                        return invalid(format!(
                            "{} is no role, as \"kind\" and \"values.armor\" are.",
                            quote(path)
                        ));
                    };
                    corrections[at].extend(made);
                }
            }
        }
        Ok(corrections)
    }

    /// An answer that nothing took is a slip, which must not pass in silence.
    fn check_answers(&self, tables: &[Table], reports: &[TableReport]) -> Read<()> {
        for (name, choices) in &self.choices {
            let places = places(name, tables)?;
            let asked = Vec::from_iter(places.iter().flat_map(|at| &reports[*at].questions));
            for (id, answer) in &choices.answers {
                let mut alike = asked
                    .iter()
                    .filter(|question| question.id == *id)
                    .peekable();
                let Some(TableQuestion { answers, .. }) = alike.peek().copied() else {
                    continue;
                };
                if alike.all(|question| question.chosen != *answer) {
                    let ids = Vec::from_iter(answers.iter().map(|(id, _)| id.as_str()));
                    return invalid(not_among(
                        answer,
                        &format!("an answer to {}", quote(id)),
                        &ids,
                    ));
                }
            }
            if let Some((id, _)) = choices
                .answers
                .iter()
                .find(|(id, _)| !crate::question::is_question(id))
            {
                return invalid(format!("{} is not the id of a question.", quote(id)));
            }
        }
        Ok(())
    }
}

/// Of the tables of this name, or of all.
fn places(name: &Option<String>, tables: &[Table]) -> Read<Vec<usize>> {
    let is_meant = |at: &usize| name.as_ref().is_none_or(|name| *name == tables[*at].name);
    match Vec::from_iter((0..tables.len()).filter(is_meant)) {
        places if places.is_empty() => {
            let names = Vec::from_iter(tables.iter().map(|table| table.name.as_str()));
            invalid(not_among(
                name.as_deref().unwrap_or_default(),
                "a table's name",
                &names,
            ))
        }
        places => Ok(places),
    }
}

fn open(
    name: &str,
    bytes: &[u8],
    document: &Json,
    notes: &mut Vec<String>,
) -> Result<TableFile, ReadError> {
    let contents = match is_workbook(bytes) {
        true => workbook::read(bytes, Default::default())?,
        false => text::open_text(bytes)?,
    };
    let hidden = contents.hidden.describe();
    notes.extend(hidden.map(|hidden| format!("What the workbook hides is left out: {hidden}.")));
    notes.extend(
        contents
            .encoding
            .map(|encoding| format!("The text is read as {encoding}.")),
    );
    let is_read = usual_sheets(&contents.sheets, &[document]);
    let mut sheets = Vec::new();
    for (sheet, is_read) in contents.sheets.into_iter().zip(is_read) {
        match is_read {
            true => sheets.push(sheet),
            false => notes.push(format!("The sheet {} is not read.", quote(&sheet.name))),
        }
    }
    Ok(TableFile {
        name: name.to_owned(),
        sheets,
    })
}

fn lines(lines: &[String]) -> Json {
    Json::List(lines.iter().map(|line| line.as_str().into()).collect())
}

fn written(table: &Table, report: &TableReport) -> Result<Json, ReadError> {
    let outcome = report
        .outcome
        .as_ref()
        .map_err(|refusal| ReadError::Unreadable(refusal.clone()))?;
    let headers = table.headers.iter().enumerate();
    let columns = headers.map(|(at, header)| (header.clone(), Json::Text(report.mapping.path(at))));
    let readings = table.headers.iter().zip(&outcome.readings);
    let readings = readings
        .flat_map(|(header, notes)| notes.iter().map(move |note| format!("{header}: {note}")));
    let notes = Vec::from_iter(outcome.notes.iter().cloned().chain(readings));
    let question = |question: &TableQuestion| {
        let answers = Vec::from_iter(question.answers.iter().map(|(id, _)| id.clone()));
        Json::object([
            ("id", question.id.as_str().into()),
            ("text", question.text.as_str().into()),
            ("answers", lines(&answers)),
            ("chosen", question.chosen.as_str().into()),
        ])
    };
    let members = [
        ("name", table.name.as_str().into()),
        ("subject", Json::Text(report.mapping.subject.id())),
        ("columns", Json::Object(columns.collect())),
        (
            "questions",
            Json::List(report.questions.iter().map(question).collect()),
        ),
        ("new", lines(&outcome.new)),
        ("changed", lines(&outcome.changed)),
        ("same", Json::Number(outcome.same as f64)),
        ("problems", lines(&outcome.problems)),
        ("leftOut", lines(&outcome.left_out)),
        ("notes", lines(&notes)),
    ];
    Ok(Json::Object(
        members.map(|(key, value)| (key.to_owned(), value)).into(),
    ))
}
