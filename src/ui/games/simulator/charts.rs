//! The simulator's charts. Each is also given in words or as a table.

use panoply_classic::two_decimals;
use panoply_games::simulator::{Bar, Estimate, Histogram, percent};
use panoply_input::number::show;
use yew::prelude::*;

use super::grouped;
use crate::components::{Table, TableRow, nothing};

#[derive(PartialEq, Properties)]
pub struct WinRateProps {
    pub whose: AttrValue,
    pub rate: Estimate,
}

/// A win rate as a headline, and as a gauge with its interval.
#[component]
pub fn WinRate(WinRateProps { whose, rate }: &WinRateProps) -> Html {
    let label = format!(
        "Win rate: {}, from {}",
        percent(rate.value),
        rate.interval()
    );
    html! {
        <div class="win-rate">
            <p class="hint">{ whose }</p>
            <p><b class="headline">{ percent(rate.value) }</b>{ " wins" }</p>
            <p>{ format!("The true rate is {}, with 95% confidence.", rate.interval()) }</p>
            <div class="gauge">
                <svg role="img" aria-label={label} width="100%" height="30">
                    <Rectangle class="lost" area={[0.0, 0.15, 1.0, 0.7]} />
                    <Rectangle class="won" area={[0.0, 0.15, rate.value, 0.7]} />
                    <Whisker low={rate.low} high={rate.high} />
                </svg>
                <AxisLabels labels={["0%", "50%", "100%"].map(String::from).to_vec()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LeadGaugeProps {
    pub lead: Estimate,
    /// As the text beside it has it.
    pub points: AttrValue,
}

/// A difference and its interval, around a line for no difference.
#[component]
pub fn LeadGauge(LeadGaugeProps { lead, points }: &LeadGaugeProps) -> Html {
    let reach = 2.5 * lead.high.max(-lead.low);
    let at = |value: f64| 0.5 + value / reach;
    let label = format!("A less B: {points} points, from {}", lead.points_interval());
    html! {
        <div class="gauge">
            <svg role="img" aria-label={label} width="100%" height="40">
                <Rectangle class="lost" area={[0.0, 0.25, 1.0, 0.5]} />
                <Rectangle
                    class="won"
                    area={[at(lead.value.min(0.0)), 0.25, lead.value.abs() / reach, 0.5]}
                />
                <Rectangle class="zero" area={[0.499, 0.0, 0.002, 1.0]} />
                <Whisker low={at(lead.low)} high={at(lead.high)} />
            </svg>
            <AxisLabels labels={["B ahead", "Even", "A ahead"].map(String::from).to_vec()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct HistogramChartProps {
    /// The amount's: "Seconds".
    pub name: &'static str,
    pub histogram: Histogram,
}

#[component]
pub fn HistogramChart(HistogramChartProps { name, histogram }: &HistogramChartProps) -> Html {
    let bars = histogram.bars();
    let (least, most) = histogram.range();
    let (Some(first), Some(last)) = (bars.first(), bars.last()) else {
        return nothing();
    };
    let tallest = bars.iter().fold(0.0, |tallest, bar| bar.share.max(tallest));
    let span = |bar: &Bar| format!("{} to under {}", show(bar.from), show(bar.to));
    let area = |place: usize, bar: &Bar| {
        let height = if bar.runs > 0 {
            (bar.share / tallest).max(0.015)
        } else {
            0.0
        };
        let width = 1.0 / bars.len() as f64;
        [place as f64 * width, 1.0 - height, width, height]
    };
    let mean = two_decimals(histogram.mean());
    let label = format!(
        "{name}: from {} to {}, {mean} on average",
        show(least),
        show(most)
    );
    html! {
        <figure>
            <figcaption>
                <b>{ *name }</b>
                <small>{ format!(" {mean} on average") }</small>
            </figcaption>
            <svg role="img" aria-label={label} width="100%" height="84">
                for (place, bar) in bars.iter().enumerate() {
                    <Rectangle
                        class="bar"
                        area={area(place, bar)}
                        tip={format!("{}: {}", span(bar), percent(bar.share))}
                    />
                }
            </svg>
            <AxisLabels labels={vec![show(first.from), show(last.to)]} />
            <details>
                <summary>{ "As a table" }</summary>
                <Table
                    label="Histogram"
                    headings={[*name, "Fights", "Share"].map(String::from).to_vec()}
                >
                    for bar in &bars {
                        <TableRow heading={span(bar)}>
                            <td>{ grouped(bar.runs) }</td>
                            <td>{ percent(bar.share) }</td>
                        </TableRow>
                    }
                </Table>
            </details>
        </figure>
    }
}

#[derive(PartialEq, Properties)]
struct RectangleProps {
    class: &'static str,
    /// Left, top, width and height, as shares of the chart's.
    area: [f64; 4],
    #[prop_or_default]
    tip: Option<AttrValue>,
}

#[component]
fn Rectangle(RectangleProps { class, area, tip }: &RectangleProps) -> Html {
    let [x, y, width, height] = area.map(|share| two_decimals(share.clamp(0.0, 1.0) * 100.0) + "%");
    html! {
        <rect class={*class} {x} {y} {width} {height}>
            if let Some(tip) = tip { <title>{ tip }</title> }
        </rect>
    }
}

#[derive(PartialEq, Properties)]
struct WhiskerProps {
    low: f64,
    high: f64,
}

#[component]
fn Whisker(&WhiskerProps { low, high }: &WhiskerProps) -> Html {
    let end = |at: f64| [at.min(0.998), 0.0, 0.002, 1.0];
    html! {
        for area in [end(low), [low, 0.46, high - low, 0.08], end(high)] {
            <Rectangle class="whisker" {area} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct AxisLabelsProps {
    labels: Vec<String>,
}

#[component]
fn AxisLabels(AxisLabelsProps { labels }: &AxisLabelsProps) -> Html {
    html! {
        <div class="axis" aria-hidden="true">for label in labels { <small>{ label }</small> }</div>
    }
}
