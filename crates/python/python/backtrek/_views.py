"""Results that print themselves, and draw themselves in a notebook."""

import html
import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _core

_FORMATS_BY_ENDING = {
    ".csv": "csv",
    ".dot": "dot",
    ".html": "html",
    ".md": "markdown",
    ".svg": "svg",
    ".tex": "latex",
    ".txt": "table",
}

_Frontier: TypeAlias = int | Literal["all"] | None


class Result(dict[str, Any]):
    """A dict with the keys of the command's JSON. `print` shows the command's text for it."""

    def __init__(
        self,
        printed: tuple[str, str],
        *,
        page: Callable[[], str] | None = None,
        image: Callable[[], str] | None = None,
    ) -> None:
        super().__init__(json.loads(printed[0]))
        self._printed, self._page, self._image = printed, page, image

    def __str__(self) -> str:
        return self._printed[1].rstrip("\n")

    def __reduce__(self) -> tuple[Any, ...]:
        # The functions that draw it hold native objects, which cannot be pickled.
        return Result, (self._printed,), None, None, iter(self.items())

    def _repr_html_(self) -> str | None:
        return _player_frame(self._page()) if self._page else None

    def _repr_svg_(self) -> str | None:
        return self._image() if self._image else None


class Trace:
    """What `trace` returns. A notebook shows the replay page, and `print` shows the table."""

    def __init__(self, recordings: _core.Recordings) -> None:
        self._recordings = recordings

    def html(self) -> str:
        """Return the replay page, which works offline."""
        return self._write("html")

    def table(self, frontier: _Frontier = None) -> str:
        """Return a row for each step. Each lists `frontier` nodes (8 by default), or "all"."""
        return self._write("table", frontier)

    def markdown(self, frontier: _Frontier = None) -> str:
        """Return the table in Markdown."""
        return self._write("markdown", frontier)

    def latex(self, frontier: _Frontier = None) -> str:
        """Return the table as a LaTeX document."""
        return self._write("latex", frontier)

    def dot(self) -> str:
        """Return the search tree, for Graphviz."""
        return self._write("dot")

    def svg(self, step: int | None = None, figure: Literal["puzzle", "tree"] = "puzzle") -> str:
        """Return an image of the puzzle or of the tree, after this `step` or else at the end."""
        return self._recordings.write("svg", None, figure, step)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file, whose name ends in .html, .txt, .md, .tex, .dot or .svg."""
        _save(path, ["html", "table", "markdown", "latex", "dot", "svg"], self._write)

    def __str__(self) -> str:
        return self.table().rstrip("\n")

    def __repr__(self) -> str:
        searches = (f"{method} in {steps} steps" for method, steps in self._recordings.summary())
        return f"<Trace of {', '.join(searches)}>"

    def _repr_html_(self) -> str:
        return _player_frame(self.html())

    def _write(self, format: str, frontier: _Frontier = None) -> str:
        listed = sys.maxsize if frontier == "all" else frontier
        if listed is not None and (isinstance(listed, str) or listed < 1):
            raise ValueError(f"frontier cannot be {frontier!r}: expected 'all', or 1 or more")
        return self._recordings.write(format, listed, "puzzle", None)


class Comparison(list[dict[str, Any]]):
    """A list with a dict for each run. A notebook shows bar charts, and `print` shows the table."""

    def __init__(self, runs: list[dict[str, Any]], texts: Mapping[str, str]) -> None:
        super().__init__(runs)
        self._texts = texts

    def html(self) -> str:
        """Return a page with a bar chart for each measure."""
        return self._texts["html"]

    def markdown(self) -> str:
        """Return the table in Markdown."""
        return self._texts["markdown"]

    def csv(self) -> str:
        """Return the table as CSV."""
        return self._texts["csv"]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file, whose name ends in .html, .txt, .md or .csv."""
        _save(path, ["html", "table", "markdown", "csv"], self._texts.__getitem__)

    def __repr__(self) -> str:
        return self._texts["table"].rstrip("\n")

    def _repr_html_(self) -> str:
        # The page has no script, so the notebook may look into it and fit the frame to its height.
        fit = "this.style.height = this.contentDocument.documentElement.scrollHeight + 'px'"
        return _frame(self.html(), f'sandbox="allow-same-origin" onload="{fit}"', height=320)


def _player_frame(page: str) -> str:
    return _frame(page, 'sandbox="allow-scripts"', height=720)


def _frame(page: str, attributes: str, *, height: int) -> str:
    """Wrap a whole page, so that its style and its keys stay out of the notebook."""
    style = f"width: 100%; height: {height}px; border: 0; resize: vertical; background: Canvas"
    content = html.escape(page)
    return f'<iframe title="backtrek" {attributes} style="{style}" srcdoc="{content}"></iframe>'


def _save(path: str | os.PathLike[str], formats: list[str], write: Callable[[str], str]) -> None:
    format = _FORMATS_BY_ENDING.get(Path(path).suffix.lower())
    if format is None or format not in formats:
        endings = ", ".join(end for end, each in _FORMATS_BY_ENDING.items() if each in formats)
        raise ValueError(f"the name {os.fspath(path)!r} must end in one of {endings}")
    Path(path).write_bytes(write(format).encode())
