//! What an outfit would change in a tree, drawn on that tree.

use js_sys::Array;
use panoply_app::study::TreeChange;
use yew::prelude::*;

use crate::browser;

#[derive(PartialEq, Properties)]
pub struct TreeChangeViewProps {
    pub change: TreeChange,
}

#[component]
pub fn TreeChangeView(TreeChangeViewProps { change }: &TreeChangeViewProps) -> Html {
    use_effect_with((), |()| {
        drop(browser::call_module(
            "js/tree/element.js",
            "define",
            Array::new(),
        ));
    });
    let listed = |nodes: &[usize]| Vec::from_iter(nodes.iter().map(usize::to_string)).join(" ");
    html! {
        <figure class="tree-change">
            <skill-tree
                shape={change.shape.clone()}
                marks={change.marks.clone()}
                path={listed(&change.added)}
                falling={listed(&change.removed)}
            />
            <figcaption class="hint">
                { format!("{}: {} to take, and {} to give up.", change.name, change.added.len(), change.removed.len()) }
            </figcaption>
        </figure>
    }
}
