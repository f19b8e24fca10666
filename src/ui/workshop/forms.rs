//! The fields of each kind of record.

use std::sync::Arc;

use super::editor::with_draft;
use crate::{
    battle::{Element, Enemy, MAX_SIDE},
    content,
    format::Kind,
    hero::{ArmorType, Attribute, HeroClass, Keyword, Rarity, Slot, WeaponType, capitalized},
    reader::Problem,
    session::Draft,
    ui::{
        State, Ui,
        markup::{Node, el},
        widgets::{
            Button, Input, checkbox, enemy_summary, hint, list, picker, problem, row, select,
        },
    },
};

pub fn view(ui: &Ui, draft: &Draft, problems: &[Problem]) -> Vec<Node> {
    let fields = Fields { ui, draft, problems };
    let mut controls = vec![fields.input("Name", "text", "name")];
    controls.extend(match draft.kind() {
        Kind::Item => fields.item(),
        Kind::Enemy => fields.enemy(),
        Kind::Encounter => fields.encounter(),
        Kind::Class | Kind::Build => fields.class(),
    });
    controls
}

fn set(state: &mut State, place: &str, text: &str) {
    with_draft(state, |draft| draft.set(place, text));
}

/// "Black mage" for "black-mage".
fn label_of(id: &str) -> String {
    capitalized(&id.split('-').collect::<Vec<_>>().join(" "))
}

/// Makes the control for each place of a draft.
struct Fields<'a> {
    ui: &'a Ui<'a>,
    draft: &'a Draft,
    problems: &'a [Problem],
}

impl Fields<'_> {
    fn item(&self) -> Vec<Node> {
        let mut controls = vec![
            self.select("Type", "type", [WeaponType::IDS, ArmorType::IDS].concat()),
            self.select("Rarity", "rarity", Rarity::IDS.to_vec()),
        ];
        controls.extend(self.numbers(&[
            ("Required level", "requiredLevel"),
            ("Damage", "damage"),
            ("Attacks a second", "attackSpeed"),
            ("Magic damage", "magicDamage"),
        ]));
        if self.draft.uses("slot") {
            controls.push(self.select("Slot", "slot", Keyword::ids(&Slot::ARMOR)));
            controls.push(self.attributes("", "attributes"));
        }
        controls
    }

    fn class(&self) -> Vec<Node> {
        let mut controls = vec![
            self.input("Description", "text", "description"),
            self.select("Main attribute", "mainAttribute", Attribute::IDS.to_vec()),
            self.select("Drawn as", "figure", HeroClass::FIGURES.to_vec()),
            self.attributes(" at level 1", "attributes"),
            self.attributes(" a level", "growth"),
        ];
        controls.extend(self.numbers(&[
            ("Health at level 1", "health.start"),
            ("Health a level", "health.growth"),
            ("Energy at level 1", "energy.start"),
            ("Energy a level", "energy.growth"),
        ]));
        controls.push(self.set_of("Weapons", "weapons", WeaponType::IDS));
        controls.push(self.set_of("Armor", "armor", ArmorType::IDS));
        controls.push(self.set_of(
            "Spells and abilities",
            "spells",
            &content::rules().ability_ids(),
        ));
        controls
    }

    fn enemy(&self) -> Vec<Node> {
        let mut controls = vec![
            self.select("Drawn as", "art", Enemy::ART.to_vec()),
            self.select("Element", "element", Element::IDS.to_vec()),
        ];
        controls.extend(self.numbers(&[
            ("Health", "health"),
            ("Damage", "damage"),
            ("Weight (10 is a turn a second)", "weight"),
            ("Defence", "defence"),
            ("Ward, in percent", "ward"),
            ("Spell power", "spellPower"),
            ("Energy", "energy"),
        ]));
        controls.push(self.set_of("Abilities", "abilities", &content::rules().ability_ids()));
        controls
    }

    fn encounter(&self) -> Vec<Node> {
        let (ui, is_boss) = (self.ui, !self.draft.get("boss").is_empty());
        let toggle =
            ui.app.click(move |state| set(state, "boss", if is_boss { "" } else { "true" }));
        let line = |(at, enemy): (usize, &Arc<Enemy>)| {
            let mut rest = self.draft.enemies.clone();
            rest.remove(at);
            let remove = Button::new("Remove").about(&enemy.name).icon("close").compact();
            let remove =
                remove.click(ui, move |it| with_draft(it, |draft| draft.enemies = rest.clone()));
            row("line", vec![enemy_summary(enemy), remove])
        };
        let wrong = self.problems.iter().find(|it| it.place.starts_with("enemies"));
        let enemies = vec![
            self.enemy_select(),
            wrong
                .map(|it| {
                    problem(if self.draft.enemies.is_empty() {
                        "Add an enemy."
                    } else {
                        &it.message
                    })
                })
                .unwrap_or_default(),
            list("lines", self.draft.enemies.iter().enumerate().map(line)),
            hint("An encounter keeps its own copy of each enemy. Built-in ones are of level 1."),
        ];
        vec![
            self.input("Meant for level", "decimal", "level"),
            checkbox("Boss fight", is_boss, toggle),
            row("stack whole", enemies),
        ]
    }

    fn enemy_select(&self) -> Node {
        if self.draft.enemies.len() == MAX_SIDE {
            return hint("Four enemies is the most.");
        }
        let own = self.ui.session.shelves().own_enemies.iter().map(|(_, enemy)| enemy.clone());
        let all: Vec<Arc<Enemy>> =
            own.chain(content::enemies().iter().cloned().map(Arc::new)).collect();
        let options: Vec<String> = all.iter().map(|enemy| enemy.name.to_string()).collect();
        picker(self.ui, "Add an enemy", &options, move |state, at| {
            with_draft(state, |draft| draft.enemies.push(all[at].clone()));
        })
    }

    fn input(&self, label: &str, kind: &'static str, place: &str) -> Node {
        let problem = self.problems.iter().find(|it| it.place == place).map(|it| &*it.message);
        let (input, place) = (Input::new(label, kind, self.draft.get(place)), place.to_owned());
        Input { problem, ..input }.input(self.ui, move |state, text| set(state, &place, &text))
    }

    /// Each label and place. Those that the chosen type has no use for are left out.
    fn numbers(&self, fields: &[(&str, &str)]) -> Vec<Node> {
        let used = fields.iter().filter(|(_, place)| self.draft.uses(place));
        used.map(|(label, place)| self.input(label, "decimal", place)).collect()
    }

    fn attributes(&self, ending: &str, group: &str) -> Node {
        // Plain text, since a bonus may be negative and keypads have no minus.
        let input = |each: &Attribute| {
            self.input(&(each.label() + ending), "text", &format!("{group}.{}", each.id()))
        };
        row("form-grid whole", Attribute::ALL.iter().map(input).collect())
    }

    fn select(&self, label: &str, place: &'static str, ids: Vec<&'static str>) -> Node {
        let chosen = ids.iter().position(|id| *id == self.draft.get(place)).unwrap_or(0);
        let options: Vec<String> = ids.iter().map(|id| label_of(id)).collect();
        select(self.ui, label, &options, chosen, move |state, at| set(state, place, ids[at]))
    }

    fn set_of(&self, label: &str, place: &'static str, ids: &[&str]) -> Node {
        let choice = |id: &&str| {
            let (is_chosen, toggled) = self.draft.toggled(place, id);
            let toggle = self.ui.app.click(move |state| set(state, place, &toggled));
            checkbox(&label_of(id), is_chosen, toggle)
        };
        el("fieldset").class("whole").with(el("legend").text(label)).each(ids.iter().map(choice))
    }
}
