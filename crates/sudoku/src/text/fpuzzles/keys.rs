//! The keys at the top level of a document.

use super::clues;
use crate::Variant;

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
pub(super) const SWITCHES: [(&str, Variant); 6] = [
    ("diagonal-", Variant::FallingDiagonal),
    ("diagonal+", Variant::RisingDiagonal),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::DisjointGroups),
    ("nonconsecutive", Variant::NonConsecutive),
];

/// The keys of drawings, and what one of each is called.
pub(super) const DRAWINGS: [(&str, &str); 5] = [
    ("line", "drawn line"),
    ("circle", "drawn circle"),
    ("rectangle", "drawn rectangle"),
    ("text", "text label"),
    ("cage", "drawn cage"),
];

pub(super) fn is_known(key: &str) -> bool {
    OTHER_KEYS.contains(&key)
        || DRAWINGS.iter().any(|(drawing, _)| *drawing == key)
        || SWITCHES.iter().any(|(switch, _)| *switch == key)
        || clues::fields(key).is_some()
}
