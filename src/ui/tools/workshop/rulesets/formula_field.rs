//! A field for a formula: it completes names, underlines an error, and shows the result.

use panoply_app::design::{Spot, Suggestion, faulty_part};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::desk::Desk;
use crate::{browser, state::Shared};

#[derive(PartialEq, Properties)]
pub struct FormulaFieldProps {
    pub desk: Shared<Desk>,
    pub spot: Spot,
    pub label: AttrValue,
    pub value: String,
    pub problem: Option<AttrValue>,
    pub faulty_column: Option<usize>,
    pub on_input: Callback<String>,
    pub on_leave: Callback<()>,
}

#[component]
pub fn FormulaField(props: &FormulaFieldProps) -> Html {
    let FormulaFieldProps {
        desk,
        spot,
        label,
        value,
        problem,
        faulty_column,
        on_input,
        on_leave,
    } = props;
    // The caret's byte while names are offered, and which of them is marked.
    let node = use_node_ref();
    let id = use_state(browser::random_id);
    let offer = use_state_eq(|| None::<(usize, usize)>);
    let caret = offer
        .map(|(caret, _)| caret)
        .filter(|at| value.is_char_boundary(*at));
    let (word, suggestions) = caret
        .map(|at| desk.document.complete(*spot, value, at))
        .unwrap_or_default();
    let marked = offer.map_or(0, |(_, marked)| marked) % suggestions.len().max(1);

    let accept = {
        let node = node.clone();
        let value = value.clone();
        let on_input = on_input.clone();
        let offer = offer.setter();
        Callback::from(move |name: String| {
            let Some(field) = node.cast::<HtmlTextAreaElement>() else {
                return;
            };
            let before = [&value[..word.start], &name].concat();
            let text = [&before, &value[word.end..]].concat();
            let units = before.encode_utf16().count() as u32;
            field.set_value(&text);
            _ = field.set_selection_range(units, units);
            offer.set(Some((before.len(), 0)));
            on_input.emit(text);
        })
    };
    let oninput = {
        let on_input = on_input.clone();
        let offer = offer.setter();
        move |event: InputEvent| {
            let field = event.target_unchecked_into::<HtmlTextAreaElement>();
            let text = field.value();
            let units = field.selection_start().ok().flatten().unwrap_or(0);
            offer.set(Some((
                String::from_utf16_lossy(&Vec::from_iter(text.encode_utf16().take(units as usize)))
                    .len(),
                0,
            )));
            on_input.emit(text);
        }
    };
    let onkeydown = {
        let accept = accept.clone();
        let offer = offer.setter();
        let suggestions = suggestions.clone();
        move |event: KeyboardEvent| {
            match (&*event.key(), suggestions.get(marked)) {
                ("ArrowDown", Some(_)) => offer.set(caret.map(|at| (at, marked + 1))),
                ("ArrowUp", Some(_)) => {
                    offer.set(caret.map(|at| (at, marked + suggestions.len() - 1)))
                }
                ("Enter" | "Tab", Some(suggestion)) if !event.shift_key() => {
                    accept.emit(suggestion.text.clone())
                }
                ("Enter", _) => {}
                ("Escape" | "ArrowLeft" | "ArrowRight" | "Home" | "End", _) => {
                    return offer.set(None);
                }
                _ => return,
            }
            event.prevent_default();
        }
    };
    let close = offer.setter().to_callback();
    let on_leave = on_leave.clone();
    let onblur = close.reform(move |_| {
        on_leave.emit(());
        None
    });
    let option = |(at, Suggestion { text, note }): (usize, &Suggestion)| {
        let name = text.clone();
        // The press would take the focus from the field.
        let onmousedown = accept.reform(move |event: MouseEvent| {
            event.prevent_default();
            name.clone()
        });
        html! {
            <li
                id={format!("{}-{at}", *id)}
                role="option"
                aria-selected={(at == marked).to_string()}
                {onmousedown}
            >
                <code>{ text }</code>
                { " " }
                <small>{ note }</small>
            </li>
        }
    };
    let fault = faulty_column.and_then(|column| faulty_part(value, column));
    let is_plain =
        value.trim().is_empty() || panoply_input::value::number(&value.as_str().into()).is_ok();
    let result = desk
        .sample
        .as_ref()
        .filter(|_| problem.is_none() && !is_plain)
        .and_then(|sample| sample.result(value));
    html! {
        <div class="field formula-field">
            <label for={(*id).clone()}><span>{ label }</span></label>
            <div class="formula-box">
                // The same text again, unseen but for its underline. It also gives the field its height.
                <div aria-hidden="true">
                    if let Some(part) = fault {
                        { &value[..part.start] }
                        <u>{ if part.is_empty() { "\u{A0}" } else { &value[part.clone()] } }</u>
                        { &value[part.end..] }
                    } else {
                        { value }
                    }
                    { "\u{200B}" }
                </div>
                <textarea
                    ref={node}
                    id={(*id).clone()}
                    rows="1"
                    spellcheck="false"
                    autocapitalize="off"
                    aria-autocomplete="list"
                    aria-activedescendant={(!suggestions.is_empty()).then(|| format!("{}-{marked}", *id))}
                    aria-invalid={problem.as_ref().map(|_| "true")}
                    aria-describedby={format!("{}-note", *id)}
                    value={value.clone()}
                    onclick={close.reform(|_| None)}
                    {oninput}
                    {onkeydown}
                    {onblur}
                />
            </div>
            <p
                id={format!("{}-note", *id)}
                class={if problem.is_some() { "problem" } else { "hint" }}
            >
                { problem.as_ref().map(ToString::to_string).or(result.map(|result| format!("= {result} for the sample build"))) }
            </p>
            if !suggestions.is_empty() {
                <ul class="suggestions" role="listbox" aria-label="Names">
                    { for suggestions.iter().enumerate().map(option) }
                </ul>
            }
        </div>
    }
}
