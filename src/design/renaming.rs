//! Where an entry is used, and changing its id there too.

use super::{
    Document, GAME, ITEMS, SECTIONS, Section, Shape, Spot,
    cells::{id_of, member, plain, put},
    completion::{TOTALS, is_reserved, tolerant_tokens},
    document::tidied,
};
use crate::{
    formula::{Token, is_name},
    input::{Json, value},
    ruleset::{Plan, Rename, Ruleset},
};

/// The lists whose ids saved builds hold.
const IN_BUILDS: [&str; 10] = [
    "stats", "slots", "inputs", "choices", "options", "classes", "items", "mods", "sets", "values",
];

impl Document {
    /// The other entries that name this one.
    pub fn uses(&self, spot: Spot) -> Vec<Spot> {
        let rename = self.rename_of(spot, "\0");
        self.rewritten(&rename)
            .into_iter()
            .map(|(user, _)| user)
            .filter(|user| *user != spot)
            .collect()
    }

    /// The file notes the change, so that players' builds can follow it.
    pub fn rename(&mut self, spot: Spot, id: &str) -> Result<(), String> {
        let (section, rename) = (spot.list.kind(), self.rename_of(spot, id.trim()));
        let is_key_taken =
            section.key == "values" && self.keys().0.iter().any(|key| *key == *rename.to);
        match &*rename.to {
            to if to == &*rename.from => return Ok(()),
            "" => return Err("An id cannot be empty.".to_owned()),
            to if section.has_words() && !is_name(to) => {
                return Err("Use letters, digits and _, with no digit first.".to_owned());
            }
            to if is_reserved(section, to) => {
                return Err(format!("Formulas have a meaning for {to} already."));
            }
            to if is_key_taken || self.is_taken(spot.list, to) => {
                return Err(format!("The id {} is taken.", value::quote(to)));
            }
            _ => {}
        }
        if IN_BUILDS.contains(&section.key) {
            self.change(Spot::default(), |game| {
                let earlier = member(game, "renamed")
                    .and_then(|it| value::elements(it).ok())
                    .unwrap_or_default();
                put(game, "renamed", Some(Json::List([earlier, &[rename.written()]].concat())));
            });
        }
        self.follow(&rename);
        self.change(spot, |entry| put(entry, "id", Some(Json::from(&*rename.to))));
        Ok(())
    }

    /// Renames the entry, if this document has it, and its uses.
    pub(super) fn apply(&mut self, rename: &Rename) {
        let spots = self
            .all_lists()
            .flat_map(|list| (0..self.rows(list).len()).map(move |row| list.at(row)));
        let spot = spots
            .filter(|it| it.list.kind().key == &*rename.list)
            .find(|it| self.rename_of(*it, &rename.to) == *rename);
        self.follow(rename);
        spot.into_iter().for_each(|spot| {
            self.change(spot, |entry| put(entry, "id", Some(Json::from(&*rename.to))))
        });
    }

    fn follow(&mut self, rename: &Rename) {
        for (user, entry) in self.rewritten(rename) {
            self.change(user, |it| *it = entry);
        }
    }

    fn rename_of(&self, spot: Spot, to: &str) -> Rename {
        Rename {
            list: spot.list.kind().key.into(),
            of: spot.list.parent.map(|_| self.id(spot.outer()).into()),
            from: self.id(spot).into(),
            to: to.into(),
        }
    }

    /// Each entry that the rename changes, as it would be. An outer one comes before its inner ones.
    fn rewritten(&self, rename: &Rename) -> Vec<(Spot, Json)> {
        let is_number = ["stats", "inputs"].iter().filter_map(|key| Section::position(key));
        let is_number = is_number
            .flat_map(|at| self.rows(super::List::top(at)))
            .any(|it| id_of(it).as_deref() == Some(&rename.from));
        let rewriter = Rewriter { rename, is_number };
        let mut found = Vec::new();
        for list in self.all_lists() {
            for (row, entry) in
                self.rows(list).into_iter().enumerate().filter(|(_, it)| mentions(it, &rename.from))
            {
                let mut new = entry.clone();
                rewriter.entry(&mut new, list.kind());
                found.extend((new != *entry).then_some((list.at(row), new)));
            }
        }
        found
    }
}

/// The renames that `new` has made since `old`, in their order.
pub fn renames_since<'a>(old: Option<&Ruleset>, new: &'a Ruleset) -> &'a [Rename] {
    new.renamed.strip_prefix(old.map_or(&[][..], |it| &it.renamed)).unwrap_or_default()
}

/// A plan, with its ids as they are after the renames.
pub fn renamed_plan(plan: &Plan, renames: &[Rename]) -> Plan {
    let mut json = Json::Object(plan.members());
    for rename in renames {
        Rewriter { rename, is_number: false }
            .entry(&mut json, &SECTIONS[Section::position("presets").unwrap_or(GAME)]);
    }
    Plan::read(&json).unwrap_or_else(|_| plan.clone())
}

/// A quick test that spares most entries the rewriting.
fn mentions(json: &Json, id: &str) -> bool {
    match json {
        Json::List(all) => all.iter().any(|it| mentions(it, id)),
        Json::Object(members) => {
            members.iter().any(|(key, it)| key.trim() == id || mentions(it, id))
        }
        Json::Text(text) => text.contains(id),
        Json::Number(number) => id.parse::<u32>().is_ok_and(|it| f64::from(it) == *number),
        _ => false,
    }
}

