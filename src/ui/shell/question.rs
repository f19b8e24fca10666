use yew::prelude::*;

use crate::{
    components::Button,
    state::{Focus, Question, Shared, ShellAction, use_dispatch, use_focus_target},
};

#[derive(PartialEq, Properties)]
pub struct QuestionBoxProps {
    pub question: Shared<Question>,
}

/// The focus starts on the answer that changes nothing.
#[component]
pub fn QuestionBox(QuestionBoxProps { question }: &QuestionBoxProps) -> Html {
    let dispatch = use_dispatch();
    let node = use_focus_target(Focus::DialogField);
    let decline = dispatch.sends(ShellAction::CloseDialog);
    let asked = question.clone();
    html! {
        <div class="stack">
            <p>{ &question.text }</p>
            <div class="actions">
                <Button {node} label={&question.decline} primary=true on_press={decline} />
                <Button label={&question.accept} on_press={move |()| asked.answer_yes(&dispatch)} />
            </div>
        </div>
    }
}
