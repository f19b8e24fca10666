//! Makes Yew's virtual nodes by calls.
//!
//! `html!` expands in place for each element, which for a whole page costs a tenth of the download.
//! These calls are shared. Components are still placed with `html!`.

use std::rc::Rc;

use wasm_bindgen::JsValue;
pub use yew::virtual_dom::ListenerKind as On;
use yew::{
    Callback, Event, Html, NodeRef,
    virtual_dom::{Listener, VList, VTag},
};

/// An element, some text, several nodes or nothing. Boxed, so that passing one moves one word.
#[must_use]
#[derive(Default)]
pub struct Node(Box<Html>);

pub type Handler = Callback<Event>;

#[inline(never)]
pub fn el(tag: &'static str) -> Node {
    Html::from(VTag::new(tag)).into()
}

#[inline(never)]
pub fn text(text: &str) -> Node {
    Html::from(text).into()
}

/// Nothing yet. Nodes added to it stand side by side, with no element around them.
#[inline(never)]
pub fn group() -> Node {
    Node::default()
}

impl From<Html> for Node {
    fn from(html: Html) -> Self {
        Self(Box::new(html))
    }
}

impl From<Node> for Html {
    fn from(node: Node) -> Self {
        *node.0
    }
}

impl Node {
    fn change(mut self, change: impl FnOnce(&mut VTag)) -> Self {
        if let Some(tag) = self.tag() {
            change(tag);
        }
        self
    }

    #[inline(never)]
    fn tag(&mut self) -> Option<&mut VTag> {
        match &mut *self.0 {
            Html::VTag(tag) => Rc::get_mut(tag),
            _ => None,
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        self.attr("class", class)
    }

    #[inline(never)]
    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.change(|tag| tag.add_attribute(name, Rc::<str>::from(value)))
    }

    #[inline(never)]
    pub fn maybe_attr(self, name: &'static str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.attr(name, value),
            None => self,
        }
    }

    /// An attribute such as `hidden`, which is either there or not.
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.maybe_attr(name, is_set.then_some(""))
    }

    /// The role, and the name by which screen readers know the element.
    pub fn named(self, role: &'static str, name: &str) -> Self {
        self.attr("role", role).attr("aria-label", name)
    }

    pub fn property(self, name: &'static str, value: JsValue) -> Self {
        self.change(|tag| tag.add_property(name, value))
    }

    pub fn value(self, value: &str) -> Self {
        self.change(|tag| tag.set_value(value.to_owned()))
    }

    pub fn checked(self, is_checked: bool) -> Self {
        self.change(|tag| tag.set_checked(is_checked))
    }

    pub fn reference(self, reference: &NodeRef) -> Self {
        self.change(|tag| tag.node_ref = reference.clone())
    }

    /// An element is made anew whenever its key changes.
    #[inline(never)]
    pub fn key(self, key: usize) -> Self {
        self.change(|tag| tag.key = Some(key.into()))
    }

    #[inline(never)]
    pub fn on(self, kind: On, handler: Handler) -> Self {
        self.change(|tag| _ = tag.add_listener(Rc::new(Listening(kind, handler))))
    }

    #[inline(never)]
    pub fn with(mut self, child: Self) -> Self {
        match self.tag() {
            Some(tag) => tag.add_child(child.into()),
            None => self.0.to_vlist_mut().add_child(child.into()),
        }
        self
    }

    #[inline(never)]
    pub fn text(self, content: &str) -> Self {
        self.with(text(content))
    }

    /// Keeps the child's place when there is none.
    #[inline(never)]
    pub fn maybe(self, child: Option<Self>) -> Self {
        self.with(child.unwrap_or_else(group))
    }

    /// A varying number of children. Yew would match them up from the last, so that one more at
    /// the end remade them all and lost the focus. They are keyed by position instead.
    pub fn each(self, children: impl IntoIterator<Item = Self>) -> Self {
        let mut list = group();
        for (position, child) in children.into_iter().enumerate() {
            list = list.with(child.keyed(position));
        }
        self.with(list)
    }

    #[inline(never)]
    fn keyed(mut self, position: usize) -> Self {
        match self.tag() {
            Some(tag) if tag.key.is_some() => self,
            Some(_) => self.key(position),
            None => {
                Html::from(VList::with_children(vec![self.into()], Some(position.into()))).into()
            }
        }
    }
}

struct Listening(On, Handler);

impl Listener for Listening {
    fn kind(&self) -> On {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        self.1.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}
