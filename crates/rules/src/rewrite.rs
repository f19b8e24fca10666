//! Makes one change of an id wherever an entry, a plan or a formula names it.

use panoply_input::{Fields, Json, number::show, value};

use crate::{
    Rename,
    fields::{Field, ITEMS, MODS, SHARED_OPTIONS, Section, Shape},
    formula::{Token, tolerant_tokens},
};

/// The functions that take a value's key.
pub const TOTALS: [&str; 4] = ["sum", "product", "highest", "carried"];

pub struct Rewriter<'a> {
    pub rename: &'a Rename,
    /// Whether a stat or input has the old id, so that it does not mean a slot where it stands alone.
    pub is_number: bool,
}

impl Rewriter<'_> {
    /// Rewrites an entry and those inside it, but not its id. A plan is written as a preset is.
    pub fn entry(&self, section: &Section, entry: &mut Json) {
        self.entry_in(None, section, entry);
    }

    fn entry_in(&self, parent: Option<&str>, section: &Section, entry: &mut Json) {
        self.fields(parent, section, entry);
        let id = crate::members::id_of(entry);
        let Json::Object(members) = entry else { return };
        for (key, json) in members {
            if let Some(inner) = section
                .inner()
                .find(|inner| value::find_word(key, &[inner.key]).is_some())
            {
                each_of(json, |entry| self.entry_in(Some(&id), inner, entry));
            }
        }
    }

    /// Rewrites an entry's own fields alone. `parent` is the id of the entry that it is inside.
    pub fn fields(&self, parent: Option<&str>, section: &Section, entry: &mut Json) {
        let mut parameters = Fields::peek(entry, "of").map(texts).unwrap_or_default();
        parameters.extend(section.locals.iter().map(ToString::to_string));
        let named_choice = Fields::peek(entry, "choice").map(plain);
        let choice = named_choice.as_deref().map(str::trim).or(parent);
        let Json::Object(members) = entry else { return };
        let keys = section.keys();
        for (key, json) in members {
            let Some(field) = value::find_word(key, &keys).map(|at| &section.fields[at]) else {
                continue;
            };
            match field.shape {
                Shape::Entries(_) if field.key == "unlisted" => self.entries(&ITEMS, json),
                Shape::Entries(_) => continue,
                Shape::Pairs(shape) => self.pairs(field, *shape, json),
                Shape::Pack => each_of(json, |carried| self.worn(carried)),
                Shape::Mappings => self.mappings(json),
                _ if self.rename.of.is_some() && self.rename.of.as_deref() != choice => {}
                _ => {
                    for list in field.refers_to {
                        self.ids(list, json);
                    }
                }
            }
            if field.entries().is_none() {
                field
                    .shape
                    .change_formulas(json, &mut |text| self.formula(text, &parameters));
            }
        }
    }

    /// Rewrites what a slot holds: an id, a whole item, or either with its mods.
    pub fn worn(&self, json: &mut Json) {
        let has_item = Fields::peek(json, "item").is_some();
        match json {
            Json::Object(members) if has_item => {
                for (key, part) in members {
                    match value::find_word(key, &["item", "with"]) {
                        Some(0) => self.worn(part),
                        Some(_) => each_of(part, |added| self.id_or_entry(&MODS, added)),
                        None => {}
                    }
                }
            }
            _ => self.id_or_entry(&ITEMS, json),
        }
    }

    fn id_or_entry(&self, section: &Section, json: &mut Json) {
        match json {
            Json::Object(_) => self.entry(section, json),
            _ => self.ids(section.key, json),
        }
    }

    pub fn formula(&self, text: &str, parameters: &[String]) -> String {
        let tokens = tolerant_tokens(text);
        let mut rewritten = text.to_owned();
        for (at, (token, span)) in tokens.iter().enumerate().rev() {
            let near = |step: isize| {
                tokens
                    .get(at.wrapping_add_signed(step))
                    .map_or(Token::End, |(token, _)| *token)
            };
            if !self.is_meant(near, parameters) {
                continue;
            }
            let to = &self.rename.to;
            let written = match token {
                Token::Text(_) if to.contains('"') => format!("“{to}”"),
                Token::Text(_) => format!("\"{to}\""),
                _ => to.to_string(),
            };
            rewritten.replace_range(span.start..span.end, &written);
        }
        rewritten
    }

    /// Whether the token `near(0)` names the entry that is renamed.
    fn is_meant<'t>(&self, near: impl Fn(isize) -> Token<'t>, parameters: &[String]) -> bool {
        let Rename { list, of, from, .. } = self.rename;
        let is_holder = matches!(&**list, "slots" | "choices");
        let is_argument_of = |functions: &[&str]| {
            near(-1) == Token::Open
                && matches!(near(-2), Token::Name(name) if functions.contains(&name))
        };
        match near(0) {
            Token::Name(name) if name != &**from => false,
            Token::Name(_) if near(-1) == Token::Dot || is_argument_of(&TOTALS) => {
                &**list == "values"
            }
            Token::Name(_) if near(1) == Token::Open => matches!(&**list, "tables" | "functions"),
            Token::Name(name) if parameters.iter().any(|parameter| parameter == name) => false,
            Token::Name(_)
                if near(1) == Token::Dot || is_argument_of(&["has", "allowed", "picked"]) =>
            {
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
        }
    }

    fn entries(&self, section: &Section, json: &mut Json) {
        each_of(json, |entry| self.entry(section, entry));
    }

    /// A field whose keys are ids, and whose values have this shape.
    fn pairs(&self, field: &Field, shape: Shape, json: &mut Json) {
        let Json::Object(pairs) = json else { return };
        let Rename { list, of, from, to } = self.rename;
        for (key, json) in pairs.iter_mut() {
            match shape {
                Shape::Picks => each_of(json, |pick| {
                    if matches!(pick, Json::Object(_)) || of.as_deref() == Some(key.trim()) {
                        self.id_or_entry(&SHARED_OPTIONS, pick);
                    }
                }),
                Shape::Worn => self.worn(json),
                // A source's tracker is kept under "source/tracker".
                Shape::Tracked if ["classes", "options", "items"].contains(&&**list) => {
                    if let Some(tracker) = key.strip_prefix(&format!("{from}/")) {
                        *key = format!("{to}/{tracker}");
                    }
                }
                _ => {}
            }
        }
        let is_renamed = |key: &str| key.trim() == &**from;
        if field.refers_to.contains(&&**list) && pairs.iter().any(|(key, _)| is_renamed(key)) {
            // Whatever had the new id before has left the game.
            pairs.retain(|(key, _)| is_renamed(key) || key.trim() != &**to);
            for (key, _) in pairs.iter_mut().filter(|(key, _)| is_renamed(key)) {
                *key = to.to_string();
            }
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
            Json::List(parts) => parts.iter_mut().for_each(|part| self.mappings(part)),
            Json::Object(members) => members.iter_mut().for_each(|(_, part)| self.mappings(part)),
            Json::Text(place) if *place == format!("{field}.{}", self.rename.from) => {
                *place = format!("{field}.{}", self.rename.to)
            }
            _ => {}
        }
    }

    /// One id of this list, or a list of them.
    fn ids(&self, list: &str, json: &mut Json) {
        match json {
            _ if list != &*self.rename.list => {}
            Json::List(ids) => ids.iter_mut().for_each(|id| self.ids(list, id)),
            id if plain(id).trim() == &*self.rename.from => *id = Json::from(&*self.rename.to),
            _ => {}
        }
    }
}

/// Changes each element of a list, for which a lone one may stand.
fn each_of(json: &mut Json, mut change: impl FnMut(&mut Json)) {
    match json {
        Json::List(elements) => elements.iter_mut().for_each(change),
        lone => change(lone),
    }
}

/// The texts of a list, for which a lone one may stand.
pub fn texts(json: &Json) -> Vec<String> {
    value::elements(json)
        .unwrap_or(std::slice::from_ref(json))
        .iter()
        .map(plain)
        .collect()
}

/// A value as a field shows it.
pub fn plain(json: &Json) -> String {
    match json {
        Json::Text(text) => text.clone(),
        Json::Number(number) => show(*number),
        Json::Null => String::new(),
        other => other.to_string(),
    }
}
