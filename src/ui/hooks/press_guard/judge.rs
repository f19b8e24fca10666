//! Which presses are stray. Times are in milliseconds, and a gap runs from release to press.

/// The usual longest gap of a double click.
const DOUBLE_CLICK: f64 = 500.0;
const DOUBLE_TAP: f64 = 350.0;
/// Shorter than it takes to read the next turn, or to press a key twice on purpose.
const REFLEX: f64 = 250.0;
/// How far apart the halves of a double tap land, in pixels.
const TAP_SPREAD: i32 = 40;
/// A click later than this after a release has no pointer: it is a screen reader's.
const CLICK_DELAY: f64 = 400.0;
/// How long a player takes to see that a race has stopped.
const SURPRISE: f64 = 600.0;

/// How soon after another press a control may be pressed on purpose.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PressPace {
    /// Not within a double press.
    Once,
    /// After another quick one, a click as soon as it is no reflex. A key at once.
    Quick,
    /// At once, and by a held key, if that press was its own too.
    Repeating,
}

#[derive(Clone, PartialEq)]
pub struct Control<Id> {
    pub id: Id,
    pub pace: PressPace,
}

#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    pub point: (i32, i32),
    pub is_mouse: bool,
}

#[derive(Clone)]
struct Press<Id> {
    pointer: Pointer,
    control: Option<Control<Id>>,
    began: f64,
    ended: Option<f64>,
    is_stray: bool,
}

struct KeyPress<Id> {
    code: String,
    control: Option<Id>,
    ended: Option<f64>,
    is_stray: bool,
}

pub struct PressJudge<Id> {
    /// The one that went down or up last is last.
    presses: Vec<Press<Id>>,
    /// The last one that was over before those, and was not ignored.
    earlier: Option<Press<Id>>,
    key: Option<KeyPress<Id>>,
    race_ended: Option<f64>,
}

impl<Id> Default for PressJudge<Id> {
    fn default() -> Self {
        Self {
            presses: Vec::new(),
            earlier: None,
            key: None,
            race_ended: None,
        }
    }
}

impl<Id: Clone + PartialEq> PressJudge<Id> {
    pub fn pointer_down(&mut self, pointer: Pointer, control: Option<Control<Id>>, time: f64) {
        let is_over =
            |press: &mut Press<Id>| press.ended.is_some() || press.pointer.id == pointer.id;
        let over = self
            .presses
            .extract_if(.., is_over)
            .filter(|press| !press.is_stray)
            .last();
        self.earlier = over.or(self.earlier.take());
        self.presses.push(Press {
            pointer,
            control,
            began: time,
            ended: None,
            is_stray: false,
        });
    }

    pub fn pointer_up(&mut self, pointer: i32, time: f64) {
        if let Some(at) = self
            .presses
            .iter()
            .position(|press| press.pointer.id == pointer)
        {
            let press = self.presses.remove(at);
            self.presses.push(Press {
                ended: Some(time),
                ..press
            });
        }
    }

    /// `count` is the browser's: 0 for a click by key or script, 2 for the second of two.
    pub fn is_stray_click(&mut self, control: &Control<Id>, count: i32, time: f64) -> bool {
        let is_cause =
            |press: &&mut Press<Id>| press.ended.is_none_or(|end| time - end < CLICK_DELAY);
        let Some(press) = self
            .presses
            .last_mut()
            .filter(is_cause)
            .filter(|_| count > 0)
        else {
            return false;
        };
        let began_elsewhere = match &press.control {
            Some(first) => first.id != control.id,
            // Browsers lead a tap that just misses a control to it.
            None => time - press.began > DOUBLE_TAP,
        };
        let is_second_half = |first: &Press<Id>| is_double(first, press, control, count);
        let unasked_change = self.race_ended.map(|end| end..end + SURPRISE);
        let is_late = !press.pointer.is_mouse
            && unasked_change.is_some_and(|span| span.contains(&press.began));
        press.is_stray =
            began_elsewhere || is_late || self.earlier.as_ref().is_some_and(is_second_half);
        press.is_stray
    }

    /// The race has stopped, so Space no longer drops a bomb, and a tap no longer steers.
    pub fn note_race_ended(&mut self, time: f64) {
        self.race_ended = Some(time);
    }

    pub fn is_stray_key(
        &mut self,
        code: &str,
        is_held: bool,
        control: Option<Control<Id>>,
        time: f64,
    ) -> bool {
        // Away from any control, Space scrolls.
        if !is_choosing(code) || (code == "Space" && control.is_none()) {
            // Whoever moved the focus has seen where it is.
            self.key.take_if(|key| key.ended.is_some());
            return false;
        }
        let (id, pace) = control.map_or((None, PressPace::Once), |control| {
            (Some(control.id), control.pace)
        });
        let last = self.key.as_ref().filter(|key| key.code == code);
        let has_moved = last.is_some_and(|key| key.control != id);
        if is_held {
            let is_taken = id.is_some() && pace != PressPace::Repeating;
            return is_taken || has_moved || last.is_some_and(|key| key.is_stray);
        }
        let is_reflex = last
            .and_then(|key| key.ended)
            .is_some_and(|end| time - end < REFLEX);
        let is_late = code == "Space" && self.race_ended.is_some_and(|end| time - end < SURPRISE);
        let is_double = match pace {
            PressPace::Once => is_reflex,
            PressPace::Quick => false,
            PressPace::Repeating => is_reflex && has_moved,
        };
        let is_stray = is_double || (is_late && pace == PressPace::Once);
        self.key = Some(KeyPress {
            code: code.to_owned(),
            control: id,
            ended: None,
            is_stray,
        });
        is_stray
    }

    /// Space presses a button as it is let go.
    pub fn is_stray_release(
        &mut self,
        code: &str,
        control: Option<Control<Id>>,
        time: f64,
    ) -> bool {
        let Some(key) = self.key.as_mut().filter(|key| key.code == code) else {
            return false;
        };
        // An ignored press starts no new wait, so that drumming on a key still gets through.
        key.ended = Some(if key.is_stray { time - REFLEX } else { time });
        code == "Space" && (key.is_stray || key.control != control.map(|control| control.id))
    }
}

/// The keys that press a control or pick a choice. Those that move are harmless.
fn is_choosing(code: &str) -> bool {
    matches!(code, "Enter" | "Space") || code.starts_with("Digit") || code.starts_with("Numpad")
}

fn is_double<Id: PartialEq>(
    first: &Press<Id>,
    second: &Press<Id>,
    control: &Control<Id>,
    count: i32,
) -> bool {
    let (x, y) = second.pointer.point;
    let (first_x, first_y) = first.pointer.point;
    // Only for a mouse do all browsers count.
    let (is_paired, longest) = match second.pointer.is_mouse {
        true => (count > 1, DOUBLE_CLICK),
        false => (
            (x - first_x).abs().max((y - first_y).abs()) <= TAP_SPREAD,
            DOUBLE_TAP,
        ),
    };
    let longest = match (&first.control, control.pace) {
        (Some(first), PressPace::Repeating) if first == control => return false,
        (
            Some(Control {
                pace: PressPace::Quick,
                ..
            }),
            PressPace::Quick,
        ) => REFLEX,
        _ => longest,
    };
    is_paired && first.ended.is_some_and(|end| second.began - end < longest)
}
