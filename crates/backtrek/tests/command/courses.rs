//! A course's conventions, `grade`, exercises, and traces for slides.

use std::fs;

use serde_json::{Value, json};

use crate::{command, feed, finish, run, run_on};

const DETOUR: &str = "puzzles/graphs/detour.yaml";

fn selected(arguments: &str) -> Vec<String> {
    let events = run(&format!("trace --format json {arguments}")).json();
    let selections = events.iter().filter(|event| event["event"] == "select");
    selections.map(|event| event["state"].as_str().unwrap().to_owned()).collect()
}

fn grade(arguments: &str, order: &str) -> (i32, Value) {
    let mut command = command(&format!("grade --format json {arguments} --order"));
    command.arg(order);
    let ran = finish(command, "");
    (ran.code, ran.json().remove(0))
}

#[test]
fn each_command_follows_the_conventions() {
    let flags = "puzzles/graphs/inconsistent.yaml -s astar --visited expanded";
    assert_eq!(selected(flags), ["S", "B", "C", "A", "G"]);
    assert_eq!(grade(flags, "S,B,C,A,G").1["correct"], true);
    for command in ["solve", "compare"] {
        assert_eq!(run(&format!("{command} --format json {flags}")).json()[0]["cost"], 6);
    }
    let table = run(&format!("trace {flags}")).out;
    assert!(
        table.contains("if the heuristic is consistent")
            && table.contains("drop C (3): already expanded"),
        "{table}"
    );
}

#[test]
fn a_depth_limit_proves_nothing_unless_it_cut_nothing_off() {
    let status = |limit| {
        let ran = feed(
            &format!("solve --format json --depth-limit {limit}"),
            "{start: A, goal: Z, edges: [[A, B], [Y, Z]]}",
        );
        (ran.code, ran.json()[0]["status"].clone())
    };
    assert_eq!([status(1), status(2)], [(3, json!("stopped")), (1, json!("unsolvable"))]);
}

#[test]
fn a_comparison_leaves_out_the_strategies_that_cannot_follow() {
    let runs = run(&format!("compare {DETOUR} --format json --goal-test generated")).json();
    assert!(runs.iter().all(|run| run["status"] == "solved") && runs.len() == 10, "{runs:?}");
    let refused = run(&format!("solve {DETOUR} -s anytime-beam --ties name"));
    assert!(refused.code == 2 && refused.err.contains("cannot follow"), "{refused:?}");
}

#[test]
fn a_traced_order_is_graded_as_correct_and_any_swap_as_wrong() {
    for puzzle in
        [DETOUR, "puzzles/mazes/trap.maze", "--kind queens 4", "puzzles/sokoban/warehouse.xsb"]
    {
        for method in
            ["-s dfs --visited expanded", "-s bfs --goal-test selected", "-s astar --ties path"]
        {
            let arguments = format!("{puzzle} {method}");
            let mut order = selected(&arguments);
            assert_eq!(grade(&arguments, &order.join(";")).0, 0, "{arguments}");
            order.swap(1, 2);
            let (code, wrong) = grade(&arguments, &order.join(";"));
            assert_eq!(
                (code, &wrong["step"], &wrong["expected"]),
                (1, &json!(2), &json!(order[2])),
                "{arguments}"
            );
        }
    }
}

