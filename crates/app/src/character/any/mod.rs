//! A plan of any ruleset as a character.

mod browsing;
mod choices;
mod comparison;
mod looks;
mod removal;
mod revision;
mod wardrobe;

use std::{rc::Rc, sync::Arc};

use panoply_input::words::capitalized;
use panoply_rules::{Calculation, Least, Loadout, Ruleset, Source, shown};

use super::{ItemView, pictures};
use crate::{
    format::{Record, RulesetBuild},
    session::OfferedItems,
};

pub use comparison::compare;
pub use revision::Revision;

pub struct RulesetCharacter {
    build: Arc<RulesetBuild>,
    ruleset: Arc<Ruleset>,
    stock: Rc<OfferedItems>,
    loadout: Loadout,
    now: Calculation,
}

impl RulesetCharacter {
    pub fn new(build: Arc<RulesetBuild>, stock: Rc<OfferedItems>) -> Self {
        let ruleset = stock.ruleset.clone();
        let loadout = ruleset.resolve(&build.plan).0;
        Self {
            now: ruleset.calculate(&loadout),
            build,
            ruleset,
            stock,
            loadout,
        }
    }

    fn of(build: &Arc<RulesetBuild>, ruleset: Arc<Ruleset>) -> Self {
        Self::new(
            build.clone(),
            Rc::new(OfferedItems::new(ruleset, Vec::new(), 0)),
        )
    }

    fn with(&self, loadout: &Loadout) -> Record {
        RulesetBuild {
            plan: self.ruleset.plan_of(loadout),
            ..RulesetBuild::clone(&self.build)
        }
        .into()
    }

    fn shown(&self) -> impl Iterator<Item = usize> {
        self.ruleset.shown_stats(&self.now)
    }

    /// "12 damage, 5% critical chance", at this build's level.
    fn values_text(&self, source: &Source) -> String {
        let values = source.values.iter().filter_map(|(key, value)| {
            let label = self.ruleset.keys.get(*key)?;
            (!self.ruleset.is_implied(*key, source)).then(|| (label, self.now.amount(value)))
        });
        let values = values
            .filter(|(_, amount)| *amount != 0.0)
            .map(|(key, amount)| {
                format!(
                    "{} {}",
                    key.name,
                    shown::with_unit(shown::plain(amount), key.unit.as_deref())
                )
            });
        values.collect::<Vec<_>>().join(", ")
    }

    /// "level 5, Strength 14".
    fn requires_text(&self, source: &Source) -> String {
        let requires = source
            .requires
            .iter()
            .filter(|(of, least)| *of != Least::Level || *least > 1.0);
        let requires = requires
            .map(|(of, least)| format!("{} {}", self.ruleset.name_of(*of), shown::plain(*least)));
        requires.collect::<Vec<_>>().join(", ")
    }

    fn item_view(&self, item: &Source) -> ItemView {
        let own = if item.written.is_some() { "yours" } else { "" };
        let what = capitalized(item.item_type.as_ref().unwrap_or(&item.kind));
        let detail = dotted(&[
            &what,
            own,
            &self.requires_text(item),
            &self.values_text(item),
        ]);
        ItemView {
            name: item.name.clone(),
            detail,
            picture: pictures::of_item(item),
        }
    }
}

/// The parts that are not empty, with dots between.
fn dotted(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(" · ")
}
