//! `trace`, `audit` and `compare`.

use serde_json::json;

use crate::{feed, run};

#[test]
fn the_romania_trace_is_the_textbooks() {
    let events = run("trace --format json puzzles/graphs/romania.yaml").json();
    let selected = events
        .iter()
        .filter(|event| event["event"] == "select")
        .map(|event| json!([event["state"], event["f"]]));
    let expected = json!([
        ["Arad", 366],
        ["Sibiu", 393],
        ["Rimnicu", 413],
        ["Fagaras", 415],
        ["Pitesti", 417],
        ["Bucharest", 418]
    ]);
    assert_eq!(json!(selected.collect::<Vec<_>>()), expected);
}

#[test]
fn a_trace_records_the_search_that_solve_runs() {
    for puzzle in [
        "puzzles/sudoku/killer.yaml --expand propagate",
        "puzzles/graphs/romania.yaml",
        "puzzles/mazes/trap.maze",
        "--kind tiles 413726580",
        "--kind queens 6",
        "puzzles/sokoban/warehouse.xsb",
    ] {
        for strategy in ["bfs", "astar", "ida-star"] {
            let solved = &run(&format!("solve --stats --format json -s {strategy} {puzzle}"))
                .json()[0]["stats"];
            let traced = run(&format!("trace --format json --max-steps 20 -s {strategy} {puzzle}"))
                .json()
                .pop()
                .unwrap();
            for key in ["expanded", "generated", "max_frontier", "stored"] {
                assert_eq!(traced["stats"][key], solved[key], "{key} of {strategy} on {puzzle}");
            }
        }
        for (format, start) in [("dot", "digraph"), ("html", "<!doctype html>")] {
            let ran = run(&format!("trace --format {format} {puzzle}"));
            assert!(ran.code == 0 && ran.out.contains(start), "{format} of {puzzle}: {}", ran.err);
        }
    }
}

#[test]
fn an_audit_proves_refutes_or_says_that_it_did_neither() {
    let verdicts = |ran: crate::Ran| {
        (ran.code, ran.json()[0]["admissible"].clone(), ran.json()[0]["consistent"].clone())
    };
    assert_eq!(
        verdicts(run("audit --format json puzzles/graphs/romania.yaml")),
        (0, json!(true), json!(true))
    );
    assert_eq!(
        verdicts(run("audit --format json --max-nodes 3 puzzles/graphs/romania.yaml")),
        (3, json!(null), json!(null))
    );

    let steep =
        "kind: graph\nstart: S\ngoal: G\nedges: [[S, A, 1], [A, G, 3]]\nheuristic: {S: 4, A: 1}";
    assert_eq!(verdicts(feed("audit --format json", steep)), (1, json!(true), json!(false)));
    let high = feed("audit --format json", steep.replace("A: 1", "A: 3.5"));
    assert_eq!(
        high.json()[0]["admissible_counterexample"],
        json!({"state": "A", "h": 3.5, "cost": 3, "path": ["S", "A"]})
    );
    let text = feed("audit", steep.replace("A: 1", "A: 3.5")).out;
    assert!(text.contains("away\n  A is reached from the start by S → A\n"), "{text}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn the_built_in_kinds_step_backwards_correctly() {
    for file in [
        "graphs/detour.yaml",
        "mazes/courtyard.map.scen",
        "tiles/small.yaml",
        "sokoban/warehouse.xsb",
    ] {
        let ran = run(&format!("audit --format json puzzles/{file}"));
        assert_eq!(ran.json()[0]["backward"], true, "{ran:?}");
    }
}

#[test]
fn a_comparison_has_a_row_for_each_run_and_totals() {
    let two = "{kind: queens, size: 6, name: '=cmd|<b>'}\n{kind: queens, size: 8}";
    let compare = |format: &str| {
        feed(&format!("compare --strategies dfs,bfs --max-nodes 500 --format {format}"), two)
    };
    let runs: Vec<_> =
        compare("json").json().iter().map(|run| json!([run["strategy"], run["status"]])).collect();
    assert_eq!(
        json!(runs),
        json!([["dfs", "solved"], ["bfs", "solved"], ["dfs", "solved"], ["bfs", "stopped"]])
    );

    let (table, csv) = (compare("table"), compare("csv").out);
    assert!(
        table.code == 0
            && table.out.contains("stopped: nodes")
            && table.out.contains("solved 1 of 2"),
        "{table:?}"
    );
    assert!(csv.contains("1,\"'=cmd|<b>\",\"dfs\"") && csv.lines().count() == 7, "{csv}");
    assert!(compare("markdown").out.contains(r"### =cmd\|\<b\>"));
    assert!(compare("html").out.contains("<h2>=cmd|&lt;b&gt;</h2>"));

    let nodes = run("compare --format json --strategies dfs --expand first-empty,fewest,propagate puzzles/sudoku/easy.txt").json();
    assert_eq!(
        json!(nodes.iter().map(|run| &run["stats"]["expanded"]).collect::<Vec<_>>()),
        json!([4208, 51, 0])
    );
}
