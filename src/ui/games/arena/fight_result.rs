use panoply_classic::{SurvivalStat, whole_or_two_decimals};
use panoply_games::{battle::Outcome, replay::Recording};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{ArenaAction, ArenaFight};
use crate::{
    browser,
    components::{Button, Table, TableRow},
    games::{
        components::{ActionPanel, ReplayButtons},
        context::use_dispatch,
        simulator::AskWhyButton,
    },
    state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct FightResultProps {
    pub fight: Shared<ArenaFight>,
    pub outcome: Outcome,
}

/// The end of a fight.
#[component]
pub fn FightResult(FightResultProps { fight, outcome }: &FightResultProps) -> Html {
    let dispatch = use_dispatch();
    let play = &fight.playthrough;
    let heading = format!(
        "{} after {} s",
        outcome.label(),
        whole_or_two_decimals(play.battle().seconds())
    );
    let headings = ["Hero", "Dealt", "Healed", "Taken", "Build"]
        .map(String::from)
        .to_vec();
    let accounts = play.battle().accounts(play.log());
    let retry = dispatch.callback(|()| ArenaAction::Retry {
        seed: browser::random_seed(),
    });
    html! {
        <ActionPanel {heading} outcome={outcome.id()}>
            <div class="actions">
                <Button label="Retry" icon="undo" primary=true on_press={retry} />
                if let (Outcome::Defeat, Some(lineup)) = (outcome, fight.origin.lineup()) {
                    <AskWhyButton {lineup} />
                }
                if let Some(replay) = play.replay() {
                    <ReplayButtons recording={Recording::Arena(replay.into())} />
                }
            </div>
            <Table label="Damage and healing" {headings}>
                for (at, (hero, account)) in play.fight.party.iter().zip(&accounts).enumerate() {
                    <TableRow heading={play.fight.name(at)}>
                        for amount in [account.dealt, account.healed, account.taken] {
                            <td>{ SurvivalStat::Health.show(amount) }</td>
                        }
                        <td>
                            <Button
                                label="Edit"
                                about={hero.name().to_owned()}
                                icon="edit"
                                compact=true
                                on_press={dispatch.sends(ArenaAction::EditHero(at))}
                            />
                        </td>
                    </TableRow>
                }
            </Table>
            <details class="health-sums">
                <summary>{ "How health adds up" }</summary>
                for (at, account) in accounts.iter().enumerate().take(play.fight.party.len()) {
                    <p><b>{ play.fight.name(at) }</b>{ ": " }{ account.health_sum() }</p>
                }
            </details>
        </ActionPanel>
    }
}
