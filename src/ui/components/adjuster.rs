use panoply_app::character::{Change, ExtrasChange, View};
use yew::prelude::*;

use super::{Button, Checkbox, FieldKind, Form, TextField};
use crate::{browser, state::use_dispatch};

#[derive(Clone, Default, PartialEq)]
struct Typed {
    amount: String,
    replaces: bool,
    reason: String,
    problem: Option<String>,
}

#[derive(PartialEq, Properties)]
pub struct AdjusterProps {
    pub view: View,
    pub stat: usize,
}

/// Gives a stat a bonus, or a number in place of its formula, and takes those back.
#[component]
pub fn Adjuster(AdjusterProps { view, stat }: &AdjusterProps) -> Html {
    let dispatch = use_dispatch();
    let form = use_state(|| None::<Typed>);
    let node = use_node_ref();
    use_effect_with((form.is_some(), node.clone()), |(_, node)| {
        browser::focus(node)
    });
    let stat = *stat;
    let show = form.setter().to_callback();
    let Some(typed) = Option::clone(&form) else {
        return html! {
            <div class="actions adjuster">
                for (words, change) in view.adjustments(stat) {
                    <Button label={format!("Take back {words}")} on_press={dispatch.sends(Change::Extras(change))} />
                }
                <Button label="Adjust" icon="edit" on_press={show.reform(|()| Some(Typed::default()))} />
            </div>
        };
    };
    let setter = |set: fn(&mut Typed, String)| {
        let typed = typed.clone();
        show.reform(move |text| {
            let mut next = typed.clone();
            set(&mut next, text);
            Some(next)
        })
    };
    let sent = typed.clone();
    let on_submit = show.reform(move |()| {
        match ExtrasChange::adjusting(stat, &sent.amount, sent.replaces, &sent.reason) {
            Ok(change) => {
                dispatch.send(Change::Extras(change));
                None
            }
            Err(problem) => Some(Typed {
                problem: Some(problem.to_string()),
                ..sent.clone()
            }),
        }
    });
    html! {
        <div class="adjuster">
            <Form {on_submit}>
                <TextField
                    {node}
                    label="Amount"
                    kind={FieldKind::Signed}
                    value={typed.amount.clone()}
                    problem={typed.problem.clone()}
                    on_input={setter(|typed, text| typed.amount = text)}
                />
                <Checkbox
                    label="In place of the formula"
                    checked={typed.replaces}
                    on_toggle={setter(|typed, _| typed.replaces ^= true).reform(|()| String::new())}
                />
                <TextField label="Reason" value={typed.reason.clone()} on_input={setter(|typed, text| typed.reason = text)} />
                <div class="actions">
                    <Button label="Apply" primary=true />
                    <Button label="Cancel" on_press={show.reform(|()| None)} />
                </div>
            </Form>
        </div>
    }
}
