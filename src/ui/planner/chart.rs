//! DPS by level, as SVG. Positions are percentages, so it fits any width and its text never scales.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    hero::two_decimals,
    planner::{Route, Stop},
    reader::number::show,
    ui::{
        Ui, browser,
        markup::{Node, On, el, group},
        widgets::list,
    },
};

/// About this many steps on each axis.
const STEPS: f64 = 6.0;

struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    /// The step is 1, 2 or 5 times a power of ten, and at least 1.
    fn new(low: f64, high: f64) -> Self {
        let mut factors = [2.0, 2.5, 2.0].into_iter().cycle();
        let mut step = 1.0;
        while step * STEPS < high - low {
            step *= factors.next().unwrap_or(2.0);
        }
        Self { low, high, step }
    }

    /// From 0 to the first tick that is not below `highest`.
    fn up_to(highest: f64) -> Self {
        let axis = Self::new(0.0, highest);
        Self { high: (highest / axis.step).ceil().max(1.0) * axis.step, ..axis }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        let counts = (self.low / self.step).ceil() as u32..=(self.high / self.step) as u32;
        counts.map(|count| f64::from(count) * self.step)
    }

    fn percent(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low) * 100.0
    }
}

/// "2.5k", "40M".
fn short(mut value: f64) -> String {
    let mut suffixes = ["k", "M", "B", "T"].into_iter();
    let mut suffix = "";
    while value >= 1000.0
        && let Some(next) = suffixes.next()
    {
        (value, suffix) = (value / 1000.0, next);
    }
    show(value) + suffix
}

fn percent(value: f64) -> String {
    two_decimals(value) + "%"
}

/// Draws the first route with its swaps, and the others over it. All cover the same two or more
/// levels, and `previewed` is a position among those.
pub fn view(ui: &Ui, routes: &[Route], previewed: usize) -> Node {
    let own = &routes[0];
    let (first, last) = (own[0].hero.level(), own[own.len() - 1].hero.level());
    let levels = Axis::new(first.into(), last.into());
    let dps = Axis::up_to(routes.iter().flatten().map(|stop| stop.dps.value()).fold(0.0, f64::max));
    let x = |stop: &Stop| levels.percent(stop.hero.level().into());
    let y = |stop: &Stop| 100.0 - dps.percent(stop.dps.value());

    let hovered = ui.planner.route.hovered.filter(|level| (first..=last).contains(level));
    let read = hovered.map_or(previewed, |level| usize::from(level - first));
    let values = |at: usize| {
        let value = |route: &Route| format!("{} {}", route[at].hero.class().name(), route[at].dps);
        routes.iter().map(value).collect::<Vec<_>>()
    };

    let mut marks = Vec::new();
    for tick in dps.ticks() {
        let y = percent(100.0 - dps.percent(tick));
        marks.push(el("line").class("grid").attr("x2", "100%").attr("y1", &y).attr("y2", &y));
        marks.push(label("y", "0", &y, &short(tick)));
    }
    for tick in levels.ticks() {
        marks.push(label("x", &percent(levels.percent(tick)), "100%", &show(tick)));
    }
    marks.push(label("x-title", "50%", "100%", "Level"));
    marks.push(label("y-title", "0", "0", "DPS"));
    let cursor = percent(x(&own[read]));
    marks.push(
        el("line").class("cursor").attr("x1", &cursor).attr("x2", &cursor).attr("y2", "100%"),
    );
    for (series, route) in routes.iter().enumerate().rev() {
        let point = |stop| format!("{},{} ", two_decimals(x(stop)), two_decimals(y(stop)));
        marks.push(
            line(series, &route.iter().map(point).collect::<String>())
                .attr("viewBox", "0 0 100 100")
                .attr("preserveAspectRatio", "none"),
        );
    }
    let dot = |class: &'static str, stop: &Stop| {
        el("circle")
            .class(class)
            .attr("cx", &percent(x(stop)))
            .attr("cy", &percent(y(stop)))
            .attr("r", "4")
    };
    marks.extend(own.iter().filter(|stop| !stop.swaps.is_empty()).map(|stop| dot("swap", stop)));
    marks.extend(routes.iter().map(|route| dot("read", &route[read])));

    let level_at = move |event: &MouseEvent| {
        let plot: Element = browser::find(".chart > svg")?.into();
        let plot = plot.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - plot.left()) / plot.width();
        Some(first + (share.clamp(0.0, 1.0) * f64::from(last - first)).round() as u16)
    };
    let level = own[previewed].hero.level();
    let onkeydown = ui.app.on(move |state, event: KeyboardEvent| {
        let next = match &*event.key() {
            "ArrowLeft" | "ArrowDown" => level - 1,
            "ArrowRight" | "ArrowUp" => level + 1,
            "Home" => first,
            "End" => last,
            _ => return,
        };
        event.prevent_default();
        let route = &mut state.planner.route;
        (route.hovered, route.previewed) = (None, Some(next.clamp(first, last)));
    });
    let legend = values(read)
        .into_iter()
        .enumerate()
        .map(|(series, text)| group().with(line(series, "0,6 28,6")).text(&text));
    let legend = el("div")
        .class("legend")
        .with(el("b").text(&format!("DPS at level {}", own[read].hero.level())))
        .with(list("", legend))
        .with(
            el("small")
                .text("Dots mark swaps. Click a level, or use the arrow keys, to preview it."),
        );
    let chart = el("div")
        .class("chart")
        .named("slider", "DPS by level")
        .attr("tabindex", "0")
        .attr("aria-valuemin", &first.to_string())
        .attr("aria-valuemax", &last.to_string())
        .attr("aria-valuenow", &level.to_string())
        .attr("aria-valuetext", &format!("Level {level}: {}", values(previewed).join(", ")))
        .on(
            On::onpointermove,
            ui.app.on(move |it, event| it.planner.route.hovered = level_at(&event)),
        )
        .on(On::onpointerleave, ui.app.click(|state| state.planner.route.hovered = None))
        .on(On::onclick, ui.app.on(move |it, event| it.planner.route.previewed = level_at(&event)))
        .on(On::onkeydown, onkeydown);
    el("div").with(legend).with(chart.with(el("svg").each(marks)))
}

fn label(class: &'static str, x: &str, y: &str, text: &str) -> Node {
    el("text").class(class).attr("x", x).attr("y", y).text(text)
}

fn line(series: usize, points: &str) -> Node {
    let line = el("svg").attr("data-series", &series.to_string()).attr("aria-hidden", "true");
    line.with(el("polyline").attr("points", points))
}
