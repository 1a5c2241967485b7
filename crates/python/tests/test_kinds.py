"""The built-in kinds give the command's results."""

import io
import re
import warnings

import numpy as np
import pytest
from helpers import EASY, PUZZLES, command_json, run

import backtrek
from backtrek import _options

SAMPLES = sorted(path for path in PUZZLES.glob("*/*") if path.name != "fifteen.yaml")
ROMANIA = PUZZLES / "graphs/romania.yaml"
TWENTY = PUZZLES / "sudoku/twenty.txt"


@pytest.mark.filterwarnings("ignore::backtrek.BacktrekWarning")
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_sample_is_answered_as_by_the_command(path):
    expected = command_json("solve", path)
    assert expected
    assert backtrek.solve(path) == backtrek.solve(str(path), threads=1) == expected
    assert backtrek.check(path) == command_json("check", path)


@pytest.mark.parametrize(
    ("function", "source", "options", "flags"),
    [
        ("solve", ROMANIA, {"strategy": "bfs", "start": "Iasi"}, "-s bfs --start Iasi"),
        ("solve", ROMANIA, {"goal": ["Lugoj", "Neamt"]}, "--goal Lugoj,Neamt"),
        ("solve", ROMANIA, {"paths": 3}, "--paths 3"),
        ("solve", ROMANIA, {"max_nodes": 2, "timeout": None}, "--max-nodes 2"),
        (
            "solve",
            "B A 1; C A 2",
            {"start": "A", "goal": "C", "directed": True},
            "--start A --goal C --directed",
        ),
        ("solve", "." * 14 + "12", {"all": True}, "--all"),
        ("solve", "." * 81, {"first": True}, "--first"),
        ("solve", EASY, {"expand": "fewest", "from_": "lines"}, "--expand fewest --from lines"),
        (
            "solve",
            "123456708",
            {"kind": "tiles", "goal": np.arange(9).reshape(3, 3)},
            "--kind tiles --goal 012345678",
        ),
        (
            "solve",
            "o-%\n%-x",
            {"legend": {"wall": "%", "start": "o", "goal": "x"}},
            "--legend wall=%,start=o,goal=x",
        ),
        ("count", "6", {"kind": "queens", "limit": 3}, "--kind queens --limit 3"),
        ("count", ROMANIA, {"paths": "cheapest"}, "--paths cheapest"),
        ("count", TWENTY, {}, ""),
        ("rate", TWENTY, {}, ""),
        ("check", PUZZLES / "sudoku/class.csv", {"answers": "answer"}, "--answers answer"),
    ],
)
def test_keywords_are_the_commands_flags(function, source, options, flags):
    expected = command_json(function, source, *flags.split())
    assert expected
    assert all(result["status"] != "error" for result in expected)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert getattr(backtrek, function)(source, **options) == expected


@pytest.mark.parametrize(
    ("command", "options", "others"),
    [
        ("solve", _options.Solve, set()),
        ("count", _options.Count, {"limit"}),
        ("check", _options.Check, set()),
        ("rate", _options.Rate, set()),
        ("compare", _options.Compare, {"expand", "heuristic"}),
        ("trace", _options.Trace, {"expand", "heuristic", "frontier", "step", "figure"}),
        ("generate", _options.Generate, {"count", "seed", "key"}),
    ],
)
def test_every_flag_has_a_keyword(command, options, others):
    flags = re.findall(r"^ +(?:-., )?--([a-z-]+)", run(command, "--help").stdout, re.MULTILINE)
    keywords = {name.rstrip("_") for name in options.__annotations__}
    assert len(flags) > 5
    lacking = {flag.replace("-", "_") for flag in flags} - keywords
    assert lacking - {"format", "output", "help"} == others


def test_a_source_may_be_a_text_a_file_or_a_value(tmp_path):
    [expected] = backtrek.solve(EASY)
    rows = backtrek.sudoku.Sudoku(EASY).grid
    path = tmp_path / "é puzzle.txt"
    path.write_text(EASY + "\r\n", encoding="utf-16")
    with path.open("rb") as file:
        sources = [path, file, EASY.encode(), io.StringIO(EASY), [EASY], rows, np.array(rows)]
        for source in [*sources, {"grid": np.array(rows)}, backtrek.sudoku.Sudoku(EASY)]:
            assert backtrek.solve(source) == [expected]


def test_a_bad_puzzle_keeps_its_place():
    results = backtrek.solve("\n".join([EASY, EASY[1:], *[EASY] * 2000]))
    assert [result["index"] for result in results] == list(range(1, 2003))
    assert [result["status"] for result in results[:3]] == ["solved", "error", "solved"]
    assert "text:2:81: this puzzle has 80 cells" in results[1]["message"]


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("no/such/puzzles.txt", FileNotFoundError),
        (PUZZLES / "none", FileNotFoundError),
        (PUZZLES, OSError),
        (None, TypeError),
        ([object()], TypeError),
    ],
)
def test_a_source_that_cannot_be_opened_raises(source, error):
    with pytest.raises(error):
        backtrek.solve(source)


def test_notes_are_warnings_in_pythons_words():
    with pytest.warns(backtrek.BacktrekWarning, match="`directed`"):
        backtrek.solve("A B 1\nB C 2", start="A", goal="C")
    with pytest.warns(backtrek.BacktrekWarning, match="`legend` has no effect"):
        backtrek.solve(EASY, legend="wall=#")


def test_statistics_come_for_each_puzzle():
    assert all("seconds" in result["stats"] for result in backtrek.solve(TWENTY, stats=True))


def test_more_solutions_than_memory_holds_are_refused():
    with pytest.raises(backtrek.LimitError, match="memory limit"):
        backtrek.solve("." * 81, all=True, max_memory="1M")


@pytest.mark.parametrize(
    ("options", "flags", "separator"),
    [
        ({"symmetry": True, "rating": (2.0, 3.0)}, "--symmetry --rating 2.0-3.0", "\n"),
        ({"size": 6, "killer": True, "jigsaw": False}, "--size 6 --killer", "---\n"),
        ({"kind": "graph", "strategies": ["dfs", "bfs"]}, "--kind graph -s dfs,bfs", "---\n"),
    ],
)
def test_a_seed_gives_the_commands_puzzles(options, flags, separator):
    expected = run("generate", "--count", 5, "--seed", 9, *flags.split()).stdout
    assert separator.join(backtrek.generate(5, seed=9, **options)).strip() == expected.strip()


def test_puzzles_without_a_seed_differ():
    assert backtrek.generate() != backtrek.generate()
    assert backtrek.generate(0) == []
    with pytest.raises(ValueError, match="seed cannot be -1"):
        backtrek.generate(seed=-1)
    with pytest.raises(ValueError, match="`killer` does not apply"):
        backtrek.generate(kind="maze", killer=True)


def test_the_instruction_set_is_capped_as_for_the_command(monkeypatch):
    monkeypatch.setenv("BACKTREK_SIMD", "scalar")
    assert backtrek.solve(EASY, stats=True)[0]["stats"]["simd"] == "scalar"
    assert backtrek.solve(ROMANIA)[0]["status"] == "solved"
    assert backtrek.generate(kind="maze", seed=1)
    monkeypatch.setenv("BACKTREK_SIMD", "fastest")
    for call in [
        lambda: backtrek.solve(EASY),
        lambda: backtrek.generate(),
        lambda: backtrek.sudoku.solve(EASY),
        lambda: backtrek.sudoku.candidates(EASY),
        lambda: backtrek.sudoku.solve_batch([EASY]),
    ]:
        with pytest.raises(ValueError, match="BACKTREK_SIMD cannot be"):
            call()
