//! Telling a row of cells from a frame and from prose, and splitting it into cells.

use super::decoder::{BLANK_MARKS, Decoder, is_blank};
use super::form::Form;
use super::prose::is_prose;
use super::source::Token;
use super::style::Shape;
use super::walls::is_gap;
use crate::MAX_SIZE;

/// A line is split into at most this many pieces: those of the largest puzzle and its solution.
pub(super) const MAX_CELLS: usize = 2 * MAX_SIZE * MAX_SIZE;

/// A line with one of these is a frame, whatever else it holds.
const FRAME_STROKES: [char; 8] = ['─', '━', '═', '╌', '┄', '┈', '╍', '┅'];

/// What `draw` puts before a cell on a diagonal, and after a digit that is not given.
const DRAWN_MARKS: [char; 4] = ['\\', '/', '×', '\''];

#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: Token,
    pub(super) cells: Vec<Token>,
    pub(super) shape: Shape,
    /// Whether it could be a frame or an empty line, as `---------` and `,,,` could.
    pub(super) may_be_frame: bool,
    /// The last few lines before it that are frames or may be.
    pub(super) frames_above: Vec<Token>,
}

impl Row {
    pub(super) fn new(line: Token, cells: Vec<Token>, shape: Shape, may_be_frame: bool) -> Self {
        Self { line, cells, shape, may_be_frame, frames_above: Vec::new() }
    }
}

/// What a line holds, if it is not a whole puzzle.
pub(super) enum Content {
    Row(Row),
    Frame,
    /// The line of dashes under the header of a Markdown table.
    HeaderSeparator,
    /// Text, with its fields, which may be the headings of a table.
    Prose(Vec<Token>),
}

/// Whether this is a row that `draw` has marked.
pub(super) fn has_drawn_marks(text: &str) -> bool {
    text.trim_start().starts_with('┃')
        && text.contains(DRAWN_MARKS)
        && !text.contains(FRAME_STROKES)
}

/// Whether this is a frame in which `draw` may have written the sums of cages.
pub(super) fn is_frame_with_numbers(text: &str) -> bool {
    text.trim_start().starts_with(['┏', '┃', '┣'])
        && text.contains(FRAME_STROKES)
        && text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(char::is_alphabetic)
}

pub(super) fn classify(line: &Token, decoder: &Decoder) -> Content {
    if has_drawn_marks(line.text()) {
        let cells = line.words(|c| is_gap(c) || c == ':' || DRAWN_MARKS.contains(&c));
        let cells = cells.take(MAX_CELLS).collect();
        return Content::Row(Row::new(line.clone(), cells, Shape::Rows(" "), false));
    }
    // It is kept as a row without cells. The block is then not empty, so the fast path, which would
    // miss the cages, leaves the grid below it to the parser.
    if is_frame_with_numbers(line.text()) {
        return Content::Row(Row::new(line.clone(), Vec::new(), Shape::Rows(" "), true));
    }
    let marks =
        || line.text().chars().filter(|&c| !is_gap(c) && !matches!(c, ',' | ';' | ':' | '"'));
    let first_mark = marks().next();
    let has_no_digits =
        marks().all(|c| BLANK_MARKS.contains(c) && !c.is_alphabetic() || "+=:'~`/\\".contains(c));
    let is_uniform = marks().all(|c| Some(c) == first_mark && BLANK_MARKS.contains(c));
    let is_dashed = |field: &str| {
        field.trim_matches(':').starts_with('-') || field.trim().trim_matches(':').starts_with("--")
    };
    if has_no_digits
        && line.text().trim().trim_matches('|').split('|').filter(|field| is_dashed(field)).count()
            >= 4
    {
        return Content::HeaderSeparator;
    }
    if (has_no_digits && !is_uniform) || line.text().contains(FRAME_STROKES) {
        return Content::Frame;
    }
    let (mut cells, separator) = split(&without_row_label(line), decoder.form);
    if cells.len() > 1 && is_row_label(cells[0].text()) {
        cells.remove(0);
    }
    if !has_no_digits && !decoder.one_grid && is_prose(line.text(), &cells, separator, decoder) {
        return Content::Prose(cells);
    }
    if has_no_digits && !cells.iter().all(|cell| is_blank(cell.text())) {
        return Content::Frame;
    }
    let may_be_frame = has_no_digits && first_mark != Some('.');
    Content::Row(Row::new(line.clone(), cells, Shape::Rows(separator), may_be_frame))
}

