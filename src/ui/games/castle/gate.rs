//! The gate: the main menu, the Learn pages and the best scores.

use panoply_classic::sheet_text::level_and_class;
use panoply_games::{
    Mode,
    battle::Element,
    castle::{
        CastleRun,
        content_file::{built_in, guide},
    },
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::{AfterVisit, CastleAction, CastleScreen, CastleState, CastleVisit, room::CastleHero};
use crate::{
    browser,
    components::{ElementTag, Radio, Sprite, Table, TableRow},
    games::{
        components::{GameMenu, MenuOption, ScoreTable, UnreadableRun},
        context::{use_dispatch, use_saves},
        runs::Playable,
        state::GamesAction,
    },
    route::Page,
    state::{Shared, use_shared},
};

#[component]
pub fn Gate() -> Html {
    let castle = use_shared::<CastleState>();
    let saves = use_saves();
    let back = use_dispatch().sends(CastleAction::Show(CastleScreen::Menu));
    let saved = use_memo(saves.latest_run(Mode::Castle), |saved| {
        Some(Shared::new(
            CastleVisit::resume(&saved.as_ref()?.record).ok()?.0.run,
        ))
    });
    let hero = saved
        .as_ref()
        .as_ref()
        .map_or(castle.hero(&saves), |run| &run.hero)
        .clone();
    let content = match castle.screen {
        CastleScreen::Learn(page) => html! { <LearnPage {page} on_back={back} /> },
        CastleScreen::Scores => html! {
            <>
                <h2>{ "Best scores" }</h2>
                <GameMenu label="Menu" options={vec![("Back", back.clone())]} on_back={back} />
                <ScoreTable mode={Mode::Castle} latest={None} />
            </>
        },
        _ => html! { <MainMenu saved={(*saved).clone()} /> },
    };
    html! {
        <div class="keep">
            <div class="gate">
                <Sprite sheet="castle" name="gate" view_box="0 0 600 420" />
                <CastleHero {hero} />
            </div>
            <div class="panel stack gatehouse">{ content }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MainMenuProps {
    /// The run that Continue would resume.
    saved: Option<Shared<CastleRun>>,
}

#[component]
fn MainMenu(MainMenuProps { saved }: &MainMenuProps) -> Html {
    let dispatch = use_dispatch();
    let castle = use_shared::<CastleState>();
    let saves = use_saves();
    let start = dispatch.callback(|()| {
        CastleAction::End(AfterVisit::Start {
            seed: browser::random_seed(),
        })
    });
    let rival = castle
        .challenge
        .as_ref()
        .and_then(|challenge| challenge.rival.as_ref());
    let mut options: Vec<MenuOption> = match (saves.saved_run(Mode::Castle), castle.runs.problem())
    {
        (None, _) => vec![("Play", start)],
        (Some(_), Some(_)) => {
            vec![
                ("Play", start),
                (
                    "Discard the saved run",
                    dispatch.sends(CastleAction::Discard),
                ),
            ]
        }
        (Some(_), None) => vec![
            ("Continue", dispatch.sends(CastleAction::Continue)),
            (
                if rival.is_some() {
                    "Give up and take the challenge"
                } else {
                    "Give up and play anew"
                },
                start,
            ),
        ],
    };
    options.extend(rival.map(|_| {
        (
            "Decline the challenge",
            dispatch.sends(CastleAction::Challenge(None)),
        )
    }));
    options.extend([
        (
            "Learn",
            dispatch.sends(CastleAction::Show(CastleScreen::Learn(0))),
        ),
        (
            "Best scores",
            dispatch.sends(CastleAction::Show(CastleScreen::Scores)),
        ),
        ("Exit", dispatch.sends(GamesAction::Go(Page::Builder))),
    ]);
    let hero = castle.hero(&saves);
    html! {
        <>
            if let Some(run) = saved {
                <h2>{ run.hero.name() }</h2>
                <p>
                    { format!("{}, in corridor {} with a score of {}.", level_and_class(&run.hero), run.depth, run.score()) }
                </p>
                <p class="hint">
                    { format!("A new run is played by {}, {}.", hero.name(), level_and_class(hero)) }
                </p>
            } else {
                <h2>{ hero.name() }</h2>
                <p class="hint">{ level_and_class(hero) }</p>
            }
            if saves.is_open_kept() {
                <div class="actions">
                    for (hero, is_sagabi) in [(saves.hero(), false), (&guide().hero, true)] {
                        <Radio
                            group="castle-hero"
                            label={hero.name().to_owned()}
                            checked={castle.is_sagabi_chosen == is_sagabi}
                            on_choose={dispatch.sends(CastleAction::ChooseSagabi(is_sagabi))}
                        />
                    }
                </div>
            }
            if let Some(rival) = rival {
                <p class="challenge-result">
                    <b>{ "A challenge" }</b>
                    { format!(" {} made {} in this castle. Can you do better?", rival.name, rival.score) }
                </p>
            }
            if let Some(problem) = castle.runs.problem() {
                <UnreadableRun problem={problem.clone()} />
            }
            <GameMenu
                label="Menu"
                {options}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LearnPageProps {
    page: usize,
    on_back: Callback<()>,
}

/// The last page ends with the chart of the elements.
#[component]
fn LearnPage(LearnPageProps { page, on_back }: &LearnPageProps) -> Html {
    let next = use_dispatch().sends(CastleAction::Show(CastleScreen::Learn(page + 1)));
    let pages = &guide().pages;
    let (title, paragraphs) = &pages[*page];
    let is_last = page + 1 == pages.len();
    let options = Vec::from_iter(
        (!is_last)
            .then_some(("Next", next))
            .into_iter()
            .chain([("Back", on_back.clone())]),
    );
    html! {
        <>
            <h2>{ format!("{title} ({}/{})", page + 1, pages.len()) }</h2>
            <GameMenu label="Menu" {options} repeating=true on_back={on_back.clone()} />
            for text in paragraphs { <p>{ text }</p> }
            if is_last {
                <Table
                    label="Elements"
                    headings={["Element", "Strong against"].map(String::from).to_vec()}
                >
                    for each in Element::ALL {
                        <TableRow heading={each.label()}>
                            <td>
                                <div class="tags">
                                    for element in built_in().rules.chart.strong_against(*each) {
                                        <ElementTag {element} />
                                    }
                                </div>
                            </td>
                        </TableRow>
                    }
                </Table>
            }
        </>
    }
}
