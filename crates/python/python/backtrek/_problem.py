"""A user's own puzzle, from functions, from a class or from a graph."""

from collections.abc import Callable, Iterable, Mapping
from operator import methodcaller
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from . import _graphs, _options
from ._errors import warn
from ._size import owned_bytes

S = TypeVar("S")

_METHODS = ["expand", "is_goal", "heuristic", "expand_backward", "backward_heuristic"]


class Rules(Protocol):
    """An object whose methods take a state."""

    def expand(self, state: Any, /) -> Iterable[Any]:
        """Give the states that are one move away."""


Expand: TypeAlias = Callable[[S], Iterable[Any]] | Rules | _graphs.Graph
IsGoal: TypeAlias = Callable[[S], object]
Heuristic: TypeAlias = Callable[[S], float] | Mapping[S, float]


class Problem(NamedTuple):
    """A puzzle as the core takes it."""

    start: Any
    expand: Callable[[Any], Iterable[Any]]
    is_goal: Callable[[Any], object]
    heuristic: Callable[[Any], float] | None = None
    weighted: bool | None = None
    goals: list[Any] | None = None
    expand_backward: Callable[[Any], Iterable[Any]] | None = None
    backward_heuristic: Callable[[Any], float] | None = None
    label: Callable[[Any], object] = str
    name: str | None = None
    size: Callable[[Any], int] = owned_bytes
    drawing: str | None = None


def define(
    start: Any,
    expand: Expand[Any] | None,
    is_goal: IsGoal[Any] | None,
    heuristic: Heuristic[Any] | None,
    options: Mapping[str, Any],
    *,
    needs_goal: bool = True,
) -> tuple[Problem, dict[str, Any]]:
    """Make the problem, and return it with the options that are not part of it."""
    own = _options.Definition.__annotations__
    stated = {key: value for key, value in options.items() if key in own}
    rest = _options.as_flags({key: value for key, value in options.items() if key not in own})
    goals, cost = _goals(stated, start), stated.pop("cost", None)
    if goals is not None and is_goal is not None:
        raise TypeError("give either `is_goal` or the goal states, as `goal` or `goals`")
    parts = _parts(start, expand, stated.pop("weighted", None), cost) | stated
    if goals is not None:
        parts |= {"goals": goals, "is_goal": frozenset(goals).__contains__}
    if is_goal is not None:
        parts["is_goal"] = is_goal
    if heuristic is not None:
        parts["heuristic"] = as_function(heuristic)
    if "is_goal" not in parts and needs_goal:
        raise TypeError("the puzzle has no goal: give a function `is_goal`, or a state as `goal=`")
    problem = Problem(start, **{"is_goal": lambda _: False, **parts})
    _check(problem, rest)
    if _graphs.is_graph(expand):
        _graphs.check_nodes(expand, start, goals or [])
        if cost is None and options.get("weighted") is not False:
            _graphs.warn_of_unused_costs(expand, start)
    elif expand is None and _has_only_identity(start) and "visited" not in rest:
        warn(
            f"{type(start).__name__} has no __eq__ and __hash__, so a repeated state is never "
            "recognised; make it a frozen dataclass, or say visited='off' if none repeats"
        )
    return problem, rest


def as_function(heuristic: Heuristic[Any]) -> Callable[[Any], float]:
    """Turn a table of estimates into a function. A state that it lacks gets 0."""
    if isinstance(heuristic, Mapping):
        return lambda state: heuristic.get(state, 0)
    if not callable(heuristic):
        raise TypeError(f"a heuristic must be a function or a dict, but got {heuristic!r:.60}")
    return heuristic


def _has_only_identity(state: object) -> bool:
    return type(state).__hash__ is object.__hash__


def _goals(stated: dict[str, Any], start: Any) -> list[Any] | None:
    if "goal" in stated and "goals" in stated:
        raise TypeError("give either `goal` or `goals`")
    if "goal" not in stated and "goals" not in stated:
        return None
    if callable(stated.get("goal")) and not callable(start):
        raise TypeError("`goal` is a state; give a function that tests a state as `is_goal=`")
    if isinstance(stated.get("goals"), str | bytes):
        raise TypeError("`goals` is a list of states; give a single one as `goal=`")
    goals = [stated.pop("goal")] if "goal" in stated else list(stated.pop("goals"))
    try:
        return list(dict.fromkeys(goals))
    except TypeError as error:
        advice = "use a tuple for a list, and give several goals as `goals=`"
        raise TypeError(f"a goal must be hashable ({error}); {advice}") from error


def _parts(start: Any, expand: Any, weighted: bool | None, cost: str | None) -> dict[str, Any]:
    """Find the parts of the puzzle that the first two arguments hold."""
    if _graphs.is_graph(start):
        raise TypeError("the start comes first, and then the graph: search(start, graph, goal=...)")
    if _graphs.is_graph(expand):
        has_costs = weighted is None or bool(weighted)
        return {
            "expand": _graphs.moves(expand, weighted=has_costs, cost=cost),
            "expand_backward": _graphs.moves(expand, weighted=has_costs, cost=cost, backward=True),
            "weighted": True,
            "name": str(getattr(expand, "name", "")) or "graph",
        }
    if cost is not None:
        raise TypeError("`cost` names an attribute of a graph's edges; otherwise say weighted=True")
    owner = start if expand is None else expand
    if hasattr(owner, "expand"):
        names = [name for name in _METHODS if hasattr(owner, name)]
        for name in names:
            if not callable(getattr(owner, name)):
                raise TypeError(f"`{name}` must be a method, and not a property or a field")
        parts: dict[str, Any] = {
            name: methodcaller(name) if expand is None else getattr(owner, name) for name in names
        }
        weighted = getattr(owner, "weighted", None) if weighted is None else weighted
        return {**parts, "weighted": _as_bool(weighted), "name": type(owner).__name__}
    if expand is None:
        raise TypeError("give a function `expand`, or a start that has a method `expand`")
    return {"expand": expand, "weighted": _as_bool(weighted)}


def _as_bool(value: object) -> bool | None:
    return None if value is None else bool(value)


def _check(problem: Problem, options: Mapping[str, Any]) -> None:
    advice = {
        "expand": (
            "; for a dict of neighbours, give `lambda state: neighbours.get(state, [])`, "
            "and for a table of edges, use backtrek.solve(table, start=..., goal=...)"
        ),
        "is_goal": "; give a goal state as `goal=`",
    }
    for name in [*_METHODS, "label"]:
        function = getattr(problem, name)
        if function is not None and not callable(function):
            message = f"`{name}` must be a function, but got {function!r:.60}"
            raise TypeError(message + advice.get(name, ""))
    is_two_way = "bidirectional" in f"{options.get('strategy')} {options.get('strategies')}"
    if is_two_way and (problem.goals is None or problem.expand_backward is None):
        raise ValueError(
            "bidirectional search needs `goal` or `goals`, and `expand_backward`; if every move "
            "can be undone, give `expand` again as expand_backward"
        )
