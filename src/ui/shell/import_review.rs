use panoply_app::{
    character::ItemView,
    format::{Bundle, BundleKind, Difference, Record},
    session::outline,
    storage::{Arrival, ArrivalStatus, MergePreview, OnChange},
};
use panoply_input::words::count;
use yew::prelude::*;

use crate::{
    components::{Button, Excerpt, ItemLine, Radio},
    state::{
        Focus, ImportAction, Review, Shared, use_dispatch, use_focus_target, use_library, use_rules,
    },
};

/// How many entries of each group are listed.
const LISTED: usize = 100;
/// More notes than this scroll by themselves.
const FEW: usize = 4;
const CHOICES: [(OnChange, &str); 3] = [
    (OnChange::Replace, "Replace mine"),
    (OnChange::KeepBoth, "Keep both"),
    (OnChange::Skip, "Keep only mine"),
];

#[derive(PartialEq, Properties)]
pub struct ImportReviewProps {
    pub review: Shared<Review>,
    pub on_back: Callback<()>,
    /// How the file was read.
    pub children: Html,
}

/// What a backup, pack or sheet would do to the library, shown before it is done.
#[component]
pub fn ImportReview(
    ImportReviewProps {
        review,
        on_back,
        children,
    }: &ImportReviewProps,
) -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let node = use_focus_target(Focus::Review);
    let on_change = use_state_eq(|| OnChange::usual_for(review.bundle.kind));

    let Bundle {
        kind,
        problems,
        notes,
        ..
    } = &*review.bundle;
    let MergePreview {
        arrivals, warnings, ..
    } = &review.preview;
    let with = |status| {
        arrivals
            .iter()
            .filter(move |arrival| arrival.status == status)
    };
    let new: Vec<&Record> = with(ArrivalStatus::New)
        .map(|arrival| &arrival.record)
        .collect();
    let changed = arrivals
        .iter()
        .filter_map(|Arrival { record, status, .. }| {
            let ArrivalStatus::Changed { key, .. } = status else {
                return None;
            };
            Some((library.get(key)?.record(), record))
        });
    let changed: Vec<(&Record, &Record)> = changed.collect();
    let source = match kind {
        BundleKind::Backup => "Backup",
        BundleKind::Pack => "Pack",
        BundleKind::Spreadsheet => "Sheet of items",
    };
    let repeated = match with(ArrivalStatus::Repeated).count() {
        0 => String::new(),
        repeated => format!("{repeated} repeated, "),
    };
    let summary = format!(
        "{source}: {} new, {} changed, {} already here, {repeated}{}",
        new.len(),
        changed.len(),
        with(ArrivalStatus::Same).count(),
        count(problems.len(), "problem"),
    );

    let invalid: Vec<Html> = problems
        .iter()
        .map(|problem| html! { <p class="problem">{ problem }</p> })
        .collect();
    let line = |record: &&Record| html! { <RecordLine record={(*record).clone()} /> };
    let pair = |(own, incoming): &(&Record, &Record)| {
        html! { <Differences own={(*own).clone()} incoming={(*incoming).clone()} /> }
    };
    let taken = review.describe_taken(*on_change);
    html! {
        <div class="stack">
            <p ref={node} class="verdict" tabindex="-1">{ summary }</p>
            { children.clone() }
            if notes.len() > FEW {
                <Excerpt title="Notes" total={notes.len()} lines={listed(notes)} />
            } else {
                for note in notes { <p class="hint">{ note }</p> }
            }
            if !invalid.is_empty() {
                <Excerpt title="Invalid, and left out" total={problems.len()} lines={invalid} />
            }
            if !warnings.is_empty() {
                <Excerpt title="Names used twice" total={warnings.len()} lines={listed(warnings)} />
            }
            if !new.is_empty() {
                <Excerpt
                    title="New"
                    total={new.len()}
                    lines={Vec::from_iter(new.iter().take(LISTED).map(line))}
                />
            }
            if !changed.is_empty() {
                <Excerpt
                    title="Different from yours"
                    total={changed.len()}
                    lines={Vec::from_iter(changed.iter().take(LISTED).map(pair))}
                />
            }
            if *kind == BundleKind::Spreadsheet {
                <div class="actions">
                    <Button
                        label="Make a new game of this table instead"
                        on_press={dispatch.sends(ImportAction::Map(None))}
                    />
                </div>
            }
            <div
                class="actions foot"
            >
                if !changed.is_empty() {
                    <div class="whole" role="radiogroup" aria-label="Where they differ">
                        for (choice, label) in CHOICES {
                            <Radio
                                group="on-change"
                                {label}
                                checked={choice == *on_change}
                                on_choose={on_change.setter().to_callback().reform(move |()| choice)}
                            />
                        }
                    </div>
                }
                <Button
                    label={taken.as_ref().map_or("Nothing to take".to_owned(), |taken| format!("Take {taken}"))}
                    primary=true
                    disabled={taken.is_none()}
                    on_press={dispatch.sends(ImportAction::Take(*on_change))}
                />
                <Button label="Back" on_press={on_back.clone()} />
            </div>
        </div>
    }
}

fn listed(lines: &[String]) -> Vec<Html> {
    lines.iter().take(LISTED).map(Html::from).collect()
}

#[derive(PartialEq, Properties)]
struct DifferencesProps {
    own: Record,
    incoming: Record,
}

/// Each field that differs, from the user's value to the incoming one.
#[component]
fn Differences(DifferencesProps { own, incoming }: &DifferencesProps) -> Html {
    let names = use_rules().cache.names_for(incoming);
    html! {
        <div class="differences">
            <b>{ names.title(own) }</b>
            <ul>
                for Difference { field, old, new } in own.differences(incoming, &names) {
                    <li>
                        <span class="hint">{ field }{ ": " }</span>
                        { format!("{old} → {new}") }
                    </li>
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RecordLineProps {
    record: Record,
}

#[component]
fn RecordLine(RecordLineProps { record }: &RecordLineProps) -> Html {
    let cache = use_rules().cache;
    match record {
        Record::Item(item) => html! { <ItemLine item={ItemView::from(item)} /> },
        _ => format!(
            "{} ({})",
            cache.names_for(record).title(record),
            outline(record, &cache)
        )
        .into(),
    }
}
