"""Many sudokus at once. The work is done on all cores, without the GIL."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core, _options
from .._kinds import generate_texts
from .._options import checked
from ._puzzle import Sudoku
from ._rows import Digits, answers_of, rows_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

Puzzles: TypeAlias = ArrayLike | Iterable[str] | Iterable[Sudoku]


class Ratings(TypedDict):
    """Columns with a value for each sudoku, ready for `frame.assign(**ratings)`.

    Attributes:
        status: "solved", or why there is no rating: "multiple", "unsolvable", "invalid" or
            "unrated".
        rating: On Sudoku Explainer's scale. It is NaN if there is none, or if the puzzle needs
            harder techniques than backtrek has.
        at_least: A lower bound on the rating of such a hard puzzle, and otherwise NaN.
        level: "easy", "medium", "hard", "expert", "extreme", or "".
        technique: The hardest technique that it needs, or "".
    """

    status: list[str]
    rating: NDArray[np.float64]
    at_least: NDArray[np.float64]
    level: list[str]
    technique: list[str]


@overload
def solve_batch(
    puzzles: NDArray[np.integer[Any]], /, **options: Unpack[_options.Batch]
) -> tuple[NDArray[np.uint8], NDArray[np.int64]]: ...
@overload
def solve_batch(
    puzzles: Puzzles, /, **options: Unpack[_options.Batch]
) -> tuple[Any, NDArray[np.int64]]: ...
def solve_batch(
    puzzles: Puzzles, /, **options: Unpack[_options.Batch]
) -> tuple[Any, NDArray[np.int64]]:
    """Solve many sudokus, and prove whether each solution is the only one.

    >>> solve_batch(["1.34.4....4.432.", "11.............."])
    (['1234341221434321', ''], array([1, 0]))

    Args:
        puzzles: Integers of the shape (n, 81) or (n, 9, 9), with 0 for a blank, or the like for
            another size. Or a list or a column of strings, each a sudoku in any format.
        **options: `threads`, and the limits `timeout`, for each puzzle, and `max_memory`.

    Returns:
        The solutions and the counts. For integers, the solutions are a uint8 array of the same
        shape, and for strings a list of strings. A count is 1, or 2 for several solutions. If it
        is 0, the solution is all zeros or an empty string.

    Raises:
        RowError: For the first row that is not a sudoku.
        LimitError: For the first row that reaches a limit.
    """
    rows, chosen = rows_of(puzzles), checked(options, _options.Batch)
    if not isinstance(rows, Digits):
        return _core.solve_texts(rows, chosen)
    digits, counts = _core.solve_digits(rows.rows, rows.rows.shape[1], chosen)
    return digits.reshape(rows.shape), counts


def count_batch(
    puzzles: Puzzles, /, *, limit: int | None = None, **options: Unpack[_options.Batch]
) -> NDArray[np.int64]:
    """Count each sudoku's solutions, up to `limit`. The rest is as for `solve_batch`."""
    chosen = checked(options, _options.Batch) | ({} if limit is None else {"limit": limit})
    return _core.count_rows(_native(puzzles), chosen)


def check_batch(
    puzzles: Puzzles, /, answers: Puzzles | None = None, **options: Unpack[_options.Threads]
) -> NDArray[np.bool_]:
    """Say whether each sudoku's digits break no rule, without any search.

    With `answers`, say whether each answer is a full solution of its puzzle. An answer that cannot
    be read counts as wrong. The rest is as for `solve_batch`.
    """
    graded = None if answers is None else _native(answers, answers_of)
    return _core.check_rows(_native(puzzles), graded, checked(options, _options.Threads))


def rate_batch(puzzles: Puzzles, /, **options: Unpack[_options.Batch]) -> Ratings:
    """Rate each sudoku, and return a dict of columns. The rest is as for `solve_batch`."""
    rated = _core.rate_rows(_native(puzzles), checked(options, _options.Batch))
    values = np.array([row[1] for row in rated], np.float64)
    is_exact = np.array([row[2] for row in rated], np.bool_)
    return {
        "status": [row[0] for row in rated],
        "rating": np.where(is_exact, values, np.nan),
        "at_least": np.where(is_exact, np.nan, values),
        "level": [row[3] for row in rated],
        "technique": [row[4] for row in rated],
    }


def generate_batch(
    count: int, *, seed: int | None = None, **options: Unpack[_options.GenerateGrids]
) -> NDArray[np.uint8]:
    """Make sudokus as an array of the shape (count, 9, 9), or of the `size` that is given.

    The options are those of `generate`, without `diagonals`, `jigsaw` and `killer`.
    """
    chosen = checked(options, _options.GenerateGrids)
    texts = generate_texts(count, seed, None, chosen)
    threads = {"threads": chosen["threads"]} if "threads" in chosen else {}
    return _digits(texts, int(chosen.get("size", 9)), threads)


def to_array(puzzles: Puzzles, /) -> NDArray[np.uint8]:
    """Turn a list or a column of sudokus into an array of the shape (n, 9, 9), or of their size.

    Raises:
        RowError: For a row of another size than the first, or with rules that an array loses.
    """
    return _digits(_native(puzzles), 9, {})


def _native(
    puzzles: Puzzles, read: Callable[[Any], Digits | list[Any]] = rows_of
) -> NDArray[Any] | list[Any]:
    rows = read(puzzles)
    return rows.rows if isinstance(rows, Digits) else rows


def _digits(
    rows: NDArray[Any] | list[Any], size_if_empty: int, options: dict[str, Any]
) -> NDArray[np.uint8]:
    digits, size_of_first = _core.row_digits(rows, options)
    size = size_of_first or size_if_empty
    return digits.reshape(len(rows), size, size)
