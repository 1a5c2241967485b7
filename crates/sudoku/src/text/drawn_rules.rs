//! The rules that a grid in rows shows: its borders, and all else that [`draw`](super::draw()) adds.

use super::borders::{Borders, Layout};
use super::row::{Row, has_drawn_marks, is_frame_with_numbers};
use super::source::ReadError;
use super::strokes::{Stroke, is_classic_row};
use crate::{Cage, Cell, Rule, Rules, Variant, Windows};

/// Reads the layout of a square of rows.
pub(super) fn read(rows: &[Row]) -> Result<Layout, ReadError> {
    let is_plain = |row: &Row| {
        is_classic_row(row)
            && !has_drawn_marks(row.line.text())
            && !frame_just_above(row).is_some_and(is_frame_with_numbers)
    };
    // The fast path relies on this: it takes such rows without a look at the frames between them.
    if rows.len() < 4 || rows.iter().all(is_plain) {
        return Ok(Layout::default());
    }
    let borders = Borders::new(rows);
    let Some((drawing, rules)) =
        Drawing::new(rows).zip(borders.regions(Stroke::Dashed, Stroke::Dashed))
    else {
        return borders.layout();
    };
    let rules =
        drawing.with_marked(rules, Variant::FallingDiagonal, |mark| matches!(mark, '\\' | '×'));
    let rules =
        drawing.with_marked(rules, Variant::RisingDiagonal, |mark| matches!(mark, '/' | '×'));
    let rules = drawing.with_marked(rules, Windows, |mark| mark == ':');
    Ok(Layout::of(drawing.with_cages(rules, &borders)?))
}

fn frame_just_above(row: &Row) -> Option<&str> {
    let frame = row.frames_above.last()?;
    (frame.line_number() + 1 == row.line.line_number()).then(|| frame.text().trim())
}

/// Rows that are laid out as `draw` does it: a wall, a mark, a digit and one more character a cell.
struct Drawing<'a> {
    rows: &'a [Row],
    /// For each cell: the character before its digit, and the number above that.
    marks: Vec<char>,
    sums: Vec<Option<u32>>,
}

impl<'a> Drawing<'a> {
    fn new(rows: &'a [Row]) -> Option<Self> {
        let size = rows.len();
        let (mut marks, mut sums) = (Vec::new(), Vec::new());
        for row in rows {
            let line: Vec<_> = row.line.text().trim().strip_prefix('┃')?.chars().collect();
            let width = [4, 5].into_iter().find(|width| width * size == line.len())?;
            marks.extend(line.iter().step_by(width));
            let frame: Vec<_> = frame_just_above(row).unwrap_or_default().chars().skip(1).collect();
            let number = |column: usize| {
                let digits = frame.iter().skip(column * width).take_while(|c| c.is_ascii_digit());
                digits.collect::<String>().parse().ok()
            };
            sums.extend((0..size).map(number));
        }
        Some(Self { rows, marks, sums })
    }

    /// Adds `rule` if some cell has the rule's own mark, and all the cells of its groups have a
    /// mark of some kind. Where two rules meet, a cell shows the mark of just one.
    fn with_marked(&self, rules: Rules, rule: impl Rule, is_own: fn(char) -> bool) -> Rules {
        let groups = rule.groups(&rules).unwrap_or_default();
        let mut cells = groups.iter().flat_map(|group| group.indices(self.rows.len()));
        let is_marked = self.marks.iter().any(|&mark| is_own(mark))
            && cells.all(|cell| self.marks[cell] != ' ');
        if is_marked { rules.clone().with(rule).unwrap_or(rules) } else { rules }
    }

    /// An area without a sum could be a cage, a part of one, or none, so each must have its sum.
    fn with_cages(&self, mut rules: Rules, borders: &Borders<'_>) -> Result<Rules, ReadError> {
        if self.sums.iter().all(Option::is_none) && !borders.has_uneven_light_strokes() {
            return Ok(rules);
        }
        let size = self.rows.len();
        let separates_cages = |stroke| matches!(stroke, Stroke::Light | Stroke::Heavy);
        for area in borders.areas(separates_cages, separates_cages) {
            let first = &self.rows[area[0] / size].cells[area[0] % size];
            let mut sums = area.iter().filter_map(|&cell| self.sums[cell]);
            let (Some(sum), None) = (sums.next(), sums.next()) else {
                let error = first.error(
                    "this grid has cages, but the area that begins here does not show one sum",
                );
                return Err(error.with_help("give `grid` and `cages` in a YAML file"));
            };
            let cells = area.iter().map(|&cell| Cell::from_index(cell, size));
            rules = rules.with(Cage::new(Some(sum), cells)).map_err(|error| first.error(error))?;
        }
        Ok(rules)
    }
}
