//! The results of a batch. A skimmed puzzle is parsed only if its result needs it.

use search::Stop;

use super::facts::{BatchLines, Facts, Subject};
use super::printer::{Format, Printer};
use super::printout::{Printout, Severity};
use super::text::{MULTIPLE, write_count};
use crate::dataset::Row;
use crate::error::Error;
use crate::read::{Batch, Entry, Member, Parts, Records};
use crate::request::{Request, Response};
use crate::response::{Answer, Check, Count, Verdict};
use crate::solver::{BatchSolver, BatchVerdict};

/// What a batch solver found out about one line.
#[derive(Clone, Copy)]
enum LineResult {
    Verdict(BatchVerdict),
    Count { found: u64, complete: bool },
    Valid,
    Unknown,
}

impl Printer {
    /// Puts a request to the puzzles of a batch, and gives their results. `alone` must respond for
    /// each puzzle that `solver` does not settle. Statistics are left out, since a batch has none.
    #[doc(hidden)]
    pub fn print_batch(
        self,
        batch: Batch,
        request: Request,
        solver: &mut dyn BatchSolver,
        mut alone: impl FnMut(&Entry) -> Result<Response, Error>,
    ) -> Printout {
        let (kind, count, is_all_skimmed) = (batch.kind(), batch.len(), batch.is_all_skimmed());
        let Parts { width, mut lines, mut members, records } = batch.into_parts();
        // These formats show the givens, which solving overwrites.
        let unsolved = matches!(self.format, Format::Grid | Format::Csv(_)).then(|| lines.clone());
        let mut results = line_results(request, solver, &mut lines, width, &records);
        results.resize(count, LineResult::Unknown);
        let printer = Self { stats: false, ..self };
        let writes_lines = matches!(self.format, Format::AsRead | Format::Line);
        if writes_lines && is_all_skimmed && results.iter().all(|result| result.is_just_its_line())
        {
            return Printout { text: lines, puzzles: count as u64, ..Printout::default() };
        }

        let mut out = Printout::default();
        out.text.reserve(lines.len() * if writes_lines { 1 } else { 3 });
        let puzzles = unsolved.as_ref().unwrap_or(&lines).chunks_exact(width);
        let each = lines.chunks_exact(width).zip(puzzles).zip(results).enumerate();
        for (place, ((line, puzzle), result)) in each {
            if out.severity == Severity::Cancelled {
                break;
            }
            let Some(member) = members.next() else { break };
            let (cells, fields) = (&line[..width - 1], records.get(place));
            if let Member::Skimmed { index } = member {
                if writes_lines && result.write_line(line, &mut out.text) {
                    out.puzzles += 1;
                    continue;
                }
                let response = match (self.format, result) {
                    (Format::Csv(_), LineResult::Valid) => {
                        Some(Response::Check(Check { conflicts: Vec::new(), givens: None }))
                    }
                    (Format::Json | Format::Csv(_), _) => result.response(cells, solver),
                    _ => None,
                };
                if let Some(response) = response {
                    let lines = Some(BatchLines { puzzle: &puzzle[..width - 1], solution: cells });
                    let subject = Subject { index, kind, name: None, grid: None, fields, lines };
                    printer.add_result(subject, &Facts::of(&Ok(response)), &mut out);
                    continue;
                }
            }
            let response = result.response(cells, solver);
            let entry = members.entry(member, puzzle, fields);
            let response = match (response, result, &entry.puzzle) {
                (Some(response), ..) => Ok(response),
                (None, LineResult::Verdict(BatchVerdict::Unsolvable), Ok(puzzle)) => {
                    let verdict = puzzle.invalid().unwrap_or(Verdict::Unsolvable(None));
                    Ok(Response::Answer(Answer::unsolved(verdict)))
                }
                _ => alone(&entry),
            };
            printer.add_result(Subject::of(&entry), &Facts::of(&response), &mut out);
        }
        out
    }
}

/// The results for the first of the lines, which each take `width` bytes.
fn line_results(
    request: Request,
    solver: &mut dyn BatchSolver,
    lines: &mut [u8],
    width: usize,
    records: &Records,
) -> Vec<LineResult> {
    let checked = |is_valid| if is_valid { LineResult::Valid } else { LineResult::Unknown };
    match request {
        Request::Solve => solver.solve(lines).into_iter().map(LineResult::Verdict).collect(),
        Request::Count { limit } => {
            // Only the puzzle itself can tell whether a count of 0 is due to clashing givens.
            let result = |found| match found {
                Some(found @ 1..) => LineResult::Count { found, complete: Some(found) != limit },
                _ => LineResult::Unknown,
            };
            solver.count(lines, limit).into_iter().map(result).collect()
        }
        Request::Check if records.get(0).and_then(Row::answer).is_some() => {
            let answers =
                (0..).map(|place| records.get(place).and_then(Row::answer).unwrap_or_default());
            let graded = lines.chunks_exact(width).zip(answers);
            graded
                .map(|(line, answer)| checked(solver.check_answer(&line[..width - 1], &answer)))
                .collect()
        }
        Request::Check => solver.check(lines).into_iter().map(checked).collect(),
        Request::Rate => Vec::new(),
    }
}

impl LineResult {
    fn is_just_its_line(self) -> bool {
        matches!(self, Self::Verdict(BatchVerdict::Solved { unique: None | Some(true) }))
    }

    /// Writes the result of a one-line puzzle as text, if that is possible without the puzzle.
    #[inline]
    fn write_line(self, line: &[u8], text: &mut Vec<u8>) -> bool {
        match self {
            _ if self.is_just_its_line() => text.extend_from_slice(line),
            Self::Verdict(BatchVerdict::Solved { .. }) => {
                text.extend_from_slice(&line[..line.len() - 1]);
                text.extend_from_slice(MULTIPLE.as_bytes());
            }
            Self::Count { found, complete } => write_count(found.into(), complete, text),
            Self::Valid => text.extend_from_slice(b"valid\n"),
            _ => return false,
        }
        true
    }

    /// The response, if it can be made without the puzzle.
    fn response(self, cells: &[u8], solver: &dyn BatchSolver) -> Option<Response> {
        match self {
            Self::Verdict(BatchVerdict::Solved { unique }) => {
                Some(Response::Answer(Answer::solved(solver.solution(cells), unique)))
            }
            // Any other limit may not bind when the puzzle is solved alone.
            Self::Verdict(BatchVerdict::Stopped(why @ (Stop::Cancelled | Stop::TimeLimit))) => {
                Some(Response::Answer(Answer::unsolved(Verdict::stopped(why))))
            }
            Self::Count { found, complete } => {
                Some(Response::Count(Count::new(found.into(), complete, None)))
            }
            _ => None,
        }
    }
}
