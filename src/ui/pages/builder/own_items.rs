//! The items that a player adds to a ruleset's game, without editing the ruleset.

use std::rc::Rc;

use panoply_app::session::{GearForm, OwnedGear};
use panoply_input::words::capitalized;
use panoply_rules::Text;
use yew::prelude::*;

use crate::{
    components::{AddPicker, Button, Form, ItemLine, Select, TextField, nothing},
    hooks::use_character,
    state::{
        Focus, GameAction, LibraryAction, use_current_build, use_dispatch, use_focus_target,
        use_games, use_library, use_provided_reducer, use_rules,
    },
};

/// The form's contents. They outlive the dialog, so that closing it loses nothing.
#[derive(Default, PartialEq)]
pub struct GearDraft(GearForm);

impl Reducible for GearDraft {
    type Action = GearForm;

    fn reduce(self: Rc<Self>, form: GearForm) -> Rc<Self> {
        Rc::new(Self(form))
    }
}

#[component]
pub fn OwnItems() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let rules = use_rules();
    let games = use_games();
    let library = use_library();
    let draft = use_provided_reducer::<GearDraft>();
    let node = use_focus_target(Focus::DialogField);
    let was_sent = use_state_eq(|| false);
    let view = use_character(current.record());
    let Some(ruleset) = rules.stock.as_ref().map(|stock| stock.ruleset.clone()) else {
        return nothing();
    };
    let form = &draft.0;
    let read = draft.0.read(&ruleset);
    let problem = |place: &str| {
        let problems = read
            .as_ref()
            .err()
            .filter(|_| *was_sent || place != "name")?;
        problems
            .iter()
            .find(|problem| problem.place == place)
            .map(|problem| problem.message.clone())
    };
    let labels = |texts: &[Text]| Vec::from_iter(texts.iter().map(|text| capitalized(text)));
    let kinds = GearForm::kinds(&ruleset);
    let types = form.types(&ruleset);
    let kind = form.kind(&ruleset);
    let offered = form.offered(&ruleset);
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
    let preview = view
        .zip(form.item(&ruleset))
        .and_then(|(view, item)| view.own_item(&item));

    let on_submit = {
        let dispatch = dispatch.clone();
        let draft = draft.clone();
        let read = read.clone();
        let was_sent = was_sent.setter();
        move |()| {
            was_sent.set(read.is_err());
            if let Ok(gear) = read.clone() {
                dispatch.send(GameAction::AddGear(gear));
                draft.dispatch(GearForm::default());
            }
        }
    };
    let kind_ids = kinds.clone();
    let type_ids = types.clone();
    let own = OwnedGear::new(&library, &rules.cache, games).own_items(ruleset.id());
    html! {
        <div class="split">
            <Form {on_submit}>
                <div class="form-grid">
                    <div class="whole">
                        <TextField
                            {node}
                            label="Name"
                            value={form.name.clone()}
                            problem={problem("name")}
                            on_input={setter(&draft, |form, name| form.name = name)}
                        />
                    </div>
                    <Select
                        label="Kind"
                        options={labels(&kinds)}
                        chosen={kinds.iter().position(|text| Some(text) == kind.as_ref()).unwrap_or(0)}
                        on_change={setter(&draft, move |form, at: usize| form.kind = kind_ids.get(at).cloned())}
                    />
                    <Select
                        label="Type"
                        options={[vec!["None".to_owned()], labels(&types)].concat()}
                        chosen={types.iter().position(|item_type| Some(item_type) == form.item_type.as_ref()).map_or(0, |at| at + 1)}
                        on_change={setter(&draft, move |form, at: usize| form.item_type = at.checked_sub(1).map(|at| type_ids[at].clone()))}
                    />
                    for (at, value, typed) in fields {
                        <TextField
                            label={value.label()}
                            value={typed.clone()}
                            problem={problem(&format!("values.{}", value.id))}
                            on_input={setter(&draft, move |form, text| form.values[at].1 = text)}
                        />
                    }
                </div>
                if !unused.is_empty() {
                    <AddPicker
                        key={format!("{kind:?}")}
                        label="Give it a value"
                        options={unused_names}
                        on_add={setter(&draft, move |form, at: usize| form.values.push((unused[at].id.clone(), String::new())))}
                    />
                }
                <p class="hint">{ "Type 1 for a yes. An empty value is left out." }</p>
                if let Some(item) = preview {
                    <div><ItemLine {item} /></div>
                }
                <div
                    class="actions"
                >
                    <Button label="Save" primary=true />
                </div>
            </Form>
            <div class="stack form-preview">
                <h3>{ format!("Yours for {}", ruleset.name()) }</h3>
                <p class="hint">
                    { "They are listed among the items, and travel inside a build that wears them." }
                </p>
                <ul class="lines">
                    for (key, gear) in own {
                        <li key={key.as_str()} class="line">
                            <b>{ gear.name.to_string() }</b>
                            <Button
                                label="Delete"
                                about={gear.name.to_string()}
                                icon="trash"
                                compact=true
                                on_press={dispatch.sends(LibraryAction::Delete(vec![key.clone()]))}
                            />
                        </li>
                    }
                </ul>
            </div>
        </div>
    }
}

fn setter<T: 'static>(
    draft: &UseReducerHandle<GearDraft>,
    set: impl Fn(&mut GearForm, T) + 'static,
) -> Callback<T> {
    let draft = draft.clone();
    Callback::from(move |value| {
        let mut form = draft.0.clone();
        set(&mut form, value);
        draft.dispatch(form);
    })
}
