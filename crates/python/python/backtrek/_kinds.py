"""The built-in kinds: the command's results for each puzzle of a text or a file."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from . import _core, _options
from ._options import as_flags, checked
from ._sources import Source, open_source

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(source: Source, /, **options: Unpack[_options.Solve]) -> list[dict[str, Any]]:
    """Solve each puzzle of a text or a file.

    >>> [result] = solve("867254301", kind="tiles", goal="123456780")
    >>> result["status"], result["cost"]
    ('solved', 31)

    Args:
        source: A path, an open file, or a text in any format that the command reads. A list, a
            dict or an array is read as if it were JSON, and a data frame as if it were CSV.
        **options: The flags of `backtrek solve`, with `_` for `-`: `kind`, `strategy`, `start`,
            `goal`, `timeout`, `all`, `paths`, `stats` and so on.

    Returns:
        A dict for each puzzle, with the keys of the command's JSON. With `all` or `paths`, there
        is one for each solution. A puzzle that cannot be read keeps its place, with the status
        "error" and a "message".
    """
    chosen = checked(options, _options.Solve)
    if chosen.pop("all", False) or "paths" in chosen:
        opened = open_source(source, has_kind="kind" in chosen)
        return records(_core.solve_all(opened, as_flags(chosen)))
    return _answer("solve", source, chosen)


def count(
    source: Source, /, *, limit: int | None = None, **options: Unpack[_options.Count]
) -> list[dict[str, Any]]:
    """Count each puzzle's solutions, up to `limit`. The rest is as for `solve`."""
    chosen = checked(options, _options.Count) | ({} if limit is None else {"limit": limit})
    return _answer("count", source, chosen)


def check(source: Source, /, **options: Unpack[_options.Check]) -> list[dict[str, Any]]:
    """Check each puzzle's filled cells against its rules. The rest is as for `solve`.

    With `answers`, the name of a data set's column, check that each answer solves its puzzle.
    """
    return _answer("check", source, checked(options, _options.Check))


def rate(source: Source, /, **options: Unpack[_options.Rate]) -> list[dict[str, Any]]:
    """Rate each sudoku on Sudoku Explainer's scale. The rest is as for `solve`."""
    return _answer("rate", source, checked(options, _options.Rate))


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    format: Literal["line", "yaml", "json"] | None = None,
    **options: Unpack[_options.Generate],
) -> list[str]:
    """Make sudokus, or exercises of the `kind` "graph", "maze" or "tiles".

    Args:
        count: How many to make.
        seed: The same seed gives the same puzzles as the command does. By default it is random.
        format: How to write them. By default "line" if a line can hold the puzzle, else "yaml".
        **options: The flags of `backtrek generate`: `kind`, `size`, `difficulty` and so on.

    Returns:
        The text of each puzzle, which `solve` reads back.
    """
    return generate_texts(count, seed, format, checked(options, _options.Generate))


def generate_texts(
    count: int, seed: int | None, format: str | None, options: dict[str, Any]
) -> list[str]:
    """As `generate`, for options that have been checked."""
    if seed is None:
        seed = int.from_bytes(os.urandom(8), "little")
    if not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"seed cannot be {seed}: expected a number from 0 to 2**64 - 1")
    if operator.index(count) < 0:
        raise ValueError(f"count cannot be {count}: expected a number, 0 or more")
    texts = _core.generate(count, seed, format, as_flags(options))
    return [text.removesuffix("\n") if text.count("\n") == 1 else text for text in texts]


def records(parts: Iterable[bytes]) -> list[dict[str, Any]]:
    """Parse JSON lines. Joining them into one list is several times as fast as parsing each."""
    lists = (b"[" + part.rstrip().replace(b"\n", b",") + b"]" for part in parts)
    return [record for text in lists for record in json.loads(text)]


def _answer(request: str, source: Source, options: dict[str, Any]) -> list[dict[str, Any]]:
    opened = open_source(source, has_kind="kind" in options)
    return records(_core.answer(request, opened, as_flags(options)))
