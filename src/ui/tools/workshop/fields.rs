//! The controls of the workshop's forms. Each is bound to a place of the draft.

use panoply_app::session::RecordForm;
use panoply_classic::Attribute;
use panoply_input::{
    Problem,
    words::{Keyword, capitalized},
};
use yew::prelude::*;

use crate::{
    components::{Checkbox, FieldKind, Select, TextField, nothing},
    state::{EditorAction, Focus, Shared, use_dispatch, use_focus_target},
};

/// What the editor provides to its fields.
pub struct DraftForm {
    pub draft: RecordForm,
    pub problems: Vec<Problem>,
}

#[hook]
pub fn use_draft_form() -> Shared<DraftForm> {
    use_context().expect("RecordEditor provides its draft")
}

/// The callback that sets a place's text.
#[hook]
pub fn use_setter(place: &str) -> Callback<String> {
    let place = place.to_owned();
    use_dispatch().callback(move |text| EditorAction::Set {
        place: place.clone(),
        text,
    })
}

/// "Black mage" for "black-mage".
fn label_of(id: &str) -> String {
    capitalized(&id.replace('-', " "))
}

#[derive(PartialEq, Properties)]
pub struct DraftTextProps {
    pub label: AttrValue,
    pub place: AttrValue,
    #[prop_or_default]
    pub kind: FieldKind,
}

#[component]
pub fn DraftText(DraftTextProps { label, place, kind }: &DraftTextProps) -> Html {
    let form = use_draft_form();
    let on_input = use_setter(place);
    let first = use_focus_target(Focus::DialogField);
    let wrong = use_focus_target(Focus::Problem);
    let problem = form
        .problems
        .iter()
        .position(|problem| problem.place == **place);
    let node = if problem == Some(0) {
        Some(wrong)
    } else {
        (place == "name").then_some(first)
    };
    let problem = problem.map(|at| form.problems[at].message.clone());
    html! {
        <TextField
            {label}
            kind={*kind}
            value={form.draft.get(place).to_owned()}
            {problem}
            {node}
            {on_input}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct DraftPlaceProps {
    pub label: &'static str,
    pub place: &'static str,
}

/// Left out where the chosen type has no use for it.
#[component]
pub fn DraftNumber(&DraftPlaceProps { label, place }: &DraftPlaceProps) -> Html {
    match use_draft_form().draft.uses(place) {
        true => html! { <DraftText {label} {place} kind={FieldKind::Decimal} /> },
        false => nothing(),
    }
}

#[component]
pub fn DraftFlag(&DraftPlaceProps { label, place }: &DraftPlaceProps) -> Html {
    let checked = !use_draft_form().draft.get(place).is_empty();
    let on_toggle =
        use_setter(place).reform(move |()| if checked { "" } else { "true" }.to_owned());
    html! { <Checkbox {label} {checked} {on_toggle} /> }
}

#[derive(PartialEq, Properties)]
pub struct DraftAttributesProps {
    pub group: &'static str,
    /// What follows the attribute's name in each label.
    #[prop_or_default]
    pub ending: &'static str,
}

/// Plain text, since a bonus may be negative and keypads have no minus.
#[component]
pub fn DraftAttributes(DraftAttributesProps { group, ending }: &DraftAttributesProps) -> Html {
    html! {
        <div class="form-grid whole">
            for each in Attribute::ALL {
                <DraftText label={each.label() + ending} place={format!("{group}.{}", each.id())} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DraftWordsProps {
    pub label: &'static str,
    pub place: &'static str,
    pub ids: Vec<&'static str>,
}

/// One of the ids.
#[component]
pub fn DraftSelect(DraftWordsProps { label, place, ids }: &DraftWordsProps) -> Html {
    let form = use_draft_form();
    let set = use_setter(place);
    let ids = ids.clone();
    let chosen = ids
        .iter()
        .position(|id| *id == form.draft.get(place))
        .unwrap_or(0);
    let options = Vec::from_iter(ids.iter().map(|id| label_of(id)));
    html! {
        <Select
            label={*label}
            {options}
            {chosen}
            on_change={set.reform(move |at: usize| ids[at].to_owned())}
        />
    }
}

/// Any of the ids.
#[component]
pub fn DraftSet(DraftWordsProps { label, place, ids }: &DraftWordsProps) -> Html {
    let form = use_draft_form();
    let set = use_setter(place);
    html! {
        <fieldset class="whole">
            <legend>{ *label }</legend>
            for (id, (checked, toggled)) in ids.iter().map(|id| (id, form.draft.toggled(place, id))) {
                <Checkbox
                    label={label_of(id)}
                    {checked}
                    on_toggle={set.reform(move |()| toggled.clone())}
                />
            }
        </fieldset>
    }
}
