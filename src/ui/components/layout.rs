//! Headings, panels, forms, lists and tables.

use yew::prelude::*;

use super::Button;
use crate::state::{Focus, use_focus_target};

#[derive(PartialEq, Properties)]
pub struct PageTitleProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// The buttons beside it.
    #[prop_or_default]
    pub children: Html,
}

/// A page's heading, which takes the focus when the page is opened.
#[component]
pub fn PageTitle(
    PageTitleProps {
        text,
        class,
        children,
    }: &PageTitleProps,
) -> Html {
    let node = use_focus_target(Focus::Heading);
    html! {
        <div class={classes!("heading", class.clone())}>
            <h1 ref={node} tabindex="-1">{ text }</h1>
            <div class="actions">{ children.clone() }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LoadingPageProps {
    pub text: AttrValue,
}

/// Stands in for a page that is on its way.
#[component]
pub fn LoadingPage(LoadingPageProps { text }: &LoadingPageProps) -> Html {
    html! {
        <main id="loading" class="page" aria-busy="true">
            <h1 class="unseen">{ "Loading" }</h1>
            <p class="hint" role="status">{ text }</p>
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub title: AttrValue,
    #[prop_or(classes!("stack"))]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Panel(
    PanelProps {
        title,
        class,
        children,
    }: &PanelProps,
) -> Html {
    html! {
        <section class={classes!("panel", class.clone())} aria-label={title}>
            <h2>{ title }</h2>
            { children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub on_submit: Callback<()>,
    pub children: Html,
}

/// Sent by Enter in a field, or by its button.
#[component]
pub fn Form(
    FormProps {
        on_submit,
        children,
    }: &FormProps,
) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form novalidate=true {onsubmit}>{ children.clone() }</form> }
}

#[derive(PartialEq, Properties)]
pub struct ExcerptProps {
    pub title: AttrValue,
    pub total: usize,
    /// The first of the entries.
    pub lines: Vec<Html>,
    #[prop_or_default]
    pub node: Option<NodeRef>,
    /// Asks for more of them. Without it, the rest are only counted.
    #[prop_or_default]
    pub on_more: Option<Callback<()>>,
}

/// A titled list that scrolls by itself, and so must be reachable by keyboard.
#[component]
pub fn Excerpt(
    ExcerptProps {
        title,
        total,
        lines,
        node,
        on_more,
    }: &ExcerptProps,
) -> Html {
    html! {
        <div
            ref={node.clone().unwrap_or_default()}
            class="excerpt"
            role="group"
            aria-label={title}
            tabindex="0"
        >
            <h3>{ format!("{title}: {total}") }</h3>
            <ul class="lines">
                for line in lines { <li>{ line.clone() }</li> }
                if *total == 0 {
                    <li class="hint">{ "None." }</li>
                } else if *total > lines.len() {
                    if let Some(on_more) = on_more {
                        <li><ShowMore shown={lines.len()} total={*total} {on_more} /></li>
                    } else {
                        <li class="hint">{ format!("And {} more.", total - lines.len()) }</li>
                    }
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub label: AttrValue,
    pub headings: Vec<String>,
    /// Its [`TableRow`]s.
    pub children: Html,
}

/// A table that scrolls by itself where it is too wide for the screen.
#[component]
pub fn Table(
    TableProps {
        label,
        headings,
        children,
    }: &TableProps,
) -> Html {
    html! {
        <div class="table" role="group" aria-label={label} tabindex="0">
            <table>
                <thead><tr>for heading in headings { <th scope="col">{ heading }</th> }</tr></thead>
                <tbody>{ children.clone() }</tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TableRowProps {
    pub heading: AttrValue,
    /// Its `td`s.
    pub children: Html,
}

#[component]
pub fn TableRow(TableRowProps { heading, children }: &TableRowProps) -> Html {
    html! { <tr><th scope="row">{ heading }</th>{ children.clone() }</tr> }
}

#[derive(PartialEq, Properties)]
pub struct ShowMoreProps {
    pub shown: usize,
    pub total: usize,
    pub on_more: Callback<()>,
}

/// The end of a long list that is drawn a part at a time.
#[component]
pub fn ShowMore(
    ShowMoreProps {
        shown,
        total,
        on_more,
    }: &ShowMoreProps,
) -> Html {
    html! {
        if shown < total {
            <div class="actions">
                <Button label="Show more" on_press={on_more.clone()} />
                <p class="hint">{ format!("Showing {shown} of {total}.") }</p>
            </div>
        } else {
            { nothing() }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    pub label: &'static str,
    /// From 0 to 1.
    pub done: f64,
}

#[component]
pub fn Progress(&ProgressProps { label, done }: &ProgressProps) -> Html {
    let percent = ((done * 100.0) as u32).to_string();
    html! {
        <label class="long-work">{ label }{ "…" }<progress max="100" value={percent} /></label>
    }
}

/// What a component draws when it has nothing to show. With no node at all, Yew 0.23 loses its
/// place, and panics if one drawing removes the node after it and adds one before it.
pub fn nothing() -> Html {
    "".into()
}
