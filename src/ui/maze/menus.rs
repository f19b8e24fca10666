//! What lies over the board while the race stands still.

use super::{
    art,
    game::{self, Game, exit, restart, to_main_menu},
    shop, tenths,
};
use crate::{
    format::Recording,
    game::Mode,
    maze::{Command, Phase, TICKS_PER_SECOND, TROPHY_POINTS},
    ui::{
        State, Ui,
        game::{Pick, UNVERIFIED_SAVE, menu, place, share_button},
        markup::{Node, el},
        widgets::{hint, panel, problem, row},
    },
};

pub const MAIN_MENU: (&str, Pick) = ("Main menu", to_main_menu);
const RESTART: (&str, Pick) = ("Restart", restart);
const EXIT: (&str, Pick) = ("Exit", exit);

pub fn view(ui: &Ui, game: &Game) -> Option<Node> {
    let run = &game.run;
    let onward: Pick = |state| game::advance(state, Command::Continue);
    let (title, picture, text, options) = match run.phase {
        Phase::Racing if game.is_paused => {
            let text = format!("{} has {} points.", run.setup.hero.name(), run.points);
            ("Paused", "hourglass", text, [("Resume", game::resume as Pick), RESTART, EXIT])
        }
        Phase::Racing => return None,
        Phase::Shopping => return Some(row("maze-veil", vec![shop::view(ui, game)])),
        Phase::Victory => {
            ("Victory", "trophy", winnings(game), [("Continue", onward), MAIN_MENU, EXIT])
        }
        Phase::Defeat | Phase::Retired => {
            let text = format!("{} points, at level {}.", run.points, run.level);
            ("Game over", "broken-heart", text, [RESTART, MAIN_MENU, EXIT])
        }
    };
    let mut content = vec![art(picture), el("p").text(&text)];
    let latest = ui.maze.as_ref().and_then(|page| page.latest.as_ref());
    content.push(place(ui, Mode::Maze, latest.filter(|_| run.is_over())));
    content.extend(race(game).map(|text| hint(&text)));
    content.extend((!game.is_verified).then(|| problem(UNVERIFIED_SAVE)));
    content.extend([menu(ui, title, &options), share_button(ui, "Challenge a friend", recording)]);
    Some(row("maze-veil", vec![panel("maze-card", title, content)]))
}

fn winnings(Game { run, .. }: &Game) -> String {
    let (time, trophy) =
        (tenths(run.stage.ticks * 10 / TICKS_PER_SECOND), run.worth(TROPHY_POINTS));
    format!("{time} seconds: {trophy} points for the trophy and {} for speed.", run.bonus())
}

fn race(game: &Game) -> Option<String> {
    let name = game.ghost.as_ref()?.run.setup.hero.name();
    let verdict = match game.rival().map(|rival| rival.phase) {
        None => "never got this far",
        Some(Phase::Victory) => "has reached the trophy",
        Some(Phase::Racing) if game.run.phase == Phase::Victory => "is beaten",
        Some(Phase::Racing) => "is still on its way",
        Some(_) => "got no further",
    };
    Some(format!("The ghost of {name} {verdict}."))
}

fn recording(state: &State) -> Option<Recording> {
    Some(Recording::Maze(state.maze.as_ref()?.game.as_ref()?.run.recording().into()))
}
