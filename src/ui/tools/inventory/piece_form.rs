//! The form for a player's own item, mod or option.

use std::{rc::Rc, sync::Arc};

use panoply_app::{
    character::{Change, ExtrasChange, View},
    session::{GearForm, PieceSort},
};
use panoply_input::{Json, words::capitalized};
use panoply_rules::{Source, Text};
use yew::prelude::*;

use crate::{
    components::{AddPicker, Button, FieldKind, Form, ItemLine, Select, TextField, nothing},
    hooks::use_character,
    state::{
        Action, BuildAction, Focus, ShellAction, use_current_build, use_dispatch, use_focus_target,
        use_provided_reducer,
    },
};

/// The forms that are open. They outlive their dialogs, so that closing one loses nothing.
#[derive(Clone, Default, PartialEq)]
pub struct GearDraft {
    pub piece: Option<GearForm>,
    pub option: Option<GearForm>,
}

pub enum DraftChange {
    Piece(Option<GearForm>),
    Option(Option<GearForm>),
}

impl Reducible for GearDraft {
    type Action = DraftChange;

    fn reduce(self: Rc<Self>, change: DraftChange) -> Rc<Self> {
        let mut draft = Rc::unwrap_or_clone(self);
        match change {
            DraftChange::Piece(form) => draft.piece = form,
            DraftChange::Option(form) => draft.option = form,
        }
        Rc::new(draft)
    }
}

#[derive(PartialEq, Properties)]
pub struct OwnOptionProps {
    pub choice: usize,
    /// The one to change, as it is written.
    pub old: Option<Arc<Json>>,
}

/// A feat or a spell that the game lacks, which is kept in the build.
#[component]
pub fn OwnOption(OwnOptionProps { choice, old }: &OwnOptionProps) -> Html {
    let dispatch = use_dispatch();
    let draft = use_provided_reducer::<GearDraft>();
    let current = use_current_build();
    let Some(view) = use_character(current.record()) else {
        return nothing();
    };
    let old = old
        .as_ref()
        .and_then(|written| view.own_pick(*choice, written));
    let fresh = GearForm::for_option(view.ruleset(), *choice, old.as_ref());
    let form = draft.option.clone().filter(|form| form.continues(&fresh));
    let on_form = draft.dispatcher().to_callback().reform(DraftChange::Option);
    let on_close = on_form.reform({
        let dispatch = dispatch.clone();
        move |()| {
            dispatch.send(ShellAction::CloseDialog);
            None
        }
    });
    let choice = *choice;
    let before = view.clone();
    let on_save = dispatch.callback(move |new| {
        let old = old.clone();
        let change = ExtrasChange::OwnOption {
            choice,
            old,
            new: Some(new),
        };
        match before.changed(Change::Extras(change)) {
            Ok(build) => Action::from(BuildAction::Replace { build, field: None }),
            Err(error) => ShellAction::Say(error.to_string()).into(),
        }
    });
    html! { <PieceForm {view} form={form.unwrap_or(fresh)} on_form={on_form.reform(Some)} {on_save} {on_close} /> }
}

#[derive(PartialEq, Properties)]
pub struct PieceFormProps {
    pub view: View,
    pub form: GearForm,
    pub on_form: Callback<GearForm>,
    pub on_save: Callback<Arc<Source>>,
    /// After saving, and in place of it.
    pub on_close: Callback<()>,
}

