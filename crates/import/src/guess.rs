//! Guesses each column's role from its header and its cells.

use panoply_input::{Json, words::Keyword};
use rustc_hash::FxHashSet;

use crate::{
    Subject, Table, amount,
    document::{self, list, texts, words},
    export::is_export,
    figures::is_own_figure,
    headers, language, named, pairs, pictures,
    propose::MAX_SLOTS,
    slot_words::{is_weapon, is_worn},
    table::ImportedRow,
    target::{Role, Target, camel_case},
    text::is_lettered,
    vocabulary::{Vocabulary, known_keys, known_types},
};

/// `remembered` has an entry for each column.
pub fn targets(
    table: &Table,
    subject: &Subject,
    document: &Json,
    remembered: Vec<Option<Target>>,
) -> Vec<Target> {
    let is_export = is_export(table.headers.iter().map(String::as_str));
    let spelt_out = table.headers.iter().map(|header| {
        let rest = Target::from_path(header).filter(|target| target.role.is_named_amount());
        headers::spelt_out(header).or(rest.filter(|_| is_export))
    });
    let known = remembered
        .into_iter()
        .zip(spelt_out)
        .map(|(first, next)| first.or(next));
    let known =
        Vec::from_iter(known.map(|known| known.filter(|target| subject.has_role(target.role))));
    let mut guess = Guess {
        table,
        subject,
        is_open: known.iter().map(Option::is_none).collect(),
        targets: known
            .into_iter()
            .map(|target| target.unwrap_or(Target::plain(Role::Ignored)))
            .collect(),
    };
    guess.close_translations();
    let was_open = guess.is_open.clone();
    guess.pictures();
    guess.by_headers(is_export);
    guess.ids();
    guess.pairs();
    guess.names();
    guess.named_amounts();
    guess.numbers(&Vocabulary::of(document));
    if *subject == Subject::Items {
        guess.kinds(document, &was_open);
        guess.own_figures(document, &was_open);
    }
    guess.targets
}

/// The columns that may be the level that a hero needs. The likeliest is first.
pub fn level_columns(table: &Table) -> Vec<usize> {
    let is_level = |at: &usize| {
        headers::required(&table.headers[*at]).is_some_and(|words| words == ["level"])
            && !table.lists.contains_key(at)
            && table.is_numeric(*at)
    };
    let mut columns = Vec::from_iter((0..table.headers.len()).filter(is_level));
    columns.sort_by_key(|at| {
        let header = &table.headers[*at];
        let is_items = words(header)
            .iter()
            .any(|word| ["item", "i", "ilvl"].contains(&word.as_str()));
        (
            !headers::is_demand(header),
            is_items,
            words(header).len() == 1,
        )
    });
    columns
}

/// Whether the column has so few different words that each could have a slot.
pub fn may_be_kinds(table: &Table, column: usize) -> bool {
    (1..=MAX_SLOTS).contains(&table.distinct(column))
        && table.filled(column).count() * 2 > table.rows.len()
        && !table.has_several(column)
}

struct Guess<'a> {
    table: &'a Table,
    subject: &'a Subject,
    targets: Vec<Target>,
    /// Whether a column can still be given a role.
    is_open: Vec<bool>,
}

