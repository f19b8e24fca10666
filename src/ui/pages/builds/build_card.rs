use std::sync::Arc;

use yew::prelude::*;

use crate::{format::sheet_text::level_and_class, hero::Hero, ui::components::HeroFigure};

#[derive(PartialEq, Properties)]
pub struct BuildCardProps {
    pub hero: Arc<Hero>,
    #[prop_or_default]
    pub badge: Option<&'static str>,
    /// Its buttons.
    pub children: Html,
}

#[component]
pub fn BuildCard(BuildCardProps { hero, badge, children }: &BuildCardProps) -> Html {
    html! {
        <li class="card">
            <HeroFigure hero={hero.clone()} />
            <div>
                <b class="card-name">{ hero.name() }</b>
                <p>{ level_and_class(hero) }</p>
                <p><b class="card-dps">{ hero.sheet().dps.to_string() }</b>{ " DPS" }</p>
                if let Some(badge) = badge { <small class="flag">{ *badge }</small> }
            </div>
            <div class="actions">{ children.clone() }</div>
        </li>
    }
}
