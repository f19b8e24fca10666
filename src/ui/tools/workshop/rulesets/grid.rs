//! Entries as a table, which takes a paste from a spreadsheet.

use panoply_app::design::{List, PasteError};
use panoply_input::words::count;
use panoply_rules::fields::Shape;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{
    desk::{Desk, PastedTable, Typing},
    entry_form::{KeyAdder, use_columns},
};
use crate::chosen_file::ChosenFile;
use crate::state::{BuildAction, Shared, ShellAction};

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub desk: Shared<Desk>,
    pub list: List,
    /// The positions of the entries that are shown.
    pub rows: Vec<usize>,
    pub selected: Option<usize>,
}

/// The cells have no components or listeners of their own, since there may be thousands.
#[component]
pub fn Grid(
    GridProps {
        desk,
        list,
        rows,
        selected,
    }: &GridProps,
) -> Html {
    let section = list.kind();
    let typing = use_state_eq(|| None::<Typing>);
    let list = *list;
    let fields: Vec<_> = section
        .table
        .iter()
        .filter_map(|key| section.field(key))
        .collect();
    let (columns, on_column) = use_columns(&fields, &desk.document.rows(list));
    let columns = Shared::new(columns);

    let shown = columns.clone();
    let editor = desk.clone();
    let cell_of = move |event: &Event| {
        let input = event.target_dyn_into::<HtmlInputElement>()?;
        let number = |name| input.get_attribute(name)?.parse::<usize>().ok();
        Some((
            list.at(number("data-row")?),
            number("data-column").filter(|at| *at < shown.len())?,
            input,
        ))
    };
    let oninput = {
        let cell_of = cell_of.clone();
        let desk = desk.clone();
        let columns = columns.clone();
        let typing = typing.setter();
        move |event: InputEvent| {
            let Some((spot, at, input)) = cell_of(&event) else {
                return;
            };
            desk.type_in(spot, &columns[at], &input.value());
            typing.set(Some(Typing {
                spot,
                column: columns[at].clone(),
                text: input.value(),
            }));
        }
    };
    let onpaste = {
        let cell_of = cell_of.clone();
        let desk = desk.clone();
        let columns = columns.clone();
        let rows = rows.clone();
        move |event: Event| {
            let data = event
                .dyn_ref::<ClipboardEvent>()
                .and_then(ClipboardEvent::clipboard_data);
            let text = data
                .and_then(|data| data.get_data("text/plain").ok())
                .filter(|text| text.trim_end_matches(['\r', '\n']).contains(['\t', '\n']));
            let (Some(text), Some((spot, at, _))) = (text, cell_of(&event)) else {
                return;
            };
            event.prevent_default();
            if let Some(subject) = desk.document.pasted_subject(list, &text) {
                let file = ChosenFile::pasted(text);
                return desk.on_paste_table.emit(PastedTable {
                    file,
                    subject,
                    spot,
                });
            }
            let skips_rows = |pair: &[usize]| pair[0] >= spot.row && pair[0] + 1 != pair[1];
            let result = if rows.windows(2).any(skips_rows) {
                Err(PasteError::HiddenRows)
            } else {
                desk.try_edit(|document| document.paste(spot, &columns[at..], &text))
            };
            desk.dispatch.send(ShellAction::Say(result.map_or_else(
                |why| why.to_string(),
                |rows| format!("Pasted {}.", count(rows, "row")),
            )));
        }
    };
    let select = cell_of.clone();
    let onfocusin = move |event: FocusEvent| {
        select(&event)
            .into_iter()
            .for_each(|(spot, ..)| editor.on_select.emit(spot))
    };
    let onkeydown = move |event: KeyboardEvent| {
        let Some((_, at, input)) = cell_of(&event) else {
            return;
        };
        let row = input.closest("tr").ok().flatten();
        let next = match &*event.key() {
            "ArrowUp" => row.and_then(|row| row.previous_element_sibling()),
            "ArrowDown" | "Enter" => row.and_then(|row| row.next_element_sibling()),
            _ => None,
        };
        if let Some(next) =
            next.and_then(|next| next.query_selector(&format!("[data-column='{at}']")).ok()?)
        {
            event.prevent_default();
            _ = next.unchecked_ref::<HtmlElement>().focus();
        }
    };
    let forget = typing.setter();
    let onfocusout = desk.dispatch.callback(move |_| {
        forget.set(None);
        BuildAction::StopTyping
    });
    let row = |row: usize| {
        let title = desk
            .document
            .entry(list.at(row))
            .map(|entry| section.title_of(entry))
            .unwrap_or_default();
        html! {
            <tr
                key={row}
                class={classes!((*selected == Some(row)).then_some("selected"), desk.has_problem(list.at(row)).then_some("faulty"))}
            >
                for (at, column) in columns.iter().enumerate() {
                    <td>
                        <input
                            aria-label={format!("{} of {title}", column.label())}
                            aria-invalid={desk.problem(list.at(row), column).map(|_| "true")}
                            autocomplete="off"
                            data-row={row.to_string()}
                            data-column={at.to_string()}
                            value={Typing::or_held(&typing, desk, list.at(row), column)}
                        />
                    </td>
                }
            </tr>
        }
    };
    html! {
        <>
            if !rows.is_empty() {
                <div
                    class="table grid undoable"
                    role="group"
                    aria-label={format!("Table of {}", section.key)}
                >
                    <table {oninput} {onpaste} {onfocusin} {onkeydown} {onfocusout}>
                        <thead>
                            <tr>
                                for column in columns.iter() {
                                    <th scope="col">{ column.label() }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>{ for rows.iter().copied().map(row) }</tbody>
                    </table>
                </div>
            }
            <div
                class="actions"
            >
                for field in fields.into_iter().filter(|field| matches!(field.shape, Shape::Pairs(_))).rev() {
                    <KeyAdder
                        label={if field.key == "values" { "New column of values" } else { "New column of needs" }}
                        {field}
                        on_add={&on_column}
                    />
                }
                <p class="hint">
                    { "Paste cells from a spreadsheet into any cell. With their header row, they find their own columns and rows." }
                </p>
            </div>
        </>
    }
}
