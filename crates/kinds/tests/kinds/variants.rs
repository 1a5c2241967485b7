//! Variant sudokus in YAML and as f-puzzles documents, and their drawings.

use kinds::{Booklet, Sudoku};
use plugin::{GridPuzzle, GridStyle, Input, Settings};
use serde_json::{Value, json};

const EVERY_CLUE: &str = include_str!("every-clue.yaml");

fn sudoku(text: &str) -> Result<Sudoku, String> {
    let mut entries = Vec::from_iter(plugin::read::<Sudoku>(Input::new("input", text.as_bytes())));
    entries.pop().unwrap().puzzle.map_err(|error| error.to_string())
}

fn small(keys: &str) -> Result<Sudoku, String> {
    sudoku(&format!("grid: \"................\"\n{keys}"))
}

fn document(keys: Value) -> String {
    let mut document = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    document.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    document.to_string()
}

#[test]
fn each_key_means_what_that_of_f_puzzles_does() {
    let (pair, line) = (json!(["R1C1", "R1C2"]), json!([["R1C1", "R2C2", "R2C3"]]));
    let mut cases = vec![
        ("diagonals: falling", json!({"diagonal-": true})),
        ("diagonals: rising", json!({"diagonal+": true})),
        ("diagonals: true", json!({"diagonal+": true, "diagonal-": true})),
        ("anti_knight: true\nanti_king: false", json!({"antiknight": true})),
        ("anti_king: true", json!({"antiking": true})),
        ("disjoint_groups: true", json!({"disjointgroups": true})),
        ("extra_regions: [[r1c1, r1c2]]", json!({"extraregion": [{"cells": pair}]})),
        ("odd: [r1c1]", json!({"odd": [{"cell": "R1C1"}]})),
        ("even: R1C1", json!({"even": [{"cell": "R1C1"}]})),
        ("minimum: [r1c1, r1c2]", json!({"minimum": [{"cell": "R1C1"}, {"cell": "R1C2"}]})),
        ("maximum: [r1c1]", json!({"maximum": [{"cell": "R1C1"}]})),
        ("row_indexers: [r1c1, r1c2]", json!({"rowindexer": [{"cells": pair}]})),
        ("column_indexers: [r1c1, r1c2]", json!({"columnindexer": [{"cells": pair}]})),
        ("box_indexers: [r1c1, r1c2]", json!({"boxindexer": [{"cells": pair}]})),
        (
            "non_consecutive: true\nwhite_dots: [[r1c1, r1c2]]",
            json!({"nonconsecutive": true, "difference": [{"cells": pair}]}),
        ),
        (
            "white_dots: [{cells: [r1c1, r1c2], difference: 2}]\nall_white_dots_given: true",
            json!({"difference": [{"cells": pair, "value": "2"}], "negative": ["difference"]}),
        ),
        (
            "black_dots: [[r1c1, r1c2]]\nall_black_dots_given: true",
            json!({"ratio": [{"cells": pair}], "negative": ["ratio"]}),
        ),
        (
            "black_dots: [{cells: [r1c1, r1c2], ratio: 3}]",
            json!({"ratio": [{"cells": pair, "value": 3}]}),
        ),
        ("x_pairs: [[r1c1, r1c2]]", json!({"xv": [{"cells": pair, "value": "X"}]})),
        (
            "v_pairs: [[r1c1, r1c2]]\nall_xv_given: true",
            json!({"xv": [{"cells": pair, "value": "V"}], "negative": ["xv"]}),
        ),
        (
            "quadruples: [{cells: [r2c2, r2c3, r3c2, r3c3], digits: [1, 1]}]",
            json!({"quadruple": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [1, 1]}]}),
        ),
        (
            "clones: [{cells: [r1c1], copy: [r3c3]}]",
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}]}),
        ),
        (
            "arrows: [{bulb: r1c1, line: [r2c2, r2c3]}]",
            json!({"arrow": [{"cells": ["R1C1"], "lines": line}]}),
        ),
        (
            "little_killers: [{from: r1c3, direction: down-left, sum: 6}]",
            json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": "6"}]}),
        ),
        (
            "sandwiches: [{row: 2, sum: 0}]",
            json!({"sandwichsum": [{"cell": "R2C0", "value": "0"}]}),
        ),
        (
            "x_sums: [{row: 2, from: right, sum: 5}]",
            json!({"xsum": [{"cell": "R2C5", "value": "5"}]}),
        ),
        (
            "skyscrapers: [{column: 3, count: 2}]",
            json!({"skyscraper": [{"cell": "R0C3", "value": "2"}]}),
        ),
        (
            "x_sums: [{column: 3, from: bottom, sum: 5}]",
            json!({"xsum": [{"cell": "R5C3", "value": "5"}]}),
        ),
        (
            "whispers: [{cells: [r1c1, r2c2, r2c3], difference: 3}]",
            json!({"whispers": [{"lines": line, "value": "3"}]}),
        ),
        ("regions: none", json!({"grid": vec![vec![json!({"region": null}); 4]; 4]})),
    ];
    let lines = [
        ("thermometers", "thermometer"),
        ("slow_thermometers", "slowthermometer"),
        ("palindromes", "palindrome"),
        ("between_lines", "betweenline"),
        ("lockout_lines", "lockout"),
        ("renban_lines", "renban"),
        ("nabner_lines", "nabner"),
        ("whispers", "whispers"),
        ("region_sum_lines", "regionsumline"),
        ("entropic_lines", "entropicline"),
        ("modular_lines", "modularline"),
        ("zipper_lines", "zipperline"),
        ("double_arrows", "doublearrow"),
    ];
    let lines = lines.map(|(ours, theirs)| {
        (format!("{ours}: [[r1c1, r2c2, r2c3]]"), json!({theirs: [{"lines": line}]}))
    });
    cases.extend(lines.iter().map(|(yaml, json)| (&**yaml, json.clone())));
    let mut grid = json!(vec![vec![json!({}); 4]; 4]);
    grid[0][0] = json!({"region": null, "givenPencilMarks": [2, 4]});
    cases.push((
        "regions: [.abb, aabb, ccdd, ccdd]\nno_region: .\npencil_marks: {r1c1: [2, 4]}",
        json!({"grid": grid}),
    ));

    let plain = small("").unwrap();
    assert!(sudoku("size: 4\nanti_king: false").unwrap().sudoku() == plain.sudoku());
    for (yaml, keys) in cases {
        let ours = small(yaml).unwrap();
        assert!(ours.sudoku() == sudoku(&document(keys)).unwrap().sudoku(), "{yaml}");
        assert!(ours.sudoku() != plain.sudoku(), "{yaml}");

        // A drawing reads back as the same rules, or is refused.
        let drawing = ours.write(&ours.givens(), GridStyle::Drawing { colour: false });
        match sudoku(&drawing) {
            Ok(again) => assert!(again.sudoku() == ours.sudoku(), "{drawing}"),
            Err(error) => assert!(error.contains("this rule would be ignored"), "{error}"),
        }
    }
}

