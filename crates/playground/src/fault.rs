//! An error as the page shows it.

use plugin::{Error, InputError};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Fault {
    message: String,
    help: Option<String>,
    place: Option<Box<Place>>,
}

#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    /// The parts of its line: before the fault, the fault itself, and after it.
    excerpt: [String; 3],
}

impl Fault {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, place: None }
    }

    pub(crate) fn bad_flag(flag: &str, value: &str, reason: &str) -> Self {
        Self::new(format!("--{flag} cannot be {value:?}: {reason}"))
    }

    pub(crate) fn no_puzzle(index: u64) -> Self {
        Self::new(format!("there is no puzzle {index} in this text"))
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).expect("a fault has only strings and numbers")
    }
}

impl From<&InputError> for Fault {
    fn from(error: &InputError) -> Self {
        let place = error.place().map(|place| {
            let (text, span) = (&place.excerpt, place.span.clone());
            let excerpt = [&text[..span.start], &text[span.clone()], &text[span.end..]];
            Box::new(Place {
                line: place.line,
                column: place.column,
                excerpt: excerpt.map(String::from),
            })
        });
        // Advice to run a command is of no use in a browser.
        let help = error.fix().filter(|fix| !fix.starts_with("`backtrek ")).map(String::from);
        Self { message: error.message().to_owned(), help, place }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match &error {
            Error::Input(error) => error.into(),
            _ => Self::new(error),
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error)
    }
}
