//! Attacks, spells and the other things that a tap does.

use panoply_app::play::{PlayMove, Stance, Tabletop, usual_use};
use panoply_rules::{ActionRow, ActionUse, shown};
use yew::prelude::*;

use super::{
    lists::{headed_panel, none_here},
    trackers::{Pool, tracker},
};
use crate::{browser, components::Button};

/// So many groups need no buttons that lead to them.
const FEW_GROUPS: usize = 4;

pub fn action_groups(table: &Tabletop, stance: Stance, on_move: &Callback<PlayMove>) -> Html {
    let groups = table.action_groups();
    if groups.is_empty() {
        return none_here("This build has no actions.");
    }
    let panels = groups.iter().map(|group| {
        let content = html! {
            <>
                for row in table.trackers_beside(group) { { tracker(table, &row, on_move) } }
                <ul class="lines">
                    for action in &group.rows { <li>{ action_line(action, stance, on_move) }</li> }
                </ul>
            </>
        };
        headed_panel(group.heading.as_deref().unwrap_or("Actions"), content)
    });
    let jump = |at: usize| {
        move |()| browser::scroll_to(&format!(".play-part > section:nth-of-type({})", at + 1))
    };
    html! {
        <>
            if groups.len() > FEW_GROUPS {
                <div class="jumps" role="group" aria-label="Go to">
                    for (at, group) in groups.iter().enumerate() {
                        if let Some(heading) = &group.heading {
                            <Button label={heading.to_string()} on_press={jump(at)} />
                        }
                    }
                </div>
            }
            { for panels }
        </>
    }
}

fn action_line(action: &ActionRow, stance: Stance, on_move: &Callback<PlayMove>) -> Html {
    let (usual_at, usual) = usual_use(action);
    if let Some((row, _)) = usual.cost.clone().filter(|_| action.asks_amount) {
        return html! {
            <><Pool {row} {on_move} /><small>{ &usual.description }</small></>
        };
    }
    let act = |chosen: usize| {
        let action = Box::new(action.clone());
        on_move.reform(move |_: MouseEvent| PlayMove::Act(action.clone(), chosen))
    };
    let is_spent = |each: &ActionUse| !each.is_affordable && !stance.is_free;
    // A free use is at the action's own rank, whatever is left.
    let tapped = if stance.is_free { 0 } else { usual_at };
    let shown = &action.uses[tapped];
    // "Level 1" and "Level 2" are shown as "Level", "1" and "2".
    let first_payer = action.uses[0]
        .cost
        .as_ref()
        .map_or("", |(row, _)| &row.name);
    let prefix = first_payer.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let prefix = if prefix == first_payer { "" } else { prefix };
    html! {
        <>
            <button
                type="button"
                class={classes!("action", is_spent(shown).then_some("spent"))}
                onclick={act(tapped)}
            >
                <b>{ &*action.name }</b>
                if action.count > 1 { { format!(" ×{}", action.count) } }
                if let ([only], Some((row, _))) = (&action.uses[..], &shown.cost) {
                    { " " }
                    <small class="flag">{ cost_text(only, row.name == action.name) }</small>
                }
                { " " }
                <span>{ shown.summary() }</span>
                { " " }
                <small>{ &shown.description }</small>
            </button>
            if action.uses.len() > 1 {
                <div class="costs" role="group" aria-label={format!("Pay for {}", action.name)}>
                    <small aria-hidden="true">{ prefix }</small>
                    for (at, each) in action.uses.iter().enumerate() {
                        if let Some((row, _)) = &each.cost {
                            <button
                                type="button"
                                class="button"
                                aria-label={row.name.to_string()}
                                disabled={is_spent(each)}
                                onclick={act(at)}
                            >
                                { row.name.strip_prefix(prefix).filter(|rest| rest.len() <= 2).unwrap_or(&row.name) }
                            </button>
                        }
                    }
                </div>
            }
        </>
    }
}

/// "2 left", or with the tracker's name, "Ki: 2 of 5".
fn cost_text(chosen: &ActionUse, is_namesake: bool) -> String {
    let Some((row, amount)) = &chosen.cost else {
        return String::new();
    };
    let left = shown::plain(row.now);
    match (is_namesake, *amount == 1.0) {
        (true, _) => format!("{left} left"),
        (false, true) => format!("{}: {left} left", row.name),
        (false, false) => format!("{}: {} of {left}", row.name, shown::plain(*amount)),
    }
}
