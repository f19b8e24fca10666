use std::sync::Arc;

use panoply_app::character::SlotView;
use panoply_classic::{
    Hero, HeroClass,
    planner::{Constraints, RouteStops, Stop, route},
    sheet_text::level_and_class,
};
use yew::prelude::*;

use super::{
    chart::{Chart, ChartData, ChartPoint},
    swaps::Swaps,
};
use crate::{
    advice::{PlannerAction, PlannerSettings, items},
    components::{Button, Checkbox, FieldKind, GearList, HeroFigure, Table, TableRow, TextField},
    state::{
        BuildAction, Shared, use_current_build, use_dispatch, use_provided_reducer, use_rules,
    },
};

/// The chart has a colour and a dash for this many classes.
const MOST_SERIES: usize = 6;

/// The best gear at every level: its chart, its swaps, and the hero at any point of it.
#[component]
pub fn LevellingRoute() -> Html {
    let current = use_current_build();
    let rules = use_rules();
    let settings = use_provided_reducer::<PlannerSettings>();
    let previewed = use_state_eq(|| None);
    let shows_table = use_state_eq(|| false);
    let hero = &current.hero();
    let content = &rules.content;
    let send = settings.dispatcher().to_callback();

    let others = content.classes.iter().filter(|class| **class != hero.class);
    let overlays = others
        .clone()
        .filter(|class| settings.overlays.contains(&class.name));
    let classes: Vec<_> = [&hero.class]
        .into_iter()
        .chain(overlays)
        .take(MOST_SERIES)
        .cloned()
        .collect();
    let is_full = classes.len() == MOST_SERIES;
    let constraints = settings.constraints(&current, &rules.content);
    let asked = (
        hero.clone(),
        classes,
        settings.levels.clone(),
        content.clone(),
        settings.is_own_only,
        constraints,
    );
    let routes = use_memo(
        asked,
        |(hero, classes, levels, content, is_own_only, constraints)| {
            let items = items(content, *is_own_only);
            // Another class may not be able to use what is locked.
            let unlocked = Constraints {
                locked: Default::default(),
                ..constraints.clone()
            };
            let plan = |class: &Arc<HeroClass>| {
                let constraints = if *class == hero.class {
                    constraints
                } else {
                    &unlocked
                };
                route(
                    &Hero {
                        class: class.clone(),
                        ..Hero::clone(hero)
                    },
                    levels.clone(),
                    &items,
                    constraints,
                )
            };
            Vec::from_iter(classes.iter().map(plan))
        },
    );
    let routes = Shared::from(&routes);
    let data = Shared::from(&use_memo(routes.clone(), |routes| chart(routes)));

    let first = *settings.levels.start();
    let level = previewed
        .unwrap_or(hero.level())
        .clamp(first, *settings.levels.end());
    let on_preview = previewed.setter().to_callback().reform(Some);
    let wrong = settings.read_levels().err();
    let overlay = |class: &Arc<HeroClass>| {
        let checked = settings.overlays.contains(&class.name);
        let label = class.name().to_owned();
        let class = class.name.clone();
        let on_toggle = send.reform(move |()| PlannerAction::ToggleOverlay(class.clone()));
        html! { <Checkbox {label} {checked} disabled={is_full && !checked} {on_toggle} /> }
    };
    let pressed = *shows_table;
    html! {
        <>
            <p class="hint">
                { "For DPS, with the same items, locks and exclusions as Best gear." }
            </p>
            <div class="actions">
                for (end, label) in ["From level", "To level"].into_iter().enumerate() {
                    <TextField
                        {label}
                        kind={FieldKind::Level}
                        value={settings.typed_levels[end].clone()}
                        problem={wrong.clone().filter(|(at, _)| *at == end).map(|(_, why)| why)}
                        on_input={send.reform(move |text| PlannerAction::TypeLevel { end, text })}
                    />
                }
            </div>
            <fieldset>
                <legend>{ "Overlay other classes" }</legend>
                { others.map(overlay).collect::<Html>() }
                if is_full { <p class="hint">{ "The chart shows at most six classes." }</p> }
            </fieldset>
            <Chart
                {data}
                at={usize::from(level - first)}
                on_pick={on_preview.reform(move |at| first + at as u16)}
            />
            <div class="actions">
                <Button
                    label="Show as a table"
                    {pressed}
                    on_press={move |()| shows_table.set(!pressed)}
                />
            </div>
            if pressed { <DpsTable routes={routes.clone()} /> }
            <div class="split">
                <Swaps routes={routes.clone()} {on_preview} />
                <StopPreview hero={Arc::new(routes[0][usize::from(level - first)].hero.clone())} />
            </div>
        </>
    }
}

/// The first route is the build's own, whose swaps are marked.
fn chart(routes: &[RouteStops]) -> ChartData {
    let point = |(at, own): (usize, &Stop)| {
        let stops = routes.iter().map(|route| &route[at]);
        ChartPoint {
            x: own.hero.level().into(),
            place: format!("Level {}", own.hero.level()),
            ys: stops
                .map(|stop| {
                    (
                        stop.dps.value(),
                        format!("{} {}", stop.hero.class().name(), stop.dps),
                    )
                })
                .collect(),
            has_dot: !own.swaps.is_empty(),
        }
    };
    ChartData::by_level(
        "DPS".to_owned(),
        routes[0].iter().enumerate().map(point).collect(),
    )
}

#[derive(PartialEq, Properties)]
struct DpsTableProps {
    routes: Shared<Vec<RouteStops>>,
}

#[component]
fn DpsTable(DpsTableProps { routes }: &DpsTableProps) -> Html {
    let classes = routes.iter().map(|route| route[0].hero.class().name());
    let headings = Vec::from_iter(["Level"].into_iter().chain(classes).map(String::from));
    html! {
        <Table label="DPS by level" {headings}>
            for (at, stop) in routes[0].iter().enumerate() {
                <TableRow heading={stop.hero.level().to_string()}>
                    for route in routes.iter() { <td>{ route[at].dps.to_string() }</td> }
                </TableRow>
            }
        </Table>
    }
}

#[derive(PartialEq, Properties)]
struct StopPreviewProps {
    hero: Arc<Hero>,
}

#[component]
fn StopPreview(StopPreviewProps { hero }: &StopPreviewProps) -> Html {
    let disabled = &use_current_build().hero() == hero;
    let on_press = use_dispatch().sends(BuildAction::TakeAdvice {
        build: Hero::clone(hero).into(),
        notice: format!(
            "Your build is now level {}, in its best gear.",
            hero.level()
        ),
    });
    html! {
        <div class="stack">
            <h3>{ format!("{}: {} DPS", level_and_class(hero), hero.sheet().dps) }</h3>
            <div class="outfit">
                <HeroFigure hero={hero.clone()} />
                <GearList slots={SlotView::all_of(hero)} />
            </div>
            <div class="actions"><Button label="Make this my build" {disabled} {on_press} /></div>
        </div>
    }
}
