//! Flags that do not apply.

use crate::run;

const GRAPH: &str = "puzzles/graphs/romania.yaml";

#[test]
fn a_flag_that_changes_nothing_gets_one_note() {
    for (arguments, flag) in [
        ("solve -s astar --width 5", "--width"),
        ("count --weight 3", "--weight"),
        ("trace -s bfs,dfs --heuristic table", "--heuristic"),
        ("compare -s astar --expand fewest", "--expand"),
        ("solve --alphabet 0-F", "--alphabet"),
    ] {
        let ran = run(&format!("{arguments} {GRAPH} {GRAPH}"));
        assert_eq!(ran.err.matches(&format!("{flag} has no effect")).count(), 1, "{ran:?}");
        assert_eq!(ran.code, 0);
    }
}

#[test]
fn a_flag_that_applies_gets_none() {
    for arguments in ["solve -s beam --width 5", "compare --weight 3", "trace --heuristic table"] {
        assert_eq!(run(&format!("{arguments} {GRAPH}")).err, "");
    }
}

#[test]
fn only_the_chosen_puzzle_is_answered_after_an_error() {
    let small = "1.34.4....4.432.";
    for command in ["trace --max-steps 1", "grade --order start", "hint", "explain"] {
        let ran = run(&format!("{command} missing.txt {small} {small} --puzzle 4 --format json"));
        assert!(ran.err.contains("there is no puzzle 4"), "{ran:?}");
        assert!(ran.json().iter().all(|result| result["status"] == "error"), "{ran:?}");
    }
    let ran = crate::feed("trace", "kind: queens\nsize: x\n---\nkind: queens\nsize: 1\n");
    assert_eq!((ran.code, &*ran.out), (2, ""));
}

#[test]
fn a_page_of_steps_reports_an_unreadable_second_input() {
    let ran = run("hint --format html 1.34.4....4.432. missing.txt");
    assert!(ran.code == 2 && ran.err.contains("no such file"), "{}", ran.err);
}

#[test]
fn the_sudoku_commands_offer_no_flags_of_other_kinds() {
    for command in ["hint", "explain", "candidates", "print"] {
        let help = run(&format!("{command} --help")).out;
        assert!(help.contains("--alphabet") && !help.contains("--start"), "{help}");
        assert!(!help.contains("sokoban"), "{help}");
    }
}

#[test]
fn the_variable_for_sudoku_does_not_stop_other_generators() {
    let mut capped = crate::command("generate --kind maze --seed 1");
    capped.env("BACKTREK_SIMD", "scalar");
    assert_eq!(crate::finish(capped, ""), run("generate --kind maze --seed 1"));
}

#[test]
fn grade_and_explore_write_json_to_a_json_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("result.json");
    for command in ["grade --order Arad", "explore"] {
        crate::run_on(&format!("{command} {GRAPH} -o"), &file);
        let json = run(&format!("{command} {GRAPH} --format json")).out;
        assert_eq!(std::fs::read_to_string(&file).unwrap(), json);
    }
}

#[test]
fn the_key_may_not_be_the_sheet_under_another_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("inner")).unwrap();
    let mut command = crate::command("generate --kind graph -o a.html --key inner/../a.html");
    command.current_dir(folder.path());
    let ran = crate::finish(command, "");
    assert!(ran.code == 2 && ran.err.contains("the same file"), "{ran:?}");
}
