//! The open draft: its sections, what is wrong with it, and its way to the players.

use std::sync::Arc;

use panoply_app::{
    design::{Document, FieldColumn, GAME, ITEMS, List, SECTIONS, Spot},
    format::Draft,
    study::Study,
};
use panoply_input::{Problem, ReadError, words::count};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    add_on_review::AddOnReview,
    desk::{Desk, PastedTable},
    entry_form::EntryForm,
    entry_list::EntryList,
    opened::{OpenedDraft, use_draft},
    review::{ContentCheck, Review},
    saving,
};
use crate::{
    browser,
    components::{Button, Excerpt, PageTitle, Panel, PublishButton, Select},
    hooks::use_timeout,
    pages::builds::download_ruleset,
    state::{DraftAction, Shared, use_dispatch, use_games, use_rules},
    tools::table_import::TableImport,
};

/// A document of more entries than this is checked only in a pause of the typing.
const CHECKED_AT_ONCE: usize = 600;
const PAUSE_MILLISECONDS: u32 = 400;
const PROBLEMS_SHOWN: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Entry(Spot),
    Table,
    Pasted,
    Check,
    Review,
}

#[derive(PartialEq, Properties)]
pub struct DraftEditorProps {
    pub draft: Arc<Draft>,
}

#[component]
pub fn DraftEditor(DraftEditorProps { draft }: &DraftEditorProps) -> Html {
    let dispatch = use_dispatch();
    let rules = use_rules();
    let opened = use_draft(draft);
    // It is kept here, since the workbench goes while a draft's new file is on its way.
    let tab = use_state_eq(|| Tab::Entry(Spot::default()));
    let missing = draft
        .base
        .as_ref()
        .filter(|base| rules.cache.is_missing(base));
    html! {
        <div class="stack editor">
            <PageTitle text={draft.name.to_string()}>
                <Button
                    label="Back to the workshop"
                    on_press={dispatch.sends(DraftAction::Show(None))}
                />
            </PageTitle>
            if let Some(OpenedDraft { document, taken_in }) = &*opened {
                <div class="stack" hidden={taken_in.is_none()}>
                    if let Some((edition, clashes)) = taken_in {
                        <p class="hint" role="status">
                            { format!("{} has changed since this draft was last edited. The draft has taken in those changes, and keeps its own.", edition.name) }
                        </p>
                        if !clashes.is_empty() {
                            <Excerpt
                                title="Changed in both, and kept as the draft has it"
                                total={clashes.len()}
                                lines={Vec::from_iter(clashes.iter().take(PROBLEMS_SHOWN).map(Html::from))}
                            />
                        }
                    }
                </div>
                <Workbench document={document.clone()} {tab} />
            } else if let Some(edition) = missing {
                <p class="error" role="alert">
                    { format!("This draft rests on {}, which this browser no longer has. Import that file or a backup, and it opens again.", edition.title()) }
                </p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WorkbenchProps {
    document: Shared<Document>,
    tab: UseStateHandle<Tab>,
}

#[component]
fn Workbench(WorkbenchProps { document, tab }: &WorkbenchProps) -> Html {
    let tab = tab.clone();
    let dispatch = use_dispatch();
    let preset = use_state_eq(|| 0);
    let paused = use_state_eq(|| document.clone());
    let latest = document.clone();
    use_timeout(
        document.clone(),
        Some(PAUSE_MILLISECONDS),
        paused
            .setter()
            .to_callback()
            .reform(move |()| latest.clone()),
    );
    let is_typed_in = matches!(*tab, Tab::Entry(_)) && document.size() > CHECKED_AT_ONCE;
    let checked = use_memo(
        if is_typed_in {
            (*paused).clone()
        } else {
            document.clone()
        },
        |checked| match checked.read() {
            Ok(ruleset) => {
                let mut warnings = checked.warnings(&ruleset);
                warnings
                    .iter_mut()
                    .for_each(|warning| warning.message.insert_str(0, "Warning: "));
                (Some(Arc::new(ruleset)), Shared::new(warnings))
            }
            Err(ReadError::Invalid(problems)) => (None, Shared::new(problems)),
            Err(other) => (
                None,
                Shared::new(vec![Problem::new(String::new(), other.to_string())]),
            ),
        },
    );
    let (valid, problems) = &*checked;
    let last_valid = use_mut_ref(|| None);
    valid
        .iter()
        .for_each(|ruleset| drop(last_valid.replace(Some(ruleset.clone()))));
    let sample = use_memo((Shared::from(&checked), *preset), |(_, preset)| {
        last_valid
            .borrow()
            .as_ref()
            .map(|ruleset| Shared::new(Study::sample(ruleset, *preset)))
    });

    let on_tab = tab.setter().to_callback();
    let on_select = on_tab.reform(Tab::Entry);
    let revealed = use_state(|| None::<Shared<(Spot, Option<FieldColumn>)>>);
    use_effect_with((*revealed).clone(), |revealed| {
        revealed
            .as_deref()
            .and_then(|(spot, column)| focus_field(*spot, column.as_ref()));
    });
    let select = on_select.clone();
    let on_reveal = revealed
        .setter()
        .to_callback()
        .reform(move |field: (Spot, _)| {
            select.emit(field.0);
            Some(Shared::new(field))
        });
    let pasted = use_state(|| None::<PastedTable>);
    let show = on_tab.clone();
    let on_paste_table = pasted.setter().to_callback().reform(move |table| {
        show.emit(Tab::Pasted);
        Some(table)
    });
    let games = use_games()
        .list()
        .into_iter()
        .map(|(id, _)| id.to_owned())
        .collect();
    let desk = Shared::new(Desk {
        on_reveal: on_reveal.clone(),
        on_paste_table,
        games,
        document: document.clone(),
        problems: problems.clone(),
        sample: Option::clone(&sample),
        on_select: on_select.clone(),
        dispatch,
    });
    let section_button = |at: usize| {
        let list = List::top(at);
        let title = SECTIONS[at].title;
        let label = if at == GAME {
            title.to_owned()
        } else {
            format!("{title} {}", document.rows(list).len())
        };
        let is_faulty = valid.is_none()
            && problems
                .iter()
                .any(|problem| Spot::of(problem).list.section == at);
        let pressed = matches!(*tab, Tab::Entry(spot) if spot.list.section == at);
        html! {
            <Button
                class={classes!(is_faulty.then_some("faulty"))}
                {label}
                {pressed}
                on_press={on_select.reform(move |()| list.at(0))}
            />
        }
    };
    let problem_line = |problem: &Problem| {
        let field = (Spot::of(problem), document.field_of(problem));
        html! {
            <>
                <button class="link" onclick={on_reveal.reform(move |_| field.clone())}>
                    { document.place_in_words(problem) }
                </button>
                { " " }
                { &problem.message }
            </>
        }
    };
    let presets = sample
        .iter()
        .flat_map(|sample| &sample.ruleset.presets)
        .map(|(name, _)| name.to_string());
    let presets = Vec::from_iter(presets.chain(["No gear".to_owned()]));
    html! {
        <>
            <div class="actions sections" role="group" aria-label="Part of the ruleset">
                { for (0..SECTIONS.len()).map(section_button) }
                <Button
                    label="Load a table"
                    icon="import"
                    pressed={*tab == Tab::Table}
                    on_press={on_tab.reform(|()| Tab::Table)}
                />
                <Button
                    label="Content check"
                    icon="search"
                    pressed={*tab == Tab::Check}
                    on_press={on_tab.reform(|()| Tab::Check)}
                />
                <Button
                    label="Review and use"
                    icon="check"
                    primary={*tab != Tab::Review}
                    pressed={*tab == Tab::Review}
                    on_press={on_tab.reform(|()| Tab::Review)}
                />
            </div>
            { match (*tab, valid, &*sample) {
                (Tab::Entry(spot), ..) if spot.list.section == GAME => html! { <Panel title="Game"><EntryForm desk={desk.clone()} {spot} /></Panel> },
                (Tab::Entry(spot), ..) => html! {
                    <Panel key={spot.list.section} title={SECTIONS[spot.list.section].title}>
                        <EntryList desk={desk.clone()} list={spot.outer().list} selected={spot} />
                    </Panel>
                },
                (Tab::Check, Some(_), Some(sample)) => html! { <ContentCheck sample={sample.clone()} /> },
                (Tab::Review, Some(_), _) if document.is_add_on() => html! { <AddOnReview document={document.clone()} /> },
                (Tab::Review, Some(ruleset), _) => {
                    let taken = ruleset.clone();
                    let file = ruleset.clone();
                    let settled = document.clone();
                    let settle = desk.dispatch.callback(move |()| saving::settle(&settled));
                    let download = move |()| {
                        download_ruleset(&file);
                        settle.emit(());
                    };
                    html! {
                        <Panel title="Review and use">
                            <Review ruleset={ruleset.clone()} on_take={desk.dispatch.callback(move |builds| DraftAction::Take(taken.clone(), builds))}>
                                <Button label="Download the ruleset" icon="export" on_press={download} />
                                <PublishButton ruleset={ruleset.clone()} is_draft=true />
                            </Review>
                        </Panel>
                    }
                }
                (Tab::Table, ..) => html! { <TableTab key="chosen" desk={desk.clone()} /> },
                (Tab::Pasted, ..) => html! { <TableTab key="pasted" desk={desk.clone()} pasted={(*pasted).clone()} /> },
                _ => html! { <p class="error">{ "Mend the errors below first. The draft is saved, and builds keep the version that they have." }</p> },
            } }
            <div class="panel stack draft-state">
                if !problems.is_empty() {
                    <Excerpt
                        title={if valid.is_some() { "Warnings" } else { "Errors" }}
                        total={problems.len()}
                        lines={Vec::from_iter(problems.iter().take(PROBLEMS_SHOWN).map(problem_line))}
                    />
                }
                if let (Some(_), Some(sample)) = (valid, &*sample) {
                    <div class="heading">
                        <p class="verdict">
                            for stat in sample.ruleset.headline.iter().map(|at| &sample.ruleset.stats[*at]) {
                                <span>
                                    { format!("{} {} ", stat.name, stat.show(sample.value(stat))) }
                                </span>
                            }
                            if problems.is_empty() {
                                <small class="gain">{ "No errors" }</small>
                            } else {
                                <small class="warning">{ count(problems.len(), "warning") }</small>
                            }
                        </p>
                        <Select
                            label="Sample build"
                            chosen={preset.min(presets.len() - 1)}
                            options={presets}
                            on_change={preset.setter().to_callback()}
                        />
                    </div>
                }
            </div>
        </>
    }
}

/// Focuses a field of an entry's form, or else its first.
fn focus_field(spot: Spot, column: Option<&FieldColumn>) -> Option<()> {
    let entry = format!("[data-entry={:?}]", spot.place());
    let field = column.map(|column| format!("{entry}[data-field={:?}]", column.place()));
    let find = |holder: String| {
        browser::document()
            .query_selector(&format!("{holder} :is(input, textarea, select)"))
            .ok()?
    };
    let control: HtmlElement = field
        .and_then(find)
        .or_else(|| find(entry))?
        .dyn_into()
        .ok()?;
    control.focus().ok()
}

#[derive(PartialEq, Properties)]
struct TableTabProps {
    desk: Shared<Desk>,
    /// Without one, it asks for a table.
    #[prop_or_default]
    pasted: Option<PastedTable>,
}

#[component]
fn TableTab(TableTabProps { desk, pasted }: &TableTabProps) -> Html {
    let file = use_memo(desk.document.clone(), |document| document.file());
    let spot = pasted
        .as_ref()
        .map_or(List::top(ITEMS).at(0), |pasted| pasted.spot);
    let on_back = pasted
        .as_ref()
        .map(|_| desk.on_select.reform(move |()| spot));
    let desk = desk.clone();
    let on_take = move |file| {
        desk.dispatch
            .send(saving::settle(&desk.document.replaced(file)));
        desk.on_select.emit(spot);
    };
    html! {
        <Panel title="Load a table">
            <TableImport
                document={Shared::from(&file)}
                files={Vec::from_iter(pasted.iter().map(|pasted| pasted.file.clone()))}
                subject={pasted.as_ref().map(|pasted| pasted.subject.clone())}
                {on_take}
                {on_back}
            />
        </Panel>
    }
}
