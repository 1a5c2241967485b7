"""Many sudokus at once, against a plain solver and against the command."""

import math
import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from helpers import EASY, LETTERS, PUZZLES, SOLUTION

import backtrek
from backtrek import sudoku

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}


def may_stand(grid, row, column, digit):
    height, width = BOXES[len(grid)]
    top, left = row - row % height, column - column % width
    box = [cell for line in grid[top : top + height] for cell in line[left : left + width]]
    return digit not in [*grid[row], *(line[column] for line in grid), *box]


def is_valid(grid):
    grid = [list(row) for row in grid]
    for row, column in np.argwhere(grid):
        digit, grid[row][column] = grid[row][column], 0
        if not may_stand(grid, row, column, digit):
            return False
    return True


def completions(grid):
    blanks = [(r, c) for r, row in enumerate(grid) for c, digit in enumerate(row) if not digit]
    if not blanks:
        return 1
    (row, column), found = blanks[0], 0
    for digit in range(1, len(grid) + 1):
        if may_stand(grid, row, column, digit):
            grid[row][column] = digit
            found += completions(grid)
            grid[row][column] = 0
    return found


def mixed_puzzles(size, count):
    """Make puzzles with none, one and several solutions, and some whose givens clash."""
    numbers = np.random.default_rng(size)
    grids, _ = sudoku.solve_batch(sudoku.generate_batch(count, seed=size, size=size))
    grids[numbers.random(grids.shape) < (0.42 if size == 9 else 0.6)] = 0
    for grid in grids[::2]:
        grid[tuple(numbers.integers(size, size=2))] = numbers.integers(1, size + 1)
    return grids


@pytest.fixture(scope="module")
def puzzles():
    return mixed_puzzles(9, 700)


@pytest.fixture(scope="module")
def lines(puzzles):
    return ["".join(map(str, grid.ravel())) for grid in puzzles]


@pytest.mark.parametrize("size", BOXES)
def test_every_answer_is_that_of_a_plain_solver(size):
    puzzles = mixed_puzzles(size, 300)
    valid = [is_valid(grid) for grid in puzzles.tolist()]
    expected = np.array([is_valid(grid) and completions(grid) for grid in puzzles.tolist()], int)
    solutions, counts = sudoku.solve_batch(puzzles)
    assert set(counts) == {0, 1, 2}
    assert list(counts) == list(expected.clip(max=2))
    assert list(sudoku.count_batch(puzzles)) == list(expected)
    assert list(sudoku.count_batch(puzzles, limit=3)) == list(expected.clip(max=3))
    assert list(sudoku.check_batch(puzzles)) == valid
    assert list(sudoku.check_batch(puzzles, solutions)) == list(expected > 0)
    assert not solutions[counts == 0].any()
    for puzzle, solution in zip(puzzles[counts > 0], solutions[counts > 0], strict=True):
        assert solution.all()
        assert is_valid(solution.tolist())
        assert (solution == puzzle)[puzzle > 0].all()


