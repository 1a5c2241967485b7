//! The filters for all lanes at once. Each returns the lanes in which it fails, and is exact on a
//! full board. `scratch` is working space, which keeps nothing between calls.

use fearless_simd::prelude::*;

use super::vector::{
    Mask, Vector, from_lowest, if_single, lowest, only_if, restrict_all, splat, union,
};
use crate::constraint::Automaton;
use crate::propagation::digit_sets::DigitSets;
use crate::propagation::linear_sum::LinearSum;
use crate::propagation::pair::Pair;
use crate::propagation::regular::Regular;

/// Naked and hidden singles. It also notes in `twice` the digits that have two places in the house.
#[inline(always)]
pub(super) fn house<S: Simd>(
    simd: S,
    cells: &[u16],
    boards: &mut [Vector<S>],
    twice: &mut [Vector<S>],
) -> Mask<S> {
    let [mut once, mut again, mut thrice, mut placed, mut clash] = [splat(simd, 0); 5];
    for &cell in cells {
        let candidates = boards[usize::from(cell)];
        thrice |= again & candidates;
        again |= once & candidates;
        once |= candidates;
        clash |= placed & if_single(candidates);
        placed |= if_single(candidates);
    }
    let two = again & !thrice & !placed;
    let mut least = splat(simd, u16::MAX);
    for &cell in cells {
        let candidates = boards[usize::from(cell)];
        let only_here = candidates & !again;
        clash |= only_here & (only_here - 1);
        let kept =
            only_here.simd_eq(0).select(candidates & !placed | if_single(candidates), only_here);
        least = least.min(kept);
        boards[usize::from(cell)] = kept;
        twice[usize::from(cell)] |= two;
    }
    (clash | (once ^ (u16::MAX >> (16 - cells.len())))).simd_ne(0) | least.simd_eq(0)
}

/// Locked candidates: two houses that overlap hold the same digits outside the overlap.
#[inline(always)]
pub(super) fn intersection<S: Simd>(
    simd: S,
    [first, second]: &[Vec<u16>; 2],
    boards: &mut [Vector<S>],
) {
    let (in_first, in_second) = (union(simd, boards, first), union(simd, boards, second));
    restrict_all(boards, first, in_second);
    restrict_all(boards, second, in_first);
}

#[inline(always)]
pub(super) fn pair<S: Simd>(
    simd: S,
    pair: &Pair,
    size: usize,
    boards: &mut [Vector<S>],
) -> Mask<S> {
    let [first, second] = pair.cells.map(usize::from);
    let (firsts, seconds) = (boards[first], boards[second]);
    let [mut supported, mut partners] = [splat(simd, 0); 2];
    for digit in 1..=size as u8 {
        let (bit, row) = (splat(simd, 1 << (digit - 1)), splat(simd, pair.table.row(digit) as u16));
        supported |= only_if((seconds & row).simd_ne(0), bit);
        partners |= only_if((firsts & bit).simd_ne(0), row);
    }
    (boards[first], boards[second]) = (firsts & supported, seconds & partners);
    boards[first].simd_eq(0)
}

/// Keeps the candidates that are part of some set that still fits, by naked and hidden singles within the set.
#[inline(always)]
pub(super) fn digit_sets<S: Simd>(
    simd: S,
    filter: &DigitSets,
    boards: &mut [Vector<S>],
    scratch: &mut [Vector<S>],
) -> Mask<S> {
    let count = filter.cells.len();
    let (candidates, rest) = scratch.split_at_mut(count);
    let (allowed, rest) = rest.split_at_mut(count);
    let filling = &mut rest[..count];
    let [mut offered, mut placed] = [splat(simd, 0); 2];
    for (place, &cell) in filter.cells.iter().enumerate() {
        (candidates[place], allowed[place]) = (boards[usize::from(cell)], splat(simd, 0));
        offered |= candidates[place];
        placed |= if_single(candidates[place]);
    }
    // The digits that are in every set that fits.
    let mut required = splat(simd, u16::MAX);
    for &set in &filter.sets {
        let set = splat(simd, set as u16);
        let mut misfit = set & !offered | placed & !set;
        if misfit.simd_ne(0).all_true() {
            continue;
        }
        let [mut taken, mut once, mut again] = [splat(simd, 0); 3];
        for (filling, &candidates) in filling.iter_mut().zip(&*candidates) {
            let own = candidates & set;
            *filling = if_single(own);
            misfit |= taken & *filling;
            taken |= *filling;
            again |= once & own;
            once |= own;
        }
        let mut least = set;
        for (filling, &candidates) in filling.iter_mut().zip(&*candidates) {
            let own = candidates & set;
            let only_here = own & !again;
            *filling = only_here.simd_eq(0).select(own & !taken | *filling, only_here);
            misfit |= only_here & (only_here - 1);
            least = least.min(*filling);
        }
        let kept = only_if(misfit.simd_eq(0) & least.simd_ne(0), splat(simd, u16::MAX));
        for (allowed, &filling) in allowed.iter_mut().zip(&*filling) {
            *allowed |= filling & kept;
        }
        required &= set | !kept;
    }
    for (&cell, &allowed) in filter.cells.iter().zip(&*allowed) {
        boards[usize::from(cell)] = allowed;
    }
    for peers in &filter.common_peers.0 {
        let elsewhere = union(simd, boards, &peers.other_members);
        restrict_all(boards, &peers.cells, elsewhere | !required);
    }
    allowed[0].simd_eq(0)
}

