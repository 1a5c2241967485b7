//! A solved grid that takes no search to make.

use crate::Grid;

/// A full grid with boxes of these rows and columns, in which each row is a shift of the first.
/// Trying its digits first fills an empty grid without a wrong guess. Search alone is too slow to
/// fill a large one.
pub(crate) fn canonical_grid((rows, columns): (usize, usize)) -> Grid {
    let size = rows * columns;
    Grid::from_fn(size, |index| {
        let (row, column) = (index / size, index % size);
        ((row % rows * columns + row / rows + column) % size) as u8 + 1
    })
}
