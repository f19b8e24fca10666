//! Where in a document a list or an entry is.

use panoply_input::{PlaceStep, Problem};
use panoply_rules::fields::Section;

use super::{FieldColumn, GAME, SECTIONS, sections::section_at};

/// A section's list, or one inside an entry of it, such as an option's actions inside a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct List {
    pub section: usize,
    /// From the outside in: an entry's row, and which of its lists.
    steps: [Option<(usize, usize)>; 2],
}

/// An entry.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub list: List,
    pub row: usize,
}

impl List {
    pub fn top(section: usize) -> Self {
        Self {
            section,
            steps: [None; 2],
        }
    }

    /// The list with this key, which must be a section's.
    pub(super) fn named(key: &str) -> Self {
        Self::top(section_at(key).unwrap_or(GAME))
    }

    pub fn kind(self) -> &'static Section {
        let steps = self.steps.into_iter().flatten();
        steps.fold(SECTIONS[self.section], |outer, (_, which)| {
            outer.inner().nth(which).unwrap_or(outer)
        })
    }

    pub fn at(self, row: usize) -> Spot {
        Spot { list: self, row }
    }

    /// The entry that holds it.
    pub fn owner(mut self) -> Option<Spot> {
        let (row, _) = self.steps.iter_mut().rev().find_map(Option::take)?;
        Some(self.at(row))
    }
}

impl Spot {
    /// The lists that it can hold.
    pub fn lists(self) -> impl Iterator<Item = List> {
        let depth = self.list.steps.iter().flatten().count();
        (0..self.list.kind().inner().count()).filter_map(move |which| {
            let mut list = self.list;
            *list.steps.get_mut(depth)? = Some((self.row, which));
            Some(list)
        })
    }

    /// Itself, and then each entry that it is inside.
    pub fn with_owners(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |spot| spot.list.owner())
    }

    /// As the reader writes it, with a dot after it: "choices[0].options[2].".
    pub fn place(self) -> String {
        if self.list.section == GAME {
            return String::new();
        }
        let before = self.list.owner().map(Self::place).unwrap_or_default();
        format!("{before}{}[{}].", self.list.kind().key, self.row)
    }

    /// The entry that a problem is in.
    pub fn of(problem: &Problem) -> Self {
        Self::follow(&problem.steps).0
    }

    /// Whether the problem is in this field of this entry.
    pub fn has_in(self, column: &FieldColumn, problem: &Problem) -> bool {
        let (spot, within) = Self::follow(&problem.steps);
        spot == self && column.holds(within)
    }

    /// The entry that the steps lead to, and those that go on within it.
    fn follow(steps: &[PlaceStep]) -> (Self, &[PlaceStep]) {
        use PlaceStep::{Key, Position};

        let [Key(key), in_list @ ..] = steps else {
            return (Self::default(), steps);
        };
        let Some(section) = section_at(key).filter(|section| *section != GAME) else {
            return (Self::default(), steps);
        };
        let [Position(row), within @ ..] = in_list else {
            return (List::top(section).at(0), &[]);
        };
        let mut found = (List::top(section).at(*row), within);
        while let (spot, [Key(key), Position(row), within @ ..]) = found
            && let Some(list) = spot.lists().find(|list| list.kind().key == key)
        {
            found = (list.at(*row), within);
        }
        found
    }

    /// Itself, or the entry of a section's list that it is inside.
    pub fn outer(self) -> Self {
        self.with_owners().last().unwrap_or(self)
    }
}
