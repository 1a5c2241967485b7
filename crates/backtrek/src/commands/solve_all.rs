//! `solve --all` and `solve --paths`: each solution is written as it is found.

use std::ops::ControlFlow;

use plugin::{Drawings, Printer};

use super::context::Context;
use crate::abort::Abort;
use crate::output::Output;

pub(super) fn run(
    mut printer: Printer,
    context: &Context<'_>,
    output: &mut Output,
) -> Result<(), Abort> {
    printer.colour = output.has_colour();
    let mut settings = context.settings.clone();
    // There may be many paths, and a drawing of each would make the list hard to read.
    settings.drawings = Drawings::None;
    context.for_each_entry(output, |entry, output| {
        let mut written = Ok(());
        let end = printer.print_all(entry, &settings, |solution| {
            written = output.put(solution);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.and_then(|()| output.put(end)).map(ControlFlow::Continue)
    })
}
