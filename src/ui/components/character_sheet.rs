use panoply_app::character::{SetView, SheetView, StatGroup, View};
use yew::prelude::*;

use super::{GearList, Icon, share::SheetExports, stat_line::StatLine};
use crate::state::{Focus, use_focus_target};

#[derive(PartialEq, Properties)]
pub struct CharacterSheetProps {
    pub view: View,
    /// Buttons to show above the exports.
    #[prop_or_default]
    pub children: Html,
}

/// A build's numbers. Each opens into the steps of the calculation that made it.
#[component]
pub fn CharacterSheet(CharacterSheetProps { view, children }: &CharacterSheetProps) -> Html {
    let node = use_focus_target(Focus::Sheet);
    let SheetView {
        groups,
        sets,
        problems,
        credit,
    } = view.sheet();
    let mut groups = groups.into_iter().map(stat_group);
    html! {
        <section ref={node} class="panel sheet" aria-label="Character sheet" tabindex="-1">
            <h2>{ view.name() }</h2>
            <p class="subtitle">{ view.subtitle() }</p>
            <div class="checks" aria-live="polite">
                for message in view.broken() {
                    <p class="error"><Icon name="warning" />{ message }</p>
                }
            </div>
            <ContextProvider<View> context={view.clone()}>
                { groups.next() }
                <div class="sets">for set in sets { { set_progress(set) } }</div>
                { for groups }
            </ContextProvider<View>>
            <div class="screen-only">
                for problem in problems { <p class="problem">{ problem }</p> }
            </div>
            <div class="print-only"><GearList slots={view.slots()} /></div>
            <div class="exports">{ children.clone() }<SheetExports view={view.clone()} /></div>
            if let Some(credit) = credit { <p class="credit hint">{ &*credit }</p> }
        </section>
    }
}

fn stat_group(
    StatGroup {
        title,
        is_minor,
        stats,
    }: StatGroup,
) -> Html {
    html! {
        <div class={is_minor.then_some("minor")}>
            if let Some(title) = title { <h3>{ &*title }</h3> }
            for stat in stats { <StatLine key={stat.index} stat={stat.clone()} /> }
        </div>
    }
}

fn set_progress(
    SetView {
        name,
        progress,
        bonuses,
    }: SetView,
) -> Html {
    html! {
        <>
            <h3>{ &*name }{ " " }<small class="flag">{ progress }</small></h3>
            <ul>
                for (text, is_reached) in bonuses {
                    <li class={if is_reached { "gain" } else { "hint" }}>
                        <Icon name={if is_reached { "check" } else { "lock" }} />
                        { text }
                    </li>
                }
            </ul>
        </>
    }
}
