//! Testing `expand_backward` against `expand`.

use hashbrown::HashMap;

use super::graph::StateGraph;
use super::report::Mismatch;
use crate::cost::{Cost, add, is_surely_cheaper, lower_to};
use crate::error::Error;
use crate::problem::Problem;
use crate::store::Id;

type MismatchOf<P> = Mismatch<<P as Problem>::State, <P as Problem>::Cost>;

/// The mismatch that ends nearest the start. The graph must have its distances, and `check` says
/// whether to go on.
pub(super) fn first_mismatch<P: Problem>(
    graph: &StateGraph<P>,
    check: &mut impl FnMut() -> Result<(), Error>,
) -> Result<Option<MismatchOf<P>>, Error> {
    let mut parents = Vec::new();
    for id in 0..graph.len() as Id {
        parents.clear();
        graph
            .problem
            .expand_backward(graph.state(id), &mut |parent, cost| parents.push((parent, cost)));
        let mismatch = mismatch_at(graph, id, &parents)?;
        // This comes first, because an expansion that was cancelled may have left moves out.
        check()?;
        if mismatch.is_some() {
            return Ok(mismatch);
        }
    }
    Ok(None)
}

/// The lowest cost that each of the two methods gives a move.
#[derive(Clone, Copy)]
struct Costs<C> {
    forward: Option<C>,
    backward: Option<C>,
}

/// Compares the moves that end at a state with the `parents` that `expand_backward` gave it.
fn mismatch_at<P: Problem>(
    graph: &StateGraph<P>,
    id: Id,
    parents: &[(P::State, P::Cost)],
) -> Result<Option<MismatchOf<P>>, Error> {
    let (child, vertex) = (graph.state(id), graph.vertices[id as usize]);
    let moves = || graph.moves.ending_at(vertex).map(|step| (graph.state(step.from), step.cost));
    let mut by_parent = HashMap::with_capacity(parents.len());
    let unknown = Costs { forward: None, backward: None };
    for (parent, cost) in moves() {
        lower_to(&mut by_parent.entry(parent).or_insert(unknown).forward, cost);
    }
    for (parent, cost) in parents {
        lower_to(
            &mut by_parent.entry(parent).or_insert(unknown).backward,
            add(P::Cost::ZERO, *cost)?,
        );
    }
    for parent in moves().map(|(parent, _)| parent).chain(parents.iter().map(|(parent, _)| parent))
    {
        let Costs { mut forward, backward } = by_parent[parent];
        if forward.is_none() {
            // `expand` may prune a move to a dead end, where no search from the goals ever comes.
            if vertex.distance.is_none() {
                continue;
            }
            // The walk may never have expanded this parent.
            graph.problem.expand(parent, &mut |other, cost| {
                if other == *child {
                    lower_to(&mut forward, cost);
                }
            });
        }
        let agree = |(a, b)| !is_surely_cheaper(a, b) && !is_surely_cheaper(b, a);
        if !forward.zip(backward).is_some_and(agree) {
            let (state, child, path) = (parent.clone(), child.clone(), graph.path(id));
            return Ok(Some(Mismatch {
                state,
                child,
                cost: forward,
                backward_cost: backward,
                path,
            }));
        }
    }
    Ok(None)
}
