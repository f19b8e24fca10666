//! The balance map.

use panoply_classic::two_decimals;
use panoply_games::simulator::{
    Tally, percent,
    studies::{Balance, BalanceRow},
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{
    gear_card::GearCard,
    grouped,
    inquiry::Inquiry,
    provider::use_simulator,
    settings::{StartButton, StartControls, tactic_label},
    setup::Section,
};
use crate::{
    browser,
    components::{Button, Excerpt, Select, Table, TableRow, nothing},
    games::{arena::Opponent, context::use_saves},
    state::Shared,
};

const OUTLIERS_SHOWN: usize = 40;

#[component]
pub fn BalanceSetup() -> Html {
    let settings = use_simulator().settings.clone();
    let saves = use_saves();
    let inquiry = settings.seed().ok().map(|seed| {
        Callback::from(move |()| {
            let encounters = Opponent::all(&saves)
                .into_iter()
                .map(|(_, encounter)| encounter)
                .collect();
            let classes = saves.content().classes.clone();
            let runs = settings.runs_a_cell();
            let map = Balance::new(
                classes,
                encounters,
                settings.company,
                runs,
                settings.tactic(),
                seed,
            );
            Inquiry::Balance(Shared::new(map))
        })
    });
    html! {
        <>
            <StartControls><StartButton label="Draw the map" {inquiry} /></StartControls>
            <p class="hint">
                { "Your own classes and encounters are included. Each class tries the \
                catalogue's best gear for every type of weapon and mix of armor that it may use, \
                and keeps what wins most. That outfit then plays new fights, which give the cell." }
            </p>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct BalanceMapProps {
    pub study: Shared<Balance>,
    pub is_finished: bool,
}

#[component]
pub fn BalanceMap(BalanceMapProps { study, is_finished }: &BalanceMapProps) -> Html {
    let columns = 0..study.classes.len();
    let headings = [&["Encounter".to_owned()], &study.names[..]].concat();
    let key = format!(
        "Win rates of each class {}, from orange (never) to blue (always). An outlier, ringed, is \
        over 20 points from its row's median. {} fights a cell. Tactics: {}. Seed: {}.",
        study.company.id(),
        grouped(study.runs_a_cell),
        tactic_label(study.tactic).to_lowercase(),
        study.seed,
    );
    let outliers = is_finished.then(|| study.outliers());
    let map = study.clone();
    let export = move |()| browser::download("panoply-balance.csv", map.csv());
    html! {
        <>
            <div class="heading">
                <p class="hint">{ key }</p>
                <Button label="Export CSV" icon="export" disabled={!is_finished} on_press={export} />
            </div>
            <div class="heat-map">
                <Table label="Win rate by encounter and class" {headings}>
                    for row in &study.rows {
                        <TableRow heading={heading(row)}>
                            for class in columns.clone() {
                                <td>
                                    <HeatCell
                                        tally={row.cells[class]}
                                        is_outlier={*is_finished && row.is_outlier(class)}
                                    />
                                </td>
                            }
                        </TableRow>
                    }
                    if *is_finished {
                        <TableRow heading="All encounters">
                            for class in columns.clone() {
                                <td>{ percent(study.overall(class).win_rate().value) }</td>
                            }
                        </TableRow>
                        for (end, heading) in ["Times best", "Times worst"].into_iter().enumerate() {
                            <TableRow {heading}>
                                for class in columns.clone() {
                                    <td>{ study.extremes(class)[end] }</td>
                                }
                            </TableRow>
                        }
                    }
                </Table>
            </div>
            if let Some(all) = outliers {
                <Excerpt
                    title="Outliers"
                    total={all.len()}
                    lines={Vec::from_iter(all.iter().take(OUTLIERS_SHOWN).map(Html::from))}
                />
                <ChosenGear study={study.clone()} />
            }
        </>
    }
}

/// "The Drowned King (15, boss)".
fn heading(
    BalanceRow {
        name, encounter, ..
    }: &BalanceRow,
) -> String {
    format!(
        "{name} ({}{})",
        encounter.level,
        if encounter.is_boss { ", boss" } else { "" }
    )
}

#[derive(PartialEq, Properties)]
struct ChosenGearProps {
    study: Shared<Balance>,
}

/// What each class wore in one row of the map.
#[component]
fn ChosenGear(ChosenGearProps { study }: &ChosenGearProps) -> Html {
    let chosen = use_state_eq(|| 0);
    let Some(row) = study.rows.get(*chosen) else {
        return nothing();
    };
    html! {
        <Section name="Gear that the map chose">
            <div class="actions">
                <Select
                    label="Against"
                    options={Vec::from_iter(study.rows.iter().map(heading))}
                    chosen={*chosen}
                    on_change={chosen.setter().to_callback()}
                />
            </div>
            <div class="charts">
                for ((name, hero), cell) in study.names.iter().zip(&row.heroes).zip(&row.cells) {
                    <GearCard
                        name={name.clone()}
                        note={format!("{} wins", percent(cell.win_rate().value))}
                        hero={hero.clone()}
                    />
                }
            </div>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct HeatCellProps {
    tally: Tally,
    is_outlier: bool,
}

#[component]
fn HeatCell(&HeatCellProps { tally, is_outlier }: &HeatCellProps) -> Html {
    if tally.runs == 0 {
        return html! { <span class="heat">{ "…" }</span> };
    }
    let rate = tally.win_rate();
    html! {
        <span
            class={classes!("heat", if rate.value >= 0.5 { "high" } else { "low" })}
            style={format!("--depth: {}%", two_decimals((rate.value - 0.5).abs() * 100.0))}
            title={rate.interval()}
            data-outlier={is_outlier.then_some("")}
        >
            { percent(rate.value) }
            if is_outlier { <span class="unseen">{ ", an outlier" }</span> }
        </span>
    }
}
