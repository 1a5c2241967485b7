"""Common slips get an error or a warning that names them, and never a silent wrong result."""

import math
import warnings

import networkx as nx
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from helpers import EASY, PUZZLES

import backtrek
from backtrek import sudoku

ROADS = {"A": {"B": 10, "C": 1}, "C": {"B": 1}, "B": {}}


def count_up(n):
    return [n + 1] if n < 9 else []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"goal": lambda n: n == 4}, "give a function that tests a state as `is_goal=`"),
        ({"goals": "Sibiu"}, "give a single one as `goal=`"),
        ({"goal": 4, "is_goal": lambda n: n == 3}, "give either `is_goal` or the goal states"),
    ],
)
def test_a_goal_in_the_wrong_keyword_is_refused(options, message):
    with pytest.raises(TypeError, match=message):
        backtrek.search(1, count_up, **options)


def test_a_fruitless_search_names_the_likely_slip():
    with pytest.warns(backtrek.BacktrekWarning, match="say weighted=True"):
        backtrek.search("A", lambda state: [("B", 1)] if state == "A" else [], goal="B")
    with pytest.warns(backtrek.BacktrekWarning, match="may lack a `return`"):
        backtrek.search(1, count_up, lambda n: None)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert backtrek.search((0, 0), lambda p: [(1, 1)], goal=(2, 2)).status == "unsolvable"
        assert backtrek.search(1, count_up, lambda n: True if n == 4 else None).cost == 3


def test_a_dict_of_children_must_say_whether_it_holds_costs():
    with pytest.raises(TypeError, match="returned a dict; say weighted=True"):
        backtrek.search("A", ROADS.get, goal="B")
    assert backtrek.search("A", ROADS.get, goal="B", weighted=True).path == ["A", "C", "B"]
    assert backtrek.search("A", ROADS.get, goal="B", weighted=False).path == ["A", "B"]
    with pytest.raises(TypeError, match="it returned None for 'B'"):
        backtrek.search("A", {"A": ["B"]}.get, goal="C")


def test_a_property_is_no_method():
    class State(int):
        is_goal = property(lambda self: self == 3)

        def expand(self):
            return [State(self + 1)]

    with pytest.raises(TypeError, match="`is_goal` must be a method"):
        backtrek.search(State(0))


def test_one_strategy_and_several_exclude_each_other():
    with pytest.raises(TypeError, match="either `strategy` or `strategies`"):
        backtrek.trace(1, count_up, goal=4, strategy="bfs", strategies=["dfs"])


@pytest.mark.parametrize(("dead_end", "child"), [("A", "B"), ("B", "B")])
def test_a_false_dead_end_is_inconsistent_too(dead_end, child):
    graph = nx.DiGraph([("A", "B")])
    found = backtrek.audit("A", graph, goal="B", heuristic={dead_end: math.inf})
    assert (found["admissible"], found["consistent"]) == (False, False)
    fault = found["consistent_counterexample"]
    assert (fault["state"], fault["h"], fault["child"]) == (dead_end, None, child)


def test_an_order_of_states_is_graded_by_the_states():
    def is_correct(moves, order):
        start, *_, goal = order
        result = backtrek.grade(start, lambda state: moves.get(state, []), goal=goal, order=order)
        return result["correct"]

    assert is_correct({"": ["a;("], "a;(": ["b"]}, ["", "a;(", "b"])
    assert is_correct({1: [frozenset([0, 8])], frozenset([0, 8]): [2]}, [1, frozenset([8, 0]), 2])
    spaced = {"s": [" 12", "12 "], "12 ": ["g"]}
    assert is_correct(spaced, ["s", " 12", "12 ", "g"])
    assert not is_correct(spaced, ["s", "12 ", " 12", "g"])


@pytest.mark.filterwarnings("ignore::backtrek.BacktrekWarning")
@pytest.mark.parametrize("blank", [0, "_", None])
def test_a_flat_list_of_tiles_is_a_square(blank):
    [result] = backtrek.solve([1, 2, 3, 4, 5, 6, blank, 7, 8], kind="tiles")
    assert result["path"] == ["R", "R"]


@pytest.mark.parametrize("table", [pd.DataFrame, pa.table])
def test_a_table_is_read_as_a_data_set(table):
    [solution], _ = sudoku.solve_batch([EASY])
    rows = table({"id": [7, 8], "solution": [solution] * 2, "puzzle": [EASY, None]})
    results = backtrek.solve(rows, column="puzzle")
    assert [each["status"] for each in results] == ["solved", "error"]
    assert [each["fields"]["id"] for each in results] == ["7", "8"]
    assert len(backtrek.rate(rows)) == 2
    with pytest.raises(TypeError, match="give one column"):
        sudoku.solve_batch(rows)


