//! "Why did I lose?"

use panoply_app::{character::ItemView, session::AvailableContent};
use panoply_games::simulator::{
    StudySetup, percent, points,
    studies::{self, Advice, Effort, Finding},
};
use panoply_input::words::count;
use yew::prelude::*;

use super::{
    apply::{ApplyButton, ApplyNote, use_is_current},
    caption,
    charts::WinRate,
    inquiry::Inquiry,
    settings::{StartButton, StartControls},
    setup::{LineupPickers, Section, UnwinnableNote, use_winnable_setup},
};
use crate::{
    components::{Change, ClassPortrait, Tile, nothing},
    games::context::use_saves,
    state::Shared,
};

/// Tries the catalogue's items and the user's own.
pub fn ask_for_advice(setup: StudySetup, content: &AvailableContent) -> Inquiry {
    Inquiry::Advice(Shared::new(Advice::new(
        setup,
        &content.items,
        Effort::FULL,
    )))
}

#[component]
pub fn AdviceSetup() -> Html {
    let content = use_saves().content().clone();
    let inquiry = use_winnable_setup()
        .map(|setup| Callback::from(move |()| ask_for_advice(setup.clone(), &content)));
    html! {
        <>
            <LineupPickers />
            <StartControls><StartButton label="Find out" {inquiry} /></StartControls>
            <UnwinnableNote />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct AdviceResultsProps {
    pub study: Shared<Advice>,
    pub is_finished: bool,
}

#[component]
pub fn AdviceResults(AdviceResultsProps { study, is_finished }: &AdviceResultsProps) -> Html {
    let setup = study.setup();
    let baseline = study.baseline;
    let findings = study.findings();
    let is_current = use_is_current(setup);
    let tried = count(study.tried, "change");
    let summary = match findings.len() {
        _ if !is_finished => format!("Of {tried}, those that help are listed at the end."),
        0 if baseline.wins == baseline.runs => "This party won every fight as it is.".to_owned(),
        0 if baseline.wins == 0 => format!(
            "Of {tried}, none was enough. This party needs more than one: try Outfit the party, \
            more heroes, or an easier encounter."
        ),
        0 => format!("Of {tried}, none raised the win rate by more than luck could."),
        _ => format!(
            "The best of {tried}, each confirmed in fresh fights. Each gain is for that change alone."
        ),
    };
    html! {
        if baseline.runs > 0 {
            <WinRate whose={caption(setup)} rate={baseline.win_rate()} />
            <Section name="What helps most">
                <p class="hint">{ summary }</p>
                <ul class="lines">
                    for finding in &findings {
                        <FindingLine
                            what={finding.candidate.describe(&setup.fight)}
                            finding={finding.clone()}
                            present={baseline.win_rate().value}
                            {is_current}
                        />
                    }
                </ul>
                if is_current && !findings.is_empty() { <ApplyNote /> }
            </Section>
        } else {
            { nothing() }
        }
    }
}

#[derive(PartialEq, Properties)]
struct FindingLineProps {
    what: AttrValue,
    finding: Finding,
    /// The win rate without the change.
    present: f64,
    is_current: bool,
}

#[component]
fn FindingLine(props: &FindingLineProps) -> Html {
    let FindingLineProps {
        what,
        finding,
        present,
        is_current,
    } = props;
    let Finding {
        candidate,
        win_rate,
        gain,
    } = finding;
    let party = &candidate.party;
    let rates = [*present, win_rate.value].map(percent).join(" → ");
    let (picture, detail) = match &candidate.change {
        studies::PartyChange::LevelUp { hero } => (
            html! { <ClassPortrait figure={party[*hero].class().figure} /> },
            format!("To level {}", party[*hero].level()),
        ),
        studies::PartyChange::Equip { item, .. } => {
            let ItemView {
                picture, detail, ..
            } = item.into();
            (html! { <Tile {picture} /> }, detail)
        }
        studies::PartyChange::OutfitsForDps | studies::PartyChange::OutfitsForSpells => {
            Default::default()
        }
    };
    html! {
        <li class="finding">
            { picture }
            <div><b>{ what }</b><p><small>{ detail }</small></p></div>
            <div>
                <Change text={points(*present, win_rate.value) + " points"} />
                <p><small>{ format!("{rates} ({})", gain.points_interval()) }</small></p>
            </div>
            <ApplyButton {what} party={party.clone()} disabled={!is_current} />
        </li>
    }
}
