//! An equation: the digits, each multiplied by a weight, add up to a total. Digits may repeat.

use super::domains::{Contradiction, Domains};
use super::peers::Peers;
use crate::digits::{self, Digits};

pub(super) struct LinearSum {
    pub(super) cells: Box<[u16]>,
    /// The cells whose weight is neither 1 nor -1.
    weighted: Box<[u16]>,
    pub(super) cliques: Box<[Clique]>,
    pub(super) total: i64,
}

/// Cells of the equation that have the same weight and are all peers, so that their digits differ.
pub(super) struct Clique {
    pub(super) cells: Box<[u16]>,
    pub(super) weight: i64,
}

impl LinearSum {
    /// `terms` are cells with their weights.
    pub(super) fn new(terms: &[(u16, i64)], total: i64, peers: &Peers) -> Self {
        let mut terms = terms.to_vec();
        terms.sort_by_key(|&(_, weight)| -weight);
        let mut cliques = Vec::new();
        for alike in terms.chunk_by(|one, other| one.1 == other.1) {
            let cells = Vec::from_iter(alike.iter().map(|&(cell, _)| cell));
            let clique = |cells: Vec<u16>| Clique { cells: cells.into(), weight: alike[0].1 };
            cliques.extend(self::cliques(&cells, peers).into_iter().map(clique));
        }
        let cells = terms.iter().map(|&(cell, _)| cell).collect();
        let weighted = terms.iter().filter(|(_, weight)| weight.abs() != 1).map(|&(cell, _)| cell);
        Self { cells, weighted: weighted.collect(), cliques: cliques.into(), total }
    }

    pub(super) fn apply(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        let is_open = |&&cell: &&u16| !digits::is_single(domains.get(cell));
        if self.cells.iter().filter(is_open).count() <= 3
            && !self.weighted.iter().any(|cell| is_open(&cell))
        {
            self.apply_exactly(domains)
        } else {
            self.apply_bounds(domains)
        }
    }

