use panoply_classic::SurvivalStat;
use panoply_games::battle::{Affinity, Battle, Forecast, Offer, Reach, shown_health};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{ArenaAction, ArenaFight};
use crate::{
    components::Button,
    games::{
        components::{ActionChoice, ActionPanel, action_look},
        context::{use_action, use_dispatch},
    },
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct TurnMenuProps {
    pub fight: Shared<ArenaFight>,
}

/// A hero's turn: choose an action, then its target.
#[component]
pub fn TurnMenu(TurnMenuProps { fight }: &TurnMenuProps) -> Html {
    let on_back = use_action(|()| ArenaAction::Aim(None));
    let battle = fight.playthrough.battle();
    let sides = &fight.playthrough.fight;
    let name = sides.name(battle.turn().unwrap_or(0));
    let (heading, content) = match fight.aimed() {
        _ if fight.watched.is_some() => (
            format!("{name} is next"),
            html! { <p class="hint">{ "Step through the replay, or take over from here." }</p> },
        ),
        _ if fight.goes_on() => (format!("{name} is acting…"), Html::default()),
        Some(offer) => (
            format!("{}: on whom?", sides.action_name(offer.action)),
            html! {
                <div class="stack">
                    <div class="choices">
                        for (at, forecast) in offer.forecasts.into_iter().enumerate() {
                            <TargetChoice
                                key={at}
                                fight={fight.clone()}
                                {forecast}
                                is_first={at == 0}
                            />
                        }
                    </div>
                    <div class="actions"><Button label="Back" on_press={on_back.clone()} /></div>
                </div>
            },
        ),
        None => (
            format!("{name}’s turn"),
            html! {
                <div class="choices">
                    for (at, offer) in battle.offers().into_iter().enumerate() {
                        <OfferChoice key={at} fight={fight.clone()} {offer} is_first={at == 0} />
                    }
                </div>
            },
        ),
    };
    html! { <ActionPanel {heading} has_keys=true is_quick=true {on_back}>{ content }</ActionPanel> }
}

#[derive(PartialEq, Properties)]
struct OfferChoiceProps {
    fight: Shared<ArenaFight>,
    offer: Offer,
    is_first: bool,
}

#[component]
fn OfferChoice(
    OfferChoiceProps {
        fight,
        offer,
        is_first,
    }: &OfferChoiceProps,
) -> Html {
    let dispatch = use_dispatch();
    let battle = fight.playthrough.battle();
    let (icon, about) = action_look(battle, offer.action);
    let cost = (offer.cost > 0).then(|| format!("costs {} energy", offer.cost));
    let summary =
        Vec::from_iter(effect(battle, &offer.forecasts).into_iter().chain(cost)).join(", ");
    let action = match offer.forecasts.len() > 1 && offer.reach != Reach::AllEnemies {
        true => ArenaAction::Aim(Some(offer.action)),
        false => ArenaAction::Command(offer.forecasts[0].command),
    };
    html! {
        <ActionChoice
            name={fight.playthrough.fight.action_name(offer.action)}
            {icon}
            {summary}
            detail={offer.refusal.map_or(about, |refusal| refusal.to_string())}
            is_first={*is_first}
            on_choose={offer.refusal.is_none().then(|| dispatch.sends::<()>(action))}
        />
    }
}

#[derive(PartialEq, Properties)]
struct TargetChoiceProps {
    fight: Shared<ArenaFight>,
    forecast: Forecast,
    is_first: bool,
}

#[component]
fn TargetChoice(
    TargetChoiceProps {
        fight,
        forecast,
        is_first,
    }: &TargetChoiceProps,
) -> Html {
    let on_choose = use_dispatch().sends::<()>(ArenaAction::Command(forecast.command));
    let target = forecast.command.target;
    let battle = fight.playthrough.battle();
    let fighter = battle.fighter(target);
    let mut notes = vec![format!(
        "{} health left",
        SurvivalStat::Health.show(shown_health(fighter.health))
    )];
    notes.extend(
        (forecast.affinity != Affinity::Neutral).then(|| forecast.affinity.id().to_owned()),
    );
    notes.extend(fighter.status.map(|status| status.adjective().to_owned()));
    notes.extend(
        forecast
            .is_immune
            .then(|| "immune to paralysis for now".to_owned()),
    );
    html! {
        <ActionChoice
            name={fight.playthrough.fight.name(target)}
            icon={battle.stats(target).element.map_or("health", Keyword::id)}
            summary={effect(battle, &[*forecast]).unwrap_or_default()}
            detail={notes.join(", ")}
            is_first={*is_first}
            {on_choose}
        />
    }
}

/// "12 to 24 damage", over all the targets.
fn effect(battle: &Battle, forecasts: &[Forecast]) -> Option<String> {
    type Read = fn(&Forecast) -> f64;
    let kinds: [(&str, Read); 3] = [
        ("damage", |forecast| forecast.damage),
        ("healing", |forecast| forecast.healing),
        ("energy back", |forecast| forecast.energy.into()),
    ];
    let forecasts = Vec::from_iter(
        forecasts
            .iter()
            .map(|forecast| battle.shown_forecast(*forecast)),
    );
    kinds.into_iter().find_map(|(noun, read)| {
        let most = forecasts.iter().map(read).fold(0.0, f64::max);
        let least = forecasts.iter().map(read).fold(most, f64::min);
        let from = if least < most {
            SurvivalStat::Health.show(least) + " to "
        } else {
            String::new()
        };
        (most > 0.0).then(|| format!("{from}{} {noun}", SurvivalStat::Health.show(most)))
    })
}
