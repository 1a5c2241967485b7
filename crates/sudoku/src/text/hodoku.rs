//! The lines of HoDoKu's library: `:TECHNIQUE:DIGITS:CELLS:DELETED CANDIDATES:…`, where a `+` stands
//! before each digit that was placed. The later fields describe a step, and are ignored.

use super::decoder::{Decoder, POSITION_NOTE};
use super::parsed::Parsed;
use super::source::{ReadError, Token};
use super::style::Shape;
use crate::{Cell, MAX_SIZE};

/// The position on this line, if it is such a line. The fields before the cells may be missing if
/// the cells have a `+`.
pub(super) fn read(line: &Token, decoder: &mut Decoder) -> Option<Result<Parsed, ReadError>> {
    let text = line.text().split(" #").next()?.trim();
    let is_whole = text.starts_with(':');
    let mut fields = text.split(':').skip(if is_whole { 3 } else { 0 });
    let cells = line.part(fields.next()?.split_whitespace().next()?);
    let are_cells = cells.text().len() > MAX_SIZE
        && cells.text().contains(|c: char| c.is_ascii_digit())
        && cells.text().bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+'));
    let deleted = fields.next().map_or_else(|| line.end(), |field| line.part(field));
    let has_progress =
        cells.text().contains('+') || (is_whole && !deleted.text().trim().is_empty());
    // A plain puzzle and its solution may stand between colons too.
    let has_second_grid =
        deleted.words(char::is_whitespace).any(|word| word.text().len() > MAX_SIZE);
    (are_cells && has_progress && !has_second_grid).then(|| position(&cells, &deleted, decoder))
}

fn position(field: &Token, deleted: &Token, decoder: &mut Decoder) -> Result<Parsed, ReadError> {
    let count = field.text().bytes().filter(|&byte| byte != b'+').count();
    if count != 81 {
        return Err(field.error(format!("this puzzle has {count} cells, but a 9×9 one has 81")));
    }
    let cells: Vec<_> = field.characters().filter(|cell| cell.text() != "+").collect();
    let mut parsed = decoder.puzzle(&cells, Shape::OneLine(""), None)?;
    for candidate in deleted.words(char::is_whitespace) {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
            candidate.text().as_bytes()
        else {
            let error =
                candidate.error(format!("{} is not a deleted candidate", candidate.quoted()));
            return Err(
                error.with_help("HoDoKu writes the digit, the row and the column, as in 512")
            );
        };
        let cell = Cell::new((row - b'1').into(), (column - b'1').into());
        let others: Vec<_> = (1..=9).filter(|&other| other != digit - b'0').collect();
        parsed.sudoku =
            parsed.sudoku.with_candidates(cell, &others).map_err(|error| candidate.error(error))?;
    }
    parsed.note = Some(POSITION_NOTE);
    Ok(parsed)
}