struct Rewriter<'a> {
    rename: &'a Rename,
    /// Whether a stat or input has the old id, so that it does not mean a slot where it stands alone.
    is_number: bool,
}

impl Rewriter<'_> {
    fn entry(&self, entry: &mut Json, section: &'static Section) {
        let parameters = member(entry, "of").map(texts).unwrap_or_default();
        let Json::Object(members) = entry else { return };
        for (key, json) in members {
            match (&**key, section.field(key).map(|it| it.shape), json) {
                (_, Some(Shape::Formula), json) => self.formula(json, &parameters),
                ("headline", _, json) => self.ids("stats", json),
                ("mappings", _, json) => self.mappings(json),
                ("class", _, json) => self.ids("classes", json),
                ("set", _, json) => self.ids("sets", json),
                (field, Some(Shape::Pairs(_)), Json::Object(pairs)) => {
                    pairs.iter_mut().for_each(|(key, json)| self.pair(field, key, json))
                }
                _ => {}
            }
        }
    }

    fn pair(&self, field: &str, key: &mut String, json: &mut Json) {
        let lists: &[&str] = match field {
            "values" | "empty" => &["values"],
            "requires" => &["stats", "inputs"],
            "equipment" => &["slots"],
            own => &[own],
        };
        match field {
            "values" | "empty" => self.formula(json, &[]),
            "choices" if self.rename.of.as_deref() == Some(key) => self.ids("options", json),
            "equipment" => self.worn(json),
            _ => {}
        }
        if lists.contains(&&*self.rename.list) && key.trim() == &*self.rename.from {
            *key = self.rename.to.to_string();
        }
    }

    /// A table's column goes to a place such as "values.armor".
    fn mappings(&self, json: &mut Json) {
        let field = match &*self.rename.list {
            "values" => "values",
            "stats" | "inputs" => "requires",
            _ => return,
        };
        match json {
            Json::List(all) => all.iter_mut().for_each(|it| self.mappings(it)),
            Json::Object(members) => members.iter_mut().for_each(|(_, it)| self.mappings(it)),
            Json::Text(place) if *place == format!("{field}.{}", self.rename.from) => {
                *place = format!("{field}.{}", self.rename.to)
            }
            _ => {}
        }
    }

    fn worn(&self, json: &mut Json) {
        let has_item = member(json, "item").is_some();
        match json {
            Json::Object(members) if has_item => {
                members.iter_mut().for_each(|(key, it)| {
                    if key == "with" { self.ids("mods", it) } else { self.worn(it) }
                });
            }
            Json::Object(_) => {
                let mut own = tidied(json.clone(), &SECTIONS[ITEMS]);
                let before = own.clone();
                self.entry(&mut own, &SECTIONS[ITEMS]);
                if own != before {
                    *json = own;
                }
            }
            _ => self.ids("items", json),
        }
    }

    fn ids(&self, list: &str, json: &mut Json) {
        match json {
            _ if list != &*self.rename.list => {}
            Json::List(ids) => ids.iter_mut().for_each(|id| self.ids(list, id)),
            id if plain(id).trim() == &*self.rename.from => *id = Json::from(&*self.rename.to),
            _ => {}
        }
    }

    fn formula(&self, json: &mut Json, parameters: &[String]) {
        let (Json::Text(text), Rename { list, of, from, to }) = (&*json, self.rename) else {
            return;
        };
        let tokens = tolerant_tokens(text);
        let (mut new, is_holder) = (text.clone(), matches!(&**list, "slots" | "choices"));
        for (at, (token, span)) in tokens.iter().enumerate().rev() {
            let near = |step: isize| {
                tokens.get(at.wrapping_add_signed(step)).map_or(Token::End, |it| it.0)
            };
            let is_argument_of = |names: &[&str]| {
                near(-1) == Token::Open
                    && matches!(near(-2), Token::Name(it) if names.contains(&it))
            };
            let is_meant = match *token {
                Token::Name(name) if name != &**from => false,
                Token::Name(_) if near(-1) == Token::Dot || is_argument_of(&TOTALS) => {
                    &**list == "values"
                }
                Token::Name(_) if near(1) == Token::Open => {
                    matches!(&**list, "tables" | "functions")
                }
                Token::Name(name) if parameters.iter().any(|it| it == name) => false,
                Token::Name(_) if near(1) == Token::Dot || is_argument_of(&["has", "allowed"]) => {
                    is_holder
                }
                Token::Name(_) => {
                    matches!(&**list, "stats" | "inputs") || (is_holder && !self.is_number)
                }
                Token::Text(id) if id.trim() == &**from => match (&**list, near(-2)) {
                    ("classes", holder) => holder == Token::Name("class"),
                    ("options", holder) => of.as_deref().map(Token::Name) == Some(holder),
                    ("items" | "mods", holder) => holder != Token::Name("class"),
                    _ => false,
                },
                _ => false,
            };
            match token {
                Token::Text(_) if is_meant && to.contains('"') => {
                    new.replace_range(span.start..span.end, &format!("“{to}”"))
                }
                Token::Text(_) if is_meant => {
                    new.replace_range(span.start..span.end, &format!("\"{to}\""))
                }
                _ if is_meant => new.replace_range(span.start..span.end, to),
                _ => {}
            }
        }
        *json = Json::Text(new);
    }
}

/// The texts of a list, for which a lone one may stand.
pub(super) fn texts(json: &Json) -> Vec<String> {
    value::elements(json).unwrap_or(std::slice::from_ref(json)).iter().map(plain).collect()
}
