use std::{rc::Rc, sync::Arc};

use panoply_app::{
    character::{ClassView, ItemView},
    format::{Kind, Record},
    session::{AvailableContent, RecordForm},
    storage::Key,
};
use panoply_classic::content;
use panoply_games::battle::built_in;
use panoply_input::words::Keyword;
use yew::prelude::*;

use crate::{
    components::{Button, ClassSummary, EncounterSummary, EnemySummary, ItemLine, ShowMore},
    hooks::{bring_forward, use_newest},
    state::{EditorAction, LibraryAction, use_dispatch},
};

/// How many of the user's own are listed at first, and with each "Show more".
const PAGE: usize = 12;

#[derive(PartialEq, Properties)]
pub struct RecordListProps {
    pub content: Rc<AvailableContent>,
    /// Classes, enemies or encounters.
    pub kind: Kind,
}

/// The user's own records of one kind, then the built-in ones.
#[component]
pub fn RecordList(RecordListProps { content, kind }: &RecordListProps) -> Html {
    let (mut own, built_in, new): (Vec<_>, Vec<_>, fn() -> RecordForm) = match kind {
        Kind::Enemy => (
            keyed(&content.own_enemies, Record::Enemy),
            built_in::enemies()
                .iter()
                .cloned()
                .map(Arc::new)
                .map(Record::Enemy)
                .collect(),
            RecordForm::new_enemy,
        ),
        Kind::Encounter => (
            keyed(&content.own_encounters, Record::Encounter),
            built_in::encounters()
                .iter()
                .map(|(_, encounter)| Record::Encounter(encounter.clone()))
                .collect(),
            RecordForm::new_encounter,
        ),
        _ => (
            keyed(&content.own_classes, Record::Class),
            content::classes()
                .iter()
                .cloned()
                .map(Record::Class)
                .collect(),
            RecordForm::new_class,
        ),
    };
    let limit = use_state(|| PAGE);
    let newest = use_newest(&Kind::CONTENT);
    let shown = *limit;
    let total = own.len();
    bring_forward(&mut own, shown, |(key, _)| Some(key) == newest.as_ref());
    let on_press = use_dispatch().callback(move |()| EditorAction::New(new()));
    html! {
        <>
            <div class="actions">
                <Button label={format!("New {}", kind.id())} icon="plus" {on_press} />
            </div>
            <ul class="lines records">
                for (key, record) in own.into_iter().take(shown) {
                    <RecordLine key={key.as_str()} saved={key.clone()} {record} />
                }
                if shown < total {
                    <li><ShowMore {shown} {total} on_more={move |()| limit.set(shown + PAGE)} /></li>
                }
                for record in built_in {
                    <RecordLine saved={None} {record} />
                }
            </ul>
        </>
    }
}

fn keyed<T: Clone>(own: &[(Key, T)], record: fn(T) -> Record) -> Vec<(Key, Record)> {
    own.iter()
        .cloned()
        .map(|(key, content)| (key, record(content)))
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct RecordLineProps {
    /// A built-in record has no key, and can only be copied.
    pub saved: Option<Key>,
    pub record: Record,
}

#[component]
pub fn RecordLine(RecordLineProps { saved, record }: &RecordLineProps) -> Html {
    let dispatch = use_dispatch();
    let about = &AttrValue::from(record.name().to_string());
    let summary = match record.clone() {
        Record::Item(item) => html! { <ItemLine item={ItemView::from(&item)} /> },
        Record::Class(class) => html! { <ClassSummary class={ClassView::from(&class)} /> },
        Record::Enemy(enemy) => html! { <EnemySummary {enemy} /> },
        Record::Encounter(encounter) => html! { <EncounterSummary {encounter} /> },
        _ => html! { { about } },
    };
    html! {
        <li class="line">
            { summary }
            <div class="actions">
                <Button
                    label="Copy"
                    {about}
                    icon="copy"
                    compact=true
                    on_press={dispatch.sends(EditorAction::Copy(record.clone()))}
                />
                if let Some(key) = saved {
                    <Button
                        label="Edit"
                        {about}
                        icon="edit"
                        compact=true
                        on_press={dispatch.sends(EditorAction::Edit(key.clone(), record.clone()))}
                    />
                    <Button
                        label="Delete"
                        {about}
                        icon="trash"
                        compact=true
                        on_press={dispatch.sends(LibraryAction::Delete(vec![key.clone()]))}
                    />
                }
            </div>
        </li>
    }
}
