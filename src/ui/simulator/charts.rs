//! The simulator's charts. Each is also given in words or as a table.

use super::{grouped, strings};
use crate::{
    hero::two_decimals,
    reader::number::show,
    simulation::{Bar, Estimate, Histogram, percent},
    ui::{
        markup::{Node, el, text},
        widgets::{row, table},
    },
};

/// A rectangle, with each measure as a share of the chart's.
fn rectangle(class: &'static str, measures: [f64; 4]) -> Node {
    let set = |it: Node, (name, share): (&'static str, f64)| {
        it.attr(name, &(two_decimals(share.clamp(0.0, 1.0) * 100.0) + "%"))
    };
    ["x", "y", "width", "height"].into_iter().zip(measures).fold(el("rect").class(class), set)
}

fn picture(label: &str, height: &str, shapes: Vec<Node>) -> Node {
    el("svg").named("img", label).attr("width", "100%").attr("height", height).each(shapes)
}

fn axis(labels: &[&str]) -> Node {
    let labels = labels.iter().map(|label| el("small").text(label));
    row("axis", labels.collect()).attr("aria-hidden", "true")
}

/// A win rate out of 100%, with its interval as a whisker.
pub fn win_rate(name: &str, rate: Estimate) -> Node {
    let label = format!("{name}: {}, from {}", percent(rate.value), rate.interval());
    let mut shapes = vec![
        rectangle("lost", [0.0, 0.15, 1.0, 0.7]),
        rectangle("won", [0.0, 0.15, rate.value, 0.7]),
    ];
    shapes.extend(whisker(rate.low, rate.high));
    row("gauge", vec![picture(&label, "30", shapes), axis(&["0%", "50%", "100%"])])
}

fn whisker(low: f64, high: f64) -> [Node; 3] {
    let end = |at: f64| rectangle("whisker", [at.min(0.998), 0.0, 0.002, 1.0]);
    [end(low), rectangle("whisker", [low, 0.46, high - low, 0.08]), end(high)]
}

/// A difference and its interval, around a line for no difference.
pub fn lead(lead: Estimate) -> Node {
    let reach = 2.5 * lead.high.max(-lead.low);
    let at = |value: f64| 0.5 + value / reach;
    let label = format!("A less B: {} points, from {}", lead.points(), lead.points_interval());
    let bar = [at(lead.value.min(0.0)), 0.25, lead.value.abs() / reach, 0.5];
    let mut shapes = vec![
        rectangle("lost", [0.0, 0.25, 1.0, 0.5]),
        rectangle("won", bar),
        rectangle("zero", [0.499, 0.0, 0.002, 1.0]),
    ];
    shapes.extend(whisker(at(lead.low), at(lead.high)));
    row("gauge", vec![picture(&label, "40", shapes), axis(&["B ahead", "Even", "A ahead"])])
}

/// `name` is the amount's: "Seconds".
pub fn histogram(name: &str, histogram: &Histogram) -> Node {
    let (bars, (least, most)) = (histogram.bars(), histogram.range());
    let (Some(first), Some(last)) = (bars.first(), bars.last()) else { return Node::default() };
    let tallest = bars.iter().fold(0.0, |tallest, bar| bar.share.max(tallest));
    let width = 1.0 / bars.len() as f64;
    let span = |bar: &Bar| format!("{} to under {}", show(bar.from), show(bar.to));
    let shape = |(place, bar): (usize, &Bar)| {
        let height = if bar.runs > 0 { (bar.share / tallest).max(0.015) } else { 0.0 };
        let tip = el("title").text(&format!("{}: {}", span(bar), percent(bar.share)));
        rectangle("bar", [place as f64 * width, 1.0 - height, width, height]).with(tip)
    };
    let mean = two_decimals(histogram.mean());
    let label = format!("{name}: from {} to {}, {mean} on average", show(least), show(most));
    let line = |bar: &Bar| (span(bar), vec![text(&grouped(bar.runs)), text(&percent(bar.share))]);
    let rows = bars.iter().map(line).collect();
    let numbers = table("Histogram", strings(&[name, "Fights", "Share"]), rows);
    let average = el("small").text(&format!(" {mean} on average"));
    el("figure")
        .with(el("figcaption").with(el("b").text(name)).with(average))
        .with(picture(&label, "84", bars.iter().enumerate().map(shape).collect()))
        .with(axis(&[&show(first.from), &show(last.to)]))
        .with(el("details").with(el("summary").text("As a table")).with(numbers))
}
