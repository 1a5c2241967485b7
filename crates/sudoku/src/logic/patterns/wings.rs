//! XY-wing and XYZ-wing. A pivot that is x or y has two peers, the wings, which are x or z, and y or z.
//! One of the wings is then z. In an XYZ-wing the pivot may be z too.

use smallvec::SmallVec;

use crate::digits::Digits;
use crate::logic::bits;
use crate::logic::deduction::{Deduction, Evidence};
use crate::logic::scan::Scan;
use crate::logic::technique::Technique;

/// Finds a wing whose pivot has `N` candidates.
pub(in crate::logic) fn find<const N: usize>(scan: &Scan<'_>) -> Option<Deduction> {
    let board = scan.board;
    let mut wings = SmallVec::<[usize; 20]>::new();
    for pivot in
        board.geometry.all_cells().filter(|&cell| bits::has_exactly(board.candidates(cell), N))
    {
        let is_wing = |&peer: &usize| {
            let digits = board.candidates(peer);
            bits::has_exactly(digits, 2)
                & bits::has_exactly(digits & board.candidates(pivot), N - 1)
        };
        wings.clear();
        wings.extend(board.geometry.peers(pivot).filter(is_wing));
        for (index, &one) in wings.iter().enumerate() {
            if let Some(wing) =
                wings[index + 1..].iter().find_map(|&other| wing::<N>(scan, pivot, [one, other]))
            {
                return Some(wing);
            }
        }
    }
    None
}

fn wing<const N: usize>(
    scan: &Scan<'_>,
    pivot: usize,
    [one, other]: [usize; 2],
) -> Option<Deduction> {
    let (board, geometry) = (scan.board, scan.board.geometry);
    let z = board.candidates(one) & board.candidates(other);
    let (x, y) = (board.candidates(one) ^ z, board.candidates(other) ^ z);
    if !bits::has_exactly(z, 1) || board.candidates(pivot) & !z != x | y {
        return None;
    }
    let targets = geometry.peers(one).filter(|&cell| {
        board.candidates(cell) & z != 0
            && geometry.are_peers(cell, other)
            && (N == 2 || geometry.are_peers(cell, pivot))
    });
    let technique = [Technique::XyWing, Technique::XyzWing][N - 2];
    Some(Deduction::removing(technique, board, targets.map(|cell| (cell, z)))?.because(scan, |words| {
        let holders = if N == 2 { vec![one, other] } else { vec![pivot, one, other] };
        let [x, y, z] = [x, y, z].map(|digit| words.all_of(digit));
        let reason = format!(
            "{} is {}. If it is {x}, then {} is {z}; if it is {y}, then {} is {z}. In any case one of {} is {z}",
            words.cell(pivot),
            words.one_of(board.candidates(pivot)),
            words.cell(one),
            words.cell(other),
            words.cells(holders),
        );
        Evidence::new(reason).pattern([pivot, one, other], Digits::MAX)
    }))
}
