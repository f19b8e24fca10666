use panoply_import::{Correction, Options, Subject, name_game, with_pictures};
use panoply_input::{Json, ReadError, words::count};
use rustc_hash::FxHashSet;
use yew::prelude::*;

use super::{pictures::PictureFinder, report, table_section::TableSection};
use crate::{
    browser,
    components::{Button, Checkbox, Progress, TextField},
    hooks::use_task,
    importer::{AppliedTables, ImporterError, RemoteTables},
    state::{Shared, use_games},
};

#[derive(PartialEq, Properties)]
pub struct MappingStepProps {
    pub tables: Shared<RemoteTables>,
    /// Whether other tables are on their way.
    pub is_reading: bool,
    pub document: Shared<Json>,
    /// For a new game, the name that it starts with.
    pub new_name: Option<String>,
    /// What the first table's rows are, where that is known.
    pub subject: Option<Subject>,
    pub problem: Option<String>,
    pub on_take: Callback<Json>,
    pub on_back: Callback<()>,
    /// The choices of sheets, of files and of the game.
    pub children: Html,
}

/// All that an outcome depends on.
#[derive(Clone, PartialEq)]
struct Question {
    tables: Shared<RemoteTables>,
    document: Shared<Json>,
    /// For each table.
    corrections: Vec<Vec<Correction>>,
    options: Options,
}

/// A correction holds for as long as its table has these headers, whatever files are added.
#[derive(Clone)]
struct MadeCorrection {
    table: (String, Vec<String>),
    correction: Correction,
}

type Answer = Result<Shared<AppliedTables>, ImporterError>;

