//! `hint` and `explain`: the steps of a sudoku's solution.

use std::ffi::OsStr;

use kinds::{Sudoku, Walkthrough};
use plugin::{Entry, Error, Options, Printable, Printout, Settings, Severity};

use super::choice::Choice;
use super::context::Context;
use crate::abort::Abort;
use crate::input::{self, Sudokus};
use crate::invocation::{Inputs, Steps, StepsFormat};
use crate::output::{Output, report_note};

/// Shows the steps of the `chosen` puzzle. By default a page shows the first, and other formats show all.
pub(super) fn run(
    steps: &Steps,
    chosen: Option<u64>,
    mut format: StepsFormat,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    match &mut format {
        StepsFormat::Printed(printer) => printer.colour = output.has_colour(),
        StepsFormat::Page => output.refuse_terminal("a page", "steps.html")?,
    }
    let givens = match steps {
        Steps::Hint { givens: Some(name), .. } => Some(givens_input(name, &context.inputs)?),
        _ => None,
    };
    let mut originals =
        givens.as_ref().map(|inputs| Originals { rest: context.sudokus(inputs), last: None });
    let shows_one = chosen.is_some() || matches!(format, StepsFormat::Page);
    let mut choice = shows_one.then(|| Choice::new(chosen));
    let mut sudokus = context.sudokus(&context.inputs);
    while let Some(entry) = sudokus.next()? {
        output.is_incomplete |= input::ends_input(&entry);
        let original =
            originals.as_mut().map(|originals| originals.next(entry.index)).transpose()?;
        if choice.as_mut().is_none_or(|choice| choice.takes(&entry)) {
            let walkthrough = walkthrough(steps, &entry, original, &context.settings);
            match format {
                StepsFormat::Printed(printer) => {
                    output.put(printer.print_own(&entry, &walkthrough))?
                }
                StepsFormat::Page => write_page(&entry, walkthrough, output)?,
            }
            output.flush()?;
        }
        if choice.as_ref().is_some_and(Choice::is_done) {
            break;
        }
    }
    if let Some(choice) = choice {
        return choice.finish();
    }
    if let Some(originals) = &mut originals
        && originals.rest.next()?.is_some()
    {
        report_note("--givens holds more puzzles than there are grids; they are paired in order");
    }
    Ok(())
}

fn walkthrough(
    steps: &Steps,
    entry: &Entry<Sudoku>,
    original: Option<&Entry<Sudoku>>,
    settings: &Settings,
) -> Result<Walkthrough, Error> {
    let (sudoku, original) = (entry.get()?, original.map(Entry::get).transpose()?);
    match steps {
        Steps::Hint { to_digit: false, .. } => sudoku.hint(original, settings),
        Steps::Hint { to_digit: true, .. } => sudoku.hint_to_digit(original, settings),
        Steps::All => Ok(sudoku.explain(settings)),
    }
}

/// The input that `--givens` names. It has the same symbols as the grids, but may have another form.
fn givens_input(name: &OsStr, inputs: &Inputs) -> Result<Inputs, Abort> {
    if name == "-" && inputs.names.iter().any(|input| input == "-") {
        return Err(Abort::Refused(
            "the grid and --givens cannot both come from standard input".into(),
        ));
    }
    let mut options = Options::new();
    if let Some(alphabet) = inputs.options.get("alphabet") {
        options = options.with("alphabet", alphabet);
    }
    Ok(Inputs { names: vec![name.to_owned()], options, ..Inputs::default() })
}

/// The puzzles of `--givens`: one for all the grids, or one for each.
struct Originals<'a> {
    rest: Sudokus<'a>,
    last: Option<Entry<Sudoku>>,
}

impl Originals<'_> {
    /// The original of the next grid, which has this index.
    fn next(&mut self, index: u64) -> Result<&Entry<Sudoku>, Abort> {
        self.last = self.rest.next()?.or(self.last.take());
        match &self.last {
            Some(original) if original.index == index || original.index == 1 => Ok(original),
            _ => Err(Abort::Refused(format!(
                "--givens has no puzzle {index}; it needs one puzzle, or one for each grid"
            ))),
        }
    }
}

fn write_page(
    entry: &Entry<Sudoku>,
    walkthrough: Result<Walkthrough, Error>,
    output: &mut Output,
) -> Result<(), Abort> {
    let walkthrough = match walkthrough {
        Ok(walkthrough) if walkthrough.severity() == Severity::Cancelled => {
            return Err(Abort::Interrupted);
        }
        Ok(walkthrough) => walkthrough,
        Err(error) => {
            output.is_incomplete = true;
            return output.put(Printout::of_error(&entry.title(), &error));
        }
    };
    walkthrough
        .write_page(entry.name.as_deref().unwrap_or("Sudoku, step by step"), output.writer())?;
    let mut end = match &walkthrough.explanation().obstacle {
        Some(obstacle) => Printout::of_note(format!("{}: {obstacle}", entry.title())),
        None => Printout::default(),
    };
    end.raise(walkthrough.severity());
    output.put(end)
}
