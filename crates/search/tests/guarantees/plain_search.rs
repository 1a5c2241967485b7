//! Every convention as a student would follow it on paper, with a list of whole paths.

use std::collections::BTreeMap;

use search::{Children, Conventions, GoalTest, Strategy, Ties, Visited};

use super::world::World;

/// The names repeat, and are not in the order of the nodes.
pub(crate) fn name(node: usize) -> String {
    ["m", "c", "x", "ca", "a", "t", "c", "b", "z", "d", "k"][node % 11].to_owned()
}

#[derive(Debug, PartialEq)]
pub(crate) enum End {
    Solved(Vec<usize>, u32),
    Exhausted,
    /// The depth limit or the beam has left something out.
    CutOff,
    OutOfNodes,
}

#[derive(Clone)]
struct Route {
    nodes: Vec<usize>,
    g: u32,
    /// How many routes joined the frontier before it.
    age: i64,
}

impl Route {
    fn end(&self) -> usize {
        self.nodes[self.depth()]
    }

    fn depth(&self) -> usize {
        self.nodes.len() - 1
    }
}

pub(crate) struct PlainSearch<'a> {
    pub(crate) world: &'a World,
    pub(crate) strategy: Strategy,
    /// With a goal test and a visited convention.
    pub(crate) conventions: Conventions,
    pub(crate) nodes_left: u64,
    pub(crate) selected: Vec<usize>,
}

impl PlainSearch<'_> {
    pub(crate) fn run(&mut self) -> End {
        let mut bound = if self.strategy == Strategy::IdaStar { self.world.h[0] } else { 0 };
        // For each state, its shortest distance so far and the bound of the round that last took it.
        let mut reached = BTreeMap::new();
        loop {
            let mut next_bound = None;
            let end = self.round(bound, &mut next_bound, &mut reached);
            match (end, next_bound) {
                (End::Exhausted | End::CutOff, Some(next)) => bound = next,
                (end, _) => return end,
            }
        }
    }

    fn round(
        &mut self,
        bound: u32,
        next_bound: &mut Option<u32>,
        reached: &mut BTreeMap<usize, (u32, u32)>,
    ) -> End {
        let Self { world, strategy, conventions, .. } = *self;
        let (mut frontier, mut expanded, mut joined) = (Vec::<Route>::new(), Vec::new(), 0);
        let mut is_cut_off = matches!(strategy, Strategy::Beam { .. });
        let mut children = vec![Route { nodes: vec![0], g: 0, age: 0 }];
        let mut beam_depth = 0;
        loop {
            let mut kept = Vec::new();
            for child in children.drain(..) {
                let (end, f) = (child.end(), child.g + world.h[child.end()]);
                let distance = match strategy {
                    Strategy::Iddfs => child.depth() as u32,
                    Strategy::Dfs | Strategy::Bfs | Strategy::BestFirst | Strategy::Beam { .. } => {
                        0
                    }
                    _ => child.g,
                };
                let is_skipped = match conventions.visited {
                    Some(Visited::Path) => child.nodes[..child.depth()].contains(&end),
                    Some(Visited::On) => reached.get(&end).is_some_and(|&(old, round)| {
                        old < distance || (old == distance && round == bound)
                    }),
                    _ => false,
                };
                if is_skipped {
                    continue;
                } else if strategy == Strategy::IdaStar && f > bound {
                    *next_bound = Some(next_bound.map_or(f, |other| other.min(f)));
                    continue;
                }
                if conventions.visited == Some(Visited::On) {
                    reached.insert(end, (distance, bound));
                    if !matches!(strategy, Strategy::Iddfs | Strategy::IdaStar) {
                        frontier.retain(|old| old.end() != end);
                    }
                }
                joined += 1;
                let child = Route { age: joined, ..child };
                match strategy {
                    Strategy::Dfs | Strategy::Iddfs | Strategy::IdaStar => {
                        frontier.insert(kept.len(), child.clone())
                    }
                    _ => frontier.push(child.clone()),
                }
                kept.push(child);
            }
            if conventions.goal_test == Some(GoalTest::Generated)
                && let Some(goal) = kept.iter().find(|route| world.goals.contains(&route.end()))
            {
                return End::Solved(goal.nodes.clone(), goal.g);
            }

            self.sort(&mut frontier);
            if frontier.is_empty() {
                return if is_cut_off { End::CutOff } else { End::Exhausted };
            }
            if let Strategy::Beam { width } = strategy
                && frontier[0].depth() > beam_depth
            {
                beam_depth += 1;
                frontier.truncate(width);
            }
            let route = frontier.remove(0);
            if conventions.visited == Some(Visited::Expanded) && expanded.contains(&route.end()) {
                continue;
            }
            self.selected.push(route.end());
            if conventions.goal_test == Some(GoalTest::Selected)
                && world.goals.contains(&route.end())
            {
                return End::Solved(route.nodes, route.g);
            } else if conventions.depth_limit == Some(route.depth() as u32) {
                is_cut_off = true;
            } else if strategy == Strategy::Iddfs && route.depth() as u32 == bound {
                *next_bound = Some(bound + 1);
            } else if self.nodes_left == 0 {
                return End::OutOfNodes;
            } else {
                self.nodes_left -= 1;
                expanded.push(route.end());
                children = self.children(&route);
            }
        }
    }

    fn children(&self, route: &Route) -> Vec<Route> {
        let edges = self.world.edges.iter().filter(|edge| edge.0 == route.end());
        let child = |&(_, to, cost): &(usize, usize, u32)| Route {
            nodes: [&route.nodes[..], &[to]].concat(),
            g: route.g + cost,
            age: 0,
        };
        let mut children: Vec<_> = edges.map(child).collect();
        match self.conventions.children {
            Children::Alphabetical => children.sort_by_key(|child| name(child.end())),
            Children::Reversed => children.reverse(),
            _ => {}
        }
        children
    }

    fn sort(&self, frontier: &mut [Route]) {
        let key = |route: &Route| {
            let h =
                if self.strategy == Strategy::UniformCost { 0 } else { self.world.h[route.end()] };
            let f = match self.strategy {
                Strategy::BestFirst => (0, h),
                Strategy::UniformCost | Strategy::AStar => (0, route.g + h),
                Strategy::WeightedAStar { weight } => (0, route.g + weight as u32 * h),
                Strategy::Beam { .. } => (route.depth(), route.g + h),
                _ => return None,
            };
            let tie = match self.conventions.ties {
                Ties::LowH => (h.into(), Vec::new()),
                Ties::Newest => (-route.age, Vec::new()),
                Ties::Name => (0, vec![name(route.end())]),
                Ties::Path => (0, route.nodes.iter().map(|&node| name(node)).collect()),
                _ => (0, Vec::new()),
            };
            Some((f, tie, route.age))
        };
        frontier.sort_by_cached_key(key);
    }
}

/// Recursive depth-first search. It gives whether it found a goal, and fills `entered`.
pub(crate) fn recursive_dfs(world: &World, node: usize, entered: &mut Vec<usize>) -> bool {
    entered.push(node);
    let mut edges = world.edges.iter().filter(|edge| edge.0 == node);
    world.goals.contains(&node)
        || edges.any(|edge| !entered.contains(&edge.1) && recursive_dfs(world, edge.1, entered))
}
