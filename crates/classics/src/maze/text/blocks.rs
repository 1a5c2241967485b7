//! Finds the rows of each maze in a text, and what the lines around them say.

use super::grid::{Ends, Grid};
use super::legend::Legend;
use super::line::{self, LineKind};
use super::list;
use super::span::{Rows, Span};
use crate::text::{fields, is_blank};
use crate::{Fault, ParseError};

/// One maze's part of the text.
pub(super) struct Block<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) name: Option<&'a str>,
    /// The ends that lines such as `start = (0, 0)` give.
    pub(super) labels: Ends,
    /// The number of a line with bare coordinates. They may give the ends, but their order is unknown.
    pub(super) coordinates: Option<usize>,
    /// The size line's number, and its two sides.
    size: Option<(usize, [usize; 2])>,
}

impl Block<'_> {
    /// A size line may have its sides in either order. It may leave out the outer wall, or all the
    /// rows and columns of walls.
    pub(super) fn check_size(&self, grid: &Grid) -> Result<(), ParseError> {
        let Some((line, [a, b])) = self.size else { return Ok(()) };
        let (height, width) = (grid.height(), grid.width());
        let sizes = [[a, b], [a + 2, b + 2], [2 * a + 1, 2 * b + 1]];
        if sizes.contains(&[height, width]) || sizes.contains(&[width, height]) {
            return Ok(());
        }
        Err(Fault::Size { height, width }.at(line, 1))
    }
}

/// The blocks found so far, and the name, numbers and labels that belong to the next one.
#[derive(Default)]
struct Splitter<'a> {
    blocks: Vec<Result<Block<'a>, ParseError>>,
    name: Option<&'a str>,
    /// Each line of numbers since the last block: its line number, and its numbers.
    numbers: Vec<(usize, Vec<usize>)>,
    labels: Ends,
    coordinates: Option<usize>,
    /// Whether labels belong to the maze below them. They do if the first maze has one above it.
    labels_are_above: bool,
    /// The latest consecutive lines that are rows or numbers.
    run: Vec<Span<'a>>,
}

pub(super) fn split<'a>(text: &'a str, legend: &Legend) -> Vec<Result<Block<'a>, ParseError>> {
    let mut splitter = Splitter::default();
    let mut rest = Span { line: 1, column: 1, text };
    while !rest.text.is_empty() {
        let (row, after) = first_line(rest);
        let kind = line::classify(row.text, legend);
        let is_label =
            matches!(kind, LineKind::Start(_) | LineKind::Goal(_) | LineKind::Coordinates);
        if !is_label
            && !line::is_comment(row.text)
            && let Some(at) = list::opening(row.text)
        {
            splitter.end_run();
            let (mazes, end) = list::read(rest.skip(at));
            for rows in mazes {
                splitter.add_list(rows);
            }
            rest = first_line(end).1;
            continue;
        }
        let row = line::unquoted(row);
        let next = first_line(after).0;
        match line::classify(row.text, legend) {
            LineKind::Blank if splitter.is_row_of_spaces(row) => splitter.run.push(row),
            LineKind::Caption(_) if splitter.is_damaged_row(row, next, legend) => {
                splitter.run.push(row);
            }
            LineKind::Row => splitter.run.push(row),
            other => splitter.add_other(row.line, other),
        }
        rest = after;
    }
    splitter.finish()
}

/// The first line of a text, and all that follows it.
fn first_line(text: Span<'_>) -> (Span<'_>, Span<'_>) {
    let (first, rest) = text.text.split_once('\n').unwrap_or((text.text, ""));
    let first = first.strip_suffix('\r').unwrap_or(first);
    (Span { text: first, ..text }, Span { line: text.line + 1, column: 1, text: rest })
}

impl<'a> Splitter<'a> {
    /// Whether a blank line is a row of floor: it is as long as the first row of the run.
    fn is_row_of_spaces(&self, row: Span) -> bool {
        let first = self.run.iter().take(4).find(|row| line::numbers(row.text).is_none());
        first.is_some_and(|first| first.text.chars().count() == row.text.len())
    }

    /// Whether a line that looks like a title is a row with a typing mistake. It must be as long as
    /// the row above or below it, with the same first and last character. If it has no spaces, one
    /// of those two is enough.
    fn is_damaged_row(&self, row: Span, next: Span, legend: &Legend) -> bool {
        let outline = |text: &str| (text.chars().count(), text.chars().next(), text.chars().last());
        let (length, first, last) = outline(row.text);
        let is_like = |other: &Span| {
            let other = outline(other.text);
            let same_ends = usize::from(other.1 == first) + usize::from(other.2 == last);
            other.0 == length && same_ends > usize::from(row.text.contains(' '))
        };
        let precedes_row =
            is_like(&next) && matches!(line::classify(next.text, legend), LineKind::Row);
        !line::is_comment(row.text) && (precedes_row || self.run.last().is_some_and(is_like))
    }

