//! One result in the two forms that the package's `Result` holds.

use plugin::{Format, Printer, Printout};

/// A result as the command writes it: as JSON, and as text.
pub(crate) type Printed = (String, String);

pub(crate) fn printed(print: impl Fn(Printer) -> Printout) -> Printed {
    let [json, text] = [Format::Json, Format::AsRead]
        .map(|format| String::from_utf8_lossy(&print(Printer::new(format)).text).into_owned());
    (json, text)
}
