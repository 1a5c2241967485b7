//! `compare`: several strategies on each puzzle, one run at a time so that their times are fair.

use std::ops::ControlFlow;

use plugin::{Comparison, ComparisonFormat, ComparisonPlan};
use search::Strategy;

use super::context::Context;
use crate::abort::Abort;
use crate::output::Output;

pub(super) fn run(
    plan: &ComparisonPlan,
    format: ComparisonFormat,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    let (mut comparison, start) = Comparison::begin(format, plan);
    output.put(start)?;
    context.for_each_entry(output, |entry, output| {
        let runs = match &entry.puzzle {
            Ok(puzzle) => plan.runs(puzzle, &context.settings),
            // Its error is reported once, under the first strategy.
            Err(_) => {
                let mut first = context.settings.clone();
                first.strategy = plan.strategies.first().or(Strategy::ALL.first()).copied();
                vec![first]
            }
        };
        let mut has_result = false;
        for settings in &runs {
            let answer = entry.get().and_then(|puzzle| puzzle.solve(settings));
            has_result |= answer.is_ok();
            output.put(comparison.add_run(entry, settings, &answer))?;
        }
        let mut end = comparison.end_puzzle(entry);
        // A puzzle with nothing but errors must not count as a result, which would replace a file.
        end.puzzles = has_result.into();
        output.put(end).map(ControlFlow::Continue)
    })?;
    output.put(comparison.end())
}
