//! The best gear at every level: its chart, its swaps, and the hero at any point of it.

use std::{ops::RangeInclusive, sync::Arc};

use super::chart;
use crate::{
    format::{build::read_level, sheet_text::level_and_class},
    hero::{HeroClass, LevelError},
    planner::{Route, Stop, Swap, route},
    ui::{
        Ui,
        markup::{Node, el, group, text},
        widgets::{
            Button, Input, actions, change, checkbox, figure, gear_list, hint, list, more, row,
            table,
        },
    },
};

/// The chart has a colour and a dash for this many classes.
const MOST_SERIES: usize = 6;
/// How many levels with swaps are listed at first, and with each "Show more".
const PAGE: usize = 60;

pub struct Settings {
    /// The first and last level, as typed.
    typed: [String; 2],
    /// The last range that was valid.
    levels: RangeInclusive<u16>,
    overlays: Vec<Arc<HeroClass>>,
    extra_pages: usize,
    shows_table: bool,
    /// The level under the pointer.
    pub hovered: Option<u16>,
    /// The level whose hero is previewed. Until the user chooses, the open build's.
    pub previewed: Option<u16>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            typed: ["1", "60"].map(str::to_owned),
            levels: 1..=60,
            overlays: Vec::new(),
            extra_pages: 0,
            shows_table: false,
            hovered: None,
            previewed: None,
        }
    }
}

impl Settings {
    /// The typed range, or the field that is wrong and why.
    fn read(&self) -> Result<RangeInclusive<u16>, (usize, String)> {
        let level = |end: usize| {
            read_level(&self.typed[end].as_str().into()).map_err(|_| (end, LevelError.to_string()))
        };
        match (level(0)?, level(1)?) {
            (first, last) if first < last => Ok(first..=last),
            _ => Err((1, "The last level must be above the first.".to_owned())),
        }
    }
}

pub fn view(ui: &Ui) -> Vec<Node> {
    let (hero, settings, shelves) = (ui.hero(), &ui.planner.route, ui.session.shelves());
    let others = shelves.classes.iter().filter(|class| **class != hero.class);
    let overlays = others.clone().filter(|class| settings.overlays.contains(class));
    let plan = |class| {
        let (items, excluded) = (shelves.armoury.items(), &ui.planner.constraints.excluded);
        route(&hero.name, class, settings.levels.clone(), items, excluded)
    };
    let routes: Vec<Route> = [&hero.class].into_iter().chain(overlays).map(plan).collect();
    let first = *settings.levels.start();
    let level = settings.previewed.unwrap_or(hero.level()).clamp(first, *settings.levels.end());
    let previewed = usize::from(level - first);

    let controls = vec![level_field(ui, 0, "From level"), level_field(ui, 1, "To level")];
    let overlays = others.map(|class| overlay_choice(ui, class, routes.len()));
    let toggle = Button::new("Show as a table").pressed(settings.shows_table);
    vec![
        actions(controls),
        el("fieldset").with(el("legend").text("Overlay other classes")).each(overlays),
        chart::view(ui, &routes, previewed),
        actions(vec![toggle.click(ui, |state| state.planner.route.shows_table ^= true)]),
        if settings.shows_table { dps_table(&routes) } else { group() },
        row("split", vec![swaps(ui, &routes[0]), preview(ui, &routes[0][previewed])]),
    ]
}

fn level_field(ui: &Ui, end: usize, label: &str) -> Node {
    let settings = &ui.planner.route;
    let problem = settings.read().err().filter(|(wrong, _)| *wrong == end).map(|(_, why)| why);
    let input = Input::new(label, "number", &settings.typed[end]);
    Input { problem: problem.as_deref(), ..input }.input(ui, move |state, text| {
        let settings = &mut state.planner.route;
        settings.typed[end] = text;
        if let Ok(levels) = settings.read() {
            settings.levels = levels;
        }
    })
}

fn overlay_choice(ui: &Ui, class: &Arc<HeroClass>, series: usize) -> Node {
    let (is_shown, picked) = (ui.planner.route.overlays.contains(class), class.clone());
    let toggle = ui.app.click(move |state| match is_shown {
        true => state.planner.route.overlays.retain(|class| *class != picked),
        false if series < MOST_SERIES => state.planner.route.overlays.push(picked.clone()),
        false => state.say("The chart shows at most six classes.".to_owned()),
    });
    checkbox(class.name(), is_shown, toggle)
}

fn dps_table(routes: &[Route]) -> Node {
    let classes = routes.iter().map(|route| route[0].hero.class().name());
    let line = |(at, stop): (usize, &Stop)| {
        let cells = routes.iter().map(|route| text(&route[at].dps.to_string()));
        (stop.hero.level().to_string(), cells.collect())
    };
    let headings = ["Level"].into_iter().chain(classes).map(str::to_owned).collect();
    table("DPS by level", headings, routes[0].iter().enumerate().map(line).collect())
}

fn swaps(ui: &Ui, route: &Route) -> Node {
    let swap = |Swap { old, new, before, after, .. }: &Swap| {
        let what = match old {
            Some(old) => format!("Replace {} with {}, ", old.name(), new.name()),
            None => format!("Equip {}, ", new.name()),
        };
        let gain = after.percent_over(*before).unwrap_or(after.gain_over(*before).signed());
        el("p").text(&what).with(change(gain + " DPS"))
    };
    let line = |stop: &&Stop| {
        let level = stop.hero.level();
        let label = format!("Level {level}");
        let button =
            Button::new(&label).click(ui, move |it| it.planner.route.previewed = Some(level));
        row("line", vec![button, row("", stop.swaps.iter().map(swap).collect())])
    };
    let stops: Vec<&Stop> = route.iter().filter(|stop| !stop.swaps.is_empty()).collect();
    let shown = PAGE * (1 + ui.planner.route.extra_pages);
    row(
        "stack",
        vec![
            el("h3").text("Swaps"),
            match stops.is_empty() {
                true => hint("The gear that is best at the first level stays best to the last."),
                false => list("lines swaps", stops.iter().take(shown).map(line)),
            },
            more(ui, shown, stops.len(), |state| state.planner.route.extra_pages += 1),
        ],
    )
}

fn preview(ui: &Ui, Stop { hero, dps, .. }: &Stop) -> Node {
    let copy = hero.clone();
    let apply = Button::new("Make this my build").enabled(*hero != **ui.hero());
    let apply = apply.click(ui, move |state| {
        let notice = format!("Your build is now level {}, in its best gear.", copy.level());
        state.become_hero(copy.clone(), notice);
    });
    row(
        "stack",
        vec![
            el("h3").text(&format!("{}: {dps} DPS", level_and_class(hero))),
            row("outfit", vec![figure(hero), gear_list(hero)]),
            actions(vec![apply]),
        ],
    )
}
