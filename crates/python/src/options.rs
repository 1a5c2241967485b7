//! A call's keywords as settings. The package has already checked that they suit the function.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use backtrek::embed::SharedMemory;
use plugin::{Kind, KindOption, Registry, Settings};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};
use search::{Cancel, Children, GoalTest, Limits, Strategy, Ties, Visited};

use crate::errors;

pub(crate) static REGISTRY: LazyLock<Registry> = LazyLock::new(kinds::registry);

/// More than this only costs memory.
const MOST_THREADS: usize = 512;

/// What the keywords of one call ask for.
pub(crate) struct Options {
    /// Its limits have `memory` and `cancel`.
    pub(crate) settings: Settings,
    pub(crate) memory: SharedMemory,
    pub(crate) cancel: Cancel,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) kind: Option<String>,
    pub(crate) column: Option<String>,
    pub(crate) answers: Option<String>,
    /// The place of the wanted puzzle in its input, from 1.
    pub(crate) puzzle: Option<u64>,
    pub(crate) limit: Option<u64>,
    pub(crate) max_steps: Option<usize>,
    pub(crate) stats: bool,
}

impl<'py> FromPyObject<'_, 'py> for Options {
    type Error = PyErr;

    fn extract(keywords: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let mut options = Self {
            settings: Settings::default(),
            memory: SharedMemory::new(None),
            cancel: Cancel::new(),
            strategies: Vec::new(),
            kind: None,
            column: None,
            answers: None,
            puzzle: None,
            limit: None,
            max_steps: None,
            stats: false,
        };
        for (name, value) in keywords.cast::<PyDict>()?.iter() {
            options.set(&Keyword { name: name.extract()?, value })?;
        }
        let Self { settings, cancel, memory, .. } = &mut options;
        settings.limits = settings.limits.clone().cancel(cancel).memory_pool(memory.pool());
        Ok(options)
    }
}

impl Options {
    fn set(&mut self, keyword: &Keyword<'_>) -> PyResult<()> {
        let Settings { conventions, limits, .. } = &mut self.settings;
        match &*keyword.name {
            "children" => conventions.children = keyword.one_of(Children::ALL, Children::name)?,
            "ties" => conventions.ties = keyword.one_of(Ties::ALL, Ties::name)?,
            "goal_test" => {
                conventions.goal_test = Some(keyword.one_of(GoalTest::ALL, GoalTest::name)?)
            }
            "visited" => conventions.visited = Some(keyword.visited()?),
            "depth_limit" => {
                conventions.depth_limit = Some(keyword.at_least(0)?.try_into().unwrap_or(u32::MAX))
            }
            "max_nodes" => *limits = limits.clone().nodes(keyword.at_least(0)?),
            "timeout" => *limits = keyword.timeout(limits.clone())?,
            "max_memory" => {
                self.memory = SharedMemory::new(Some(keyword.read(SharedMemory::parse_size)?))
            }
            "threads" => self.settings.threads = keyword.count()?.min(MOST_THREADS),
            "strategy" => self.settings.strategy = Some(keyword.read(Strategy::from_str)?),
            "strategies" => self.strategies = keyword.strategies()?,
            "weight" => self.settings.weight = Some(keyword.number(1.0)?),
            "width" => self.settings.width = Some(keyword.count()?),
            "heuristic" => self.settings.heuristic = Some(keyword.text()?),
            "expand" => self.settings.node = Some(keyword.text()?),
            "paths" => self.settings.paths = Some(keyword.read(str::parse)?),
            "first" => self.settings.first_only = keyword.value.is_truthy()?,
            "stats" => self.stats = keyword.value.is_truthy()?,
            "kind" => self.kind = Some(keyword.kind()?),
            "column" => self.column = Some(keyword.text()?),
            "answers" => self.answers = Some(keyword.text()?),
            "puzzle" => self.puzzle = Some(keyword.at_least(1)?),
            "limit" => self.limit = Some(keyword.at_least(1)?),
            "max_steps" => self.max_steps = Some(keyword.count()?),
            _ => self.settings.options = keyword.of_kind(self.settings.options.clone())?,
        }
        Ok(())
    }

