//! Applies add-ons to a ruleset, and leaves out what does not fit.

use panoply_input::{Fields, Json, PlaceStep, Problem, ReadError, value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{AddOn, MOST_ADD_ONS, SETTINGS, Stack, identity, is_removal, lists};
use crate::{
    Carrier, Rewriter, Ruleset,
    fields::{CHOICES, Section, VERSION},
    members::{entries, members, put, remove},
    plain,
    read::list,
};

/// Leaving one change out can make others fail. After so many rounds, the whole add-on is left out.
const MOST_ROUNDS: usize = 12;

/// A game with its add-ons.
#[derive(Debug)]
pub struct Extended {
    pub ruleset: Ruleset,
    /// What was left out. It stays in its add-on, and counts again once it fits.
    pub misfits: Vec<AddOnMisfit>,
}

/// A change of an add-on's that its base does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{add_on}: {change} is left out. {why}")]
#[non_exhaustive]
pub struct AddOnMisfit {
    /// The add-on's name.
    pub add_on: String,
    /// Such as `items "Sabre"`.
    pub change: String,
    /// The reader's message.
    pub why: String,
}

/// Names one of an add-on's changes: a setting, an entry of a list, or an option of a choice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Change {
    key: String,
    entry: Option<String>,
    option: Option<String>,
}

impl Change {
    fn new(key: &str, entry: Option<&Json>, option: Option<&Json>) -> Self {
        Self {
            key: key.to_owned(),
            entry: entry.map(identity),
            option: option.map(identity),
        }
    }

    fn title(&self) -> String {
        let ids = self
            .entry
            .iter()
            .chain(&self.option)
            .map(|id| value::quote(id));
        Vec::from_iter([self.key.clone()].into_iter().chain(ids)).join(" ")
    }

    /// The entry or the setting of a file that a problem is in.
    fn at(problem: &Problem, file: &Json) -> Option<Self> {
        use PlaceStep::{Key, Position};

        let [Key(key), rest @ ..] = &problem.steps[..] else {
            return None;
        };
        let entry = match rest {
            [Position(at), ..] if !SETTINGS.contains(&&**key) => list(file, key).get(*at),
            _ => None,
        };
        let option = match (entry, rest) {
            (Some(choice), [_, Key(inner), Position(at), ..])
                if key == "choices" && inner == "options" =>
            {
                list(choice, "options").get(*at)
            }
            _ => None,
        };
        Some(Self::new(key, entry, option))
    }
}

/// One add-on, on its way onto a file.
struct Application<'a> {
    add_on: &'a AddOn,
    /// Its file, with the ids that the base has changed since.
    changes: Json,
    left_out: FxHashSet<Change>,
    /// Of the last try.
    made: Vec<(Change, Effect)>,
    misfits: Vec<AddOnMisfit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Written,
    Removed,
}

impl Ruleset {
    /// This game with more add-ons, after those that it has. One with the id of an add-on that it
    /// has takes that one's place.
    ///
    /// # Errors
    ///
    /// If one is for another game, or the result is past a limit.
    pub fn with_add_ons(&self, add_ons: &[AddOn]) -> Result<Extended, ReadError> {
        let mut stack = self.stack();
        add_ons.iter().for_each(|add_on| stack.put(add_on.clone()));
        stack.applied()
    }
}

impl Stack {
    /// # Errors
    ///
    /// If an add-on is for another game, or the result is past a limit.
    pub fn applied(&self) -> Result<Extended, ReadError> {
        if self.add_ons.len() > MOST_ADD_ONS {
            return Err(ReadError::TooLarge(
                "A game has at most 20 add-ons.".to_owned(),
            ));
        }
        let mut ruleset = Ruleset::read(&self.base)?;
        let base_fingerprint = ruleset.fingerprint().clone();
        let mut file = self.base.clone();
        let mut misfits = Vec::new();
        for add_on in &self.add_ons {
            if add_on.base != ruleset.id {
                let base = value::quote(&add_on.base);
                let message = format!(
                    "{} is an add-on for the game {base}, and not for {}.",
                    add_on.name, ruleset.name
                );
                return Err(ReadError::Unreadable(message));
            }
            let mut application = Application::of(add_on, &ruleset);
            if let Some(changed) = application.onto(&file)? {
                (file, ruleset) = changed;
            }
            misfits.append(&mut application.misfits);
        }
        if !self.add_ons.is_empty() {
            ruleset = Ruleset::read(&self.recorded_in(file, &base_fingerprint))?;
        }
        Ok(Extended { ruleset, misfits })
    }
}

