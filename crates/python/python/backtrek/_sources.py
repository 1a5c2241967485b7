"""Where puzzles of the built-in kinds come from."""

import csv
import errno
import io
import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from . import _core

# What messages call an input that is no file.
_TEXT_NAME = "text"
# A number in a table that is this large is no cost and no id, but the digits of a sudoku.
_LONG_NUMBER = 10**40


class Text(NamedTuple):
    """A text with its name. Without a content, it is the file of that name."""

    name: str
    content: bytes | None


class _Readable(Protocol):
    def read(self) -> str | bytes: ...


class _ArrayLike(Protocol):
    def __array__(self) -> Any: ...


Source: TypeAlias = (
    str | bytes | os.PathLike[str] | _Readable | Mapping[Any, Any] | Sequence[Any] | _ArrayLike
)


def open_source(source: Source, *, has_kind: bool) -> Text | _core.Sudoku:
    """Turn what the user gave into what the core reads."""
    native = getattr(source, "_native", None)
    return native if isinstance(native, _core.Sudoku) else open_text(source, has_kind=has_kind)


def open_text(source: Source, *, has_kind: bool) -> Text:
    """As `open_source`, for anything but a sudoku that has been read."""
    if isinstance(source, os.PathLike) or (isinstance(source, str) and os.path.exists(source)):
        return _file(os.fsdecode(source))
    if isinstance(source, str):
        if source.strip() and not _core.is_puzzle(source, has_kind):
            raise FileNotFoundError(errno.ENOENT, "This is neither a file nor a puzzle", source)
        return Text(_TEXT_NAME, source.encode())
    if isinstance(source, bytes | bytearray):
        return Text(_TEXT_NAME, bytes(source))
    if hasattr(source, "read"):
        name, content = getattr(source, "name", None), source.read()
        return Text(
            name if isinstance(name, str) else _TEXT_NAME,
            content.encode() if isinstance(content, str) else bytes(content),
        )
    if names := _column_names(source):
        return Text(_TEXT_NAME, _as_csv(source, names).encode())
    if isinstance(source, Mapping | list | tuple) or hasattr(source, "__array__"):
        return Text(_TEXT_NAME, _as_json(source).encode())
    raise TypeError(f"expected a text, a path, a file, a list or a dict, but got {source!r:.60}")


def _file(path: str) -> Text:
    # This raises Python's own error for a file that is missing, forbidden or a folder. A named pipe
    # is not tried, since closing it would end its input.
    if not os.path.exists(path) or os.path.isfile(path) or os.path.isdir(path):
        open(path, "rb").close()
    return Text(path, None)


def _column_names(source: object) -> list[str]:
    """Return the names of a pandas, Polars or Arrow table's columns, if it is one and has names."""
    names = list(getattr(source, "column_names", getattr(source, "columns", [])))
    return names if all(isinstance(name, str) for name in names) else []


def _as_csv(table: Any, names: list[str]) -> str:
    """Write a table as a data set, so that each record keeps its place and its other fields."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(names)
    for record in zip(*(table[name].__array__().tolist() for name in names), strict=True):
        fields = [_as_field(value) for value in record]
        # The reader would skip empty rows at the end, and each row must get a result.
        writer.writerow(["NaN"] * len(fields) if all(field == "" for field in fields) else fields)
    return text.getvalue()


def _as_field(value: Any) -> object:
    if getattr(value, "ndim", 0) > 0:
        # An array's own text has no commas, and leaves out the middle of a long one.
        return json.dumps(value, default=_plain)
    if isinstance(value, int) and value >= _LONG_NUMBER and "0" in str(value):
        raise ValueError(
            "a column of sudokus was read as numbers, which drops the zeros in front; "
            "read it with dtype=str"
        )
    # NaN and pandas' NaT differ from themselves. Its NA cannot be compared at all.
    is_missing = type(value).__name__ == "NAType" or value != value
    return "" if is_missing else value


def _as_json(value: Any) -> str:
    """Write JSON. A list gets a line for each item, so that an error's line number finds it."""
    write = json.JSONEncoder(default=_plain, ensure_ascii=False).encode
    plain = value if isinstance(value, list | tuple) else _plain(value)
    if isinstance(plain, list | tuple):
        return "[" + ",\n".join(map(write, plain)) + "]"
    return write(plain)


def _plain(value: Any) -> object:
    """Turn a value that JSON lacks into one that it has."""
    if hasattr(value, "_native"):
        raise TypeError("give one Sudoku at a time, or use the functions that end in _batch")
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__array__"):
        return value.__array__().tolist()
    raise TypeError(f"a puzzle holds numbers, strings, lists and dicts, but not {value!r:.60}")
