//! Additive pattern databases, after Korf and Felner, "Disjoint pattern database heuristics".
//!
//! The tiles are split into groups. A group's table holds, for each placement of its tiles, the
//! fewest moves *of those tiles* that bring them home. No move counts in two tables, so the sum
//! never overestimates.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::geometry::Geometry;
use super::word::Word;

/// A group is as many tiles as fit in an index of this many bits: five, or four beyond 16 cells.
const INDEX_BITS: usize = 20;

/// How many sets of tables are kept, so that memory does not grow with a stream of goals.
const KEPT: usize = 8;

/// Pattern databases, built when first needed and shared between puzzles and threads.
///
/// Goals of one shape with the blank in one place share a set, of 3 MiB for the 15-puzzle and
/// 6 MiB for the 24-puzzle. The eight sets used last are kept.
#[derive(Default)]
pub struct Tables(Mutex<Vec<(Geometry, Arc<Entry>)>>);

/// The tables for one geometry.
#[derive(Default)]
struct Entry {
    database: OnceLock<Database>,
    /// The nodes of the trial searches that succeeded without the database.
    trial_nodes: AtomicU64,
}

impl Tables {
    /// No tables yet.
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub(super) fn get<W: Word>(&self, geometry: Geometry) -> Database {
        self.entry(geometry).database.get_or_init(|| Database::build::<W>(geometry)).clone()
    }

    /// Whether the tables exist, or trial searches have already expanded this many `nodes`.
    pub(super) fn is_worth_using(&self, geometry: Geometry, nodes: u64) -> bool {
        let entry = self.entry(geometry);
        entry.database.get().is_some() || entry.trial_nodes.load(Relaxed) >= nodes
    }

    pub(super) fn add_trial_nodes(&self, geometry: Geometry, nodes: u64) {
        self.entry(geometry).trial_nodes.fetch_add(nodes, Relaxed);
    }

    /// The lock is not held while a database is built, so only the threads that need it wait.
    fn entry(&self, geometry: Geometry) -> Arc<Entry> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = match entries.iter().position(|(other, _)| *other == geometry) {
            Some(at) => entries.remove(at).1,
            None => Arc::default(),
        };
        entries.insert(0, (geometry, Arc::clone(&entry)));
        entries.truncate(KEPT);
        entry
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

/// A table for each group that the word has room for.
#[derive(Clone)]
pub(super) struct Database(Arc<[[u8; 1 << INDEX_BITS]]>);

impl Database {
    fn build<W: Word>(geometry: Geometry) -> Self {
        let size = INDEX_BITS / W::BITS;
        let mut tables = vec![0; (W::SLOTS / size) << INDEX_BITS];
        for (homes, table) in
            geometry.homes()[1..].chunks(size).zip(tables.chunks_mut(1 << INDEX_BITS))
        {
            fill(table, geometry, homes, W::BITS);
        }
        Self(tables.as_chunks().0.into())
    }

    #[inline(always)]
    pub(super) fn look_up<W: Word>(&self, word: W) -> u32 {
        let size = INDEX_BITS / W::BITS;
        let tables = self.0[..W::SLOTS / size].iter().enumerate();
        tables.map(|(group, table)| u32::from(table[word.fields(1 + group * size, size)])).sum()
    }
}

/// Searches breadth-first from the goal. The other tiles move for free, so the blank is anywhere in
/// the region that the group's tiles leave it, and a node is a placement with such a region. An
/// entry is the lowest over the regions, which is why the heuristic is not consistent.
fn fill(table: &mut [u8], geometry: Geometry, homes: &[usize], bits: usize) {
    let mask = |cells: &mut dyn Iterator<Item = usize>| cells.fold(0u32, |set, at| set | 1 << at);
    let cells = 0..geometry.cells();
    let around: Vec<_> = cells.clone().map(|cell| mask(&mut geometry.neighbours(cell))).collect();
    let board = mask(&mut cells.clone());
    let left_edge = mask(&mut cells.step_by(geometry.width));
    let flood = |from: usize, free: u32| {
        let mut region = 1u32 << from;
        loop {
            let sideways = (region << 1 & !left_edge) | (region & !left_edge) >> 1;
            let grown =
                region | (sideways | region << geometry.width | region >> geometry.width) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    };

    let goal = homes.iter().rev().fold(0, |index, home| index << bits | home);
    // For each placement, the cells on which the blank has been.
    let mut seen = vec![0u32; 1 << (bits * homes.len())];
    seen[goal] = flood(geometry.blank, board & !mask(&mut homes.iter().copied()));
    let mut level = vec![(goal as u32, seen[goal])];
    let mut moves = 0u8;
    while !level.is_empty() {
        moves = moves.saturating_add(1);
        // In order of index, the look-ups below stay near each other in memory.
        level.sort_unstable_by_key(|&(index, _)| index);
        for (index, region) in std::mem::take(&mut level) {
            let cell_of = |tile: usize| index as usize >> (tile * bits) & ((1 << bits) - 1);
            let free = (0..homes.len()).fold(board, |free, tile| free ^ 1 << cell_of(tile));
            for tile in 0..homes.len() {
                let from = cell_of(tile);
                let mut targets = around[from] & region;
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    targets &= targets - 1;
                    let next = index as usize ^ (from ^ to) << (tile * bits);
                    if seen[next] >> from & 1 == 0 {
                        if seen[next] == 0 {
                            table[next] = moves;
                        }
                        let region = flood(from, free ^ 1 << from ^ 1 << to);
                        seen[next] |= region;
                        level.push((next as u32, region));
                    }
                }
            }
        }
    }
}
