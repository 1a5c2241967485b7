//! From responses to text: the formats of every command. Nothing here prints.

mod audit;
mod batch;
mod comparison;
mod csv;
mod document;
mod exploration;
mod grade;
mod json;
mod list;
mod printable;
mod printer;
mod printout;
mod record;
mod sheet;
mod text;
mod trace;

pub use comparison::{Comparison, ComparisonFormat};
pub use printable::Printable;
pub use printer::{Format, Printer};
pub use printout::{Message, Printout, Severity};
pub use sheet::Sheet;
pub use trace::{Trace, TraceFormat};
