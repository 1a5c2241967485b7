"""The package's exceptions and its warning."""

import inspect
import warnings


class InputError(ValueError):
    """A puzzle cannot be read. The message names the place and the cause."""


class RowError(InputError):
    """A row of an array or a list is not a sudoku.

    Attributes:
        index: The place of the row, from 0.
        reason: What is wrong with it.
    """

    def __init__(self, index: int, reason: str) -> None:
        super().__init__(index, reason)
        self.index = index
        self.reason = reason

    def __str__(self) -> str:
        return f"row {self.index}: {self.reason}"


class LimitError(RuntimeError):
    """A limit was reached. Functions whose result has a status return "stopped" instead."""


class BacktrekWarning(UserWarning):
    """A note, such as how an ambiguous file was read, or that a keyword has no effect."""


def warn(message: str) -> None:
    """Issue a warning that points at the user's line, and not at one in this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("backtrek."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, BacktrekWarning, stacklevel=level)
