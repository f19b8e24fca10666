use panoply_classic::limits::MAX_LEVEL;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FieldKind {
    #[default]
    Text,
    /// Its label is a placeholder.
    Search,
    Level,
    /// Text, with a keypad where there is one.
    Decimal,
    /// The same, with a button for the minus that a phone's keypad may lack.
    Signed,
}

impl FieldKind {
    /// For a number that is never less than this.
    pub fn number_from(least: f64) -> Self {
        if least < 0.0 {
            Self::Signed
        } else {
            Self::Decimal
        }
    }

    fn keypad(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Search => None,
            Self::Level => Some("numeric"),
            Self::Decimal | Self::Signed => Some("decimal"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub kind: FieldKind,
    #[prop_or_default]
    pub problem: Option<AttrValue>,
    /// For a level.
    #[prop_or(MAX_LEVEL)]
    pub most: u16,
    #[prop_or_default]
    pub on_leave: Option<Callback<()>>,
    #[prop_or_default]
    pub node: Option<NodeRef>,
}

/// A field to type in, with its label and what is wrong with it.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let TextFieldProps {
        label,
        value,
        kind,
        problem,
        ..
    } = props;
    let is_search = *kind == FieldKind::Search;
    let is_level = *kind == FieldKind::Level;
    let problem_id = format!("{}-problem", label.replace(' ', "-"));
    let text = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
    // The wheel steps a focused number field, where the user only means to scroll.
    let leave = |event: WheelEvent| _ = event.target_unchecked_into::<HtmlInputElement>().blur();
    let negated = match value.trim().strip_prefix(['-', '−']) {
        Some(amount) => amount.to_owned(),
        None => format!("-{}", value.trim()),
    };
    html! {
        <div class="field" data-kind={<&str>::from(*kind)}>
            <label>
                <span class={is_search.then_some("unseen")}>{ label }</span>
                <input
                    ref={props.node.clone().unwrap_or_default()}
                    type={if is_search { "search" } else if is_level { "number" } else { "text" }}
                    inputmode={kind.keypad()}
                    min={is_level.then_some("1")}
                    max={is_level.then(|| props.most.to_string())}
                    placeholder={is_search.then(|| label.clone())}
                    autocomplete="off"
                    aria-invalid={problem.as_ref().map(|_| "true")}
                    aria-describedby={problem.as_ref().map(|_| problem_id.clone())}
                    value={value.clone()}
                    oninput={props.on_input.reform(text)}
                    onblur={props.on_leave.as_ref().map(|on_leave| on_leave.reform(|_| ()))}
                    onwheel={is_level.then(|| Callback::from(leave))}
                />
            </label>
            if *kind == FieldKind::Signed {
                <button
                    class="button sign-switch"
                    type="button"
                    title="Change the sign"
                    data-pace="repeating"
                    onmousedown={|event: MouseEvent| event.prevent_default()}
                    onclick={props.on_input.reform(move |_| negated.clone())}
                >
                    { "±" }
                </button>
            }
            if let Some(problem) = problem {
                <p class="problem" id={problem_id} role="alert">{ problem }</p>
            }
        </div>
    }
}
