//! From one token for each cell to a puzzle: blanks, the alphabet, pencil marks.

use super::alphabet::Alphabet;
use super::form::Form;
use super::parsed::Parsed;
use super::source::{ReadError, Token};
use super::style::{Shape, Style};
use crate::grid::side_of;
use crate::{Cell, Error, Grid, Rules, Sudoku};

/// The characters that can stand for a blank, besides `0`.
pub(super) const BLANK_MARKS: &str = ".-_*?xXoO·•□–—";
const BLANK_WORDS: [&str; 10] =
    ["na", "undefined", "", "-1", "..", "--", "__", "nan", "none", "null"];
/// The marks with which forum posts highlight a cell's pencil marks.
const ANNOTATIONS: [char; 5] = ['*', '#', '^', '@', '+'];

pub(super) const POSITION_NOTE: &str = "this is a game in progress: placed digits count as givens, and only the candidates left are tried";

/// Turns cells into puzzles, by the caller's settings and by what earlier puzzles have shown.
#[derive(Clone, Default)]
pub(super) struct Decoder {
    pub(super) alphabet: Option<Alphabet>,
    pub(super) form: Option<Form>,
    pub(super) one_grid: bool,
    pub(super) ignores_borders: bool,
    /// The latest puzzle's alphabet. It decides whether the digits start at 0 if a grid has neither
    /// a 0 nor the highest digit.
    latest_alphabet: Alphabet,
    /// The usual rules for the latest size, which are shared in place of being built again.
    usual_rules: Option<Rules>,
}

/// What the cells of a grid hold.
struct Entries {
    givens: Vec<u8>,
    /// The cells that have pencil marks, with their digits.
    marks: Vec<(Cell, Vec<u8>)>,
}

impl Entries {
    fn under(&self, rules: Rules) -> Result<Sudoku, Error> {
        let mut sudoku = Sudoku::new(rules, Grid::new(&self.givens)?)?;
        for (cell, digits) in &self.marks {
            sudoku = sudoku.with_candidates(*cell, digits)?;
        }
        Ok(sudoku)
    }
}

/// A cell's text without what spreadsheets and annotators add: `5.0`, `*5` and `u5` are all `5`.
pub(super) fn undecorated(text: &str) -> &str {
    let is_number = |text: &&str| text.strip_prefix('-').unwrap_or(text).parse::<u32>().is_ok();
    let whole = text
        .strip_suffix("e+00")
        .unwrap_or(text)
        .trim_end_matches('0')
        .strip_suffix('.')
        .filter(is_number);
    whole
        .or(placed_digit(text))
        .or(Some(text.trim_matches(ANNOTATIONS)).filter(is_number))
        .unwrap_or(text)
}

/// In SudoCue's `.sdx` files, a `u` stands before each digit that the player has placed.
fn placed_digit(text: &str) -> Option<&str> {
    text.strip_prefix('u').filter(|digit| matches!(digit.as_bytes(), [b'1'..=b'9']))
}

