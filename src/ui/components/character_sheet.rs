use panoply_app::character::{BuildPart, SetView, SheetView, StatGroup, Unspent, View};
use panoply_rules::{GroupLayout, Text};
use yew::prelude::*;

use super::{
    Button, GearList, Icon, Panel, nothing, own_picture,
    share::sheet_exports,
    sheet_lists::sheet_list,
    stat_line::{SheetSubject, StatLine},
};
use crate::{
    browser,
    state::{Dispatch, Focus, use_dispatch, use_focus_target},
};

/// So many groups need no table of contents.
const FEW_GROUPS: usize = 3;

/// A set with more tiers shows those that count and the next, and folds the rest away.
const FEW_TIERS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct CharacterSheetProps {
    pub view: View,
    /// Leads to a part of the builder. Without it, the sheet is only for reading.
    #[prop_or_default]
    pub on_part: Option<Callback<BuildPart>>,
    /// Buttons to show above the exports.
    #[prop_or_default]
    pub children: Html,
}

/// A build's numbers. Each opens into the steps of the calculation that made it.
#[component]
pub fn CharacterSheet(
    CharacterSheetProps {
        view,
        on_part,
        children,
    }: &CharacterSheetProps,
) -> Html {
    let node = use_focus_target(Focus::Sheet);
    let dispatch = use_dispatch();
    let editor = on_part.as_ref().map(|_| &dispatch);
    let SheetView {
        groups,
        unspent,
        sets,
        problems,
        credit,
    } = view.sheet();
    let lists = view.lists();
    let titles = groups.iter().filter_map(|group| group.title.as_ref());
    let shown_lists = lists.iter().filter(|list| !list.is_for_paper());
    let contents = contents(titles.chain(shown_lists.map(|list| &list.title)).collect());
    let subject = SheetSubject {
        view: view.clone(),
        is_editable: on_part.is_some() && view.takes_extras(),
    };
    let mut groups = groups.into_iter().map(stat_group);
    html! {
        <section ref={node} class="panel sheet" aria-label="Character sheet" tabindex="-1">
            if let Some(address) = view.portrait() { <span class="portrait">{ own_picture(address) }</span> }
            <h2>{ view.name() }</h2>
            <p class="subtitle">{ view.subtitle() }</p>
            <p class="print-only lone-picks">{ view.lone_picks() }</p>
            <div class="checks" aria-live="polite">
                for message in view.broken() {
                    <p class="error"><Icon name="warning" />{ message }</p>
                }
            </div>
            { contents }
            <ContextProvider<SheetSubject> context={subject}>
                { groups.next() }
                <div class="unspent">for left in unspent { { unspent_line(left, on_part.as_ref()) } }</div>
                <div class="sets">for set in sets { { set_tiers(set, editor) } }</div>
                { for groups }
            </ContextProvider<SheetSubject>>
            for list in lists { { sheet_list(list) } }
            <div class="screen-only">
                for problem in problems { <p class="problem">{ problem }</p> }
            </div>
            <div class="print-only"><GearList slots={view.slots()} /></div>
            <div class="exports">{ children.clone() }{ sheet_exports(view, &dispatch) }</div>
            if let Some(credit) = credit { <p class="credit hint">{ &*credit }</p> }
        </section>
    }
}

/// What the player chose, where there are no controls to show it.
pub fn choice_lines(view: &View) -> Html {
    let lines = view.choice_lines();
    if lines.is_empty() {
        return nothing();
    }
    html! {
        <Panel class="chosen" title="Choices">
            <dl>for (name, picks) in lines { <dt>{ name }</dt><dd>{ picks }</dd> }</dl>
        </Panel>
    }
}

fn unspent_line(
    Unspent { name, left, part }: Unspent,
    on_part: Option<&Callback<BuildPart>>,
) -> Html {
    let label = format!("{name}: {left} to spend");
    match on_part {
        Some(on_part) => {
            html! { <Button {label} icon="plus" on_press={on_part.reform(move |()| part)} /> }
        }
        None => html! { <p class="warning">{ label }</p> },
    }
}

/// A button for each group of a long sheet, which a phone shows.
fn contents(titles: Vec<&Text>) -> Html {
    let jump = |at: usize| {
        move |()| browser::scroll_to(&format!(".sheet > :nth-child({} of .titled)", at + 1))
    };
    html! {
        if titles.len() > FEW_GROUPS {
            <div class="contents">
                for (at, title) in titles.into_iter().enumerate() {
                    <Button label={title.to_string()} on_press={jump(at)} />
                }
            </div>
        }
    }
}

fn stat_group(
    StatGroup {
        title,
        is_minor,
        layout,
        stats,
    }: StatGroup,
) -> Html {
    let layout = match layout {
        GroupLayout::Rows => None,
        GroupLayout::Tiles => Some("tiles"),
        GroupLayout::Marks => Some("marked"),
    };
    html! {
        <div class={classes!(is_minor.then_some("minor"), title.as_ref().map(|_| "titled"), layout)}>
            if let Some(title) = title { <h3>{ &*title }</h3> }
            for stat in stats { <StatLine key={stat.index} stat={stat.clone()} /> }
        </div>
    }
}

/// With an `editor`, it offers to put the rest of the set on.
pub fn set_tiers(
    SetView {
        name,
        progress,
        bonuses,
        wear,
    }: SetView,
    editor: Option<&Dispatch>,
) -> Html {
    // Where tiers replace each other, those below the one that counts have been passed.
    let highest = bonuses.iter().rposition(|(_, counts)| *counts);
    let look = |at: usize, counts: bool| match counts {
        true => ("gain", "check"),
        false if Some(at) < highest => ("hint passed", "check"),
        false => ("hint", "lock"),
    };
    let tier = |at: usize| {
        let (text, counts) = &bonuses[at];
        let (class, icon) = look(at, *counts);
        html! { <li {class}><Icon name={icon} />{ text }</li> }
    };
    let next = highest.map_or(0, |at| at + 1);
    let is_near = |at: &usize| bonuses.len() <= FEW_TIERS || bonuses[*at].1 || *at == next;
    let (near, far): (Vec<_>, Vec<_>) = (0..bonuses.len()).partition(is_near);
    html! {
        <>
            <h3>{ &*name }{ " " }<small class="flag">{ progress }</small></h3>
            <ul>{ for near.into_iter().map(tier) }</ul>
            if !far.is_empty() {
                <details>
                    <summary>{ "Other tiers" }</summary>
                    <ul>{ for far.into_iter().map(tier) }</ul>
                </details>
            }
            if let Some((dispatch, change)) = editor.zip(wear) {
                <Button label="Wear this set" about={format!("({name})")} on_press={dispatch.sends(change)} />
            }
        </>
    }
}
