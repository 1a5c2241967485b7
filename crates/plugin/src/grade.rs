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

/// The names in an order as people type it. The first of these that occurs separates them: semicolons or
/// line ends, commas, arrows, spaces. Commas and spaces within a name's brackets do not count.
pub(crate) fn names(order: &str) -> Vec<&str> {
    let order = order.trim();
    // Brackets around the whole, as in `[S, A, G]`, are a list and not part of a name.
    let is_list = split_outside_brackets(order, &[",", " ", ";"]).len() == 1 && order.contains(',');
    let order = match order.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(inside) if is_list => inside,
        _ => order,
    };
    let separators: [&[&str]; 4] = [&[";", "\n"], &[",", "，"], &["→", "->"], &[" ", "\t"]];
    let mut splits = separators.iter().map(|separators| split_outside_brackets(order, separators));
    let names = splits.find(|names| names.len() > 1).unwrap_or_else(|| vec![order]);
    names
        .into_iter()
        .map(|name| name.trim_matches(|c: char| c.is_whitespace() || c == ','))
        .filter(|name| !name.is_empty())
        .collect()
}

fn split_outside_brackets<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0
            && let Some(separator) = separators.iter().find(|&&each| text[at..].starts_with(each))
        {
            parts.push(&text[start..at]);
            start = at + separator.len();
        }
    }
    parts.push(&text[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn an_order_may_be_typed_in_many_ways() {
        for order in [
            "S,A,G",
            " S, A, G, ",
            "S A  G",
            "S -> A -> G",
            "S→A→G",
            "[S, A, G]",
            "S;A;G",
            "S,\r\nA,\r\nG\r\n",
        ] {
            assert_eq!(names(order), ["S", "A", "G"], "{order:?}");
        }
        assert_eq!(names("Arad, Rimnicu Vilcea"), ["Arad", "Rimnicu Vilcea"]);
        assert_eq!(names("[], [1], [1 3]"), ["[]", "[1]", "[1 3]"]);
        assert_eq!(names("(0, 1) (0, 2)"), names("(0, 1),(0, 2)"));
        assert_eq!(names("@1,1 $2,1; 2,1→3,1"), ["@1,1 $2,1", "2,1→3,1"]);
    }
}