#[test]
fn a_fault_is_named_at_its_place() {
    for (yaml, expected) in [
        ("thermometer: [[r1c1, r1c2]]", "input:2:1: unknown key `thermometer`"),
        ("thermometers: [r1c1, r1c2]", "input:2:16: a line needs at least two cells"),
        ("renban_lines: [[r1c1, r1c5]]", "input:2:23: r1c5 is outside the 4×4 grid"),
        ("anti_knight: yes please", "input:2:14: expected true or false"),
        ("white_dots: [[r1c1, r1c2, r1c3]]", "input:2:14: expected 2 cells, but found 3"),
        ("arrows: [{bulb: r1c1}]", "input:2:10: this needs the key `line`"),
        ("arrows: [{bulb: r1c1, line: [r1c1, r1c2]}]", "input:2:29: this line begins in its bulb"),
        (
            "sandwiches: [{row: 1, column: 1, sum: 2}]",
            "input:2:14: this needs either a `row` or a `column`",
        ),
        ("sandwiches: [{row: 1, sum: 2, sum: 3}]", "input:2:31: the key `sum` is given twice"),
        ("x_sums: [{row: 1, from: top, sum: 2}]", "input:2:25: expected one of: left, right"),
        (
            "little_killers: [{from: r2c2, direction: down-left, sum: 5}]",
            "input:2:18: this little killer must point",
        ),
        ("size: 6", "input:2:7: `size` is 6, but the grid is 4×4"),
        ("pencil_marks: {r1c1: [5]}", "input:2:23: expected a digit from 1 to 4"),
    ] {
        let error = small(yaml).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    let error = sudoku(&document(json!({"odd": [{"cell": "R9C9"}]}))).unwrap_err();
    assert!(error.starts_with("input:1:91: odd[0].cell: R9C9 is outside"), "{error}");
}

#[test]
fn a_rule_under_a_bare_grid_is_not_passed_over() {
    for rule in [
        "anti_knight: true",
        "thermometers: [[r1c1, r1c2]]",
        "arrows: [{bulb: r1c1, line: r1c2}]",
        "thermometers:\n  - [r1c2, r1c3]",
    ] {
        let error = sudoku(&format!("1234\n3412\n....\n....\n{rule}")).unwrap_err();
        assert!(error.contains("this rule would be ignored"), "{error}");
    }
}

#[test]
fn a_title_may_have_any_escape_of_json() {
    let text = document(json!({"title": "TITLE"})).replace("TITLE", r"\ud83d\ude00 \/ \u00e9");
    let entry = plugin::read::<Sudoku>(Input::new("input", text.as_bytes())).next().unwrap();
    assert_eq!(entry.name.as_deref(), Some("😀 / é"), "{:?}", entry.puzzle.err());
}

#[test]
fn every_clue_is_drawn_and_has_a_sentence() {
    let svg = |yaml: &str| {
        let mut booklet = Booklet::default();
        booklet.add(&sudoku(yaml).unwrap(), None, &Settings::default());
        booklet.svg()
    };
    let (grid, rules) = EVERY_CLUE.split_at(EVERY_CLUE.find("thermometers").unwrap());
    let bare = svg(grid);
    let notes = |svg: &str| svg.matches("text-anchor=\"start\"").count();
    let shapes = |svg: &str| svg.matches('<').count() - 2 * notes(svg);
    for rule in rules.lines() {
        let drawn = svg(&format!("{grid}{rule}"));
        assert!(notes(&drawn) > notes(&bare) && shapes(&drawn) > shapes(&bare), "{rule}");
        assert!(!drawn.contains("Teal cells") && !drawn.contains("NaN"), "{rule}");
    }
}

#[test]
fn every_rule_is_written_as_yaml_that_reads_back() {
    let others = [
        "diagonals: rising\nanti_king: true\npencil_marks: {r1c1: [2, 4]}",
        "diagonals: true\nwindows: true\ndisjoint_groups: true\nextra_regions: [[r1c1, r3c3]]",
        "regions: [aa.., aa.., ..bb, ...b]\nno_region: .\ncages: [{cells: [r1c4, r2c4]}]",
        "regions: none\nanti_knight: true\nnon_consecutive: true\nall_xv_given: true",
        "black_dots: [{cells: [r1c1, r1c2], ratio: 3}]\nall_black_dots_given: true",
        "white_dots: [{cells: [r1c1, r1c2], difference: 2}]\nall_white_dots_given: true",
        "x_sums: [{row: 2, from: right, sum: 6}, {column: 3, from: bottom, sum: 10}]",
    ];
    for original in others.map(small).into_iter().chain([sudoku(EVERY_CLUE)]) {
        let original = original.unwrap();
        let yaml = original.to_yaml().unwrap();
        assert_eq!(sudoku(&yaml).unwrap().sudoku(), original.sudoku(), "{yaml}");
    }
}

#[test]
fn yaml_is_not_written_without_one_of_two_minimum_rules() {
    let minimum = |column| sudoku::Variant::Minimum(vec![sudoku::Cell::new(0, column)]);
    let rules = sudoku::Rules::classic().with(minimum(0)).unwrap().with(minimum(4)).unwrap();
    let puzzle = sudoku::Sudoku::new(rules, sudoku::Grid::empty(9).unwrap()).unwrap();
    assert_eq!(Sudoku::from(puzzle).to_yaml(), None);
}
