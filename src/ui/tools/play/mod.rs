//! The play view: the open build at the table, made first for a phone in one hand.

mod actions;
mod lists;
mod report;
mod trackers;

use std::rc::Rc;

use panoply_app::{
    character::View,
    play::{Edge, PlayMove, PlayReport, Stance, Tabletop},
    session::{HistoryDirection, TypedField},
};
use strum::VariantArray;
use yew::prelude::*;

use crate::{
    browser,
    components::{Button, CharacterSheet, LoadingPage, PageTitle, choice_lines},
    hooks::use_character,
    route::Page,
    state::{BuildAction, LibraryAction, ShellAction, use_current_build, use_dispatch},
};

/// A phone shows one at a time.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
enum PlayPart {
    Actions,
    Checks,
    Trackers,
    Features,
    Notes,
}

#[component]
pub fn PlayPage() -> Html {
    let current = use_current_build();
    match use_character(current.record()) {
        Some(view) => html! { <PlayTable key={current.key.id().to_string()} {view} /> },
        None => html! { <LoadingPage text="Opening the build…" /> },
    }
}

#[derive(PartialEq, Properties)]
struct PlayTableProps {
    view: View,
}

#[component]
fn PlayTable(PlayTableProps { view }: &PlayTableProps) -> Html {
    let dispatch = use_dispatch();
    let table = use_memo(view.clone(), |view| Tabletop::of(view.clone()));
    let part = use_state_eq(|| PlayPart::Actions);
    let stance = use_state_eq(Stance::default);
    let report = use_state(|| None::<Rc<PlayReport>>);

    let on_move = {
        let table = table.clone();
        let stance = stance.clone();
        let report = report.setter();
        let dispatch = dispatch.clone();
        Callback::from(move |step: PlayMove| {
            let mut cup = |sides| browser::random_seed() % sides + 1;
            let played = table.play(&step, *stance, &mut cup);
            let is_typed = matches!(step, PlayMove::Notes(_) | PlayMove::Write(..));
            if let Some(build) = played.build {
                let field = is_typed.then_some(TypedField::Notes);
                dispatch.send(BuildAction::Replace { build, field });
            }
            stance.set(played.stance);
            report.set(played.report.map(Rc::new));
        })
    };
    let on_leave = dispatch.sends(BuildAction::StopTyping);
    let dismiss = report.setter().to_callback().reform(|()| None);
    let undo = {
        let dismiss = dismiss.clone();
        let dispatch = dispatch.clone();
        move |()| {
            dismiss.emit(());
            dispatch.send(LibraryAction::Travel(HistoryDirection::Undo));
        }
    };
    let open = |each: PlayPart| {
        let part = part.setter();
        let dismiss = dismiss.clone();
        move |()| {
            part.set(each);
            dismiss.emit(());
            browser::scroll_to("#app");
        }
    };
    let content = match *part {
        PlayPart::Actions => actions::action_groups(&table, *stance, &on_move),
        PlayPart::Checks => lists::checks(&table, &on_move),
        PlayPart::Trackers => trackers::tracker_groups(&table, &on_move),
        PlayPart::Features => lists::features(&table),
        PlayPart::Notes => lists::notes(&table, &on_move, &on_leave),
    };

    html! {
        <main class="page play">
            <div class="play-top screen-only">
                <PageTitle text={view.name()}>
                    <Button
                        label="Edit the build"
                        icon="edit"
                        compact=true
                        on_press={dispatch.sends(ShellAction::Go(Page::Builder))}
                    />
                    <Button
                        label="Print"
                        icon="print"
                        compact=true
                        on_press={|()| _ = browser::window().print()}
                    />
                </PageTitle>
                { trackers::vitals(&table, &on_move) }
            </div>
            <div class="play-part screen-only">{ content }</div>
            <div class="play-dock screen-only">
                <div role="status" aria-label="Last roll">
                    if let Some(report) = &*report { { report::report(report, &dismiss) } }
                </div>
                <div class="stances" role="group" aria-label="The next roll">
                    { stance_buttons(&stance) }
                    <Button label="Undo" about="the last step" icon="undo" compact=true repeating=true on_press={undo} />
                </div>
                <div class="play-parts" role="group" aria-label="Parts of the table">
                    for each in PlayPart::VARIANTS {
                        <Button
                            label={<&str>::from(each)}
                            icon={icon_of(*each)}
                            pressed={*each == *part}
                            on_press={open(*each)}
                        />
                    }
                </div>
            </div>
            <div class="print-only"><CharacterSheet view={view.clone()} />{ choice_lines(view) }</div>
        </main>
    }
}

fn stance_buttons(handle: &UseStateHandle<Stance>) -> Html {
    let stance = **handle;
    let with_edge = |edge| Stance {
        edge: if stance.edge == edge {
            Edge::None
        } else {
            edge
        },
        ..stance
    };
    let critical = Stance {
        is_critical: !stance.is_critical,
        ..stance
    };
    let free = Stance {
        is_free: !stance.is_free,
        ..stance
    };
    let toggle = |label: &'static str, pressed: bool, next: Stance| {
        let on_press = handle.setter().to_callback().reform(move |()| next);
        html! { <Button {label} {pressed} {on_press} /> }
    };
    html! {
        <>
            { toggle("Advantage", stance.edge == Edge::Advantage, with_edge(Edge::Advantage)) }
            { toggle("Disadvantage", stance.edge == Edge::Disadvantage, with_edge(Edge::Disadvantage)) }
            { toggle("Critical", stance.is_critical, critical) }
            { toggle("Free", stance.is_free, free) }
        </>
    }
}

fn icon_of(part: PlayPart) -> &'static str {
    match part {
        PlayPart::Actions => "swords",
        PlayPart::Checks => "dice",
        PlayPart::Trackers => "rest",
        PlayPart::Features => "scroll",
        PlayPart::Notes => "edit",
    }
}
