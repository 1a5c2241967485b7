//! What the names of a header's columns, or of an edge's attributes, mean.

use super::draft::Draft;
use super::error::{ReadError, Result};

/// A name counts if any of its words is one of these.
const FROM: &[&str] = &["from", "source", "src", "origin", "start", "tail", "parent", "u"];
const TO: &[&str] = &["to", "target", "dst", "dest", "destination", "end", "head", "child", "v"];
/// The names of a cost, in groups. A name in an earlier group is preferred.
const COSTS: [&[&str]; 3] = [
    &["cost"],
    &["weight", "w"],
    &["distance", "dist", "length", "km", "miles", "time", "minutes", "duration", "price", "value"],
];
/// Columns that hold numbers, but no cost.
const SERIALS: &[&str] = &["id", "index", "key", "no", "unnamed"];

/// The columns that are named as an edge's two ends.
pub(super) fn ends(names: &[&str]) -> Option<[usize; 2]> {
    let find = |known: &[&str]| {
        let is_exact = |name: &&str| is_one_of(name, known);
        let is_end = |name: &&str| has_word(name, known) && !is_cost(name);
        names.iter().position(is_exact).or_else(|| names.iter().position(is_end))
    };
    Some([find(FROM)?, find(TO)?]).filter(|[from, to]| from != to)
}

/// The first two columns that are neither serial numbers nor costs.
pub(super) fn likely_ends(names: &[&str]) -> [usize; 2] {
    let is_other = |name: &str| name.is_empty() || is_one_of(name, SERIALS) || is_cost(name);
    let mut indices = (0..names.len()).filter(|&index| !is_other(names[index]));
    indices.next().zip(indices.next()).map_or([0, 1], Into::into)
}

/// The column of the costs: the one that `--cost` names, or that is named like a cost, or else the
/// only one with numbers. `offset` is where the names stand.
pub(super) fn cost(
    offset: usize,
    names: &[&str],
    ends: &[usize],
    has_numbers: impl Fn(usize) -> bool,
    draft: &mut Draft<'_>,
) -> Result<Option<usize>> {
    let columns_where = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (0..names.len()).filter(|index| !ends.contains(index) && test(*index)).collect()
    };
    let is_numeric = |index: usize| {
        has_numbers(index) && !names[index].is_empty() && !has_word(names[index], SERIALS)
    };
    let named = |costs: &&[&str]| {
        Some(columns_where(&|index| has_word(names[index], costs))).filter(|all| !all.is_empty())
    };
    let candidates = match draft.flags.cost {
        Some(wanted) => columns_where(&|index| names[index].eq_ignore_ascii_case(wanted)),
        None => COSTS.iter().find_map(named).unwrap_or_else(|| columns_where(&is_numeric)),
    };
    match candidates[..] {
        [] => Ok(None),
        [only] => {
            draft.use_cost_column(names[only]);
            Ok(Some(only))
        }
        [first, second, ..] => {
            let (first, second) = (names[first], names[second]);
            let message = format!("the cost could be {first:?} or {second:?}: choose with --cost");
            Err(ReadError::new(offset, message))
        }
    }
}

/// Whether a column of this name says of each edge whether it is one-way.
pub(super) fn is_direction(name: &str) -> bool {
    is_one_of(name, &["type", "directed", "oneway", "one_way", "one-way"])
}

/// Whether the `value` in the [direction](is_direction) column `name` makes an edge one-way, if it says.
pub(super) fn is_one_way(name: &str, value: &str) -> Option<bool> {
    let (yes, no): (&[_], &[_]) = if name.eq_ignore_ascii_case("type") {
        (&["directed"], &["undirected"])
    } else {
        (&["true", "yes", "1"], &["false", "no", "0"])
    };
    if is_one_of(value, yes) { Some(true) } else { is_one_of(value, no).then_some(false) }
}

fn is_cost(name: &str) -> bool {
    COSTS.iter().any(|costs| has_word(name, costs))
}

fn is_one_of(name: &str, known: &[&str]) -> bool {
    known.iter().any(|word| word.eq_ignore_ascii_case(name))
}

/// Whether a name such as `from_node`, `FromNodeId` or `Distance (km)` has one of the `known` words.
fn has_word(name: &str, known: &[&str]) -> bool {
    let bytes = name.as_bytes();
    let is_boundary =
        |at: usize| match (at.checked_sub(1).map(|before| bytes[before]), bytes.get(at)) {
            (Some(before), Some(after)) => {
                let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
                !(is_letter(before) && is_letter(*after))
                    || (before.is_ascii_lowercase() && after.is_ascii_uppercase())
            }
            _ => true,
        };
    (0..bytes.len()).filter(|&at| is_boundary(at)).any(|at| {
        known.iter().any(|word| {
            let found = bytes.get(at..at + word.len());
            found.is_some_and(|found| found.eq_ignore_ascii_case(word.as_bytes()))
                && is_boundary(at + word.len())
        })
    })
}
