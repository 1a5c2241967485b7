//! From responses to text: the formats of every command. Nothing here prints.

mod audit;
mod batch;
mod comparison;
mod csv;
mod exploration;
mod facts;
mod grade;
mod html_page;
mod json;
mod list;
mod printable;
mod printer;
mod printout;
mod sheet;
mod text;
mod trace;

pub use comparison::{Comparison, ComparisonFormat};
pub use printable::Printable;
pub use printer::{Format, Printer};
pub use printout::{Message, Printout, Severity};
pub use sheet::Sheet;
pub use trace::{Trace, TraceFormat};
