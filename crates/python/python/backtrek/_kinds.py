"""The built-in kinds: the command's results for each puzzle of a text or a file."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from . import _core, _options
from ._options import as_flags, given
from ._sources import Source, open_source

if TYPE_CHECKING:
    from typing_extensions import Unpack

# No puzzle stays in a batch for this long, so a time limit that is longer cannot bind there.
_BATCH_SECONDS = 0.1


def solve(source: Source, /, **options: Unpack[_options.Solve]) -> list[dict[str, Any]]:
    """Solve each puzzle of a text or a file.

    >>> [result] = solve("867254301", kind="tiles", goal="123456780")
    >>> result["status"], result["cost"]
    ('solved', 31)

    Args:
        source: A path, a text in any format that the command reads, an open file, or a list, a
            dict or an array that stands for its JSON.
        **options: The flags of `backtrek solve`, with `_` for `-`: `kind`, `strategy`, `start`,
            `goal`, `timeout`, `all`, `paths`, `stats` and so on.

    Returns:
        A dict for each puzzle, with the keys of the command's JSON. With `all` or `paths`, there
        is one for each solution. A puzzle that cannot be read keeps its place, with the status
        "error" and a "message".
    """
    chosen = given(options, _options.Solve)
    if chosen.pop("all", False) or "paths" in chosen:
        opened = open_source(source, has_kind="kind" in chosen)
        return records(_core.solve_all(opened, as_flags(chosen)))
    return _answer("solve", source, chosen)


def count(
    source: Source, /, *, limit: int | None = None, **options: Unpack[_options.Count]
) -> list[dict[str, Any]]:
    """Count each puzzle's solutions, up to `limit`. The rest is as for `solve`."""
    chosen = given(options, _options.Count) | ({} if limit is None else {"limit": limit})
    return _answer("count", source, chosen)


def check(source: Source, /, **options: Unpack[_options.Check]) -> list[dict[str, Any]]:
    """Check each puzzle's givens against its rules, or grade a data set's column `answers`."""
    return _answer("check", source, given(options, _options.Check))


def rate(source: Source, /, **options: Unpack[_options.Rate]) -> list[dict[str, Any]]:
    """Rate each sudoku of a text or a file, on Sudoku Explainer's scale."""
    return _answer("rate", source, given(options, _options.Rate))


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
        format: How to write them. By default it is a line if that can hold the puzzle.
        **options: The flags of `backtrek generate`.

    Returns:
        The text of each puzzle, which `solve` reads back.
    """
    return generate_texts(count, seed, format, given(options, _options.Generate))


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
    """Read JSON lines. One list is read several times as fast as each line alone."""
    lists = (b"[" + part.rstrip().replace(b"\n", b",") + b"]" for part in parts)
    return [record for text in lists for record in json.loads(text)]


def _answer(request: str, source: Source, options: dict[str, Any]) -> list[dict[str, Any]]:
    timeout = options.get("timeout", _BATCH_SECONDS)
    has_time = isinstance(timeout, int | float) and timeout >= _BATCH_SECONDS
    may_batch = has_time and not options.get("stats") and "max_nodes" not in options
    opened = open_source(source, has_kind="kind" in options)
    return records(_core.answer(request, opened, as_flags(options), may_batch))
