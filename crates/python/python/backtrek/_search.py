"""Searching a user's own puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from . import _core, _options
from ._options import checked
from ._problem import Expand, Heuristic, IsGoal, S, define
from ._results import Improvement, Path, Report, Stats, Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


def search(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    **options: Unpack[_options.Search],
) -> Report[S]:
    """Find a path from the start to a goal.

    >>> search(1, lambda n: [(n + 1, 1), (n * 3, 5)], goal=9, weighted=True).cost
    7

    Args:
        start: The first state. States may be any hashable values.
        expand: A function that yields or returns the states that are one move from a state. It may
            also be a networkx graph, or an object with the methods `expand(state)`,
            `is_goal(state)` and perhaps `heuristic(state)`. Leave it out if the states have those
            methods themselves.
        is_goal: A function that says whether a state solves the puzzle.
        heuristic: A function or a dict that estimates the cost from a state to a goal. `math.inf`
            marks a dead end.
        **options: The keywords below.

    Keyword Args:
        weighted: Whether `expand` gives (state, cost) pairs. Otherwise each move costs 1.
        goal, goals: One goal state or all of them, in place of `is_goal`.
        strategy: "astar" by default; "dfs", "bfs", "best-first", "uniform-cost", "weighted-astar",
            "beam", "iddfs", "ida-star", "bidirectional", "bidirectional-astar",
            "branch-and-bound" or "anytime-beam".
        weight: How much the heuristic counts in "weighted-astar". It is 2 by default.
        width: How many nodes "beam" keeps at each depth. It is 100 by default.
        timeout, max_nodes, max_memory: The limits, in seconds, expansions and bytes. The memory
            may also be a text such as "500M".
        children: The order in which children are tried: "emitted", "alphabetical" or "reversed".
        ties: Which of several nodes with the same priority goes first: "low-h" (the lowest
            heuristic value), "oldest", "newest", or the first by its "name" or its "path".
        goal_test: Whether a node is tested when it is "generated" or when it is "selected".
        visited: Which repeated states are skipped: any ("on"), none ("off"), those on the node's
            own "path", or those already "expanded".
        depth_limit: Nodes at this depth get the goal test, but are not expanded.
        expand_backward, backward_heuristic: For the bidirectional strategies: the states that
            lead to a state, and an estimate of the cost from the start to it.
        label, name: A function that names a state, in place of `str`; and the puzzle's name.
        cost: For a graph, the attribute with each edge's cost, in place of "weight".

    Returns:
        A report, whose status is "solved", "unsolvable" or "stopped". An exception in one of the
        functions ends the search, and is raised here.
    """
    problem, settings = define(start, expand, is_goal, heuristic, checked(options, _options.Search))
    fields = _core.find(problem, settings)
    path, cost, stats = fields.pop("path", None), fields.pop("cost", None), fields.pop("stats")
    return Report(path=path, cost=cost, stats=Stats(stats), **fields)


def solutions(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    **options: Unpack[_options.Search],
) -> Iterator[Path[S]]:
    """Yield one path to each goal state, as it is found.

    The arguments are those of `search`. A limit that is reached raises `LimitError`.
    """
    call = define(start, expand, is_goal, heuristic, checked(options, _options.Search))
    return (Path(*item) for item in _items(_core.list_items("solutions", *call)))


def count_solutions(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    *,
    limit: int | None = None,
    **options: Unpack[_options.Search],
) -> int:
    """Count the goal states that can be reached, up to `limit`. The rest is as for `search`."""
    chosen = checked(options, _options.Search) | ({} if limit is None else {"limit": limit})
    return _core.count("solutions", *define(start, expand, is_goal, heuristic, chosen))


def improvements(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    **options: Unpack[_options.Search],
) -> Iterator[Improvement[S]]:
    """Yield cheaper and cheaper paths. The last is the cheapest, if the heuristic is admissible.

    The strategy is "anytime-beam", the default, or "branch-and-bound". The rest is as for `search`.
    """
    chosen = {"strategy": "anytime-beam"} | checked(options, _options.Search)
    call = define(start, expand, is_goal, heuristic, chosen)
    return (Improvement(*item) for item in _items(_core.list_items("improvements", *call)))


def cheapest_paths(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    **options: Unpack[_options.PathQuestion],
) -> Iterator[Path[S]]:
    """Yield every path of the lowest cost.

    The puzzle and the limits are given as for `search`. A heuristic must be admissible. A limit
    that is reached raises `LimitError`.
    """
    call = define(start, expand, is_goal, heuristic, checked(options, _options.PathQuestion))
    return (Path(*item) for item in _items(_core.list_items("cheapest_paths", *call)))


def count_cheapest_paths(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    **options: Unpack[_options.PathQuestion],
) -> int:
    """Count the paths that `cheapest_paths` gives, without listing them."""
    call = define(start, expand, is_goal, heuristic, checked(options, _options.PathQuestion))
    return _core.count("cheapest_paths", *call)


def simple_paths(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    heuristic: Heuristic[S] | None = None,
    **options: Unpack[_options.PathQuestion],
) -> Iterator[Path[S]]:
    """Yield the paths that repeat no state, cheapest first.

    For the k cheapest, use `itertools.islice`. The arguments are those of `cheapest_paths`.
    """
    call = define(start, expand, is_goal, heuristic, checked(options, _options.PathQuestion))
    return (Path(*item) for item in _items(_core.list_items("simple_paths", *call)))


def count_paths(
    start: S,
    expand: Expand[S] | None = None,
    is_goal: IsGoal[S] | None = None,
    **options: Unpack[_options.PathQuestion],
) -> int:
    """Count all the paths to a goal, without listing them. A cycle raises ValueError."""
    call = define(start, expand, is_goal, None, checked(options, _options.PathQuestion))
    return _core.count("paths", *call)


def reachable(
    start: S, expand: Expand[S] | None = None, **options: Unpack[_options.PathQuestion]
) -> Iterator[tuple[S, float]]:
    """Yield (state, distance) for each state that can be reached, nearest first."""
    chosen = checked(options, _options.PathQuestion)
    call = define(start, expand, None, None, chosen, needs_goal=False)
    return _items(_core.list_items("reachable", *call))


def tree(
    start: S, expand: Expand[S] | None = None, **options: Unpack[_options.PathQuestion]
) -> Tree[S]:
    """Find a cheapest path to every state that can be reached."""
    chosen = checked(options, _options.PathQuestion)
    return Tree(*_core.tree(*define(start, expand, None, None, chosen, needs_goal=False)))


def _items(stream: _core.Stream) -> Iterator[Any]:
    # If the stream were an iterator itself, a callback's StopIteration would end it silently.
    while (item := stream.next()) is not None:
        yield item
