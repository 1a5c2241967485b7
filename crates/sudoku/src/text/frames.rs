//! Lines that look like rows and are not: frames of dashes, empty rows between grids, numbers above them.

use super::row::{Row, usual_width};
use crate::MAX_SIZE;

/// The number of rows in the first grid of a long block. Lines that may be frames are taken for
/// frames if some have another width than the rows, or if they stand just above and below a grid.
pub(super) fn end_of_first_grid(rows: &[Row]) -> usize {
    let width = usual_width(rows).clamp(1, MAX_SIZE);
    let certain: Vec<_> =
        (0..rows.len()).filter(|&place| !rows[place].may_be_frame).take(width).collect();
    let end = certain.get(width - 1).map_or(width, |last| last + 1);
    let is_framed = certain.first().is_some_and(|first| first + width == end)
        && rows.get(end).is_some_and(|row| row.may_be_frame);
    if is_framed || rows.iter().any(|row| row.may_be_frame && row.cells.len() != width) {
        end
    } else {
        width
    }
}

/// Removes the short numbers that stand above a grid or alone: a count, a size, a serial number.
pub(super) fn drop_titles(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let is_tiny_grid = rows.iter().all(|row| row.cells.len() == width)
        && (rows.len() == width && width > 1
            || rows.iter().all(|row| row.line.text().trim() == "."));
    let is_title = |row: &Row| {
        let number = row.line.text().trim_matches(|c: char| !c.is_alphanumeric());
        let is_number = number.len() <= 7 && number.parse::<u32>().is_ok();
        let is_plain = number == row.line.text().trim();
        match row.cells.len() {
            0..=3 => !is_tiny_grid,
            length => is_number && if rows.len() == 1 { is_plain } else { length + 1 < width },
        }
    };
    let mut kept = Vec::new();
    for row in rows.iter() {
        let is_between_grids = kept.is_empty() || kept.len().is_multiple_of(width);
        if !is_between_grids || !is_title(row) {
            kept.push(row.clone());
        }
    }
    *rows = kept;
}

/// Decides by counting whether lines such as `---------` are frames or rows of blanks.
pub(super) fn drop_frames(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    // A closing delimiter or an index column makes a row one field too long.
    let is_whole = |height: usize| {
        height > 0 && (height.is_multiple_of(width) || (width > 4 && height == width - 1))
    };
    let is_exact = |height: usize| height > 0 && height.is_multiple_of(width);
    let certain = rows.iter().filter(|row| !row.may_be_frame).count();
    let first = rows.iter().take_while(|row| row.may_be_frame).count();
    let end = rows.len() - rows.iter().rev().take_while(|row| row.may_be_frame).count();
    let between_grids =
        [width, 0].into_iter().find_map(|first| without_every(rows, width + 1, first));
    if let Some(kept) = between_grids.filter(|kept| kept.len() > width && is_exact(kept.len())) {
        *rows = kept;
    } else if is_exact(rows.len()) || certain == 0 {
        // They are all rows.
    } else if is_exact(certain) {
        rows.retain(|row| !row.may_be_frame);
    } else if is_exact(end - first) {
        *rows = rows.drain(first..end).collect();
    } else if let Some(kept) = without_band_frames(rows, width) {
        *rows = kept;
    } else if !is_whole(rows.len()) && is_whole(certain) {
        rows.retain(|row| !row.may_be_frame);
    }
}

/// The rows that are left if there is a frame between every two bands, and perhaps around them.
fn without_band_frames(rows: &[Row], size: usize) -> Option<Vec<Row>> {
    let (height, _) = crate::rules::usual_boxes(size)?;
    [height, 0]
        .into_iter()
        .filter_map(|first| without_every(rows, height + 1, first))
        .find(|kept| kept.len() == size)
}

/// The rows without one in each `period`, the first at `first`, if all of those may be frames.
fn without_every(rows: &[Row], period: usize, first: usize) -> Option<Vec<Row>> {
    let are_frames = rows.iter().skip(first).step_by(period).all(|row| row.may_be_frame);
    let kept = rows.iter().enumerate().filter(|(place, _)| place % period != first);
    are_frames.then(|| kept.map(|(_, row)| row.clone()).collect())
}
