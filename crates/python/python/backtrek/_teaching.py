"""Looking at searches. Each function takes a user's own puzzle, or one of a built-in kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _core, _graphs, _options
from ._kinds import records
from ._options import as_flags, checked
from ._problem import Expand, Heuristic, IsGoal, Problem, as_function, define
from ._sources import Text, open_source
from ._views import Comparison, Result, Trace

if TYPE_CHECKING:
    from typing_extensions import Unpack

_OWN_KEYWORDS = _options.Definition.__annotations__.keys()
_READING_KEYWORDS = _options.Reading.__annotations__.keys() | {"puzzle", "threads"}


def trace(
    start_or_source: Any,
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
        start_or_source: The start of your own puzzle, or a text or a file as for `solve`.
        expand: As for `search`. For a sudoku: "first-empty", "fewest" or "propagate".
        is_goal: As for `search`.
        heuristic: As for `search`. For a built-in kind, the name of one of its heuristics.
        **options: Those of `search` or of `solve`, and the keywords below. Without `timeout` or
            `max_nodes`, each search stops after 10 seconds.

    Keyword Args:
        strategies: Several strategies, to show side by side.
        max_steps: The most steps to record of each search. It is 20,000 by default.
        puzzle: Which puzzle to take, from 1, if the input holds several.
    """
    chosen = checked(options, _options.Trace)
    puzzle, settings = _resolve(start_or_source, expand, is_goal, heuristic, chosen)
    if isinstance(puzzle, Problem):
        puzzle = puzzle._replace(name=puzzle.name or "Search")
    if isinstance(puzzle, Problem) and _graphs.is_graph(expand):
        estimates = heuristic if isinstance(heuristic, Mapping) else {}
        drawing = _graphs.drawing(
            expand, puzzle.expand, puzzle.start, puzzle.is_goal, estimates, puzzle.label
        )
        puzzle = puzzle._replace(drawing=drawing)
    return Trace(_core.Recordings(puzzle, settings))


def events(
    start_or_source: Any,
    /,
    expand: Expand[Any] | str | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    **options: Unpack[_options.Trace],
) -> list[dict[str, Any]]:
    """Return a dict for each event of a search. The arguments are those of `trace`."""
    chosen = checked(options, _options.Trace)
    return records([_core.events(*_resolve(start_or_source, expand, is_goal, heuristic, chosen))])


def compare(
    start_or_source: Any,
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
        start_or_source: As for `trace`.
        expand: As for `trace`. For a sudoku, it may be a list of names.
        is_goal: As for `search`.
        heuristic: As for `trace`.
        heuristics: Several heuristics to compare. For your own puzzle, a dict from names to
            heuristics. For a built-in kind, a list of names.
        **options: As for `trace`. Without `strategies`, all that apply are run.
    """
    chosen = checked(options, _options.Compare)
    is_own = _is_own(start_or_source, expand)
    if heuristics and heuristic is not None:
        raise TypeError("give either `heuristic` or `heuristics`")
    if heuristics and is_own != isinstance(heuristics, Mapping):
        raise TypeError("`heuristics` is a dict for your own puzzle, and otherwise a list of names")
    nodes = [] if is_own else _names(expand)
    puzzle, settings = _resolve(
        start_or_source, expand if is_own else None, is_goal, heuristic, chosen
    )
    alternatives = []
    if isinstance(puzzle, Problem) and isinstance(heuristics, Mapping):
        alternatives = [puzzle._replace(heuristic=as_function(h)) for h in heuristics.values()]
    texts = _core.compare(puzzle, nodes, _names(heuristics), alternatives, settings)
    return Comparison(records([texts["json"].encode()]), texts)


def audit(
    start_or_source: Any,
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
    chosen = checked(options, _options.Audit)
    return Result(_core.audit(*_resolve(start_or_source, expand, is_goal, heuristic, chosen)))


def explore(
    start_or_source: Any,
    /,
    expand: Expand[Any] | str | None = None,
    **options: Unpack[_options.Explore],
) -> Result:
    """Count the states at each distance from the start. The puzzle is given as for `trace`.

    Returns:
        The keys "layers", with the count for each number of moves; "states", their sum; and
        "complete", which is False if a limit came first.
    """
    chosen = checked(options, _options.Explore)
    return Result(
        _core.explore(*_resolve(start_or_source, expand, None, None, chosen, needs_goal=False))
    )


def grade(
    start_or_source: Any,
    /,
    expand: Expand[Any] | str | None = None,
    is_goal: IsGoal[Any] | None = None,
    heuristic: Heuristic[Any] | str | None = None,
    *,
    order: str | Iterable[Any],
    **options: Unpack[_options.Grade],
) -> Result:
    """Check the order in which a student selected nodes, and explain the first mistake.

    The puzzle and the strategy are given as for `trace`. `order` is a list of states or of their
    labels, or a text such as "S,A,G". It includes the goal, and no node that was dropped.

    Returns:
        The key "correct" and, if that is False, "step", "expected" and "message".
    """
    chosen = checked(options, _options.Grade)
    puzzle, settings = _resolve(start_or_source, expand, is_goal, heuristic, chosen)
    if isinstance(order, str):
        return Result(_core.grade(puzzle, order, settings))
    if not isinstance(puzzle, Problem):
        return Result(_core.grade(puzzle, [str(item) for item in order], settings))
    label = _exact_labels(puzzle.label)
    # A string in the order is a label, unless the states are themselves strings.
    states_are_strings = puzzle.label is str and isinstance(puzzle.start, str)
    labels = [
        _one_line(item) if isinstance(item, str) and not states_are_strings else label(item)
        for item in order
    ]
    return Result(_core.grade(puzzle._replace(label=label), labels, settings))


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


def _is_own(start_or_source: object, expand: object) -> bool:
    """Whether the arguments describe a user's own puzzle, and not a text or a file."""
    if expand is None:
        return hasattr(start_or_source, "expand") or _graphs.is_graph(start_or_source)
    return not isinstance(expand, str | list | tuple) or _graphs.is_graph(start_or_source)


def _resolve(
    start_or_source: Any,
    expand: Any,
    is_goal: Any,
    heuristic: Any,
    options: dict[str, Any],
    *,
    needs_goal: bool = True,
) -> tuple[Problem | Text | _core.Sudoku, dict[str, Any]]:
    """Make the puzzle, and return it with the options that the core needs."""
    if _is_own(start_or_source, expand):
        if not _graphs.is_graph(start_or_source):
            _refuse(options.keys() & _READING_KEYWORDS - _OWN_KEYWORDS, "a text or a file")
        return define(start_or_source, expand, is_goal, heuristic, options, needs_goal=needs_goal)
    misplaced = options.keys() & _OWN_KEYWORDS - _READING_KEYWORDS
    if is_goal is not None:
        misplaced.add("is_goal")
    _refuse(misplaced, "a puzzle of your own, which needs `expand`")
    names = {"expand": expand, "heuristic": heuristic}
    for key, name in names.items():
        if name is not None and not isinstance(name, str):
            raise TypeError(f"for a text or a file, `{key}` must be a name, but got {name!r:.60}")
    settings = as_flags(options) | {key: name for key, name in names.items() if name is not None}
    return open_source(start_or_source, has_kind="kind" in options), settings


def _refuse(keywords: Iterable[str], use: str) -> None:
    if misplaced := sorted(keywords):
        raise TypeError(f"`{misplaced[0]}` is only for {use}")
