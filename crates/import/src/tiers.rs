//! Values that count from a tier on: a set's bonuses by their pieces, and a class's values by level.

use std::collections::BTreeMap;

use panoply_input::Json;

use crate::{
    document::{self, member},
    drafts::{NamedValue, RowItem},
    target::{Role, Target},
};

fn by_tier(amounts: &[NamedValue]) -> BTreeMap<usize, Vec<&NamedValue>> {
    let mut tiers = BTreeMap::<usize, Vec<_>>::new();
    for amount in amounts {
        tiers.entry(amount.tier).or_default().push(amount);
    }
    tiers
}

/// Whether the higher tiers seem to stand in for the lower: most repeat all that the one below gives.
/// `None` if no set has two.
pub fn seem_to_replace(drafts: &[RowItem]) -> Option<bool> {
    let mut steps = 0;
    let mut repeating = 0;
    for draft in drafts {
        let tiers = Vec::from_iter(by_tier(&draft.amounts).into_values());
        for (lower, higher) in tiers.iter().zip(tiers.iter().skip(1)) {
            let is_repeated =
                |amount: &&NamedValue| higher.iter().any(|other| other.target == amount.target);
            let mut values = lower
                .iter()
                .filter(|amount| amount.target.role == Role::Values)
                .peekable();
            steps += 1;
            repeating += usize::from(values.peek().is_some() && values.all(is_repeated));
        }
    }
    (steps > 0).then_some(repeating * 2 > steps)
}

pub fn set_bonuses(set: &mut Json, amounts: &[NamedValue], replace: bool) {
    let bonus = |(pieces, amounts): (usize, Vec<&NamedValue>)| {
        let mut bonus = Json::object([("pieces", Json::Number(pieces as f64))]);
        for amount in amounts {
            amount.target.set(&mut bonus, amount.value.clone());
        }
        bonus
    };
    *member(set, "bonuses") = Json::List(by_tier(amounts).into_iter().map(bonus).collect());
    match replace {
        true => *member(set, "tiers") = "replace".into(),
        false => document::remove(set, "tiers"),
    }
}

/// "2: Might 5 · 3: Might 9, Guard 1".
pub fn describe_bonuses(set: &Json) -> String {
    let bonuses = document::list(set, "bonuses").iter().map(|bonus| {
        let pieces = document::text(bonus, "pieces").unwrap_or_default();
        let values = document::members(panoply_input::Fields::peek(bonus, "values")).iter();
        let values = values.map(|(key, value)| format!("{} {value}", document::spelt_out(key)));
        format!("{pieces}: {}", Vec::from_iter(values).join(", "))
    });
    Vec::from_iter(bonuses).join(" · ")
}

/// Each value once. One with tiers is a list by level, in which a number holds until the next.
pub fn by_level(amounts: &[NamedValue]) -> Vec<(&Target, Json)> {
    let mut values = Vec::<(&Target, Json)>::new();
    for (level, amounts) in by_tier(amounts) {
        for amount in amounts {
            let held = values
                .iter_mut()
                .find(|(target, _)| level > 0 && **target == amount.target);
            match held {
                Some((_, Json::List(list))) => extend(list, level, &amount.value),
                Some((_, constant)) => {
                    let mut list = vec![constant.clone()];
                    extend(&mut list, level, &amount.value);
                    *constant = Json::List(list);
                }
                None if level <= 1 => values.push((&amount.target, amount.value.clone())),
                None => {
                    let mut list = vec![Json::Number(0.0)];
                    extend(&mut list, level, &amount.value);
                    values.push((&amount.target, Json::List(list)));
                }
            }
        }
    }
    values
}

fn extend(list: &mut Vec<Json>, level: usize, value: &Json) {
    let last = list.last().cloned().unwrap_or(Json::Number(0.0));
    list.resize(level - 1, last);
    list.push(value.clone());
}
