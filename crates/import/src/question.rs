//! What a guess cannot be sure of, put as questions, and what each answer does to a mapping.

use panoply_input::{Json, value::quote};
use serde::{Deserialize, Serialize};

use crate::{
    Mapping, Role, Subject, Table, TableOutcome,
    document::{self, list, spelt_out},
    guess::{level_columns, may_be_kinds},
    headers, language, memory,
    pairs::{self, Pair, unnumbered},
    target::Target,
};

pub const SUBJECT: &str = "subject";
pub const LANGUAGE: &str = "language";
const KIND: &str = "kind";
const LEVEL: &str = "level";
const TIERS: &str = "tiers";
const PICKS: &str = "picks";
const DECIMAL: &str = "decimal";
/// These two are followed by a header, and by a kind.
const AMOUNT: &str = "amount.";
const SLOTS: &str = "slots.";
const NONE: &str = "none";
const MOST_SLOTS_OF_A_KIND: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableQuestion {
    pub id: String,
    pub text: String,
    /// Each one's id and label.
    pub answers: Vec<(String, String)>,
    /// The id of the answer that holds now.
    pub chosen: String,
}

impl TableQuestion {
    /// Whether it asks for the number of slots of a kind that is seldom worn twice.
    pub fn is_minor(&self) -> bool {
        let kind = self.id.strip_prefix(SLOTS);
        kind.is_some_and(|kind| !crate::slot_words::is_often_several(kind))
    }
}

/// Whether some table could be asked it.
pub fn is_question(id: &str) -> bool {
    [SUBJECT, LANGUAGE, KIND, LEVEL, TIERS, PICKS, DECIMAL].contains(&id)
        || [AMOUNT, SLOTS].iter().any(|start| id.starts_with(start))
}

fn ask<'a>(
    id: &str,
    text: &str,
    answers: impl IntoIterator<Item = (&'a str, &'a str)>,
    chosen: &str,
) -> TableQuestion {
    let owned = |(id, label): (&str, &str)| (id.to_owned(), label.to_owned());
    TableQuestion {
        id: id.to_owned(),
        text: text.to_owned(),
        answers: answers.into_iter().map(owned).collect(),
        chosen: chosen.to_owned(),
    }
}

/// `document` is the one that the table is applied to.
pub fn questions(
    table: &Table,
    mapping: &Mapping,
    document: &Json,
    outcome: Option<&TableOutcome>,
) -> Vec<TableQuestion> {
    let mut questions = vec![subject(table, mapping, document)];
    if mapping.subject == Subject::Nothing {
        return questions;
    }
    questions.extend(language(table, mapping));
    questions.extend(amounts(table, mapping));
    let is_adding = outcome.is_none_or(|outcome| !outcome.new.is_empty());
    questions.extend(kind(table, mapping).filter(|_| is_adding));
    questions.extend(level(table, mapping));
    if matches!(mapping.subject, Subject::Options(_))
        && mapping.subject.has_picks(document).is_none()
    {
        let answers = [("one", "Exactly one"), ("many", "Any number")];
        let chosen = answers[usize::from(mapping.takes_many_picks)].0;
        questions.push(ask(PICKS, "How many does a player pick?", answers, chosen));
    }
    let Some(outcome) = outcome else {
        return questions;
    };
    if let Some(replaces) = outcome.tiers_replace {
        let answers = [
            ("add", "Adds to the lower ones"),
            ("replace", "Replaces the lower ones"),
        ];
        let chosen = answers[usize::from(replaces)].0;
        questions.push(ask(
            TIERS,
            "What does a set’s higher bonus do?",
            answers,
            chosen,
        ));
    }
    if outcome.has_doubtful_marks {
        let answers = [
            (NONE, "As the other numbers suggest"),
            ("point", "Point: 1,250 is over a thousand"),
            ("comma", "Comma: 1.250 is over a thousand"),
        ];
        let chosen = memory::mark_word(mapping.decimal_mark).unwrap_or(NONE);
        questions.push(ask(DECIMAL, "Decimal mark", answers, chosen));
    }
    let counts = Vec::from_iter((1..=MOST_SLOTS_OF_A_KIND).map(|count| count.to_string()));
    questions.extend(outcome.new_kinds.iter().map(|kind| {
        let answers = counts.iter().map(|count| (count.as_str(), count.as_str()));
        let chosen = mapping.slot_count(kind).to_string();
        ask(
            &format!("{SLOTS}{kind}"),
            &format!("{} slots", spelt_out(kind)),
            answers,
            &chosen,
        )
    }));
    questions
}

