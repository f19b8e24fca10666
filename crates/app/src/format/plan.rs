//! Builds of a ruleset's game, and what goes with them in the library.

use std::sync::Arc;

use panoply_input::{
    Fields, Json, Problem, Read, ReadError,
    envelope::{Format, VERSION},
    invalid, layout, link, nest, value,
    words::Name,
};
use panoply_rules::{AddOn, Carrier, NamesIds, Plan, Ruleset, Text, read_id};
use serde::{Deserialize, Serialize};

use super::Import;
use super::search::{self, Search};
use crate::built_in::{CLASSIC_ID, built_in_path, present_edition};

const KEYS: [&str; 4] = ["format", "version", "name", "ruleset"];

/// Names one file of a game's ruleset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub id: Text,
    pub name: Name,
    pub revision: Option<Text>,
    pub fingerprint: Text,
    /// Whether the file is only the slice that came with a build.
    pub is_slice: bool,
    /// How many ids the game had renamed by this edition. It is kept only where the file is not at
    /// hand to say so: in what is sent, and for a slice.
    pub renames: Option<usize>,
    /// Only in a link, for a built-in game with add-ons.
    #[serde(skip)]
    pub part: Option<Arc<SentPart>>,
}

/// As much of a game's add-ons as one build uses.
#[derive(Debug, PartialEq)]
pub struct SentPart {
    /// The fingerprint of the built-in file that it goes on.
    on: Text,
    add_on: AddOn,
}

impl SentPart {
    fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(json, &["on", "addOn"])?;
        let on = fields.required("on", value::id).map(Text::from);
        let add_on = fields.required("addOn", |json| {
            AddOn::read(json).or_else(|error| invalid(error.to_string()))
        });
        fields.finish(on.zip(add_on).map(|(on, add_on)| Self { on, add_on }))
    }

    fn written(&self) -> Json {
        Json::object([
            ("on", Json::from(&*self.on)),
            ("addOn", self.add_on.written().clone()),
        ])
    }
}

/// A named plan, with the ruleset that it was made with.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesetBuild {
    pub name: Name,
    pub edition: Edition,
    pub plan: Plan,
    /// The planner's, with the one that is open first.
    pub searches: Vec<Search>,
}

/// A build from a file or a link, with the ruleset that gives its numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct ReceivedBuild {
    /// Its edition is that of `ruleset`.
    pub build: Arc<RulesetBuild>,
    pub ruleset: Arc<Ruleset>,
    /// The edition that its sender had.
    pub made_with: Edition,
    /// What the reader should be told, if the numbers are not of that edition.
    pub caveats: Vec<String>,
}

impl Edition {
    pub fn of(ruleset: &Ruleset) -> Self {
        Self {
            id: ruleset.id.clone(),
            name: ruleset.name.clone(),
            revision: ruleset.revision.clone(),
            fingerprint: ruleset.fingerprint().clone(),
            is_slice: false,
            renames: None,
            part: None,
        }
    }

    /// Whether it is a built-in game's, as that is now or as it was once released.
    pub fn is_built_in(&self) -> bool {
        built_in_path(&self.fingerprint).is_some()
    }

    /// The fingerprint of the file that a link's reader must have.
    pub fn needed_file(&self) -> &Text {
        self.part
            .as_ref()
            .map_or(&self.fingerprint, |part| &part.on)
    }

    /// For a built-in game's file that could not be fetched.
    pub fn not_loaded(&self) -> String {
        format!(
            "{} could not be loaded. Check your connection, then reload.",
            self.title()
        )
    }

    /// Its place in its game's line of revisions. `file` is its own.
    pub fn place(&self, file: &Ruleset) -> usize {
        self.renames.unwrap_or(file.renamed.len())
    }

