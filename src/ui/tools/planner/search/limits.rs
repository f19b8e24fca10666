//! What an outfit must meet.

use panoply_app::{format::search::Limit, study::LimitState};
use yew::prelude::*;

use super::PartProps;
use crate::components::{AddPicker, Button, FieldKind, Select, TextField};

const MOST_LIMITS: usize = 20;

#[component]
pub fn Limits(props: &PartProps) -> Html {
    let PartProps { study, search, .. } = props;
    let stats = study.stats();
    let options = stats
        .iter()
        .map(|stat| stat.name.to_string())
        .chain(["A formula…".to_owned()]);
    let offering = study.clone();
    let on_add = props.setter(move |search, at: usize| {
        let typed = || Limit {
            text: format!("({}) >= 0", search.goal),
            ..Limit::default()
        };
        let limit = offering
            .stats()
            .get(at)
            .map_or_else(typed, |stat| offering.new_limit(stat));
        search.limits.push(limit);
    });
    let line = |(at, limit): (usize, &Limit)| {
        let stat = limit.stat.as_ref().map(|id| {
            study
                .measure(id)
                .map_or(id.clone(), |stat| stat.name.to_string())
        });
        let label = stat.clone().unwrap_or(format!("Formula {}", at + 1));
        let state = study.limit_state(limit);
        html! {
            <li key={at} class="limit">
                if stat.is_some() {
                    <Select
                        label={label.clone()}
                        options={["at least", "at most"].map(String::from).to_vec()}
                        chosen={usize::from(limit.at_most)}
                        on_change={props.setter(move |search, side: usize| search.limits[at].at_most = side == 1)}
                    />
                }
                <TextField
                    label={if stat.is_some() { format!("Amount of {label}") } else { label.clone() }}
                    kind={if stat.is_some() { FieldKind::Signed } else { FieldKind::Text }}
                    value={limit.text.clone()}
                    problem={state.as_ref().err().map(|problem| problem.message.clone())}
                    on_input={props.setter(move |search, text| search.limits[at].text = text)}
                />
                <Button
                    label="Remove"
                    about={label}
                    icon="close"
                    compact=true
                    on_press={props.setter(move |search, ()| drop(search.limits.remove(at)))}
                />
                if let Ok(LimitState { is_met, now }) = state {
                    <small class={if is_met { "hint" } else { "loss" }}>
                        { if is_met { "Your build meets this" } else { "Your build misses this" } }
                        { now.map_or(".".to_owned(), |now| format!(", with {now}.")) }
                    </small>
                }
            </li>
        }
    };
    html! {
        <div class="stack" role="group" aria-label="Limits">
            if !search.limits.is_empty() {
                <ul class="lines">{ for search.limits.iter().enumerate().map(line) }</ul>
            }
            if search.limits.len() < MOST_LIMITS {
                <AddPicker label="Add a limit on" options={Vec::from_iter(options)} {on_add} />
            }
        </div>
    }
}
