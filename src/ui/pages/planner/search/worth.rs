use yew::prelude::*;

use super::QuestionProps;
use crate::components::{Table, TableRow, gain};

/// What more of each value would do to the goal.
#[component]
pub fn Worth(QuestionProps { study, asking }: &QuestionProps) -> Html {
    let goal = &asking.goal;
    let table = use_memo((study.clone(), asking.clone()), |(study, asking)| {
        study.worth(&asking.goal)
    });
    html! {
        <>
            <p class="hint">
                { format!("The change in {}, from {} now, if your gear gave more of one thing.", goal.name, goal.show(study.value(goal))) }
            </p>
            <Table
                label={format!("Changes in {}", goal.name)}
                headings={["More of", "+1", "+10"].map(String::from).to_vec()}
            >
                for row in table.rows.iter() {
                    <TableRow heading={row.name.clone()}>
                        <td>{ gain(row.gains[0].clone()) }</td>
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
