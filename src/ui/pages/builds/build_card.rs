use panoply_app::format::Record;
use yew::prelude::*;

use crate::{components::Figure, hooks::use_character};

#[derive(PartialEq, Properties)]
pub struct BuildCardProps {
    pub build: Record,
    #[prop_or_default]
    pub badge: Option<&'static str>,
    /// Its buttons.
    pub children: Html,
}

#[component]
pub fn BuildCard(
    BuildCardProps {
        build,
        badge,
        children,
    }: &BuildCardProps,
) -> Html {
    let view = use_character(build.clone());
    html! {
        <li class="card">
            <Figure layers={view.as_ref().map(|view| view.figure()).unwrap_or_default()} />
            <div>
                <b class="card-name">{ build.name().to_string() }</b>
                if let Some(view) = view {
                    <p>{ view.subtitle() }</p>
                    if let Some(stat) = view.headline().into_iter().next() {
                        <p><b class="card-dps">{ stat.value }</b>{ " " }{ stat.label }</p>
                    }
                } else {
                    <p class="hint">{ "Its ruleset is not at hand." }</p>
                }
                if let Some(badge) = badge { <small class="flag">{ *badge }</small> }
            </div>
            <div class="actions">{ children.clone() }</div>
        </li>
    }
}
