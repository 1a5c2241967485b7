//! Clashes among the givens, as `plugin` reports them.

use plugin::Conflict;
use serde_json::{Value, json};
use sudoku::text::Alphabet;

pub(super) fn described(conflicts: &[sudoku::Conflict], alphabet: &Alphabet) -> Vec<Conflict> {
    conflicts.iter().map(|conflict| one(conflict, alphabet)).collect()
}

/// The value of the key `conflicts` in JSON.
pub(super) fn to_json(conflicts: &[sudoku::Conflict], alphabet: &Alphabet) -> Value {
    conflicts.iter().map(|conflict| one(conflict, alphabet).details).collect()
}

fn one(conflict: &sudoku::Conflict, alphabet: &Alphabet) -> Conflict {
    let (house, cells) = (conflict.group(), conflict.cells());
    let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
    Conflict::new(conflict.message(alphabet)).details(match conflict {
        sudoku::Conflict::Repeat { digit, .. } => {
            json!({"digit": digit, "house": house, "cells": cells})
        }
        sudoku::Conflict::Sum { sum, total, .. } => {
            json!({"sum": sum, "total": total, "house": house, "cells": cells})
        }
        sudoku::Conflict::Clue { clue, .. } => json!({"clue": clue, "cells": cells}),
        _ => json!({"house": house, "cells": cells}),
    })
}