/// Whether this is a blank in some spelling other than `0`.
pub(super) fn is_blank(text: &str) -> bool {
    text.parse::<char>().is_ok_and(|mark| BLANK_MARKS.contains(mark))
        || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether a cell is a blank in any spelling.
pub(super) fn is_written_blank(cell: &Token) -> bool {
    is_blank(undecorated(cell.text())) || undecorated(cell.text()) == "0"
}

fn is_zero(text: &str) -> bool {
    matches!(text, "0" | "00")
}

impl Decoder {
    /// Whether [`puzzle`](Self::puzzle) would read 81 cells that pass `skim::is_classic` just as
    /// [`classic`](Self::classic) does, and no setting changes how rows make a grid.
    pub(super) fn reads_plain_digits(&self) -> bool {
        self.alphabet.is_none()
            && !self.one_grid
            && matches!(self.form, None | Some(Form::Rows))
            && self.latest_alphabet != Alphabet::NUMBERS_FROM_ZERO
    }

    /// Reads digits, with either dots or zeros for blanks.
    pub(super) fn classic(&mut self, cells: &[u8; 81], shape: Shape, line: usize) -> Parsed {
        self.latest_alphabet = Alphabet::default();
        Parsed::new(Sudoku::from_line(cells), shape, line)
    }

    /// Reads a square of cells, under `rules` or else with the usual boxes.
    pub(super) fn puzzle(
        &mut self,
        cells: &[Token],
        shape: Shape,
        rules: Option<Rules>,
    ) -> Result<Parsed, ReadError> {
        let first = &cells[0];
        let size = side_of(cells.len()).map_err(|error| first.error(error))?;
        let texts: Vec<_> = cells.iter().map(|cell| undecorated(cell.text())).collect();
        let alphabet = match &self.alphabet {
            Some(alphabet) if alphabet.fits(size) => alphabet.clone(),
            Some(_) => {
                return Err(first.error(format!("this grid needs an alphabet of {size} symbols")));
            }
            None => self.infer_alphabet(cells, &texts, size)?,
        };
        let entries = self.entries(cells, &texts, &alphabet)?;
        let rules = match rules {
            Some(rules) => rules,
            None => self.usual_rules(size, first)?,
        };
        let sudoku = entries.under(rules).map_err(|error| first.error(error))?;
        self.check_large_grid(&sudoku, first)?;

        self.latest_alphabet = alphabet.clone();
        let is_position = cells.iter().any(|cell| placed_digit(cell.text()).is_some());
        Ok(Parsed {
            style: Style { shape, alphabet },
            note: is_position.then_some(POSITION_NOTE),
            ..Parsed::new(sudoku, shape, first.line_number())
        })
    }

    /// Reads the `cells`, whose undecorated forms are `texts`.
    fn entries(
        &self,
        cells: &[Token],
        texts: &[&str],
        alphabet: &Alphabet,
    ) -> Result<Entries, ReadError> {
        let size = cells.len().isqrt();
        let has_marks = self.has_pencil_marks(texts, size);
        let (mut givens, mut marks) = (vec![0; cells.len()], Vec::new());
        for (index, (cell, &text)) in cells.iter().zip(texts).enumerate() {
            let stray = || stray_symbol(cell, alphabet, size);
            if has_marks && text.len() > 1 && !is_blank(text) {
                let digit = |symbol| alphabet.digit(symbol, size).ok_or_else(stray);
                let digits: Result<Vec<_>, _> = text.split_inclusive(|_| true).map(digit).collect();
                marks.push((Cell::from_index(index, size), digits?));
            } else if let Some(digit) = alphabet.digit(text, size) {
                givens[index] = digit;
            } else if !is_blank(text) && !is_zero(text) {
                return Err(stray());
            }
        }
        Ok(Entries { givens, marks })
    }

    /// Refuses a large grid that is more likely a 9×9 one with other numbers beside it.
    fn check_large_grid(&self, sudoku: &Sudoku, first: &Token) -> Result<(), ReadError> {
        let size = sudoku.size();
        let is_doubtful = size > 9
            && self.alphabet.is_none()
            && !self.one_grid
            && sudoku.givens().digits().iter().all(|&digit| digit <= 9)
            && sudoku.conflicts().len() > 1;
        if !is_doubtful {
            return Ok(());
        }
        let message =
            format!("this reads as a {size}×{size} grid, but has clashes and no digit above 9");
        let help =
            format!("if it is 9×9, remove what stands beside it; if not, say --alphabet 1-{size}");
        Err(first.error(message).with_help(help))
    }

    fn usual_rules(&mut self, size: usize, first: &Token) -> Result<Rules, ReadError> {
        if let Some(rules) = &self.usual_rules
            && rules.size() == size
        {
            return Ok(rules.clone());
        }
        let rules = match Rules::new(size) {
            Err(_) if self.one_grid => Rules::with_boxes(1, size),
            rules => rules,
        };
        let help = "give a region map beside a one-line puzzle, or `regions` in a YAML file";
        let rules = rules.map_err(|error| first.error(error).with_help(help))?;
        self.usual_rules = Some(rules.clone());
        Ok(rules)
    }

    /// Pencil marks leave no cell blank. Among blanks, `12` is more likely a typo than two marks.
    fn has_pencil_marks(&self, texts: &[&str], size: usize) -> bool {
        let has_blanks = || texts.iter().any(|text| is_blank(text) || is_zero(text));
        let ascends = |text: &&str| {
            text.len() > 1 && text.as_bytes().is_sorted_by(|a, b| a < b) && !text.starts_with('0')
        };
        self.form == Some(Form::PencilMarks)
            || (size <= 9 && !has_blanks() && texts.iter().filter(|text| ascends(text)).count() > 1)
    }

    fn infer_alphabet(
        &self,
        cells: &[Token],
        texts: &[&str],
        size: usize,
    ) -> Result<Alphabet, ReadError> {
        let letters = || {
            texts
                .iter()
                .filter_map(|text| text.parse::<char>().ok())
                .filter(char::is_ascii_alphabetic)
        };
        let has_letters = letters().any(|letter| !BLANK_MARKS.contains(letter));
        let has_numbers =
            texts.iter().any(|text| text.parse::<u32>().is_ok_and(|number| number > 0));
        let lower_case = letters().all(|letter| letter.is_ascii_lowercase());
        if has_letters && !has_numbers && size <= 26 {
            return Ok(Alphabet::beginning_with('A', size, lower_case));
        }
        let has_long_numbers =
            texts.iter().any(|text| text.len() > 1 && text.parse::<u32>().is_ok());
        let is_compact = cells.len() > 1 && cells[0].touches(&cells[1]);
        let letters_follow_9 =
            (10..=35).contains(&size) && !has_long_numbers && (has_letters || is_compact);
        let [from_one, from_zero] = if letters_follow_9 {
            ['1', '0'].map(|first| Alphabet::beginning_with(first, size, has_letters && lower_case))
        } else {
            [Alphabet::default(), Alphabet::NUMBERS_FROM_ZERO]
        };

        // What remains is whether the digits start at 0 or at 1.
        let zeros = texts.iter().filter(|text| is_zero(text)).count();
        let has_last = texts.iter().any(|text| from_one.digit(text, size) == Some(size as u8));
        let has_other_blanks =
            texts.iter().any(|text| is_blank(text) && from_zero.digit(text, size).is_none());
        let Some(zero) = texts.iter().position(|text| is_zero(text)) else {
            let was_from_zero = self.latest_alphabet == from_zero;
            return Ok(if was_from_zero && !has_last { from_zero } else { from_one });
        };
        let range =
            |alphabet: &Alphabet| format!("{}-{}", alphabet.symbol(1), alphabet.symbol(size as u8));
        let ambiguous = || {
            let help = format!(
                "if 0 is a digit, say --alphabet {}; if it is a blank, --alphabet {}",
                range(&from_zero),
                range(&from_one)
            );
            Err(cells[zero].error("0 can be read as a digit or as a blank here").with_help(help))
        };
        match (has_other_blanks, has_last) {
            _ if zeros > size => Ok(from_one),
            (true, false) if size > 9 => Ok(from_zero),
            (true, false) => ambiguous(),
            (true, true) if size > 9 => ambiguous(),
            // A full grid.
            (false, false) if size > 9 && zeros == size => Ok(from_zero),
            _ => Ok(from_one),
        }
    }
}

fn stray_symbol(cell: &Token, alphabet: &Alphabet, size: usize) -> ReadError {
    let (first, last) = (alphabet.symbol(1), alphabet.symbol(size as u8));
    let error = cell.error(format!(
        "{} is neither a blank nor one of the digits {first} to {last}",
        cell.quoted()
    ));
    error.with_help(match cell.text().parse::<u32>() {
        Ok(10..) if size <= 9 => {
            "a space may be missing; for pencil marks among blanks, say --from pencil-marks"
        }
        _ => {
            "write a blank as a dot; if the grid has symbols of its own, list them with --alphabet"
        }
    })
}
