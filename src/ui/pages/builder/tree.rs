//! A build's trees. `<skill-tree>`, in `static/js/tree`, draws one and tells which node is meant.

use js_sys::Array;
use panoply_app::character::{NodeView, TreeMove, TreeView, View};
use panoply_input::words::count;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;
use yew::prelude::*;

use super::preview::effects;
use crate::{
    browser,
    components::{Button, FieldKind, Form, Select, TextField},
    hooks::use_window_event,
    state::{Dialog, Dispatch, use_dispatch},
};

#[derive(Clone, Default, PartialEq)]
struct Pointing {
    /// Its position among the build's trees.
    tree: usize,
    search: String,
    node: Option<usize>,
    /// The node was chosen and not just passed over. It stays, and a press on it is meant.
    is_held: bool,
}

#[derive(PartialEq, Properties)]
pub struct TreePanelProps {
    pub view: View,
}

#[component]
pub fn TreePanel(TreePanelProps { view }: &TreePanelProps) -> Html {
    let dispatch = use_dispatch();
    let panel = use_node_ref();
    let state = use_state_eq(Pointing::default);
    let trees = view.trees();
    let (choice, name) = trees[state.tree].clone();
    let shape = use_memo(choice, |choice| AttrValue::from(view.tree_shape(*choice)));
    let tree = use_memo((view.clone(), choice), |(view, choice)| {
        let tree = TreeView::new(view, *choice);
        let marks = AttrValue::from(tree.marks());
        (tree, marks)
    });
    let found = use_memo((state.search.clone(), choice), |(text, choice)| {
        view.search_tree(*choice, text)
    });
    let shown = panel.clone();
    use_effect_with((), move |()| {
        drop(browser::call_module(
            "js/tree/element.js",
            "define",
            Array::new(),
        ));
        browser::reveal(&shown);
    });

    use_window_event("panoply:tree", {
        let state = state.clone();
        let tree = tree.clone();
        let dispatch = dispatch.clone();
        move |event: &CustomEvent| {
            let detail: Array = event.detail().unchecked_into();
            let gesture = detail.get(0).as_string().unwrap_or_default();
            let node = detail.get(1).as_f64().map(|node| node as usize);
            state.set(answer(&state, &gesture, node, &tree.0, &dispatch));
        }
    });

    let set = |next: fn(&Pointing, String) -> Pointing| {
        let state = state.clone();
        Callback::from(move |text| state.set(next(&state, text)))
    };
    let on_search = set(|old, search| Pointing {
        search,
        tree: old.tree,
        ..Pointing::default()
    });
    let on_next = {
        let state = state.clone();
        let tree = tree.clone();
        let found = found.clone();
        move |()| {
            state.set(Pointing {
                node: tree.0.next_found(&found, state.node),
                is_held: false,
                ..Pointing::clone(&state)
            })
        }
    };
    let on_tree = state.setter().to_callback().reform(|tree| Pointing {
        tree,
        ..Pointing::default()
    });
    let (tree, marks) = &*tree;
    let node = state.node.and_then(|node| tree.node(node));
    let reset = tree.reset();
    let taken = node.as_ref().and_then(|node| node.take.as_ref());
    let removed = node.as_ref().and_then(|node| node.remove.as_ref());
    html! {
        <section ref={panel} class="panel tree" aria-label={name.to_string()}>
            <div class="tree-tools">
                <h2 class={(trees.len() > 1).then_some("unseen")}>{ &*name }</h2>
                if trees.len() > 1 {
                    <Select
                        label="Tree"
                        options={Vec::from_iter(trees.iter().map(|(_, name)| name.to_string()))}
                        chosen={state.tree}
                        on_change={on_tree}
                    />
                }
                <b class="points" role="status">{ tree.status() }</b>
                <Button
                    label="Reset"
                    about={name.to_string()}
                    disabled={reset.is_none()}
                    on_press={reset.map(|change| dispatch.sends(change)).unwrap_or_default()}
                />
                <Form on_submit={on_next}>
                    <TextField
                        label="Search the tree"
                        kind={FieldKind::Search}
                        value={state.search.clone()}
                        on_input={on_search}
                    />
                    <small aria-live="polite">
                        if !state.search.is_empty() { { count(found.len(), "node") } }
                    </small>
                    <Button label="Next" about="node found" disabled={found.is_empty()} />
                </Form>
            </div>
            <skill-tree
                shape={&*shape}
                {marks}
                found={listed(&found)}
                path={taken.map(|take| listed(&take.nodes))}
                falling={removed.map(|remove| listed(&remove.nodes))}
                current={state.node.map(|node| node.to_string())}
            />
            <div class="node" aria-live="polite">
                if let Some(node) = node { { node_card(node, &dispatch) } } else { { idle_card(tree, choice, &dispatch) } }
            </div>
        </section>
    }
}

