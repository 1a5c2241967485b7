"""What a person asks about one sudoku."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .. import _core, _options
from .._options import checked
from .._sources import Source
from .._views import Result
from ._puzzle import Sudoku

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(source: Source, /, **options: Unpack[_options.SudokuSolve]) -> Result:
    """Solve one sudoku. The keys are "status", "solution" and "unique", and a notebook draws it.

    Args:
        source: A `Sudoku`, or anything that makes one.
        **options: Those of `Sudoku`; the limits `timeout`, `max_nodes` and `max_memory`; `threads`.
    """
    sudoku, settings = _read(source, options, _options.SudokuSolve)
    printed = sudoku.solve(settings)
    digits = bytes(digit for row in Result(printed).get("solution", []) for digit in row)
    return Result(printed, image=(lambda: sudoku.svg(digits)) if digits else None)


def hint(
    source: Source,
    /,
    *,
    givens: Source | None = None,
    to_digit: bool = False,
    **options: Unpack[_options.SudokuQuestion],
) -> Result:
    """Find the easiest next step, under "steps", or the wrong cells, under "mistakes".

    Args:
        source: The grid so far, as for `solve`.
        givens: The original puzzle, so that every wrong entry can be named.
        to_digit: Whether to go on until a step fills a cell.
        **options: As for `solve`, but no `threads`. Without `timeout` or `max_nodes`, it stops
            after 10 seconds.
    """
    sudoku, settings = _read(source, options)
    symbols = {"alphabet": options.get("alphabet")}
    original = None if givens is None else _read(givens, symbols)[0]
    return _with_page(sudoku, *sudoku.hint(original, to_digit, settings))


def explain(source: Source, /, **options: Unpack[_options.SudokuQuestion]) -> Result:
    """Find every step to the solution, under "steps". A notebook shows each on the board."""
    sudoku, settings = _read(source, options)
    return _with_page(sudoku, *sudoku.explain(settings))


def rate(source: Source, /, **options: Unpack[_options.SudokuSolve]) -> Result:
    """Rate one sudoku on Sudoku Explainer's scale: the keys "rating", "level" and "technique"."""
    sudoku, settings = _read(source, options, _options.SudokuSolve)
    return Result(sudoku.rate(settings))


def candidates(source: Source, /, **options: Unpack[_options.SudokuQuestion]) -> Result:
    """Find the digits that each cell holds in some solution, under "candidates"."""
    sudoku, settings = _read(source, options)
    return Result(sudoku.candidates(settings))


def _read(
    source: Source, options: Mapping[str, Any], allowed: type = _options.SudokuQuestion
) -> tuple[_core.Sudoku, dict[str, Any]]:
    """Read the sudoku, and return it with the options that are not about reading."""
    rest = checked(options, allowed)
    reading = {key: rest.pop(key) for key in _options.OneSudoku.__annotations__ if key in rest}
    return Sudoku(source, **reading)._native, rest


def _with_page(sudoku: _core.Sudoku, printed: tuple[str, str], steps: _core.Steps) -> Result:
    return Result(printed, page=lambda: steps.page(sudoku.name or "Sudoku, step by step"))
