//! One table of an import: its questions, what it gives, and its columns.

use panoply_import::{Correction, Subject, TableQuestion};
use yew::prelude::*;

use super::{columns::ColumnList, report};
use crate::{
    components::Select,
    importer::{AppliedTables, RemoteTables},
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct TableSectionProps {
    pub tables: Shared<RemoteTables>,
    /// The last answer of the worker's, which stays in view until the next is ready.
    pub applied: Shared<AppliedTables>,
    /// The table's place among them.
    pub at: usize,
    /// The corrections that the answer does not know of yet.
    pub pending: Vec<Correction>,
    pub is_new_game: bool,
    pub on_correct: Callback<Correction>,
}

#[component]
pub fn TableSection(props: &TableSectionProps) -> Html {
    let TableSectionProps {
        tables,
        applied,
        at,
        pending,
        is_new_game,
        on_correct,
    } = props;
    let table = &applied.imported.reports[*at];
    let mapping = pending
        .iter()
        .fold(table.mapping.clone(), |mapping, correction| {
            mapping.anticipating(correction)
        });
    let (slots, others): (Vec<_>, Vec<_>) = table
        .questions
        .iter()
        .partition(|question| question.is_minor());
    let select = |question| question_field(question, pending, on_correct);
    let name = match tables.summaries[*at].name.as_str() {
        "" => "Pasted cells".to_owned(),
        name => format!("Table “{name}”"),
    };
    let is_one_of_several = tables.summaries.len() > 1;
    let readings = table
        .outcome
        .as_ref()
        .map(|outcome| outcome.readings.clone());
    html! {
        <div class={classes!("stack", is_one_of_several.then_some("one-table"))} role="group" aria-label={name.clone()}>
            if is_one_of_several { <h3>{ name }</h3> }
            <div class="questions">{ for others.into_iter().map(select) }</div>
            if !slots.is_empty() {
                <details>
                    <summary>{ "How many slots each kind has" }</summary>
                    <div class="questions slot-counts">{ for slots.into_iter().map(select) }</div>
                </details>
            }
            if mapping.subject != Subject::Nothing {
                if let Ok(outcome) = &table.outcome {
                    { report::preview(outcome, &mapping.subject) }
                }
                <ColumnList
                    tables={tables.clone()}
                    table={*at}
                    {mapping}
                    readings={readings.unwrap_or_default()}
                    {on_correct}
                />
            }
            if let Ok(outcome) = &table.outcome {
                { report::changes(outcome, *is_new_game) }
            }
        </div>
    }
}

fn question_field(
    question: &TableQuestion,
    pending: &[Correction],
    on_correct: &Callback<Correction>,
) -> Html {
    let given = pending
        .iter()
        .rev()
        .find_map(|correction| match correction {
            Correction::Answer {
                question: id,
                answer,
            } if *id == question.id => Some(answer),
            _ => None,
        });
    let chosen = given.unwrap_or(&question.chosen);
    let (ids, labels): (Vec<String>, Vec<String>) = question.answers.iter().cloned().unzip();
    let chosen = ids.iter().position(|id| id == chosen).unwrap_or(0);
    let id = question.id.clone();
    let on_change = on_correct.reform(move |at: usize| Correction::Answer {
        question: id.clone(),
        answer: ids[at].clone(),
    });
    html! { <Select key={&*question.id} label={question.text.clone()} options={labels} {chosen} {on_change} /> }
}
