//! The general reader: it keeps the state between lines, and acts on each kind of line.

use super::array::{self, Array};
use super::block::Block;
use super::decoder::{Decoder, is_written_blank};
use super::line_kind::{self, ExtraField, LineKind};
use super::parsed::{Emit, Parsed};
use super::row::Row;
use super::sections::Section;
use super::short_links::ShortLinks;
use super::source::{ReadError, Token};
use super::style::Shape;
use super::{grids, labels};
use crate::grid::is_square;

/// Reads every form of sudoku. Its results define those of the fast paths.
#[derive(Default)]
pub(super) struct Parser {
    pub(super) decoder: Decoder,
    pub(super) block: Block,
    pub(super) array: Option<Array>,
    /// The latest line of prose, if it could be a title.
    title: Option<Title>,
    /// What the latest header of a table has shown.
    extra_field: ExtraField,
    pub(super) section: Section,
    pub(super) short_links: ShortLinks,
    #[cfg(test)]
    pub(super) fast_puzzles: usize,
}

#[derive(Clone)]
struct Title {
    line: usize,
    text: String,
}

impl Parser {
    /// Whether no grid, array or skipped section is partly read.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.array.is_none() && self.block.is_empty() && !self.section.is_progress()
    }

    pub(super) fn read_line(&mut self, number: usize, text: &str, emit: Emit<'_>) {
        if self.section.skips(text) {
            return;
        }
        let emit = &mut with_title(self.title.clone(), emit);
        let line = Token::whole_line(number, text);
        if self.array.is_some() {
            match line_kind::fpuzzles_line(&line) {
                Some(LineKind::Links(puzzles)) => return self.emit_links(puzzles, emit),
                Some(LineKind::Invalid(error)) => emit(Err(error)),
                _ => {}
            }
        }
        let mut rest = if self.array.is_some() { Some(line) } else { self.dispatch(&line, emit) };
        while let Some(part) = rest {
            let array = self.array.get_or_insert_default();
            let Some(after) = array.read(&part, &mut self.block, &mut self.decoder, emit) else {
                return;
            };
            self.array = None;
            rest = array::find_start(&after);
        }
    }

    pub(super) fn settle(&mut self, emit: Emit<'_>) {
        if self.array.is_none() {
            self.block.settle(&mut self.decoder, &mut with_title(self.title.clone(), emit));
        }
    }

    pub(super) fn finish(&mut self, emit: Emit<'_>) {
        let emit = &mut with_title(self.title.take(), emit);
        if let Some(array) = self.array.take() {
            array.abandon(&mut self.block, emit);
        }
        self.block.finish(&mut self.decoder, emit);
        self.short_links.report(emit);
    }

    /// Handles a line outside any array. If it opens one, returns the part that belongs to it.
    fn dispatch(&mut self, line: &Token, emit: Emit<'_>) -> Option<Token> {
        let Self { decoder, block, .. } = self;
        let kind = line_kind::classify(line, decoder, || block.may_have_spaces_for_blanks());
        if let LineKind::Puzzle(_)
        | LineKind::Row(_)
        | LineKind::LongRow(_)
        | LineKind::ArrayStart(_) = kind
        {
            self.short_links.note_grid();
        }
        match kind {
            LineKind::Ignored => {}
            LineKind::Empty => {
                block.end_paragraph(decoder, emit);
                block.follows_puzzle = false;
            }
            LineKind::Invalid(error) => {
                block.finish(decoder, emit);
                emit(Err(error));
            }
            LineKind::ArrayStart(start) => {
                // Rows may come as one list a line, but a list of lists is a grid of its own.
                if start.text()[1..].trim_start().starts_with(['[', '{', '(']) {
                    block.finish(decoder, emit);
                }
                return Some(start);
            }
            LineKind::Puzzle(puzzle) => {
                block.finish(decoder, emit);
                block.follows_puzzle = true;
                emit(puzzle);
            }
            LineKind::Links(puzzles) => {
                block.finish(decoder, emit);
                self.emit_links(puzzles, emit);
            }
            LineKind::Frame => block.push_frame(line.clone()),
            LineKind::HeaderSeparator => {
                block.end_header();
                block.push_frame(line.clone());
            }
            LineKind::Row(row) => block.push(row, decoder, emit),
            LineKind::LongRow(row) => {
                block.finish(decoder, emit);
                self.read_long_row(&row, emit);
            }
            LineKind::Prose(extra_field) => {
                block.finish(decoder, emit);
                self.note_prose(line.line_number(), line.text(), extra_field, emit);
            }
        }
        None
    }

    fn emit_links(&mut self, puzzles: Vec<Result<Parsed, ReadError>>, emit: Emit<'_>) {
        self.short_links.note_full_link();
        self.short_links.report(emit);
        puzzles.into_iter().for_each(emit);
    }

    /// The puzzle for cells that a fast path has found.
    pub(super) fn classic(&mut self, cells: &[u8; 81], shape: Shape, line: usize) -> Parsed {
        #[cfg(test)]
        {
            self.fast_puzzles += 1;
        }
        self.short_links.note_grid();
        let mut parsed = self.decoder.classic(cells, shape, line);
        if let Some(title) = &self.title {
            title.name(&mut parsed);
        }
        parsed
    }

    /// Keeps what a line of prose says about the puzzles after it.
    pub(super) fn note_prose(
        &mut self,
        line: usize,
        text: &str,
        extra_field: Option<ExtraField>,
        emit: Emit<'_>,
    ) {
        self.short_links.note_prose(line, text, emit);
        self.block.follows_puzzle = false;
        self.section.note_prose(text);
        if let Some(extra_field) = extra_field {
            self.extra_field = extra_field;
        }
        let text = text.trim_start();
        let is_title = text.len() <= 80 && !text.contains([':', ',', ';', '\t', '=', '|']);
        self.title = is_title.then(|| Title { line, text: text.trim_end().to_owned() });
    }

    /// Reads a line with a field for each cell, and perhaps an index, a solution or a rating.
    fn read_long_row(&mut self, row: &Row, emit: Emit<'_>) {
        let fields = row.cells.len();
        let has_corner = row.cells[0].text().is_empty();
        if labels::is_sequence(row.cells.iter().skip(has_corner.into())) {
            self.extra_field = if has_corner { ExtraField::First } else { ExtraField::Unknown };
            return;
        }
        let has_extra = is_square(fields - 1);
        let cells = match &row.cells[..] {
            all if is_square(fields) => all,
            [_, cells @ ..] if has_extra && self.extra_field == ExtraField::First => cells,
            [cells @ .., _] if has_extra && self.extra_field == ExtraField::Last => cells,
            [cells @ .., last] if has_extra && last.text().is_empty() => cells,
            // A puzzle and its solution, in either order.
            both if fields == 2 * 81 => both
                .chunks(81)
                .find(|half| half.iter().any(is_written_blank))
                .unwrap_or(&both[..81]),
            all => all,
        };
        emit(grids::puzzle(cells, row.shape.on_one_line(), &mut self.decoder));
    }
}

impl Title {
    /// Names a grid that is not one line, if that begins up to three lines below the title.
    fn name(&self, parsed: &mut Parsed) {
        if (self.line + 1..=self.line + 3).contains(&parsed.line) && !parsed.style.is_line() {
            parsed.name = Some(self.text.clone());
        }
    }
}

/// A callback that lets `title` name each puzzle before `emit` receives it.
fn with_title(title: Option<Title>, emit: Emit<'_>) -> impl FnMut(Result<Parsed, ReadError>) {
    move |mut item| {
        if let (Some(title), Ok(parsed)) = (&title, &mut item) {
            title.name(parsed);
        }
        emit(item);
    }
}
