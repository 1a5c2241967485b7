"""What a person asks about one sudoku."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .. import _core, _options
from .._options import given, with_time_limit
from .._sources import Source
from .._views import Result
from ._puzzle import Sudoku

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(source: Source, /, **options: Unpack[_options.Steps]) -> Result:
    """Solve one sudoku. The keys are "status", "solution" and "unique", and a notebook draws it.

    Args:
        source: A `Sudoku`, or anything that makes one.
        **options: Those of `Sudoku`, and the limits `timeout`, `max_nodes` and `max_memory`.
    """
    sudoku, limits = _read(source, options)
    printed = sudoku.respond(True, limits)
    digits = bytes(digit for row in Result(printed).get("solution", []) for digit in row)
    return Result(printed, image=(lambda: sudoku.svg(digits)) if digits else None)


def hint(
    source: Source, /, *, givens: Source | None = None, **options: Unpack[_options.Steps]
) -> Result:
    """Find the easiest next step, under "steps", or the wrong cells, under "mistakes".

    Args:
        source: The grid so far, as for `solve`.
        givens: The puzzle as it was set, so that every wrong entry can be named.
        **options: As for `solve`. Without `timeout` or `max_nodes`, it may take 10 seconds.
    """
    sudoku, limits = _read(source, options)
    symbols = {"alphabet": options.get("alphabet")}
    original = None if givens is None else _read(givens, symbols)[0]
    return _with_page(sudoku, *sudoku.hint(original, with_time_limit(limits)))


def explain(source: Source, /, **options: Unpack[_options.Steps]) -> Result:
    """Find every step to the solution, under "steps". A notebook shows each on the board."""
    sudoku, limits = _read(source, options)
    return _with_page(sudoku, *sudoku.explain(with_time_limit(limits)))


def rate(source: Source, /, **options: Unpack[_options.Steps]) -> Result:
    """Rate one sudoku on Sudoku Explainer's scale: the keys "rating", "level" and "technique"."""
    sudoku, limits = _read(source, options)
    return Result(sudoku.respond(False, limits))


def candidates(source: Source, /, **options: Unpack[_options.Steps]) -> Result:
    """Find the digits that each cell holds in some solution, under "candidates"."""
    sudoku, limits = _read(source, options)
    return Result(sudoku.candidates(limits))


def _read(source: Source, options: Mapping[str, Any]) -> tuple[_core.Sudoku, dict[str, Any]]:
    """Read the sudoku, and return it with the options that are limits."""
    reading = given(options, _options.Steps)
    limits = {key: reading.pop(key) for key in _options.Limits.__annotations__ if key in reading}
    return Sudoku(source, **reading)._native, limits


def _with_page(sudoku: _core.Sudoku, printed: tuple[str, str], steps: _core.Steps) -> Result:
    return Result(printed, page=lambda: steps.page(sudoku.name or "Sudoku, step by step"))
