//! The public reader: it offers each line to the fast paths, and then to the general parser.

use std::fmt;
use std::str::FromStr;

use super::alphabet::Alphabet;
use super::decoder::Decoder;
use super::fast::FastPaths;
use super::form::Form;
use super::parsed::Parsed;
use super::parser::Parser;
use super::skim;
use super::source::{ReadError, Token};
use super::style::Shape;
use crate::Sudoku;

/// Reads sudokus in any of the usual forms, a line at a time and in bounded memory. An error takes
/// the place of the puzzle that it spoils, and reading goes on.
#[derive(Default)]
pub struct Reader {
    parser: Parser,
    fast: FastPaths,
}

impl Reader {
    /// A reader that works out the form and the alphabet for itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads every puzzle in this alphabet.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.settings().alphabet = Some(alphabet);
        self
    }

    /// Says what a line of cells is, where that could be read in more than one way.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.settings().form = Some(form);
        self
    }

    /// Expects one grid and nothing else, whose rules will come from elsewhere. No line is then
    /// prose, and a grid of prime size is read too, with its rows as its regions.
    #[must_use]
    pub fn one_grid(mut self) -> Self {
        self.settings().one_grid = true;
        self
    }

    /// Ignores the boxes, regions and cages that are drawn between the cells.
    #[must_use]
    pub fn ignore_borders(mut self) -> Self {
        self.settings().ignores_borders = true;
        self
    }

    /// Lines that came before a change of settings must be read without it.
    fn settings(&mut self) -> &mut Decoder {
        std::mem::take(&mut self.fast).replay(&mut self.parser);
        &mut self.parser.decoder
    }

    /// Reads a whole text.
    pub fn read_all(mut self, text: &str) -> Vec<Result<Parsed, ReadError>> {
        let mut all = Vec::new();
        for (line, number) in text.trim_start_matches('\u{FEFF}').lines().zip(1..) {
            self.read_line(number, line, |item| all.push(item));
        }
        self.finish(|item| all.push(item));
        all
    }

    /// Reads one line, without its line end, and gives `found` whatever it completes.
    pub fn read_line(
        &mut self,
        number: usize,
        text: &str,
        mut found: impl FnMut(Result<Parsed, ReadError>),
    ) {
        if let Some(cells) = self.skim(text.as_bytes()) {
            found(Ok(Parsed::new(Sudoku::from_line(cells), Shape::OneLine(""), number)));
        } else if !self.fast.read_line(&mut self.parser, number, text, &mut found) {
            self.parser.read_line(number, text, &mut found);
        }
    }

    /// Gives `found` a grid whose rows are all there, without waiting to see what follows it. Call
    /// this when the input has nothing more to give for now.
    pub fn settle(&mut self, mut found: impl FnMut(Result<Parsed, ReadError>)) {
        self.fast.settle(&mut self.parser);
        self.parser.settle(&mut found);
    }

    /// Ends the input, and gives `found` whatever was still incomplete.
    pub fn finish(&mut self, mut found: impl FnMut(Result<Parsed, ReadError>)) {
        self.fast.finish(&mut self.parser, &mut found);
        self.parser.finish(&mut found);
    }

    /// Reads a line that holds one classic puzzle, without building a [`Sudoku`]. It returns the 81
    /// cells, which are digits with either dots or zeros for blanks, ready for a
    /// [`Batch`](crate::Batch). Ids, ratings, remarks and solutions may stand beside them.
    ///
    /// `line` is any bytes, without the line end. The result is `Some` only if
    /// [`read_line`](Reader::read_line) would give that puzzle and nothing else, and the line then
    /// counts as read. After `None` the reader is unchanged: give the line to `read_line`.
    ///
    /// ```
    /// use sudoku::text::Reader;
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let mut reader = Reader::new();
    /// assert_eq!(reader.skim(b"id,puzzle,rating"), None);
    /// assert_eq!(reader.skim(format!("17,{puzzle},1.2").as_bytes()).unwrap(), puzzle.as_bytes());
    /// ```
    #[inline]
    pub fn skim<'a>(&mut self, line: &'a [u8]) -> Option<&'a [u8; 81]> {
        let cells = skim::find_puzzle(line)?;
        if !self.is_between_puzzles() {
            return None;
        }
        self.skip_puzzle();
        Some(cells)
    }

    /// Whether a line of 81 digits and dots would now be read as a classic puzzle and complete
    /// nothing else. If so, the caller may take it straight to a [`Batch`](crate::Batch), and call
    /// [`skip_puzzle`](Reader::skip_puzzle) in its place.
    #[inline]
    pub fn is_between_puzzles(&self) -> bool {
        !self.fast.holds_lines() && self.parser.is_idle() && self.parser.decoder.alphabet.is_none()
    }

    /// Goes on as if a one-line puzzle had been read.
    #[inline]
    pub fn skip_puzzle(&mut self) {
        if self.fast.holds_lines() {
            self.fast.replay(&mut self.parser);
        }
        self.parser.block.follows_puzzle = true;
        self.parser.short_links.note_grid();
    }

    /// The number of puzzles in rows and arrays that the fast paths have given.
    #[cfg(test)]
    pub(super) fn fast_puzzles(&self) -> usize {
        self.parser.fast_puzzles
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl FromStr for Sudoku {
    type Err = ReadError;

    /// Reads text that holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut all = Reader::new().read_all(text).into_iter();
        let error = |number: usize, message| {
            Token::whole_line(number, text.lines().nth(number - 1).unwrap_or_default())
                .error(message)
        };
        let first = all.next().ok_or_else(|| error(1, "there is no puzzle in this text"))??;
        match all.next().transpose()? {
            Some(second) => Err(error(second.line, "a second puzzle begins here")),
            None => Ok(first.sudoku),
        }
    }
}
