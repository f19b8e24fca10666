use std::rc::Rc;

use panoply_import::{Correction, Mapping, Options, name_game};
use panoply_input::{Json, ReadError, number::DecimalMark, words::count};
use yew::prelude::*;

use super::{columns::ColumnList, report};
use crate::{
    browser,
    components::{Button, Checkbox, Progress, Select, TextField},
    hooks::use_task,
    importer::{AppliedTable, ImporterError, RemoteTable},
    state::{Shared, use_games},
};

const MARKS: [(Option<DecimalMark>, &str); 3] = [
    (None, "As the other numbers suggest"),
    (Some(DecimalMark::Point), "Point: 1,250 is over a thousand"),
    (Some(DecimalMark::Comma), "Comma: 1.250 is over a thousand"),
];

#[derive(PartialEq, Properties)]
pub struct MappingStepProps {
    pub table: Shared<RemoteTable>,
    /// Whether another table is on its way.
    pub is_reading: bool,
    pub document: Shared<Json>,
    /// For a new game, the name that it starts with.
    pub new_name: Option<String>,
    pub problem: Option<String>,
    pub on_take: Callback<Json>,
    pub on_back: Callback<()>,
    /// The choices of sheets and of the game.
    pub children: Html,
}

/// All that an outcome depends on.
#[derive(Clone, PartialEq)]
struct Question {
    table: Shared<RemoteTable>,
    document: Shared<Json>,
    corrections: Vec<Correction>,
    options: Options,
}

type Answer = Result<Rc<AppliedTable>, ImporterError>;

/// Shows what the table would do to the document, anew after each correction.
#[component]
pub fn MappingStep(props: &MappingStepProps) -> Html {
    let MappingStepProps {
        table,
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
    let corrected = use_state(|| None::<(Shared<RemoteTable>, Vec<Correction>)>);
    let corrections = match &*corrected {
        Some((of, corrections)) if of == table => corrections.clone(),
        _ => Vec::new(),
    };
    let question = Question {
        table: table.clone(),
        document: document.clone(),
        corrections: corrections.clone(),
        options: *options,
    };
    let mapped = use_state(|| None::<(Question, Mapping)>);
    let answered = use_state(|| None::<(Question, Answer)>);
    let set_mapped = mapped.setter();
    let set_answered = answered.setter();
    let done = use_task(Some(question.clone()), move |asked, task| async move {
        let work = async {
            let corrections = asked.corrections.clone();
            let mapping = asked.table.map(&asked.document, corrections, &task).await?;
            set_mapped.set(Some((asked.clone(), mapping)));
            asked.table.apply(asked.options, &task).await.map(Rc::new)
        };
        let answer = work.await;
        if task.end() {
            set_answered.set(Some((asked, answer)));
        }
    });
    let mapping = mapped.as_ref().filter(|(asked, _)| asked.table == *table);
    let mapping = mapping.map(|(asked, mapping)| {
        let pending = corrections.iter().skip(asked.corrections.len());
        pending.fold(mapping.clone(), Mapping::anticipating)
    });
    // Whatever led here has gone, and had the focus.
    use_effect_with(verdict.clone(), browser::focus);

    // The last outcome stays in view until the next is ready.
    let answer = answered.as_ref().filter(|(asked, _)| asked.table == *table);
    let applied = answer.and_then(|(_, result)| result.as_ref().ok());
    let outcome = applied.map(|applied| &*applied.outcome);
    let problem = answer
        .and_then(|(_, result)| result.as_ref().err())
        .map(ImporterError::to_string)
        .or(props.problem.clone());
    let is_current = !props.is_reading && answer.is_some_and(|(asked, _)| *asked == question);
    let taken = outcome.map_or(0, |outcome| {
        outcome.new.len() + outcome.changed.len() + outcome.same
    });
    let name = new_name
        .clone()
        .map(|first| (*typed_name).clone().unwrap_or(first));
    let on_take = applied.cloned().map(|applied| {
        let name = name.clone();
        let on_take = props.on_take.clone();
        let set_answered = answered.setter();
        Callback::from(move |()| {
            let ids = Vec::from_iter(games.list().into_iter().map(|(id, _)| id));
            match named_document(&applied, name.as_deref(), &ids) {
                Ok(document) => on_take.emit(document),
                Err(error) => {
                    let refusal = ImporterError::Refused(error.to_string());
                    set_answered.set(Some((question.clone(), Err(refusal))));
                }
            }
        })
    });
    let of = table.clone();
    let set_corrected = corrected.setter();
    let on_correct = Callback::from(move |correction| {
        let mut corrections = corrections.clone();
        corrections.push(correction);
        set_corrected.set(Some((of.clone(), corrections)));
    });
    let set_options = |changed: Options| options.setter().to_callback().reform(move |()| changed);
    let Options {
        proposes,
        removes_missing,
    } = *options;
    let decimal_mark = mapping.as_ref().and_then(|mapping| mapping.decimal_mark);
    html! {
        <>
            <p ref={verdict} class="verdict" tabindex="-1" aria-live="polite">
                { outcome.map_or_else(|| "A table of items".to_owned(), |outcome| report::summary(outcome, name.is_some())) }
            </p>
            { props.children.clone() }
            if let Some(value) = name.clone() {
                <TextField
                    label="Name of the game"
                    {value}
                    on_input={typed_name.setter().to_callback().reform(Some)}
                />
            }
            if let Some(outcome) = outcome {
                { report::preview(outcome) }
            }
            if let Some(mapping) = mapping {
                <ColumnList
                    table={table.clone()}
                    {mapping}
                    readings={outcome.map(|outcome| outcome.readings.clone()).unwrap_or_default()}
                    on_correct={on_correct.clone()}
                />
            }
            if outcome.is_some_and(|outcome| outcome.has_doubtful_marks) {
                <Select
                    label="Decimal mark"
                    options={Vec::from(MARKS.map(|(_, label)| label.to_owned()))}
                    chosen={MARKS.iter().position(|mark| mark.0 == decimal_mark).unwrap_or(0)}
                    on_change={on_correct.reform(|at: usize| Correction::Mark(MARKS[at].0))}
                />
            }
            if let Some(outcome) = outcome {
                { report::changes(outcome, name.is_some()) }
            }
            <div>
                if name.is_none() {
                    <Checkbox
                        label="Add slots for new kinds, and totals of new values"
                        checked={proposes}
                        on_toggle={set_options(Options { proposes: !proposes, removes_missing })}
                    />
                }
                if let Some(missing @ 1..) = outcome.map(|outcome| outcome.missing.len()) {
                    <Checkbox
                        label={format!("Remove the {} that the table lacks", count(missing, "item"))}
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
                    label={if name.is_some() { "Make the game" } else { "Update the items" }}
                    primary=true
                    disabled={!is_current || taken == 0}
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
    applied: &AppliedTable,
    name: Option<&str>,
    taken: &[&str],
) -> Result<Json, ReadError> {
    let mut document = Json::parse_strict(&applied.document)?;
    if let Some(name) = name {
        name_game(&mut document, name, taken);
    }
    Ok(document)
}