/// Carries out a `Gesture` of `static/js/tree/element.js`, and returns what is then pointed at.
fn answer(
    old: &Pointing,
    gesture: &str,
    node: Option<usize>,
    tree: &TreeView,
    dispatch: &Dispatch,
) -> Pointing {
    let pointing = |is_held| Pointing {
        node,
        is_held,
        ..old.clone()
    };
    let is_meant = old.is_held && old.node == node;
    match gesture {
        "hover" if old.is_held => return old.clone(),
        "hover" | "move" => return pointing(false),
        "tap" if !is_meant => return pointing(node.is_some()),
        _ => {}
    }
    let Some(NodeView { take, remove, .. }) = node.and_then(|node| tree.node(node)) else {
        return pointing(false);
    };
    let take = take.filter(|take| take.change.is_some() && gesture != "remove");
    match (take, remove) {
        // What would fall is shown first.
        (None, Some(remove)) if remove.nodes.len() > 1 && !is_meant => return pointing(true),
        (Some(made), _) | (None, Some(made)) => made
            .change
            .into_iter()
            .for_each(|change| dispatch.send(change)),
        (None, None) => {}
    }
    pointing(false)
}

/// How the tree is used, and the player's own options.
fn idle_card(tree: &TreeView, choice: usize, dispatch: &Dispatch) -> Html {
    html! {
        <div class="words" tabindex="0">
            <p class="hint">
                { "Point at a node, or tap it, to see the cheapest path and what it gives. Click it, \
                or tap again, to take the path. Drag to move, and scroll or pinch to zoom." }
            </p>
            <div class="actions own-options">
                if tree.takes_own() {
                    <Button label="Add your own" on_press={dispatch.sends(Dialog::OwnOption(choice, None))} />
                }
                for option in tree.own_options() {
                    <Button
                        label={format!("Edit {}", option.name)}
                        on_press={dispatch.sends(Dialog::OwnOption(choice, option.own.map(|(_, own)| own)))}
                    />
                    <Button label={format!("Remove {}", option.name)} on_press={dispatch.sends(option.remove)} />
                }
            </div>
        </div>
    }
}

fn node_card(node: NodeView, dispatch: &Dispatch) -> Html {
    let NodeView {
        name,
        detail,
        problem,
        take,
        remove,
    } = node;
    let button = |made: &TreeMove, primary: bool| {
        html! {
            if let Some(change) = made.change.clone() {
                <Button label={made.label.clone()} {primary} on_press={dispatch.sends(change)} />
            }
        }
    };
    // What a press would do.
    let first = take
        .as_ref()
        .filter(|take| take.change.is_some() || remove.is_none());
    let first = first.or(remove.as_ref());
    html! {
        <>
            <div class="words" tabindex="0">
                <p><b>{ name }</b>{ " " }<small>{ detail }</small></p>
                if let Some(problem) = problem { <p class="problem">{ problem }</p> }
                if let Some(made) = first {
                    <small class="others" title={made.others.clone()}>{ &made.others }</small>
                    { effects(&made.effects) }
                }
            </div>
            <div class="actions">
                { take.as_ref().map(|take| button(take, true)) }
                { remove.as_ref().map(|remove| button(remove, false)) }
            </div>
        </>
    }
}

fn listed(nodes: &[usize]) -> String {
    let numbers: Vec<String> = nodes.iter().map(usize::to_string).collect();
    numbers.join(" ")
}
