//! Options that belong to one kind of puzzle, such as a sudoku's alphabet.

use std::collections::BTreeMap;
use std::str::FromStr;

/// An option that a [`Kind`](crate::Kind) declares. The command offers it as `--name`.
///
/// ```
/// use plugin::KindOption;
///
/// let pegs = KindOption::new("pegs", "N", "The number of pegs").parsed_as::<u8>();
/// assert!(pegs.check("4").is_ok() && pegs.check("four").is_err());
/// ```
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct KindOption {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// What the help calls its value. A switch has none.
    pub value_name: Option<&'static str>,
    /// A line about it.
    pub about: &'static str,
    /// The values that it takes, or nothing if they are not a list.
    pub choices: Vec<&'static str>,
    /// Its value if it is named without one.
    pub implied: Option<&'static str>,
    /// The environment variable that the command takes it from, in place of a flag.
    pub variable: Option<&'static str>,
    parse: fn(&str) -> Result<(), String>,
}

impl KindOption {
    /// An option that takes any text.
    pub fn new(name: &'static str, value_name: &'static str, about: &'static str) -> Self {
        Self { value_name: Some(value_name), ..Self::switch(name, about) }
    }

    /// An option that takes no value. [`Options::has`] tells whether it was given.
    pub fn switch(name: &'static str, about: &'static str) -> Self {
        let (value_name, implied, variable) = (None, None, None);
        Self { name, value_name, about, choices: Vec::new(), implied, variable, parse: |_| Ok(()) }
    }

    /// Takes only these values.
    pub fn one_of(self, choices: impl IntoIterator<Item = &'static str>) -> Self {
        Self { choices: choices.into_iter().collect(), ..self }
    }

    /// Takes only values that parse as a `T`.
    pub fn parsed_as<T: FromStr<Err: ToString>>(self) -> Self {
        Self {
            parse: |text| text.parse::<T>().map(drop).map_err(|error| error.to_string()),
            ..self
        }
    }

    /// Lets the value be left out, and then takes this one.
    pub fn implies(self, value: &'static str) -> Self {
        Self { implied: Some(value), ..self }
    }

    /// Has the command take it from this environment variable, in lower case, and not from a flag.
    pub fn in_variable(self, variable: &'static str) -> Self {
        Self { variable: Some(variable), ..self }
    }

    /// Tests a value.
    ///
    /// # Errors
    /// Why the option does not take it.
    pub fn check(&self, value: &str) -> Result<(), String> {
        if !self.choices.is_empty() && !self.choices.contains(&value) {
            return Err(display::suggestion(value, &self.choices));
        }
        (self.parse)(value)
    }

    /// Tests a value of a flag that several kinds share. It must suit one of them, and each tests it
    /// again when it is given a puzzle.
    ///
    /// # Errors
    /// Why the first of the `options` does not take it.
    #[doc(hidden)]
    pub fn check_any(options: &[&Self], value: &str) -> Result<(), String> {
        let checks = Vec::from_iter(options.iter().map(|option| option.check(value)));
        if checks.iter().any(Result::is_ok) { Ok(()) } else { checks.into_iter().collect() }
    }
}

/// The values that the user gave for [`KindOption`]s. A kind only sees values that passed its checks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    /// No options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets an option. For a switch, the value is ignored.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<String>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    /// Whether the option was given.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The option's value, if it was given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The value of an option that was declared as [`parsed_as::<T>`](KindOption::parsed_as).
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// The names of the options that were given.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Tests the values of the `declared` options. Any others belong to other kinds.
    pub(crate) fn check(&self, declared: &[KindOption]) -> Result<(), String> {
        for option in declared {
            if let Some(value) = self.get(option.name) {
                let name = option.name;
                option
                    .check(value)
                    .map_err(|why| format!("--{name} cannot be {value:?}: {why}"))?;
            }
        }
        Ok(())
    }
}
