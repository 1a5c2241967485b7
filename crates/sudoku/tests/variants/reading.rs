//! What the f-puzzles reader accepts, refuses and leaves unread.

use serde_json::{Value, json};
use sudoku::text::{Parsed, read_fpuzzles};
use sudoku::{Cell, Rules, Solver};

/// An empty 4×4 grid with these keys.
pub(super) fn document(keys: Value) -> Value {
    let mut document = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    document.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    document
}

fn read(keys: Value) -> Parsed {
    read_fpuzzles(&document(keys).to_string()).unwrap()
}

fn with_first_cell(cell: Value) -> Value {
    let mut grid = document(json!({}))["grid"].take();
    grid[0][0] = cell;
    json!({"grid": grid})
}

#[test]
fn what_is_off_or_empty_or_only_a_note_changes_nothing() {
    let plain = read(json!({})).sudoku;
    for keys in [
        json!({"antiknight": false, "thermometer": [], "arrow": null, "negative": [], "newrule": false, "other": []}),
        json!({"solution": [4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2, 1, 2, 3, 4], "fogofwar": ["R1C1"], "author": "A"}),
        json!({"xv": [{"cells": ["R1C1", "R1C2"]}], "sandwichsum": [{"cell": "R0C1", "value": ""}]}),
        json!({"thermometer": [{"lines": [["R1C1"]]}], "arrow": [{"cells": ["R1C1"], "lines": []}]}),
        with_first_cell(
            json!({"value": 3, "c": "#fff", "centerPencilMarks": [1], "givenPencilMarks": []}),
        ),
    ] {
        assert!(read(keys.clone()).sudoku == plain, "{keys}");
    }
}

#[test]
fn a_fault_is_named_with_the_way_to_it() {
    let cage = |value: Value| json!({"killercage": [{"cells": ["R1C1"], "value": value}]});
    for (keys, expected) in [
        (json!({"antiqueen": true}), "antiqueen: unknown key `antiqueen`, which may be a rule"),
        (json!({"antiqueen": "yes"}), "antiqueen: unknown key"),
        (json!({"snake": [{"cells": ["R1C1"]}]}), "snake: unknown key `snake`"),
        (
            json!({"renban": [{"lines": [["R1C1", "R1C2"]], "value": "2"}]}),
            "renban[0].value: unknown key",
        ),
        (
            json!({"negative": ["quadruple"]}),
            r#"negative[0]: expected "ratio", "difference" or "xv""#,
        ),
        (json!({"antiknight": "yes"}), "antiknight: expected true or false"),
        (json!({"size": 5}), "grid: there are 4 rows here, but `size` is 5"),
        (json!({"size": 1000}), "size: the size must be from 1 to 64"),
        (cage("<10".into()), r#"killercage[0].value: expected a whole number, but found "<10""#),
        (cage((-3).into()), "killercage[0].value: expected a whole number"),
        (json!({"odd": [{"cell": "R5C1"}]}), "odd[0].cell: R5C1 is outside the 4×4 grid"),
        (json!({"ratio": [{"cells": ["R1C1"]}]}), "ratio[0].cells: expected 2 cells, but found 1"),
        (
            json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "XV"}]}),
            r#"xv[0].value: expected "X" or "V""#,
        ),
        (
            json!({"thermometer": [{"cells": ["R1C1", "R1C2"]}]}),
            "thermometer[0].cells: unknown key",
        ),
        (
            json!({"xsum": [{"cell": "R0C0", "value": 3}]}),
            "xsum[0].cell: this clue is not in the margin",
        ),
        (
            json!({"xsum": [{"cell": "R2C2", "value": 3}]}),
            "xsum[0].cell: this clue is not in the margin",
        ),
        (
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": []}]}),
            "clone[0]: this clone has two parts",
        ),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": [["R2C2", "R2C3"]]}]}),
            "arrow[0]: this arrow begins at r2c2, outside its bulb",
        ),
        (
            json!({"littlekillersum": [{"cell": "R0C1", "direction": "DR", "value": 6, "cells": ["R1C2"]}]}),
            "littlekillersum[0].cells: these are not the cells that the clue points at",
        ),
        (
            with_first_cell(json!({"value": 5, "given": true})),
            "grid[0][0].value: expected a digit from 1 to 4",
        ),
        (with_first_cell(json!({"doubler": true})), "grid[0][0].doubler: unknown key"),
        (
            with_first_cell(json!({"region": 3})),
            "grid[0][0]: region 3, which begins at r1c1, has 5 cells",
        ),
        (json!({"grid": null, "cells": [[{}]]}), "this is SudokuPad's own format"),
    ] {
        let error = read_fpuzzles(&document(keys).to_string()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn drawings_and_text_are_unread_unless_they_copy_a_rule() {
    let line = json!([["R1C1", "R1C2"]]);
    let copies = json!({
        "renban": [{"lines": line}], "xsum": [{"cell": "R0C1", "value": "3"}],
        "line": [{"lines": line}], "text": [{"cells": ["R0C1"], "fromConstraint": "X Sum"}],
        "cage": [{"value": "msgcorrect: Well done"}],
    });
    assert_eq!(read(copies).unread, [""; 0]);

    let mut keys = with_first_cell(json!({"value": 1}));
    keys["line"] = json!([{"lines": line, "fromConstraint": "Renban"}]);
    keys["cage"] = json!([{"cells": ["R3C3"]}, {"cells": ["R4C4"]}]);
    keys["ruleset"] = "Lines are\nrenbans.".into();
    let unread = [
        "1 drawn line (at r1c1)",
        "2 drawn cages (the first at r3c3)",
        "1 digit not marked as given",
        "the rule text \"Lines are renbans.\"",
    ];
    let parsed = read(keys);
    assert_eq!(parsed.unread, unread);
    assert!(parsed.note.unwrap().contains("left out"));
}

#[test]
fn cells_may_lack_a_region() {
    let parsed = read(json!({"grid": vec![vec![json!({"region": null}); 4]; 4]}));
    assert_eq!(parsed.sudoku.rules().regions(), [Rules::NO_REGION; 16]);
    assert_eq!(Solver::new().count(&parsed.sudoku, None).found, 576);
}

#[test]
fn a_negative_ratio_forbids_2_and_says_so_if_no_dot_has_it() {
    let parsed =
        read(json!({"negative": ["ratio"], "ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}));
    assert!(parsed.note.unwrap().contains("ratio 2"));
    assert!(Solver::new().true_candidates(&parsed.sudoku).digits(Cell::new(0, 0)).is_empty());
}
