//! The form for an item or a class, with a preview that follows each keystroke.

use crate::{
    format::{Kind, Record},
    hero::{
        ArmorType, Attribute, Hero, HeroClass, Item, Keyword, Rarity, Slot, WeaponType, capitalized,
    },
    reader::Problem,
    session::Draft,
    storage::Key,
    ui::{
        Dialog, State, Ui,
        builder::class_summary,
        markup::{Node, el, text},
        widgets::{
            Button, Input, actions, checkbox, figure, form, hint, item_line, row, select, table,
        },
    },
};

const PREVIEWED_LEVELS: [u16; 4] = [1, 10, 30, 60];

pub struct Editor {
    draft: Draft,
    /// The stored record that is being edited, as it was when the form opened.
    replaces: Option<(Key, Record)>,
}

impl Editor {
    pub fn new(draft: Draft, replaces: Option<(Key, Record)>) -> Self {
        Self { draft, replaces }
    }

    pub fn title(&self) -> &'static str {
        match (self.draft.kind(), &self.replaces) {
            (Kind::Item, None) => "New item",
            (Kind::Item, Some(_)) => "Edit item",
            (_, None) => "New class",
            (_, Some(_)) => "Edit class",
        }
    }
}

pub fn open(state: &mut State, editor: Editor) {
    state.dialog = Some(Dialog::Editor(editor));
}

fn set(state: &mut State, place: &str, text: &str) {
    if let Some(Dialog::Editor(editor)) = &mut state.dialog {
        editor.draft.set(place, text);
    }
}

fn save(state: &mut State) {
    let Some(Dialog::Editor(editor)) = &state.dialog else { return };
    let Ok(record) = editor.draft.read() else {
        return state.focus.set(Some("dialog [aria-invalid]"));
    };
    let name = record.name().clone();
    if let Err(error) = state.session.save_content(record, editor.replaces.as_ref()) {
        return state.say(error.to_string());
    }
    (state.dialog, state.workshop.lists_built_in) = (None, false);
    state.say(format!("“{name}” is ready in the builder."));
}

