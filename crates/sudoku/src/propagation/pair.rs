//! Arc consistency for two cells.

use super::domains::{Contradiction, Domains};
use crate::constraint::Table;

pub(super) struct Pair {
    pub(super) cells: [u16; 2],
    pub(super) table: Table,
}

impl Pair {
    #[inline]
    pub(super) fn apply(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        let kept = self.table.narrow(self.cells.map(|cell| domains.get(cell)));
        domains.restrict(self.cells[0], kept[0])?;
        domains.restrict(self.cells[1], kept[1])
    }
}
