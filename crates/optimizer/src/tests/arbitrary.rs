//! Small random games that use every feature, each with a plan and a query.

use rand_pcg::{
    Pcg64Mcg,
    rand_core::{Rng, SeedableRng},
};
use serde_json::{Value, json};

const KEYS: [&str; 4] = ["a", "b", "c", "d"];
const KINDS: [&str; 3] = ["hand", "ring", "hat"];
const ACCEPTED: [&[&str]; 5] = [&["hand"], &["ring"], &["ring"], &["hat"], &["hand", "ring"]];
const SOCKETS: [&str; 3] = ["red", "blue", "gold"];
const TYPES: [&str; 2] = ["light", "heavy"];

pub struct Game {
    pub ruleset: Value,
    pub plan: Value,
    pub query: Value,
}

/// What a game has more of than others. All at once would be too many outfits to try.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Gear,
    Sets,
    Points,
    Mods,
    Tree,
}

struct Maker {
    theme: Theme,
    random: Pcg64Mcg,
    /// How many slots, items and stats there are so far.
    slots: usize,
    items: usize,
    stats: usize,
    sets: usize,
    talents: usize,
    /// Tenths do not add up exactly, and quarters do.
    step: f64,
    /// The chance of each feature, so that some games are plain and others full.
    richness: f64,
    lowest: f64,
}

pub fn game(seed: u64) -> Game {
    let random = Pcg64Mcg::seed_from_u64(seed);
    let mut maker = Maker {
        theme: Theme::Gear,
        sets: 2,
        talents: 2,
        random,
        slots: 0,
        items: 0,
        stats: 0,
        step: 1.0,
        richness: 0.0,
        lowest: 0.0,
    };
    (maker.slots, maker.items) = (2 + maker.below(3), 4 + maker.below(9));
    (maker.step, maker.richness) = (
        maker.pick(&[1.0, 1.0, 4.0, 10.0]),
        maker.pick(&[0.1, 0.5, 1.0]),
    );
    maker.lowest = maker.pick(&[0.0, 0.0, -3.0]);
    maker.choose_theme();
    let ruleset = maker.ruleset();
    let (plan, query) = maker.plan_and_query(&ruleset);
    Game {
        ruleset,
        plan,
        query,
    }
}

impl Maker {
    fn choose_theme(&mut self) {
        use Theme::{Gear, Mods, Points, Sets, Tree};
        self.theme = self.pick(&[Gear, Gear, Sets, Points, Mods, Tree]);
        match self.theme {
            Gear => {}
            Sets => {
                self.slots = 4 + self.below(2);
                self.items = 6 + self.below(5);
                self.sets = 2 + self.below(3);
            }
            Points => self.slots = 1 + self.below(2),
            Mods => {
                self.slots = 2;
                self.items = 3 + self.below(4);
                // Where a mod goes decides how tenths are rounded.
                self.step = self.step.min(4.0);
            }
            Tree => {
                self.slots = 1;
                self.items = 3;
                self.talents = 5 + self.below(4);
            }
        }
    }

    /// For what a game of this theme has often, and others now and then.
    fn often<T: Into<Value>>(&mut self, theme: Theme, make: impl FnOnce(&mut Self) -> T) -> Value {
        match self.theme == theme && self.below(4) > 0 {
            true => make(self).into(),
            false => self.maybe(0.2, make),
        }
    }