#[test]
fn a_grade_explains_each_kind_of_mistake() {
    for (strategy, order, expected, words) in [
        ("ucs", "S,A", json!("C"), "Not A: its cost so far, g = 3, is not the lowest."),
        ("ucs", "S,C,B", json!("A"), "ties go to the node that has waited longest"),
        ("ucs", "S,C,C", json!("A"), "Not C: it was taken at step 2"),
        ("ucs", "S,G", json!("C"), "no node of that name has been generated yet"),
        ("ucs", "S,C", json!("A"), "The search goes on."),
        ("ucs", "S,C,B,A,E,F,D,G", json!("A"), "would be right with --ties newest."),
        ("dfs", "S,A,D,G,B", json!(null), "The search has already ended."),
        ("bfs", "S,A,B,C,D,G", json!("G"), "would be right with --goal-test selected."),
        ("ida-star", "S,A", json!("C"), "Not A: step 1 skipped it: beyond the bound."),
    ] {
        let (code, wrong) = grade(&format!("{DETOUR} -s {strategy}"), order);
        assert_eq!((code, &wrong["expected"]), (1, &expected), "{order}");
        assert!(wrong["message"].as_str().unwrap().contains(words), "{wrong}");
    }
    // Breadth-first search never selects its goal.
    assert_eq!(
        ["s, a, b", "S A B G"].map(|order| grade(&format!("{DETOUR} -s bfs"), order).0),
        [0, 0]
    );
    let (code, late) = grade(&format!("{DETOUR} --timeout 0"), "S,C,B");
    assert_eq!((code, &late["correct"]), (3, &json!(null)));
}

#[test]
fn an_order_is_graded_as_it_is_written_on_paper() {
    let arguments = format!("{DETOUR} -s astar");
    for order in ["S-C-B-E-F-G", "SCBEFG", "S(9), C(9), B, E, F, G."] {
        assert_eq!(grade(&arguments, order).0, 0, "{order}");
    }
    assert_eq!(grade(&arguments, "S-C-A-E").1["step"], 3);
    let dashed = "start: A-1\ngoal: B(2)\nedges: [[A-1, B(2)]]";
    assert_eq!(feed("grade --order A-1,B(2)", dashed).code, 0);
}

#[test]
fn a_tour_follows_conventions_and_says_how_to_list_more() {
    let tour = "puzzles/tours/deliveries.yaml";
    assert_eq!(run(&format!("solve {tour} --ties name --format json")).json()[0]["cost"], 36);
    for command in ["count", "solve --all"] {
        let ran = run(&format!("{command} {tour}"));
        assert!(ran.code == 2 && ran.err.matches("--paths cheapest").count() == 1, "{ran:?}");
    }
}

#[test]
fn an_audit_says_when_there_may_be_no_heuristic() {
    let plain = run("audit puzzles/graphs/roads.txt --start Oak --goal Ash");
    assert!(plain.code == 0 && plain.err.contains("h is 0 at the start"), "{plain:?}");
    assert_eq!(run("audit puzzles/graphs/romania.yaml").err, "");
}

#[test]
fn an_endless_search_is_traced_at_once() {
    let arguments =
        "trace puzzles/graphs/romania.yaml -s dfs --visited off --max-steps 3 --format json";
    let end = run(arguments).json().pop().unwrap();
    assert_eq!(end["stats"]["expanded"], 200_003);
    assert_eq!(end["guarantee"], "may go round a cycle for ever; any solution");
}

#[test]
fn a_trace_says_what_is_known_about_the_puzzle() {
    for (arguments, words) in [
        (
            "puzzles/tiles/unsolvable.yaml --max-nodes 5 --heuristic manhattan",
            "there is no solution: no moves can",
        ),
        ("puzzles/sudoku/clash.txt", "No solution: the givens clash, with 8 twice"),
        ("puzzles/sudoku/killer.yaml --max-nodes 5", "--expand propagate"),
        ("puzzles/sudoku/killer.yaml --expand propagate", "Solved in"),
        ("puzzles/sokoban/warehouse.xsb", "Solved in 4 pushes"),
        ("puzzles/sokoban/warehouse.xsb --format html", "The player walks"),
        ("puzzles/sudoku/easy.txt --format html", "No digit fits in r1c9"),
        (
            "puzzles/sudoku/very-hard.txt --expand propagate --format html",
            "only 6 fits in r6c2; then r5c4 is the only place for 6 in row 5",
        ),
    ] {
        assert!(run(&format!("trace {arguments}")).out.contains(words), "{arguments}");
    }
}

