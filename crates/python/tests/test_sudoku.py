"""One sudoku."""

import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import EASY, LETTERS, PUZZLES, SOLUTION, command_json, run

import backtrek
from backtrek import sudoku


def texts_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.parametrize("question", ["solve", "hint", "explain", "rate", "candidates"])
@pytest.mark.parametrize("name", ["hard.txt", "clash.txt", "draft.yaml", "small-jigsaw.yaml"])
def test_each_answer_is_the_commands(question, name):
    path = PUZZLES / "sudoku" / name
    result = getattr(sudoku, question)(path)
    assert [result] == command_json(question, path)
    assert str(result) == run(question, path).stdout.rstrip("\n")
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_hint_names_wrong_entries():
    attempt = EASY[:2] + "1" + EASY[3:]
    assert sudoku.hint(attempt, givens=EASY)["mistakes"] == ["r1c3"]
    with pytest.raises(ValueError, match="the givens are 4×4"):
        sudoku.hint(attempt, givens="1.34.4....4.432.")


def test_a_hint_can_go_on_to_the_next_digit():
    grid = np.array(sudoku.Sudoku(PUZZLES / "sudoku/hard.txt"))
    while placed := sudoku.hint(grid)["steps"][0]["placements"]:
        _, row, _, column = placed[0]["cell"]
        grid[int(row) - 1, int(column) - 1] = placed[0]["digit"]
    *before, last = sudoku.hint(grid, to_digit=True)["steps"]
    assert before
    assert last["placements"]


def test_a_sudoku_is_a_value():
    puzzle = sudoku.Sudoku(EASY)
    assert (puzzle.size, puzzle.line, puzzle.name) == (9, EASY, None)
    assert puzzle.grid[0] == [5, 3, 0, 0, 7, 0, 0, 0, 0]
    forms = [puzzle.grid, np.asarray(puzzle), np.asarray(puzzle).ravel(), str(puzzle), puzzle]
    assert {sudoku.Sudoku(form) for form in forms} == {puzzle}
    assert puzzle != sudoku.Sudoku({"grid": EASY, "anti_king": True})
    assert repr(puzzle) == f"Sudoku('{EASY}')"


def test_a_pickled_sudoku_keeps_its_rules_and_name(tmp_path):
    path = tmp_path / "puzzles.yaml"
    names = ["killer.yaml", "variant.yaml"]
    path.write_text("---\n".join((PUZZLES / "sudoku" / name).read_text() for name in names))
    puzzles = [*sudoku.read(path), sudoku.Sudoku(EASY), sudoku.Sudoku(SOLUTION.translate(LETTERS))]
    path.unlink()
    copies = pickle.loads(pickle.dumps(puzzles))
    assert len(set(copies)) == 4
    assert [(each, each.name, each.line) for each in copies] == [
        (each, each.name, each.line) for each in puzzles
    ]


def test_what_is_not_one_sudoku_is_refused():
    with pytest.raises(backtrek.InputError, match="80 cells"):
        sudoku.rate(EASY[1:])
    with pytest.raises(backtrek.InputError, match="text:2:"):
        sudoku.read(f"{EASY}\n{EASY[1:]}")
    with pytest.raises(ValueError, match="several puzzles"):
        sudoku.explain([EASY, SOLUTION])
    assert sudoku.Sudoku([EASY, SOLUTION], puzzle=2).line == SOLUTION
    with pytest.raises(backtrek.InputError):
        sudoku.Sudoku(PUZZLES / "graphs/romania.yaml")


def test_new_sudokus_have_what_was_asked_for():
    puzzles = sudoku.generate(3, seed=4, difficulty="hard")
    assert [sudoku.rate(puzzle)["level"] for puzzle in puzzles] == ["hard"] * 3
    assert sudoku.generate(seed=4, difficulty="hard") == puzzles[0]
    assert sudoku.solve(sudoku.generate(seed=1, size=6, killer=True))["unique"]


def test_a_notebook_draws_a_puzzle_its_solution_and_its_steps():
    puzzle = sudoku.Sudoku({"grid": EASY, "name": "<b> & co"})
    assert sorted(texts_of(puzzle._repr_svg_())) == sorted([*EASY.replace(".", ""), "<b> & co"])
    assert len(texts_of(sudoku.solve(puzzle)._repr_svg_())) == 82
    assert sudoku.explain(puzzle)._repr_html_().startswith("<iframe")
    assert sudoku.rate(puzzle)._repr_html_() is None
    knights = sudoku.Sudoku({"size": 6, "anti_knight": True})
    assert "knight" in " ".join(filter(None, texts_of(knights.svg())))
