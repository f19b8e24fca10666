//! The balance map.

use super::{Inquiry, run, settings};
use crate::{
    content,
    hero::Keyword,
    simulation::{
        percent,
        studies::{Balance, Row},
    },
    ui::{
        State, Ui, browser,
        markup::{Node, el, text},
        widgets::{Button, excerpt, hint, row, table},
    },
};

const OUTLIERS_SHOWN: usize = 40;

pub fn controls(ui: &Ui) -> Vec<Node> {
    let fields = vec![settings::company(ui), settings::runs_a_cell(ui)];
    let is_ready = ui.simulator.settings.seed().is_ok();
    let start = run::controls(ui, fields, "Draw the map", is_ready, |state| {
        let (shelves, it) = (state.session.shelves(), &state.simulator.settings);
        let mut encounters: Vec<_> = content::encounters().iter().map(|it| it.1.clone()).collect();
        encounters.extend(shelves.own_encounters.iter().map(|it| it.1.clone()));
        let (classes, seed) = (shelves.classes.clone(), it.seed().ok()?);
        let map = Balance::new(classes, encounters, it.company, it.runs_a_cell(), it.tactic, seed);
        Some(Inquiry::Balance(map))
    });
    let note = "Your own classes and encounters are included. Gear comes from the catalogue: \
        by spell power for casters, else by DPS.";
    vec![start, hint(note)]
}

pub fn view(ui: &Ui, map: &Balance, is_finished: bool) -> Vec<Node> {
    let columns = 0..map.classes.len();
    let mut headings = vec!["Encounter".to_owned()];
    headings.extend(map.classes.iter().map(|class| class.name().to_owned()));
    let line = |row: &Row| {
        let boss = if row.encounter.is_boss { ", boss" } else { "" };
        let name = format!("{} ({}{boss})", row.encounter.name, row.encounter.level);
        (name, columns.clone().map(|class| cell(row, class, is_finished)).collect())
    };
    let mut rows: Vec<(String, Vec<Node>)> = map.rows.iter().map(line).collect();
    let mut outliers = Node::default();
    if is_finished {
        let mut sum_up = |name: &str, figure: &dyn Fn(usize) -> String| {
            rows.push((name.to_owned(), columns.clone().map(|it| text(&figure(it))).collect()));
        };
        sum_up("All encounters", &|class| percent(map.overall(class).win_rate().value));
        sum_up("Times best", &|class| map.extremes(class)[0].to_string());
        sum_up("Times worst", &|class| map.extremes(class)[1].to_string());
        let all = map.outliers();
        let shown = all.iter().take(OUTLIERS_SHOWN).map(|it| text(it)).collect();
        outliers = excerpt("Outliers", all.len(), shown);
    }
    let key = format!(
        "Win rates of each class {}, from orange (never) to blue (always). An outlier, ringed, is \
        over 20 points from its row's median.",
        map.company.id()
    );
    let export = Button::new("Export CSV").icon("export").enabled(is_finished).click(ui, export);
    let map = row("heat-map", vec![table("Win rate by encounter and class", headings, rows)]);
    vec![row("heading", vec![hint(&key), export]), map, outliers]
}

fn cell(row: &Row, class: usize, is_finished: bool) -> Node {
    if row.cells[class].runs == 0 {
        return el("span").class("heat").text("…");
    }
    let rate = row.cells[class].win_rate();
    let (side, depth) = (rate.value >= 0.5, ((rate.value - 0.5).abs() * 100.0) as u32);
    let is_outlier = is_finished && row.is_outlier(class);
    el("span")
        .class(if side { "heat high" } else { "heat low" })
        .attr("style", &format!("--depth: {depth}%"))
        .attr("title", &rate.interval())
        .flag("data-outlier", is_outlier)
        .text(&percent(rate.value))
        .maybe(is_outlier.then(|| el("span").class("unseen").text(", an outlier")))
}

fn export(state: &mut State) {
    if let Some(Inquiry::Balance(map)) = state.simulator.run().map(|run| &run.runner.study) {
        browser::download("panoply-balance.csv", &map.csv());
    }
}
