//! Tours: every strategy that optimises against trying each order, and each format against the others.

use plugin::{Answer, Settings, Solution};
use proptest::prelude::*;
use search::Strategy::{AStar, AnytimeBeam, BranchAndBound, UniformCost};

use crate::{read, solve};

type Matrix = Vec<Vec<u32>>;

/// The length of the tour through `order`, unless it misses a window.
fn length(matrix: &Matrix, windows: &[[u32; 2]], order: &[usize]) -> Option<u32> {
    let (mut time, mut total) = (0, 0);
    for pair in order.windows(2) {
        let (step, [open, close]) =
            (matrix[pair[0]][pair[1]], *windows.get(pair[1]).unwrap_or(&[0, u32::MAX]));
        (time, total) = (open.max(time + step), total + step);
        if time > close {
            return None;
        }
    }
    Some(total)
}

fn shortest(matrix: &Matrix, windows: &[[u32; 2]], order: &[usize]) -> Option<u32> {
    if order.len() == matrix.len() {
        return length(matrix, windows, &[order, &[0]].concat());
    }
    let rest = (0..matrix.len()).filter(|place| !order.contains(place));
    rest.filter_map(|next| shortest(matrix, windows, &[order, &[next]].concat())).min()
}

fn joined(numbers: impl IntoIterator<Item = u32>) -> String {
    numbers.into_iter().map(|number| format!("{number} ")).collect()
}

fn places(answer: &Answer) -> Vec<usize> {
    let Some(Solution::Route(route)) = &answer.solution else { return Vec::new() };
    route.moves.iter().map(|place| place.parse().unwrap()).collect()
}

fn tours() -> impl Strategy<Value = (Matrix, Vec<[u32; 2]>)> {
    (2..8usize).prop_flat_map(|n| {
        let window = (0..50u32, 0..70u32).prop_map(|(open, width)| [open, open + width]);
        (
            prop::collection::vec(prop::collection::vec(0..20u32, n), n),
            prop::collection::vec(window, n),
        )
    })
}

proptest! {
    #![proptest_config(testing::seeded(400))]

    #[test]
    fn the_shortest_tour_is_found((matrix, mut windows) in tours(), has_windows in prop::bool::weighted(0.8), is_home_open: bool) {
        if is_home_open {
            windows[0][1] = 500;
        }
        windows.retain(|_| has_windows);
        let text = format!("{}\n{}\n{}\n# the end\n", matrix.len(), joined(matrix.concat()), joined(windows.concat()));
        let (expected, entry) = (shortest(&matrix, &windows, &[0]), read("input.tw", &text).remove(0));
        let runs = [AnytimeBeam, BranchAndBound, AStar, UniformCost].map(|strategy| (strategy, None));
        for (strategy, heuristic) in runs.into_iter().chain([(AStar, Some("spanning-tree".to_owned()))]) {
            let mut settings = Settings::default();
            (settings.strategy, settings.heuristic) = (Some(strategy), heuristic);
            let answer = entry.get().unwrap().solve(&settings).unwrap();
            prop_assert_eq!(answer.cost(), expected.map(f64::from), "{}", strategy);
            if expected.is_some() {
                let mut order = places(&answer);
                prop_assert_eq!((order[0], length(&matrix, &windows, &order)), (0, expected));
                order[1..].sort_unstable();
                prop_assert_eq!(&order[1..], Vec::from_iter(0..matrix.len()));
            }
        }
        let yaml = format!("kind: tour\ndistances: {matrix:?}\n") + &if has_windows { format!("windows: {windows:?}") } else { String::new() };
        prop_assert_eq!(solve(&yaml).unwrap().cost(), expected.map(f64::from));
    }

    #[test]
    fn each_triangle_of_tsplib_gives_the_same_tour((matrix, _) in tours()) {
        let n = matrix.len();
        let cell = |(a, b): (usize, usize)| matrix[a.min(b)][a.max(b)];
        let symmetric = (0..n).map(|a| (0..n).map(|b| cell((a, b))).collect()).collect();
        let by_rows: Vec<_> = (0..n * n).map(|at| (at / n, at % n)).collect();
        for format in ["FULL_MATRIX", "UPPER_ROW", "LOWER_ROW", "UPPER_DIAG_ROW", "LOWER_DIAG_ROW", "UPPER_COL", "LOWER_COL", "UPPER_DIAG_COL", "LOWER_DIAG_COL"] {
            let cells = by_rows.iter().map(|&(a, b)| if format.ends_with("COL") { (b, a) } else { (a, b) });
            let listed = cells.filter(|&(row, column)| match row == column {
                _ if format == "FULL_MATRIX" => true,
                true => format.contains("DIAG"),
                false => (row < column) == format.starts_with("UPPER"),
            });
            let text = format!(
                "NAME: t\nTYPE: TSP\nDIMENSION: {n}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {format} \nEDGE_WEIGHT_SECTION\n{}\nEOF\n",
                joined(listed.map(cell))
            );
            let answer = solve(&text).unwrap();
            prop_assert_eq!((answer.cost(), places(&answer)[0]), (shortest(&symmetric, &[], &[0]).map(f64::from), 1));
        }
    }
}

