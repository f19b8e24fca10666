//! The screens before a run: start menu, instructions, leaderboard and a challenge.

use super::{
    Challenge, Page, Screen, art,
    game::{self, daily_seed},
    menus::MAIN_MENU,
    page, show, tenths,
};
use crate::{
    format::sheet_text::level_and_class,
    game::Mode,
    hero::{Attribute, Hero, Keyword},
    maze::{Rules, TICKS_PER_SECOND},
    ui::{
        Route, State, Ui, browser,
        game::{Pick, menu, score_table, verdict},
        markup::{Node, el},
        widgets::{Button, error, figure, hint, list, panel, problem, prose, row},
    },
};

pub fn start(ui: &Ui, page: &Page) -> Node {
    let options: [(&str, Pick); 4] = [
        ("Start", |state| game::start(state, browser::random_seed(), None)),
        ("Instructions", |state| show(state, Screen::Instructions)),
        ("Leaderboard", |state| show(state, Screen::Leaderboard)),
        ("Exit", game::exit),
    ];
    let daily = Button::new("Daily maze").icon("maze");
    let mut content = vec![
        art("trophy"),
        el("p").text("Reach the trophy before your own trail catches you."),
        menu(ui, "Start menu", &options),
        daily.click(ui, |state| game::start(state, daily_seed(), None)),
    ];
    if let Some(problem) = &page.problem {
        content.extend([
            error(problem),
            Button::new("Discard the saved run").click(ui, game::discard),
        ]);
    }
    row("maze-pair", vec![panel("maze-card", "The race", content), runner(ui.hero(), &page.rules)])
}

/// The open build, and what each of its attributes gives here.
fn runner(hero: &Hero, rules: &Rules) -> Node {
    let total = hero.sheet().total;
    let gifts = rules.gifts(total);
    let wait = tenths(gifts.red_ticks * 10 / TICKS_PER_SECOND);
    let slower = match gifts.red_percent {
        0 => String::new(),
        percent => format!(", and is {percent}% slower"),
    };
    let effects = [
        ("heart", format!("{} hearts", gifts.hearts)),
        ("boot", format!("{} tiles a second", tenths(gifts.speed / 10))),
        ("hourglass", format!("Red waits {wait} seconds{slower}")),
    ];
    let line = |(attribute, (picture, effect)): (&Attribute, (&str, String))| {
        let source = format!("{} {}", attribute.label(), total.get(*attribute));
        let words = el("p").with(el("small").text(&source)).with(el("b").text(&effect));
        row("maze-gift", vec![art(picture), words])
    };
    let about = vec![
        el("h3").text(hero.name()),
        hint(&level_and_class(hero)),
        list("lines", Attribute::ALL.iter().zip(effects).map(line)),
    ];
    panel("maze-runner", "Your runner", vec![figure(hero), row("", about)])
}

pub fn instructions(ui: &Ui) -> Node {
    let back = menu(ui, "Instructions", &[MAIN_MENU]);
    panel("maze-card", "Instructions", vec![back, prose("maze")])
}

pub fn leaderboard(ui: &Ui, page: &Page) -> Node {
    let scores = score_table(ui, Mode::Maze, page.latest.as_ref());
    panel("maze-card", "Leaderboard", vec![scores, menu(ui, "Leaderboard", &[MAIN_MENU])])
}

pub fn challenge(ui: &Ui, page: &Page, challenge: &Challenge) -> Node {
    let run = &challenge.replayed;
    let (hero, rules) = (&run.setup.hero, &run.setup.rules);
    let feat =
        format!("{} made {} points, and reached level {}.", hero.name(), run.points, run.level);
    let claim = format!("a score of {}", challenge.recording.result.points);
    let check = verdict(challenge.is_verified, &claim);
    let mut content = vec![figure(hero), el("p").text(&feat), check];
    content.extend(
        (*rules != page.rules).then(|| problem("It uses other values than this maze's own.")),
    );
    content.extend(page.game.as_ref().map(|_| hint("Racing ends the run that you have paused.")));
    content.push(menu(ui, "Challenge", &[("Race the ghost", accept), ("Not now", decline)]));
    row("maze-pair", vec![panel("maze-card", "Challenge", content), runner(ui.hero(), rules)])
}

fn accept(state: &mut State) {
    if let Screen::Challenge(it) = std::mem::replace(&mut page(state).screen, Screen::Main) {
        game::start(state, it.recording.setup.seed, Some(it.recording));
    }
}

fn decline(state: &mut State) {
    state.go(Route::Maze);
    show(state, Screen::Main);
}
