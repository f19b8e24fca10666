use std::sync::Arc;

use panoply_app::character::SlotView;
use panoply_classic::Hero;
use yew::prelude::*;

use crate::components::GearList;

#[derive(PartialEq, Properties)]
pub struct GearCardProps {
    pub name: AttrValue,
    /// A figure to show beside the name.
    pub note: AttrValue,
    pub hero: Arc<Hero>,
}

/// What one hero wears.
#[component]
pub fn GearCard(GearCardProps { name, note, hero }: &GearCardProps) -> Html {
    html! {
        <div class="stack hero-odds" role="group" aria-label={name}>
            <p><b class="card-name">{ name }</b><small>{ " " }{ note }</small></p>
            <GearList slots={SlotView::all_of(hero)} />
        </div>
    }
}
