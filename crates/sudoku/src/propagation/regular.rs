//! Keeps the candidates that are part of some word that an automaton accepts.

use super::domains::{Contradiction, Domains, Paths};
use crate::constraint::Automaton;

pub(super) struct Regular {
    pub(super) cells: Box<[u16]>,
    pub(super) has_repeated_cell: bool,
    pub(super) automaton: Automaton,
}

impl Regular {
    pub(super) fn new(cells: &[u16], automaton: &Automaton) -> Self {
        let has_repeated_cell =
            (0..cells.len()).any(|place| cells[..place].contains(&cells[place]));
        Self { cells: cells.into(), has_repeated_cell, automaton: automaton.clone() }
    }

    pub(super) fn apply(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        let Paths { is_reached, reaches_end, edges, kept } = &mut domains.scratch.paths;
        for flags in [&mut *is_reached, reaches_end] {
            flags.clear();
            flags.resize(self.automaton.node_count(), false);
        }
        edges.clear();
        kept.clear();
        kept.resize(self.cells.len(), 0);

        is_reached[self.automaton.start().ok_or(Contradiction)? as usize] = true;
        for ((nodes, &cell), layer) in self.automaton.layers().iter().zip(&self.cells).zip(0..) {
            let candidates = domains.cells[usize::from(cell)];
            for node in nodes.clone() {
                if !is_reached[node as usize] {
                    continue;
                }
                for edge in self.automaton.edges(node) {
                    if edge.digits & candidates != 0 {
                        is_reached[edge.to as usize] = true;
                        edges.push((node, layer, *edge));
                    }
                }
            }
        }
        reaches_end[Automaton::END as usize] = true;
        for &(node, layer, edge) in edges.iter().rev() {
            let leads_on = reaches_end[edge.to as usize];
            reaches_end[node as usize] |= leads_on;
            kept[layer as usize] |= if leads_on { edge.digits } else { 0 };
        }
        for (layer, &cell) in self.cells.iter().enumerate() {
            domains.restrict(cell, domains.scratch.paths.kept[layer])?;
        }
        Ok(())
    }
}