impl Guess<'_> {
    fn open(&self) -> Vec<usize> {
        (0..self.targets.len())
            .filter(|at| self.is_open[*at])
            .collect()
    }

    fn holder(&self, role: Role) -> Option<usize> {
        self.targets.iter().position(|target| target.role == role)
    }

    fn give(&mut self, column: usize, target: Target) {
        self.targets[column] = target;
        self.is_open[column] = false;
    }

    /// Gives the column the role, unless another that has it is filled in the same rows.
    fn offer(&mut self, column: usize, role: Role) -> bool {
        let clashes = |(other, target): (usize, &Target)| {
            target.role == role && self.table.overlap(column, other)
        };
        let is_free = !self.targets.iter().enumerate().any(clashes);
        if is_free {
            self.give(column, Target::plain(role));
        }
        is_free
    }

    /// Of a text in several languages, one column is read.
    fn close_translations(&mut self) {
        for column in self.open() {
            let all = self.table.translators(column);
            let is_taken = all
                .iter()
                .any(|(at, _)| self.targets[*at].role != Role::Ignored);
            let first = all
                .iter()
                .min_by_key(|(_, language)| language::rank(language));
            self.is_open[column] = !is_taken && first.is_none_or(|(at, _)| *at == column);
        }
    }

    fn pictures(&mut self) {
        let are_files = |at: &usize| {
            let sample = self.table.sample(*at);
            let files = sample
                .iter()
                .filter(|cell| pictures::is_file_name(cell))
                .count();
            (files * 2 > sample.len() || self.table.headers[*at] == Role::Picture.id())
                && !self.table.has_several(*at)
        };
        let first = self.open().into_iter().find(are_files);
        if let Some(column) = first.filter(|_| self.subject.has_role(Role::Picture)) {
            self.offer(column, Role::Picture);
        }
    }

    fn claim(&self, column: usize) -> Option<(Role, usize)> {
        let header = self.table.plain_header(column);
        let in_list = self.table.lists.contains_key(&column);
        let is_pieces = *self.subject == Subject::Sets
            && headers::is_pieces(header)
            && headers::number_in(header).is_none();
        let is_list = |cell: &&str| cell.starts_with('[');
        let own = match self.subject.own_role(header) {
            None if is_pieces && self.table.sample(column).iter().any(is_list) => {
                Some(Role::Members)
            }
            None if is_pieces => Some(Role::Tier),
            None if header == "slots" && self.table.sample(column).iter().all(is_list) => {
                Some(Role::Sockets)
            }
            None if in_list
                && header.ends_with(".description")
                && *self.subject == Subject::Sets =>
            {
                Some(Role::Description)
            }
            own => own,
        };
        let claim = own
            .map(|role| (role, 1))
            .or(self.table.named_role(column))?;
        let takes_entries = claim.0.is_list() || matches!(claim.0, Role::Tier | Role::Description);
        let fits =
            self.subject.has_role(claim.0) && (takes_entries || !self.table.has_several(column));
        fits.then_some(claim)
    }

    fn by_headers(&mut self, is_export: bool) {
        let table = self.table;
        let named = |at: usize| Some((self.claim(at)?, at));
        let mut claims = Vec::from_iter(self.open().into_iter().filter_map(named));
        // A "slot" that only armor fills yields to a "kind" that every item has.
        let gaps = |at| {
            table
                .rows
                .iter()
                .filter(|row| row.cell(at) == Some(""))
                .count()
        };
        claims.sort_by_key(|((role, rank), at)| {
            let place = if *role == Role::Name { 0 } else { role.index() };
            let is_patchy = *role == Role::Kind && gaps(*at) * 10 > table.rows.len();
            (place, is_patchy, *rank)
        });
        let mut runners_up = Vec::new();
        for ((role, _), column) in claims {
            let mut cells = table.filled(column);
            let is_whole = |cell: &str| cell.parse::<u16>().is_ok();
            let fits = match role {
                Role::Id => self.may_be_ids(column),
                Role::Variant => self
                    .holder(Role::Name)
                    .is_some_and(|names| table.repeats(names)),
                Role::Rarity | Role::Icon => !table.is_numeric(column),
                // A designer's own "When" or "Unique" may hold any words.
                Role::When => is_export || cells.all(|cell| cell.contains(['<', '>', '=', '('])),
                Role::Unique => is_export || cells.all(|cell| amount::mark(cell).is_some()),
                Role::Sockets => !cells.all(is_whole),
                Role::Times | Role::Cost => cells.all(is_whole),
                _ => true,
            };
            if !(fits && self.offer(column, role)) && role == Role::Kind {
                runners_up.push(column);
            }
            // Numbers for ids or versions are no values.
            self.is_open[column] &= matches!(role, Role::Rarity | Role::Sockets | Role::Cost);
        }
        for column in runners_up {
            self.offer(column, Role::Type);
        }
    }

    /// An id comes twice only where an entry has several rows, and then with the same name.
    fn may_be_ids(&self, column: usize) -> bool {
        let names = self.holder(Role::Name);
        let rows = self
            .table
            .rows
            .iter()
            .filter(|row| row.filled(column).is_some());
        let named = rows.map(|row| (row.cell(column), names.and_then(|names| row.cell(names))));
        let has_rows_of_one = || {
            *self.subject != Subject::Items || !pairs::find(self.table, &self.is_open).is_empty()
        };
        !self.table.repeats(column)
            || (FxHashSet::from_iter(named).len() == self.table.distinct(column)
                && has_rows_of_one())
    }

    /// A table's own id may be called after its game or its subject: "dofusID", "armor_id".
    fn ids(&mut self) {
        let is_ids = |at: &usize| {
            let header = &self.table.headers[*at];
            headers::is_id_like(header)
                && !header.contains('.')
                && self.table.filled(*at).count() == self.table.rows.len()
                && self.may_be_ids(*at)
        };
        let first = self.open().into_iter().take(2).find(is_ids);
        if let Some(column) = first.filter(|_| self.holder(Role::Id).is_none()) {
            self.offer(column, Role::Id);
        }
    }

    fn pairs(&mut self) {
        let table = self.table;
        let found = pairs::find(table, &self.is_open);
        let owner = |column: usize| table.lists.get(&column).unwrap_or(&table.headers[column]);
        let is_demand = |pair: &pairs::Pair| headers::is_demand(owner(pair.names));
        for pair in &found {
            let names = FxHashSet::from_iter(table.filled(pair.names));
            // An attack's "Fire" is not a defence's.
            let shares_names = |other: &pairs::Pair| {
                table.lists.get(&other.names) != table.lists.get(&pair.names)
                    && !is_demand(other)
                    && table.filled(other.names).any(|name| names.contains(name))
            };
            let needs_prefix = table.is_numeric(pair.names) || found.iter().any(shares_names);
            let target = match is_demand(pair) {
                true if self.subject.has_role(Role::Demands) => Target::plain(Role::Demands),
                true => continue,
                false if needs_prefix => Target {
                    role: Role::Amounts,
                    key: camel_case(&words(owner(pair.names))),
                },
                false => Target::plain(Role::Amounts),
            };
            self.give(pair.names, Target::plain(Role::Names));
            self.give(pair.amounts[0], target);
            for other in &pair.amounts {
                self.is_open[*other] = false;
            }
        }
    }

    /// Finds the names in a table whose headers do not say where they are.
    fn names(&mut self) {
        let table = self.table;
        let is_text = |at: &usize| !table.is_numeric(*at) && !table.lists.contains_key(at);
        // Beside an id, amounts or sentences are more columns for entries that have names elsewhere.
        let has_ids = self.holder(Role::Id).is_some();
        let is_amounts = |at: &usize| has_ids && named::are_named_amounts(&table.sample(*at));
        for column in self
            .open()
            .into_iter()
            .filter(is_text)
            .filter(|at| !is_amounts(at))
        {
            let is_named = |row: &ImportedRow| {
                let mut named = self.targets.iter().enumerate();
                named.any(|(at, target)| target.role == Role::Name && row.cell(at).is_some())
            };
            let mut own = table.rows.iter().filter(|row| row.cell(column).is_some());
            let filled = table.filled(column).count();
            // A set or a class has a row for each tier.
            let is_varied =
                table.distinct(column) * 2 > filled || self.holder(Role::Tier).is_some();
            if filled * 2 > own.clone().count() && is_varied && !own.any(is_named) {
                self.offer(column, Role::Name);
            }
        }
    }

    fn named_amounts(&mut self) {
        for column in self.open() {
            let role = match headers::is_demand(&self.table.headers[column]) {
                true => Role::Demands,
                false => Role::Amounts,
            };
            if self.subject.has_role(role) && named::are_named_amounts(&self.table.sample(column)) {
                self.give(column, Target::plain(role));
            }
        }
    }

    fn numbers(&mut self, vocabulary: &Vocabulary) {
        let table = self.table;
        let has_headers = !table.headers.iter().all(|header| is_lettered(header));
        let levels = level_columns(table);
        let tiers = self.holder(Role::Tier).and_then(|at| table.lists.get(&at));
        for column in self.open().into_iter().filter(|at| table.is_numeric(*at)) {
            let header = &table.headers[column];
            self.is_open[column] = false;
            let is_tiered = tiers.is_some() && table.lists.get(&column) == tiers;
            let is_no_figure = headers::is_counter(header)
                || headers::is_pointer(header)
                || pairs::is_not_gained(table, column)
                || (has_headers && is_lettered(header));
            let lacks_tier = *self.subject == Subject::Sets && tiers.is_some() && !is_tiered;
            if is_no_figure || lacks_tier || (table.has_several(column) && !is_tiered) {
                continue;
            }
            // "Requires attunement" is a yes or a no, and not the least of anything.
            let is_flag = table
                .filled(column)
                .all(|cell| amount::truth(cell).is_some());
            let rivals = levels.iter().take_while(|at| **at != column);
            let is_outranked =
                levels.contains(&column) && rivals.clone().any(|at| table.overlap(column, *at));
            let role = match headers::required(header).is_some() && !is_flag {
                true if is_outranked => Role::Own,
                true => Role::Requires,
                false => Role::Values,
            };
            if self.subject.has_role(role) {
                self.targets[column] = vocabulary.target(role, column, table, &self.targets);
            }
        }
    }

    /// Without a header for them, only types or the names of places on a body are taken for kinds.
    fn kinds(&mut self, document: &Json, was_open: &[bool]) {
        let table = self.table;
        if self.holder(Role::Kind).is_some() || table.rows.iter().any(|row| row.group.is_some()) {
            return;
        }
        let types = FxHashSet::from_iter(
            known_types(document)
                .iter()
                .map(|known| known.to_lowercase()),
        );
        let is_known_type = |at: &usize| {
            table
                .filled(*at)
                .any(|cell| types.contains(&cell.to_lowercase()))
        };
        let slots = list(document, "slots").iter();
        let kinds = Vec::from_iter(slots.flat_map(|slot| texts(slot, "accepts")));
        let is_place = |cell: &&&str| {
            is_worn(cell)
                || is_weapon(cell)
                || kinds.iter().any(|kind| kind.eq_ignore_ascii_case(cell))
        };
        let are_places = |at: &usize| {
            let sample = table.sample(*at);
            may_be_kinds(table, *at)
                && sample.iter().filter(is_place).count() * 3 > sample.len() * 2
        };
        let by_type = self.holder(Role::Type).filter(|at| {
            was_open[*at] && (1..=MAX_SLOTS).contains(&table.distinct(*at)) && !is_known_type(at)
        });
        let by_cells = self.open().into_iter().find(are_places);
        let is_update = document::has_items(document) && self.holder(Role::Type).is_some();
        if let Some(column) = by_type
            .filter(are_places)
            .or(by_cells.filter(|_| !is_update))
            .or(by_type)
        {
            self.offer(column, Role::Kind);
        }
    }

    fn own_figures(&mut self, document: &Json, was_open: &[bool]) {
        let kinds = self.holder(Role::Kind);
        let known = FxHashSet::from_iter(known_keys(document));
        for (column, target) in self.targets.iter_mut().enumerate() {
            let is_new = was_open[column] && !known.contains(&*target.key);
            if target.role == Role::Values && is_new && is_own_figure(self.table, column, kinds) {
                target.role = Role::Own;
            }
        }
    }
}