/// The cells of a line, and what to put between cells to write one like it.
fn split(line: &Token, form: Option<Form>) -> (Vec<Token>, &'static str) {
    let text = line.text();
    let fields = |text: &str, delimiter: &str| -> Vec<Token> {
        let trimmed =
            text.split(delimiter).map(|field| field.trim().trim_matches(['"', '\'']).trim());
        trimmed.take(MAX_CELLS).map(|field| line.part(field)).collect()
    };
    let are_cells = |fields: &[Token]| fields.iter().all(|field| !field.text().contains(is_gap));
    if let Some(delimiter) = [";", ",", "\t"].into_iter().find(|delimiter| text.contains(delimiter))
    {
        let fields = fields(text, delimiter);
        // A tab may also just indent a row, or separate its boxes.
        let is_spacing = delimiter == "\t" && (!are_cells(&fields) || is_grouped(&fields));
        if !is_spacing {
            return (fields, delimiter);
        }
    }
    // A table with a bar between every two cells may leave blanks empty.
    let inner = if text.contains("||") && text.contains("| ") { &text[..0] } else { text.trim() };
    let inner = inner.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(inner);
    let between_bars = fields(inner, "|");
    if between_bars.len() >= 4 && are_cells(&between_bars) && !is_grouped(&between_bars) {
        return (between_bars, " ");
    }
    let has_exponents = text.contains("e+");
    let is_between: fn(char) -> bool =
        if has_exponents { is_gap } else { |c| is_gap(c) || c == ':' || c == '+' };
    let words: Vec<_> = line.words(is_between).take(MAX_CELLS).collect();
    let is_single = |word: &Token| word.text().chars().count() == 1;
    if (form == Some(Form::PencilMarks) || words.iter().all(is_single) || !is_grouped(&words))
        && words.len() > 1
    {
        return (words, " ");
    }
    (words.iter().flat_map(Token::characters).take(MAX_CELLS).collect(), "")
}

/// Whether these are a few groups of one-character cells, as in `53. .7. ...`, and not a cell each.
fn is_grouped(words: &[Token]) -> bool {
    let lengths =
        || words.iter().map(|word| word.text().chars().count()).filter(|&length| length > 0);
    let (groups, characters) = (lengths().count(), lengths().sum::<usize>());
    let is_padded = words.len() > groups + 2;
    // A box is at least as wide as it is tall, so `n` boxes side by side have at least `n * n` cells.
    !is_padded
        && groups > 0
        && ((groups <= 3 && characters > groups)
            || (groups <= 8 && characters + 1 >= groups * groups && characters > groups))
}

/// The line without the `>` of a quoted message, or a label such as `Row 1:`.
fn without_row_label(line: &Token) -> Token {
    let text = line.text().strip_prefix("> ").unwrap_or(line.text());
    let is_label = |label: &str| {
        let number =
            label.trim_start().trim_start_matches(|c: char| c.is_alphabetic()).trim_start();
        let word = &label.trim_start()[..label.trim_start().len() - number.len()];
        number.parse::<u8>().is_ok()
            && ["", "r", "row"].iter().any(|known| word.trim().eq_ignore_ascii_case(known))
    };
    line.part(
        text.split_once(": ").filter(|(label, _)| is_label(label)).map_or(text, |(_, cells)| cells),
    )
}

/// Such as `r1`, before a row.
fn is_row_label(text: &str) -> bool {
    text.strip_prefix(['r', 'R'])
        .is_some_and(|number| number.trim_end_matches(':').parse::<u8>().is_ok())
}

/// The commonest number of cells in a row; among equals, the nearest to the number of rows.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let has_certain = rows.iter().any(|row| !row.may_be_frame);
    let counted = rows.iter().filter(|row| !(has_certain && row.may_be_frame));
    let mut widths: Vec<_> = counted.map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let best = widths
        .chunk_by(|a, b| a == b)
        .max_by_key(|same| (same.len(), !same[0].abs_diff(widths.len())));
    best.map_or(0, |same| same[0])
}
