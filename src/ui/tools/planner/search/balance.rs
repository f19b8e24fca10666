//! One stat across two of class, preset, level and a choice's options, as a heat map.

use panoply_app::{
    format::file_name,
    study::{BalanceCell, BalanceError, BalanceSetup, BalanceTable, Dimension},
};
use panoply_classic::two_decimals;
use yew::prelude::*;

use super::{
    QuestionProps,
    run::{RunStatus, use_run},
};
use crate::{
    advice::{PlannerAction, PlannerSettings},
    browser,
    components::{Button, Excerpt, FieldKind, Select, Table, TableRow, TextField},
    state::{Shared, use_provided_reducer},
};

const SECONDS_A_CELL: f64 = 2.0;
const OUTLIERS_SHOWN: usize = 40;

/// Takes the position of the chosen option.
type Setter = Box<dyn Fn(&mut BalanceSetup, usize)>;

#[component]
pub fn Balance(
    QuestionProps {
        study,
        checked_search,
    }: &QuestionProps,
) -> Html {
    let settings = use_provided_reducer::<PlannerSettings>();
    let setup = &settings.balance;
    let table = use_memo((study.clone(), setup.clone()), |(study, setup)| {
        study.balance(setup).map(Shared::new)
    });
    let jobs = use_memo(
        (Shared::from(&table), checked_search.clone()),
        |(table, checked_search)| match &**table {
            Ok(table) if table.in_best_gear => study.balance_jobs(table, checked_search),
            _ => Vec::new(),
        },
    );
    let run = use_run(study, Vec::clone(&jobs), SECONDS_A_CELL);

    let setter = |set: Setter| {
        let setup = setup.clone();
        settings.dispatcher().to_callback().reform(move |at| {
            let mut setup = setup.clone();
            set(&mut setup, at);
            PlannerAction::SetBalance(setup)
        })
    };
    let (ids, stats): (Vec<_>, Vec<_>) = study
        .stats()
        .iter()
        .map(|stat| (stat.id.to_string(), stat.name.to_string()))
        .unzip();
    let (dimensions, names): (Vec<_>, Vec<_>) = study.dimensions().into_iter().unzip();
    let side = |side: usize, sides: [usize; 2]| {
        let dimensions = dimensions.clone();
        let set = move |setup: &mut BalanceSetup, at: usize| {
            // Taking the other side's turns the table round.
            let mut next = sides.map(|place| if place == at { sides[side] } else { place });
            next[side] = at;
            setup.sides = next.map(|place| Some(dimensions[place].clone()));
        };
        html! {
            <Select
                label={["Rows", "Columns"][side]}
                options={names.clone()}
                chosen={sides[side]}
                on_change={setter(Box::new(set))}
            />
        }
    };
    let level_field = |end: usize| {
        let usual = || study.usual_levels()[end].to_string();
        let value = setup.levels[end].clone().unwrap_or_else(usual);
        let setup = setup.clone();
        let on_input = settings.dispatcher().to_callback().reform(move |text| {
            let mut setup = setup.clone();
            setup.levels[end] = Some(text);
            PlannerAction::SetBalance(setup)
        });
        html! {
            <TextField
                label={["First level", "Last level"][end]}
                kind={FieldKind::Level}
                most={study.ruleset.levels.unwrap_or(1)}
                {value}
                {on_input}
            />
        }
    };
    let chosen = ids.iter().position(|id| *id == setup.stat).unwrap_or(0);
    let in_best_gear = match &*table {
        Ok(table) => table.in_best_gear,
        Err(error) => setup.in_best_gear || matches!(error, BalanceError::TooManySearches(_)),
    };
    let set_gear = |setup: &mut BalanceSetup, at: usize| {
        setup.in_best_gear = at == 1;
        setup.has_chosen_gear = true;
    };
    html! {
        <>
            if let Some(sides) = study.sides(setup) {
                <div class="actions">
                    <Select
                        label="Stat"
                        options={stats}
                        {chosen}
                        on_change={setter(Box::new(move |setup, at| setup.stat = ids[at].clone()))}
                    />
                    { side(0, sides) }
                    { side(1, sides) }
                    <Select
                        label="Gear"
                        options={["As given", "The best for the stat"].map(String::from).to_vec()}
                        chosen={usize::from(in_best_gear)}
                        on_change={setter(Box::new(set_gear))}
                    />
                    if sides.iter().any(|at| dimensions[*at] == Dimension::Level) {
                        { level_field(0) }
                        { level_field(1) }
                    }
                </div>
            }
            { match &*table {
                Err(why) => html! { <p class="problem">{ why.to_string() }</p> },
                Ok(table) if jobs.is_empty() => html! { <HeatMap table={table.clone()} cells={table.cells.clone()} /> },
                Ok(table) => html! {
                    <RunStatus run={run.clone()} is_ready={!run.settled().is_empty()} note={run.certainty("value")}>
                        <HeatMap table={table.clone()} cells={study.searched_cells(table, &run.settled())} />
                    </RunStatus>
                },
            } }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HeatMapProps {
    table: Shared<BalanceTable>,
    cells: Vec<BalanceCell>,
}

#[component]
fn HeatMap(HeatMapProps { table, cells }: &HeatMapProps) -> Html {
    let width = table.labels[1].len();
    let comparable = Vec::from_iter(cells.iter().map(BalanceCell::comparable_value));
    let ranks = table.ranks(&comparable);
    let outliers = table.outliers(&comparable);
    let mut notes: Vec<&String> = Vec::new();
    for note in cells.iter().filter_map(|cell| cell.note.as_ref()) {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    let cell = |at: usize| {
        let note = cells[at].note.as_ref();
        let footnote = notes.iter().position(|each| Some(*each) == note);
        let is_outlier = outliers.iter().any(|outlier| outlier.cell == Some(at));
        html! {
            <span
                class={classes!("heat", if ranks[at] >= 0.5 { "high" } else { "low" })}
                style={format!("--depth: {}%", two_decimals((ranks[at] - 0.5).abs() * 100.0))}
                data-outlier={is_outlier.then_some("")}
                title={note.cloned()}
            >
                { table.stat.show(cells[at].value) }
                if let Some(footnote) = footnote {
                    <sup><span class="unseen">{ ", note " }</span>{ format!("[{}]", footnote + 1) }</sup>
                }
                if is_outlier { <span class="unseen">{ ", an outlier" }</span> }
            </span>
        }
    };
    let export = {
        let table = table.clone();
        let cells = cells.clone();
        let name = file_name(&format!("balance {}", table.stat.name), "csv");
        move |()| browser::download(&name, table.csv(&cells))
    };
    html! {
        <>
            <div class="heading">
                <p class="hint">
                    { "From orange, the worst, to blue. Each cell starts from your build, or from its preset, \
                    less what cannot be used there." }
                    if table.in_best_gear { { " Only the gear is searched." } }
                </p>
                <Button label="Export CSV" icon="export" on_press={export} />
            </div>
            <div class="heat-map">
                <Table
                    label={format!("{} by {} and {}", table.stat.name, table.titles[0], table.titles[1])}
                    headings={[&table.titles[..1], &table.labels[1]].concat()}
                >
                    for (row, label) in table.labels[0].iter().enumerate() {
                        <TableRow heading={label.clone()}>
                            for at in row * width..(row + 1) * width { <td>{ cell(at) }</td> }
                        </TableRow>
                    }
                </Table>
            </div>
            if !notes.is_empty() {
                <ol class="hint" aria-label="Notes">
                    for note in notes.iter() { <li>{ *note }</li> }
                </ol>
            }
            <Excerpt
                title="Outliers"
                total={outliers.len()}
                lines={Vec::from_iter(outliers.iter().take(OUTLIERS_SHOWN).map(|outlier| Html::from(&outlier.text)))}
            />
        </>
    }
}
