"""What the searches of a user's own puzzle return."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

S = TypeVar("S")


class Stats(dict[str, Any]):
    """The work of a search. Each key is also an attribute.

    Attributes:
        expanded: How many times `expand` was called.
        generated: How many children it gave, repeats included.
        max_frontier: The largest size of the frontier.
        stored: The most nodes that were held at once.
        memory: An estimate of the most bytes that were held at once.
        seconds: How long the search took.
        method: The strategy.
    """

    expanded: int
    generated: int
    max_frontier: int
    stored: int
    memory: int
    seconds: float
    method: str

    def __init__(self, figures: dict[str, Any]) -> None:
        super().__init__(figures)
        self.__dict__.update(figures)


@dataclass(frozen=True)
class Report(Generic[S]):
    """How a search ended. In an `if`, it counts as true when it has a path.

    Attributes:
        status: "solved"; "unsolvable", which is proved; or "stopped", if a limit came first.
        path: The states from the start to a goal, or None. An anytime strategy that is stopped
            gives its best so far.
        cost: The cost of that path. It is an int if every move's cost was an int.
        stats: How much work the search did.
        bound: From an anytime strategy: a lower bound on the cost, if the heuristic is admissible.
        message: Which limit stopped the search.
        partial_path: If it was stopped, the path to the most promising state so far.
    """

    status: Literal["solved", "unsolvable", "stopped"]
    path: list[S] | None
    cost: float | None
    stats: Stats
    bound: float | None = None
    message: str | None = None
    partial_path: list[S] | None = None

    def __bool__(self) -> bool:
        return self.path is not None


@dataclass(frozen=True)
class Path(Generic[S]):
    """A way from the start to a goal.

    Attributes:
        states: Its states, with both ends.
        cost: The sum of its moves' costs.
    """

    states: list[S]
    cost: float


@dataclass(frozen=True)
class Improvement(Path[S]):
    """A path that is cheaper than all before it.

    Attributes:
        bound: No path is cheaper than this, if the heuristic is admissible.
    """

    bound: float


@dataclass(frozen=True)
class Tree(Generic[S]):
    """A cheapest path to every reachable state.

    Attributes:
        distances: The lowest cost of reaching each state, nearest first.
        parents: The state before each one on its path. The start has none.
    """

    distances: dict[S, float]
    parents: dict[S, S]

    def path(self, state: S) -> Path[S] | None:
        """Return a cheapest path to this state, or None if it cannot be reached."""
        if state not in self.distances:
            return None
        states = [state]
        while states[-1] in self.parents:
            states.append(self.parents[states[-1]])
        return Path(states[::-1], self.distances[state])
