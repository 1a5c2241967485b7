//! The questions about paths, and optimising, through the command.

use serde_json::{Value, json};

use crate::{feed, run};

const DIAMOND: &str = "{kind: graph, start: S, goal: G, edges: [[S, A, 1], [S, B, 1], [A, G, 1], [B, G, 1], [A, B, 3], [S, G, 9]]}";

fn room(side: usize) -> String {
    let cells = format!("S{}G", ".".repeat(side * side - 2));
    cells.as_bytes().chunks(side).map(|row| String::from_utf8_lossy(row) + "\n").collect()
}

#[test]
fn paths_are_listed_in_order() {
    let list = |paths: &str| feed(&format!("solve --format line --paths {paths}"), DIAMOND).out;
    let cheapest = "2\tS → A → G\n2\tS → B → G\n";
    assert_eq!([list("cheapest"), list("2")], [cheapest, cheapest]);
    let costs: String = list("9").lines().map(|line| &line[..1]).collect();
    assert_eq!(costs, "22559");
    let none = feed("solve --paths 3 --kind maze", "S#G");
    assert_eq!((none.code, none.out.as_str()), (1, "unsolvable\n"));
}

#[test]
fn paths_are_counted_without_listing_them() {
    let count = |flags: &str, input: &str| feed(&format!("count --paths cheapest {flags}"), input);
    assert_eq!(count("--kind maze", &room(30)).out, "30067266499541040\n");
    assert_eq!(count("--kind maze --limit 5", &room(30)).out, "at least 5\n");
    for (input, cause) in
        [(room(70), "too many paths"), (DIAMOND.replace("B, 3", "B, 0"), "costs nothing")]
    {
        let ran = count("", &input);
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    }
    let endless = feed("solve --paths cheapest --kind maze --timeout 0.05 --format line", room(30));
    assert!(endless.code == 3 && endless.out.ends_with("\nstopped\n"));
}

#[test]
fn counting_goals_points_to_paths() {
    for arguments in ["count", "solve --all"] {
        assert!(feed(arguments, DIAMOND).err.contains("--paths"));
        assert_eq!(feed(&format!("{arguments} --paths cheapest"), DIAMOND).err, "");
    }
    assert_eq!(run("count --kind queens 6").err, "");
}

#[test]
fn an_anytime_search_gives_its_best_and_a_bound() {
    let result =
        |flags: &str| run(&format!("solve --format json puzzles/graphs/romania.yaml {flags}"));
    let facts =
        |result: &Value| ["status", "cost", "bound", "optimal"].map(|key| result[key].clone());
    for strategy in ["branch-and-bound", "anytime-beam"] {
        assert_eq!(
            json!(facts(&result(&format!("-s {strategy}")).json()[0])),
            json!(["solved", 418, 418, true])
        );
    }
    let stopped = run(
        "solve --format json puzzles/tiles/eight.yaml -s anytime-beam --heuristic manhattan --max-nodes 2000",
    );
    let [status, cost, bound, optimal] = facts(&stopped.json()[0]);
    assert_eq!((stopped.code, status, optimal), (3, json!("stopped"), json!(false)));
    assert!(bound.as_u64().unwrap() <= 31 && cost.as_u64().unwrap() >= 31);
}

#[test]
fn a_total_leaves_out_the_cost_of_a_run_that_was_stopped() {
    let flags = "-s anytime-beam --heuristic manhattan --max-nodes 2000 --format csv --kind tiles";
    let ran = run(&format!("compare {flags} 867254301 123456708"));
    let costs: Vec<_> = ran.out.lines().skip(1).map(|row| row.split(',').nth(5).unwrap()).collect();
    assert!(!costs[0].contains('"') && costs[1..] == ["1", "1"], "{ran:?}");
}

#[test]
fn a_heuristic_that_overestimates_proves_nothing() {
    let misled = DIAMOND.replace("kind: graph", "kind: graph, heuristic: {A: 50, B: 50}");
    let result = &feed("solve -s anytime-beam --format json", &misled).json()[0];
    assert!(result["optimal"] != true && result["bound"].is_null(), "{result}");
    assert_eq!(feed("count --paths cheapest -s astar", &misled).out, "2\n");
}

#[test]
fn strategies_have_their_other_names() {
    for (alias, name) in [
        ("dijkstra", "uniform-cost"),
        ("ucs", "uniform-cost"),
        ("greedy", "best-first"),
        ("a*", "astar"),
        ("ida*", "ida-star"),
    ] {
        assert_eq!(
            feed(&format!("solve --stats --format json -s {alias}"), DIAMOND).json()[0]["stats"]["method"],
            name
        );
    }
}
