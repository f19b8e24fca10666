//! What other programs can do with a ruleset.

use panoply_input::{Json, Problem, ReadError, nest, text};
use sha2::{Digest, Sha256};

use crate::{Loadout, Place, Plan, Ruleset, Text, Worn};

/// A plan's numbers, from [`Ruleset::sheet`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RulesetSheet {
    /// Every stat's id and unrounded number, hidden ones too. `None` for one that has no value.
    pub stats: Vec<(String, Option<f64>)>,
    /// What does not count: a slot's id, `"choice/option"` or `"slot/mod"`.
    pub inactive: Vec<String>,
    /// The messages of the checks that fail.
    pub broken: Vec<String>,
}

/// Why a plan, or a change of it, was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// It names something that the ruleset lacks, or has a number out of range.
    #[error(transparent)]
    Invalid(#[from] ReadError),
    /// The item would not count, for these reasons.
    #[error("{}", .0.join(" "))]
    Refused(Vec<String>),
}

impl RulesetSheet {
    /// One stat's number; `None` if there is no such stat, or it has no value.
    pub fn stat(&self, id: &str) -> Option<f64> {
        self.stats.iter().find(|(each, _)| each == id)?.1
    }
}

impl Ruleset {
    /// Reads a ruleset file, from text or from its bytes.
    ///
    /// # Errors
    ///
    /// If it is not a ruleset, is past a limit, is of a newer version, or has faults. Each fault
    /// has its place, and in a formula its column.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::read(&Json::parse(&text::decode(input.as_ref())?)?)
    }

    /// The id that its builds name it by.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is allowed but looks like a mistake, such as a value that no formula reads.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The file, on one line.
    pub fn to_json(&self) -> String {
        self.text.clone()
    }

    /// A plan's stats, what in it is inactive, and which checks it fails.
    ///
    /// # Errors
    ///
    /// If the plan has an unknown id, an item of the wrong kind, or a number out of range.
    pub fn sheet(&self, plan: &Plan) -> Result<RulesetSheet, PlanError> {
        let loadout = self.loadout(plan)?;
        let calculation = self.calculate(&loadout);
        let stats = self.stats.iter().zip(&calculation.stats);
        let mut places: Vec<Place> = calculation
            .inactive
            .iter()
            .map(|(place, _)| *place)
            .collect();
        places.sort_unstable();
        let mut inactive: Vec<String> = places
            .into_iter()
            .filter_map(|place| self.id_of(place, &loadout))
            .collect();
        inactive.dedup();
        Ok(RulesetSheet {
            stats: stats
                .map(|(stat, number)| {
                    (
                        stat.id.to_string(),
                        (!number.is_nan()).then_some(number + 0.0),
                    )
                })
                .collect(),
            inactive,
            broken: self
                .broken(&calculation)
                .iter()
                .map(Text::to_string)
                .collect(),
        })
    }

    /// The plan with the item in the slot. Other pieces may become inactive by it.
    ///
    /// # Errors
    ///
    /// [`PlanError::Refused`], with every reason, if the item would be inactive there or is of the
    /// wrong kind. Otherwise as for [`Self::sheet`].
    pub fn equip(&self, plan: &Plan, slot: &str, item: Worn) -> Result<Plan, PlanError> {
        let mut loadout = self.loadout(plan)?;
        let at = self
            .names
            .slots
            .find(slot, "a slot")
            .map_err(|unknown| ReadError::from(nest("slot", unknown.into())))?;
        let gear = match self.resolve_worn(&item) {
            (Some(gear), problems) if problems.is_empty() => gear,
            (_, problems) => return Err(ReadError::from(nest("item", problems)).into()),
        };
        self.check_kind(at, &gear.item)
            .map_err(|why| PlanError::Refused(vec![why.to_string()]))?;
        loadout.worn[at] = Some(gear);
        let reasons = self.sentences(self.calculate(&loadout).flaws(Place::Item { slot: at }));
        if !reasons.is_empty() {
            return Err(PlanError::Refused(reasons));
        }
        let mut plan = plan.clone();
        plan.equipment.retain(|(id, _)| **id != *slot);
        plan.equipment.push((slot.into(), item));
        Ok(plan)
    }

    pub fn loadout(&self, plan: &Plan) -> Result<Loadout, ReadError> {
        let (loadout, problems) = self.resolve(plan);
        if problems.is_empty() {
            Ok(loadout)
        } else {
            Err(problems.into())
        }
    }

    /// Names this very file, whatever its id and revision say.
    pub fn fingerprint(&self) -> &Text {
        self.fingerprint.get_or_init(|| fingerprint_of(&self.text))
    }

    pub(crate) fn file(&self) -> Json {
        Json::parse_strict(&self.text).unwrap_or(Json::Null)
    }

    pub fn key_id(&self, key: usize) -> &Text {
        &self.names.keys.all()[key]
    }

    pub fn key(&self, id: &str) -> Option<usize> {
        self.names.keys.get(id)
    }

    pub fn stat(&self, id: &str) -> Option<usize> {
        self.names.stats.get(id)
    }

    fn id_of(&self, place: Place, loadout: &Loadout) -> Option<String> {
        Some(match place {
            Place::Pick { choice, at } => {
                format!(
                    "{}/{}",
                    self.choices[choice].id, loadout.picks[choice][at].id
                )
            }
            Place::Item { slot } => self.slots[slot].id.to_string(),
            Place::Mod { slot, at } => {
                format!(
                    "{}/{}",
                    self.slots[slot].id,
                    loadout.worn[slot].as_ref()?.mods[at].id
                )
            }
            Place::Class | Place::Empty { .. } | Place::Bonus | Place::Granted { .. } => {
                return None;
            }
        })
    }
}

pub fn fingerprint_of(text: &str) -> Text {
    let digest = Sha256::digest(text);
    String::from_iter(digest[..16].iter().map(|byte| format!("{byte:02x}"))).into()
}
