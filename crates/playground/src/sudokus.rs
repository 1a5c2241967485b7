//! What only a sudoku can be asked.

use display::grouped;
use kinds::{Sudoku, Walkthrough};
use plugin::{Answer, Count, Format, Printer, Request, Response, Settings, Severity};
use plugin::{Message, Solution, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::searches::SEARCH_SECONDS;
use crate::work::Work;
use crate::{edit, settings};

/// An almost empty grid has more solutions than any time limit allows.
const MOST_COUNTED: u64 = 100_000;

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
        Question::Count => Request::Count { limit: Some(MOST_COUNTED) },
        Question::Rate => Request::Rate,
    };
    let entry = work.entry()?;
    let response = entry.respond(request, &own_method(work)?)?;
    let picture = match &response {
        Response::Answer(Answer { solution: Some(Solution::Grid(grid)), .. }) => {
            let grid = sudoku::Grid::new(grid.cells()).map_err(Fault::new)?;
            Some(edit::original(work)?.unwrap_or(work.typed()?).picture(&grid))
        }
        _ => None,
    };
    let sentence = sentence(&response);
    let printout = Printer::new(Format::Line).print(&entry, &Ok(response));
    let printed = String::from_utf8_lossy(&printout.text).trim_end().replace('\t', ", ");
    let mut lines = vec![sentence.unwrap_or(printed)];
    lines.extend(notes(printout.messages));
    let picture = picture.as_ref().map(trace::embed::picture);
    Ok(
        json!({"lines": lines, "isGood": printout.severity == Severity::Success, "picture": picture}),
    )
}

/// Words for the results that the command gives as a bare grid or number.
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
        _ => return None,
    })
}

pub(crate) fn steps(work: &Work, is_hint: bool) -> Result<Walkthrough, Fault> {
    let (sudoku, settings) = (work.typed::<Sudoku>()?, own_method(work)?);
    match is_hint {
        true => Ok(sudoku.hint(edit::original(work)?.as_ref(), &settings)?),
        false => Ok(sudoku.explain(&settings)),
    }
}

/// The page that the command's `hint` or `explain` writes.
pub(crate) fn steps_page(work: &Work, is_hint: bool) -> Result<String, Fault> {
    let (title, mut page) =
        (work.entry()?.name.unwrap_or("Sudoku, step by step".into()), Vec::new());
    steps(work, is_hint)?.write_page(&title, &mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// Only the limits, so that the sudoku's own solver answers whatever search is being replayed.
fn own_method(work: &Work) -> Result<Settings, Fault> {
    let mut own = Settings::default();
    own.limits = settings::of(work, SEARCH_SECONDS)?.limits;
    Ok(own)
}

fn notes(messages: Vec<Message>) -> impl Iterator<Item = String> {
    messages.into_iter().map(|message| match message {
        Message::Input(error) => error.to_string(),
        Message::Error(text) | Message::Note(text) => text,
    })
}
