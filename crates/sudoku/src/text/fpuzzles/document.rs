//! Reading a whole document.

use miniserde::json::Value;

use super::error::FpuzzlesError;
use super::keys::{SWITCHES, is_known};
use super::value::{self, Object, Result, is_off};
use super::{clues, grid, unread};
use crate::text::parsed::Parsed;
use crate::text::style::Shape;
use crate::{Rules, Variant};

const OTHER_RATIOS: &str = "where there is no dot, the ratio 2 is ruled out as well as those of the black dots; \
                            some solvers allow it";

const ENTRIES: &str = "the digits that are not marked as given are a player's, and were left out";

/// Reads a puzzle in the JSON format of f-puzzles. For a link, use a [`Reader`](crate::text::Reader) or `parse`.
///
/// ```
/// let json = r#"{"size": 4, "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]],
///     "antiknight": true, "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}]}"#;
/// let puzzle = sudoku::text::read_fpuzzles(json)?.sudoku;
/// assert_eq!(puzzle.solve().solution().unwrap().to_string(), "1234432134122143");
/// # Ok::<(), sudoku::text::FpuzzlesError>(())
/// ```
///
/// # Errors
/// If the JSON is no such puzzle, or has an unknown key that may be a rule.
pub fn read_fpuzzles(json: &str) -> std::result::Result<Parsed, FpuzzlesError> {
    let json = json.trim_start_matches('\u{FEFF}');
    read(&miniserde::json::from_str(json).map_err(|_| FpuzzlesError::new("this is not JSON"))?)
}

pub(super) fn read(document: &Value) -> Result<Parsed> {
    let document = Object::of(document)?;
    if is_off(document.get("grid")) && matches!(document.get("cells"), Value::Array(_)) {
        return Err(FpuzzlesError::sudokupad());
    }
    document.check_keys(is_known)?;
    let cells = grid::read(document)?;
    let mut rules = cells.rules().clone();
    for key in document.keys() {
        rules = document.field(key, |list| clues::add(key, list, rules))?;
    }
    // The negative rules must come after the dots.
    for (key, variant) in SWITCHES {
        if document.field(key, value::switch)? {
            rules = rules.with(variant).map_err(|error| FpuzzlesError::from(error).within(key))?;
        }
    }
    let negatives = document.field("negative", |list| value::list(list, negative))?;
    let has_other_ratios = negatives.contains(&Variant::NegativeRatio) && lacks_ratio_2(&rules);
    for variant in negatives {
        rules = rules.with(variant)?;
    }
    let title = value::text(document.get("title")).map(str::trim).filter(|title| !title.is_empty());
    let note = if has_other_ratios {
        Some(OTHER_RATIOS)
    } else if unread::entries(document) > 0 {
        Some(ENTRIES)
    } else {
        None
    };
    Ok(Parsed {
        name: title.map(String::from),
        note,
        unread: unread::of(document),
        ..Parsed::new(cells.with_rules(rules)?, Shape::default(), 1)
    })
}

fn negative(name: &Value) -> Result<Variant> {
    match value::text(name) {
        Some("ratio") => Ok(Variant::NegativeRatio),
        Some("difference") => Ok(Variant::NegativeDifference),
        Some("xv") => Ok(Variant::NegativeXv),
        _ => Err(value::unexpected(name, r#""ratio", "difference" or "xv""#)),
    }
}

/// Whether there are black dots, and none has the usual ratio.
fn lacks_ratio_2(rules: &Rules) -> bool {
    let mut ratios = Vec::new();
    for clue in rules.clues() {
        if let Some(&Variant::Ratio(_, ratio)) = clue.variant() {
            ratios.push(ratio);
        }
    }
    !ratios.is_empty() && !ratios.contains(&2)
}