@pytest.mark.parametrize("missing", [".", "N/A", "-", "0"])
def test_the_mark_of_a_missing_value_is_no_sudoku(missing):
    with pytest.raises(backtrek.RowError, match=f'row 1: expected a sudoku, but got "{missing}"'):
        sudoku.solve_batch([EASY, missing])


def test_a_variant_among_arrays_does_not_lose_its_rules():
    killer = sudoku.Sudoku(PUZZLES / "sudoku/killer.yaml")
    with pytest.raises(backtrek.RowError, match="row 1: a Sudoku cannot stand among arrays"):
        sudoku.solve_batch([np.zeros((9, 9), int), killer])


def test_a_misshapen_answer_is_wrong_and_spoils_no_other():
    puzzles = sudoku.to_array([EASY] * 3)
    right = sudoku.solve_batch(puzzles)[0][0].reshape(9, 9).tolist()
    assert list(sudoku.check_batch(puzzles, [right[:8], right, None])) == [False, True, False]
    with pytest.raises(backtrek.RowError, match="row 0: its shape is"):
        sudoku.solve_batch([right[:8], right, right])


def test_a_table_may_hold_missing_values_and_arrays():
    notes = pd.array(["first", None], dtype="string")
    results = backtrek.solve(pd.DataFrame({"puzzle": [EASY, EASY], "note": notes}), column="puzzle")
    assert [result["fields"]["note"] for result in results] == ["first", ""]
    grid = sudoku.Sudoku(EASY).grid
    [result] = backtrek.solve(pa.table({"puzzle": [grid]}), column="puzzle")
    assert result["solution"] == sudoku.solve(EASY, threads=1)["solution"]


def test_keywords_that_the_command_refuses_are_refused():
    for others in [{"all": True}, {"paths": 2}]:
        with pytest.raises(TypeError, match="`first` cannot be combined"):
            backtrek.solve(EASY, first=True, **others)
    with pytest.raises(ValueError, match="finite"):
        backtrek.search(1, count_up, goal=9, strategy="weighted-astar", weight=math.inf)
    trace = backtrek.trace(1, count_up, goal=9, timeout=math.inf)
    assert trace.table("all") == trace.table()
    with pytest.raises(ValueError, match="frontier cannot be 0"):
        trace.table(0)


def test_only_a_keyword_without_effect_gets_a_warning():
    assert backtrek.audit("4", kind="queens", heuristic="remaining")["admissible"]
    for call in [
        lambda: backtrek.solutions(1, count_up, goal=9, width=3),
        lambda: backtrek.count_solutions(1, count_up, goal=9, width=3),
        lambda: backtrek.compare(1, count_up, goal=9, strategies=["bfs"], width=3),
        lambda: backtrek.compare("4", kind="queens", strategies=["bfs"], width=3),
    ]:
        with pytest.warns(backtrek.BacktrekWarning, match="`width` has no effect"):
            call()


def test_each_grid_with_nan_for_its_blanks_gets_its_result():
    puzzles = sudoku.generate_batch(20, seed=1)
    assert (puzzles[:, 0, 0] == 0).any()
    for shaped in [puzzles, puzzles.reshape(-1, 81)]:
        assert backtrek.solve(np.where(shaped == 0, np.nan, shaped)) == backtrek.solve(shaped)


def test_a_frame_whose_sudokus_became_numbers_is_refused():
    frame = pd.DataFrame({"quizzes": pd.Series([int(EASY.replace(".", "0"))], dtype=object)})
    with pytest.raises(ValueError, match="dtype=str"):
        backtrek.solve(frame)


@pytest.mark.parametrize("columns", [{"puzzle": [EASY]}, {"id": ["a"], "puzzle": [EASY]}])
def test_empty_rows_at_the_end_of_a_frame_get_results(columns):
    results = backtrek.solve(pd.DataFrame(columns).reindex([0, 1, 2]))
    assert [result["status"] for result in results] == ["solved", "error", "error"]


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiDiGraph])
def test_costs_under_another_name_get_a_warning(kind):
    roads = kind([("A", "B", {"km": 6})])
    with pytest.warns(backtrek.BacktrekWarning, match="cost='km'"):
        assert backtrek.search("A", roads, goal="B").cost == 1
    assert backtrek.search("A", roads, goal="B", cost="km").cost == 6
