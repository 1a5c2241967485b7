//! Solving with an anytime strategy, which has a bound, and may stop with a solution.

use display::Number;
use search::{Cost, Outcome, Problem, Report, Stop};

use super::run::Run;
use crate::progress::Progress;
use crate::response::{Answer, Solution, Verdict, Work};

/// The nodes for each thread between two reports of progress.
const NODES_FOR_PROGRESS: u64 = 4096;

impl<P: Problem> Run<'_, P> {
    pub(super) fn optimise(&self) -> Result<Answer, search::Error> {
        let report = self.run_with_progress()?;
        let solution = report.solution().map(|path| self.solution(path));
        // Every way to fill a grid costs the same, so a bound would say nothing.
        let is_grid = matches!(solution, Some(Solution::Grid(_)));
        let bound = if is_grid { None } else { self.proved_bound(&report) };
        let mut verdict = match report.outcome {
            Outcome::Solved(_) => Verdict::Solved,
            Outcome::Exhausted => Verdict::Unsolvable(None),
            Outcome::Stopped { why, .. } => Verdict::stopped_under(Some(self.strategy), why),
        };
        if let (Verdict::Stopped { why, message }, Some(bound), Some(_)) =
            (&mut verdict, bound, &solution)
        {
            let bound = Number(bound);
            *message =
                format!("{why}, so this is the best solution so far; none is better than {bound}");
        }
        let work = Work { stats: report.stats, ..Work::default() };
        Ok(Answer { verdict, solution, unique: None, bound, work })
    }

    fn proved_bound(&self, report: &Report<P::State, P::Cost>) -> Option<f64> {
        if self.is_admissible { report.bound.map(Cost::to_f64) } else { None }
    }

    fn run_with_progress(&self) -> Result<Report<P::State, P::Cost>, search::Error> {
        let mut search = self.search();
        let Some(sink) = &self.settings.progress else { return search.run() };
        let nodes = NODES_FOR_PROGRESS * self.settings.threads.max(1) as u64;
        loop {
            let end = search.stats().expanded + nodes;
            let report = search.run_for(nodes)?;
            let is_paused = matches!(report.outcome, Outcome::Stopped { why: Stop::NodeLimit, .. });
            if !is_paused || report.stats.expanded < end {
                return Ok(report);
            }
            sink.report(Progress::Optimising {
                cost: report.solution().map(|path| path.cost().to_f64()),
                bound: self.proved_bound(&report),
                expanded: report.stats.expanded,
            });
        }
    }
}
