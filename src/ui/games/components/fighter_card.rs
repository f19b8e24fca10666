use panoply_classic::{SurvivalStat, two_decimals};
use panoply_games::battle::{
    Affinity, Cause, Element, Event, Fighter, Moment, Stance, Stats, Status, shown_health,
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::components::{Icon, Tag};

#[derive(PartialEq, Properties)]
pub struct FighterCardProps {
    pub name: AttrValue,
    /// The fighter's place in the battle, by which events name them.
    pub index: usize,
    pub fighter: Fighter,
    pub stats: Stats,
    /// The last turn's events as they are shown, and where those begin in the log.
    pub events: Vec<Moment>,
    pub first_event: usize,
    /// "turn", "target" or "fallen".
    pub state: Option<&'static str>,
    #[prop_or_default]
    pub is_boss: bool,
    /// While the fighter can be chosen as a target.
    #[prop_or_default]
    pub on_choose: Option<Callback<()>>,
    /// The picture.
    pub children: Html,
}

/// A fighter as they stand, and what the last turn did to them.
#[component]
pub fn FighterCard(props: &FighterCardProps) -> Html {
    let FighterCardProps {
        index,
        fighter,
        stats,
        events,
        first_event,
        on_choose,
        ..
    } = props;
    let acts =
        |moment: &Moment| matches!(moment.event, Event::Act(command) if command.actor == *index);
    let reels =
        |moment: &Moment| matches!(moment.event, Event::Damage { target, .. } if target == *index);
    let motion = match events.iter().any(acts) {
        true => Some("acts"),
        false => events.iter().any(reels).then_some("reels"),
    };
    let floats = events.iter().zip(*first_event..);
    let floats = floats.filter_map(|(moment, at)| Some((at, float(moment.event, *index)?)));
    let stance = match fighter.stance {
        _ if !fighter.is_alive() => Some(("skull", "fallen")),
        Stance::Ready => None,
        Stance::Defending => Some(("defence", "defending")),
        Stance::Resting => Some(("rest", "resting")),
    };
    html! {
        <div
            class="fighter"
            data-state={props.state}
            data-boss={props.is_boss.then_some("")}
            data-pace={on_choose.as_ref().map(|_| "quick")}
            onclick={on_choose.as_ref().map(|on_choose| on_choose.reform(|_| ()))}
        >
            <>
                // A new element each turn, so that its animation runs again.
                <div key={motion.map_or(0, |_| first_event + 1)} class="body" data-motion={motion}>
                    { props.children.clone() }
                </div>
            </>
            <div class="floats" aria-hidden="true">
                for (at, (class, text)) in floats { <span key={at} {class}>{ text }</span> }
            </div>
            <b>{ &props.name }</b>
            <StatBar stat={SurvivalStat::Health} now={fighter.health} full={stats.health} />
            <StatBar
                stat={SurvivalStat::Energy}
                now={f64::from(fighter.energy)}
                full={f64::from(stats.energy)}
            />
            <div class="tags conditions">
                if let Some(status) = fighter.status {
                    <Tag
                        icon={element_of(status).id()}
                        word={status.adjective()}
                        element={element_of(status)}
                        is_status=true
                    />
                }
                if let Some((icon, word)) = stance {
                    <Tag {icon} {word} />
                }
            </div>
            // Not a tag, or a creature of poison would seem to be poisoned.
            if let Some(element) = stats.element {
                <small class="nature" data-element={element.id()}>
                    <Icon name={element.id()} />
                    { element.label() }
                    <span>{ " type" }</span>
                </small>
            }
        </div>
    }
}

fn element_of(status: Status) -> Element {
    match status {
        Status::Paralysis => Element::Lightning,
        Status::Burn => Element::Fire,
        Status::Poison => Element::Poison,
    }
}

/// The class and text of what rises from a fighter, if the event befell that one.
fn float(event: Event, fighter: usize) -> Option<(&'static str, String)> {
    let figure = |amount| SurvivalStat::Health.show(amount);
    let (target, class, text) = match event {
        Event::Damage {
            target,
            amount,
            cause,
            ..
        } => {
            let note = match cause {
                Cause::Element(_, affinity) if affinity != Affinity::Neutral => affinity.id(),
                Cause::Status(status) => status.id(),
                _ => "",
            };
            (target, "loss", format!("−{} {note}", figure(amount)))
        }
        Event::Heal { target, amount, .. } => (target, "gain", format!("+{}", figure(amount))),
        Event::Recover { target, amount } => (target, "gain", format!("+{amount} energy")),
        Event::Inflict { target, status } => (target, "", status.adjective().to_owned()),
        Event::Immune { target } => (target, "", "immune".to_owned()),
        Event::LoseTurn { target } => (target, "", "loses a turn".to_owned()),
        Event::Act(_) | Event::Fall { .. } | Event::End(_) => return None,
    };
    (target == fighter).then_some((class, text))
}

#[derive(PartialEq, Properties)]
pub struct StatBarProps {
    pub stat: SurvivalStat,
    pub now: f64,
    pub full: f64,
}

#[component]
pub fn StatBar(&StatBarProps { stat, now, full }: &StatBarProps) -> Html {
    let share = if full > 0.0 { now / full * 100.0 } else { 0.0 };
    let now = stat.show(shown_health(now));
    let full = stat.show(shown_health(full));
    html! {
        <div
            class="bar"
            role="img"
            aria-label={format!("{} {now} of {full}", stat.label())}
            data-stat={stat.id()}
        >
            <Icon name={stat.id()} />
            <span>{ now }<small>{ format!(" / {full}") }</small></span>
            <i style={format!("--share:{}%", two_decimals(share))} />
        </div>
    }
}
