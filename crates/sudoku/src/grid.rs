//! A square of digits.

use std::fmt;

use smallvec::SmallVec;

use crate::digits::{self, Digits};
use crate::{Cell, Error, MAX_SIZE};

/// A square of digits from 1 to its size, with 0 for a blank.
///
/// It prints as one line if it is at most 9×9, and otherwise as rows of numbers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    /// A classic grid needs no allocation.
    digits: SmallVec<[u8; 81]>,
}

impl Grid {
    /// A grid of these digits, in reading order.
    ///
    /// # Errors
    /// If they do not make a square from 1×1 to 64×64, or one is too large for it.
    pub fn new(digits: &[u8]) -> Result<Self, Error> {
        let size = side_of(digits.len())?;
        match digits.iter().position(|&digit| usize::from(digit) > size) {
            Some(at) => {
                Err(Error::Digit { cell: Cell::from_index(at, size), digit: digits[at], size })
            }
            None => Ok(Self { size: size as u8, digits: SmallVec::from_slice(digits) }),
        }
    }

    /// A grid of blanks.
    ///
    /// # Errors
    /// If the size is not from 1 to 64.
    pub fn empty(size: usize) -> Result<Self, Error> {
        Ok(Self::from_fn(check_size(size)?, |_| 0))
    }

    /// For digits that are known to be in range.
    pub(crate) fn from_fn(size: usize, digit: impl FnMut(usize) -> u8) -> Self {
        Self { size: size as u8, digits: (0..size * size).map(digit).collect() }
    }

    #[inline]
    pub(crate) fn classic(digits: [u8; 81]) -> Self {
        Self { size: 9, digits: SmallVec::from_buf(digits) }
    }

    /// The number of cells along a side, which is also the number of digits.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The digits in reading order.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.digits.chunks(self.size())
    }

    /// The digit in a cell, unless the cell is blank or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        let digit = self.digits[cell.checked_index(self.size())?];
        (digit != 0).then_some(digit)
    }

    /// A cell's digit or, if it is blank, every digit.
    #[inline]
    pub(crate) fn candidates(&self, index: u16) -> Digits {
        match self.digits[usize::from(index)] {
            0 => digits::up_to(self.size()),
            digit => digits::only(digit),
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, digit: u8) {
        self.digits[index] = digit;
    }

    /// A copy that is faster than `clone`, which goes digit by digit.
    #[inline]
    pub(crate) fn copy(&self) -> Self {
        Self { size: self.size, digits: SmallVec::from_slice(&self.digits) }
    }

    /// A grid of up to 9×9 as one line, with spare capacity for a line end.
    pub(crate) fn ascii_line(&self) -> String {
        let mut line = Vec::with_capacity(self.digits.len() + 1);
        line.extend(self.digits.iter().map(|&digit| ascii_symbol(digit)));
        String::from_utf8(line).expect("dots and digits are ASCII")
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        if self.digits.spilled() { self.digits.capacity() } else { 0 }
    }
}

pub(crate) fn check_size(size: usize) -> Result<usize, Error> {
    if (1..=MAX_SIZE).contains(&size) { Ok(size) } else { Err(Error::Size(size)) }
}

pub(crate) fn is_square(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells
}

/// The size of the grid that has this many cells.
pub(crate) fn side_of(cells: usize) -> Result<usize, Error> {
    if is_square(cells) { check_size(cells.isqrt()) } else { Err(Error::NotSquare(cells)) }
}

/// How a digit up to 9 is written: as itself, or as a dot if it is a blank.
#[inline]
pub(crate) fn ascii_symbol(digit: u8) -> u8 {
    if digit == 0 { b'.' } else { b'0' + digit }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size() <= 9 {
            return f.write_str(&self.ascii_line());
        }
        for (index, &digit) in self.digits.iter().enumerate() {
            if index > 0 {
                f.write_str(if index.is_multiple_of(self.size()) { "\n" } else { " " })?;
            }
            if digit == 0 { f.write_str(" .")? } else { write!(f, "{digit:>2}")? }
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