    /// Uses all cores, unless a number of threads was given.
    pub(crate) fn on_all_cores(mut self) -> Self {
        if self.settings.threads == 0 {
            let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
            self.settings.threads = cores.min(MOST_THREADS);
        }
        self
    }

    /// A note for each keyword that changes nothing when `strategies` search a puzzle of this kind.
    pub(crate) fn unused(&self, kind: &Kind, strategies: &[Strategy]) -> Vec<String> {
        self.settings.unused(kind, strategies, &Vec::from_iter(self.settings.options.names()))
    }
}

struct Keyword<'py> {
    name: String,
    value: Bound<'py, PyAny>,
}

impl Keyword<'_> {
    fn message(&self, reason: &str) -> String {
        format!("{} cannot be {:?}: {reason}", self.name, self.value)
    }

    fn refused(&self, reason: &str) -> PyErr {
        PyValueError::new_err(self.message(reason))
    }

    fn text(&self) -> PyResult<String> {
        self.value.str()?.extract()
    }

    fn read<T, E: ToString>(&self, parse: impl Fn(&str) -> Result<T, E>) -> PyResult<T> {
        parse(&self.text()?).map_err(|error| self.refused(&error.to_string()))
    }

    fn number(&self, least: f64) -> PyResult<f64> {
        match self.value.extract() {
            Ok(number) if number >= least => Ok(number),
            Ok(_) => Err(self.refused(&format!("expected a number, {least} or more"))),
            Err(_) => Err(PyTypeError::new_err(self.message("expected a number"))),
        }
    }

    /// A whole number. It may be written as a float, such as `1e6`.
    fn at_least(&self, least: u64) -> PyResult<u64> {
        match self.number(least as f64)? {
            number if number.floor() == number => Ok(number as u64),
            _ => Err(self.refused("expected a whole number")),
        }
    }

    fn count(&self) -> PyResult<usize> {
        Ok(self.at_least(1)?.try_into().unwrap_or(usize::MAX))
    }

    /// A time that is too long to hold is no limit.
    fn timeout(&self, limits: Limits) -> PyResult<Limits> {
        Ok(match Duration::try_from_secs_f64(self.number(0.0)?) {
            Ok(time) => limits.time(time),
            Err(_) => limits,
        })
    }

    fn one_of<T: Copy>(&self, all: &[T], name: fn(T) -> &'static str) -> PyResult<T> {
        self.read(|text| {
            let names = Vec::from_iter(all.iter().copied().map(name));
            let place = names.iter().position(|name| *name == text);
            place.map(|place| all[place]).ok_or_else(|| display::suggestion(text, &names))
        })
    }

    fn visited(&self) -> PyResult<Visited> {
        match self.value.extract::<bool>() {
            Ok(is_on) => Ok(is_on.into()),
            Err(_) => self.one_of(Visited::ALL, Visited::name),
        }
    }

    fn strategies(&self) -> PyResult<Vec<Strategy>> {
        self.read(|names| names.split(',').map(|name| name.trim().parse::<Strategy>()).collect())
    }

    fn kind(&self) -> PyResult<String> {
        Ok(REGISTRY.kind(Some(&self.text()?)).map_err(errors::of_request)?.name.to_owned())
    }

    /// Adds the keyword to `options`, as one that a kind of puzzle declares.
    fn of_kind(&self, options: plugin::Options) -> PyResult<plugin::Options> {
        let all =
            REGISTRY.kinds().flat_map(|kind| kind.options.iter().chain(&kind.generator_options));
        let declared: Vec<&KindOption> =
            all.filter(|option| errors::keyword(option.name) == self.name).collect();
        let Some(first) = declared.first() else {
            return Err(PyTypeError::new_err(format!("unknown keyword `{}`", self.name)));
        };
        let is_switch = first.value_name.is_none()
            || (first.implied.is_some() && self.value.is_instance_of::<PyBool>());
        if is_switch && self.value.is_truthy()? {
            return Ok(options.with(first.name, first.implied.unwrap_or_default()));
        } else if is_switch {
            return Ok(options);
        }
        // A value must suit some kind. Each kind tests it again when it is given a puzzle.
        let text = self.text()?;
        if !declared[1..].iter().any(|option| option.check(&text).is_ok()) {
            first.check(&text).map_err(|reason| self.refused(&reason))?;
        }
        Ok(options.with(first.name, text))
    }
}
