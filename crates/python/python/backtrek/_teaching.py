"""Looking at searches. Each function takes a user's own puzzle, or one of a built-in kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _core, _graphs, _options
from ._kinds import records
from ._options import as_flags, given, with_time_limit
from ._problem import Expand, Heuristic, IsGoal, Problem, as_function, define
from ._sources import Text, open_source
from ._views import Comparison, Result, Trace

if TYPE_CHECKING:
    from typing_extensions import Unpack

_OWN_KEYWORDS = _options.Definition.__annotations__.keys()
_READING_KEYWORDS = _options.Reading.__annotations__.keys() | {"puzzle", "threads"}


def trace(
    puzzle: Any,
    /,
    expand: Expand[Any] | str | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    **options: Unpack[_options.Trace],
) -> Trace:
    """Record a search step by step, to show it as a page, a table or an image.

    >>> trace(1, lambda n: [n + 1, n * 2], goal=6, strategies=["bfs", "astar"])
    <Trace of bfs in 3 steps, astar in 5 steps>

    Args:
        puzzle: The start of your own puzzle, or a text or a file as for `solve`.
        expand: As for `search`. For a sudoku, the name of a node.
        is_goal: As for `search`.
        heuristic: As for `search`. For a built-in kind, the name of one of its heuristics.
        **options: Those of `search` or of `solve`, and the keywords below. Without `timeout` or
            `max_nodes`, each search may take 10 seconds.

    Keyword Args:
        strategies: Several strategies, to show side by side.
        max_steps: The most steps to record of each, in place of 20,000.
        puzzle: Which puzzle to take, from 1, if the input holds several.
    """
    chosen = with_time_limit(given(options, _options.Trace))
    subject, settings = _subject(puzzle, expand, is_goal, heuristic, chosen)
    if isinstance(subject, Problem):
        subject = subject._replace(name=subject.name or "Search")
    if isinstance(subject, Problem) and _graphs.is_graph(expand):
        estimates = heuristic if isinstance(heuristic, Mapping) else {}
        drawing = _graphs.drawing(
            expand, subject.expand, subject.start, subject.is_goal, estimates, subject.label
        )
        subject = subject._replace(drawing=drawing)
    return Trace(_core.Recordings(subject, settings))


def events(
    puzzle: Any,
    /,
    expand: Expand[Any] | str | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    **options: Unpack[_options.Trace],
) -> list[dict[str, Any]]:
    """Return a dict for each thing that a search does. The arguments are those of `trace`."""
    chosen = with_time_limit(given(options, _options.Trace))
    return records([_core.events(*_subject(puzzle, expand, is_goal, heuristic, chosen))])


def compare(
    puzzle: Any,
    /,
    expand: Expand[Any] | str | Sequence[str] | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    *,
    heuristics: Mapping[str, Heuristic[Any]] | Sequence[str] = (),
    **options: Unpack[_options.Compare],
) -> Comparison:
    """Run several strategies on the same puzzle, or on each puzzle of a text or a file.

    Args:
        puzzle: As for `trace`.
        expand: As for `search`. For a sudoku, the name of a node or a list of them.
        is_goal: As for `search`.
        heuristic: As for `trace`.
        heuristics: Several to compare: a dict of your own by name, or a list of a kind's names.
        **options: As for `trace`. Without `strategies`, all that apply are run.
    """
    chosen = with_time_limit(given(options, _options.Compare))
    is_own = _is_own(puzzle, expand)
    if heuristics and heuristic is not None:
        raise TypeError("give either `heuristic` or `heuristics`")
    if heuristics and is_own != isinstance(heuristics, Mapping):
        raise TypeError("`heuristics` is a dict for your own puzzle, and otherwise a list of names")
    nodes = [] if is_own else _names(expand)
    subject, settings = _subject(puzzle, expand if is_own else None, is_goal, heuristic, chosen)
    alternatives = []
    if isinstance(subject, Problem) and isinstance(heuristics, Mapping):
        alternatives = [subject._replace(heuristic=as_function(h)) for h in heuristics.values()]
    texts = _core.compare(subject, nodes, _names(heuristics), alternatives, settings)
    return Comparison(records([texts["json"].encode()]), texts)


def audit(
    puzzle: Any,
    /,
    expand: Expand[Any] | str | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    **options: Unpack[_options.Audit],
) -> Result:
    """Test a heuristic on every reachable state. The puzzle is given as for `trace`.

    >>> print(audit(3, lambda n: [n - 1] if n else [], goal=0, heuristic=lambda n: n))
    puzzle 1
    admissible: yes, in all 4 reachable states
    consistent: yes, in all 4 reachable states

    Returns:
        The keys "admissible" and "consistent": True, False with a counterexample, or None if a
        limit came first.
    """
    chosen = given(options, _options.Audit)
    return Result(_core.audit(*_subject(puzzle, expand, is_goal, heuristic, chosen)))


def explore(
    puzzle: Any, /, expand: Expand[Any] | str | None = None, **options: Unpack[_options.Explore]
) -> Result:
    """Count the states at each number of moves from the start, under the key "layers"."""
    chosen = given(options, _options.Explore)
    return Result(_core.explore(*_subject(puzzle, expand, None, None, chosen, needs_goal=False)))


def grade(
    puzzle: Any,
    /,
    expand: Expand[Any] | str | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    *,
    order: str | Iterable[Any],
    **options: Unpack[_options.Grade],
) -> Result:
    """Mark the `order` in which a student selected nodes: a list of states, or of their labels.

    Returns:
        The key "correct" and, if that is False, "step", "expected" and "message".
    """
    chosen = given(options, _options.Grade)
    subject, settings = _subject(puzzle, expand, is_goal, heuristic, chosen)
    if isinstance(order, str):
        return Result(_core.grade(subject, order, settings))
    if not isinstance(subject, Problem):
        return Result(_core.grade(subject, [str(item) for item in order], settings))
    label = _exact_labels(subject.label)
    are_texts_states = subject.label is str and isinstance(subject.start, str)
    labels = [
        _one_line(item) if isinstance(item, str) and not are_texts_states else label(item)
        for item in order
    ]
    return Result(_core.grade(subject._replace(label=label), labels, settings))


def _exact_labels(label: Callable[[Any], object]) -> Callable[[Any], str]:
    """Label equal states alike, and keep the spaces that tell two string states apart."""
    known: dict[Any, str] = {}

    def exact(state: Any) -> str:
        if state not in known:
            text = str(label(state))
            needs_quotes = text is state and (not text or text != text.strip())
            known[state] = repr(text) if needs_quotes else _one_line(text)
        return known[state]

    return exact


def _one_line(text: str) -> str:
    return " / ".join(map(str.strip, text.strip().splitlines()))


def _names(names: Any) -> list[str]:
    if isinstance(names, str):
        return [name.strip() for name in names.split(",")]
    return [str(name) for name in names or ()]


def _is_own(puzzle: object, expand: object) -> bool:
    if expand is None:
        return hasattr(puzzle, "expand") or _graphs.is_graph(puzzle)
    return not isinstance(expand, str | list | tuple) or _graphs.is_graph(puzzle)


def _subject(
    puzzle: Any,
    expand: Any,
    is_goal: Any,
    heuristic: Any,
    options: dict[str, Any],
    *,
    needs_goal: bool = True,
) -> tuple[Problem | Text | _core.Sudoku, dict[str, Any]]:
    """Make the puzzle, and return it with the options that the core needs."""
    if _is_own(puzzle, expand):
        if not _graphs.is_graph(puzzle):
            _refuse(options.keys() & _READING_KEYWORDS - _OWN_KEYWORDS, "a text or a file")
        return define(puzzle, expand, is_goal, heuristic, options, needs_goal=needs_goal)
    misplaced = options.keys() & _OWN_KEYWORDS - _READING_KEYWORDS
    if is_goal is not None:
        misplaced.add("is_goal")
    _refuse(misplaced, "a puzzle of your own, which needs `expand`")
    names = {"expand": expand, "heuristic": heuristic}
    for key, name in names.items():
        if name is not None and not isinstance(name, str):
            raise TypeError(f"for a text or a file, `{key}` must be a name, but got {name!r:.60}")
    settings = as_flags(options) | {key: name for key, name in names.items() if name is not None}
    return open_source(puzzle, has_kind="kind" in options), settings


def _refuse(keywords: Iterable[str], use: str) -> None:
    if misplaced := sorted(keywords):
        raise TypeError(f"`{misplaced[0]}` is only for {use}")
