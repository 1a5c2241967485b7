//! The parts of a document that may state a rule to a person, but not to a solver.

use std::collections::HashSet;

use miniserde::json::Value;

use super::clues;
use super::keys::{DRAWINGS, is_known};
use super::value::{self, Object};

/// The fields with which extensions mark the drawing of one of their rules.
const COPY_MARKS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];
/// The keys of rules that the site draws itself.
const NEVER_COPIED: [&str; 2] = ["killercage", "extraregion"];

/// The most characters of a text that are quoted.
const QUOTED: usize = 400;

/// A phrase for each such part, such as `2 drawn lines (the first at r1c1)`.
pub(super) fn of(document: Object<'_>) -> Vec<String> {
    let mut phrases = drawings(document);
    let entries = entries(document);
    if entries > 0 {
        phrases.push(format!("{} not marked as given", counted(entries, "digit")));
    }
    // SudokuPad keeps further text in cages, as `rules: …`.
    let in_cages =
        items(document.get("cage")).iter().filter_map(|cage| value::text(field(cage, "value")));
    let in_cages = in_cages.filter_map(|text| text.strip_prefix("rules:"));
    for text in value::text(document.get("ruleset")).into_iter().chain(in_cages) {
        phrases.extend(quoted(text).map(|text| format!("the rule text {text}")));
    }
    for key in document.keys().filter(|key| !is_known(key)) {
        let text = value::text(document.get(key)).and_then(quoted);
        phrases.extend(text.map(|text| format!("the `{key:.40}` text {text}")));
    }
    phrases
}

/// The number of digits in the grid that are not marked as given.
pub(super) fn entries(document: Object<'_>) -> usize {
    let is_entry =
        |cell: &&Value| !value::is_off(field(cell, "value")) && value::is_off(field(cell, "given"));
    items(document.get("grid")).iter().flat_map(items).filter(is_entry).count()
}

fn drawings(document: Object<'_>) -> Vec<String> {
    if DRAWINGS.iter().all(|(key, _)| value::is_off(document.get(key))) {
        return Vec::new();
    }
    let keys =
        document.keys().filter(|key| clues::fields(key).is_some() && !NEVER_COPIED.contains(key));
    let rules = Vec::from_iter(keys.flat_map(|key| items(document.get(key))));
    let ruled_cells: HashSet<_> = rules.iter().flat_map(|rule| cells(rule)).collect();
    let ruled_lines: HashSet<_> = rules.iter().flat_map(|rule| lines(rule)).collect();
    // A drawing that only copies a rule is not reported. Its mark does not prove that, since the
    // site keeps the drawing but drops the rule if the extension is missing.
    let is_copy = |drawing: &Value| {
        if lines(drawing).next().is_some() {
            return lines(drawing).all(|line| ruled_lines.contains(&line));
        }
        COPY_MARKS.iter().any(|mark| !value::is_off(field(drawing, mark)))
            && cells(drawing).all(|cell| ruled_cells.contains(cell))
    };
    let mut phrases = Vec::new();
    for (key, name) in DRAWINGS {
        let unread = items(document.get(key)).iter().filter(|drawing| !is_copy(drawing));
        // A drawing without cells holds settings.
        let places = Vec::from_iter(unread.filter_map(|drawing| cells(drawing).next()));
        if let Some(first) = places.first() {
            let at = if places.len() == 1 { "at" } else { "the first at" };
            phrases.push(format!(
                "{} ({at} {:.12})",
                counted(places.len(), name),
                first.to_lowercase()
            ));
        }
    }
    phrases
}

/// These parts are not read as rules, so a value of the wrong shape is no error, and counts as
/// empty.
fn items(list: &Value) -> &[Value] {
    value::items(list).unwrap_or_default()
}

fn field<'a>(object: &'a Value, key: &str) -> &'a Value {
    Object::of(object).map_or(&Value::Null, |object| object.get(key))
}

/// The lines of a rule or a drawing, each as the names of its cells.
fn lines(object: &Value) -> impl Iterator<Item = Vec<&str>> {
    items(field(object, "lines"))
        .iter()
        .map(|line| items(line).iter().filter_map(value::text).collect())
}

fn cells(object: &Value) -> impl Iterator<Item = &str> {
    let others = items(field(object, "cells")).iter().chain([field(object, "cell")]);
    lines(object).flatten().chain(others.filter_map(value::text))
}

fn counted(count: usize, name: &str) -> String {
    format!("{count} {name}{}", if count == 1 { "" } else { "s" })
}

/// The text on one line and in quotes, unless it is empty.
fn quoted(text: &str) -> Option<String> {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    let more = if line.chars().count() > QUOTED { "…" } else { "" };
    (!line.is_empty()).then(|| format!("\"{line:.QUOTED$}{more}\""))
}
