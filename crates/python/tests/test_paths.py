"""The questions about paths, against networkx."""

import itertools
import math

import networkx as nx
import pytest
from helpers import endless, never, random_graph

import backtrek


def steps(cell):
    x, y = cell
    return [child for child in [(x + 1, y), (x, y + 1)] if max(child) <= 40]


@pytest.mark.parametrize("seed", range(20))
def test_the_answers_are_those_of_networkx(seed):
    graph = random_graph(seed, edges=26)
    simple = sorted(nx.all_simple_paths(graph, 0, 8))
    costs = [nx.path_weight(graph, path, "weight") for path in simple]
    found = list(backtrek.simple_paths(0, graph, goal=8))
    assert sorted(path.states for path in found) == simple
    assert [path.cost for path in found] == sorted(costs)

    cheapest = [path for path, cost in zip(simple, costs, strict=True) if cost == min(costs)]
    assert sorted(path.states for path in backtrek.cheapest_paths(0, graph, goal=8)) == cheapest
    assert backtrek.count_cheapest_paths(0, graph, goal=8) == len(cheapest)
    better = [each.cost for each in backtrek.improvements(0, graph, goal=8)]
    assert better == sorted(set(better), reverse=True)
    assert better[-1:] == sorted(costs)[:1]

    distances = nx.single_source_dijkstra_path_length(graph, 0)
    tree = backtrek.tree(0, graph)
    assert dict(backtrek.reachable(0, graph)) == tree.distances == distances
    for node, distance in distances.items():
        assert nx.path_weight(graph, tree.path(node).states, "weight") == distance
    assert tree.path("elsewhere") is None

    goals = {node for node in distances if node % 2}
    assert {path.states[-1] for path in backtrek.solutions(0, graph, lambda n: n % 2)} == goals
    assert backtrek.count_solutions(0, graph, lambda n: n % 2) == len(goals)

    forward = nx.DiGraph(graph.edge_subgraph((a, b) for a, b in graph.edges if a < b))
    forward.add_nodes_from([0, 8])
    expected = len(list(nx.all_simple_paths(forward, 0, 8)))
    assert backtrek.count_paths(0, forward, goal=8) == expected


def test_counts_are_exact_past_64_bits():
    assert backtrek.count_paths((0, 0), steps, goal=(40, 40)) == math.comb(80, 40)
    assert backtrek.count_cheapest_paths((0, 0), steps, goal=(40, 40)) == math.comb(80, 40)


def test_paths_round_a_cycle_are_not_counted():
    with pytest.raises(ValueError, match="infinitely many"):
        backtrek.count_paths(0, nx.path_graph(3), goal=2)


def test_the_iterators_search_only_as_far_as_they_are_asked_to():
    paths = backtrek.solutions(1, endless, lambda number: number % 5 == 0, strategy="bfs")
    assert [path.states for path in itertools.islice(paths, 2)] == [[1, 2, 5], [1, 2, 5, 10]]
    assert next(backtrek.cheapest_paths((0, 0), steps, goal=(40, 40))).cost == 80
    assert backtrek.count_solutions(1, endless, lambda number: number % 5 == 0, limit=7) == 7


def test_a_search_for_listed_goals_ends_at_the_last():
    assert len(list(backtrek.solutions(1, endless, goals=[5, 9, 5]))) == 2
    assert backtrek.count_solutions(1, endless, goals=[5, 9]) == 2


@pytest.mark.parametrize(
    "question",
    [
        lambda **limit: list(backtrek.solutions(1, endless, never, **limit)),
        lambda **limit: list(backtrek.simple_paths(1, endless, never, **limit)),
        lambda **limit: list(backtrek.improvements(1, endless, never, **limit)),
        lambda **limit: list(backtrek.cheapest_paths((0, 0), steps, goal=(40, 40), **limit)),
        lambda **limit: list(backtrek.reachable(1, endless, **limit)),
        lambda **limit: backtrek.count_solutions(1, endless, never, **limit),
        lambda **limit: backtrek.count_paths(1, endless, never, **limit),
        lambda **limit: backtrek.count_cheapest_paths(1, endless, never, **limit),
        lambda **limit: backtrek.tree(1, endless, **limit),
    ],
)
def test_a_limit_never_passes_for_a_whole_answer(question):
    with pytest.raises(backtrek.LimitError, match="the node limit"):
        question(max_nodes=2000)
