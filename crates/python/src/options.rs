//! A call's keywords as settings. The package has already checked that they suit the function.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::LazyLock;

use backtrek::embed::{self, PuzzleLimits, SharedMemory};
use plugin::{Kind, KindOption, Registry, Settings, Trace, TraceFormat};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use search::{Cancel, Limits, Strategy};

use crate::keyword::Keyword;

pub(crate) static REGISTRY: LazyLock<Registry> = LazyLock::new(kinds::registry);

/// What the keywords of one call ask for.
pub(crate) struct Options {
    /// Its limits already include `limits`, `memory` and `cancel`.
    pub(crate) settings: Settings,
    pub(crate) limits: PuzzleLimits,
    pub(crate) memory: SharedMemory,
    pub(crate) cancel: Cancel,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) kind: Option<String>,
    pub(crate) column: Option<String>,
    pub(crate) answers: Option<String>,
    /// The place of the wanted puzzle in its input, from 1.
    pub(crate) puzzle: Option<u64>,
    pub(crate) limit: Option<u64>,
    max_steps: Option<usize>,
    pub(crate) stats: bool,
}

impl<'py> FromPyObject<'_, 'py> for Options {
    type Error = PyErr;

    fn extract(keywords: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let mut options = Self {
            settings: Settings::default(),
            limits: PuzzleLimits::default(),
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
        let limits = Limits::new().cancel(&options.cancel).memory_pool(options.memory.pool());
        options.settings.limits = options.limits.add_to(limits);
        Ok(options)
    }
}

impl Options {
    fn set(&mut self, keyword: &Keyword<'_>) -> PyResult<()> {
        let conventions = &mut self.settings.conventions;
        match &*keyword.name {
            "children" | "ties" | "goal_test" | "visited" => keyword.set_convention(conventions)?,
            "depth_limit" => {
                conventions.depth_limit = Some(keyword.at_least(0)?.try_into().unwrap_or(u32::MAX))
            }
            "max_nodes" => self.limits.max_nodes = Some(keyword.at_least(0)?),
            "timeout" => self.limits.timeout = Some(keyword.duration()?),
            "max_memory" => {
                self.memory = SharedMemory::new(Some(keyword.read(SharedMemory::parse_size)?))
            }
            "threads" => self.settings.threads = keyword.count()?,
            "strategy" => self.settings.strategy = Some(keyword.read(Strategy::from_str)?),
            "strategies" => self.strategies = keyword.strategies()?,
            "weight" => self.settings.weight = Some(keyword.weight()?),
            "width" => self.settings.width = Some(keyword.count()?),
            "heuristic" => self.settings.heuristic = Some(keyword.text()?),
            "expand" => self.settings.node = Some(keyword.text()?),
            "paths" => self.settings.paths = Some(keyword.read(str::parse)?),
            "first" => self.settings.first_only = keyword.value.is_truthy()?,
            "stats" => self.stats = keyword.value.is_truthy()?,
            "kind" => self.kind = Some(keyword.kind(&REGISTRY)?),
            "column" => self.column = Some(keyword.text()?),
            "answers" => self.answers = Some(keyword.text()?),
            "puzzle" => self.puzzle = Some(keyword.at_least(1)?),
            "limit" => self.limit = Some(keyword.at_least(1)?),
            "max_steps" => self.max_steps = Some(keyword.count()?),
            _ => {
                self.settings.options = keyword.add_to(self.settings.options.clone(), &REGISTRY)?
            }
        }
        Ok(())
    }

    /// Uses all cores, unless a number of threads was given.
    pub(crate) fn on_all_cores(mut self) -> Self {
        self.settings.threads = embed::thread_count(NonZeroUsize::new(self.settings.threads));
        self
    }

    /// Limits the time, unless the time or the nodes are limited already.
    pub(crate) fn with_default_timeout(mut self) -> Self {
        self.limits = self.limits.or_default_timeout();
        self.settings.limits = self.limits.add_to(self.settings.limits);
        self
    }

    /// Reads the environment variables that tune the kinds' own solvers, such as `BACKTREK_SIMD`.
    pub(crate) fn with_solver_variables(self) -> PyResult<Self> {
        self.with_variables(REGISTRY.kinds().flat_map(|kind| &kind.options))
    }

    /// Reads the environment variables of the `declared` options.
    pub(crate) fn with_variables<'a>(
        mut self,
        declared: impl IntoIterator<Item = &'a KindOption>,
    ) -> PyResult<Self> {
        self.settings.options = embed::with_variables(self.settings.options, declared)
            .map_err(PyValueError::new_err)?;
        Ok(self)
    }

    /// The searches to trace, with the default number of steps of this `format`.
    pub(crate) fn trace(&self, format: TraceFormat) -> Trace {
        let mut trace = Trace::default();
        trace.format = format;
        trace.steps = self.max_steps;
        trace.strategies = self.strategies.clone();
        trace
    }

    /// A note for each keyword that changes nothing when `strategies` search a puzzle of this kind.
    pub(crate) fn unused(&self, kind: &Kind, strategies: &[Strategy]) -> Vec<String> {
        self.settings.unused(
            kind,
            strategies,
            &embed::flag_names(&self.settings.options, &REGISTRY),
        )
    }
}
