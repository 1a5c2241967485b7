//! Positions that say where a graph's nodes are drawn.

use plugin::Input;

use super::read;

const ROADS: &str = "start: A\ngoal: C\nedges: [[A, B, 2], [B, C, 3]]\n";

/// Each node's position in the picture, relative to the first node's.
fn drawn(positions: &str) -> Vec<[f64; 2]> {
    let text = format!("{ROADS}positions: {positions}");
    let entry = plugin::read::<kinds::Graph>(Input::new("input", text.as_bytes())).next().unwrap();
    let positions = entry.puzzle.unwrap().positions();
    assert!(positions.as_flattened().iter().all(|&coordinate| coordinate > 0.0));
    let relative = |at: &[f64; 2]| [0, 1].map(|axis| (at[axis] - positions[0][axis]).round());
    positions.iter().map(relative).collect()
}

#[test]
fn nodes_keep_their_offsets_and_may_be_on_no_edge() {
    let expected = [[0.0, 0.0], [2.0, -8.0], [5.0, 0.0], [3.0, 1.0]];
    assert_eq!(drawn("{C: [2, 4], A: [-3, 4], B: [-1, -4], D: [0, 5]}"), expected);
}

#[test]
fn nodes_without_a_position_stand_in_a_row_below() {
    assert_eq!(drawn("{A: [7, 7]}"), [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0]]);
}

#[test]
fn a_wrong_position_is_named() {
    for (positions, message) in [
        ("[1, 2]", "4:12: expected a position for each node"),
        ("{A: [1]}", "4:16: expected a position for each node"),
        ("{A: [1, x]}", "4:20: expected a number"),
        ("{A: [1, 1e9]}", "4:16: a coordinate must be from -10000 to 10000"),
    ] {
        let error = read(&format!("{ROADS}positions: {positions}"), "").unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
