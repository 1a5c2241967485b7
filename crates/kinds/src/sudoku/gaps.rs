//! A note for a line or a dot whose cells do not touch. That is allowed, but is usually a typing mistake.

use sudoku::{Cell, Part, Rules, Variant};

/// The note for the first such clue.
pub(super) fn note(rules: &Rules) -> Option<String> {
    rules.parts().find_map(|part| {
        let Part::Clue(clue) = part else { return None };
        let [from, to] = gap(clue.variant()?)?;
        let name = clue.name();
        Some(format!(
            "{from} and {to} do not touch, and the {name} that joins them skips the cells between"
        ))
    })
}

fn gap(variant: &Variant) -> Option<[Cell; 2]> {
    use Variant::*;
    let cells = match variant {
        Difference(pair, _) | Ratio(pair, _) | X(pair) | V(pair) => &pair[..],
        Arrow { line, .. }
        | Thermometer(line)
        | SlowThermometer(line)
        | Palindrome(line)
        | Between(line)
        | Lockout(line)
        | Renban(line)
        | Nabner(line)
        | Whispers(line, _)
        | RegionSum(line)
        | Entropic(line)
        | Modular(line)
        | Zipper(line)
        | DoubleArrow(line) => line,
        _ => return None,
    };
    let is_gap = |[a, b]: &[Cell; 2]| a.row.abs_diff(b.row) > 1 || a.column.abs_diff(b.column) > 1;
    cells.array_windows().copied().find(is_gap)
}
