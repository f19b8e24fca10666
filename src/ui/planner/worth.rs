//! What one more of anything would add to DPS.

use crate::{
    hero::{Dps, Keyword},
    planner::worth,
    ui::{
        Ui,
        markup::{Node, text},
        widgets::{change, hint, row, table},
    },
};

pub fn view(ui: &Ui) -> Node {
    let sheet = ui.hero().sheet();
    let line = |(label, dps): (String, Dps)| {
        let percent = dps.percent_over(sheet.dps).filter(|_| dps != sheet.dps);
        (label, vec![change(dps.gain_over(sheet.dps).signed()), text(&percent.unwrap_or_default())])
    };
    let headings = ["With", "DPS", "Change"].map(str::to_owned).into();
    let unarmed =
        if sheet.armed { "" } else { " Equip a weapon to see what damage and speed add." };
    row(
        "stack",
        vec![
            table("Gains in DPS", headings, worth(ui.hero()).into_iter().map(line).collect()),
            hint(&format!(
                "From {} DPS now. Of the attributes, only {} raises it.{unarmed}",
                sheet.dps,
                sheet.main_attribute.label(),
            )),
        ],
    )
}
