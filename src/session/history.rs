//! Undo and redo for the open build.

use std::{mem, sync::Arc};

use crate::hero::{Edit, Hero};

const MAX_STEPS: usize = 500;

#[derive(Clone)]
pub struct History {
    past: Vec<Arc<Hero>>,
    present: Arc<Hero>,
    future: Vec<Arc<Hero>>,
    /// The field being typed in. Its keystrokes make one step together.
    typing: Option<Field>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    Level,
}

impl Field {
    pub fn of(edit: &Edit) -> Option<Self> {
        match edit {
            Edit::Rename(_) => Some(Self::Name),
            Edit::SetLevel(_) => Some(Self::Level),
            _ => None,
        }
    }
}

impl History {
    pub fn new(present: Arc<Hero>) -> Self {
        Self { past: Vec::new(), present, future: Vec::new(), typing: None }
    }

    pub fn present(&self) -> &Arc<Hero> {
        &self.present
    }

    /// Returns whether the hero differs from the present one; if not, there is no step.
    pub fn record(&mut self, hero: Arc<Hero>, field: Option<Field>) -> bool {
        if hero == self.present {
            return false;
        }
        let before = mem::replace(&mut self.present, hero);
        if field.is_none() || field != self.typing {
            self.past.push(before);
        }
        if self.past.len() > MAX_STEPS {
            self.past.remove(0);
        }
        self.future.clear();
        self.typing = field;
        true
    }

    pub fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        self.typing = None;
        step(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> bool {
        self.typing = None;
        step(&mut self.future, &mut self.present, &mut self.past)
    }
}

fn step(from: &mut Vec<Arc<Hero>>, present: &mut Arc<Hero>, to: &mut Vec<Arc<Hero>>) -> bool {
    let next = from.pop();
    next.map(|next| to.push(mem::replace(present, next))).is_some()
}
