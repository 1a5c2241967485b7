"""One sudoku as a value."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .. import _core, _options
from .._kinds import generate_texts
from .._options import checked
from .._sources import Source, Text, open_text

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Sudoku:
    """A sudoku of any size, with any rules. `print` draws it, and so does a notebook.

    >>> Sudoku("1.34.4....4.432.").grid
    [[1, 0, 3, 4], [0, 4, 0, 0], [0, 0, 4, 0], [4, 3, 2, 0]]

    Args:
        source: A text, a link, a path, a list of rows or an array.
        **options: `alphabet`, `from_` and `column` as for `backtrek.solve`, and `puzzle` to choose
            one of several, from 1.

    Raises:
        InputError: If it cannot be read.
    """

    _native: _core.Sudoku
    # The text and the options that it was read from. They are what is pickled.
    _origin: tuple[Text, dict[str, Any]]

    def __init__(self, source: Source, /, **options: Unpack[_options.OneSudoku]) -> None:
        chosen = checked(options, _options.OneSudoku)
        if isinstance(source, Sudoku):
            self._native, self._origin = source._native, source._origin
        else:
            self._origin = _whole_text(source), chosen
            self._native = _core.read_sudoku(self._origin[0], chosen)

    @property
    def name(self) -> str | None:
        """The name that its input gave it."""
        return self._native.name

    @property
    def size(self) -> int:
        """The number of cells along a side."""
        return math.isqrt(len(self._native.digits()))

    @property
    def grid(self) -> list[list[int]]:
        """The rows of givens, with 0 for a blank."""
        rows: list[list[int]] = np.asarray(self).tolist()
        return rows

    @property
    def line(self) -> str:
        """The givens on one line. Any rules beyond rows, columns and boxes are left out."""
        return self._native.line()

    def svg(self) -> str:
        """Return an image of the puzzle, with its rules."""
        return self._native.svg(None)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        digits = np.frombuffer(self._native.digits(), np.uint8)
        return digits.reshape(self.size, self.size).astype(dtype or np.uint8)

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Sudoku) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native.digits())

    def __reduce__(self) -> tuple[Any, ...]:
        if self._native.is_plain():
            return Sudoku, (self.line.encode(),)
        return _read_again, self._origin

    def __str__(self) -> str:
        return self._native.text().rstrip("\n")

    def __repr__(self) -> str:
        if self._native.is_plain():
            return f"Sudoku({self.line!r})"
        return f"<Sudoku {self.name or self.line!r}, {self.size}×{self.size}>"

    def _repr_svg_(self) -> str:
        return self.svg()


def read(source: Source, /, **options: Unpack[_options.SudokuReading]) -> list[Sudoku]:
    """Read every sudoku of a text or a file. A bad one raises InputError."""
    text, chosen = _whole_text(source), checked(options, _options.SudokuReading)
    natives = enumerate(_core.read_sudokus(text, chosen), 1)
    return [_wrap(native, text, {**chosen, "puzzle": place}) for place, native in natives]


@overload
def generate(
    count: None = None, *, seed: int | None = None, **options: Unpack[_options.GenerateSudokus]
) -> Sudoku: ...
@overload
def generate(
    count: int, *, seed: int | None = None, **options: Unpack[_options.GenerateSudokus]
) -> list[Sudoku]: ...
def generate(
    count: int | None = None,
    *,
    seed: int | None = None,
    **options: Unpack[_options.GenerateSudokus],
) -> Sudoku | list[Sudoku]:
    """Make a sudoku with exactly one solution or, with a `count`, a list of them.

    Args:
        count: How many to make.
        seed: The same seed gives the same puzzles as the command does. By default it is random.
        **options: `size`, `symmetry`, `difficulty`, `rating`, `technique`, `diagonals`, `jigsaw`,
            `killer` and `threads`, as for `backtrek generate`.
    """
    chosen = checked(options, _options.GenerateSudokus)
    texts = generate_texts(1 if count is None else count, seed, None, chosen)
    sudokus = [Sudoku(text.encode()) for text in texts]
    return sudokus[0] if count is None else sudokus


def _whole_text(source: Source) -> Text:
    """Read a file at once, since it may have changed by the time that a sudoku is pickled."""
    text = open_text(source, has_kind=True)
    if text.content is None:
        with open(text.name, "rb") as file:
            return Text(text.name, file.read())
    return text


def _wrap(native: _core.Sudoku, text: Text, options: Mapping[str, Any]) -> Sudoku:
    sudoku = Sudoku.__new__(Sudoku)
    sudoku._native, sudoku._origin = native, (text, dict(options))
    return sudoku


def _read_again(text: Text, options: dict[str, Any]) -> Sudoku:
    return _wrap(_core.read_sudoku(text, options), text, options)
