//! The rules about cells that are near each other.

use std::collections::HashSet;

use super::Fault;
use crate::Cell;
use crate::rules::clue::Clue;
use crate::rules::rule_set::Rules;
use crate::rules::variant::Variant;

/// Each cell with each cell that is one of these `steps` away, in rows and columns.
pub(super) fn moves(size: usize, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for cell in Cell::all(size) {
        pairs.extend(steps.iter().filter_map(|&step| Some([cell, cell.offset(step, size)?])));
    }
    pairs
}

/// Each of the `cells` with each adjacent cell that is not one of them.
pub(super) fn outward(cells: &[Cell], size: usize) -> Vec<[Cell; 2]> {
    let cells: HashSet<_> = cells.iter().collect();
    let mut pairs = moves(size, &[(-1, 0), (0, -1), (0, 1), (1, 0)]);
    pairs.retain(|[own, other]| cells.contains(own) && !cells.contains(other));
    pairs
}

/// The greater digit divided by the lesser, if that is a whole number.
pub(super) fn ratio(a: u8, b: u8) -> Option<u32> {
    let (low, high) = (a.min(b), a.max(b));
    high.is_multiple_of(low).then_some(u32::from(high / low))
}

pub(super) fn negative_difference(clue: &mut Clue, rules: &Rules) {
    let mut differences = vec![1];
    for variant in variants(rules) {
        if let &Variant::Difference(_, value) = variant {
            differences.push(value);
        }
    }
    clue.pairs(without_dots(rules), |a, b| !differences.contains(&a.abs_diff(b).into()));
}

pub(super) fn negative_ratio(clue: &mut Clue, rules: &Rules) {
    let mut ratios = vec![Some(2)];
    for variant in variants(rules) {
        if let &Variant::Ratio(_, value) = variant {
            ratios.push(Some(value));
        }
    }
    clue.pairs(without_dots(rules), |a, b| !ratios.contains(&ratio(a, b)));
}

/// The pairs of adjacent cells with no dot between them.
pub(super) fn without_dots(rules: &Rules) -> Vec<[Cell; 2]> {
    unmarked(rules, dot)
}

pub(super) fn without_xv(rules: &Rules) -> Vec<[Cell; 2]> {
    unmarked(rules, xv)
}

/// A negative rule is stated for the pairs that have no mark when it is added, so a mark that came later
/// would contradict it.
pub(super) fn check_order(added: &Variant, rules: &Rules) -> Result<(), Fault> {
    use Variant::{NegativeDifference, NegativeRatio, NegativeXv, NonConsecutive};
    let is_negative: fn(&Variant) -> bool = match (dot(added), xv(added)) {
        (Some(_), _) => |each| matches!(each, NonConsecutive | NegativeDifference | NegativeRatio),
        (_, Some(_)) => |each| matches!(each, NegativeXv),
        _ => return Ok(()),
    };
    if variants(rules).any(is_negative) {
        return Err("must be added before the rule for the cells that have none");
    }
    Ok(())
}

fn dot(variant: &Variant) -> Option<[Cell; 2]> {
    match *variant {
        Variant::Difference(pair, _) | Variant::Ratio(pair, _) => Some(pair),
        _ => None,
    }
}

fn xv(variant: &Variant) -> Option<[Cell; 2]> {
    match *variant {
        Variant::X(pair) | Variant::V(pair) => Some(pair),
        _ => None,
    }
}

/// The pairs of adjacent cells between which there is no `mark`.
fn unmarked(rules: &Rules, mark: fn(&Variant) -> Option<[Cell; 2]>) -> Vec<[Cell; 2]> {
    let in_order = |[a, b]: [Cell; 2]| [a.min(b), a.max(b)];
    let marked: HashSet<_> = variants(rules).filter_map(mark).map(in_order).collect();
    let mut pairs = moves(rules.size(), &[(0, 1), (1, 0)]);
    pairs.retain(|pair| !marked.contains(pair));
    pairs
}

fn variants(rules: &Rules) -> impl Iterator<Item = &Variant> {
    rules.clues().iter().filter_map(Clue::variant)
}
