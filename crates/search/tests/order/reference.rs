//! Each function of `search::reference` against the engine, on seeded random graphs.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

use proptest::prelude::{prop, proptest};
use proptest::strategy::Strategy as _;
use search::{Node, NodeProblem, Search, Strategy, reference};

/// A directed graph that records which vertices are expanded. The start is vertex 0.
#[derive(Debug)]
struct Graph {
    /// In the order emitted. There are loops, cycles and repeats.
    edges: Vec<(usize, usize)>,
    costs: BTreeMap<(usize, usize), u32>,
    goals: BTreeSet<usize>,
    h: Vec<u32>,
    expanded: RefCell<Vec<usize>>,
}

#[derive(Clone, Copy)]
struct Vertex<'a> {
    graph: &'a Graph,
    index: usize,
}

impl PartialEq for Vertex<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Vertex<'_> {}

impl Hash for Vertex<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl Node for Vertex<'_> {
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        self.graph.expanded.borrow_mut().push(self.index);
        for &(_, index) in self.graph.edges.iter().filter(|(from, _)| *from == self.index) {
            emit(Vertex { index, ..*self });
        }
    }

    fn is_goal(&self) -> bool {
        self.graph.goals.contains(&self.index)
    }

    fn heuristic(&self) -> u32 {
        self.graph.h[self.index]
    }

    fn step_cost(&self, child: &Self) -> u32 {
        self.graph.costs[&(self.index, child.index)]
    }
}

/// What a search did: the vertices that it expanded, in order, and the path that it found.
#[derive(Debug, PartialEq)]
struct Run {
    expanded: Vec<usize>,
    path: Option<Vec<usize>>,
}

impl Graph {
    fn run<'a>(&'a self, search: impl FnOnce(Vertex<'a>) -> Option<Vec<Vertex<'a>>>) -> Run {
        let path = search(Vertex { graph: self, index: 0 });
        let path = path.map(|path| path.iter().map(|vertex| vertex.index).collect());
        Run { expanded: self.expanded.take(), path }
    }

    fn run_engine(&self, strategy: Strategy) -> Run {
        self.run(|start| solve(Search::new(start).strategy(strategy)))
    }

    fn cost(&self, path: &[usize]) -> u32 {
        path.windows(2).map(|step| self.costs[&(step[0], step[1])]).sum()
    }

    /// Lowers each h that is above the true cost to a goal, which Bellman-Ford finds.
    fn make_admissible(&mut self) {
        let mut to_goal: BTreeMap<_, _> = self.goals.iter().map(|&goal| (goal, 0)).collect();
        for _ in 0..self.h.len() {
            for (&(from, to), &cost) in &self.costs {
                if let Some(&rest) = to_goal.get(&to) {
                    let lowest = to_goal.entry(from).or_insert(u32::MAX);
                    *lowest = (cost + rest).min(*lowest);
                }
            }
        }
        for (vertex, cost) in to_goal {
            self.h[vertex] = self.h[vertex].min(cost);
        }
    }
}

fn solve<N: Node>(mut search: Search<NodeProblem<N>>) -> Option<Vec<N>> {
    search.run().unwrap().solution().map(|path| path.states().to_vec())
}

/// Graphs with zero costs, up to two goals and a random heuristic. Low costs cause ties, and high
/// ones take the engine's frontier from its buckets to its heap.
fn graphs(most_vertices: usize) -> impl proptest::strategy::Strategy<Value = Graph> {
    (2..=most_vertices, prop::sample::select(vec![3u32, 20, 400])).prop_flat_map(|(n, dearest)| {
        let edges = prop::collection::vec(((0..n, 0..n), 0..dearest), n..4 * n);
        let goals = prop::collection::btree_set(0..n, 0..=2);
        let h = prop::collection::vec(0..2 * dearest, n);
        (edges, goals, h).prop_map(|(edges, goals, h)| Graph {
            edges: edges.iter().map(|&(edge, _)| edge).collect(),
            costs: edges.into_iter().collect(),
            goals,
            h,
            expanded: RefCell::default(),
        })
    })
}

proptest! {
    #![proptest_config(testing::seeded(1000))]

    #[test]
    fn dfs_matches_the_engine(graph in graphs(30)) {
        assert_eq!(graph.run(reference::dfs), graph.run_engine(Strategy::Dfs));
    }

    #[test]
    fn bfs_matches_the_engine(graph in graphs(30)) {
        assert_eq!(graph.run(reference::bfs), graph.run_engine(Strategy::Bfs));
    }

    #[test]
    fn best_first_matches_the_engine(graph in graphs(30)) {
        assert_eq!(graph.run(reference::best_first), graph.run_engine(Strategy::BestFirst));
    }

    #[test]
    fn astar_matches_the_engine(mut graph in graphs(30)) {
        let (plain, engine) = (graph.run(reference::astar), graph.run_engine(Strategy::AStar));
        assert_eq!(plain.expanded, engine.expanded);
        // If h is too high, a goal can be selected while a cheaper path to one of its ancestors
        // waits. The reference then returns that path, and the engine the one that it followed.
        let ends = |run: &Run| run.path.as_ref().map(|path| (path[0], path[path.len() - 1]));
        let cost = |run: &Run| run.path.as_ref().map(|path| graph.cost(path));
        assert_eq!(ends(&plain), ends(&engine));
        assert!(cost(&plain) <= cost(&engine));

        graph.make_admissible();
        assert_eq!(graph.run(reference::astar), graph.run_engine(Strategy::AStar));
    }

    #[test]
    fn ida_star_matches_the_engine(graph in graphs(9)) {
        let plain = graph.run(reference::ida_star);
        let without_table =
            graph.run(|start| solve(Search::new(start).strategy(Strategy::IdaStar).visited(false)));
        assert_eq!(plain, without_table);
        // By default, the engine tries a transposition table once it has added 16,384 nodes.
        if plain.expanded.len() < 16_000 {
            assert_eq!(plain, graph.run_engine(Strategy::IdaStar));
        }
    }
}

#[test]
fn a_path_may_cost_more_than_one_step_can() {
    let costs = BTreeMap::from([((0, 1), u32::MAX), ((1, 2), u32::MAX)]);
    let graph = Graph {
        edges: costs.keys().copied().collect(),
        costs,
        goals: BTreeSet::from([2]),
        h: vec![u32::MAX, u32::MAX, 0],
        expanded: RefCell::default(),
    };
    assert_eq!(graph.run(reference::astar).path, Some(vec![0, 1, 2]));
    assert_eq!(graph.run(reference::ida_star).path, Some(vec![0, 1, 2]));
}
