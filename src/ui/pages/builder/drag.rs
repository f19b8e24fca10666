//! Dragging gear, on pointer events, so that mouse, pen and touch work alike.
//!
//! A finger or pen that moves up or down scrolls. It drags if it sets off sideways, or first rests
//! on the item's picture. Where the list stands beside the figure, its pictures drag at once.

use std::rc::Rc;

use panoply_app::character::{GearPiece, View};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser,
    components::Tile,
    hooks::{use_escape, use_timeout, use_window_capture, use_window_event},
};

/// How far a press must move to be a drag and not an unsteady click, in pixels.
const THRESHOLD: i32 = 6;
/// How long a finger rests on a picture to lift it.
const HOLD_MILLISECONDS: u32 = 500;

/// How each slot is lit: its `data-state`.
pub type SlotLights = Vec<Option<&'static str>>;

/// A press on an item, which may become a drag.
pub struct Grab {
    pub event: PointerEvent,
    pub piece: GearPiece,
}

pub enum Dropped {
    /// With its slot and its socket. With no slot, it is for the one that suits it.
    Into(GearPiece, Option<usize>, Option<usize>),
    /// What this slot holds, anywhere but on a slot.
    Away(usize),
}

#[derive(Clone, PartialEq)]
pub struct Drag {
    piece: GearPiece,
    pointer: i32,
    grip: Grip,
    /// Where the press began, and once it is a drag, where the pointer is.
    point: (i32, i32),
    over: Option<Target>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Mouse,
    /// It may yet scroll.
    Touch {
        is_on_picture: bool,
    },
    /// A touch that has rested, and no longer scrolls.
    Lifted,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// With one of its item's sockets, or none.
    Slot(usize, Option<usize>),
    /// Anywhere else on the paperdoll, which stands for the slot that fits.
    Figure,
}

