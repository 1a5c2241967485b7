//! Comparing a student's order of nodes with a search.

use search::{Conventions, Stop, Strategy};
use trace::{Recording, WrongStep};

use crate::conventions::{alternatives, changed_flags};

/// The response to grading.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The first mistake, unless the order is right or the search was stopped.
    pub wrong: Option<WrongStep>,
    /// The fewest flags with which a wrong order would be right, such as `--ties name`.
    pub right_with: Option<String>,
    /// The limit that ended the search before the order did, so that it has no grade.
    pub stopped: Option<Stop>,
    /// How many nodes the order names.
    pub nodes: usize,
}

/// Records the search under some conventions, for at least one step more than the order has.
type RecordSearch<'a> = &'a dyn Fn(Conventions) -> Result<Recording, search::Error>;

impl Grade {
    pub(crate) fn of(
        order: &[&str],
        strategy: Strategy,
        conventions: Conventions,
        record: RecordSearch<'_>,
    ) -> Result<Self, search::Error> {
        let recording = record(conventions)?;
        let stopped = early_stop(&recording, order);
        let wrong = if stopped.is_some() { None } else { recording.first_wrong_step(order) };
        let mut right_with = None;
        if wrong.is_some() {
            let given = recording.conventions();
            let is_right = |other: Recording| {
                early_stop(&other, order).is_none() && other.first_wrong_step(order).is_none()
            };
            let other = alternatives(given, strategy)
                .into_iter()
                .find(|&other| record(other).is_ok_and(is_right));
            right_with = other.map(|other| {
                let flags = changed_flags(given, other).into_iter();
                Vec::from_iter(flags.map(|(flag, value)| format!("--{flag} {value}"))).join(" ")
            });
        }
        Ok(Self { wrong, right_with, stopped, nodes: order.len() })
    }
}

/// The limit that kept a recording from getting past the end of `order`, if one did.
fn early_stop(recording: &Recording, order: &[&str]) -> Option<Stop> {
    if recording.steps() > order.len() {
        return None;
    }
    if recording.is_cut() {
        return Some(Stop::MemoryLimit);
    }
    // A search that ran out of nodes has ended as it would on paper.
    recording.stopped().filter(|why| !matches!(why, Stop::BeamEmpty | Stop::DepthLimit))
}
