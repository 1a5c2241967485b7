//! Editing a puzzle by hand. Each kind reads the puzzle, changes it, and writes a new text.

mod graph;
mod maze;
mod sudoku;
mod tiles;
mod yaml;

use serde::{Deserialize, Serialize};
use trace::Shape;

pub(crate) use self::sudoku::original;
use crate::fault::Fault;
use crate::work::Work;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Maze(maze::Edit),
    Graph(graph::Edit),
    Tiles(tiles::Edit),
    Sudoku(sudoku::Edit),
}

/// A puzzle as its editor in the page needs it.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Outline {
    Maze(maze::Outline),
    Graph(graph::Outline),
    Tiles(tiles::Outline),
    Sudoku(sudoku::Outline),
}

/// `None` if the puzzle can only be edited as text.
pub(crate) fn outline(kind: &str, work: &Work) -> Result<Option<Outline>, Fault> {
    Ok(match kind {
        "maze" => maze::outline(work)?.map(Outline::Maze),
        "graph" => graph::outline(work)?.map(Outline::Graph),
        "tiles" => Some(Outline::Tiles(tiles::outline(work)?)),
        "sudoku" => Some(Outline::Sudoku(sudoku::outline(work)?)),
        _ => None,
    })
}

pub(crate) fn apply(mut work: Work, edits: &[Edit]) -> Result<Work, Fault> {
    for edit in edits {
        work = match edit {
            Edit::Maze(edit) => maze::apply(&work, edit),
            Edit::Graph(edit) => graph::apply(&work, edit),
            Edit::Tiles(edit) => tiles::apply(&work, edit),
            Edit::Sudoku(edit) => sudoku::apply(&work, edit),
        }?;
    }
    // An edit must never leave a text that cannot be read.
    work.entry()?.get()?;
    Ok(work)
}

/// Where the states with these labels are in the picture, if its kind has a place for each state.
pub(crate) fn places(kind: &str, work: &Work, labels: &[&str]) -> Result<Vec<Shape>, Fault> {
    match kind {
        "maze" => maze::places(work, labels),
        "graph" => graph::places(work, labels),
        _ => Ok(Vec::new()),
    }
}
