use panoply_classic::{Attribute, Hero, sheet_text::level_and_class};
use panoply_games::maze::{Gifts, MazeRules, TICKS_PER_SECOND, Tunable};
use panoply_input::words::{Keyword, signed};
use yew::prelude::*;

use super::{MazeArt, tenths};
use crate::{
    components::{HeroFigure, Panel},
    games::context::use_saves,
};

#[derive(PartialEq, Properties)]
pub struct RunnerProps {
    pub rules: MazeRules,
}

/// The open build: each number that counts here, what it gives, and what it would with no gear.
#[component]
pub fn Runner(RunnerProps { rules }: &RunnerProps) -> Html {
    let hero = use_saves().hero().clone();
    let bare = Hero {
        equipment: Default::default(),
        ..Hero::clone(&hero)
    };
    let sheet = hero.sheet();
    let attribute = |each: Attribute| match (sheet.base.get(each), sheet.total.get(each)) {
        (base, total) if base == total => format!("{} {base}", each.label()),
        (base, total) => format!(
            "{} {base}, {} from gear",
            each.label(),
            signed(total - base)
        ),
    };
    let causes = [
        ("heart", attribute(Attribute::Strength)),
        ("boot", attribute(Attribute::Dexterity)),
        ("hourglass", attribute(Attribute::Intelligence)),
        ("bomb", format!("DPS {}", sheet.dps)),
    ];
    let [effects, without] = [&sheet, &bare.sheet()].map(|sheet| effects(rules.gifts(sheet)));
    let weight = rules[Tunable::GearWeight];
    html! {
        <Panel class="maze-runner" title="Your runner">
            <HeroFigure hero={hero.clone()} />
            <div>
                <h3>{ hero.name() }</h3>
                <p class="hint">{ level_and_class(&hero) }</p>
                <ul class="lines">
                    for ((name, cause), (effect, without)) in causes.into_iter().zip(effects.into_iter().zip(without)) {
                        <li>
                            <div class="maze-gift">
                                <MazeArt {name} />
                                <p>
                                    <small>{ cause }</small>
                                    <b>{ &effect }</b>
                                    if without != effect {
                                        <small>{ format!("With no gear: {without}") }</small>
                                    }
                                </p>
                            </div>
                        </li>
                    }
                </ul>
                if weight > 1 {
                    <p class="hint">{ format!("A point from gear counts as {weight} here.") }</p>
                }
            </div>
        </Panel>
    }
}

/// Of Strength, Dexterity, Intelligence and, under rules in which it counts, DPS.
fn effects(gifts: Gifts) -> Vec<String> {
    let seconds = |ticks| tenths(ticks * 10 / TICKS_PER_SECOND);
    let slower = match gifts.red_percent {
        0 => String::new(),
        percent => format!(", and is {percent}% slower"),
    };
    let mut effects = vec![
        format!("{} hearts", gifts.hearts),
        format!("{} tiles a second", tenths(gifts.speed / 10)),
        format!("Red waits {} seconds{slower}", seconds(gifts.red_ticks)),
    ];
    if gifts.quench_ticks > 0 {
        effects.push(format!(
            "A blast stops the red for {} seconds",
            seconds(gifts.quench_ticks)
        ));
    }
    effects
}
