//! The rules along lines.

use super::Fault;
use crate::Cell;
use crate::rules::clue::Clue;
use crate::rules::rule_set::Rules;

/// Up to this many equal sums get an equation for every pair, which lets the solver deduce more.
const MAX_COMPARED_SUMS: usize = 8;

/// Each cell with the next.
pub(super) fn steps(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    line.array_windows().copied()
}

/// The pairs of cells that are equally far from the middle.
pub(super) fn opposites(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    line.iter().zip(line.iter().rev()).take(line.len() / 2).map(|(&a, &b)| [a, b])
}

/// The two ends, and the cells between them.
pub(super) fn split(line: &[Cell]) -> Result<([Cell; 2], &[Cell]), Fault> {
    match line {
        [first, inner @ .., last] => Ok(([*first, *last], inner)),
        _ => Err("needs two ends"),
    }
}

pub(super) fn arrow(
    clue: &mut Clue,
    bulb: &[Cell],
    line: &[Cell],
    size: usize,
) -> Result<(), Fault> {
    let mut bulb = bulb.to_vec();
    bulb.sort_unstable();
    bulb.dedup();
    match bulb.len() {
        _ if line.is_empty() => return Err("has no line"),
        0 => return Err("has no bulb"),
        2.. if size > 9 => return Err("has a bulb of several cells, which needs digits up to 9"),
        7.. => return Err("has a bulb of more than six cells"),
        _ => {}
    }
    let number = bulb.into_iter().rev().zip(0..).map(|(cell, place)| (cell, -(10_i32.pow(place))));
    clue.sum(line.iter().map(|&cell| (cell, 1)).chain(number), 0);
    Ok(())
}

/// The ends differ by at least `gap`, and each inner digit passes a test against the lower and the
/// higher of them.
pub(super) fn ends(
    clue: &mut Clue,
    line: &[Cell],
    gap: usize,
    allows: fn(u8, u8, u8) -> bool,
) -> Result<(), Fault> {
    let (ends, inner) = split(line)?;
    // The ends are read first. The state is their digits, with 0 for one that is still to come.
    let step = |state, digit: u8| match state {
        (0, 0) => Some((digit, 0)),
        (first, 0) => (usize::from(digit.abs_diff(first)) >= gap)
            .then_some((digit.min(first), digit.max(first))),
        (low, high) => allows(low, high, digit).then_some(state),
    };
    clue.automaton(&[&ends, inner].concat(), (0, 0), step, |_| true);
    Ok(())
}

pub(super) fn renban(clue: &mut Clue, line: &[Cell]) {
    let mut cells = line.to_vec();
    cells.sort_unstable();
    cells.dedup();
    clue.all_pairs(&cells, |a, b| a != b && usize::from(a.abs_diff(b)) < cells.len());
}

/// Any three consecutive cells differ in `rank`, which has three values. So do the cells of a line
/// of two.
pub(super) fn ranks(clue: &mut Clue, line: &[Cell], rank: impl Fn(u8) -> u8) {
    let apart = |distance| line.iter().zip(line.iter().skip(distance)).map(|(&a, &b)| [a, b]);
    let differ = |a, b| rank(a) != rank(b);
    // `all_pairs` would ignore a cell that the line visits twice within three steps.
    clue.pairs(apart(1).chain(apart(2)).filter(|[a, b]| a == b || line.len() == 2), differ);
    for three in line.windows(3) {
        clue.all_pairs(three, differ);
    }
    // It follows that the ranks repeat every three cells, which the solver would be slow to find.
    clue.pairs(apart(3), |a, b| rank(a) == rank(b));
}

pub(super) fn zipper(clue: &mut Clue, line: &[Cell]) {
    let mut parts = Vec::from_iter(opposites(line).map(Vec::from));
    if line.len() % 2 == 1 {
        parts.push(vec![line[line.len() / 2]]);
    }
    equal_sums(clue, parts);
}

/// The unbroken stretches of a line that lie within one region. A loop has no break where it closes.
pub(super) fn stretches(line: &[Cell], rules: &Rules) -> Vec<Vec<Cell>> {
    let region = |cell: &Cell| rules.regions()[cell.index(rules.size())];
    let mut line = line.to_vec();
    if line.len() > 2 && line.first() == line.last() {
        line.pop();
        let first_stretch = line.iter().take_while(|cell| region(cell) == region(&line[0])).count();
        line.rotate_left(first_stretch);
    }
    let stretches = line.chunk_by(|a, b| region(a) == region(b));
    stretches.filter(|cells| region(&cells[0]) != Rules::NO_REGION).map(Vec::from).collect()
}

pub(super) fn equal_sums(clue: &mut Clue, mut parts: Vec<Vec<Cell>>) {
    parts.sort_by_key(Vec::len);
    // Comparing each part with the shortest is enough for all to be equal. If that is one cell, comparing
    // the others would not let the solver deduce more.
    let compares_all = parts.len() <= MAX_COMPARED_SUMS && parts.iter().all(|part| part.len() > 1);
    let compared = if compares_all { parts.len() } else { 1 };
    for (place, first) in parts.iter().enumerate().take(compared) {
        for second in &parts[place + 1..] {
            let added = second.iter().map(|&cell| (cell, 1));
            clue.sum(added.chain(first.iter().map(|&cell| (cell, -1))), 0);
        }
    }
}
