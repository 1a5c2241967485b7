//! Long sums that lie side by side, such as little killers, added together.
//!
//! More of their cells are then peers, which narrows the range of the sum. The idea is from Interactive Sudoku
//! Solver.

use super::implied::Equation;
use super::linear_sum::cliques;
use super::peers::Peers;

/// Only this many sums are tried, the longest first.
const MAX_SUMS: usize = 24;
const MAX_PARTS: usize = 4;
/// A combined sum is kept unless its slack is at least this much greater than that of the sum it
/// grew from.
const TOLERANCE: i64 = 6;

/// Sums of several `stated` equations that have little slack, which is the distance from the total
/// to the nearer end of the sum's range. They follow from those equations, so leaving any out is
/// safe.
pub(super) fn combined(stated: &[Equation], size: usize, peers: &Peers) -> Vec<Equation> {
    let mut sums = Vec::from_iter(
        stated.iter().filter(|sum| sum.subtracted.is_empty() && !peers.are_all(&sum.added)),
    );
    sums.sort_by_key(|sum| std::cmp::Reverse(sum.added.len()));
    sums.truncate(MAX_SUMS);
    let slack = |sum: &Equation| {
        let (mut least, mut most) = (0, 0);
        for count in cliques(&sum.added, peers).iter().map(|clique| clique.len() as i64) {
            least += count * (count + 1) / 2;
            most += count * (2 * size as i64 + 1 - count) / 2;
        }
        (sum.total - least).min(most - sum.total)
    };
    let mut found = Vec::new();
    for &first in &sums {
        let mut sum = first.clone();
        let mut best = slack(first);
        for _ in 1..MAX_PARTS {
            let others = sums
                .iter()
                .filter(|other| other.added.iter().all(|cell| !sum.added.contains(cell)));
            let joined = others.map(|other| {
                Equation::new(
                    [&sum.added[..], &other.added].concat(),
                    Vec::new(),
                    sum.total + other.total,
                )
            });
            let Some((slack, joined)) = joined.map(|joined| (slack(&joined), joined)).min() else {
                break;
            };
            sum = joined;
            if slack < best + TOLERANCE {
                best = slack;
                found.push(sum.clone());
            }
        }
    }
    found
}
