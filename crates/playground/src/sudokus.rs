//! The requests that apply only to a sudoku.

use display::grouped;
use kinds::{Sudoku, Walkthrough};
use plugin::{Answer, Count, Format, Printer, Request, Response, Settings, Severity};
use plugin::{Puzzle, Rating, Solution, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::edit;
use crate::fault::Fault;
use crate::settings::{self, SEARCH_SECONDS};
use crate::work::Work;

/// An almost empty grid has more solutions than any time limit allows.
const MAX_COUNTED: u64 = 100_000;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    Solve,
    Count,
    Rate,
}

/// The answer in words and, for a solution, as a picture.
pub(crate) fn answer(work: &Work, question: Question) -> Result<Value, Fault> {
    let request = match question {
        Question::Solve => Request::Solve,
        Question::Count => Request::Count { limit: Some(MAX_COUNTED) },
        Question::Rate => Request::Rate,
    };
    let (entry, sudoku) = (work.entry()?, work.typed::<Sudoku>()?);
    let response = entry.respond(request, &limits_only(work)?)?;
    let picture = match &response {
        Response::Answer(Answer { solution: Some(Solution::Grid(grid)), .. }) => {
            let grid = sudoku::Grid::new(grid.cells()).map_err(Fault::new)?;
            Some(edit::original(work)?.as_ref().unwrap_or(&sudoku).picture(&grid))
        }
        _ => None,
    };
    let is_unique = matches!(
        response,
        Response::Answer(Answer { unique: Some(true), .. })
            | Response::Count(Count { found: 1, complete: true, .. })
            | Response::Rating(Rating::Rated(_))
    );
    let sentence = sentence(&response);
    let printout = Printer::new(Format::Line).print(&entry, &Ok(response));
    let printed = String::from_utf8_lossy(&printout.text).trim_end().replace('\t', ", ");
    let mut lines = vec![sentence.unwrap_or(format!("Its rating is {printed}"))];
    let unread = sudoku.unread();
    if !is_unique && !unread.is_empty() {
        lines.push(format!("These parts were not read, and may be rules: {}", unread.join("; ")));
    }
    let picture = picture.as_ref().map(trace::embed::picture);
    let is_good = printout.severity == Severity::Success;
    Ok(json!({"lines": lines, "isGood": is_good, "picture": picture}))
}

/// Words for every result but a rating, which is shown as the command prints it.
fn sentence(response: &Response) -> Option<String> {
    Some(match *response {
        Response::Answer(Answer { solution: Some(_), unique, .. }) => match unique {
            Some(true) => "This is the only solution.".into(),
            Some(false) => "This is one of several solutions.".into(),
            None => "This is a solution. There may be others.".into(),
        },
        Response::Count(Count { verdict: Verdict::Solved, found: 1, complete: true, .. }) => {
            "It has exactly one solution.".into()
        }
        Response::Count(Count { found: found @ 1.., complete, .. }) => {
            let bound = if complete { "" } else { "at least " };
            format!("It has {bound}{} solutions.", grouped(found as u64))
        }
        Response::Answer(Answer { ref verdict, .. })
        | Response::Count(Count { ref verdict, .. }) => without_solution(verdict),
        Response::Rating(Rating::Unsolved(ref verdict)) => without_solution(verdict),
        Response::Rating(Rating::Multiple) => "It has several solutions, and so no rating.".into(),
        Response::Rating(Rating::Unrated(ref reason)) => format!("It has no rating: {reason}"),
        _ => return None,
    })
}

fn without_solution(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Stopped { message, .. } => format!("There is no answer, since {message}."),
        Verdict::Invalid(_) => "The digits break a rule, so it has no solution.".into(),
        _ => "It has no solution.".into(),
    }
}

pub(crate) fn steps(work: &Work, is_hint: bool) -> Result<Walkthrough, Fault> {
    let (sudoku, settings) = (work.typed::<Sudoku>()?, limits_only(work)?);
    if is_hint {
        Ok(sudoku.hint_to_digit(edit::original(work)?.as_ref(), &settings)?)
    } else {
        Ok(sudoku.explain(&settings))
    }
}

/// The page that the command's `hint --to-digit` or `explain` writes.
pub(crate) fn steps_page(work: &Work, is_hint: bool) -> Result<String, Fault> {
    let title = work.entry()?.name.unwrap_or("Sudoku, step by step".into());
    let mut page = Vec::new();
    steps(work, is_hint)?.write_page(&title, &mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// Settings with the work's limits alone. Its other flags would replace the sudoku's own solver by a search.
fn limits_only(work: &Work) -> Result<Settings, Fault> {
    let mut limited = Settings::default();
    limited.limits = settings::of(work, SEARCH_SECONDS)?.limits;
    Ok(limited)
}
