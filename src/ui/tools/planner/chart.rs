//! A line chart, as SVG. Positions are percentages, so it fits any width and its text never scales.

use panoply_classic::two_decimals;
use panoply_input::number::show;
use web_sys::Element;
use yew::prelude::*;

use super::axis::{Axis, short};
use crate::state::Shared;

pub struct ChartData {
    pub x_title: String,
    pub y_title: String,
    pub hint: &'static str,
    /// Whether x is the level. The y axis then starts from 0.
    pub is_by_level: bool,
    /// At least one, in order of x.
    pub points: Vec<ChartPoint>,
    /// Where the build stands now.
    pub present: Option<[f64; 2]>,
}

pub struct ChartPoint {
    pub x: f64,
    /// "Level 12".
    pub place: String,
    /// One for each line, with how it is read out. The first is drawn on top.
    pub ys: Vec<(f64, String)>,
    pub has_dot: bool,
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub data: Shared<ChartData>,
    /// The position of the point that is picked.
    pub at: usize,
    pub on_pick: Callback<usize>,
}

#[component]
pub fn Chart(ChartProps { data, at, on_pick }: &ChartProps) -> Html {
    let plot = use_node_ref();
    let hovered = use_state_eq(|| None::<usize>);
    let points = &data.points;
    let last = data.points.len() - 1;
    let at = last.min(*at);
    let read = hovered.filter(|point| *point <= last).unwrap_or(at);
    let values = |at: usize| Vec::from_iter(points[at].ys.iter().map(|(_, text)| text.clone()));

    let node = plot.clone();
    let charted = data.clone();
    let point_at = move |event: &MouseEvent| {
        let plot = node.cast::<Element>()?.get_bounding_client_rect();
        let axis = charted.x_axis();
        let percent = (f64::from(event.client_x()) - plot.left()) / plot.width() * 100.0;
        let distance = |at: &usize| (axis.percent(charted.points[*at].x) - percent).abs();
        (0..=last).min_by(|first, second| distance(first).total_cmp(&distance(second)))
    };
    let hover = hovered.setter().to_callback();
    let hovered_at = point_at.clone();
    let onkeydown = {
        let hover = hover.clone();
        let on_pick = on_pick.clone();
        move |event: KeyboardEvent| {
            let next = match &*event.key() {
                "ArrowLeft" | "ArrowDown" => at.saturating_sub(1),
                "ArrowRight" | "ArrowUp" => last.min(at + 1),
                "Home" => 0,
                "End" => last,
                _ => return,
            };
            event.prevent_default();
            hover.emit(None);
            on_pick.emit(next);
        }
    };
    let in_a_sentence = |text: &str| {
        if data.is_by_level {
            text.to_lowercase()
        } else {
            text.to_owned()
        }
    };
    html! {
        <div>
            <div class="legend">
                <b>{ format!("{} at {}", data.y_title, in_a_sentence(&points[read].place)) }</b>
                <ul>
                    for (series, text) in values(read).into_iter().enumerate() {
                        <li>
                            <svg data-series={series.to_string()} aria-hidden="true">
                                <polyline points="0,6 28,6" />
                            </svg>
                            { text }
                        </li>
                    }
                </ul>
                <small>{ data.hint }</small>
            </div>
            <div
                class="chart"
                role="slider"
                aria-label={format!("{} by {}", data.y_title, in_a_sentence(&data.x_title))}
                tabindex="0"
                aria-valuemin={show(points[0].x)}
                aria-valuemax={show(points[last].x)}
                aria-valuenow={show(points[at].x)}
                aria-valuetext={format!("{}: {}", points[at].place, values(at).join(", "))}
                onpointermove={hover.reform(move |event: PointerEvent| hovered_at(&event))}
                onpointerleave={hover.reform(|_| None)}
                onclick={on_pick.reform(move |event| point_at(&event).unwrap_or(at))}
                {onkeydown}
            >
                <Plot node={plot} data={data.clone()} {read} />
            </div>
        </div>
    }
}

impl ChartData {
    pub fn by_level(y_title: String, points: Vec<ChartPoint>) -> Self {
        let hint = "Dots mark swaps. Click a level, or use the arrow keys, to preview it.";
        Self {
            x_title: "Level".to_owned(),
            y_title,
            hint,
            is_by_level: true,
            points,
            present: None,
        }
    }

    fn x_axis(&self) -> Axis {
        let xs = self.points.iter().map(|point| point.x);
        match self.is_by_level {
            true => Axis::exactly(self.points[0].x, self.points[self.points.len() - 1].x),
            false => Axis::around(xs.chain(self.present.map(|[x, _]| x))),
        }
    }

    fn y_axis(&self) -> Axis {
        let ys = self
            .points
            .iter()
            .flat_map(|point| &point.ys)
            .map(|(y, _)| *y);
        Axis::around(
            ys.chain(self.present.map(|[_, y]| y))
                .chain(self.is_by_level.then_some(0.0)),
        )
    }
}

#[derive(PartialEq, Properties)]
struct PlotProps {
    node: NodeRef,
    data: Shared<ChartData>,
    /// The position of the point under the cursor.
    read: usize,
}

#[component]
fn Plot(PlotProps { node, data, read }: &PlotProps) -> Html {
    let across = data.x_axis();
    let up = data.y_axis();
    let read = &data.points[*read];
    let x = |value: f64| two_decimals(across.percent(value));
    let y = |value: f64| two_decimals(100.0 - up.percent(value));
    let line = |series: usize| -> String {
        data.points
            .iter()
            .map(|point| format!("{},{} ", x(point.x), y(point.ys[series].0)))
            .collect()
    };
    let marked = data
        .points
        .iter()
        .filter(|point| point.has_dot)
        .map(|point| ("swap", [point.x, point.ys[0].0]));
    let dots = marked
        .chain(data.present.map(|point| ("present", point)))
        .chain(read.ys.iter().map(|(y, _)| ("read", [read.x, *y])));
    html! {
        <svg ref={node}>
            for tick in up.ticks() {
                <line class="grid" x2="100%" y1={y(tick) + "%"} y2={y(tick) + "%"} />
                <text class="y" x="0" y={y(tick) + "%"}>{ short(tick) }</text>
            }
            for tick in across.ticks() {
                <text class="x" x={x(tick) + "%"} y="100%">{ short(tick) }</text>
            }
            <text class="x-title" x="50%" y="100%">{ &data.x_title }</text>
            <text class="y-title" x="0" y="0">{ &data.y_title }</text>
            <line class="cursor" x1={x(read.x) + "%"} x2={x(read.x) + "%"} y2="100%" />
            for series in (0..read.ys.len()).rev() {
                <svg
                    data-series={series.to_string()}
                    viewBox="0 0 100 100"
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <polyline points={line(series)} />
                </svg>
            }
            for (class, [across, up]) in dots {
                <circle {class} cx={x(across) + "%"} cy={y(up) + "%"} r="4" />
            }
            if let Some([across, up]) = data.present {
                <text x={x(across) + "%"} y={y(up) + "%"}>{ "Now" }</text>
            }
        </svg>
    }
}