fn subject(table: &Table, mapping: &Mapping, document: &Json) -> TableQuestion {
    let mut subjects = vec![
        Subject::Items,
        Subject::Sets,
        Subject::Mods,
        Subject::Classes,
    ];
    let choices = list(document, "choices").iter().filter_map(document::id);
    for more in choices
        .map(Subject::Options)
        .chain([Subject::new_choice(table), mapping.subject.clone()])
    {
        if !subjects.contains(&more) && more != Subject::Nothing {
            subjects.push(more);
        }
    }
    subjects.push(Subject::Nothing);
    let answers = Vec::from_iter(subjects.iter().map(|subject| {
        let label = match subject {
            Subject::Sets => "Sets, with their bonuses".to_owned(),
            Subject::Options(choice) => {
                format!("Options of the choice {}", quote(&spelt_out(choice)))
            }
            Subject::Nothing => "Nothing: leave it out".to_owned(),
            other => spelt_out(other.list_key()),
        };
        (subject.id(), label)
    }));
    TableQuestion {
        answers,
        ..ask(SUBJECT, "What are its rows?", [], &mapping.subject.id())
    }
}

fn language(table: &Table, mapping: &Mapping) -> Option<TableQuestion> {
    let taken = (0..table.headers.len()).filter(|at| mapping.role(*at) != Role::Ignored);
    let (column, own) = taken
        .filter_map(|at| Some((at, table.translation(at)?)))
        .next()?;
    let all = table.translators(column).into_iter();
    Some(TableQuestion {
        answers: all
            .map(|(_, code)| (code.to_owned(), language::title(code)))
            .collect(),
        ..ask(LANGUAGE, "Which language?", [], &own.language)
    })
}

/// The pairs that are read, and have more than one column that could be their amounts.
fn open_pairs(table: &Table, mapping: &Mapping) -> Vec<Pair> {
    let may_pair = |target: &Target| {
        target.role.is_named_amount() || matches!(target.role, Role::Names | Role::Ignored)
    };
    let is_open = (mapping.targets.iter().enumerate()).map(|(at, target)| {
        may_pair(target) && (target.role != Role::Ignored || table.is_numeric(at))
    });
    let mut pairs = pairs::find(table, &Vec::from_iter(is_open));
    pairs.retain(|pair| mapping.role(pair.names) == Role::Names && pair.amounts.len() > 1);
    pairs
}

/// The columns that stand in for an empty amount, as the most does where there is no least.
pub fn other_amounts(table: &Table, mapping: &Mapping) -> Vec<Vec<usize>> {
    let is_range = |at: &usize| pairs::is_range_end(&table.headers[*at]);
    let pairs = open_pairs(table, mapping).into_iter();
    pairs
        .map(|pair| pair.amounts.into_iter().filter(is_range).collect())
        .collect()
}

/// "Stat 1" and "Stat 2" are asked about once.
fn amounts(table: &Table, mapping: &Mapping) -> Vec<TableQuestion> {
    let mut questions = Vec::<TableQuestion>::new();
    for pair in open_pairs(table, mapping) {
        let names = unnumbered(table.plain_header(pair.names));
        let id = format!("{AMOUNT}{names}");
        let headers = Vec::from_iter(
            pair.amounts
                .iter()
                .map(|at| unnumbered(&table.headers[*at])),
        );
        let chosen = pair
            .amounts
            .iter()
            .position(|at| mapping.role(*at).is_named_amount());
        if let Some(chosen) = chosen.filter(|_| questions.iter().all(|asked| asked.id != id)) {
            let text = format!("Which amount goes with {}?", quote(&names));
            let answers = headers
                .iter()
                .map(|header| (header.as_str(), header.as_str()));
            questions.push(ask(&id, &text, answers, &headers[chosen]));
        }
    }
    questions
}

/// Among columns, or none.
fn which_column(
    (id, text): (&str, &str),
    table: &Table,
    columns: &[usize],
    none: &str,
    chosen: Option<usize>,
) -> TableQuestion {
    let headers = columns
        .iter()
        .map(|at| (table.headers[*at].as_str(), table.headers[*at].as_str()));
    ask(
        id,
        text,
        headers.chain([(NONE, none)]),
        chosen.map_or(NONE, |at| &table.headers[at]),
    )
}

