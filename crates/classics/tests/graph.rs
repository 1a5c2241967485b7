//! Graphs against the textbook's Romania and against Floyd and Warshall.

use classics::graph::{Builder, Graph, NodeIndex, Place, parse_dimacs, parse_dot};
use proptest::prelude::*;
use search::{Cancel, Event, Limits, Problem, Search, Strategy as Order, Verdict, audit};
use testing::quick_or_thorough;

/// Reads just enough YAML for the sample files.
fn sample(text: &str, start: &str, goal: &str) -> Graph {
    let (edges, table) = text.split_once("edges:").unwrap().1.split_once("heuristic:").unwrap();
    let words = |text| {
        Vec::from_iter(str::split(text, |c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()))
    };
    let mut builder = Graph::builder().directed(text.contains("directed: true"));
    for edge in words(edges).chunks(3) {
        builder = builder.edge(edge[0], edge[1], edge[2].parse().ok());
    }
    for entry in words(table).chunks(2) {
        builder = builder.estimate(entry[0], entry[1].parse().unwrap());
    }
    builder.build(start, [goal]).unwrap()
}

fn romania(text: &str) -> Graph {
    sample(text, "Arad", "Bucharest")
}

const ROMANIA: &str = include_str!("../../../puzzles/graphs/romania.yaml");

fn cost(graph: &Graph, order: Order) -> Option<f64> {
    let report = Search::over(graph, graph.start()).strategy(order).run().unwrap();
    report.solution().map(|path| path.cost())
}

#[test]
fn romania_is_searched_as_in_the_textbook() {
    let graph = romania(ROMANIA);
    let mut selected = Vec::new();
    let note = |event: Event<'_, NodeIndex, f64>| {
        if let Event::Select { node, .. } = event {
            selected.push(graph.label(node.state));
        }
    };
    Search::over(&graph, graph.start()).on_event(note).run().unwrap();
    assert_eq!(selected, ["Arad", "Sibiu", "Rimnicu", "Fagaras", "Pitesti", "Bucharest"]);
    let costs = [Order::AStar, Order::UniformCost, Order::BestFirst].map(|it| cost(&graph, it));
    assert_eq!(costs, [418.0, 418.0, 450.0].map(Some));
    assert_eq!(audit(&graph, graph.start(), Limits::new()).unwrap().consistent, Verdict::Holds);
}

#[test]
#[ignore = "needs BACKTREK_CORPUS"]
fn romania_is_the_map_of_the_corpus() {
    let text = std::fs::read_to_string(testing::corpus("basics/romania.yaml")).unwrap();
    assert_eq!(format!("{:?}", romania(&text)), format!("{:?}", romania(ROMANIA)));
}

#[test]
fn the_teaching_graph_does_what_its_comment_says() {
    let graph = sample(include_str!("../../../puzzles/graphs/detour.yaml"), "S", "G");
    let orders = [Order::Dfs, Order::Bfs, Order::BestFirst, Order::UniformCost, Order::AStar];
    assert_eq!(orders.map(|order| cost(&graph, order)), [13.0, 12.0, 12.0, 8.0, 8.0].map(Some));
    assert_eq!(audit(&graph, graph.start(), Limits::new()).unwrap().consistent, Verdict::Holds);
}

#[test]
fn children_come_in_the_order_of_the_edges() {
    let edges = Graph::builder().edge("b", "a", None).edge("a", "a", 2.0).edge("c", "a", 0.5);
    let graph = edges.edge("a", "d", None).build("a", ["d", "d"]).unwrap();
    let mut children = Vec::new();
    graph.expand(&graph.start(), &mut |child, cost| {
        children.push(format!("{}{cost}", graph.label(&child)))
    });
    assert_eq!(children, ["b1", "a2", "c0.5", "d1"]);
    assert_eq!(graph.goals().len(), 1);
}

