//! "Why did I lose?"

use yew::prelude::*;

use super::{
    apply::{ApplyButton, ApplyNote, use_is_current},
    caption,
    charts::WinRate,
    inquiry::Inquiry,
    settings::StartControls,
    setup::{LineupPickers, Section, use_setup},
};
use crate::{
    hero::count,
    simulation::{
        percent,
        studies::{self, Advice, Finding},
    },
    ui::{
        components::{Change, ClassPortrait, SlotIcon, describe_item},
        state::{Shared, use_session},
    },
};

#[component]
pub fn AdviceSetup() -> Html {
    let content = use_session().content().clone();
    let inquiry = use_setup().map(|setup| {
        Callback::from(move |()| {
            Inquiry::Advice(Shared::new(Advice::new(setup.clone(), content.index.items())))
        })
    });
    html! { <><LineupPickers /><StartControls label="Find out" {inquiry} /></> }
}

#[derive(PartialEq, Properties)]
pub struct AdviceResultsProps {
    pub study: Shared<Advice>,
    pub is_finished: bool,
}

#[component]
pub fn AdviceResults(AdviceResultsProps { study, is_finished }: &AdviceResultsProps) -> Html {
    let (setup, baseline, findings) = (study.setup(), study.baseline, study.findings());
    let is_current = use_is_current(&setup.fight.party);
    let tried = count(study.tried, "change");
    let summary = match findings.len() {
        _ if !is_finished => format!("Of {tried}, those that help are listed at the end."),
        0 if baseline.wins == baseline.runs => "This party won every fight as it is.".to_owned(),
        0 if baseline.wins == 0 => format!(
            "Of {tried}, none was enough. This party needs more than one: try Outfit the party, \
            more heroes, or an easier encounter."
        ),
        0 => format!("Of {tried}, none raised the win rate by more than luck could."),
        _ => format!("The best of {tried}, each confirmed in fresh fights. Gains do not add up."),
    };
    html! {
        if baseline.runs > 0 {
            <WinRate whose={caption(setup)} rate={baseline.win_rate()} />
            <Section name="What helps most">
                <p class="hint">{ summary }</p>
                <ul class="lines">
                    for finding in &findings {
                        <FindingLine finding={finding.clone()} {is_current} />
                    }
                </ul>
                if !findings.is_empty() { <ApplyNote {is_current} /> }
            </Section>
        }
    }
}

#[derive(PartialEq, Properties)]
struct FindingLineProps {
    finding: Finding,
    is_current: bool,
}

#[component]
fn FindingLine(FindingLineProps { finding, is_current }: &FindingLineProps) -> Html {
    let Finding { candidate, win_rate, gain } = finding;
    let (hero, what) = (&candidate.party[candidate.hero], candidate.describe());
    let (picture, detail) = match &candidate.change {
        studies::Change::LevelUp => (
            html! { <ClassPortrait figure={hero.class().figure} /> },
            format!("To level {}", hero.level()),
        ),
        studies::Change::Equip(item) => {
            (html! { <SlotIcon slot={item.slot()} item={item.clone()} /> }, describe_item(item))
        }
    };
    html! {
        <li class="finding">
            { picture }
            <div><b>{ &what }</b><p><small>{ detail }</small></p></div>
            <div>
                <Change text={gain.points() + " points"} />
                <p>
                    <small>
                        { format!("{}, to {}", gain.points_interval(), percent(win_rate.value)) }
                    </small>
                </p>
            </div>
            <ApplyButton {what} party={candidate.party.clone()} disabled={!is_current} />
        </li>
    }
}
