use yew::prelude::*;

use super::Icon;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    /// Without one, the button sends the form that it is in.
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
    /// What it acts on, for those who hear the button without seeing where it stands.
    #[prop_or_default]
    pub about: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<AttrValue>,
    /// Shows the icon alone.
    #[prop_or_default]
    pub compact: bool,
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub disabled: bool,
    /// Takes every press of a quick series, where others ignore the second of two.
    #[prop_or_default]
    pub repeating: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// For a button that folds something away.
    #[prop_or_default]
    pub expanded: Option<bool>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub node: Option<NodeRef>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let ButtonProps {
        label,
        on_press,
        about,
        icon,
        compact,
        primary,
        ..
    } = props;
    let name = match about {
        Some(about) => Some(format!("{label} {about}").into()),
        None => compact.then(|| label.clone()),
    };
    let is_toggle = props.pressed.or(props.expanded).is_some();
    let class = classes!(
        "button",
        compact.then_some("compact"),
        primary.then_some("primary"),
        props.class.clone(),
    );
    html! {
        <button
            ref={props.node.clone().unwrap_or_default()}
            {class}
            type={if on_press.is_some() { "button" } else { "submit" }}
            aria-label={name}
            aria-pressed={props.pressed.map(|is_pressed| is_pressed.to_string())}
            aria-expanded={props.expanded.map(|is_expanded| is_expanded.to_string())}
            title={compact.then(|| label.clone())}
            disabled={props.disabled}
            data-pace={(props.repeating || is_toggle).then_some("repeating")}
            onclick={on_press.as_ref().map(|on_press| on_press.reform(|_| ()))}
        >
            if let Some(name) = icon { <Icon {name} /> }
            if !compact { <span>{ label }</span> }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct DismissButtonProps {
    pub on_press: Callback<()>,
}

#[component]
pub fn DismissButton(DismissButtonProps { on_press }: &DismissButtonProps) -> Html {
    html! { <Button label="Dismiss" icon="close" compact=true on_press={on_press.clone()} /> }
}
