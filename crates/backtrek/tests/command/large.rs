//! Threads on one puzzle, `explore`, and jump point search.

use serde_json::json;

use crate::run;

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn one_puzzle_has_the_same_result_and_counts_on_any_number_of_threads() {
    for arguments in [
        "count --kind queens 11",
        "solve puzzles/tiles/fifteen.yaml -s ida-star --heuristic manhattan --max-nodes 2000000",
        "solve puzzles/tiles/eight.yaml -s bfs",
        "solve puzzles/sudoku/hard.txt -s dfs",
    ] {
        let [one, several] = [1, 5].map(|threads| {
            let mut result = run(&format!("{arguments} --stats --format json --threads {threads}"))
                .json()
                .remove(0);
            (result["stats"]["seconds"], result["stats"]["memory"]) = (json!(0), json!(0));
            result
        });
        assert_eq!(one, several);
    }
}

#[test]
fn exploring_gives_whole_layers_even_if_it_is_stopped() {
    let all = run("explore --kind tiles 213456780 --format json").json().remove(0);
    assert_eq!((&all["states"], &all["complete"]), (&json!(181_440), &json!(true)));
    let stopped = run("explore --kind tiles 213456780 --format json --max-nodes 1000");
    let some = &stopped.json()[0];
    let [layers, all] = [some, &all].map(|result| result["layers"].as_array().unwrap());
    assert_eq!((stopped.code, &some["complete"]), (3, &json!(false)));
    assert!(layers.len() > 10 && all.starts_with(layers));
}

#[test]
fn a_map_is_searched_by_jumps_unless_a_strategy_is_named() {
    let results = |flags| {
        run(&format!("solve puzzles/mazes/courtyard.map.scen --stats --format json {flags}")).json()
    };
    for (jumping, plain) in results("").iter().zip(results("-s astar")) {
        assert_eq!(
            [&jumping["stats"]["method"], &plain["stats"]["method"]],
            ["jump-point-search", "astar"]
        );
        let steps = |result: &serde_json::Value| result["path"].as_array().unwrap().len();
        assert_eq!((&jumping["cost"], steps(jumping)), (&plain["cost"], steps(&plain)));
    }
}
