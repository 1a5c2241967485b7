"""A user's own puzzle: its forms, the strategies, the limits and the conventions."""

import itertools
import json
import math
import pickle
from dataclasses import dataclass
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from helpers import STRATEGIES, command_json, endless, never, random_graph

import backtrek

FEWEST_MOVES = {"bfs", "iddfs", "bidirectional"}
ANY_PATH = {"dfs", "best-first", "weighted-astar", "beam"}


def test_the_tests_know_every_strategy():
    runs = backtrek.compare(0, nx.path_graph(2), goal=1)
    assert [run["strategy"] for run in runs] == STRATEGIES


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_keeps_its_guarantee_on_random_graphs(strategy):
    statuses = set()
    for seed in range(60):
        graph = random_graph(seed, edges=10 + seed % 15)
        distances = nx.shortest_path_length(graph, target=8, weight="weight")
        estimates = {node: distances.get(node, math.inf) * (node % 3) // 2 for node in distances}
        report = backtrek.search(0, graph, goal=8, heuristic=estimates, strategy=strategy)
        statuses.add(report.status)
        if 0 not in distances:
            assert report.status == ("stopped" if strategy == "beam" else "unsolvable")
            assert (report.path, report.cost, bool(report)) == (None, None, False)
            continue
        assert (report.status, report.path[0], report.path[-1]) == ("solved", 0, 8)
        assert report.cost == nx.path_weight(graph, report.path, "weight")
        if strategy in FEWEST_MOVES:
            assert len(report.path) - 1 == nx.shortest_path_length(graph, 0, 8)
        elif strategy not in ANY_PATH:
            assert report.cost == distances[0]
    assert len(statuses) == 2


@dataclass(frozen=True)
class Number:
    value: int
    weighted = True

    def expand(self):
        return [(Number(self.value + 1), 1), (Number(self.value * 3), 2)]

    def is_goal(self):
        return self.value == 10

    def heuristic(self):
        return math.inf if self.value > 10 else 0


class Tripling:
    def expand(self, number):
        yield number + 1
        yield number * 3

    def is_goal(self, number):
        return number == 10


def test_a_puzzle_may_be_a_class_of_states_or_of_rules():
    report = backtrek.search(Number(1))
    assert (report.path[-1], report.cost) == (Number(10), 5)
    assert backtrek.search(Number(11)).status == "unsolvable"
    assert backtrek.search(Number(1), goal=Number(3)).cost == 2
    assert backtrek.search(1, Tripling()).path == [1, 3, 9, 10]
    assert backtrek.search(start=1, expand=Tripling().expand, is_goal=lambda n: n == 4).cost == 2


def test_states_without_equality_get_a_warning_at_the_callers_line():
    class Node:
        def expand(self):
            return []

        def is_goal(self):
            return True

    with pytest.warns(backtrek.BacktrekWarning, match="Node has no __eq__") as warned:
        backtrek.search(Node())
    assert warned[0].filename == __file__
    assert backtrek.search(Node(), visited="off").cost == 0


def test_states_are_compared_as_the_keys_of_a_dict():
    @dataclass(frozen=True)
    class Colliding:
        value: int

        def __hash__(self):
            return 7

    def around(state):
        return [Colliding((state.value + 1) % 50)]

    assert backtrek.search(Colliding(0), around, never).stats.expanded == 50
    nan = float("nan")
    moves = {None: [1, -1], 1: [1.0, True, nan], -1: [-2], -2: [], nan: [nan]}
    assert backtrek.search(None, moves.get, never).stats["expanded"] == 5


@pytest.mark.parametrize(
    ("cost", "total"),
    [(2, 4), (np.int8(2), 4), (2.0, 4.0), (np.float32(0.5), 1.0), (Fraction(1, 4), 0.5), (0, 0)],
)
def test_a_cost_is_an_int_only_if_every_move_cost_one(cost, total):
    report = backtrek.search(0, lambda n: {n + 1: cost, n + 2: math.inf}, goal=2, weighted=True)
    assert (report.cost, type(report.cost)) == (total, type(total))


def test_whole_costs_are_exact_or_refused():
    def search(cost):
        return backtrek.search(0, lambda n: [(n + 1, cost)], goal=3, weighted=True)

    assert search(2**51 + 1).cost == 3 * 2**51 + 3
    with pytest.raises(OverflowError, match="no longer exact"):
        search(2**53 + 1)


@pytest.mark.parametrize(
    ("limit", "named"),
    [
        ({"max_nodes": 1e3}, "node"),
        ({"timeout": 0.01}, "time"),
        ({"max_memory": "100K"}, "memory"),
        ({"depth_limit": 3}, "depth"),
    ],
)
def test_a_limit_stops_the_search_and_is_named(limit, named):
    report = backtrek.search(1, endless, never, **limit)
    assert (report.status, report.path, report.partial_path[0]) == ("stopped", None, 1)
    assert report.message == f"the {named} limit was reached"


def test_the_memory_limit_counts_what_states_hold():
    def expand(state):
        return [(number, ("x" * 10_000 + str(number),)) for number in endless(state[0])]

    report = backtrek.search((1, ()), expand, never, strategy="bfs", max_memory=10_000_000)
    assert report.status == "stopped"
    assert 500 < report.stats.stored < 1100


def test_an_anytime_search_that_is_stopped_has_its_best_path_and_a_bound():
    def pay(owed):
        return [owed - coin for coin in [1, 3, 4] if coin <= owed]

    report = backtrek.search(60, pay, goal=0, strategy="branch-and-bound", max_nodes=100)
    assert report.status == "stopped"
    assert report.bound <= 15 < report.cost == len(report.path) - 1


def test_the_conventions_give_the_commands_steps(tmp_path):
    graph = random_graph(3, edges=30)
    edges = [[str(a), str(b), cost] for a, b, cost in graph.edges(data="weight")]
    file = tmp_path / "graph.json"
    document = {"kind": "graph", "directed": True, "start": "0", "goal": "8", "edges": edges}
    file.write_text(json.dumps(document))
    choices = [
        {},
        {"children": "alphabetical"},
        {"children": "reversed"},
        {"goal_test": "generated"},
        {"goal_test": "selected", "visited": "path"},
        {"visited": "expanded", "depth_limit": 3},
    ]
    cases = [*itertools.product(["dfs", "bfs"], choices)]
    cases += [("astar", {"ties": ties}) for ties in ["oldest", "newest", "name", "path"]]
    seen = set()
    for strategy, options in cases:
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
        [expected] = command_json("solve", file, "-s", strategy, "--stats", *flags)
        report = backtrek.search(0, graph, goal=8, strategy=strategy, **options)
        assert [str(node) for node in report.path] == expected["path"]
        assert report.stats.generated == expected["stats"]["generated"]
        seen.add(report.stats.generated)
    assert len(seen) > 3


def test_weight_and_width_tune_their_strategies():
    assert backtrek.search(1, endless, goal=7, strategy="beam", width=4).status == "solved"
    assert not backtrek.search(1, endless, goal=7, strategy="beam", width=1, max_nodes=50)
    with pytest.warns(backtrek.BacktrekWarning, match="`weight` has no effect"):
        backtrek.search(1, endless, goal=7, weight=3)


def test_a_graph_may_be_undirected_or_have_parallel_edges():
    graph = nx.MultiGraph()
    graph.add_edge((0, 0), "b", weight=5, km=1)
    graph.add_edge((0, 0), "b", weight=2, km=7)
    graph.add_edge("b", 3, km=0.5)
    with pytest.warns(backtrek.BacktrekWarning, match="without a weight costs 1"):
        assert backtrek.search(3, graph, goal=(0, 0)).cost == 3
    assert backtrek.search(3, graph, goal=(0, 0), cost="km").cost == 1.5
    assert backtrek.search(3, graph, goals=[(0, 0)], weighted=False).cost == 2
    with pytest.raises(ValueError, match="has no 'miles'"):
        backtrek.search(3, graph, goal="b", cost="miles")
    with pytest.raises(ValueError, match="the goal 'B' is not a node"):
        backtrek.search(3, graph, goal="B")
    with pytest.raises(TypeError, match="the start comes first"):
        backtrek.search(graph, 3, "b")


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"stratgy": "bfs"}, TypeError, "did you mean `strategy`"),
        ({"strategy": "bsf"}, ValueError, "the strategies are dfs, bfs"),
        ({"strategy": "bidirectional"}, ValueError, "needs `goal` or `goals`, and `expand_back"),
        ({"ties": "old"}, ValueError, "ties cannot be 'old'"),
        ({"timeout": -1}, ValueError, "timeout cannot be -1"),
        ({"timeout": "5"}, TypeError, "expected a number"),
        ({"max_nodes": 1.5}, ValueError, "whole number"),
        ({"max_memory": "lots"}, ValueError, "such as 500M"),
        ({"strategy": "anytime-beam", "depth_limit": 2}, ValueError, "conventions"),
        ({"goal": [1]}, TypeError, "a goal must be hashable"),
        ({"weight": "km"}, TypeError, "name the edges' attribute with `cost`"),
        ({"goal": None}, TypeError, "the puzzle has no goal"),
        ({"is_goal": 5, "goal": None}, TypeError, "give a goal state as `goal=`"),
        ({"heuristic": "manhattan"}, TypeError, "a function or a dict"),
    ],
)
def test_a_wrong_argument_is_named(options, error, message):
    with pytest.raises(error, match=message):
        backtrek.search(1, endless, **{"goal": 5, **options})


def test_a_report_can_be_sent_to_another_process():
    report = backtrek.search(1, endless, goal=5)
    copy = pickle.loads(pickle.dumps(report))
    assert (copy, copy.stats.expanded) == (report, report.stats["expanded"])
