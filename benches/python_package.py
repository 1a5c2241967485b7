"""Times the Python package beside its peers. The sides take turns, and the best run of each counts.

It needs the package and `astar`. For the sudokus, give a file with one on each line and the native
command:

    python benches/python_package.py [PUZZLES COMMAND]
"""

import heapq
import itertools
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import astar
import numpy as np

import backtrek

Board = tuple[int, ...]

START: Board = (8, 6, 7, 2, 5, 4, 3, 0, 1)
GOAL: Board = (1, 2, 3, 4, 5, 6, 7, 8, 0)
FEWEST_MOVES = 31
ROUNDS = 15


def distance(cell: int, other: int) -> int:
    """Count the steps between two cells."""
    return abs(cell // 3 - other // 3) + abs(cell % 3 - other % 3)


NEIGHBOURS = [[other for other in range(9) if distance(cell, other) == 1] for cell in range(9)]
DISTANCES = [
    [distance(cell, GOAL.index(tile)) if tile else 0 for tile in range(9)] for cell in range(9)
]


def expand(board: Board) -> Iterator[Board]:
    """Yield the boards that are one move away."""
    blank = board.index(0)
    for cell in NEIGHBOURS[blank]:
        tiles = list(board)
        tiles[blank], tiles[cell] = tiles[cell], 0
        yield tuple(tiles)


def is_goal(board: Board) -> bool:
    """Say whether the tiles are in order."""
    return board == GOAL


def manhattan(board: Board) -> int:
    """Add up how far each tile is from its place."""
    return sum([DISTANCES[cell][tile] for cell, tile in enumerate(board)])


def by_backtrek() -> list[Board]:
    """Search with this package."""
    return backtrek.search(START, expand, is_goal, heuristic=manhattan).path or []


def by_heapq() -> list[Board]:
    """Search with a plain loop. Like backtrek, it breaks ties towards the lower estimate."""
    order = itertools.count()
    frontier = [(manhattan(START), 0, next(order), 0, START)]
    costs = {START: 0}
    parents: dict[Board, Board] = {}
    while frontier:
        _, _, _, cost, board = heapq.heappop(frontier)
        if cost > costs[board]:
            continue
        if is_goal(board):
            path = [board]
            while path[-1] in parents:
                path.append(parents[path[-1]])
            return path[::-1]
        cost += 1
        for child in expand(board):
            if cost < costs.get(child, sys.maxsize):
                costs[child], parents[child] = cost, board
                estimate = manhattan(child)
                heapq.heappush(frontier, (cost + estimate, estimate, next(order), cost, child))
    return []


class Tiles(astar.AStar[Board]):
    """The same puzzle for the `astar` package."""

    def neighbors(self, node: Board) -> Iterator[Board]:
        """Yield the boards that are one move away."""
        return expand(node)

    def distance_between(self, n1: Board, n2: Board) -> float:
        """Give the cost of a move."""
        return 1

    def heuristic_cost_estimate(self, current: Board, goal: Board) -> float:
        """Estimate the moves that are left."""
        return manhattan(current)


def by_astar() -> list[Board]:
    """Search with the `astar` package."""
    return list(Tiles().astar(START, GOAL) or [])


def cpu_seconds() -> float:
    """Add up the CPU time of all this process's threads, and of the commands that it has run."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def race(sides: dict[str, Callable[[], object]]) -> None:
    """Print each side's least CPU time, and that as a multiple of the first side's."""
    best = dict.fromkeys(sides, float("inf"))
    for _, (name, run) in itertools.product(range(ROUNDS), sides.items()):
        started = cpu_seconds()
        run()
        best[name] = min(best[name], cpu_seconds() - started)
    first = next(iter(best.values()))
    for name, seconds in best.items():
        print(f"  {name:<28}{1000 * seconds:9.1f} ms{seconds / first:7.2f}×")


def time_tiles() -> None:
    """Time A* on the hardest 8-puzzle, with the same functions on every side."""
    sides = {"backtrek": by_backtrek, "heapq loop": by_heapq, "astar package": by_astar}
    for name, search in sides.items():
        path = search()
        is_legal = all(child in expand(board) for board, child in itertools.pairwise(path))
        if not (
            is_legal and len(path) == FEWEST_MOVES + 1 and [path[0], path[-1]] == [START, GOAL]
        ):
            sys.exit(f"{name} gave a wrong path")
    print(f"A* on an 8-puzzle of {FEWEST_MOVES} moves")
    race(dict(sides))


def time_sudokus(puzzles: Path, command: str, solutions: Path) -> None:
    """Time `solve_batch` beside the command, which reads and writes files."""
    lines = [line[:81] for line in puzzles.read_text().splitlines() if line[:1] not in "#"]
    array = backtrek.sudoku.to_array(lines)
    wide = array.astype(np.int64)
    arguments = [command, "solve", str(puzzles), "-o", str(solutions)]
    subprocess.run(arguments, check=True)
    expected = backtrek.sudoku.to_array(solutions.read_text().splitlines())
    forms: list[Any] = [array, wide, lines]
    for given in forms:
        found, _ = backtrek.sudoku.solve_batch(given)
        if not np.array_equal(backtrek.sudoku.to_array(found), expected):
            sys.exit("solve_batch and the command disagree")
    print(f"{len(lines)} sudokus of {puzzles.name}, on all cores")
    race(
        {
            "command": lambda: subprocess.run(arguments, check=True),
            "solve_batch, uint8": lambda: backtrek.sudoku.solve_batch(array),
            "solve_batch, int64": lambda: backtrek.sudoku.solve_batch(wide),
            "solve_batch, strings": lambda: backtrek.sudoku.solve_batch(lines),
        }
    )


if __name__ == "__main__":
    time_tiles()
    if len(sys.argv) == 3:
        with tempfile.TemporaryDirectory() as folder:
            time_sudokus(Path(sys.argv[1]), sys.argv[2], Path(folder, "solutions.txt"))