impl Drag {
    pub fn light(&self, slot: usize, view: &View) -> Option<&'static str> {
        view.fits(self.piece, slot).then(|| match self.over {
            // A mod can take the place of another in a socket.
            _ if self.piece != GearPiece::Worn(slot)
                && self.open_sockets(slot, view) == 0
                && view.placing(self.piece, slot, None).is_err() =>
            {
                "refuses"
            }
            Some(Target::Slot(over, None)) if over == slot => "over",
            _ => "fits",
        })
    }

    /// A bit for each of the slot's sockets that takes what is dragged.
    pub fn open_sockets(&self, slot: usize, view: &View) -> u32 {
        view.sockets_for(self.piece, slot)
    }

    fn is_far(&self, (x, y): (i32, i32)) -> bool {
        (x - self.point.0).abs().max((y - self.point.1).abs()) > THRESHOLD
    }

    /// The browser cancels a touch that scrolls, but only after some way, and a slot's edge is nearer.
    fn is_scroll(&self, (x, y): (i32, i32)) -> bool {
        let is_worn = matches!(self.piece, GearPiece::Worn(_));
        let is_upright = (y - self.point.1).abs() >= (x - self.point.0).abs();
        is_worn && matches!(self.grip, Grip::Touch { .. }) && self.is_far((x, y)) && is_upright
    }

    fn dropped(&self) -> Option<Dropped> {
        match (self.over, self.piece) {
            (Some(Target::Slot(slot, socket)), piece) => {
                (piece != GearPiece::Worn(slot)).then_some(Dropped::Into(piece, Some(slot), socket))
            }
            (_, GearPiece::Worn(slot)) => Some(Dropped::Away(slot)),
            (over, piece) => over.map(|_| Dropped::Into(piece, None, None)),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
struct DragState {
    drag: Option<Drag>,
    /// Whether the last press became a drag, whose release is then no click.
    has_moved: bool,
}

enum DragAction {
    /// Any press, before it is known to be on an item.
    Reset,
    Grab(Drag),
    Lift,
    Move((i32, i32), Option<Target>),
    End,
}

impl Reducible for DragState {
    type Action = DragAction;

    fn reduce(self: Rc<Self>, action: DragAction) -> Rc<Self> {
        Rc::new(match (action, &self.drag) {
            (DragAction::Reset, _) => Self::default(),
            (DragAction::Grab(drag), _) => Self {
                drag: Some(drag),
                has_moved: false,
            },
            (DragAction::Lift, Some(drag)) => Self {
                drag: Some(Drag {
                    grip: Grip::Lifted,
                    ..drag.clone()
                }),
                ..*self
            },
            (DragAction::Move(point, _), Some(drag))
                if !self.has_moved && drag.is_scroll(point) =>
            {
                Self {
                    drag: None,
                    has_moved: true,
                }
            }
            (DragAction::Move(point, over), Some(drag)) if self.has_moved || drag.is_far(point) => {
                Self {
                    drag: Some(Drag {
                        point,
                        over,
                        ..drag.clone()
                    }),
                    has_moved: true,
                }
            }
            (DragAction::Lift | DragAction::Move(..), _) => return self,
            (DragAction::End, _) => Self {
                drag: None,
                has_moved: self.has_moved,
            },
        })
    }
}

impl Grip {
    fn of(event: &PointerEvent) -> Self {
        let picture = event
            .target_dyn_into::<Element>()
            .and_then(|on| on.closest(".tile").ok()?);
        match &*event.pointer_type() {
            "touch" | "pen" => Self::Touch {
                is_on_picture: picture.is_some(),
            },
            _ => Self::Mouse,
        }
    }
}

impl DragState {
    fn held_by(&self, event: &PointerEvent) -> Option<&Drag> {
        self.drag
            .as_ref()
            .filter(|drag| drag.pointer == event.pointer_id())
    }
}

/// The drag that is under way, and the callback by which an item begins one.
#[hook]
pub fn use_drag(on_drop: Callback<Dropped>) -> (Option<Drag>, Callback<Grab>) {
    let state = use_reducer_eq(DragState::default);
    let on_grab = use_callback(state.dispatcher(), |Grab { event, piece }, state| {
        if event.is_primary() && event.button() == 0 {
            let pointer = event.pointer_id();
            let point = (event.client_x(), event.client_y());
            let grip = Grip::of(&event);
            state.dispatch(DragAction::Grab(Drag {
                piece,
                pointer,
                grip,
                point,
                over: None,
            }));
        }
    });

    let grip = state.drag.as_ref().map(|drag| drag.grip);
    let is_resting = !state.has_moved
        && grip
            == Some(Grip::Touch {
                is_on_picture: true,
            });
    let lift = state
        .dispatcher()
        .to_callback()
        .reform(|()| DragAction::Lift);
    use_timeout((), is_resting.then_some(HOLD_MILLISECONDS), lift);
    let is_lifted = grip == Some(Grip::Lifted);
    let keep_from_browser = move |event: &Event| {
        if is_lifted && event.cancelable() {
            event.prevent_default();
        }
    };
    use_window_event("touchmove", keep_from_browser);
    use_window_event("contextmenu", keep_from_browser);

    let dispatcher = state.dispatcher();
    use_window_capture("pointerdown", move |event: &PointerEvent| {
        if event.is_primary() {
            dispatcher.dispatch(DragAction::Reset);
        }
    });
    let current = state.clone();
    use_window_event("pointermove", move |event: &PointerEvent| {
        if current.held_by(event).is_some() {
            let point = (event.client_x(), event.client_y());
            current.dispatch(DragAction::Move(point, target_at(point)));
        }
    });
    let current = state.clone();
    use_window_event("pointerup", move |event: &PointerEvent| {
        if let Some(drag) = current.held_by(event) {
            drag.dropped()
                .filter(|_| current.has_moved)
                .into_iter()
                .for_each(|dropped| on_drop.emit(dropped));
            current.dispatch(DragAction::End);
        }
    });
    let dispatcher = state.dispatcher();
    use_window_event("pointercancel", move |_: &Event| {
        dispatcher.dispatch(DragAction::End)
    });
    use_escape(
        state
            .dispatcher()
            .to_callback()
            .reform(|()| DragAction::End),
    );
    let current = state.clone();
    use_window_capture("click", move |event: &MouseEvent| {
        // One from the keyboard has a `detail` of 0.
        if current.has_moved && event.detail() > 0 {
            event.stop_propagation();
        }
    });

    (
        state.drag.clone().filter(|_| state.has_moved || is_lifted),
        on_grab,
    )
}

/// A touch keeps sending its events to where it began, so the target is found by position.
fn target_at((x, y): (i32, i32)) -> Option<Target> {
    let element = browser::document().element_from_point(x as f32, y as f32)?;
    let id = element
        .closest("[data-drop]")
        .ok()??
        .get_attribute("data-drop")?;
    let (slot, socket) = id.split_once(':').unwrap_or((&id, ""));
    let on_slot = |slot| Target::Slot(slot, socket.parse().ok());
    Some(slot.parse().map_or(Target::Figure, on_slot))
}

/// The item that follows the pointer.
pub fn drag_ghost(drag: &Drag, view: &View) -> Html {
    let (x, y) = drag.point;
    html! {
        <div class="ghost" style={format!("translate:{x}px {y}px")}>
            if let Some(item) = view.item(drag.piece) { <Tile picture={item.picture} /> }
        </div>
    }
}
