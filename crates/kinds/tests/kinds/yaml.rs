//! What counts as YAML, and what a document's values mean.

use plugin::{Input, Verdict};

use crate::{PUZZLE, read, solve};

#[test]
fn a_rule_is_never_dropped_whichever_key_comes_first() {
    for first in
        ["thermos:\n  - [r1c1, r1c2]", "thermos: r1c1-r1c2", "anti_queen: true", "Thermos: [r1c1]"]
    {
        for grid in ["grid", "givens"] {
            let error = solve(&format!("{first}\n{grid}: {PUZZLE}")).unwrap_err();
            assert!(error.contains("input:1:1: unknown key"), "{first}: {error}");
        }
    }
}

#[test]
fn keys_after_the_givens_count() {
    let text = "givens: |\n  1.....\n  ......\n  ......\n  ......\n  ......\n  ......\nbox: [3, 2]";
    let entry = plugin::read::<kinds::Sudoku>(Input::new("input", text.as_bytes())).next().unwrap();
    assert_eq!(entry.puzzle.unwrap().sudoku().rules().boxes(), Some((3, 2)));
}

#[test]
fn labels_above_a_grid_are_not_yaml() {
    let rows: Vec<_> =
        PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect();
    for text in [
        format!("Difficulty: hard\n{}", rows.join("\n")),
        format!("size: 9\nauthor: Ann\n\n{}", rows.join("\n")),
        format!("Puzzle: {PUZZLE}"),
    ] {
        assert_eq!(solve(&text).unwrap().unique, Some(true), "{text}");
    }
}

#[test]
fn names_that_only_look_alike_stay_apart() {
    for (wide, narrow) in [("駅１", "駅1"), ("１", "1"), ("Ａ", "A")] {
        let text =
            format!("kind: graph\nstart: S\ngoal: G\nedges: [[S, {wide}, ２], [{narrow}, G, 3]]");
        assert_eq!(solve(&text).unwrap().verdict, Verdict::Unsolvable(None), "{wide}");
        assert_eq!(
            solve(&text.replace(&format!("[{narrow},"), &format!("[{wide},"))).unwrap().cost(),
            Some(5.0)
        );
    }
}

#[test]
fn full_width_keys_and_punctuation_are_read_unless_names_would_merge() {
    let text =
        "kind： Ｇraph\nｓｔａｒｔ： S\ngoal： G\nedges： ［［S， 駅１， 2］， ［駅１， G， 3］］";
    assert_eq!(solve(text).unwrap().cost(), Some(5.0));
    assert!(solve(&text.replacen("駅１", "駅1", 1)).is_err());
}

#[test]
fn a_bad_document_spoils_only_itself() {
    let good = format!("{{\"grid\": \"{PUZZLE}\"}}\n");
    for text in [
        format!("{good}{{\"grid\": [1, }}\n{good}"),
        format!("grid: {PUZZLE}\n---\ngrid: [\n---\ngrid: {PUZZLE}"),
        format!("- grid: {PUZZLE}\n- grid: [!x, 1]\n- grid: {PUZZLE}"),
    ] {
        let are_read: Vec<_> =
            read("input", &text).iter().map(|entry| entry.puzzle.is_ok()).collect();
        assert_eq!(are_read, [true, false, true], "{text}");
    }
}
