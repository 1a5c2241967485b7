//! The layouts that large jigsaws start from: nearly square regions, with a solution that takes no
//! search.
//!
//! The solution is a cyclic Latin square: a cell's digit is the sum of its row's and its column's
//! shifts. A band has the rows whose shifts are equal modulo the regions' width. It cuts the cycle of
//! digits into a run for each of its rows, and a region takes a different run from each row. So the
//! regions are boxes if the width divides the size, and otherwise have a step in their sides.

use rand::seq::SliceRandom;

use super::random::Random;
use crate::Grid;

/// The width of the regions that are nearest to a square.
pub(super) fn square_width(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

/// The region of each cell, and a solution in which each band mirrors the one above it.
///
/// Two regions can swap cells without a new search only if both cells hold the same digit. In a
/// random grid of size n, one pair in n does. Here nearly every cell on a border has its digit just
/// across that border.
pub(super) fn mirrored(size: usize, width: usize, random: &mut Random) -> (Vec<u8>, Grid) {
    let mut rows = mirrored_orders(size.div_ceil(width), random);
    let rows = (0..width).flat_map(|band| rows().into_iter().map(move |row| row * width + band));
    let rows: Vec<_> = rows.filter(|&shift| shift < size).collect();
    let mut columns: Vec<_> = (0..size).collect();
    // Regions with a step would fall apart if their columns changed places.
    if size.is_multiple_of(width) {
        let mut order = mirrored_orders(width, random);
        for stack in columns.chunks_mut(width) {
            let shifts: Vec<_> = order().iter().map(|&place| stack[place]).collect();
            stack.copy_from_slice(&shifts);
        }
    }
    layout(&rows, &columns, width)
}

/// The region of each cell, and a solution that also has each digit once on both diagonals. The size
/// must be prime: along a diagonal, the digits then go round in steps of the width plus or minus 1.
pub(super) fn with_diagonals(size: usize, width: usize) -> (Vec<u8>, Grid) {
    let rows: Vec<_> = (0..size).map(|row| row * width % size).collect();
    layout(&rows, &Vec::from_iter(0..size), width)
}

/// Gives a random order of the numbers below `length`, then its reverse, and so on.
fn mirrored_orders(length: usize, random: &mut Random) -> impl FnMut() -> Vec<usize> + use<> {
    let mut order: Vec<_> = (0..length).collect();
    order.shuffle(random);
    move || {
        order.reverse();
        order.clone()
    }
}

/// The regions and digits for these shifts. The rows of each band must be next to each other.
fn layout(rows: &[usize], columns: &[usize], width: usize) -> (Vec<u8>, Grid) {
    let size = rows.len();
    let mut regions = Vec::new();
    for band in rows.chunk_by(|a, b| a % width == b % width) {
        let (first_region, height) = (regions.len() / size, band.len());
        for row in band.iter().map(|shift| shift / width) {
            regions.extend(columns.iter().map(|column| {
                let run = ((row * width + column) % size / width).min(height - 1);
                (first_region + (run + height - row) % height) as u8
            }));
        }
    }
    let digit = |cell| ((rows[cell / size] + columns[cell % size]) % size + 1) as u8;
    (regions, Grid::from_fn(size, digit))
}
