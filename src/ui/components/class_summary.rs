use panoply_app::character::{ClassNumber, ClassView};
use yew::prelude::*;

use super::{ClassPortrait, own_picture};

#[derive(PartialEq, Properties)]
pub struct ClassSummaryProps {
    pub class: ClassView,
}

/// All that a player needs to choose a class.
#[component]
pub fn ClassSummary(ClassSummaryProps { class }: &ClassSummaryProps) -> Html {
    html! {
        <span class="class-summary">
            if let Some(address) = &class.picture {
                <span class="portrait">{ own_picture(address) }</span>
            } else {
                <ClassPortrait figure={class.figure} />
            }
            <span class="class-name"><b>{ &*class.name }</b><small>{ &class.tagline }</small></span>
            if !class.numbers.is_empty() {
                <span class="class-numbers">
                    for ClassNumber { label, start, growth, is_main } in &class.numbers {
                        <span data-main={is_main.then_some("")}>
                            <small>{ *label }</small>
                            <b>{ format!(" {start} ") }</b>
                            <small>{ format!("+{growth}/level") }</small>
                        </span>
                    }
                </span>
            }
            <small class="class-gear">{ &class.gear }</small>
        </span>
    }
}
