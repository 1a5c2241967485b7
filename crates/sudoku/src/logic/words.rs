//! Cells, digits and houses as they are named in a step's text.

use super::bits;
use super::geometry::Geometry;
use crate::Group;
use crate::digits::{self, Digits};
use crate::text::Alphabet;

#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) alphabet: &'a Alphabet,
}

impl Words<'_> {
    pub(super) fn cell(&self, cell: usize) -> String {
        self.geometry.cell(cell).to_string()
    }

    /// As in `r1c1, r1c2 and r1c3`.
    pub(super) fn cells(&self, cells: impl IntoIterator<Item = usize>) -> String {
        list(cells.into_iter().map(|cell| self.cell(cell)), "and")
    }

    pub(super) fn digit(&self, digit: u8) -> String {
        self.alphabet.symbol(digit)
    }

    /// As in `1, 2 and 3`.
    pub(super) fn all_of(&self, digits: Digits) -> String {
        list(digits::each(digits).map(|digit| self.digit(digit)), "and")
    }

    /// As in `1, 2 or 3`.
    pub(super) fn one_of(&self, digits: Digits) -> String {
        list(digits::each(digits).map(|digit| self.digit(digit)), "or")
    }

    pub(super) fn house(&self, house: usize) -> &Group {
        self.geometry.group(house)
    }

    /// As in `rows 1 and 5`, where the `first` house is row 1, and bit 0 of `lines` stands for that.
    pub(super) fn lines(&self, first: usize, lines: u64) -> String {
        let numbers = bits::each(lines).map(|line| (line + 1).to_string());
        format!("{}s {}", self.house(first).kind().name(), list(numbers, "and"))
    }

    /// As in `r1c1 and r1c2 cannot be 5, and r1c3 cannot be 5 or 6`.
    pub(super) fn removals(&self, removals: &[(usize, Digits)]) -> String {
        let mut clauses = Vec::new();
        for (index, &(_, digits)) in removals.iter().enumerate() {
            if removals[..index].iter().all(|earlier| earlier.1 != digits) {
                let cells = removals.iter().filter(|each| each.1 == digits).map(|each| each.0);
                clauses.push(format!("{} cannot be {}", self.cells(cells), self.one_of(digits)));
            }
        }
        match clauses.split_last() {
            Some((last, others @ [_, ..])) => format!("{}, and {last}", others.join(", ")),
            _ => clauses.concat(),
        }
    }
}

/// The items with commas between them, and the `conjunction` before the last.
pub(super) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let items = Vec::from_iter(items);
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A small number as a word.
pub(super) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}