    /// What carries ids from this edition to `new`, with its own file if that is at hand.
    pub fn carrier<'a>(&self, file: Option<&Ruleset>, new: &'a Ruleset) -> Carrier<'a> {
        match (self.renames, file) {
            (None, Some(old)) => Carrier::between(old, new),
            (place, _) => Carrier::since(place, new),
        }
    }

    /// "Duskmarch, revision 2".
    pub fn title(&self) -> String {
        match &self.revision {
            Some(revision) => format!("{}, revision {revision}", self.name),
            None => self.name.to_string(),
        }
    }

    pub fn read(json: &Json) -> Read<Self> {
        let mut fields = Fields::new(
            json,
            &[
                "id",
                "name",
                "revision",
                "fingerprint",
                "slice",
                "renames",
                "part",
            ],
        )?;
        let id = fields.required("id", read_id);
        let name = fields.required("name", value::name);
        let fingerprint = fields.required("fingerprint", value::id).map(Text::from);
        let revision = fields.optional("revision", read_id);
        let is_slice = fields.optional("slice", value::flag).unwrap_or(false);
        let renames = fields.optional("renames", read_renames);
        let part = fields.optional("part", SentPart::read).map(Arc::new);
        if id.as_deref() == Some(CLASSIC_ID) {
            fields.report("id", "Classic has a build file of its own.");
        }
        let edition = || {
            Some(Self {
                id: id?,
                name: name?,
                revision,
                fingerprint: fingerprint?,
                is_slice,
                renames,
                part,
            })
        };
        fields.finish(edition())
    }

    pub fn written(&self) -> Json {
        Json::object([
            ("id", Json::from(&*self.id)),
            ("name", Json::from(&*self.name)),
            (
                "revision",
                self.revision.as_deref().map_or(Json::Null, Json::from),
            ),
            ("fingerprint", Json::from(&*self.fingerprint)),
            (
                "slice",
                if self.is_slice {
                    Json::Bool(true)
                } else {
                    Json::Null
                },
            ),
            (
                "renames",
                self.renames
                    .map_or(Json::Null, |count| Json::Number(count as f64)),
            ),
            (
                "part",
                self.part.as_ref().map_or(Json::Null, |part| part.written()),
            ),
        ])
    }
}

impl RulesetBuild {
    pub fn new(name: Name, edition: Edition, plan: Plan) -> Self {
        Self {
            name,
            edition,
            plan,
            searches: Vec::new(),
        }
    }

    /// As a save holds it, with no slice.
    pub fn read(json: &Json) -> Result<Self, ReadError> {
        Ok(Self::read_with(json, &[])?.0)
    }

    /// Why it cannot be opened without a slice.
    pub fn lacks_ruleset(&self) -> ReadError {
        if built_in_path(self.edition.needed_file()).is_some() {
            return ReadError::Unreadable(self.edition.not_loaded());
        }
        ReadError::Unreadable(format!(
            "This build needs {}, which it does not carry. Open it on that game's own site or, if the game comes with a newer Panoply, reload the page. Otherwise ask for the build's JSON file.",
            self.edition.title()
        ))
    }

    fn read_with<'a>(
        json: &'a Json,
        more: &[&'static str],
    ) -> Result<(Self, Option<&'a Json>), ReadError> {
        Format::of(json)?;
        let mut fields = Fields::new(
            json,
            &[&KEYS[..], &Plan::KEYS, &["searches"], more].concat(),
        )?;
        let name = fields.required("name", value::name);
        let edition = fields.required("ruleset", Edition::read);
        let plan = Plan::from_fields(&mut fields);
        let slice = fields.get("slice");
        let searches = fields
            .optional("searches", search::read)
            .unwrap_or_default();
        let build = name.zip(edition).map(|(name, edition)| Self {
            name,
            edition,
            plan,
            searches,
        });
        Ok((fields.finish(build)?, slice))
    }

    pub fn written(&self) -> Json {
        Json::Object(self.members())
    }

    fn members(&self) -> Vec<(String, Json)> {
        let values = [
            Format::Plan.id().into(),
            Json::Number(Format::Plan.newest().into()),
            Json::from(&*self.name),
            self.edition.written(),
        ];
        let searches = (!self.searches.is_empty())
            .then(|| ("searches".to_owned(), search::write(&self.searches)));
        KEYS.iter()
            .map(|key| (*key).to_owned())
            .zip(values)
            .chain(self.plan.members())
            .chain(searches)
            .collect()
    }

    /// As it is sent. Its reader may have only a later edition, and must know which ids have changed since.
    fn sent(&self, ruleset: &Ruleset, has_slice: bool) -> Json {
        let edition = Edition {
            renames: Some(self.edition.place(ruleset)),
            ..self.edition.clone()
        };
        let mut members = Self {
            edition,
            ..self.clone()
        }
        .members();
        if has_slice {
            members.push((
                "slice".to_owned(),
                ruleset.slice(&ruleset.resolve(&self.plan).0),
            ));
        }
        Json::Object(members)
    }

    /// The file. It carries the slice of the ruleset that it uses, and so opens anywhere.
    pub fn to_json(&self, ruleset: &Ruleset) -> String {
        match self.hero() {
            Some(hero) => hero.to_json(),
            None => layout::entry_a_line(&self.sent(ruleset, true)),
        }
    }

    /// The same as a link's code, but without the searches, the play state, the portrait, or the slice
    /// of a built-in ruleset.
    pub fn share_code(&self, ruleset: &Ruleset) -> String {
        match self.hero() {
            Some(hero) => hero.share_code(),
            None => match self.with_part(ruleset) {
                Some(build) => build.code(ruleset, false),
                None => self.code(ruleset, !self.edition.is_built_in()),
            },
        }
    }

