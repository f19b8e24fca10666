use std::rc::Rc;

use panoply_import::{Mapping, Options, Table, TableOutcome, apply, name_game};
use panoply_input::{Json, number::DecimalMark, words::count};
use yew::prelude::*;

use super::{columns::ColumnList, report};
use crate::{
    browser,
    components::{Button, Checkbox, Progress, Select, TextField},
    hooks::use_task,
    state::{Shared, use_games},
};

const MARKS: [(Option<DecimalMark>, &str); 3] = [
    (None, "As the other numbers suggest"),
    (Some(DecimalMark::Point), "Point: 1,250 is over a thousand"),
    (Some(DecimalMark::Comma), "Comma: 1.250 is over a thousand"),
];

#[derive(PartialEq, Properties)]
pub struct MappingStepProps {
    pub table: Shared<Table>,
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
    table: Shared<Table>,
    document: Shared<Json>,
    mapping: Mapping,
    options: Options,
}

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
    let guessed = use_memo((table.clone(), document.clone()), |(table, document)| {
        Mapping::guess(table, document)
    });
    let options = use_state(|| Options {
        proposes: true,
        removes_missing: false,
    });
    let corrected = use_state(|| None::<(Shared<Table>, Mapping)>);
    let mapping = corrected
        .as_ref()
        .filter(|(of, _)| of == table)
        .map_or(&*guessed, |edited| &edited.1);
    let question = Question {
        table: table.clone(),
        document: document.clone(),
        mapping: mapping.clone(),
        options: *options,
    };
    let answered = use_state(|| None::<(Question, Result<Rc<TableOutcome>, String>)>);
    let set_answered = answered.setter();
    let done = use_task(Some(question.clone()), move |asked, task| async move {
        let work = apply(
            &asked.table,
            &asked.mapping,
            &asked.document,
            asked.options,
            &task.progress,
        );
        if let Some(result) = task.in_slices(work).await {
            set_answered.set(Some((
                asked,
                result.map(Rc::new).map_err(|error| error.to_string()),
            )));
        }
    });
    // Whatever led here has gone, and had the focus.
    use_effect_with(verdict.clone(), browser::focus);

    // The last outcome stays in view until the next is ready.
    let answer = answered.as_ref().filter(|(asked, _)| asked.table == *table);
    let outcome = answer.and_then(|(_, result)| result.as_ref().ok());
    let problem = answer
        .and_then(|(_, result)| result.as_ref().err())
        .or(props.problem.as_ref());
    let is_current = !props.is_reading && answer.is_some_and(|(asked, _)| *asked == question);
    let taken = outcome.map_or(0, |outcome| {
        outcome.new.len() + outcome.changed.len() + outcome.same
    });
    let name = new_name
        .clone()
        .map(|first| (*typed_name).clone().unwrap_or(first));
    let on_take = outcome.cloned().map(|outcome| {
        let name = name.clone();
        props.on_take.reform(move |()| {
            let mut document = outcome.document.clone();
            let ids = Vec::from_iter(games.list().into_iter().map(|(id, _)| id));
            name.iter()
                .for_each(|name| name_game(&mut document, name, &ids));
            document
        })
    });
    let of = table.clone();
    let on_change = corrected
        .setter()
        .to_callback()
        .reform(move |mapping| Some((of.clone(), mapping)));
    let set_options = |changed: Options| options.setter().to_callback().reform(move |()| changed);
    let Options {
        proposes,
        removes_missing,
    } = *options;
    let marked = mapping.clone();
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
            <ColumnList
                table={table.clone()}
                document={document.clone()}
                mapping={mapping.clone()}
                readings={outcome.map(|outcome| outcome.readings.clone()).unwrap_or_default()}
                on_change={on_change.clone()}
            />
            if outcome.is_some_and(|outcome| outcome.has_doubtful_marks) {
                <Select
                    label="Decimal mark"
                    options={Vec::from(MARKS.map(|(_, label)| label.to_owned()))}
                    chosen={MARKS.iter().position(|mark| mark.0 == mapping.decimal_mark).unwrap_or(0)}
                    on_change={on_change.reform(move |at: usize| marked.clone().with_mark(MARKS[at].0))}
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