#[test]
fn the_output_files_ending_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, file, start) in [
        ("trace", "a.HTML", "<!doctype"),
        ("trace", "a.svg", "<svg"),
        ("trace", "a.tex", r"\documentclass"),
        ("trace", "a.md", "### astar"),
        ("trace", "a.dot", "digraph"),
        ("trace", "a.txt", "astar:"),
        ("trace --format table", "a.html", "astar:"),
        ("compare", "a.html", "<!doctype"),
        ("compare", "a.md", "### The cheap"),
    ] {
        let path = folder.path().join(file);
        assert_eq!(run_on(&format!("{arguments} {DETOUR} -o"), &path).code, 0);
        assert!(fs::read_to_string(path).unwrap().starts_with(start), "{arguments} {file}");
    }
}

#[test]
fn heuristics_are_compared_side_by_side() {
    let arguments =
        "compare --kind tiles 413726580 -s bfs,astar --heuristic misplaced,manhattan --format";
    let runs = run(&format!("{arguments} json")).json();
    let names = Vec::from_iter(runs.iter().map(|run| &run["heuristic"]));
    assert_eq!(json!(names), json!([null, "misplaced", "manhattan"]));
    assert!(runs[1]["stats"]["expanded"].as_u64() > runs[2]["stats"]["expanded"].as_u64());
    assert!(run(&format!("{arguments} csv")).out.ends_with(",\"manhattan\"\n"));
}

#[test]
fn the_comparison_page_marks_the_best_and_the_dearer_paths() {
    let page = run(&format!("compare {DETOUR} -s dfs,uniform-cost,astar --format html")).out;
    let expanded = page
        .split("<caption>")
        .find(|chart| chart.starts_with("expanded <small>log scale"))
        .unwrap();
    for row in
        [r#""dearer"><th>dfs"#, r#""other"><th>uniform-cost"#, r#""best"><th>astar <small>table"#]
    {
        assert!(expanded.contains(row), "{expanded}");
    }
}

#[test]
fn ida_star_shows_less_memory_than_astar_on_small_puzzles() {
    for puzzle in
        ["graphs/romania.yaml", "graphs/detour.yaml", "tiles/eight.yaml", "mazes/trap.maze"]
    {
        let runs = run(&format!("compare puzzles/{puzzle} -s astar,ida-star --format json")).json();
        assert!(
            runs[1]["stats"]["memory"].as_u64() < runs[0]["stats"]["memory"].as_u64(),
            "{puzzle}"
        );
    }
}

#[test]
fn one_command_writes_a_sheet_and_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, key] = ["sheet.html", "key.html"].map(|name| folder.path().join(name));
    for kind in ["graph", "maze", "tiles"] {
        let mut command = command(&format!("generate --kind {kind} -n 2 --seed 5 --ties name -o"));
        command.arg(&sheet).arg("--key").arg(&key);
        assert_eq!(finish(command, "").code, 0);
        let [sheet, key] = [&sheet, &key].map(|path| fs::read_to_string(path).unwrap());
        assert!(
            sheet.contains("Exercise 2")
                && sheet.contains("ties by name")
                && !sheet.contains("selects")
        );
        assert!(key.contains("--seed 5 -o puzzles.yaml") && !sheet.contains("--seed"));
        assert_eq!(key.matches("<b>astar</b> selects").count(), 2);
    }
    for (arguments, reason) in [
        ("--format sheet", "sudoku puzzles make no exercises"),
        ("--kind tiles -s bfs --moves 20 --format sheet", "too many to work by hand"),
        ("--kind tiles --size 2 --moves 7", "no 2×2 board was found"),
        ("--kind maze --size 2", "from 3 to 100"),
    ] {
        let ran = run(&format!("generate {arguments}"));
        assert!(ran.code == 2 && ran.err.contains(reason), "{ran:?}");
    }
}