fn kind(table: &Table, mapping: &Mapping) -> Option<TableQuestion> {
    let chosen = mapping.columns(Role::Kind).next();
    let is_sure = chosen.is_some_and(|at| headers::is_slot_header(table.plain_header(at)));
    let may_be = |at: &usize| match mapping.role(*at) {
        Role::Kind => true,
        Role::Type | Role::Names => may_be_kinds(table, *at),
        Role::Ignored => {
            may_be_kinds(table, *at) && table.repeats(*at) && table.translation(*at).is_none()
        }
        _ => false,
    };
    let columns = Vec::from_iter((0..table.headers.len()).filter(may_be));
    let has_groups = table.rows.iter().any(|row| row.group.is_some());
    let none = if has_groups {
        "None: its sheet or heading"
    } else {
        "None: all go in one slot"
    };
    (mapping.subject == Subject::Items && !is_sure && !columns.is_empty()).then(|| {
        which_column(
            (KIND, "Which column gives the slot?"),
            table,
            &columns,
            none,
            chosen,
        )
    })
}

fn level(table: &Table, mapping: &Mapping) -> Option<TableQuestion> {
    let mut columns = level_columns(table);
    columns.retain(|at| !mapping.role(*at).is_named_amount());
    let is_sure = matches!(columns[..], [only] if headers::is_demand(&table.headers[only]));
    let chosen = columns
        .iter()
        .copied()
        .find(|at| mapping.targets[*at].is_level());
    (mapping.subject.has_role(Role::Requires) && !columns.is_empty() && !is_sure).then(|| {
        which_column(
            (LEVEL, "Which column is the level that a hero needs?"),
            table,
            &columns,
            "None",
            chosen,
        )
    })
}

impl Mapping {
    pub(super) fn slot_count(&self, kind: &str) -> usize {
        let given = self.slot_counts.iter().rfind(|(known, _)| known == kind);
        given.map_or(1, |(_, count)| *count)
    }

    /// An answer that is not among the question's changes nothing.
    pub(super) fn answer(&mut self, question: &str, answer: &str, table: &Table, document: &Json) {
        let column = table.headers.iter().position(|header| header == answer);
        match question {
            LANGUAGE => self.translate(answer, table),
            KIND => {
                for former in Vec::from_iter(self.columns(Role::Kind)) {
                    let is_type = table.named_role(former).is_some() && !self.has(Role::Type);
                    self.targets[former] =
                        Target::plain(if is_type { Role::Type } else { Role::Ignored });
                }
                column.inspect(|column| self.set_role(*column, Role::Kind, table, document));
            }
            LEVEL => {
                let other = if self.subject.has_role(Role::Own) {
                    Role::Own
                } else {
                    Role::Ignored
                };
                for former in level_columns(table) {
                    if self.targets[former].is_level() {
                        self.set_role(former, other, table, document);
                    }
                }
                column.inspect(|column| self.set_role(*column, Role::Requires, table, document));
            }
            TIERS => self.tiers_replace = Some(answer == "replace"),
            PICKS => self.takes_many_picks = answer == "many",
            DECIMAL => self.decimal_mark = memory::mark_of(answer),
            _ => {
                if let Some(names) = question.strip_prefix(AMOUNT) {
                    self.choose_amounts(names, answer, table);
                } else if let Some(kind) = question.strip_prefix(SLOTS)
                    && let Ok(count @ 1..=MOST_SLOTS_OF_A_KIND) = answer.parse()
                {
                    self.slot_counts.push((kind.to_owned(), count));
                }
            }
        }
    }

    fn translate(&mut self, language: &str, table: &Table) {
        for column in 0..self.targets.len() {
            let wanted = table
                .translators(column)
                .into_iter()
                .find(|(_, code)| *code == language);
            if let Some((wanted, _)) = wanted.filter(|(at, _)| self.role(*at) == Role::Ignored) {
                self.targets.swap(column, wanted);
            }
        }
    }

    fn choose_amounts(&mut self, names: &str, header: &str, table: &Table) {
        let pairs = open_pairs(table, self).into_iter();
        for pair in pairs.filter(|pair| unnumbered(table.plain_header(pair.names)) == names) {
            let mut all = pair.amounts.iter().copied();
            let wanted = all
                .clone()
                .find(|at| unnumbered(&table.headers[*at]) == header);
            if let Some((wanted, held)) =
                wanted.zip(all.find(|at| self.role(*at).is_named_amount()))
            {
                self.targets.swap(held, wanted);
            }
        }
    }
}