pub fn view(ui: &Ui, editor: &Editor) -> Node {
    let record = editor.draft.read();
    let problems = record.as_ref().err().map_or(&[][..], |problems| problems);
    let fields = Fields { ui, draft: &editor.draft, problems };
    let controls = if editor.draft.kind() == Kind::Item { fields.item() } else { fields.class() };
    let mut preview = vec![el("h3").text("Preview")];
    preview.extend(match &record {
        Ok(Record::Item(item)) => preview_item(ui, item),
        Ok(Record::Class(class)) => preview_class(ui, class),
        _ => vec![hint("The preview returns once the marked fields are mended.")],
    });
    let columns =
        row("split", vec![row("form-grid", controls), row("stack form-preview", preview)]);
    let cancel = Button::new("Cancel").click(ui, |state| state.dialog = None);
    form(ui, vec![columns, actions(vec![Button::new("Save").submit(), cancel])], save)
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
            self.input("Name", "text", "name"),
            self.select("Type", "type", [WeaponType::IDS, ArmorType::IDS].concat()),
            self.select("Rarity", "rarity", Rarity::IDS.to_vec()),
            self.input("Required level", "decimal", "requiredLevel"),
        ];
        if self.draft.uses("slot") {
            controls.push(self.select("Slot", "slot", Keyword::ids(&Slot::ARMOR)));
            controls.push(row("form-grid whole", self.attributes("", "attributes")));
        }
        let numbers = [
            ("Damage", "damage"),
            ("Attacks a second", "attackSpeed"),
            ("Magic damage", "magicDamage"),
        ];
        for (label, place) in numbers.into_iter().filter(|(_, place)| self.draft.uses(place)) {
            controls.push(self.input(label, "decimal", place));
        }
        controls
    }

    fn class(&self) -> Vec<Node> {
        vec![
            self.input("Name", "text", "name"),
            self.input("Description", "text", "description"),
            self.select("Main attribute", "mainAttribute", Attribute::IDS.to_vec()),
            self.select("Drawn as", "figure", HeroClass::FIGURES.to_vec()),
            row("form-grid whole", self.attributes(" at level 1", "attributes")),
            row("form-grid whole", self.attributes(" a level", "growth")),
            self.set_of("Weapons", "weapons", WeaponType::IDS),
            self.set_of("Armor", "armor", ArmorType::IDS),
        ]
    }

    fn input(&self, label: &str, kind: &'static str, place: &str) -> Node {
        let problem = self.problems.iter().find(|it| it.place == place).map(|it| &*it.message);
        let (input, place) = (Input::new(label, kind, self.draft.get(place)), place.to_owned());
        Input { problem, ..input }.input(self.ui, move |state, text| set(state, &place, &text))
    }

    fn attributes(&self, ending: &str, group: &str) -> Vec<Node> {
        // Plain text, since a bonus may be negative and keypads have no minus.
        let input = |each: &Attribute| {
            self.input(&(each.label() + ending), "text", &format!("{group}.{}", each.id()))
        };
        Attribute::ALL.iter().map(input).collect()
    }

    fn select(&self, label: &str, place: &'static str, ids: Vec<&'static str>) -> Node {
        let chosen = ids.iter().position(|id| *id == self.draft.get(place)).unwrap_or(0);
        let options: Vec<String> = ids.iter().map(|id| capitalized(id)).collect();
        select(self.ui, label, &options, chosen, move |state, at| set(state, place, ids[at]))
    }

    fn set_of(&self, label: &str, place: &'static str, ids: &[&str]) -> Node {
        let choice = |id: &&str| {
            let (is_chosen, toggled) = self.draft.toggled(place, id);
            let toggle = self.ui.app.click(move |state| set(state, place, &toggled));
            checkbox(&capitalized(id), is_chosen, toggle)
        };
        el("fieldset").class("whole").with(el("legend").text(label)).each(ids.iter().map(choice))
    }
}

/// The item on the open hero, and what it would give each class that can use it.
fn preview_item(ui: &Ui, item: &Item) -> Vec<Node> {
    let shelves = ui.session.shelves();
    let level = item.required_level.max(1);
    let mut wearers = Vec::new();
    let mut rows = Vec::new();
    for class in shelves.classes.iter().filter(|class| class.allows(item)) {
        let bare = Hero::bare(item.name.clone(), class.clone(), level);
        let mut hero = bare.best_gear(shelves.armoury.items());
        let best = hero.sheet().dps;
        hero.equipment[item.slot()] = Some(item.clone());
        let cells = [hero.sheet().dps, best].map(|dps| text(&dps.to_string()));
        rows.push((class.name().to_owned(), cells.into()));
        wearers.push(hero);
    }
    let headings = [&format!("DPS at level {level}"), "With this", "Best now"].map(str::to_owned);
    match wearers.first() {
        Some(hero) => vec![
            item_line(item.slot(), Some(item)),
            figure(hero),
            table("DPS with this item", headings.into(), rows),
        ],
        None => vec![item_line(item.slot(), Some(item)), hint("No class can use this type.")],
    }
}

fn preview_class(ui: &Ui, class: &std::sync::Arc<HeroClass>) -> Vec<Node> {
    let line = |level: u16| {
        let bare = Hero::bare(class.name.clone(), class.clone(), level);
        let sheet = bare.best_gear(ui.session.shelves().armoury.items()).sheet();
        let base = Attribute::ALL.iter().map(|each| sheet.base.get(*each).to_string());
        (level.to_string(), base.chain([sheet.dps.to_string()]).map(|it| text(&it)).collect())
    };
    let headings = ["Level", "Str", "Dex", "Int", "Best DPS"].map(str::to_owned);
    vec![class_summary(class), table("Growth", headings.into(), PREVIEWED_LEVELS.map(line).into())]
}
