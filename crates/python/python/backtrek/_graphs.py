"""A networkx graph as the moves of a puzzle. networkx itself is never imported."""

import json
import math
from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any, Protocol, TypeAlias, TypeGuard

from ._errors import warn

# A picture of more nodes cannot be read, and takes long to lay out.
_MOST_DRAWN_NODES = 200

Moves: TypeAlias = Callable[[Any], list[tuple[Any, Any]]]


class Graph(Protocol):
    """What is used of a networkx graph."""

    @property
    def adj(self) -> Mapping[Any, Mapping[Any, Any]]:
        """The attributes of each edge, by its two ends."""

    def is_directed(self) -> bool:
        """Whether the edges are one-way."""

    def is_multigraph(self) -> bool:
        """Whether two nodes may have several edges between them."""


def is_graph(value: object) -> TypeGuard[Graph]:
    """Whether this is a networkx graph."""
    return hasattr(value, "is_multigraph")


def check_nodes(graph: Graph, start: object, goals: Iterable[object]) -> None:
    """Refuse a start or a goal that the graph lacks, since it is most likely mistyped."""
    for role, node in [("start", start), *(("goal", goal) for goal in goals)]:
        if node not in graph.adj:
            raise ValueError(f"the {role} {node!r:.60} is not a node of the graph")


def warn_of_unused_costs(graph: Graph, start: object) -> None:
    """Warn if the edges at the start have no weight, but a number that may be meant as one."""
    edges = list(graph.adj[start].values())
    if graph.is_multigraph():
        edges = [edge for parallel in edges for edge in parallel.values()]
    names = [name for edge in edges for name, value in edge.items() if isinstance(value, Real)]
    if names and "weight" not in names:
        warn(f"an edge without a weight costs 1; say cost={names[0]!r} or weighted=False")


def moves(graph: Graph, *, weighted: bool, cost: str | None, backward: bool = False) -> Moves:
    """Make the function that gives a node's neighbours, each with the cost of its edge."""
    adjacency = getattr(graph, "pred", graph.adj) if backward else graph.adj

    def edge_cost(node: object, neighbour: object, attributes: Mapping[str, Any]) -> Any:
        if cost is None:
            return attributes.get("weight", 1)
        if cost not in attributes:
            raise ValueError(f"the edge between {node!r} and {neighbour!r} has no {cost!r}")
        return attributes[cost]

    def of_unweighted(node: object) -> list[tuple[Any, Any]]:
        return [(neighbour, 1) for neighbour in adjacency[node]]

    def of_single_edges(node: object) -> list[tuple[Any, Any]]:
        return [(other, edge_cost(node, other, edge)) for other, edge in adjacency[node].items()]

    def of_parallel_edges(node: object) -> list[tuple[Any, Any]]:
        neighbours = adjacency[node].items()
        return [
            (other, min(edge_cost(node, other, edge) for edge in edges.values()))
            for other, edges in neighbours
        ]

    if not weighted:
        return of_unweighted
    return of_parallel_edges if graph.is_multigraph() else of_single_edges


def drawing(
    graph: Graph,
    expand: Callable[[Any], Iterable[Any]],
    start: object,
    is_goal: Callable[[Any], object],
    estimates: Mapping[Any, float],
    label: Callable[[Any], object],
) -> str | None:
    """Describe the graph in JSON, for a trace to draw it, unless it cannot be drawn."""
    if len(graph.adj) > _MOST_DRAWN_NODES:
        return None
    names = {node: str(label(node)) for node in graph.adj}
    if len(set(names.values())) < len(names):
        return None
    places = {node: place for place, node in enumerate(names)}
    document = {
        "kind": "graph",
        "directed": graph.is_directed(),
        "nodes": list(names.values()),
        "edges": [
            [names[node], names[neighbour], cost]
            for node in names
            for neighbour, cost in expand(node)
            if cost != math.inf and (graph.is_directed() or places[node] <= places[neighbour])
        ],
        "start": names[start],
        "goal": [name for node, name in names.items() if is_goal(node)],
    }
    shown = {names[node]: h for node, h in estimates.items() if node in names and h != math.inf}
    return json.dumps({**document, "heuristic": shown} if shown else document, default=float)