/// Bounds propagation, as in the filter for one board. Reversing a set's bits turns each digit d into 17 - d,
/// so that the same code finds the greatest sum.
#[inline(always)]
pub(super) fn linear_sum<S: Simd>(
    simd: S,
    sum: &LinearSum,
    boards: &mut [Vector<S>],
    scratch: &mut [Vector<S>],
) -> Mask<S> {
    // How far the sum may rise above its least value, and fall below its greatest, in two's complement.
    let (mut rise, mut fall) = (splat(simd, sum.total as u16), splat(simd, -sum.total as u16));
    for (clique, extremes) in sum.cliques.iter().zip(scratch.as_chunks_mut().0) {
        let [mut lows, mut highs, mut least, mut most] = [splat(simd, 0); 4];
        for &cell in &clique.cells {
            let candidates = boards[usize::from(cell)];
            let low = lowest(!lows & from_lowest(candidates));
            let high = lowest(!highs & from_lowest(candidates.reverse_bits()));
            (lows, least) = (lows | low, least + (low - 1).count_ones() + 1);
            (highs, most) = (highs | high, most - (high - 1).count_ones() + 16);
        }
        *extremes = [lows, highs];
        let (least, most) = if clique.weight > 0 { (least, most) } else { (most, least) };
        rise -= least * clique.weight as u16;
        fall += most * clique.weight as u16;
    }
    for (clique, &[lows, highs]) in sum.cliques.iter().zip(scratch.as_chunks().0) {
        let (up, down) = if clique.weight > 0 { (rise, fall) } else { (fall, rise) };
        let weight = clique.weight.unsigned_abs() as u16;
        let (up, down) = (shift_factor(up, weight), shift_factor(down, weight));
        for &cell in &clique.cells {
            let candidates = &mut boards[usize::from(cell)];
            *candidates &= within_reach(*candidates, lows, up)
                & within_reach(candidates.reverse_bits(), highs, down).reverse_bits();
        }
    }
    (rise | fall).simd_ge(0x8000)
}

/// What to multiply a set by, to raise its digits by `slack / weight`.
#[inline(always)]
fn shift_factor<S: Simd>(slack: Vector<S>, weight: u16) -> Vector<S> {
    let one = splat(slack.simd, 1);
    if weight == 1 {
        return only_if(slack.simd_lt(16), one << (slack & 15));
    }
    let mut factor = one;
    for steps in 1..=16 {
        factor += only_if(slack.simd_ge(weight.saturating_mul(steps)), factor);
    }
    factor
}

/// The digits that are not too high for a cell of a clique whose least sum has the digits `lows`.
#[inline(always)]
fn within_reach<S: Simd>(candidates: Vector<S>, lows: Vector<S>, factor: Vector<S>) -> Vector<S> {
    // The carry stops at the first digit from the cell's lowest up that the least sum does not use.
    let first_unused = (lows + lowest(candidates)) & !lows;
    first_unused * factor - 1
}

#[inline(always)]
pub(super) fn regular<S: Simd>(
    simd: S,
    filter: &Regular,
    boards: &mut [Vector<S>],
    scratch: &mut [Vector<S>],
) -> Mask<S> {
    let automaton = &filter.automaton;
    let (none, all) = (splat(simd, 0), splat(simd, u16::MAX));
    // For each node, all bits in the lanes that reach it. On the way back they must also reach the end.
    let nodes = &mut scratch[..automaton.node_count()];
    nodes.fill(none);
    let Some(start) = automaton.start() else { return none.simd_eq(0) };
    nodes[start as usize] = all;
    for (layer, &cell) in automaton.layers().iter().zip(&filter.cells) {
        for node in layer.clone() {
            let candidates = boards[usize::from(cell)] & nodes[node as usize];
            if candidates.simd_eq(0).all_true() {
                continue;
            }
            for edge in automaton.edges(node) {
                nodes[edge.to as usize] |=
                    only_if((candidates & edge.digits as u16).simd_ne(0), all);
            }
        }
    }
    let failed = nodes[Automaton::END as usize].simd_eq(0);
    for (layer, &cell) in automaton.layers().iter().zip(&filter.cells).rev() {
        let mut kept = none;
        for node in layer.clone() {
            let candidates = boards[usize::from(cell)] & nodes[node as usize];
            let mut onward = none;
            if !candidates.simd_eq(0).all_true() {
                for edge in automaton.edges(node) {
                    onward |= nodes[edge.to as usize] & edge.digits as u16;
                }
            }
            nodes[node as usize] = only_if((onward & candidates).simd_ne(0), all);
            kept |= onward & candidates;
        }
        boards[usize::from(cell)] = kept;
    }
    failed
}