/// Shows what the tables would do to the document, anew after each correction.
#[component]
pub fn MappingStep(props: &MappingStepProps) -> Html {
    let MappingStepProps {
        tables,
        document,
        new_name,
        ..
    } = props;
    let games = use_games();
    let verdict = use_node_ref();
    let typed_name = use_state(|| None);
    let options = use_state(|| Options {
        proposes: true,
        removes_missing: false,
    });
    let identity = |at: usize| {
        (
            tables.summaries[at].name.clone(),
            tables.summaries[at].headers.clone(),
        )
    };
    let made = use_state(|| {
        Vec::from_iter(props.subject.as_ref().map(|subject| MadeCorrection {
            table: identity(0),
            correction: Correction::of_subject(subject),
        }))
    });
    let corrections_of = |at: usize| {
        let table = identity(at);
        let own = made
            .iter()
            .filter(|made| made.table == table || made.correction.is_for_all());
        own.map(|made| made.correction.clone()).collect()
    };
    let pictures = use_state(|| Shared::new(Vec::<(String, String)>::new()));
    let document = use_memo(
        (document.clone(), (*pictures).clone()),
        |(document, pictures)| match pictures.is_empty() {
            true => document.clone(),
            false => Shared::new(with_pictures(document, pictures)),
        },
    );
    let earlier_pictures = (*pictures).clone();
    let on_find =
        pictures
            .setter()
            .to_callback()
            .reform(move |mut found: Vec<(String, String)>| {
                let names = FxHashSet::from_iter(found.iter().map(|(name, _)| name.clone()));
                found.extend(
                    earlier_pictures
                        .iter()
                        .filter(|(name, _)| !names.contains(name))
                        .cloned(),
                );
                Shared::new(found)
            });
    let question = Question {
        tables: tables.clone(),
        document: (*document).clone(),
        corrections: (0..tables.summaries.len()).map(corrections_of).collect(),
        options: *options,
    };
    let answered = use_state(|| None::<(Question, Answer)>);
    let set_answered = answered.setter();
    let done = use_task(Some(question.clone()), move |asked, task| async move {
        let corrections = asked.corrections.clone();
        let answer = asked
            .tables
            .apply(&asked.document, corrections, asked.options, &task)
            .await;
        if task.end() {
            set_answered.set(Some((asked, answer.map(Shared::new))));
        }
    });
    // Whatever led here has gone, and had the focus.
    use_effect_with(verdict.clone(), browser::focus);

    // The last outcome stays in view until the next is ready.
    let answer = answered
        .as_ref()
        .filter(|(asked, _)| asked.tables == *tables);
    let applied = answer.and_then(|(asked, result)| Some((asked, result.as_ref().ok()?)));
    let imported = applied.map(|(_, applied)| &*applied.imported);
    let reports = imported.map_or(&[][..], |imported| &imported.reports);
    let refusal = reports
        .iter()
        .find_map(|report| report.outcome.as_ref().err().cloned());
    let outcomes = reports
        .iter()
        .filter_map(|report| report.outcome.as_ref().ok());
    let taken: usize = outcomes
        .map(|outcome| outcome.new.len() + outcome.changed.len() + outcome.same)
        .sum();
    let outcomes = reports
        .iter()
        .filter_map(|report| report.outcome.as_ref().ok());
    let named = Vec::from_iter(outcomes.flat_map(|outcome| &outcome.pictures).cloned());
    let is_current = !props.is_reading && answer.is_some_and(|(asked, _)| *asked == question);
    let can_be_taken = is_current && taken > 0 && refusal.is_none();
    let failure = answer.and_then(|(_, result)| result.as_ref().err());
    let problem = failure
        .map(ImporterError::to_string)
        .or(refusal)
        .or(props.problem.clone());
    let name = new_name
        .clone()
        .map(|first| (*typed_name).clone().unwrap_or(first));
    let on_take = applied.map(|(asked, applied)| {
        let asked = asked.clone();
        let applied = applied.clone();
        let name = name.clone();
        let on_take = props.on_take.clone();
        let set_answered = answered.setter();
        Callback::from(move |()| {
            let ids = Vec::from_iter(games.list().into_iter().map(|(id, _)| id));
            match named_document(&applied, name.as_deref(), &ids) {
                Ok(document) => on_take.emit(document),
                Err(error) => {
                    let refusal = ImporterError::Refused(error.to_string());
                    set_answered.set(Some((asked.clone(), Err(refusal))));
                }
            }
        })
    });
    let section = |at: usize| {
        let (asked, applied) = applied?;
        let table = identity(at);
        let earlier = Vec::clone(&made);
        let on_correct = made.setter().to_callback().reform(move |correction| {
            let table = table.clone();
            [earlier.clone(), vec![MadeCorrection { table, correction }]].concat()
        });
        let pending = question.corrections[at]
            .iter()
            .skip(asked.corrections[at].len());
        Some(html! {
            <TableSection
                tables={tables.clone()}
                applied={applied.clone()}
                {at}
                pending={Vec::from_iter(pending.cloned())}
                is_new_game={name.is_some()}
                {on_correct}
            />
        })
    };
    let set_options = |changed: Options| options.setter().to_callback().reform(move |()| changed);
    let Options {
        proposes,
        removes_missing,
    } = *options;
    let noun = match reports {
        [only] => only.mapping.subject.noun(),
        _ => "entry",
    };
    let lack = if reports.len() == 1 {
        "table lacks"
    } else {
        "tables lack"
    };
    html! {
        <>
            <p ref={verdict} class="verdict" tabindex="-1" aria-live="polite">
                { report::summary(reports, name.is_some()) }
            </p>
            { props.children.clone() }
            if let Some(value) = name.clone() {
                <TextField
                    label="Name of the game"
                    {value}
                    on_input={typed_name.setter().to_callback().reform(Some)}
                />
            }
            // With a changing number of siblings, Yew would make the focused ones above anew.
            <div class="stack" hidden={reports.is_empty()}>
                { for (0..reports.len()).filter_map(section) }
            </div>
            if !named.is_empty() { <PictureFinder {named} {on_find} /> }
            { imported.map(report::of_all).unwrap_or_default() }
            <div>
                if name.is_none() {
                    <Checkbox
                        label="Add slots for new kinds, and totals of new values"
                        checked={proposes}
                        on_toggle={set_options(Options { proposes: !proposes, removes_missing })}
                    />
                }
                if let Some(missing @ 1..) = imported.map(|imported| imported.missing.len()) {
                    <Checkbox
                        label={format!("Remove the {} that the {lack}", count(missing, noun))}
                        checked={removes_missing}
                        on_toggle={set_options(Options { proposes, removes_missing: !removes_missing })}
                    />
                }
            </div>
            <div class="actions foot">
                if let Some(problem) = problem {
                    <p class="error whole" role="alert">{ problem }</p>
                }
                <Button
                    label={if name.is_some() { "Make the game" } else if noun == "item" { "Update the items" } else { "Update the game" }}
                    primary=true
                    disabled={!can_be_taken}
                    on_press={on_take.unwrap_or_default()}
                />
                <Button label="Back" on_press={props.on_back.clone()} />
                if let Some(done) = done { <Progress label="Mapping" {done} /> }
            </div>
        </>
    }
}

/// A new game gets its `name`, and an id that is not among the `taken`.
fn named_document(
    applied: &AppliedTables,
    name: Option<&str>,
    taken: &[&str],
) -> Result<Json, ReadError> {
    let mut document = Json::parse_strict(&applied.document)?;
    if let Some(name) = name {
        name_game(&mut document, name, taken);
    }
    Ok(document)
}