fn two_nodes(metric: &str, second: &str) -> String {
    format!(
        "NAME : two\nDIMENSION : 2\nEDGE_WEIGHT_TYPE : {metric}\nNODE_COORD_SECTION\n1 0 0\n2 {second}\n"
    )
}

#[test]
fn tsplib_distances_are_rounded_as_it_defines() {
    // Half a degree of the equator is 55.7 km, and TSPLIB rounds that up.
    for (metric, second, distance) in [
        ("EUC_2D", "10 5", 11),
        ("CEIL_2D", "10 5", 12),
        ("MAN_2D", "10 5", 15),
        ("MAX_2D", "1e1 5", 10),
        ("ATT", "10 5", 4),
        ("GEO", "0 0.30", 56),
    ] {
        assert_eq!(
            solve(&two_nodes(metric, second)).unwrap().cost(),
            Some(f64::from(2 * distance)),
            "{metric}"
        );
    }
}

#[test]
fn a_tour_of_many_places_is_solved() {
    // Each place must be reached in its turn.
    let points: Vec<_> = (0..300).map(|x| [x, 0]).collect();
    let windows: Vec<_> = (0..300).map(|x| [x, if x == 0 { 1000 } else { x }]).collect();
    assert_eq!(
        solve(&format!("kind: tour\ncoordinates: {points:?}\nwindows: {windows:?}"))
            .unwrap()
            .cost(),
        Some(598.0)
    );
    assert_eq!(solve("kind: tour\nplaces: {Home: [0, 0]}").unwrap().cost(), Some(0.0));
}

#[test]
fn faults_are_named() {
    for (text, cause) in [
        (two_nodes("EUC_2D", "1"), ":4:1: NODE_COORD_SECTION has 5 numbers"),
        (two_nodes("XRAY1", "1 1"), "XRAY1 is not known"),
        (two_nodes("EUC_2D", "1 x"), ":6:5: expected a number"),
        (two_nodes("EUC_2D", "1 1\nFIXED_EDGES_SECTION\n1 2"), "would change the tour"),
        (two_nodes("EUC_2D", "1 1\nTYPE: CVRP"), "CVRP is not read"),
        (two_nodes("EUC_2D", "1 1").replace(": 2", ": 99999"), "1 to 2048 places"),
        ("kind: tour\ndistances: [[0, -1], [1, 0]]".into(), "-1 is not"),
        ("kind: tour\ndistances: [[0, 1], [1]]".into(), "this row has 1 distances"),
        (
            "kind: tour\ndistances: [[0, 1], [1, 0]]\nwindows: [[0, 9], [5, 2]]".into(),
            "before it opens",
        ),
        ("kind: tour\ndistances: [[0, 1], [1, 0]]\nplaces: [A]".into(), "2 places, but 1 names"),
    ] {
        let error = solve(&text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn coordinates_in_a_map_belong_to_their_names() {
    let square = "kind: tour\ncoordinates: {A: [0, 0], C: [1, 1], B: [0, 1], D: [1, 0]}\n";
    for places in ["", "places: [A, B, C, D]"] {
        let answer = solve(&format!("{square}{places}")).unwrap();
        let Some(Solution::Route(route)) = answer.solution else { panic!("no tour") };
        assert!(["ABCDA", "ADCBA"].contains(&&*route.moves.concat()), "{:?}", route.moves);
    }
    for (places, cause) in
        [("[A, B, C, E]", "no point for \"E\""), ("[A, B, C]", "4 points, but 3")]
    {
        let error = solve(&format!("{square}places: {places}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_names_of_close_places_are_drawn_apart() {
    let text = "kind: tour\nplaces: {Bakery: [0, 0], Butcher: [1, 0], Harbour: [10, 10]}";
    let svg = read("input", text)[0].get().unwrap().picture().unwrap().to_svg_elements(100.0);
    let y = |name: &str| {
        let element = svg.lines().find(|line| line.contains(name)).unwrap();
        element.split(" y=\"").nth(1).unwrap().split('"').next().unwrap().parse::<f64>().unwrap()
    };
    assert!((y("Bakery") - y("Butcher")).abs() > 4.0, "{svg}");
}
