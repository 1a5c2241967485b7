//! A generated sudoku with its rules, in the forms that the command reads back.

use serde_json::{Value, json};
use sudoku::text::{Alphabet, Style};
use sudoku::{Grid, Group, GroupKind, Part, Rules, Sudoku};

/// One label for each of the 64 regions that there can be.
const LABELS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@$";

/// A sudoku that has no rule which these forms lack. The writers take nothing else, and so drop none.
pub(super) struct Writable<'a> {
    givens: &'a Grid,
    /// A row of labels for each row, unless the regions are the usual boxes.
    regions: Option<Vec<String>>,
    has_diagonals: bool,
    cages: Vec<&'a Group>,
}

impl<'a> Writable<'a> {
    pub(super) fn of(sudoku: &'a Sudoku) -> Option<Self> {
        let (rules, size) = (sudoku.rules(), sudoku.size());
        let (mut diagonals, mut cages) = (0, Vec::new());
        for part in rules.parts() {
            let Part::Group(group) = part else { return None };
            match group.kind() {
                GroupKind::Row | GroupKind::Column => {}
                GroupKind::Box | GroupKind::Region if group.cells().len() == size => {}
                GroupKind::Diagonal => diagonals += 1,
                GroupKind::Cage => cages.push(group),
                _ => return None,
            }
        }
        let row = |row: &[u8]| {
            row.iter()
                .map(|&region| LABELS.get(usize::from(region)).copied().map(char::from))
                .collect()
        };
        let labels = rules.regions().chunks(size).map(row).collect::<Option<_>>()?;
        let is_usual = Rules::new(size).is_ok_and(|usual| usual.regions() == rules.regions());
        let (givens, regions) = (sudoku.givens(), (!is_usual).then_some(labels));
        matches!(diagonals, 0 | 2).then_some(Self {
            givens,
            regions,
            has_diagonals: diagonals == 2,
            cages,
        })
    }
}

fn cells(cage: &Group) -> Vec<String> {
    cage.cells().iter().map(ToString::to_string).collect()
}

/// The givens, with the region map beside them if there is one. A line has no room for other rules.
pub(super) fn line(sudoku: &Writable<'_>) -> Option<String> {
    let mut line = Alphabet::default().line(sudoku.givens);
    if let Some(rows) = &sudoku.regions {
        line += &format!(" {}", rows.concat());
    }
    (!sudoku.has_diagonals && sudoku.cages.is_empty()).then(|| line + "\n")
}

pub(super) fn yaml(sudoku: &Writable<'_>) -> String {
    let indented =
        |text: String| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
    // The first line of a block sets its indent, so the numbers are padded on their right.
    let padded = |row: &[u8]| {
        row.iter()
            .map(|&digit| format!("{:<3}", Alphabet::default().symbol(digit)))
            .collect::<String>()
            .trim_end()
            .to_owned()
            + "\n"
    };
    let grid = if sudoku.givens.size() <= 9 {
        Style::default().write(sudoku.givens)
    } else {
        sudoku.givens.rows().map(padded).collect()
    };
    let mut text = format!("grid: |\n{}", indented(grid));
    if let Some(rows) = &sudoku.regions {
        text += &format!("regions: |\n{}", indented(rows.join("\n")));
    }
    if sudoku.has_diagonals {
        text += "diagonals: true\n";
    }
    for (place, cage) in sudoku.cages.iter().enumerate() {
        let sum = cage.sum().map(|sum| format!("sum: {sum}, ")).unwrap_or_default();
        text += &format!(
            "{}  - {{{sum}cells: [{}]}}\n",
            if place == 0 { "cages:\n" } else { "" },
            cells(cage).join(", ")
        );
    }
    text
}

pub(super) fn json(sudoku: &Writable<'_>, index: u64) -> String {
    let cages: Vec<Value> =
        sudoku.cages.iter().map(|cage| json!({"sum": cage.sum(), "cells": cells(cage)})).collect();
    let givens: Vec<_> = sudoku.givens.rows().collect();
    let mut object = json!({"index": index, "kind": "sudoku", "givens": givens});
    if let Some(rows) = &sudoku.regions {
        object["regions"] = rows.clone().into();
    }
    if sudoku.has_diagonals {
        object["diagonals"] = true.into();
    }
    if !cages.is_empty() {
        object["cages"] = cages.into();
    }
    format!("{object}\n")
}
