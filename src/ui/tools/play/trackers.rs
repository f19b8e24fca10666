//! Pools, boxes and lines of text, the rests that refill them, and the pack.

use panoply_app::{
    character::MOST_BOXES,
    play::{PlayMove, Tabletop},
};
use panoply_rules::{TrackerLayout, TrackerRow, shown};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::lists::headed_panel;
use crate::components::Button;

pub fn vitals(table: &Tabletop, on_move: &Callback<PlayMove>) -> Html {
    // One that takes another's losses is drawn with it.
    let is_apart = |row: &&TrackerRow| {
        let mut vitals = table.vitals();
        !vitals.any(|other| row.absorbs.as_ref() == Some(&other.key))
    };
    html! {
        <section class="panel vitals" aria-label="Vitals">
            <dl>
                for (name, text) in table.headline() {
                    <div><dt>{ &*name }</dt><dd>{ text }</dd></div>
                }
            </dl>
            for row in table.vitals().filter(is_apart) { { tracker(table, row, on_move) } }
        </section>
    }
}

pub fn tracker_groups(table: &Tabletop, on_move: &Callback<PlayMove>) -> Html {
    let panels = table.tracker_groups().into_iter().map(|group| {
        let rows = group.rows.iter().map(|row| tracker(table, row, on_move));
        let content = html! { <div class="tracked">{ for rows }</div> };
        headed_panel(group.heading.as_deref().unwrap_or_default(), content)
    });
    html! {
        <>
            <div class="rests">
                for (at, name) in table.rests().into_iter().enumerate() {
                    <Button
                        label={name.to_string()}
                        icon="rest"
                        on_press={on_move.reform(move |()| PlayMove::Rest(at))}
                    />
                }
            </div>
            { for panels }
            if !table.pack().is_empty() { { headed_panel("Pack", pack(table, on_move)) } }
        </>
    }
}

pub fn tracker(table: &Tabletop, row: &TrackerRow, on_move: &Callback<PlayMove>) -> Html {
    match (row.layout, row.most) {
        (TrackerLayout::Text, _) => words(row, on_move),
        (TrackerLayout::Boxes, Some(1.0)) if !row.starts_full => mark(row, on_move),
        (TrackerLayout::Boxes, Some(most)) if most <= MOST_BOXES => boxes(row, most, on_move),
        _ => html! { <Pool row={row.clone()} buffer={table.buffer_of(row).cloned()} {on_move} /> },
    }
}

fn mark(row: &TrackerRow, on_move: &Callback<PlayMove>) -> Html {
    let step = PlayMove::Set(row.clone(), 1.0 - row.now);
    html! {
        <Button
            class="mark"
            label={row.name.to_string()}
            pressed={row.now > 0.0}
            on_press={on_move.reform(move |()| step.clone())}
        />
    }
}

/// A ticked box is one that has been used or gained, as on paper. Any box takes one step.
fn boxes(row: &TrackerRow, most: f64, on_move: &Callback<PlayMove>) -> Html {
    let (ticked, step) = match row.starts_full {
        true => (most - row.now, -1.0),
        false => (row.now, 1.0),
    };
    let each_box = (1..=most as u32).map(|number| {
        let checked = f64::from(number) <= ticked;
        let now = row.now + if checked { -step } else { step };
        let row = row.clone();
        html! {
            <button
                type="button"
                role="checkbox"
                data-pace="repeating"
                aria-checked={checked.to_string()}
                aria-label={format!("{} {number}", row.name)}
                onclick={on_move.reform(move |_| PlayMove::Set(row.clone(), now))}
            />
        }
    });
    html! {
        <div class="boxes" role="group" aria-label={row.name.to_string()}>
            <span>
                { &*row.name }{ " " }
                if row.starts_full { <small>{ format!("{} left", shown::plain(row.now)) }</small> }
            </span>
            { for each_box }
        </div>
    }
}

fn words(row: &TrackerRow, on_move: &Callback<PlayMove>) -> Html {
    let write = {
        let row = row.clone();
        on_move.reform(move |words| PlayMove::Write(row.clone(), words))
    };
    let typed = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <div class="text-tracker">
            <label>
                <span>{ &*row.name }</span>
                <input type="text" autocomplete="off" value={row.words.to_string()} onchange={write.reform(typed)} />
            </label>
            if !row.words.is_empty() {
                <Button label="End" about={row.name.to_string()} on_press={write.reform(|()| String::new())} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PoolProps {
    pub row: TrackerRow,
    /// The tracker that takes its losses first. Only health has one.
    #[prop_or_default]
    pub buffer: Option<TrackerRow>,
    pub on_move: Callback<PlayMove>,
}

/// A number, and a field for what is taken or added. An empty field stands for 1.
#[component]
pub fn Pool(props: &PoolProps) -> Html {
    let row = &props.row;
    let typed = use_state_eq(String::new);
    let amount = match typed.trim() {
        "" => Some(1.0),
        digits => digits.parse::<u32>().ok().map(f64::from),
    };
    let button = |label: &'static str, row: &TrackerRow, step: fn(TrackerRow, f64) -> PlayMove| {
        let about = row.name.to_string();
        let row = row.clone();
        let typed = typed.setter();
        let on_press = props.on_move.reform(move |()| {
            typed.set(String::new());
            step(row.clone(), amount.unwrap_or(0.0))
        });
        html! { <Button {label} {about} disabled={amount.is_none()} {on_press} /> }
    };
    let text = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
    let buffered = props.buffer.as_ref().filter(|buffer| buffer.now > 0.0);
    html! {
        <div class="pool" role="group" aria-label={row.name.to_string()}>
            <p>
                <span>{ &*row.name }</span>{ " " }
                <b>{ shown::plain(row.now) }</b>
                if let Some(most) = row.most { { format!(" / {}", shown::plain(most)) } }
                if let Some(buffer) = buffered {
                    { " " }<em class="gain">{ format!("+{}", shown::plain(buffer.now)) }</em>
                }
            </p>
            if let Some(most) = row.most {
                <meter aria-hidden="true" max={most.to_string()} value={row.now.to_string()} />
            }
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                placeholder="1"
                aria-label={format!("Amount of {}", row.name)}
                aria-invalid={amount.is_none().then_some("true")}
                value={String::clone(&typed)}
                oninput={typed.setter().to_callback().reform(text)}
            />
            if let Some(buffer) = &props.buffer {
                { button("Damage", row, PlayMove::Lose) }
                { button("Heal", row, PlayMove::Gain) }
                { button("Temp", buffer, PlayMove::Renew) }
            } else {
                { button("Spend", row, PlayMove::Lose) }
                { button("Gain", row, PlayMove::Gain) }
            }
            if amount.is_none() { <p class="problem">{ "Type a whole number." }</p> }
        </div>
    }
}

fn pack(table: &Tabletop, on_move: &Callback<PlayMove>) -> Html {
    let lines = table.pack().into_iter().enumerate().map(|(at, (name, count))| {
        let step = |label: &'static str, icon: &'static str, count: usize| {
            let on_press = on_move.reform(move |()| PlayMove::Count(at, count));
            html! { <Button {label} about={name.to_string()} {icon} compact=true repeating={count > 0} {on_press} /> }
        };
        html! {
            <li class="line">
                <span>{ &*name }</span>
                { step("One less", "minus", count - 1) }
                <b>{ count }</b>
                { step("One more", "plus", count + 1) }
            </li>
        }
    });
    html! { <ul class="lines">{ for lines }</ul> }
}
