//! What plugins' tags require of whoever wears an item.

use panoply_input::{Json, number::show, words::join_words};

use super::{
    Game,
    database::{DatabaseRecord, Lenient, find},
    plugins::KnownPlugin::*,
    tags,
    traits::PARAMETERS,
    words,
};

#[derive(Default)]
pub struct Requirements {
    least_level: usize,
    /// Any one will do.
    classes: Vec<usize>,
    /// Formulas, each with what it asks for in words.
    tests: Vec<(String, String)>,
    is_unique: bool,
}

impl Requirements {
    /// As far as a class and a level tell.
    pub fn admit(&self, class: usize, level: usize) -> bool {
        level >= self.least_level && (self.classes.is_empty() || self.classes.contains(&class))
    }
}

impl Game<'_> {
    pub(super) fn requirements(&mut self, item: &DatabaseRecord) -> Requirements {
        let database = self.database;
        let mut needs = Requirements::default();
        if !database.plugins.has_any(&[YanflyRequirements, VisuEquip]) {
            return needs;
        }
        for tag in &item.tags {
            if tag.is("equip requirement|equip requirements|requirement") {
                for line in tag.read(Some).unwrap_or_default().lines().map(str::trim) {
                    if !line.is_empty() && self.require(line, item, &mut needs).is_none() {
                        let note = format!(
                            "The requirement \"{}\" of {} is left out.",
                            words::plain(line, 80),
                            item.name
                        );
                        self.notes
                            .extend((!self.notes.contains(&note)).then_some(note));
                    }
                }
            } else if database.plugins.has(VisuEquip)
                && tag.is("equip for class only|equip for classes only")
            {
                needs.classes.extend(
                    tag.read(|text| database.ids_of(&database.classes, text))
                        .unwrap_or_default(),
                );
            } else if database.plugins.has(VisuEquip) && tag.is("equip copy limit") {
                needs.is_unique |= tag.read(|text| (text == "1").then_some(())).is_some();
            }
        }
        needs
    }

    /// An item's `requires`, `when`, `why` and `unique`.
    pub(super) fn conditions(&mut self, item: &DatabaseRecord) -> [(&'static str, Json); 4] {
        const LONGEST_FORMULA: usize = 4_000;
        let Requirements {
            least_level,
            classes,
            mut tests,
            is_unique,
        } = self.requirements(item);
        let classes = Vec::from_iter(
            classes
                .iter()
                .filter_map(|id| find(&self.database.classes, *id)),
        );
        if !classes.is_empty() {
            let any = Vec::from_iter(classes.iter().map(|class| has_class(class)));
            let names = Vec::from_iter(classes.iter().map(|class| class.name.as_str()));
            tests.push((
                format!("({})", any.join(" or ")),
                format!("the class {}", join_words(&names, "or")),
            ));
        }
        if tests.iter().map(|(test, _)| test.len() + 5).sum::<usize>() > LONGEST_FORMULA {
            self.notes.push(format!(
                "The requirements of {} are too many, and are left out.",
                item.name
            ));
            tests.clear();
        }
        let (formulas, asked): (Vec<_>, Vec<_>) = tests
            .iter()
            .map(|(test, why)| (test.as_str(), why.as_str()))
            .unzip();
        let why = (!asked.is_empty())
            .then(|| words::plain(&format!("Needs {}.", join_words(&asked, "and")), 2_000));
        let level =
            (least_level > 1).then(|| Json::object([("level", Json::Number(least_level as f64))]));
        [
            ("requires", level.unwrap_or(Json::Null)),
            ("when", Json::Text(formulas.join(" and "))),
            ("why", why.map_or(Json::Null, Json::Text)),
            (
                "unique",
                if is_unique {
                    Json::Bool(true)
                } else {
                    Json::Null
                },
            ),
        ]
    }

    /// `None` for a line that is not understood.
    fn require(
        &mut self,
        line: &str,
        item: &DatabaseRecord,
        needs: &mut Requirements,
    ) -> Option<()> {
        let database = self.database;
        let (subject, value) = line.split_once(':').unwrap_or((line, ""));
        match subject.to_lowercase().as_str() {
            "unique only" => needs.is_unique = true,
            "class" => needs
                .classes
                .extend(database.ids_of(&database.classes, value)?),
            "skill" | "learned skill" => {
                let skill = find(
                    &database.skills,
                    *database.ids_of(&database.skills, value)?.first()?,
                )?;
                needs.tests.push((
                    self.has_learnt(skill.id),
                    format!("the skill {}", skill.name),
                ));
            }
            "switch" => {
                let id = tags::whole(value)?;
                let input = self.game_input("switch", id as f64).ok()?;
                needs.tests.push((
                    input,
                    format!("the switch {}", database.term("switches", id, "number")),
                ));
            }
            _ => self.require_number(line, item, needs)?,
        }
        Some(())
    }

    /// A line such as "ATK >= 50".
    fn require_number(
        &mut self,
        line: &str,
        item: &DatabaseRecord,
        needs: &mut Requirements,
    ) -> Option<()> {
        let (rest, number) = line.rsplit_once(' ')?;
        let (name, sign) = rest.trim_end().rsplit_once(' ')?;
        let number = tags::whole(number)?;
        let is_yanfly = self.database.plugins.has(YanflyRequirements);
        let (sign, number) = match sign {
            ">" => (">=", number + 1),
            // Yanfly's plugin adds 1 here too.
            "<" if is_yanfly => ("<=", number + 1),
            "=" | "===" => ("==", number),
            ">=" | "<=" | "<" | "==" => (sign, number),
            _ => return None,
        };
        let (own, title) = match tags::parameter(name) {
            // What counts is the class's number and the other gear's, before any rate.
            Some(at) if is_yanfly => {
                let id = PARAMETERS[at].0;
                let of_item = self.database.parameters_of(item)[at];
                (
                    format!(
                        "{} + {} - {}",
                        self.sum(id),
                        self.sum(&format!("{id}Plus")),
                        show(of_item)
                    ),
                    self.parameter_name(at),
                )
            }
            Some(at) => (
                format!("class.{}", PARAMETERS[at].0),
                format!("the class's own {}", self.parameter_name(at)),
            ),
            None if !["level", "lv", "lvl"].contains(&&*name.trim().to_lowercase()) => return None,
            None if sign == ">=" => {
                needs.least_level = number;
                return Some(());
            }
            None => ("level".to_owned(), "a level".to_owned()),
        };
        let how = match sign {
            ">=" => "of at least",
            "<=" => "of at most",
            "<" => "below",
            _ => "of",
        };
        needs.tests.push((
            format!("{own} {sign} {number}"),
            format!("{title} {how} {number}"),
        ));
        Some(())
    }

    /// Whether the hero's class has taught the skill by now.
    fn has_learnt(&self, skill: usize) -> String {
        let teachers = self.database.classes.iter().filter_map(|class| {
            let learnings = class.json.at("learnings").list().iter();
            let own = learnings.filter(|learning| learning.at("skillId").whole() == skill);
            let level = own.map(|learning| learning.at("level").whole()).min()?;
            Some(format!("{} and level >= {level}", has_class(class)))
        });
        format!(
            "({})",
            teachers.fold("0".to_owned(), |any, test| any + " or " + &test)
        )
    }
}

fn has_class(class: &DatabaseRecord) -> String {
    format!(r#"has(class, "class-{}")"#, class.id)
}
