//! Which cells must differ.

/// For each cell, the other cells that cannot hold the same digit.
#[derive(Clone)]
pub(crate) struct Peers {
    /// A row of bits for each cell.
    matrix: Vec<u64>,
    words_per_row: usize,
    /// The same as lists, one after another, and where each begins.
    lists: Vec<u16>,
    starts: Vec<u32>,
}

impl Peers {
    /// In each of the `cliques`, no digit repeats.
    pub(crate) fn new(cells: usize, cliques: &[impl AsRef<[u16]>]) -> Self {
        let words_per_row = cells.div_ceil(64);
        let mut matrix = vec![0_u64; cells * words_per_row];
        for clique in cliques.iter().map(AsRef::as_ref) {
            for &cell in clique {
                let row = &mut matrix[usize::from(cell) * words_per_row..][..words_per_row];
                for &peer in clique.iter().filter(|&&peer| peer != cell) {
                    row[usize::from(peer / 64)] |= 1 << (peer % 64);
                }
            }
        }
        let (mut lists, mut starts) = (Vec::with_capacity(32 * cells), vec![0]);
        for row in matrix.chunks(words_per_row) {
            for (word, mut bits) in row.iter().copied().enumerate() {
                while bits != 0 {
                    lists.push(word as u16 * 64 + bits.trailing_zeros() as u16);
                    bits &= bits - 1;
                }
            }
            starts.push(lists.len() as u32);
        }
        Self { matrix, words_per_row, lists, starts }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// A cell's peers, ascending.
    #[inline]
    pub(crate) fn of(&self, cell: u16) -> &[u16] {
        let cell = usize::from(cell);
        &self.lists[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    #[inline]
    pub(crate) fn are(&self, one: u16, other: u16) -> bool {
        self.matrix[usize::from(one) * self.words_per_row + usize::from(other / 64)] >> (other % 64)
            & 1
            == 1
    }

    /// Whether each two of the cells are peers.
    pub(crate) fn are_all(&self, cells: &[u16]) -> bool {
        (0..cells.len())
            .all(|place| cells[..place].iter().all(|&other| self.are(cells[place], other)))
    }
}
