"""State-space search, with sudoku and six other kinds of puzzle built in.

>>> import backtrek
>>> report = backtrek.search(1, lambda n: [n + 1, n * 2], lambda n: n == 10, strategy="bfs")
>>> report.status, report.path, report.cost
('solved', [1, 2, 4, 5, 10], 4)

For a puzzle of your own, start with `search`. For a text or a file, start with `solve`. `compare`,
`trace` and `audit` take either. `backtrek.sudoku` has hints, ratings and NumPy arrays.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._core import VERSION as __version__
from ._errors import BacktrekWarning, InputError, LimitError, RowError
from ._kinds import check, count, generate, rate, solve
from ._results import Improvement, Path, Report, Stats, Tree
from ._search import (
    cheapest_paths,
    count_cheapest_paths,
    count_paths,
    count_solutions,
    improvements,
    reachable,
    search,
    simple_paths,
    solutions,
    tree,
)
from ._teaching import audit, compare, events, explore, grade, trace
from ._views import Comparison, Result, Trace

if TYPE_CHECKING:
    from . import sudoku
else:

    def __getattr__(name: str) -> object:
        # `sudoku` is loaded on first use. It imports NumPy, which would slow every start.
        if name == "sudoku":
            return import_module(".sudoku", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "BacktrekWarning",
    "Comparison",
    "Improvement",
    "InputError",
    "LimitError",
    "Path",
    "Report",
    "Result",
    "RowError",
    "Stats",
    "Trace",
    "Tree",
    "__version__",
    "audit",
    "cheapest_paths",
    "check",
    "compare",
    "count",
    "count_cheapest_paths",
    "count_paths",
    "count_solutions",
    "events",
    "explore",
    "generate",
    "grade",
    "improvements",
    "rate",
    "reachable",
    "search",
    "simple_paths",
    "solutions",
    "solve",
    "sudoku",
    "trace",
    "tree",
]

# Tracebacks and `help` then show the public names.
for _public in [BacktrekWarning, InputError, LimitError, RowError]:
    _public.__module__ = __name__
