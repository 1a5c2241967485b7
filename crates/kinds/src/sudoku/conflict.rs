//! A clash among the givens, as any kind's.

use plugin::Conflict;
use serde_json::json;

pub(super) fn described(conflict: &sudoku::Conflict) -> Conflict {
    let (house, cells) = (conflict.group(), conflict.cells());
    let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
    Conflict::new(conflict).details(match conflict {
        sudoku::Conflict::Repeat { digit, .. } => {
            json!({"digit": digit, "house": house, "cells": cells})
        }
        sudoku::Conflict::Sum { sum, total, .. } => {
            json!({"sum": sum, "total": total, "house": house, "cells": cells})
        }
        _ => json!({"house": house, "cells": cells}),
    })
}
