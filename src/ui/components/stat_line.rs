//! One number of the sheet, and how it comes about.

use panoply_app::character::{ExplanationStep, StatView, Steps, View};
use panoply_input::words::count;
use yew::prelude::*;

use super::{Icon, adjuster::Adjuster};

/// What a sheet hands down to the steps of its stats.
#[derive(Clone, PartialEq)]
pub struct SheetSubject {
    pub view: View,
    pub is_editable: bool,
}

#[derive(PartialEq, Properties)]
pub struct StatLineProps {
    pub stat: StatView,
}

/// Its steps are worked out only while it is open.
#[component]
pub fn StatLine(StatLineProps { stat }: &StatLineProps) -> Html {
    let is_open = use_state_eq(|| false);
    let shows_steps = *is_open;
    let set_open = is_open.setter();
    let ontoggle = move |event: Event| {
        // Yew hands a toggle to every ancestor, though the browser does not.
        if let Some(details) = event.target_dyn_into::<web_sys::Element>() {
            event.stop_propagation();
            set_open.set(details.has_attribute("open"));
        }
    };
    html! {
        <details
            class={classes!("stat", stat.is_chief.then_some("chief"))}
            data-long={(stat.value.len() > 8).then_some("")}
            {ontoggle}
        >
            <summary data-main={stat.is_main.then_some("")}>
                if let Some(marks) = stat.marks {
                    <i class="marks" role="img" aria-label={count(marks.into(), "mark")} data-marks={marks.to_string()} />
                } else if let Some(name) = stat.icon {
                    <Icon {name} />
                }
                <span>{ &stat.label }</span>
                { " " }
                <b title={stat.is_adjusted.then_some("Adjusted by you")}>{ &stat.value }</b>
                if let Some(aside) = &stat.aside { { " " }<small>{ aside }</small> }
            </summary>
            if shows_steps { <StatSteps stat={stat.index} /> }
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct StatStepsProps {
    stat: usize,
}

#[component]
fn StatSteps(StatStepsProps { stat }: &StatStepsProps) -> Html {
    let SheetSubject { view, is_editable } =
        use_context().expect("CharacterSheet provides its character");
    let Steps {
        formula,
        lines,
        cause,
    } = view.steps(*stat);
    let line = |ExplanationStep {
                    label,
                    value,
                    stat,
                    sources,
                }| match stat {
        Some(index) => {
            html! {
                <StatLine
                    key={index}
                    stat={StatView { index, label, value, ..StatView::default() }}
                />
            }
        }
        None => html! {
            <dl>
                <div><dt>{ label }</dt><dd>{ value }</dd></div>
                for (name, value) in sources {
                    <div class="source"><dt>{ name }</dt><dd>{ value }</dd></div>
                }
            </dl>
        },
    };
    html! {
        <div class="steps">
            if let Some([written, filled]) = formula {
                <p class="formula"><code class="hint">{ written }</code><code>{ filled }</code></p>
            }
            if let Some(cause) = cause {
                <p class="problem">{ cause }</p>
            }
            for step in lines { <div>{ line(step) }</div> }
            if is_editable { <Adjuster view={view.clone()} stat={*stat} /> }
        </div>
    }
}
