"""What the tests share."""

import json
import random
import subprocess
import sysconfig
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).parents[3]
PUZZLES = ROOT / "puzzles"
COMMAND = str(Path(sysconfig.get_path("scripts"), "backtrek"))

EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
LETTERS = str.maketrans("123456789", "ABCDEFGHI")

STRATEGIES = [
    "dfs",
    "bfs",
    "best-first",
    "uniform-cost",
    "astar",
    "weighted-astar",
    "beam",
    "iddfs",
    "ida-star",
    "bidirectional",
    "bidirectional-astar",
    "branch-and-bound",
    "anytime-beam",
]


def run(*arguments, **options):
    """Run the installed command."""
    command = [COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def command_json(*arguments):
    """Return the objects that the command writes."""
    return [json.loads(line) for line in run(*arguments, "--format", "json").stdout.splitlines()]


def random_graph(seed, nodes=9, edges=20):
    """Make a directed graph on the numbers below `nodes`, with whole costs."""
    graph, numbers = nx.gnm_random_graph(nodes, edges, seed, directed=True), random.Random(seed)
    for _, _, attributes in graph.edges(data=True):
        attributes["weight"] = numbers.randint(1, 5)
    return graph


def never(_):
    """Say that no state is a goal."""
    return False


def endless(number):
    """Give the children of a number in an endless binary tree."""
    return [2 * number, 2 * number + 1]
