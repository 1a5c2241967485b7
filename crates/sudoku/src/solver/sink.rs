//! Where all stages of an enumeration put their solutions.

use std::ops::ControlFlow;

use search::Stop;

use crate::Grid;

/// How many solutions are kept. A later stage must skip every solution found before it starts,
/// so it can take over only while they are all kept.
const REMEMBERED: u64 = 64;

/// Is given each solution, and breaks when it has enough.
pub(super) type OnSolution<'f> = dyn FnMut(Grid) -> ControlFlow<()> + 'f;

/// Why a stage stopped producing solutions.
pub(super) enum StageEnd {
    /// There are no more.
    Exhausted,
    /// No more are wanted.
    Enough,
    /// It went on for too long, and another stage is to take over.
    Stalled,
    Stopped(Stop),
}

/// Counts solutions, keeps the first few, and passes each to the caller.
pub(super) struct SolutionSink<'a, 'f> {
    limit: u64,
    pub(super) found: u64,
    pub(super) remembered: Vec<Grid>,
    on_solution: Option<&'a mut OnSolution<'f>>,
}

impl<'a, 'f> SolutionSink<'a, 'f> {
    pub(super) fn new(limit: u64, on_solution: Option<&'a mut OnSolution<'f>>) -> Self {
        Self { limit, found: 0, remembered: Vec::new(), on_solution }
    }

    /// Whether the next solution will be kept, as all before it were.
    pub(super) fn remembers_next(&self) -> bool {
        self.found < REMEMBERED
    }

    /// Takes a solution, and says whether more are wanted. The grid is built only if it is needed.
    pub(super) fn take(&mut self, solution: impl FnOnce() -> Grid) -> bool {
        let is_remembered = self.remembers_next();
        self.found += 1;
        if !is_remembered && self.on_solution.is_none() {
            return self.found < self.limit;
        }
        let solution = solution();
        if is_remembered {
            self.remembered.push(solution.copy());
        }
        self.pass_on(solution)
    }

    /// Like [`take`](Self::take), for a solution that is known to be the only one. It is not kept,
    /// since no further stage will run.
    pub(super) fn take_only(&mut self, solution: Grid) -> bool {
        self.found = 1;
        self.pass_on(solution)
    }

    fn pass_on(&mut self, solution: Grid) -> bool {
        if let Some(on_solution) = &mut self.on_solution
            && on_solution(solution).is_break()
        {
            return false;
        }
        self.found < self.limit
    }
}
