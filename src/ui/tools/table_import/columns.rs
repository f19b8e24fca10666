use panoply_import::{Correction, Mapping, Role};
use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::{
    components::{Select, TextField},
    importer::RemoteTables,
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct ColumnListProps {
    pub tables: Shared<RemoteTables>,
    /// The table's place among them.
    pub table: usize,
    pub mapping: Mapping,
    /// For each column, how its cells were read. Empty until that is known.
    pub readings: Vec<Vec<String>>,
    pub on_correct: Callback<Correction>,
}

/// Each column with its role, which can be corrected.
#[component]
pub fn ColumnList(props: &ColumnListProps) -> Html {
    let ColumnListProps {
        tables,
        table,
        mapping,
        readings,
        on_correct,
    } = props;
    // A key stays as it is typed until its field is left.
    let typed = use_state(|| None::<(usize, String)>);
    let table = &tables.summaries[*table];
    let roles = Vec::from_iter(
        Role::ALL
            .iter()
            .copied()
            .filter(|role| mapping.subject.has_role(*role)),
    );
    let titles = Vec::from_iter(roles.iter().map(|role| role.title()));
    let column = |(at, header): (usize, &String)| {
        let role = mapping.role(at);
        let offered = roles.clone();
        let on_role = on_correct.reform(move |role: usize| Correction::Role {
            column: at,
            role: offered[role],
        });
        let set_typed = typed.setter();
        let on_input = on_correct.reform(move |key: String| {
            set_typed.set(Some((at, key.clone())));
            Correction::Key { column: at, key }
        });
        let key = typed
            .as_ref()
            .filter(|(column, _)| *column == at)
            .map_or(mapping.key(at), |edited| &edited.1);
        html! {
            <li class={(role == Role::Ignored).then_some("ignored")}>
                <Select
                    label={header.clone()}
                    options={titles.clone()}
                    chosen={roles.iter().position(|offered| *offered == role).unwrap_or(0)}
                    on_change={on_role}
                />
                if role.has_key() || (role == Role::Amounts && !mapping.key(at).is_empty()) {
                    <TextField
                        label={format!("Key of {header}")}
                        value={key.to_owned()}
                        {on_input}
                        on_leave={typed.setter().to_callback().reform(|()| None)}
                    />
                }
                <small
                    class="examples"
                >
                    { &table.examples[at] }
                </small>
                for note in readings.get(at).into_iter().flatten() {
                    <p class="warning">{ note }</p>
                }
            </li>
        }
    };
    // The question of the language stands for the others.
    let is_shown = |(at, _): &(usize, &String)| {
        let mut alike = table.translators[*at].iter();
        let shown = alike
            .find(|other| mapping.role(**other) != Role::Ignored)
            .or(table.translators[*at].first());
        mapping.role(*at) != Role::Ignored || shown.is_none_or(|shown| shown == at)
    };
    html! {
        <div role="group" aria-label="Columns">
            <h3>{ "Columns" }</h3>
            <p class="hint">
                { "Correct any that is wrong. Beside a value or a requirement is its name in formulas." }
            </p>
            <ul class="column-list">{ for table.headers.iter().enumerate().filter(is_shown).map(column) }</ul>
        </div>
    }
}
