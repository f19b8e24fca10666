use yew::prelude::*;

use super::{MazeArt, tenths};
use crate::{
    format::sheet_text::level_and_class,
    hero::{Attribute, Keyword},
    maze::{Rules, TICKS_PER_SECOND},
    ui::{
        components::{HeroFigure, Panel},
        state::use_session,
    },
};

#[derive(PartialEq, Properties)]
pub struct RunnerProps {
    pub rules: Rules,
}

/// The open build, and what each of its attributes gives here.
#[component]
pub fn Runner(RunnerProps { rules }: &RunnerProps) -> Html {
    let hero = use_session().hero().clone();
    let total = hero.sheet().total;
    let gifts = rules.gifts(total);
    let wait = tenths(gifts.red_ticks * 10 / TICKS_PER_SECOND);
    let slower = match gifts.red_percent {
        0 => String::new(),
        percent => format!(", and is {percent}% slower"),
    };
    let effects = [
        (Attribute::Strength, "heart", format!("{} hearts", gifts.hearts)),
        (Attribute::Dexterity, "boot", format!("{} tiles a second", tenths(gifts.speed / 10))),
        (Attribute::Intelligence, "hourglass", format!("Red waits {wait} seconds{slower}")),
    ];
    html! {
        <Panel class="maze-runner" title="Your runner">
            <HeroFigure hero={hero.clone()} />
            <div>
                <h3>{ hero.name() }</h3>
                <p class="hint">{ level_and_class(&hero) }</p>
                <ul class="lines">
                    for (attribute, name, effect) in effects {
                        <li>
                            <div class="maze-gift">
                                <MazeArt {name} />
                                <p>
                                    <small>
                                        { format!(
                                            "{} {}",
                                            attribute.label(),
                                            total.get(attribute),
                                        ) }
                                    </small>
                                    <b>{ effect }</b>
                                </p>
                            </div>
                        </li>
                    }
                </ul>
            </div>
        </Panel>
    }
}
