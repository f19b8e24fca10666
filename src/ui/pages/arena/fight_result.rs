use yew::prelude::*;

use crate::{
    battle::{Account, Outcome},
    format::Recording,
    hero::{Keyword, Stat, whole_or_two_decimals},
    ui::{
        browser,
        components::{ActionPanel, Button, ReplayButtons, Table, TableRow},
        pages::simulator::AskWhyButton,
        state::{ArenaAction, ArenaFight, Shared, use_dispatch},
    },
};

#[derive(PartialEq, Properties)]
pub struct FightResultProps {
    pub fight: Shared<ArenaFight>,
    pub outcome: Outcome,
}

/// The end of a fight.
#[component]
pub fn FightResult(FightResultProps { fight, outcome }: &FightResultProps) -> Html {
    let (dispatch, play) = (use_dispatch(), &fight.playthrough);
    let heading =
        format!("{} after {} s", outcome.label(), whole_or_two_decimals(play.battle().seconds()));
    let headings = ["Hero", "Dealt", "Healed", "Taken", "Build"].map(String::from).to_vec();
    let accounts = play.battle().accounts(play.log());
    let retry = dispatch.callback(|()| ArenaAction::Retry { seed: browser::random_seed() });
    html! {
        <ActionPanel {heading} outcome={outcome.id()}>
            <Table label="Damage and healing" {headings}>
                for (at, (hero, account)) in play.fight.party.iter().zip(accounts).enumerate() {
                    <TableRow heading={play.fight.name(at)}>
                        <Amounts {account} />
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
            <div class="actions">
                <Button label="Retry" icon="undo" primary=true on_press={retry} />
                if *outcome == Outcome::Defeat && !fight.members.is_empty() { <AskWhyButton /> }
                if let Some(replay) = play.replay() {
                    <ReplayButtons recording={Recording::Arena(replay.into())} />
                }
            </div>
        </ActionPanel>
    }
}

#[derive(PartialEq, Properties)]
struct AmountsProps {
    account: Account,
}

/// Under the damage taken stands whatever else it takes to arrive at the hero's health.
#[component]
fn Amounts(AmountsProps { account }: &AmountsProps) -> Html {
    let show = |amount| Stat::Health.show(amount);
    let notes = [(account.regained, "regained"), (account.overkill, "overkill")];
    html! {
        <>
            <td>{ show(account.dealt) }</td>
            <td>{ show(account.healed) }</td>
            <td class="taken">
                { show(account.taken) }
                for (amount, note) in notes.into_iter().filter(|(amount, _)| *amount > 0.0) {
                    <small>{ format!(" {} {note}", show(amount)) }</small>
                }
            </td>
        </>
    }
}
