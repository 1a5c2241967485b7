"""Sudoku: one puzzle for a person, or millions in an array.

>>> from backtrek import sudoku
>>> solutions, counts = sudoku.solve_batch(sudoku.generate_batch(1000, seed=1))
>>> solutions.shape, int(counts.sum())
((1000, 9, 9), 1000)
"""

from ._arrays import (
    Ratings,
    check_batch,
    count_batch,
    generate_batch,
    rate_batch,
    solve_batch,
    to_array,
)
from ._puzzle import Sudoku, generate, read
from ._questions import candidates, explain, hint, rate, solve

__all__ = [
    "Ratings",
    "Sudoku",
    "candidates",
    "check_batch",
    "count_batch",
    "explain",
    "generate",
    "generate_batch",
    "hint",
    "rate",
    "rate_batch",
    "read",
    "solve",
    "solve_batch",
    "to_array",
]
