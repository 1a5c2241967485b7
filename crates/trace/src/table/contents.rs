//! A recording's table with the lines round it, as plain text that is not yet escaped.

use super::rows::{Row, clipped};
use crate::recording::{Ending, Recording};

/// How many states of a solution are named.
const PATH_LISTED: usize = 100;

pub(super) struct Contents {
    /// The strategy and its guarantee.
    pub(super) title: String,
    pub(super) conventions: String,
    pub(super) headings: Vec<&'static str>,
    pub(super) rows: Vec<Row>,
    /// The outcome and the counts.
    pub(super) closing: Vec<String>,
}

impl Contents {
    pub(super) fn of(recording: &Recording, listed: usize) -> Self {
        let Recording { method, strings, ending, stats, .. } = recording;
        let mut closing = Vec::from_iter(recording.cut_notice());
        closing.push(recording.verdict());
        if let Ending::Solved(solution) = ending {
            let names = solution.labels.iter().map(|&label| strings[label].clone());
            closing.push(clipped(names, PATH_LISTED.max(listed), " → "));
        }
        let search::Stats { expanded, generated, max_frontier, stored, .. } = stats;
        closing.push(format!(
            "expanded {expanded}, generated {generated}, max frontier {max_frontier}, stored {stored}"
        ));
        Self {
            title: format!("{}: {}", method.heading(), method.guarantee),
            conventions: method.conventions_text(),
            headings: recording.headings(),
            rows: recording.rows(listed),
            closing,
        }
    }

    /// The outcome and the counts as one paragraph.
    pub(super) fn closing_paragraph(&self) -> String {
        let (counts, outcome) = self.closing.split_last().expect("the counts are always there");
        format!("{} ({counts})", outcome.join(" "))
    }

    /// Whether the column with this heading holds numbers.
    pub(super) fn is_numeric(heading: &str) -> bool {
        matches!(heading, "step" | "g" | "h" | "f")
    }
}
