//! Deciding what a line outside any array is.

use super::decoder::Decoder;
use super::parsed::Parsed;
use super::row::{self, Content, Row};
use super::source::{ReadError, Token};
use super::style::Shape;
use super::{array, encoded, fpuzzles, hodoku, legend, one_line, resemblance};
use crate::{Cell, MAX_SIZE};

/// At the start of a line these would pass for comments.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?"];

/// Keys of a YAML puzzle, which would pass for prose. The others are known by their lists of clues.
const RULE_KEYS: [&str; 11] = [
    "regions",
    "diagonals",
    "windows",
    "cages",
    "anti_knight",
    "anti_king",
    "disjoint_groups",
    "non_consecutive",
    "all_white_dots_given",
    "all_black_dots_given",
    "all_xv_given",
];

pub(super) enum LineKind {
    /// A comment.
    Ignored,
    Frame,
    Empty,
    /// A line that must not be ignored, and is no puzzle.
    Invalid(ReadError),
    /// The part of the line from an array's first bracket on.
    ArrayStart(Token),
    Puzzle(Result<Parsed, ReadError>),
    /// Links that hold their puzzles.
    Links(Vec<Result<Parsed, ReadError>>),
    /// The line of dashes under the header of a Markdown table.
    HeaderSeparator,
    Row(Row),
    /// More cells than any row has: a field for each cell of a puzzle.
    LongRow(Row),
    /// Text. If it has several fields, they may be the headings of a table.
    Prose(Option<ExtraField>),
}

/// In a table with a field for each cell and one more, such as an index: where that one is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ExtraField {
    #[default]
    Unknown,
    First,
    Last,
}

/// `spaces_may_be_blanks` is asked whether a line of spaces could be a row of blanks here.
pub(super) fn classify(
    line: &Token,
    decoder: &mut Decoder,
    spaces_may_be_blanks: impl FnOnce() -> bool,
) -> LineKind {
    let text = line.text();
    let trimmed = text.trim_start();
    if let Some(error) = spreadsheet_error(line).or_else(|| ignored_rule(line)) {
        return LineKind::Invalid(error);
    }
    if trimmed.starts_with(['#', '%']) || trimmed.starts_with("//") {
        return LineKind::Ignored;
    }
    if trimmed.is_empty() && !text.contains('\t') && !(text.len() >= 4 && spaces_may_be_blanks()) {
        return LineKind::Empty;
    }
    if let Some(kind) = fpuzzles_line(line) {
        return kind;
    }
    if let Some(start) = array::find_start(line) {
        return LineKind::ArrayStart(start);
    }
    if let Some(puzzle) = encoded::read(line).or_else(|| hodoku::read(line, decoder)) {
        return LineKind::Puzzle(puzzle.map_err(|error| error.in_sudoku(true)));
    }
    if let Some(puzzle) = one_line::read(line, decoder) {
        return LineKind::Puzzle(
            puzzle.map_err(|error| error.in_sudoku(resemblance::has_sudoku_field(line))),
        );
    }
    match row::classify(&without_remark(line), decoder) {
        Content::Frame => LineKind::Frame,
        Content::HeaderSeparator => LineKind::HeaderSeparator,
        Content::Row(row) if row.cells.len() <= MAX_SIZE => LineKind::Row(row),
        Content::Row(row) if row.may_be_frame && row.shape == Shape::Rows("") => LineKind::Frame,
        Content::Row(row) => LineKind::LongRow(row),
        Content::Prose(fields) => match resemblance::hidden_puzzle(line) {
            Some(error) => LineKind::Invalid(error.in_sudoku(resemblance::has_sudoku_field(line))),
            None => LineKind::Prose(extra_field(&fields)),
        },
    }
}

fn spreadsheet_error(line: &Token) -> Option<ReadError> {
    let text = line.text().trim_start();
    let mark = SPREADSHEET_ERRORS.iter().find(|mark| text.starts_with(**mark))?;
    Some(
        line.part(&text[..mark.len()])
            .error("a spreadsheet has put an error in place of this value"),
    )
}

