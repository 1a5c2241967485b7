//! The kinds that an input may hold, and which of them a text fits.

use std::sync::Arc;

use super::parsers::Parsers;
use crate::input::{InputError, Text, fold};
use crate::kind::Fit;
use crate::options::Options;

pub(crate) struct Kinds<T> {
    pub(super) all: Vec<Arc<Parsers<T>>>,
    /// The kind that wins a tie, and that documents without a `kind` are tried as first.
    pub(super) default: Arc<Parsers<T>>,
    /// The kind that the user named.
    pub(super) forced: Option<Arc<Parsers<T>>>,
}

impl<T> Kinds<T> {
    pub(crate) fn new(all: Vec<Arc<Parsers<T>>>, default: Arc<Parsers<T>>) -> Self {
        Self { all, default, forced: None }
    }

    /// Checks that each of the `options` belongs to some kind.
    pub(super) fn check_names(&self, options: &Options) -> Result<(), InputError> {
        let declared = self.all.iter().flat_map(|parsers| &parsers.kind.options);
        let names: Vec<_> = declared.map(|option| option.name).collect();
        let Some(wrong) = options.names().find(|name| !names.contains(name)) else { return Ok(()) };
        let error = InputError::new(format!("unknown option `{wrong}`"));
        Err(if names.is_empty() { error } else { error.help(display::suggestion(wrong, &names)) })
    }

    pub(super) fn named(&self, name: &str) -> Result<Arc<Parsers<T>>, InputError> {
        let exact = self.all.iter().find(|parsers| parsers.kind.name == name);
        let alike =
            || self.all.iter().find(|parsers| parsers.kind.name.eq_ignore_ascii_case(&fold(name)));
        exact.or_else(alike).cloned().ok_or_else(|| {
            match &self.all[..] {
                // This reader has one kind, but the program may have others, so the name is not called unknown.
                [only] => InputError::new(format!(
                    "only a {} can be read here, and not `{name}`",
                    only.kind.name
                )),
                _ => InputError::new(format!("unknown kind `{name}`")).help(self.suggestion(name)),
            }
        })
    }

    pub(super) fn suggestion(&self, wrong: &str) -> String {
        let names: Vec<_> = self.all.iter().map(|parsers| parsers.kind.name).collect();
        display::suggestion(wrong, &names)
    }

    /// The kind that the user or the file's `ending` names, or the only one that there is.
    pub(super) fn stated(&self, ending: &str) -> Option<&Arc<Parsers<T>>> {
        let by_ending = self.all.iter().rfind(|parsers| parsers.kind.extensions.contains(&ending));
        let only = (self.all.len() == 1).then_some(&self.default);
        self.forced.as_ref().or(by_ending).or(only)
    }

    /// The kinds that fit a text best, and how well. Of those, the ones that take the user's
    /// options are preferred.
    pub(super) fn best_fits(&self, start: &Text) -> (Fit, Vec<&Arc<Parsers<T>>>) {
        let rank = |parsers: &Parsers<T>| match (parsers.recognises)(start) {
            Fit::No => (false, Fit::No),
            fit => (self.takes(parsers, start.options()), fit),
        };
        let ranks: Vec<_> = self.all.iter().map(|parsers| rank(parsers)).collect();
        let best = ranks.iter().copied().max().unwrap_or((false, Fit::No));
        let fitting = self.all.iter().zip(ranks).filter(|&(_, rank)| rank == best);
        (best.1, fitting.map(|(parsers, _)| parsers).collect())
    }

    /// The one kind that a text is to be read as.
    ///
    /// # Errors
    /// If no kind fits it, or several fit equally well.
    pub(super) fn choose(
        &self,
        start: &Text,
        (fit, best): &(Fit, Vec<&Arc<Parsers<T>>>),
    ) -> Result<Arc<Parsers<T>>, InputError> {
        if let [only] = best[..] {
            return Ok(only.clone());
        }
        let has_default = best.iter().any(|parsers| Arc::ptr_eq(parsers, &self.default));
        if has_default && (*fit == Fit::Yes || self.default_reads(start, *fit)) {
            return Ok(self.default.clone());
        }
        let others = best.iter().filter(|parsers| !Arc::ptr_eq(parsers, &self.default));
        let names: Vec<_> = others.map(|parsers| parsers.kind.name).collect();
        Err(match fit {
            Fit::No => unknown_kind(),
            _ => InputError::new("this input fits several kinds of puzzle; name one with --kind")
                .help(format!("try --kind {}", names.join(" or --kind "))),
        })
    }

    /// Whether the default kind finds a puzzle in the text. If no kind fits, it is enough that it
    /// finds no fault, since the first puzzle may follow a long preface.
    fn default_reads(&self, start: &Text, fit: Fit) -> bool {
        let puzzles = self.default.read_lines(start).unwrap_or_default();
        puzzles.iter().any(Result::is_ok) || (puzzles.is_empty() && fit == Fit::No)
    }

    /// Whether a kind declares all the options that the user gave as flags.
    pub(super) fn takes(&self, parsers: &Parsers<T>, options: &Options) -> bool {
        let declared = self.all.iter().flat_map(|each| &each.kind.options);
        let mut given = declared.filter(|each| each.variable.is_none() && options.has(each.name));
        given.all(|option| parsers.kind.options.iter().any(|own| own.name == option.name))
    }
}

pub(super) fn unknown_kind() -> InputError {
    InputError::new("no puzzle was found in this input; name its kind with --kind")
        .help("`backtrek list` names the kinds")
}
