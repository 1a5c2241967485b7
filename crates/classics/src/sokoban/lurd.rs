//! Moves in LURD notation: a small letter for a step, a capital for a push.

use std::collections::VecDeque;

use super::floor::{Blocked, Floor, Square};

const LETTERS: [char; 4] = ['l', 'u', 'r', 'd'];

/// The letters for [`walk`].
pub(super) fn push(
    floor: &Floor,
    blocked: Blocked,
    player: Square,
    shift: (Square, Square),
) -> Option<String> {
    let directions = walk(floor, blocked, player, shift)?;
    let (&push, steps) = directions.split_last()?;
    let mut letters: String = steps.iter().map(|&step| LETTERS[step]).collect();
    letters.push(LETTERS[push].to_ascii_uppercase());
    Some(letters)
}

/// The directions of the shortest walk from `player` to the box on `from`, and last that of the push.
pub(super) fn walk(
    floor: &Floor,
    mut blocked: Blocked,
    player: Square,
    (from, to): (Square, Square),
) -> Option<Vec<usize>> {
    let push = (0..4).find(|&direction| floor.next(from, direction) == to)?;
    let behind = floor.next(from, push ^ 2);
    // Search backwards from where the walk ends, and note at each square which way leads there.
    let mut ways = vec![None; floor.len()];
    let mut queue = VecDeque::from([behind]);
    blocked[behind] = true;
    while let Some(square) = queue.pop_front() {
        for direction in 0..4 {
            let next = floor.next(square, direction);
            if !std::mem::replace(&mut blocked[next], true) {
                ways[next] = Some(direction ^ 2);
                queue.push_back(next);
            }
        }
    }
    let (mut moves, mut square) = (Vec::new(), player);
    while square != behind {
        let direction = ways[square]?;
        moves.push(direction);
        square = floor.next(square, direction);
    }
    moves.push(push);
    Some(moves)
}
