"""Traces, comparisons, audits and grades, and how a notebook shows them."""

from html.parser import HTMLParser

import networkx as nx
import pandas as pd
import pytest
from helpers import EASY, PUZZLES, command_json, endless, never, run

import backtrek

ROMANIA = PUZZLES / "graphs/romania.yaml"
TWENTY = PUZZLES / "sudoku/twenty.txt"
MARKUP = '"></iframe></script><img src=x>&amp;'


def elements(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def without_time(runs):
    return [{**run, "stats": {**run["stats"], "seconds": 0}} for run in runs]


@pytest.mark.parametrize("ending", ["txt", "md", "tex", "dot", "svg", "html"])
def test_a_trace_is_the_commands(ending, tmp_path):
    ours, theirs = tmp_path / f"ours.{ending}", tmp_path / f"theirs.{ending}"
    backtrek.trace(ROMANIA, strategies=["bfs", "astar"], ties="name").save(ours)
    run("trace", ROMANIA, "--strategies", "bfs,astar", "--ties", "name", "-o", theirs, check=True)
    assert ours.read_bytes() == theirs.read_bytes()


def test_the_other_results_are_the_commands():
    faulty = PUZZLES / "graphs/inconsistent.yaml"
    assert [backtrek.audit(faulty)] == command_json("audit", faulty)
    assert f"{backtrek.audit(faulty)}\n" == run("audit", faulty).stdout
    assert [backtrek.explore(ROMANIA)] == command_json("explore", ROMANIA)
    assert backtrek.events(ROMANIA)[:-1] == command_json("trace", ROMANIA)[:-1]
    graded = backtrek.grade(ROMANIA, order=["Arad", "Zerind"])
    assert [graded] == command_json("grade", ROMANIA, "--order", "Arad,Zerind")
    runs = backtrek.compare(EASY, ["fewest", "propagate"], strategies=["dfs"])
    expected = command_json("compare", EASY, "--expand", "fewest,propagate", "-s", "dfs")
    assert without_time(runs) == without_time(expected)
    assert len(runs) == 2


def test_one_of_several_puzzles_must_be_chosen():
    with pytest.raises(ValueError, match="several puzzles; choose one with `puzzle`"):
        backtrek.trace(TWENTY)
    with pytest.raises(ValueError, match="no puzzle 21: the input holds 20"):
        backtrek.trace(TWENTY, puzzle=21)
    assert backtrek.explore(TWENTY, "propagate", puzzle=3)["index"] == 3
    assert len(backtrek.compare(TWENTY, "propagate", strategies=["dfs"])) == 20
    with pytest.raises(backtrek.InputError, match="80 cells"):
        backtrek.compare(EASY[1:])


def test_a_trace_searches_once():
    expanded = []

    def expand(number):
        expanded.append(number)
        return endless(number)

    trace = backtrek.trace(1, expand, goal=5, strategy="bfs", label=lambda n: f"top {n}\nbottom")
    calls = len(expanded)
    assert "top 1 / bottom → top 2 / bottom → top 5 / bottom" in str(trace)
    assert trace.svg(step=1, figure="tree") != trace.svg(figure="tree")
    assert len(expanded) == calls
    with pytest.raises(ValueError, match=r"must end in one of \.dot"):
        trace.save("trace.pdf")


def test_an_endless_search_is_cut():
    trace = backtrek.trace(1, endless, never, max_steps=7, max_nodes=50)
    assert repr(trace) == "<Trace of astar in 7 steps>"


def test_a_small_graph_is_drawn():
    def image(graph):
        return backtrek.trace(0, graph, goal=1, heuristic={0: 0.25}, label="n{}".format).svg()

    assert all(text in image(nx.path_graph(5)) for text in [">n4<", ">h=0.25<"])
    assert ">n4<" not in image(nx.path_graph(300))


def test_own_heuristics_are_compared_by_name():
    line = nx.path_graph(21)
    heuristics = {"none": lambda _: 0, "exact": lambda node: 20 - node}
    runs = backtrek.compare(10, line, goal=20, strategies=["bfs", "astar"], heuristics=heuristics)
    table = pd.json_normalize(runs)
    assert list(table["heuristic"].fillna("")) == ["", "none", "exact"]
    assert table["stats.expanded"][2] == 10 < table["stats.expanded"][1]
    assert all("exact" in text for text in [str(runs), runs.csv(), runs.markdown(), runs.html()])


def test_own_puzzles_are_audited_explored_and_graded():
    ring = nx.cycle_graph(6)
    audit = backtrek.audit(0, ring, goal=3, heuristic={1: 5})
    assert audit["admissible_counterexample"]["state"] == "1"
    assert backtrek.audit(1, endless, never, max_nodes=10)["admissible"] is None
    one_way = backtrek.audit(0, lambda n: [(n + 1) % 4], goal=3, expand_backward=lambda n: [n])
    assert one_way["backward"] is False
    assert backtrek.explore(0, ring)["layers"] == [1, 2, 2, 1]
    grid = nx.grid_2d_graph(1, 3)
    assert backtrek.grade((0, 0), grid, goal=(0, 2), order=list(grid))["correct"]
    assert backtrek.grade((0, 0), grid, goal=(0, 2), order=[(0, 0)])["step"] == 2


def test_keywords_for_the_other_sort_of_puzzle_are_refused():
    with pytest.raises(TypeError, match="`kind` is only for a text or a file"):
        backtrek.trace(1, endless, never, kind="maze")
    with pytest.raises(TypeError, match="`weighted` is only for a puzzle of your own"):
        backtrek.trace(ROMANIA, weighted=True)
    with pytest.raises(TypeError, match="`heuristic` must be a name"):
        backtrek.audit(ROMANIA, heuristic=len)


@pytest.mark.parametrize("show", [backtrek.trace, backtrek.compare])
def test_a_notebook_gets_one_frame_in_which_the_users_text_stays_text(show):
    shown = show(1, endless, goal=3, label=lambda n: f"{MARKUP}{n}", name=MARKUP, max_nodes=99)
    [(tag, attributes)] = elements(shown._repr_html_())
    assert (tag, attributes["srcdoc"]) == ("iframe", shown.html())
    assert attributes["sandbox"] in ["allow-scripts", "allow-same-origin"]
    assert "img" not in dict(elements(shown.html()))
