//! DPS by level, as SVG. Positions are percentages, so it fits any width and its text never scales.

use web_sys::Element;
use yew::prelude::*;

use super::axis::{Axis, short};
use crate::{
    hero::two_decimals,
    planner::{Route, Stop},
    reader::number::show,
    ui::state::Shared,
};

#[derive(PartialEq, Properties)]
pub struct DpsChartProps {
    /// The first is drawn with its swaps, and the others over it. All cover the same two or more levels.
    pub routes: Shared<Vec<Route>>,
    /// The level that is previewed.
    pub level: u16,
    pub on_preview: Callback<u16>,
}

#[component]
pub fn DpsChart(DpsChartProps { routes, level, on_preview }: &DpsChartProps) -> Html {
    let (plot, hovered, level) = (use_node_ref(), use_state_eq(|| None::<u16>), *level);
    let (first, last) = ends(routes);
    let read = hovered.filter(|level| (first..=last).contains(level)).unwrap_or(level);
    let values = |level: u16| {
        let stops = routes.iter().map(|route| &route[usize::from(level - first)]);
        Vec::from_iter(stops.map(|stop| format!("{} {}", stop.hero.class().name(), stop.dps)))
    };

    let node = plot.clone();
    let level_at = move |event: &MouseEvent| {
        let plot = node.cast::<Element>()?.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - plot.left()) / plot.width();
        Some(first + (share.clamp(0.0, 1.0) * f64::from(last - first)).round() as u16)
    };
    let (hover, hovered_at) = (hovered.setter().to_callback(), level_at.clone());
    let onkeydown = {
        let (hover, on_preview) = (hover.clone(), on_preview.clone());
        move |event: KeyboardEvent| {
            let next = match &*event.key() {
                "ArrowLeft" | "ArrowDown" => level - 1,
                "ArrowRight" | "ArrowUp" => level + 1,
                "Home" => first,
                "End" => last,
                _ => return,
            };
            event.prevent_default();
            hover.emit(None);
            on_preview.emit(next.clamp(first, last));
        }
    };
    html! {
        <div>
            <div class="legend">
                <b>{ format!("DPS at level {read}") }</b>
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
                <small>
                    { "Dots mark swaps. Click a level, or use the arrow keys, to preview it." }
                </small>
            </div>
            <div
                class="chart"
                role="slider"
                aria-label="DPS by level"
                tabindex="0"
                aria-valuemin={first.to_string()}
                aria-valuemax={last.to_string()}
                aria-valuenow={level.to_string()}
                aria-valuetext={format!("Level {level}: {}", values(level).join(", "))}
                onpointermove={hover.reform(move |event: PointerEvent| hovered_at(&event))}
                onpointerleave={hover.reform(|_| None)}
                onclick={on_preview.reform(move |event| level_at(&event).unwrap_or(level))}
                {onkeydown}
            >
                <Plot node={plot} routes={routes.clone()} read={usize::from(read - first)} />
            </div>
        </div>
    }
}

fn ends(routes: &[Route]) -> (u16, u16) {
    let own = &routes[0];
    (own[0].hero.level(), own[own.len() - 1].hero.level())
}

#[derive(PartialEq, Properties)]
struct PlotProps {
    node: NodeRef,
    routes: Shared<Vec<Route>>,
    /// The position of the level under the cursor.
    read: usize,
}

#[component]
fn Plot(PlotProps { node, routes, read }: &PlotProps) -> Html {
    let (first, last) = ends(routes);
    let levels = Axis::new(first.into(), last.into());
    let dps = Axis::up_to(routes.iter().flatten().map(|stop| stop.dps.value()).fold(0.0, f64::max));
    let x = |stop: &Stop| levels.percent(stop.hero.level().into());
    let y = |value: f64| 100.0 - dps.percent(value);
    let percent = |value: f64| two_decimals(value) + "%";
    let point =
        |stop: &Stop| format!("{},{} ", two_decimals(x(stop)), two_decimals(y(stop.dps.value())));
    let swaps = routes[0].iter().filter(|stop| !stop.swaps.is_empty()).map(|stop| ("swap", stop));
    let dots = swaps.chain(routes.iter().map(|route| ("read", &route[*read])));
    let cursor = percent(x(&routes[0][*read]));
    html! {
        <svg ref={node}>
            for tick in dps.ticks() {
                <line class="grid" x2="100%" y1={percent(y(tick))} y2={percent(y(tick))} />
                <text class="y" x="0" y={percent(y(tick))}>{ short(tick) }</text>
            }
            for tick in levels.ticks() {
                <text class="x" x={percent(levels.percent(tick))} y="100%">{ show(tick) }</text>
            }
            <text class="x-title" x="50%" y="100%">{ "Level" }</text>
            <text class="y-title" x="0" y="0">{ "DPS" }</text>
            <line class="cursor" x1={cursor.clone()} x2={cursor} y2="100%" />
            for (series, route) in routes.iter().enumerate().rev() {
                <svg
                    data-series={series.to_string()}
                    viewBox="0 0 100 100"
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <polyline points={route.iter().map(point).collect::<String>()} />
                </svg>
            }
            for (class, stop) in dots {
                <circle {class} cx={percent(x(stop))} cy={percent(y(stop.dps.value()))} r="4" />
            }
        </svg>
    }
}
