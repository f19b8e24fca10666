//! What more of each value would do to a stat.

use panoply_app::study::WorthTable;
use yew::prelude::*;

use crate::{
    components::{Table, TableRow, gain},
    hooks::use_character,
    state::use_current_build,
};

/// For the open build, and the first stat of its game.
#[component]
pub fn PointWorth() -> Html {
    let build = use_current_build().record();
    let view = use_character(build);
    let table = use_memo(view, |view| {
        let view = view.as_ref()?;
        Some(view.worth(view.chief_stat()?))
    });
    html! {
        <div class="stack">
            if let Some(table) = &*table {
                { worth_table(table) }
            } else {
                <p class="hint">{ "This build has no number to raise." }</p>
            }
        </div>
    }
}

pub fn worth_table(table: &WorthTable) -> Html {
    let WorthTable { goal, now, .. } = table;
    html! {
        <>
            <p class="hint">
                { format!("The change in {goal}, from {now} now, if your gear gave more of one thing.") }
            </p>
            <Table
                label={format!("Changes in {goal}")}
                headings={["More of", "+1", "+10"].map(String::from).to_vec()}
            >
                for row in table.rows.iter() {
                    <TableRow heading={row.name.clone()}>
                        <td>
                            { gain(row.gains[0].clone()) }
                            if let Some(share) = &row.share {
                                <small class="hint">{ format!(" ({share})") }</small>
                            }
                        </td>
                        <td>
                            { gain(row.gains[1].clone()) }
                            if let Some(highest) = &row.stops_at {
                                <small class="hint">{ format!(" (stops at {highest})") }</small>
                            }
                        </td>
                    </TableRow>
                }
            </Table>
            if !table.highest.is_empty() {
                <p class="hint">{ format!("At the highest already: {}.", table.highest.join("; ")) }</p>
            }
            if !table.idle.is_empty() {
                <p class="hint">{ format!("No effect: {}.", table.idle.join("; ")) }</p>
            }
        </>
    }
}