    /// Bounds propagation: removes the digits with which the total is out of reach, even if all
    /// other cells take their least or their greatest values.
    fn apply_bounds(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        // How far the sum may rise above its least value, and fall below its greatest.
        let (mut rise, mut fall) = (self.total, -self.total);
        domains.scratch.extremes.clear();
        for clique in &self.cliques {
            let (mut lows, mut highs): (Digits, Digits) = (0, 0);
            let (mut least, mut most) = (0, 0);
            for candidates in clique.cells.iter().map(|&cell| domains.get(cell)) {
                // The digits of a clique differ, so its least sum gives each cell the lowest unused
                // digit from its lowest candidate up. The greatest sum is the mirror image.
                let low = digits::lowest(!lows & (candidates | candidates.wrapping_neg()));
                let high = digits::highest(!highs & (Digits::MAX >> candidates.leading_zeros()));
                (lows, least) = (lows | digits::only(low), least + i64::from(low));
                (highs, most) = (highs | digits::only(high), most + i64::from(high));
            }
            domains.scratch.extremes.push((lows, highs));
            rise -= clique.weight * if clique.weight > 0 { least } else { most };
            fall += clique.weight * if clique.weight > 0 { most } else { least };
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        // With this much slack in both directions, any cell can take any digit.
        if rise.min(fall) >= digits::highest(domains.all_digits).into() && self.weighted.is_empty()
        {
            return Ok(());
        }
        for (place, clique) in self.cliques.iter().enumerate() {
            let (lows, highs) = domains.scratch.extremes[place];
            let (up, down) = match clique.weight {
                1 => (rise, fall),
                -1 => (fall, rise),
                weight @ 0.. => (rise / weight, fall / weight),
                weight => (fall / -weight, rise / -weight),
            };
            for &cell in &clique.cells {
                // Taking this cell out lowers the least sum by at most the last digit of the unbroken
                // sequence in `lows` that starts at `low`. So it can exceed that digit by `up` at most.
                let (low, high) =
                    (digits::lowest(domains.get(cell)), digits::highest(domains.get(cell)));
                let top = i64::from(low) + i64::from((lows >> (low - 1)).trailing_ones()) - 1 + up;
                let below =
                    i64::from(high) - i64::from((highs << (64 - high)).leading_ones()) - down;
                domains.restrict(
                    cell,
                    digits::up_to(top.min(64) as usize) & !digits::up_to(below.max(0) as usize),
                )?;
            }
        }
        Ok(())
    }

    /// Keeps just the candidates that the other open cells can complete to the total. At most three
    /// cells may be open, each with the weight 1 or -1.
    fn apply_exactly(&self, domains: &mut Domains<'_>) -> Result<(), Contradiction> {
        // Subtracting d is the same as adding 65 - d and raising the total by 65, and reversing a
        // set's bits turns each d into 65 - d. So all three cells can be treated as added. If fewer
        // are open, dummy cells that hold 1 make up the number, and the total is raised to match.
        let (mut open, mut count) = ([(None, true, 1); 3], 0);
        let mut total = self.total + 3;
        for clique in &self.cliques {
            for &cell in &clique.cells {
                let candidates = domains.get(cell);
                if digits::is_single(candidates) {
                    total -= i64::from(digits::lowest(candidates)) * clique.weight;
                } else {
                    let is_added = clique.weight > 0;
                    let values = if is_added { candidates } else { candidates.reverse_bits() };
                    open[2 - count] = (Some(cell), is_added, values);
                    total += if is_added { -1 } else { 64 };
                    count += 1;
                }
            }
        }
        let [firsts, seconds, thirds] = open.map(|(_, _, values)| values);
        let thirds_reversed = thirds.reverse_bits();
        let mut allowed: [Digits; 3] = [0; 3];
        for first in digits::each(firsts) {
            // Reversing a third value and shifting it this far gives the second value that fits it.
            let distance = total - i64::from(first) - 65;
            let matches = seconds & shifted(thirds_reversed, distance);
            allowed[0] |= if matches != 0 { digits::only(first) } else { 0 };
            allowed[1] |= matches;
            allowed[2] |= shifted(matches, -distance);
        }
        allowed[2] = allowed[2].reverse_bits();
        if allowed[0] == 0 {
            return Err(Contradiction);
        }
        for ((cell, is_added, _), values) in open.into_iter().zip(allowed) {
            if let Some(cell) = cell {
                domains.restrict(cell, if is_added { values } else { values.reverse_bits() })?;
            }
        }
        Ok(())
    }
}

/// The set with `distance` added to each digit, less those that leave the range from 1 to 64.
#[inline]
fn shifted(digits: Digits, distance: i64) -> Digits {
    let far = distance.unsigned_abs().min(64) as u32;
    if distance >= 0 { digits.unbounded_shl(far) } else { digits.unbounded_shr(far) }
}

/// The cells, divided into large sets of mutual peers.
pub(super) fn cliques(cells: &[u16], peers: &Peers) -> Vec<Vec<u16>> {
    let (mut left, mut cliques) = (cells.to_vec(), Vec::new());
    while !left.is_empty() {
        let clique = large_clique(&left, peers);
        left.retain(|cell| !clique.contains(cell));
        cliques.push(clique);
    }
    cliques
}

/// A large set of mutual peers among `cells`, found greedily.
fn large_clique(cells: &[u16], peers: &Peers) -> Vec<u16> {
    let (mut largest, mut clique) = (Vec::new(), Vec::new());
    // Trying every start would take too long for a line of thousands of cells.
    for first in 0..cells.len().min(64) {
        clique.clear();
        for &cell in cells[first..].iter().chain(&cells[..first]) {
            if clique.iter().all(|&member| peers.are(cell, member)) {
                clique.push(cell);
            }
        }
        if clique.len() >= largest.len() {
            std::mem::swap(&mut largest, &mut clique);
        }
    }
    largest
}
