//! The lines under a drawn board that list the rules which it does not show.

use crate::{Cell, Clue, Group, GroupKind, Rules, Variant};

/// Begins a line of the legend, so that the reader can tell it from prose.
const BULLET: &str = "◆ ";

pub(super) fn of_group(group: &Group) -> String {
    let sum = group.sum().map(|sum| format!(" = {sum}")).unwrap_or_default();
    let bullet = if let GroupKind::Cage | GroupKind::Other(_) = group.kind() { "" } else { BULLET };
    format!("{bullet}{group}: {}{sum}\n", names(group.cells()))
}

pub(super) fn of_regions(rules: &Rules) -> String {
    let cells = Cell::all(rules.size()).zip(rules.regions());
    let outside = Vec::from_iter(
        cells.filter(|&(_, &region)| region == Rules::NO_REGION).map(|(cell, _)| cell),
    );
    if outside.is_empty() {
        String::new()
    } else {
        format!("{BULLET}in no region: {}\n", names(&outside))
    }
}

pub(super) fn of_clue(clue: &Clue, size: usize) -> String {
    use Variant::*;
    let Some(variant) = clue.variant() else {
        return format!("{BULLET}{clue}: {}\n", names(&clue.cells()));
    };
    let details = match variant {
        Difference(pair, value) => format!("{}, difference {value}", names(pair)),
        Ratio(pair, value) => format!("{}, ratio {value}", names(pair)),
        Whispers(line, least) => format!("{}, difference {least}", names(line)),
        Quadruple(cells, digits) => format!("{}, digits {}", names(cells), names(digits)),
        Clones(left, right) | Arrow { bulb: left, line: right } => {
            format!("{} = {}", names(left), names(right))
        }
        LittleKiller(ray, value)
        | Sandwich(ray, value)
        | XSum(ray, value)
        | Skyscraper(ray, value) => {
            format!("{} to {}, clue {value}", ray.first, ray.cells(size).pop().unwrap_or(ray.first))
        }
        _ if variant.cells().is_empty() => return format!("{BULLET}{clue}\n"),
        _ => names(&variant.cells()),
    };
    format!("{BULLET}{clue}: {details}\n")
}

/// Whether this is a line of a legend.
pub(super) fn is_line(text: &str) -> bool {
    let cage = text.strip_prefix("cage ").and_then(|rest| rest.split_once(": r"));
    cage.is_some_and(|(number, _)| number.parse::<u16>().is_ok())
        || text
            .strip_prefix(BULLET)
            .is_some_and(|rest| rest.contains(": r") || rest.trim_end().ends_with(" rule"))
}

fn names(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}
