//! Chooses a heuristic, so that an easy puzzle does not wait for pattern databases.

use search::{Limits, Search, Strategy};

use super::geometry::Geometry;
use super::heuristic::Heuristic;
use super::pattern::Tables;
use super::problem::{AnyTiles, Tiles};
use super::puzzle::Puzzle;
use super::word::Word;

/// The tables for a board of up to this many cells take only a few milliseconds.
const FEW_CELLS: usize = 9;

/// The node limit of one trial. It takes a few hundredths of the time to build the 15-puzzle's tables.
const TRIAL_NODES: u64 = 40_000;

/// After this many nodes of trials for one geometry, there are so many puzzles that tables pay off.
const ALL_TRIAL_NODES: u64 = 200_000;

/// Setting a trial up takes about as long as this many nodes.
const SET_UP_NODES: u64 = 200;

impl Puzzle {
    /// The heuristic with which IDA* is likely to finish first: [`Heuristic::LinearConflict`] if a
    /// short trial with it reaches the goal, and otherwise [`Heuristic::Pattern`].
    ///
    /// The answer depends on what `tables` has been asked before, but IDA*'s path does not. With any
    /// admissible heuristic, it is the first of the shortest paths in the order of the moves.
    pub fn quickest_heuristic(&self, tables: &Tables) -> Heuristic {
        let geometry = Geometry::of(self.goal());
        if geometry.cells() <= FEW_CELLS || tables.is_worth_using(geometry, ALL_TRIAL_NODES) {
            return Heuristic::Pattern;
        }
        let nodes = match self.problem(Heuristic::LinearConflict, tables) {
            AnyTiles::Small(tiles) => trial(&tiles),
            AnyTiles::Wide(tiles) => trial(&tiles),
        };
        let Some(nodes) = nodes else { return Heuristic::Pattern };
        tables.add_trial_nodes(geometry, nodes + SET_UP_NODES);
        Heuristic::LinearConflict
    }
}

/// The nodes that IDA* expands, if it reaches the goal within the trial.
fn trial<W: Word>(tiles: &Tiles<W>) -> Option<u64> {
    let search = Search::over(tiles, tiles.start()).strategy(Strategy::IdaStar);
    let report = search.limits(Limits::new().nodes(TRIAL_NODES)).run().ok()?;
    report.solution().map(|_| report.stats.expanded)
}
