use panoply_app::{built_in::CLASSIC_ID, session::HistoryDirection};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::own_tab::is_storage_fleeting;
use crate::{
    browser,
    components::{Button, Icon, Select},
    route::Page,
    site,
    state::{
        Dialog, Focus, GameAction, ImportAction, LibraryAction, use_dispatch, use_games,
        use_history, use_rules, use_save_status,
    },
};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub page: Option<Page>,
}

/// The bar at the top of every page. A narrow screen folds the navigation behind a button.
#[component]
pub fn Header(&HeaderProps { page }: &HeaderProps) -> Html {
    let dispatch = use_dispatch();
    let games = use_games();
    let rules = use_rules();
    let (game, _) = games.open();
    let ruleset = games
        .open_edition(game)
        .and_then(|edition| rules.cache.get(edition));
    let applies = |each: &&Page| match **each {
        each if page == Some(each) => true,
        Page::Play => ruleset.as_ref().is_some_and(|ruleset| ruleset.is_played),
        // The games play Classic's heroes.
        each => game == CLASSIC_ID || !each.is_game(),
    };
    let is_unfolded = use_state_eq(|| false);
    let expanded = *is_unfolded;
    let set_unfolded = is_unfolded.setter().to_callback();
    let menu_button = use_node_ref();
    let fold = set_unfolded.reform(|()| false);
    let onkeydown = {
        let menu_button = menu_button.clone();
        let fold = fold.clone();
        move |event: KeyboardEvent| {
            if expanded && event.key() == "Escape" {
                browser::focus(&menu_button);
                fold.emit(());
            }
        }
    };
    // A link to the page that is open changes no route, but the focus must leave the folded menu.
    let to_page = dispatch.sends(Focus::Heading);
    let onclick = fold.reform(move |_: MouseEvent| to_page.emit(()));
    html! {
        <header class={classes!("top", site::game().map(|_| "site"))} {onkeydown}>
            // These are no links, because the hash holds the route.
            <Button
                class="skip"
                label="Skip to the page"
                on_press={dispatch.sends(Focus::Heading)}
            />
            if page == Some(Page::Builder) {
                <Button
                    class="skip"
                    label="Skip to the items"
                    on_press={dispatch.sends(Focus::ItemSearch)}
                />
            }
            <a class="brand" href={Page::Builder.hash()}>
                <svg class="crest" viewBox="0 0 64 64" aria-hidden="true"><use href="#crest" /></svg>
                <span>{ site::name() }</span>
            </a>
            <Button
                node={menu_button}
                class="unfold"
                label="Menu"
                icon="menu"
                {expanded}
                on_press={set_unfolded.reform(move |()| !expanded)}
            />
            if site::game().is_none() { <GameSwitcher on_switch={fold.clone()} /> }
            <nav aria-label="Pages" {onclick}>
                for each in Page::offered().iter().filter(applies) {
                    <a href={each.hash()} aria-current={(page == Some(*each)).then_some("page")}>
                        <Icon name={icon_of(*each)} />{ each.label() }
                    </a>
                }
            </nav>
            <SaveState is_of_build={page.is_some()} />
            // The builder has its own, beside Redo.
            if page != Some(Page::Builder) { <UndoButton has_redo={page == Some(Page::Workshop)} /> }
            <Button class="import" label="Import" icon="import" on_press={dispatch.sends(ImportAction::Open)} />
            <Button
                class="shortcuts-button"
                label="Keyboard shortcuts"
                icon="keyboard"
                compact=true
                on_press={dispatch.sends(Dialog::Shortcuts)}
            />
        </header>
    }
}

fn icon_of(page: Page) -> &'static str {
    match page {
        Page::Builder => "helm",
        Page::Play => "dice",
        Page::Builds => "books",
        Page::Planner => "chart",
        Page::Workshop => "anvil",
        Page::Arena => "swords",
        Page::Simulator => "dice",
        Page::Castle => "castle",
        Page::Maze => "maze",
    }
}

#[derive(PartialEq, Properties)]
struct GameSwitcherProps {
    on_switch: Callback<()>,
}

#[component]
fn GameSwitcher(GameSwitcherProps { on_switch }: &GameSwitcherProps) -> Html {
    let dispatch = use_dispatch();
    let games = use_games();
    let (ids, options): (Vec<String>, Vec<String>) = games
        .list()
        .into_iter()
        .map(|(id, name)| (id.to_owned(), name.to_owned()))
        .unzip();
    let chosen = ids.iter().position(|id| id == games.open().0).unwrap_or(0);
    let on_switch = on_switch.clone();
    let on_change = move |at: usize| {
        dispatch.send(GameAction::Switch(ids[at].clone()));
        on_switch.emit(());
    };
    html! { <div class="game-switcher"><Select label="Game" {options} {chosen} {on_change} /></div> }
}

#[derive(PartialEq, Properties)]
struct UndoButtonProps {
    has_redo: bool,
}

#[component]
fn UndoButton(UndoButtonProps { has_redo }: &UndoButtonProps) -> Html {
    let dispatch = use_dispatch();
    let history = use_history();
    html! {
        <><Button
            class="undo"
            label="Undo"
            icon="undo"
            compact=true
            repeating=true
            disabled={history.undo.is_none()}
            on_press={dispatch.sends(LibraryAction::Travel(HistoryDirection::Undo))}
        />
        if *has_redo {
            <Button class="redo" label="Redo" icon="redo" compact=true repeating=true disabled={history.redo.is_none()} on_press={dispatch.sends(LibraryAction::Travel(HistoryDirection::Redo))} />
        }</>
    }
}

#[derive(PartialEq, Properties)]
struct SaveStateProps {
    /// False while someone else's build is on show, of which "Saved" would not be true.
    is_of_build: bool,
}

#[component]
fn SaveState(&SaveStateProps { is_of_build }: &SaveStateProps) -> Html {
    let status = use_save_status();

    html! {
        <span class={classes!("save-state", status.is_at_risk.then_some("loss"))}>
            if status.is_at_risk {
                <Icon name="warning" />
                <span>{ "Not saved" }</span>
            } else if is_of_build && status.is_settled {
                <Icon name="check" />
                <span>{ if is_storage_fleeting() { "Temporary" } else { "Saved" } }</span>
            }
        </span>
    }
}
