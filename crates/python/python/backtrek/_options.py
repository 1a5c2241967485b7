"""The keywords that the functions take. Most are the command's flags, with `_` for `-`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Literal, TypedDict


class Limits(TypedDict, total=False):
    """When to give up."""

    timeout: float | None
    max_nodes: int | None
    max_memory: int | str | None


class Conventions(TypedDict, total=False):
    """The choices in which textbooks differ."""

    children: Literal["emitted", "alphabetical", "reversed"]
    ties: Literal["low-h", "oldest", "newest", "name", "path"]
    goal_test: Literal["generated", "selected"]
    visited: Literal["on", "off", "path", "expanded"] | bool
    depth_limit: int | None


class Tuning(Limits, Conventions, total=False):
    """How to search, apart from the choice of strategy."""

    weight: float
    width: int


class Method(Tuning, total=False):
    """How to search."""

    strategy: str | None


class Definition(TypedDict, total=False):
    """The optional parts of a user's own puzzle."""

    weighted: bool
    goal: Any
    goals: Iterable[Any]
    expand_backward: Callable[[Any], Iterable[Any]]
    backward_heuristic: Callable[[Any], float]
    label: Callable[[Any], object]
    name: str
    cost: str


class SudokuReading(TypedDict, total=False):
    """How to read a sudoku."""

    column: str | int
    alphabet: str
    from_: Literal["lines", "rows", "pencil-marks"]


class Reading(SudokuReading, total=False):
    """How to read a puzzle of any built-in kind."""

    kind: str
    start: Any
    goal: Any
    directed: bool
    undirected: bool
    cost: str
    legend: str | Mapping[str, str]


class Threads(TypedDict, total=False):
    """How many threads to use, in place of one for each core."""

    threads: int | None


class Search(Definition, Method, total=False):
    """The keywords of `search`."""


class PathQuestion(Definition, Limits, total=False):
    """The keywords of the functions that take no strategy, such as `cheapest_paths`."""


class Count(Reading, Method, Threads, total=False):
    """The keywords of `count`, apart from `limit`."""

    expand: str
    heuristic: str
    paths: Literal["cheapest"] | int
    stats: bool


class Solve(Count, total=False):
    """The keywords of `solve`."""

    first: bool
    all: bool


class Check(Reading, Threads, total=False):
    """The keywords of `check`."""

    answers: str | int


class Rate(Reading, Limits, Threads, total=False):
    """The keywords of `rate`."""


class Audit(Definition, Reading, Limits, total=False):
    """The keywords of `audit`."""

    puzzle: int


class Explore(Audit, Threads, total=False):
    """The keywords of `explore`."""

    stats: bool


class Grade(Audit, Method, total=False):
    """The keywords of `grade`."""


class Trace(Grade, total=False):
    """The keywords of `trace` and `events`."""

    strategies: Sequence[str]
    max_steps: int


class Compare(Definition, Reading, Tuning, total=False):
    """The keywords of `compare`."""

    strategies: Sequence[str]


class GenerateGrids(Threads, total=False):
    """The keywords for new sudokus without further rules."""

    size: int | str
    symmetry: Literal["none", "rotational", "quarter", "mirror", "diagonal"] | bool
    difficulty: Literal["easy", "medium", "hard", "expert", "extreme"]
    rating: float | str | tuple[float, float]
    technique: str


class GenerateSudokus(GenerateGrids, total=False):
    """The keywords for new sudokus."""

    diagonals: bool
    jigsaw: bool
    killer: bool


class Generate(GenerateSudokus, Conventions, total=False):
    """The keywords for new puzzles of any kind."""

    kind: str
    strategies: Sequence[str]
    heuristic: Literal["consistent", "admissible", "neither"]
    directed: bool
    moves: int


class Batch(Threads, total=False):
    """The keywords for many sudokus at once."""

    timeout: float | None
    max_memory: int | str | None


class OneSudoku(SudokuReading, total=False):
    """The keywords that read one sudoku."""

    puzzle: int


class SudokuQuestion(OneSudoku, Limits, total=False):
    """The keywords of the functions about one sudoku."""


class SudokuSolve(SudokuQuestion, Threads, total=False):
    """The keywords of `sudoku.solve` and `sudoku.rate`."""


def checked(options: Mapping[str, Any], allowed: type) -> dict[str, Any]:
    """Return the options that are not None, after checking their names against a class above."""
    names = allowed.__annotations__
    for name, value in options.items():
        # networkx calls the attribute `weight`.
        if name in ["weight", "weighted"] and isinstance(value, str):
            raise TypeError(f"`{name}` cannot be {value!r}; name the edges' attribute with `cost`")
        if name not in names:
            near = get_close_matches(name, names, n=1)
            advice = f"did you mean `{near[0]}`?" if near else f"it takes {', '.join(names)}"
            raise TypeError(f"this function has no keyword `{name}`; {advice}")
    chosen = {name: value for name, value in options.items() if value is not None}
    if chosen.get("first") and (chosen.get("all") or "paths" in chosen):
        raise TypeError("`first` cannot be combined with `all` or `paths`")
    if "strategy" in chosen and "strategies" in chosen:
        raise TypeError("give either `strategy` or `strategies`")
    return chosen


def as_flags(options: Mapping[str, Any]) -> dict[str, Any]:
    """Turn each list or dict among the values into the text that the command's flag takes."""
    return {name: _as_flag(name, value) for name, value in options.items()}


def _as_flag(name: str, value: object) -> object:
    if isinstance(value, Mapping):
        return ",".join(f"{key}={item}" for key, item in value.items())
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return ("-" if name == "rating" else ",").join(str(_as_flag(name, item)) for item in value)
    return value
