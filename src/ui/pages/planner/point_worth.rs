use panoply_classic::planner::worth;
use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::{
    components::{Change, Table, TableRow},
    state::use_current_build,
};

/// What one more of anything would add to DPS.
#[component]
pub fn PointWorth() -> Html {
    let hero = use_current_build().hero;
    let sheet = hero.sheet();
    html! {
        <div class="stack">
            <Table
                label="Gains in DPS"
                headings={["With", "DPS", "Change"].map(String::from).to_vec()}
            >
                for (heading, dps) in worth(&hero) {
                    <TableRow {heading}>
                        <td><Change text={dps.gain_over(sheet.dps).signed()} /></td>
                        <td>{ dps.percent_over(sheet.dps).filter(|_| dps != sheet.dps) }</td>
                    </TableRow>
                }
            </Table>
            <p class="hint">
                { format!(
                    "From {} DPS now. Of the attributes, only {} raises it.",
                    sheet.dps,
                    sheet.main_attribute.label(),
                ) }
                if !sheet.armed { { " Equip a weapon to see what damage and speed add." } }
            </p>
        </div>
    }
}
