//! The format of f-puzzles.com and its browser extensions, as JSON and as links.

mod clues;
mod error;
mod grid;
mod link;
mod lz_string;
mod unread;
mod value;

use miniserde::json::Value;

pub use self::error::FpuzzlesError;
pub(super) use self::link::{read_links, short_link};
use self::value::{Object, Result, is_off};
use super::parsed::Parsed;
use super::source::{ReadError, Token};
use super::style::Shape;
use crate::{Rules, Variant};

/// Text and settings, which do not change the solution. A stored `solution` may be stale, so it is not used.
const OTHER_KEYS: [&str; 13] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "solution",
    "fogofwar",
    "foglight",
    "negative",
];

/// The keys that switch on a rule of the whole grid.
const SWITCHES: [(&str, Variant); 6] = [
    ("diagonal-", Variant::FallingDiagonal),
    ("diagonal+", Variant::RisingDiagonal),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::DisjointGroups),
    ("nonconsecutive", Variant::NonConsecutive),
];

const OTHER_RATIOS: &str = "where there is no dot, the ratio 2 is ruled out as well as those of the black dots; \
                            some solvers allow it";

const REMOVE_TEXT: &str = "remove what stands before the document's first `{`";

const ENTRIES: &str = "the digits that are not marked as given are a player's, and were left out";

/// Reads a puzzle in the JSON format of f-puzzles. For a link, use a [`Reader`](super::Reader) or `parse`.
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

fn read(document: &Value) -> Result<Parsed> {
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
    Ok(Parsed {
        name: title.map(String::from),
        note: has_other_ratios
            .then_some(OTHER_RATIOS)
            .or((unread::entries(document) > 0).then_some(ENTRIES)),
        unread: unread::of(document, is_known),
        ..Parsed::new(cells.with_rules(rules)?, Shape::default(), 1)
    })
}

/// The error for a line of text that has a rule of an f-puzzles document. Reading on could take the document's
/// stored solution for the puzzle.
pub(super) fn rule_in_text(line: &Token) -> Option<ReadError> {
    let key = line.text().match_indices("\":").find_map(|(end, _)| {
        let (key, value) = (
            line.text()[line.text().ceil_char_boundary(end.saturating_sub(24))..end]
                .rsplit('"')
                .next()?,
            line.text()[end + 2..].trim_start(),
        );
        let is_rule = (SWITCHES.iter().any(|(switch, _)| *switch == key)
            && value.starts_with("true"))
            || (clues::fields(key).is_some() && value.starts_with('['));
        is_rule.then_some(key)
    })?;
    let error =
        line.part(key).error("this rule would be ignored, because the input is not read as JSON");
    Some(error.in_sudoku(true).with_help(REMOVE_TEXT))
}

/// The error for a `brace` in a text, if its `first_key` shows that it opens an f-puzzles document.
pub(super) fn document_in_text(brace: &Token, first_key: &str) -> Option<ReadError> {
    let error = brace.error("this JSON document is not read, because other text stands before it");
    is_known(first_key).then(|| error.in_sudoku(true).with_help(REMOVE_TEXT))
}

fn is_known(key: &str) -> bool {
    OTHER_KEYS.contains(&key)
        || unread::DRAWINGS.iter().any(|(drawing, _)| *drawing == key)
        || SWITCHES.iter().any(|(switch, _)| *switch == key)
        || clues::fields(key).is_some()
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