    fn add_other(&mut self, number: usize, line: LineKind<'a>) {
        self.end_run();
        let (labels, coordinates) = match self.blocks.last_mut() {
            Some(Ok(block)) if !self.labels_are_above => {
                (&mut block.labels, &mut block.coordinates)
            }
            _ => (&mut self.labels, &mut self.coordinates),
        };
        match line {
            LineKind::Caption(name) => self.name = name.or(self.name),
            LineKind::Start(cell) if labels.start.is_none() => labels.start = Some(cell),
            LineKind::Goal(cell) if labels.goal.is_none() => labels.goal = Some(cell),
            LineKind::Start(_) | LineKind::Goal(_) | LineKind::Coordinates => {
                *coordinates = Some(number)
            }
            LineKind::Blank | LineKind::Row => {}
        }
    }

    /// Divides the run into rows, which become blocks, and lines of numbers, such as a size.
    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        let mut shapes: Vec<_> = run.iter().map(|row| RowShape::of(row.text)).collect();
        shapes.sort_unstable();
        let commonest = shapes.chunk_by(RowShape::eq).max_by_key(|same| same.len());
        let Some(&[usual, ..]) = commonest else { return };
        let is_pair =
            |row: &Span| line::numbers(row.text).is_some_and(|numbers| numbers.len() <= 2);
        // Lines of two numbers could be a narrow matrix, but that has no digit above 3.
        let begins_with_size = run[0].text.contains(|c| ('4'..='9').contains(&c))
            && RowShape::of(run[0].text).cells <= 2;
        let has_no_rows = run.iter().all(is_pair) && (run.len() == 1 || begins_with_size);

        let mut rows = Vec::new();
        for row in run {
            // A short line of 0s and 1s within a matrix is a damaged row, and must end in an error.
            let may_be_cut_short = usual.has_digits
                && !rows.is_empty()
                && !row.text.contains(|c| ('2'..='9').contains(&c));
            if let Some(numbers) = line::numbers(row.text)
                && (has_no_rows || (usual.differs_from(row.text) && !may_be_cut_short))
            {
                self.add_lines(std::mem::take(&mut rows));
                self.numbers.push((row.line, numbers));
            } else {
                rows.push(row);
            }
        }
        self.add_lines(rows);
    }

    /// Adds the rows as a block. In a single line, `/` separates the rows.
    fn add_lines(&mut self, mut rows: Vec<Span<'a>>) {
        while rows.pop_if(|row| is_blank(row.text)).is_some() {}
        if let [only] = rows[..] {
            let parts = fields(only.text, |c| c == '/');
            let part = |(at, text)| Span { column: only.column + at - 1, text, ..only };
            rows = parts.map(part).collect();
        }
        if !rows.is_empty() {
            self.add_block(Ok(Rows::Lines(rows)));
        }
    }

    /// A single row continues the list on the line above, as in `maze.append([0, 1, 0])`.
    fn add_list(&mut self, rows: Result<Rows<'a>, ParseError>) {
        if let Ok(Rows::Items(new)) = &rows
            && let Some(Ok(Block { rows: Rows::Items(old), .. })) = self.blocks.last_mut()
            && let ([row], [.., above]) = (&new[..], &old[..])
            && above.line + 1 == row.line
        {
            return old.push(*row);
        }
        self.add_block(rows);
    }

    fn add_block(&mut self, rows: Result<Rows<'a>, ParseError>) {
        let (name, labels) = (self.name.take(), std::mem::take(&mut self.labels));
        let (numbers, mut coordinates) =
            (std::mem::take(&mut self.numbers), self.coordinates.take());
        if self.blocks.is_empty() {
            self.labels_are_above = labels != Ends::default() || coordinates.is_some();
        }
        // One line of two numbers is a size. Any other line of several numbers is coordinates.
        let mut size = None;
        let mut several = numbers.iter().filter(|(_, numbers)| numbers.len() > 1);
        match (several.next(), several.next()) {
            (Some((line, sides)), None) if sides.len() == 2 => {
                size = Some((*line, [sides[0], sides[1]]));
            }
            (first, second) => coordinates = second.or(first).map(|pair| pair.0).or(coordinates),
        }
        self.blocks.push(rows.map(|rows| Block { rows, name, labels, coordinates, size }));
    }

    fn finish(mut self) -> Vec<Result<Block<'a>, ParseError>> {
        self.end_run();
        let below = self.numbers.iter().find(|(_, numbers)| numbers.len() > 1);
        if let (Some(Ok(last)), Some(&(line, _))) = (self.blocks.last_mut(), below) {
            last.coordinates = Some(line);
        }
        self.blocks
    }
}

/// What the rows of one maze have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RowShape {
    /// The number of its fields if it has digits and separators, and otherwise of its characters.
    cells: usize,
    has_fields: bool,
    has_digits: bool,
}

impl RowShape {
    fn of(text: &str) -> Self {
        let has_digits = text.contains(|c: char| c.is_ascii_digit());
        let count = if has_digits { fields(text, |c| " \t,;".contains(c)).count() } else { 0 };
        let cells = if count > 1 { count } else { text.trim().chars().count() };
        Self { cells, has_fields: count > 1, has_digits }
    }

    fn differs_from(self, text: &str) -> bool {
        let other = Self::of(text);
        // `0 0 0` has three fields, but among rows such as `S # G` its five characters count.
        let is_as_long = !self.has_fields && other.cells > 2 && text.trim().len() == self.cells;
        (other.cells, other.has_fields) != (self.cells, self.has_fields) && !is_as_long
    }
}
