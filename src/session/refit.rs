//! Changing several builds as one step.

use std::sync::Arc;

use super::Session;
use crate::{
    format::{Kind, Record},
    hero::{Edit, Hero},
    storage::Key,
};

/// What it takes to undo the step.
#[derive(Clone, Default)]
pub struct Refit(Vec<Refitted>);

#[derive(Clone)]
struct Refitted {
    key: Key,
    /// `None` for a build that the step added.
    before: Option<Arc<Hero>>,
    after: Arc<Hero>,
}

impl Session {
    /// Saves `hero` over the build at `key`, or else as a new one, and returns where it is.
    pub fn refit(&mut self, step: &mut Refit, key: Option<&Key>, hero: Arc<Hero>) -> Key {
        let key = key.cloned().unwrap_or_else(|| self.library.new_key(Kind::Build));
        let before = self.build(&key).cloned();
        self.replace(&key, hero.clone());
        step.0.push(Refitted { key: key.clone(), before, after: hero });
        key
    }

    /// A build that has been changed again since, here or in another tab, stays as it is.
    pub fn undo_refit(&mut self, step: Refit) {
        for Refitted { key, before, after } in step.0 {
            match before {
                _ if self.build(&key) != Some(&after) => {}
                Some(before) => self.replace(&key, before),
                None => {
                    self.delete(&[key]);
                    // There is nothing to offer back.
                    self.removals.pop();
                }
            }
        }
    }

    fn replace(&mut self, key: &Key, hero: Arc<Hero>) {
        if *key == self.open {
            // Through its history, so that the builder's Undo knows of it. It cannot be refused.
            let _ = self.edit(Edit::Become(Box::new((*hero).clone())));
        } else {
            self.library.put(key, Record::Build(hero));
            self.settle();
        }
    }
}
