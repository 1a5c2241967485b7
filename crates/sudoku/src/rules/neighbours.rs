//! For each cell, what else its digit affects.

use smallvec::SmallVec;

use super::clue::Clue;
use super::group::Group;
use crate::propagation::Peers;

/// Tables that are indexed by cell.
pub(crate) struct Neighbours {
    pub(crate) peers: Peers,
    /// Its groups that have a sum, as places in the list of groups.
    pub(crate) sums: Vec<Vec<usize>>,
    /// Its constraints, each as the place of a clue and a place among that clue's constraints.
    pub(crate) constraints: Vec<Vec<(usize, usize)>>,
}

impl Neighbours {
    pub(super) fn new(size: usize, groups: &[Group], clues: &[Clue]) -> Self {
        let (mut sums, mut constraints) =
            (vec![Vec::new(); size * size], vec![Vec::new(); size * size]);
        let mut cliques: Vec<SmallVec<[u16; 8]>> = Vec::new();
        for (place, group) in groups.iter().enumerate() {
            cliques.push(group.indices(size).map(|cell| cell as u16).collect());
            if group.sum().is_some() {
                group.indices(size).for_each(|cell| sums[cell].push(place));
            }
        }
        for (place, clue) in clues.iter().enumerate() {
            for (part, constraint) in clue.constraints().iter().enumerate() {
                for &cell in &constraint.cells {
                    constraints[usize::from(cell)].push((place, part));
                }
                if constraint.forbids_repeats() {
                    cliques.push(constraint.cells.clone());
                }
            }
        }
        Self { peers: Peers::new(size * size, &cliques), sums, constraints }
    }
}
