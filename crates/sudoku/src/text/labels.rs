//! What surrounds the cells of a table: a header, an index column, empty margins.

use super::decoder::undecorated;
use super::row::Row;
use super::source::Token;

/// Whether these count 0, 1, 2… or 1, 2, 3… or A, B, C…, where I may be left out.
pub(super) fn is_sequence<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    let texts = tokens.map(|token| undecorated(token.text()));
    let counts_from =
        |first: usize| texts.clone().zip(first..).all(|(text, number)| text.parse() == Ok(number));
    let spells = |letters: &str| {
        let mut letters = letters.split_inclusive(|_| true);
        texts
            .clone()
            .all(|text| letters.next().is_some_and(|letter| letter.eq_ignore_ascii_case(text)))
    };
    counts_from(0) || counts_from(1) || spells("ABCDEFGHIJKLMNOPQRSTUVWXYZ") || spells("ABCDEFGHJ")
}

/// Removes whatever keeps the rows from being square, if it is clearly not part of the grid.
pub(super) fn strip(rows: &mut Vec<Row>) {
    strip_margins(rows);
    let Some((header, body)) = rows.split_first() else { return };
    let size = body.len();
    if header.cells.is_empty() {
        return;
    }
    let labels = &header.cells[header.cells.len().saturating_sub(size)..];
    let has_corner = header.cells.len() == size + 1 && header.cells[0].text().is_empty();
    let is_header = size >= 4
        && (header.cells.len() == size || has_corner)
        && is_sequence(labels.iter())
        && body.iter().all(|row| row.cells.len() >= size)
        && (has_index(body) || body.iter().all(|row| row.cells.len() == size));
    // If the last line may be a frame, a first line of 1 to n is more likely a row than a header.
    let may_be_row = header.cells[0].text() == "1"
        && body.last().is_some_and(|row| row.may_be_frame)
        && !header.line.text().contains('|');
    if is_header && !may_be_row {
        rows.remove(0);
    }
    if has_index(rows) {
        for row in rows.iter_mut() {
            row.cells.remove(0);
        }
    }
}

fn has_index(rows: &[Row]) -> bool {
    rows.len() >= 4
        && rows.iter().all(|row| row.cells.len() == rows.len() + 1)
        && is_sequence(rows.iter().map(|row| &row.cells[0]))
}

/// Removes an empty field from the same end of every row, as a delimiter after each cell or a tab
/// before each row leaves, if the rows are one field too long.
fn strip_margins(rows: &mut [Row]) {
    let height = rows.len();
    let is_too_long = |row: &Row| {
        row.cells.len() > 4
            && height.is_multiple_of(row.cells.len() - 1)
            && !height.is_multiple_of(row.cells.len())
    };
    let is_empty = |cell: Option<&Token>| cell.is_some_and(|cell| cell.text().is_empty());
    if !rows.iter().all(is_too_long) {
        return;
    }
    let (first, last) = (
        rows.iter().all(|row| is_empty(row.cells.first())),
        rows.iter().all(|row| is_empty(row.cells.last())),
    );
    // If both ends are empty, one is a margin and the other a column of blanks: a closing delimiter
    // is much the commoner.
    if last {
        for row in rows.iter_mut() {
            row.cells.pop();
        }
    } else if first {
        for row in rows.iter_mut() {
            row.cells.remove(0);
        }
    }
}