    /// With what it uses of the add-ons, if they are on a built-in game.
    fn with_part(&self, ruleset: &Ruleset) -> Option<Self> {
        let on = ruleset
            .base_fingerprint
            .clone()
            .filter(|on| built_in_path(on).is_some())?;
        let add_on = ruleset.add_on_for(&ruleset.resolve(&self.plan).0)?;
        let mut build = self.clone();
        build.edition.part = Some(Arc::new(SentPart { on, add_on }));
        Some(build)
    }

    /// The code for a reader who has the game.
    pub fn short_code(&self, ruleset: &Ruleset) -> String {
        self.code(ruleset, false)
    }

    fn code(&self, ruleset: &Ruleset, has_slice: bool) -> String {
        let bare = Self {
            searches: Vec::new(),
            plan: self.plan.for_link(),
            ..self.clone()
        };
        link::encode(
            VERSION as u8,
            bare.sent(ruleset, has_slice).to_string().as_bytes(),
        )
    }

    /// The build on another edition of its game, and why each part that is left behind does not fit.
    /// `old` is its own edition's file, if that is at hand.
    pub fn moved_to(&self, old: Option<&Ruleset>, new: &Ruleset) -> (Self, Vec<Problem>) {
        let carried = self.edition.carrier(old, new).carry(self);
        let (loadout, misfits) = new.resolve(&carried.plan);
        (
            Self {
                edition: Edition::of(new),
                plan: new.plan_of(&loadout),
                ..carried
            },
            misfits,
        )
    }
}

impl NamesIds for RulesetBuild {
    fn carried(&self, carrier: &Carrier) -> Self {
        Self {
            name: self.name.clone(),
            edition: self.edition.clone(),
            plan: carrier.carry(&self.plan),
            searches: self
                .searches
                .iter()
                .map(|search| carrier.carry(search))
                .collect(),
        }
    }
}

impl Import {
    /// A plan file, or what a link holds.
    pub(super) fn of_plan(json: &Json) -> Result<Self, ReadError> {
        let (build, slice) = RulesetBuild::read_with(json, &["slice"])?;
        match slice.map(|slice| ReceivedBuild::on_slice(&build, slice)) {
            Some(Ok(received)) => Ok(Self::Plan(received)),
            // A file that was edited by hand may name more of a built-in game than its slice has.
            Some(Err(error)) if !build.edition.is_built_in() => Err(error),
            _ => Ok(Self::ShortPlan(Box::new(build))),
        }
    }
}

impl ReceivedBuild {
    /// On the very file that the build names, or that its part of some add-ons goes on.
    pub fn on_whole(sent: &RulesetBuild, ruleset: Arc<Ruleset>) -> Result<Self, ReadError> {
        if let Some(part) = &sent.edition.part {
            let extended = ruleset
                .with_add_ons(std::slice::from_ref(&part.add_on))?
                .ruleset;
            return Self::on(sent, Edition::of(&extended), Arc::new(extended));
        }
        let mut received = Self::on(sent, Edition::of(&ruleset), ruleset)?;
        let edition = &received.build.edition;
        if edition.is_built_in() && present_edition(&edition.id).as_ref() != Some(edition) {
            received.caveats.push(format!(
                "{} has been revised since this build was made. These are the numbers that its sender \
                saw, and a saved copy shows what the revision changes.",
                edition.name
            ));
        }
        Ok(received)
    }

    fn on_slice(sent: &RulesetBuild, slice: &Json) -> Result<Self, ReadError> {
        let slice = Ruleset::read(slice).map_err(|error| match error {
            ReadError::Invalid(problems) => nest("slice", problems).into(),
            other => other,
        })?;
        let edition = Edition {
            is_slice: true,
            renames: Some(sent.edition.place(&slice)),
            ..Edition::of(&slice)
        };
        Self::on(sent, edition, Arc::new(slice))
    }

    fn on(sent: &RulesetBuild, edition: Edition, ruleset: Arc<Ruleset>) -> Result<Self, ReadError> {
        if edition.id != sent.edition.id {
            let message = "The slice is of another ruleset than the build names.";
            return Ok(invalid(message.to_owned())?);
        }
        ruleset.loadout(&sent.plan)?;
        Ok(Self {
            build: Arc::new(RulesetBuild {
                edition,
                ..sent.clone()
            }),
            ruleset,
            made_with: sent.edition.clone(),
            caveats: Vec::new(),
        })
    }
}

pub(super) fn read_renames(json: &Json) -> Read<usize> {
    value::whole(json, 0..=i32::MAX).map(|count| count as usize)
}

/// A ruleset's file, with a line for each entry.
pub fn ruleset_file(ruleset: &Ruleset) -> String {
    layout::entry_a_line(&Json::parse_strict(&ruleset.to_json()).unwrap_or(Json::Null))
}
