//! `candidates`: the digits that each cell of a sudoku holds in some solution.

use plugin::Printer;

use super::context::Context;
use crate::abort::Abort;
use crate::input;
use crate::output::Output;

pub(super) fn run(
    printer: Printer,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    let mut sudokus = context.sudokus(&context.inputs);
    while let Some(entry) = sudokus.next()? {
        output.is_incomplete |= input::ends_input(&entry);
        let candidates = entry.get().map(|sudoku| sudoku.candidates(&context.settings));
        output.put(printer.print_own(&entry, &candidates))?;
        output.flush()?;
    }
    Ok(())
}