impl<'a> Application<'a> {
    fn of(add_on: &'a AddOn, base: &Ruleset) -> Self {
        let mut changes = add_on.file.clone();
        for rewriter in Carrier::since(add_on.renames, base).rewriters() {
            // The game's own fields include its unlisted items.
            for (key, section) in lists().filter(|(key, _)| *key != "unlisted") {
                for entry in entries(&mut changes, key).into_iter().flatten() {
                    follow(&rewriter, section, entry);
                }
            }
            rewriter.fields(None, &crate::fields::GAME, &mut changes);
        }
        Self {
            add_on,
            changes,
            left_out: FxHashSet::default(),
            made: Vec::new(),
            misfits: Vec::new(),
        }
    }

    /// `None` if none of it can be applied.
    fn onto(&mut self, base: &Json) -> Result<Option<(Json, Ruleset)>, ReadError> {
        let mut why = String::new();
        for _ in 0..MOST_ROUNDS {
            let file = self.written_into(base.clone());
            let problems = match Ruleset::read(&file) {
                Ok(ruleset) => return Ok(Some((file, ruleset))),
                Err(ReadError::Invalid(problems)) => problems,
                Err(other) => return Err(other),
            };
            why = problems
                .first()
                .map(ToString::to_string)
                .unwrap_or_default();
            if !self.leave_out_causes(&problems, &file) {
                break;
            }
        }
        self.misfits = vec![self.misfit("all of it".to_owned(), why)];
        Ok(None)
    }

    /// Whether any was found. A fault in the base's own entry comes of a removal that it names, or
    /// else of any.
    fn leave_out_causes(&mut self, problems: &[Problem], file: &Json) -> bool {
        let made: FxHashMap<Change, Effect> = std::mem::take(&mut self.made).into_iter().collect();
        let count = self.left_out.len();
        let mut unexplained = Vec::new();
        for problem in problems {
            let place = Change::at(problem, file);
            let outer = place.clone().map(|place| Change {
                option: None,
                ..place
            });
            let mut places = place.into_iter().chain(outer);
            match places.find(|place| made.get(place) == Some(&Effect::Written)) {
                Some(cause) => self.leave_out(cause, problem.message.clone()),
                None => unexplained.push(problem),
            }
        }
        let removals = made
            .iter()
            .filter(|(_, effect)| **effect == Effect::Removed);
        let removals = Vec::from_iter(removals.map(|(change, _)| change));
        for must_be_named in [true, false] {
            if self.left_out.len() > count {
                break;
            }
            for removal in &removals {
                let id = value::quote(
                    removal
                        .option
                        .as_ref()
                        .or(removal.entry.as_ref())
                        .unwrap_or(&removal.key),
                );
                if let Some(problem) = unexplained
                    .iter()
                    .find(|problem| !must_be_named || problem.message.contains(&id))
                {
                    self.leave_out((*removal).clone(), format!("The game needs it. {problem}"));
                }
            }
        }
        self.left_out.len() > count
    }

    fn leave_out(&mut self, change: Change, why: String) {
        let misfit = self.misfit(change.title(), why);
        if self.left_out.insert(change) {
            self.misfits.push(misfit);
        }
    }

    fn misfit(&self, change: String, why: String) -> AddOnMisfit {
        AddOnMisfit {
            add_on: self.add_on.name.to_string(),
            change,
            why,
        }
    }

    /// Notes the change as made, unless it is left out.
    fn makes(&mut self, change: Change, effect: Effect) -> bool {
        let is_made = !self.left_out.contains(&change);
        self.made.extend(is_made.then_some((change, effect)));
        is_made
    }