LAYOUTS = {
    "flat": lambda array: array.reshape(-1, 81),
    "fortran": np.asfortranarray,
    "strided": lambda array: array.repeat(2, axis=2)[:, :, ::2],
    "backwards": lambda array: array[::-1].copy()[::-1],
    "read-only": lambda array: np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape),
    "unaligned": lambda array: np.frombuffer(b"?" + array.tobytes(), array.dtype, offset=1).reshape(
        array.shape
    ),
    "masked": lambda array: np.ma.array(np.where(array, array, 7), mask=array == 0),
    "objects": lambda array: array.astype(object),
    "lists": np.ndarray.tolist,
    "list of arrays": list,
    "data frame": lambda array: pd.DataFrame(array.reshape(-1, 81)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i2", ">u8"])
def test_any_integer_type_and_layout_gives_the_same_and_is_left_alone(puzzles, dtype, layout):
    expected, expected_counts = sudoku.solve_batch(puzzles[:40], threads=1)
    given = LAYOUTS[layout](puzzles[:40].astype(dtype))
    before = np.array(given)
    solutions, counts = sudoku.solve_batch(given)
    assert solutions.shape == before.shape
    assert np.array_equal(solutions.reshape(expected.shape), expected)
    assert np.array_equal(counts, expected_counts)
    assert np.array_equal(np.array(given), before)


COLUMNS = {
    "list": list,
    "tuple": tuple,
    "iterator": iter,
    "dots and line ends": lambda lines: [line.replace("0", ".") + "\r\n" for line in lines],
    "spaces and dashes": lambda lines: [" ".join(line.replace("0", "-")) for line in lines],
    "bytes": lambda lines: np.array(lines, "S"),
    "unicode": np.array,
    "pandas": lambda lines: pd.Series(lines, index=range(len(lines), 0, -1)),
    "one-column frame": lambda lines: pd.DataFrame({"puzzle": lines}),
    "arrow": lambda lines: pa.chunked_array([lines[:5], lines[5:]]),
    "sudokus": lambda lines: [sudoku.Sudoku(line) for line in lines],
}


@pytest.mark.parametrize("column", COLUMNS)
def test_any_column_of_strings_gives_what_an_array_does(puzzles, lines, column):
    expected, expected_counts = sudoku.solve_batch(puzzles)
    solutions, counts = sudoku.solve_batch(COLUMNS[column](lines))
    assert solutions == ["".join(map(str, grid[grid > 0])) for grid in expected]
    assert np.array_equal(counts, expected_counts)
    assert np.array_equal(sudoku.to_array(COLUMNS[column](lines)), puzzles)


def test_strings_may_differ_in_size_symbols_and_rules():
    names = ["variant-link.txt", "killer.yaml"]
    variants = [(PUZZLES / "sudoku" / name).read_text() for name in names]
    solutions, counts = sudoku.solve_batch([EASY, EASY.translate(LETTERS), *variants])
    assert (solutions[:2], list(counts)) == ([SOLUTION, SOLUTION.translate(LETTERS)], [1, 1, 1, 1])
    assert list(sudoku.check_batch(variants, solutions[2:])) == [True, True]
    assert list(sudoku.check_batch(variants, solutions[:1:-1])) == [False, False]
    with pytest.raises(backtrek.RowError, match="row 1: an array cannot hold its rules"):
        sudoku.to_array([EASY, variants[1]])
    with pytest.raises(backtrek.RowError, match="row 1: it is 4×4, but the first is 9×9"):
        sudoku.to_array([EASY, "1.34.4....4.432."])


def test_an_answer_must_be_whole_and_keep_the_givens():
    swapped = SOLUTION.translate(str.maketrans("12", "21"))
    answers = [SOLUTION, " ".join(SOLUTION), swapped, EASY, "no idea", None, SOLUTION[:80]]
    assert list(sudoku.check_batch([EASY] * 7, answers)) == [True, True] + [False] * 5
    with pytest.raises(ValueError, match="there are 2 puzzles, but 1 answer"):
        sudoku.check_batch([EASY] * 2, [SOLUTION])


def test_ratings_are_the_commands(lines):
    hardest = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    lines = [*lines[:100], *backtrek.generate(40, seed=2), hardest]
    table = pd.DataFrame(sudoku.rate_batch(lines))
    for row, expected in zip(table.to_dict("records"), backtrek.rate(lines), strict=True):
        for key, value in row.items():
            is_missing = value == "" or (isinstance(value, float) and math.isnan(value))
            assert (None if is_missing else value) == expected.get(key)
    assert set(table["status"]) == {"solved", "multiple", "unsolvable", "invalid"}
    assert table["at_least"].count() == 1


BATCHES = [
    sudoku.solve_batch,
    sudoku.count_batch,
    sudoku.check_batch,
    sudoku.rate_batch,
    sudoku.to_array,
]


@pytest.mark.parametrize("function", BATCHES)
@pytest.mark.parametrize("value", [10, -1, 256, 257, 2**32 + 1, -(2**63)])
def test_the_first_bad_row_of_an_array_is_named(puzzles, function, value):
    array = puzzles.astype(np.int64)
    array[[300, 301, 699], 1, 2] = value
    with pytest.raises(backtrek.RowError, match=f"^row 300: r2c3 holds {value}, but") as raised:
        function(array)
    assert pickle.loads(pickle.dumps(raised.value)).index == 300


@pytest.mark.parametrize("function", BATCHES)
@pytest.mark.parametrize(
    ("value", "reason"),
    [
        (EASY[1:], "this puzzle has 80 cells"),
        (EASY.replace("7", "k", 1), '"k" is neither'),
        (f"{EASY}\n{EASY}", "more than one puzzle"),
        ("", "empty"),
        (None, "expected a string, but got None"),
        (math.nan, "expected a string, but got nan"),
    ],
)
def test_a_bad_string_is_named(function, value, reason):
    with pytest.raises(backtrek.RowError, match=f"^row 2: .*{reason}"):
        function([EASY, EASY, value, EASY])


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        (np.zeros((2, 81)), TypeError, "holds float64"),
        (np.zeros((2, 81), bool), TypeError, "holds bool"),
        (np.zeros((2, 80), int), ValueError, r"but got \(2, 80\)"),
        (np.zeros((2, 3, 27), int), ValueError, r"but got \(2, 3, 27\)"),
        (np.zeros((9, 9), int), ValueError, r"for one puzzle, give array\[None\]"),
        (np.zeros(81, int), ValueError, r"for one puzzle, give array\[None\]"),
        ([[0] * 81, [0] * 80], backtrek.RowError, r"row 1: its shape is \(80,\)"),
        ([[0] * 81, None], backtrek.RowError, "row 1: expected integers"),
        ([[[0] * 9] * 8 + [[0]]], backtrek.RowError, "row 0: its rows differ in length"),
        ([int(SOLUTION)], backtrek.RowError, "row 0: .* with dtype=str"),
        (EASY, TypeError, "put one sudoku in a list"),
        (7, TypeError, "expected an array or a list"),
    ],
)
def test_what_holds_no_rows_of_sudokus_is_refused(given, error, message):
    with pytest.raises(error, match=message):
        sudoku.solve_batch(given)


def test_no_rows_give_no_results():
    solutions, counts = sudoku.solve_batch(np.zeros((0, 9, 9), int))
    assert (solutions.shape, counts.shape) == ((0, 9, 9), (0,))
    assert sudoku.solve_batch([])[0] == sudoku.rate_batch([])["level"] == []
    assert sudoku.generate_batch(0, size=4).shape == (0, 4, 4)


def test_a_limit_names_its_row():
    with pytest.raises(backtrek.LimitError, match="row 1: the time limit"):
        sudoku.count_batch([EASY, "." * 81], timeout=0.05)


def test_a_seed_gives_the_same_puzzles_on_any_number_of_threads():
    expected = sudoku.to_array(backtrek.generate(50, seed=5, symmetry="mirror"))
    for threads in [1, 7]:
        found = sudoku.generate_batch(50, seed=5, symmetry="mirror", threads=threads)
        assert np.array_equal(found, expected)
