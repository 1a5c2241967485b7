//! What the generators of graphs, mazes and tiles have in common.

use std::ops::{Range, RangeInclusive};

use plugin::{Error, Exercise, Generator, GeneratorSettings, Notation};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use search::Strategy;
use serde_json::{Map, Value};

use crate::yaml_writer;

/// Random numbers that a seed fixes for good. rand's own ranges and shuffles may change with its version.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let width = (range.end() - range.start() + 1) as u64;
        range.start() + ((u64::from(self.0.next_u32()) * width) >> 32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.within(0..=last));
        }
    }
}

/// Makes exercises by rejection sampling: random puzzles are proposed until one is good enough.
pub(crate) trait Proposer: Send + Sync {
    /// The value of the key `kind`.
    const KIND: &str;

    /// How many puzzles to try before giving up.
    fn attempts(&self) -> usize;

    /// The keys of a random puzzle's document, or `None` if it makes a poor exercise. The
    /// standard may drop as `attempt` grows.
    fn propose(&self, random: &mut Random, attempt: usize) -> Result<Option<Value>, Error>;

    /// What to say if no attempt succeeds.
    fn failure(&self) -> String;

    /// The instructions and the strategies for a homework sheet.
    fn exercise(&self) -> Exercise;
}

/// The [`Generator`] that runs a [`Proposer`].
pub(crate) struct Exercises<P> {
    proposer: P,
    settings: GeneratorSettings,
}

impl<P: Proposer + 'static> Exercises<P> {
    pub(crate) fn boxed(proposer: P, settings: &GeneratorSettings) -> Box<dyn Generator> {
        Box::new(Self { proposer, settings: settings.clone() })
    }

    /// Each number has a random stream of its own, so its puzzle does not depend on the others.
    fn document(&self, number: u64) -> Result<Map<String, Value>, Error> {
        let mut random = Random(ChaCha8Rng::seed_from_u64(self.settings.seed));
        random.0.set_stream(number);
        for attempt in 0..self.proposer.attempts() {
            if self.settings.cancel.is_cancelled() {
                return Err(Error::Cancelled);
            }
            if let Some(Value::Object(keys)) = self.proposer.propose(&mut random, attempt)? {
                let name = format!("Exercise {} of seed {}", number + 1, self.settings.seed);
                let heading = [("kind".into(), P::KIND.into()), ("name".into(), name.into())];
                return Ok(heading.into_iter().chain(keys).collect());
            }
        }
        Err(Error::Refused(self.proposer.failure()))
    }
}

impl<P: Proposer + 'static> Generator for Exercises<P> {
    fn puzzles(&self, numbers: Range<u64>, notation: Notation) -> Result<Vec<String>, Error> {
        let written = |number| match notation {
            Notation::Line => Err(Error::Refused(
                "a line cannot hold an exercise; use --format yaml or json".into(),
            )),
            Notation::Json => Ok(format!("{}\n", Value::from(self.document(number)?))),
            _ => Ok(yaml_writer::document(&self.document(number)?)),
        };
        numbers.map(written).collect()
    }

    fn exercise(&self) -> Option<Exercise> {
        Some(self.proposer.exercise())
    }
}

/// The strategies that were asked for, or else `usual`.
pub(crate) fn strategies_or(settings: &GeneratorSettings, usual: &[Strategy]) -> Vec<Strategy> {
    if settings.strategies.is_empty() { usual.to_vec() } else { settings.strategies.clone() }
}

/// The width and the height that `--size` gives as `5` or `7x5`.
pub(crate) fn size(
    settings: &GeneratorSettings,
    usual: (usize, usize),
    sides: RangeInclusive<usize>,
) -> Result<(usize, usize), Error> {
    let Some(text) = settings.options.get("size") else { return Ok(usual) };
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|side| sides.contains(side));
    side(width).zip(side(height)).ok_or_else(|| {
        let (least, most) = sides.into_inner();
        Error::Refused(format!(
            "--size cannot be {text:?}: expected N or WIDTHxHEIGHT, each from {least} to {most}"
        ))
    })
}