/// The error for a line that states a rule, as YAML or under a drawn board. Skipping it as prose
/// would silently change the puzzle.
fn ignored_rule(line: &Token) -> Option<ReadError> {
    let text = line.text().trim_start();
    if let Some(key) = rule_key(text) {
        let at = line.part(key);
        let error = at.error("this rule would be ignored, because the input is not read as YAML");
        Some(error.with_help(
            "begin the file with `kind: sudoku`, and indent only the grid under `grid: |`",
        ))
    } else if legend::is_line(text) {
        let error = line.error("this rule would be ignored, because it is not drawn in the grid");
        Some(error.with_help("give `grid` and the rules, such as `cages`, in a YAML file"))
    } else {
        None
    }
}

/// What a line is, if it has a link or a rule of f-puzzles. That counts within an array too.
pub(super) fn fpuzzles_line(line: &Token) -> Option<LineKind> {
    let puzzles = fpuzzles::read_links(line);
    if puzzles.is_empty() || encoded::has_classic_field(line) {
        return fpuzzles::rule_in_text(line).map(LineKind::Invalid);
    }
    Some(LineKind::Links(puzzles))
}

/// The YAML key or the dash that a line begins with, if it states a rule.
fn rule_key(text: &str) -> Option<&str> {
    if let Some(item) = text.strip_prefix("- ") {
        let mut words = item.split([',', ' ', '[', ']']).filter(|word| !word.is_empty()).peekable();
        let is_mapping =
            item.strip_prefix('{').is_some_and(|keys| keys.starts_with(char::is_lowercase));
        let is_cells = words.peek().is_some() && words.all(|word| word.parse::<Cell>().is_ok());
        return (is_mapping || is_cells).then(|| &text[..1]);
    }
    let (key, value) = text.split_once(':')?;
    let first =
        value.trim_start().strip_prefix('[').map(|list| list.trim_start_matches(['[', ' ']));
    let is_cell = |list: &str| {
        list.split([',', ' ', ']']).next().is_some_and(|name| name.parse::<Cell>().is_ok())
    };
    let is_name = key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let lists_clues = is_name && first.is_some_and(|list| is_cell(list) || list.starts_with('{'));
    (RULE_KEYS.contains(&key) || lists_clues).then(|| &text[..=key.len()])
}

/// The headings of cells have numbers in them, so the extra field is the end that has none.
fn extra_field(headings: &[Token]) -> Option<ExtraField> {
    let [first, .., last] = headings else { return None };
    Some(match [first, last].map(|heading| heading.text().contains(char::is_numeric)) {
        [false, true] if headings.len() > MAX_SIZE => ExtraField::First,
        [true, false] if headings.len() > MAX_SIZE => ExtraField::Last,
        _ => ExtraField::Unknown,
    })
}

/// The line without a closing `# remark`, `// remark`, `(remark)` or `RATING=…`.
/// Among pencil marks, `#367` is a cell.
fn without_remark(line: &Token) -> Token {
    let text = line.text();
    let is_remark = |&(at, _): &(usize, &str)| {
        let after = &text[at + 2..];
        let is_pencil_mark = after.starts_with(|c: char| c.is_ascii_digit())
            && after.trim_end().contains([' ', '|']);
        !is_pencil_mark
    };
    let hash = text.match_indices(" #").take(MAX_SIZE).find(is_remark).map(|(at, _)| at);
    let before_rating = text.split_once('=').and_then(|(before, _)| before.rsplit_once(' '));
    let rating =
        before_rating.filter(|(_, name)| name.len() > 1 && name.chars().all(char::is_alphabetic));
    let aside = if text.trim_end().ends_with(')') { text.rfind(" (") } else { None };
    let end = hash.or(text.find("//")).or(aside).or(rating.map(|(cells, _)| cells.len()));
    line.part(&text[..end.unwrap_or(text.len())])
}