#[test]
fn faults_name_their_place() {
    let roads = || Graph::builder().edge("Arad", "Sibiu", None);
    let place = |builder: Builder| builder.build("Arad", ["Sibiu"]).unwrap_err().place();
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(place(roads().edge("a", "b", bad)), Place::Edge(1));
        assert_eq!(place(roads().estimate("Arad", bad)), Place::Estimate(0));
    }
    assert_eq!(place(roads().estimate("Arad", 1.0).estimate("Arad", 1.0)), Place::Estimate(1));
    assert_eq!(place(roads().estimate("Paris", 1.0)), Place::Estimate(0));
    assert_eq!(place(Graph::builder()), Place::Start);
    assert_eq!(roads().build("Arad", [""; 0]).unwrap_err().place(), Place::Goal(0));
    let error = roads().build("Arad", ["Arad", "sibui"]).unwrap_err();
    assert_eq!(error.place(), Place::Goal(1));
    assert_eq!(error.to_string(), r#"the goal "sibui" is on no edge"#);
    assert_eq!(error.fix(), r#"did you mean "Sibiu"?"#);
}

#[test]
fn a_drawn_path_keeps_decimals_and_drops_rounding_noise() {
    let edges = Graph::builder().edge("a", "b", 1234567.5).edge("b", "c", 0.1 + 0.2);
    let graph = edges.build("a", ["c"]).unwrap();
    assert_eq!(graph.draw(&[0, 1, 2].map(NodeIndex::new)), "a --1234567.5--> b --0.3--> c\n");
}

/// A DOT graph's edges, as `from>to:cost`.
fn dot_edges(text: &str) -> Result<String, String> {
    let builder = parse_dot(text, None, &Cancel::new()).map_err(|error| error.to_string())?;
    let network = builder.network();
    let edges = network.raw_edges().iter().map(|edge| {
        format!("{}>{}:{}", network[edge.source()], network[edge.target()], edge.weight)
    });
    Ok(edges.collect::<Vec<_>>().join(" "))
}

#[test]
fn dot_is_read_as_graphviz_reads_it() {
    for (text, edges) in [
        ("DiGraph { a->b->c [weight=2] }", "a>b:2 b>c:2"),
        ("digraph { a -> {b c}; {rank=same; b, c} -> d }", "a>b:1 a>c:1 b>d:1 c>d:1"),
        ("digraph { subgraph x { edge [cost=3]; a -> b } b -> c }", "a>b:3 b>c:1"),
        ("digraph { edge [weight=1]; a -> b [label=\"4 km\"]; b -> c [label=go] }", "a>b:4 b>c:1"),
        ("digraph { a -> b [label=9][weight=2; color=red] }", "a>b:2"),
        ("strict graph { a -- b [weight=2]; b -- a [weight=5] }", "a>b:5"),
        ("digraph { a -> b [dir=both]; b -> c [dir=back] }", "a>b:1 b>a:1 c>b:1"),
        ("# x\n/* y */ digraph \"g\" { rankdir=LR // z\n node1:p:n -> Zürich }", "node1>Zürich:1"),
        (
            r#"graph { "a \"b\"" -- "c" + "d" [label=<<b>x</b>>]; -1 -- .5 }"#,
            "a \"b\">cd:1 -1>.5:1",
        ),
    ] {
        assert_eq!(dot_edges(text).as_deref(), Ok(edges), "{text}");
    }
}

#[test]
fn only_the_chosen_dot_attribute_is_a_cost() {
    for attributes in
        ["len=-1, weight=2", "weight=2, len=-1", "Label=go, len=2", "len=2, dir=foward"]
    {
        let edges = dot_edges(&format!("digraph {{ a -> b [{attributes}] }}"));
        assert_eq!(edges.as_deref(), Ok("a>b:2"), "{attributes}");
    }
    for label in ["1,5", "1,200 km"] {
        let error = dot_edges(&format!("digraph {{ a -> b [label={label:?}] }}")).unwrap_err();
        assert!(error.contains("is not a finite number"), "{error}");
    }
}

#[test]
fn a_dot_node_may_be_named_by_its_label() {
    let text = "digraph { 0 [label=Ash]; 1 [label=Elm]; 0 -> 1 [label=3] }";
    for [start, goal] in [["Ash", "Elm"], ["0", "1"]] {
        let graph = parse_dot(text, None, &Cancel::new()).unwrap().build(start, [goal]).unwrap();
        assert_eq!(
            graph.draw(&[graph.start(), graph.goals()[0]]),
            format!("{start} --3--> {goal}\n")
        );
    }
}

#[test]
fn hostile_dot_is_refused() {
    let nodes: String = (0..2000).map(|node| format!("{node} ")).collect();
    for (text, cause) in [
        (format!("graph {}", "{".repeat(100_000)), "nested more than 64 deep"),
        (format!("graph {{ {{{nodes}}} -- {{{nodes}}} }}"), "too many edges"),
        ("graph { a -> b }".into(), "a `graph` has `--`"),
        ("graph { a -- \"b }".into(), "never closed"),
        ("graph { a -- b".into(), "the text ends"),
        ("graph { a -- b } graph { c -- d }".into(), "nothing after the graph"),
    ] {
        assert!(dot_edges(&text).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn dimacs_is_held_to_its_header() {
    let parse = |text| parse_dimacs(text, &Cancel::new());
    assert!(!parse("p edge 3 2\ne 1 2\ne 2 3").unwrap().is_directed());
    for (text, cause) in [
        ("p sp 3 2\na 1 2 5", "promises 2 edges, but 1 follow"),
        ("p sp 3 1\na 1 4 5", "from 1 to 3"),
        ("p sp 3 1\na 1 2 -5", "0 or more"),
        ("p sp 3 1\na 1 2", "a FROM TO COST"),
        ("p cnf 3 1\n1 2 0", "has no paths"),
    ] {
        assert!(parse(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

fn closest_pair(points: &[[f64; 2]]) -> f64 {
    assert!(points.as_flattened().iter().all(|value| value.is_finite() && *value >= 0.0));
    let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| (points[a], points[b])));
    pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(f64::INFINITY, f64::min)
}

#[test]
fn layouts_keep_nodes_apart() {
    assert!(closest_pair(&romania(ROMANIA).layout()) > 0.5);
    let name = |x: usize, y: usize| format!("{x},{y}");
    let mut grid = Graph::builder();
    let side = quick_or_thorough(8, 50);
    for (a, b) in (0..side - 1).flat_map(|a| (0..side).map(move |b| (a, b))) {
        grid =
            grid.edge(&name(a, b), &name(a + 1, b), None).edge(&name(b, a), &name(b, a + 1), None);
    }
    assert!(closest_pair(&grid.build("0,0", ["1,1"]).unwrap().layout()) > 0.5);
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn random_graphs_agree_with_floyd_and_warshall(
        edges in prop::collection::vec((0..8usize, 0..8usize, 0..12u8), 1..16),
        is_directed: bool,
    ) {
        let mut builder = Graph::builder().directed(is_directed);
        let mut best: [[f64; 8]; 8] = [[f64::INFINITY; 8]; 8];
        for &(a, b, quarters) in &edges {
            let cost = f64::from(quarters) / 4.0;
            builder = builder.edge(&a.to_string(), &b.to_string(), cost);
            for (from, to) in [(a, b), if is_directed { (a, b) } else { (b, a) }] {
                best[from][to] = best[from][to].min(cost);
            }
        }
        for (via, a, b) in (0..512).map(|at| (at / 64, at / 8 % 8, at % 8)) {
            best[a][b] = if a == b { 0.0 } else { best[a][b].min(best[a][via] + best[via][b]) };
        }
        let (start, goal) = (edges[0].0, edges[edges.len() - 1].1);
        let graph = builder.build(&start.to_string(), [goal.to_string()])?;
        let expected = Some(best[start][goal]).filter(|cost| cost.is_finite());
        prop_assert_eq!(cost(&graph, Order::AStar), expected);

        let steps = |order| {
            let report = Search::over(&graph, graph.start()).strategy(order).run().unwrap();
            report.solution().map(|path| path.steps())
        };
        prop_assert_eq!(steps(Order::Bidirectional), steps(Order::Bfs));
        let layout = graph.layout();
        prop_assert!(closest_pair(&layout) > 0.1, "{:?}", layout);
        prop_assert_eq!(layout, graph.layout());
    }
}