    /// From one to `most` of these, perhaps with repeats.
    fn several<'a>(&mut self, most: usize, from: &[&'a str]) -> Vec<&'a str> {
        let count = 1 + self.below(most);
        self.some(count, |maker, _| maker.pick(from))
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.next_u32() as usize % end
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    fn maybe<T: Into<Value>>(&mut self, chance: f64, make: impl FnOnce(&mut Self) -> T) -> Value {
        if (self.below(1000) as f64) < 1000.0 * chance * self.richness {
            make(self).into()
        } else {
            Value::Null
        }
    }

    fn some<T>(&mut self, count: usize, mut make: impl FnMut(&mut Self, usize) -> T) -> Vec<T> {
        (0..count).map(|at| make(self, at)).collect()
    }

    fn number(&mut self) -> f64 {
        (self.lowest * self.step + self.below(9 * self.step as usize) as f64) / self.step
    }

    fn values(&mut self) -> Value {
        let mut values = json!({});
        for _ in 0..self.below(5) {
            let odd = self.maybe(0.1, |maker| {
                maker
                    .pick(&[
                        "level",
                        "2 * mood + 1",
                        "mood - 1",
                        "4 / mood",
                        "stairs(might)",
                    ])
                    .to_owned()
            });
            values[self.pick(&KEYS)] = if odd.is_null() {
                self.number().into()
            } else {
                odd
            };
        }
        values
    }

    fn leaf(&mut self) -> String {
        let key = self.pick(&KEYS);
        let slot = self.below(self.slots);
        match self.below(if self.richness < 0.5 { 12 } else { 20 }) {
            0..=1 => format!("({})", self.number()),
            2..=6 if self.theme == Theme::Points => {
                let input = self.pick(&["mood", "might"]);
                self.pick(&[input, &format!("slot0.{key} * curve({input})")])
                    .to_owned()
            }
            way if way <= 4 && self.stats > 0 => format!("stat{}", self.below(self.stats)),
            2..=10 => format!("sum({key})"),
            11..=12 => format!("product({key})"),
            13 => format!("highest({key})"),
            14..=15 => format!("slot{slot}.{key}"),
            16 => format!("{}.{key}", self.pick(&["class", "race", "talents"])),
            17 => format!("has(slot{slot}, \"item{}\")", self.below(self.items)),
            18 if self.theme == Theme::Mods => format!("has(slot{slot}, \"mod1\")"),
            18 => format!("allowed(slot{slot})"),
            _ => self
                .pick(&[
                    "mood",
                    "level",
                    "has(talents, \"talent0\")",
                    "picked(talents)",
                    "carried(a)",
                ])
                .to_owned(),
        }
    }

    fn formula(&mut self, depth: usize) -> String {
        if depth == 0 || self.below(6) == 0 {
            return self.leaf();
        }
        let [x, y, z] = [(); 3].map(|()| self.formula(depth - 1));
        let number = self.number();
        match self.below(26) {
            24 => format!(
                "({x} * {})",
                self.pick(&["1e-200", "1e-9", "1e12", "1e200", "1e307"])
            ),
            25 => format!("({y} / ({x} - {number}))"),
            0..=3 => format!("({x} + {y})"),
            4..=5 => format!("({x} - {y})"),
            6..=7 => format!("({x} * {y})"),
            8..=9 => format!("((1 + {x}) * (2 + {y} / 4))"),
            10 => format!("({x} / {y})"),
            11 => format!("({x} / (4 + {y}))"),
            12 => format!("(3 * {x} / ({x} + 20))"),
            13 => format!(
                "({x} ^ {})",
                self.pick(&["2", "3", "0.5", "-1", "-2", "1.5"])
            ),
            14 => format!("({} ^ {y})", self.pick(&[&x, "2", "0.5"])),
            15 => format!(
                "{}({x}, {})",
                self.pick(&["min", "max"]),
                self.pick(&[&y, "6"])
            ),
            16 => format!("clamp({x}, {number}, {y})"),
            17 => format!(
                "{}({x} / 3)",
                self.pick(&["floor", "ceil", "trunc", "round"])
            ),
            18 => format!("{}({x} - {number})", self.pick(&["abs", "sqrt", "-"])),
            19 => format!("{}({x})", self.pick(&["curve", "stairs"])),
            20..=21 => format!("if({}, {x}, {y})", self.test(depth - 1)),
            22 => format!("choose({x}, {y}, {z}, 3)"),
            _ => format!("({})", self.test(depth - 1)),
        }
    }

    fn test(&mut self, depth: usize) -> String {
        let x = self.formula(depth);
        let limit = self.number() + self.number();
        match self.below(12) {
            0 => format!(
                "({x} {} {})",
                self.pick(&["<", "<=", "==", "!="]),
                self.formula(depth)
            ),
            1 => format!("(not {x})"),
            2 => format!(
                "({} {} {})",
                self.test(0),
                self.pick(&["and", "or"]),
                self.test(depth)
            ),
            3 => format!("({x} {} {limit})", self.pick(&["==", "!="])),
            _ => format!("{x} {} {limit}", self.pick(&["<", "<=", "<=", ">", ">="])),
        }
    }

    fn grant(&mut self) -> Value {
        let (choice, option) = match self.below(4) {
            0 => ("race", format!("race{}", self.below(2))),
            _ => ("talents", format!("talent{}", self.below(self.talents))),
        };
        json!({ "choice": choice, "options": [option], "level": self.maybe(0.4, |maker| 1 + maker.below(6)) })
    }

    fn race(&mut self, at: usize) -> Value {
        let mut race = self.source(format!("race{at}"));
        race["level"] = self.maybe(0.4, |_| "1 + 2 * picked(talents)");
        race
    }

    fn source(&mut self, id: String) -> Value {
        json!({
            "id": id,
            "values": self.values(),
            "allows": self.maybe(0.15, |maker| vec![maker.pick(&TYPES)]),
            "when": self.maybe(0.1, |maker| maker.test(1)),
            "grants": self.maybe(0.15, |maker| vec![maker.grant()]),
            "requires": self.maybe(0.2, |maker| {
                json!({ maker.pick(&["stat0", "stat1", "level", "might"]): maker.number() })
            }),
        })
    }

    fn item(&mut self, id: String) -> Value {
        let mut item = self.source(id);
        if item["requires"].is_null() {
            item["requires"] = self.maybe(0.2, |maker| json!({ "stat0": maker.number() }));
        }
        item["kind"] = self.pick(&KINDS).into();
        item["type"] = self.maybe(0.3, |maker| maker.pick(&TYPES));
        let set = |maker: &mut Self| format!("set{}", maker.below(maker.sets));
        item["set"] = match self.theme {
            Theme::Sets => self.often(Theme::Sets, set),
            _ => self.maybe(0.8, set),
        };
        item["sockets"] = self.often(Theme::Mods, |maker| maker.several(3, &SOCKETS));
        item["unique"] = self.maybe(0.5, |maker| {
            if maker.below(2) == 0 {
                json!(true)
            } else {
                json!("one")
            }
        });
        item
    }

    fn talent(&mut self, at: usize) -> Value {
        let others = |maker: &mut Self, most: usize| {
            let count = 1 + maker.below(most);
            let others = maker.some(count, |maker, _| {
                (at + 1 + maker.below(maker.talents - 1)) % maker.talents
            });
            let others = std::collections::BTreeSet::from_iter(others);
            Vec::from_iter(others.iter().map(|other| format!("talent{other}")))
        };
        let mut option = self.source(format!("talent{at}"));
        option["times"] = (1 + usize::from(at == 1)).into();
        option["cost"] = self.maybe(0.5, |maker| maker.below(3));
        option["spent"] = self.maybe(0.3, |maker| 1 + maker.below(3));
        option["excludes"] = self.maybe(0.2, |maker| others(maker, 1));
        if at > 0 {
            option["after"] = self.often(Theme::Tree, |maker| others(maker, 3));
        }
        option
    }

    /// The first two go on any item, so that plans can wear them.
    fn one_mod(&mut self, at: usize) -> Value {
        let mut added = self.source(format!("mod{at}"));
        if at < 2 {
            added["fits"] = KINDS.to_vec().into();
        } else {
            added["into"] = Vec::from_iter(std::collections::BTreeSet::from_iter(
                self.several(2, &SOCKETS),
            ))
            .into();
            added["fits"] = self.maybe(0.3, |maker| vec![maker.pick(&KINDS)]);
        }
        added["group"] = self.maybe(if at < 2 { 0.7 } else { 0.15 }, |_| "rune");
        added
    }

    fn set(&mut self, at: usize) -> Value {
        let first = self.pick(&[1, 2, 2]);
        json!({
            "id": format!("set{at}"),
            "tiers": self.maybe(0.5, |_| "replace"),
            "bonuses": self.some(2, |maker, at| json!({ "pieces": at + first, "values": maker.values() })),
        })
    }

    fn ruleset(&mut self) -> Value {
        let stats = self.some(3, |maker, at| {
            let stat = json!({ "id": format!("stat{at}"), "formula": maker.formula(at.min(2)) });
            maker.stats += 1;
            stat
        });
        let points =
            |maker: &mut Self| maker.some(4, |maker, at| [3.0 * at as f64 - 1.0, maker.number()]);
        json!({
            "format": "panoply-ruleset", "version": 2, "id": "game", "name": "Game", "levels": 9,
            "ordered": self.below(3) == 0,
            "inputs": [{
                "id": "mood", "min": 0, "max": 2, "default": 2,
                "when": self.maybe(0.5, |maker| maker.pick(&["has(race, \"race0\")", "talents.a < 3"])),
            }, {
                "id": "might", "min": 1, "max": 8, "step": self.pick(&[1.0, 1.5]), "default": 4,
            }],
            "classes": [{
                "id": "hero",
                "values": { "a": self.number(), "b": 1, "c": 1, "d": 0.5 },
                "allows": self.maybe(0.8, |_| vec!["light"]),
            }],
            "choices": [
                { "id": "race", "options": self.some(2, Self::race) },
                {
                    "id": "talents",
                    "picks": match self.theme {
                        Theme::Tree => self.pick(&["3", "5", "level / 2 + 1", "race.a + 2"]),
                        _ => self.pick(&["2", "1", "level / 2", "race.a"]),
                    },
                    "when": self.maybe(0.1, |maker| maker.test(0)),
                    "limits": self.maybe(0.2, |_| vec![json!({ "name": "Known", "most": "stat0" })]),
                    "options": self.some(self.talents, Self::talent),
                },
            ],
            "slots": self.some(self.slots, |maker, at| json!({
                "id": format!("slot{at}"),
                "accepts": maker.pick(&ACCEPTED),
                "empty": maker.maybe(0.3, Self::values),
                "lenient": maker.maybe(0.3, |_| true),
                "when": maker.maybe(0.2, |maker| maker.test(0)),
            })),
            "items": self.some(self.items, |maker, at| maker.item(format!("item{at}"))),
            "mods": self.some(5, Self::one_mod),
            // Among many sets, bonuses are searched in another way than among few.
            "sets": self.some(if self.theme == Theme::Gear { self.sets } else { 12 }, Self::set),
            "tables": [
                { "id": "curve", "points": points(self) },
                { "id": "stairs", "points": points(self), "between": "step" },
            ],
            "stats": stats,
            "checks": self.maybe(0.4, |maker| vec![json!({ "check": maker.test(1), "message": "No." })]),
        })
    }

    fn worn(&mut self, ruleset: &Value, item: &Value) -> Value {
        let own = self.maybe(0.3, |maker| {
            let id = format!("own{}", maker.random.next_u32());
            let mut own = maker.item(id);
            own["kind"] = item["kind"].clone();
            own
        });
        let mods = self.maybe(0.5, |maker| vec![maker.pick(&["mod0", "mod1"])]);
        let sockets = if own.is_null() {
            &item["sockets"]
        } else {
            &own["sockets"]
        };
        let takes = |added: &&Value| {
            let into = added["into"].as_array();
            added["fits"].is_null() && into.is_some_and(|into| into.contains(&sockets[0]))
        };
        let mods = match ruleset["mods"].as_array().unwrap().iter().find(takes) {
            Some(added) if self.below(2) == 0 => json!([added["id"]]),
            _ => mods,
        };
        json!({ "item": if own.is_null() { item["id"].clone() } else { own }, "with": mods })
    }

    fn first_pick(&mut self) -> Value {
        match self.below(4) {
            0 => json!({ "id": "knack", "name": "Knack", "values": self.values() }),
            at => format!("talent{}", at % 2).into(),
        }
    }

    fn varied(&mut self) -> Value {
        let mut ids = self.several(2, &["race", "talents", "mood"]);
        match self.theme {
            Theme::Gear => return self.maybe(0.7, |_| ids),
            Theme::Sets | Theme::Mods => return self.maybe(0.1, |_| ids),
            Theme::Points => ids.push("might"),
            Theme::Tree => ids.push("talents"),
        }
        ids.into()
    }

    /// A mod that needs no socket has a count, or an item could take dozens.
    fn supply(&mut self) -> Vec<Value> {
        self.some(3, |maker, _| {
            let at = maker.pick(&[0, 1, 2, 2, 3, 3, 4, 4]);
            match at < 2 || maker.below(2) == 0 {
                true => json!({ "mod": format!("mod{at}"), "count": maker.below(3) }),
                false => json!(format!("mod{at}")),
            }
        })
    }

    fn plan_and_query(&mut self, ruleset: &Value) -> (Value, Value) {
        let mut equipment = json!({});
        let mut locked = Vec::new();
        for at in 0..self.slots {
            let slot = &ruleset["slots"][at];
            let item = &ruleset["items"][self.below(self.items)];
            if slot["accepts"].as_array().unwrap().contains(&item["kind"]) {
                equipment[format!("slot{at}")] = self.worn(ruleset, item);
            }
            locked.extend(
                self.maybe(0.15, |_| true)
                    .is_boolean()
                    .then(|| slot["id"].clone()),
            );
        }
        let plan = json!({
            "level": 3 + self.below(7),
            "choices": { "talents": self.maybe(0.3, |maker| vec![maker.first_pick()]) },
            "equipment": equipment,
            "pack": self.maybe(0.2, |_| vec!["item0"]),
            "adjustments": self.maybe(0.2, |maker| {
                vec![json!({ "stat": "stat1", maker.pick(&["add", "set"]): maker.number(), "reason": "A boon" })]
            }),
        });
        let constraints = self.below(3);
        let depth = 1 + self.below(3);
        let query = json!({
            "maximize": self.formula(depth),
            "subjectTo": self.some(constraints, |maker, at| maker.test(at)),
            "top": self.pick(&[1, 1, 3, 10]),
            "locked": locked,
            "vary": self.varied(),
            "mods": (self.theme == Theme::Mods).then(|| self.supply()),
            "only": (self.below(5) < 2).then(|| self.some(8, |maker, _| {
                let item = &ruleset["items"][maker.below(maker.items)];
                let mut worn = maker.worn(ruleset, item);
                worn["count"] = maker.pick(&[None, Some(0), Some(1), Some(1), Some(1), Some(2)]).into();
                worn
            })),
            "excluded": self.maybe(0.3, |maker| vec![format!("item{}", maker.below(maker.items))]),
        });
        (plan, query)
    }
}
