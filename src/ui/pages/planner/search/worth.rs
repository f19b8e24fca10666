use yew::prelude::*;

use super::QuestionProps;
use crate::ui::components::{Table, TableRow, gain};

/// What more of each value would do to the goal.
#[component]
pub fn Worth(QuestionProps { study, asking }: &QuestionProps) -> Html {
    let (goal, (rows, idle)) = (&asking.goal, study.worth(&asking.goal));
    html! {
        <>
            <p class="hint">
                { format!("The change in {}, from {} now, if your gear gave more of one thing.", goal.name, goal.show(study.value(goal))) }
            </p>
            <Table
                label={format!("Changes in {}", goal.name)}
                headings={["More of", "+1", "+10"].map(String::from).to_vec()}
            >
                for row in rows {
                    <TableRow heading={row.name}>
                        for change in row.gains { <td>{ gain(change) }</td> }
                    </TableRow>
                }
            </Table>
            if !idle.is_empty() {
                <p class="hint">{ format!("No effect: {}.", idle.join(", ")) }</p>
            }
        </>
    }
}