    fn written_into(&mut self, mut file: Json) -> Json {
        let changes = self.changes.clone();
        put(&mut file, "version", Json::Number(VERSION.into()));
        for (key, setting) in members(&changes) {
            if let Some(at) = value::find_word(key, &SETTINGS)
                && self.makes(Change::new(SETTINGS[at], None, None), Effect::Written)
            {
                put(&mut file, SETTINGS[at], setting.clone());
            }
        }
        for (key, _) in lists() {
            self.change_list(&mut file, key, list(&changes, key), None);
        }
        if !list(&changes, "renamed").is_empty() {
            let renamed = [list(&file, "renamed"), list(&changes, "renamed")].concat();
            put(&mut file, "renamed", Json::List(renamed));
        }
        if let Some(credit) = Fields::peek(&changes, "credit") {
            let credits = Fields::peek(&file, "credit")
                .into_iter()
                .chain([credit])
                .map(plain);
            let both = Vec::from_iter(credits).join(" ");
            put(
                &mut file,
                "credit",
                Json::Text(both.chars().take(crate::read::MAX_SENTENCE).collect()),
            );
        }
        file
    }

    /// `choice` is the add-on's entry for the choice whose options these are.
    fn change_list(
        &mut self,
        parent: &mut Json,
        key: &str,
        changes: &[Json],
        choice: Option<&Json>,
    ) {
        if changes.is_empty() {
            return;
        }
        let old = entries(parent, key).map(std::mem::take).unwrap_or_default();
        let places: FxHashMap<String, usize> = old.iter().map(identity).zip(0..).collect();
        let mut kept = Vec::from_iter(old.into_iter().map(Some));
        for entry in changes {
            let change = match choice {
                Some(_) => Change::new("choices", choice, Some(entry)),
                None => Change::new(key, Some(entry), None),
            };
            let place = places.get(&identity(entry)).copied();
            let mut new = entry.clone();
            remove(&mut new, &["removed"]);
            match place {
                Some(at) if is_removal(entry) => {
                    if self.makes(change, Effect::Removed) {
                        kept[at] = None;
                    }
                }
                None if is_removal(entry) => {}
                Some(at) if key == "choices" => {
                    if let Some(old) = &mut kept[at] {
                        self.change_choice(old, &new, change);
                    }
                }
                None if key == "choices" && Fields::peek(entry, "name").is_none() => {
                    self.leave_out(
                        change,
                        "The game has no such choice, and a new one needs a name.".to_owned(),
                    );
                }
                _ if !self.makes(change, Effect::Written) => {}
                Some(at) => kept[at] = Some(new),
                None => kept.push(Some(new)),
            }
        }
        put(
            parent,
            key,
            Json::List(kept.into_iter().flatten().collect()),
        );
    }

    /// A choice is changed key by key, and its options one by one.
    fn change_choice(&mut self, choice: &mut Json, changes: &Json, change: Change) {
        let is_own =
            |(key, _): &&(String, Json)| value::find_word(key, &["id", "options"]).is_none();
        let own = Vec::from_iter(members(changes).iter().filter(is_own));
        if !own.is_empty() && self.makes(change, Effect::Written) {
            for (key, value) in own {
                put(choice, key, value.clone());
            }
        }
        self.change_list(choice, "options", list(changes, "options"), Some(changes));
    }
}

/// Makes one of the base's renames in an add-on's entry, and in its id.
fn follow(rewriter: &Rewriter, section: &Section, entry: &mut Json) {
    let rename = rewriter.rename;
    let id = identity(entry);
    let follow_id = |entry: &mut Json| {
        if identity(entry) == *rename.from {
            put(entry, "id", Json::from(&*rename.to));
        }
    };
    rewriter.entry(section, entry);
    if *section == CHOICES && rename.of.as_deref() == Some(&id) {
        for option in entries(entry, "options").into_iter().flatten() {
            follow_id(option);
        }
    } else if rename.of.is_none() && *rename.list == *section.key {
        follow_id(entry);
    }
}
