//! What a plan asks for that its ruleset does not take.

use panoply_input::{number::show, value::quote, words::join_words};

use crate::Text;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Misfit {
    #[error("The highest level is {highest}, not {level}.")]
    AboveHighestLevel { level: u16, highest: u16 },
    #[error("{input} is {} from {} to {}.", steps(*min, *step), show(*min), show(*max))]
    OffSteps {
        input: Text,
        min: f64,
        max: f64,
        step: f64,
    },
    #[error("No slot takes the kind {}.", quote(kind))]
    NoSlot { kind: Text },
    #[error("{item} goes in {}, not in {slot}.", any_of(fitting))]
    WrongSlot {
        item: Text,
        slot: Text,
        fitting: Vec<Text>,
    },
    #[error("{added} does not go on {item}.")]
    WrongItem { added: Text, item: Text },
    #[error("{item} has no socket that takes {added}.")]
    NoSocket { added: Text, item: Text },
    #[error("{item} has no socket left for {added}.")]
    SocketsFull { added: Text, item: Text },
    #[error("{added} does not go into a {} socket.", quote(socket))]
    WrongSocket { added: Text, socket: Text },
    #[error("{present} and {added} are of one group, and an item takes one.")]
    SameGroup { present: Text, added: Text },
}

fn steps(min: f64, step: f64) -> String {
    if step == 1.0 && min == min.floor() {
        "a whole number".to_owned()
    } else {
        format!("a number in steps of {}", show(step))
    }
}

pub(super) fn any_of(names: &[Text]) -> String {
    let names: Vec<&str> = names.iter().map(|name| &**name).collect();
    join_words(&names, "or")
}