#[component]
pub fn PieceForm(props: &PieceFormProps) -> Html {
    let PieceFormProps {
        view,
        form,
        on_close,
        ..
    } = props;
    let node = use_focus_target(Focus::DialogField);
    let was_sent = use_state_eq(|| false);
    let ruleset = view.ruleset();
    let read = form.read(ruleset);
    let problems = read.as_ref().err().map_or(&[][..], Vec::as_slice);
    let problem = |place: &str| {
        let found = problems.iter().find(|problem| problem.place == place);
        found
            .filter(|_| *was_sent || place != "name")
            .map(|problem| problem.message.clone())
    };
    let offered = form.offered(ruleset);
    let fields = form
        .values
        .iter()
        .enumerate()
        .filter_map(|(at, (id, typed))| {
            Some((at, offered.iter().find(|value| value.id == *id)?, typed))
        });
    let mut unused = offered.clone();
    unused.retain(|value| form.values.iter().all(|(id, _)| *id != value.id));
    let unused_names = Vec::from_iter(unused.iter().map(|value| value.name.clone()));
    // Those of a part that the form has no field for.
    let others = problems.iter().filter(|problem| {
        !["name", "description", "values"]
            .iter()
            .any(|field| problem.place.starts_with(field))
    });
    let preview = form
        .item(ruleset)
        .filter(|_| !matches!(form.sort, PieceSort::Option(_)));

    let on_submit = {
        let read = read.clone();
        let was_sent = was_sent.setter();
        let on_save = props.on_save.clone();
        let on_close = on_close.clone();
        move |()| match read.clone() {
            Ok(piece) => {
                on_close.emit(());
                on_save.emit(piece);
            }
            Err(_) => was_sent.set(true),
        }
    };
    html! {
        <Form {on_submit}>
            <div class="form-grid">
                <div class="whole">
                    <TextField
                        {node}
                        label="Name"
                        value={form.name.clone()}
                        problem={problem("name")}
                        on_input={setter(props, |form, name| form.name = name)}
                    />
                </div>
                if form.sort == PieceSort::Item { { kind_and_type(props) } }
                for (at, value, typed) in fields {
                    <TextField
                        label={value.label()}
                        kind={FieldKind::Signed}
                        value={typed.clone()}
                        problem={problem(&format!("values.{}", value.id))}
                        on_input={setter(props, move |form, text| form.values[at].1 = text)}
                    />
                }
            </div>
            if !unused.is_empty() {
                <AddPicker
                    key={format!("{:?}", form.kind)}
                    label="Give it a value"
                    options={unused_names}
                    on_add={setter(props, move |form, at: usize| form.values.push((unused[at].id.clone(), String::new())))}
                />
            }
            <p class="hint">{ "Type 1 for a yes. An empty value is left out." }</p>
            <TextField
                label="Description"
                value={form.description.clone()}
                problem={problem("description")}
                on_input={setter(props, |form, text| form.description = text)}
            />
            for other in others { <p class="problem">{ format!("At {}: {}", other.place, other.message) }</p> }
            if let Some(piece) = preview { <div><ItemLine item={view.piece_view(&piece)} /></div> }
            <div class="actions">
                <Button label="Save" primary=true />
                <Button label="Cancel" on_press={on_close.clone()} />
            </div>
        </Form>
    }
}

fn kind_and_type(props: &PieceFormProps) -> Html {
    let form = &props.form;
    let ruleset = props.view.ruleset();
    let labels = |texts: &[Text]| Vec::from_iter(texts.iter().map(|text| capitalized(text)));
    let position = |texts: &[Text], chosen: Option<Text>| {
        texts.iter().position(|text| Some(text) == chosen.as_ref())
    };
    let kinds = form.kinds(ruleset);
    let types = form.types(ruleset);
    html! {
        <>
            <Select
                label="Kind"
                options={labels(&kinds)}
                chosen={position(&kinds, form.kind(ruleset)).unwrap_or(0)}
                on_change={setter(props, { let kinds = kinds.clone(); move |form, at: usize| form.kind = kinds.get(at).cloned() })}
            />
            <Select
                label="Type"
                options={[vec!["None".to_owned()], labels(&types)].concat()}
                chosen={position(&types, form.item_type(ruleset)).map_or(0, |at| at + 1)}
                on_change={setter(props, { let types = types.clone(); move |form, at: usize| form.item_type = at.checked_sub(1).map(|at| types[at].clone()) })}
            />
        </>
    }
}

fn setter<T: 'static>(
    props: &PieceFormProps,
    set: impl Fn(&mut GearForm, T) + 'static,
) -> Callback<T> {
    let old = props.form.clone();
    props.on_form.reform(move |value| {
        let mut form = old.clone();
        set(&mut form, value);
        form
    })
}
