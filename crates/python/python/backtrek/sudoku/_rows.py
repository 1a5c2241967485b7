"""Arrays, lists and columns of sudokus, as the rows that the core takes."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._errors import RowError
from ._puzzle import Sudoku

_SHAPES = "expected the shape (n, 81) or (n, 9, 9), or the like for another size"
_LARGEST_SIZE = 64


class Digits(NamedTuple):
    """An array with a sudoku in each row, and the shape that the user's array had."""

    rows: NDArray[np.integer[Any]]
    shape: tuple[int, ...]


def rows_of(puzzles: Any) -> Digits | list[Any]:
    """Return an array of digits, or else a list of texts and native sudokus."""
    if isinstance(puzzles, str | bytes | Sudoku | Mapping) or not _has_items(puzzles):
        raise TypeError(
            f"expected an array or a list of sudokus, but got {puzzles!r:.60}; "
            "put one sudoku in a list, and read a file with backtrek.solve"
        )
    if not hasattr(puzzles, "__array__"):
        return _of_items(puzzles if isinstance(puzzles, list) else list(puzzles))
    # A masked cell is a blank, whatever lies under the mask.
    array = np.ma.filled(puzzles, 0) if np.ma.isMaskedArray(puzzles) else np.asarray(puzzles)
    if hasattr(puzzles, "columns") and array.dtype.kind == "O" and array.shape[1] > 1:
        raise TypeError('give one column of this table, such as table["puzzle"], or only integers')
    if array.dtype.kind in "OSTU" and array.ndim > 0:
        return _of_items((array[:, 0] if array.shape[1:] == (1,) else array).tolist())
    return _of_array(array)


def answers_of(answers: Any) -> Digits | list[Any]:
    """As `rows_of`, but a grid of the wrong shape is no error.

    The list then becomes texts, so that only that one answer is marked wrong.
    """
    try:
        return rows_of(answers)
    except RowError:
        if not isinstance(answers, list | tuple) or isinstance(answers[0], int | np.integer):
            raise
        return [_as_text(answer) for answer in answers]


def _as_text(answer: Any) -> str:
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        return " ".join(map(_as_text, answer))
    return str(answer)


def _has_items(value: object) -> bool:
    return isinstance(value, Iterable) or hasattr(value, "__array__")


def _of_items(items: list[Any]) -> Digits | list[Any]:
    if items and isinstance(items[0], int | np.integer):
        raise RowError(
            0,
            f"expected a sudoku, but got the number {items[0]!r:.20}; put one sudoku in a list, "
            "and read a column of them with dtype=str, which keeps the zeros in front",
        )
    # Missing values come as None or NaN, and are reported with their rows later.
    first = next((item for item in items if _has_items(item)), "")
    if isinstance(first, str):
        return items
    if isinstance(first, bytes):
        return [
            item.decode(errors="replace") if isinstance(item, bytes) else item for item in items
        ]
    if isinstance(first, Sudoku):
        return [item._native if isinstance(item, Sudoku) else item for item in items]
    grids = [_grid(index, item) for index, item in enumerate(items)]
    [(usual, _)] = Counter(grid.shape for grid in grids).most_common(1)
    for index, grid in enumerate(grids):
        if grid.shape != usual:
            raise RowError(index, f"its shape is {grid.shape}, but most have {usual}")
    return _of_array(np.stack(grids, dtype=np.int64, casting="same_kind"))


def _grid(index: int, item: Any) -> NDArray[Any]:
    if isinstance(item, Sudoku):
        raise RowError(index, "a Sudoku cannot stand among arrays, which would drop its rules")
    try:
        # Arrow gives a list of lists as an array of arrays.
        grid = np.array(item.tolist() if isinstance(item, np.ndarray) else item)
    except ValueError:
        raise RowError(index, "its rows differ in length") from None
    if grid.dtype.kind not in "iu":
        raise RowError(index, f"expected integers, but got {item!r:.60}")
    return grid


def _of_array(array: NDArray[Any]) -> Digits:
    if array.dtype.kind not in "iu":
        raise TypeError(
            f"expected integers, but the array holds {array.dtype}; "
            "put 0 in the blanks and convert it with .astype(int)"
        )
    cells = math.prod(array.shape[1:])
    size = math.isqrt(cells)
    if array.shape[1:] not in [(size * size,), (size, size)] or not 4 <= size <= _LARGEST_SIZE:
        is_one = array.shape in [(81,), (9, 9)]
        advice = "; for one puzzle, give array[None]" if is_one else ""
        raise ValueError(f"{_SHAPES}, but got {array.shape}{advice}")
    native = np.require(array, array.dtype.newbyteorder("="), ["C_CONTIGUOUS", "ALIGNED"])
    return Digits(native.reshape(len(array), cells), array.shape)
