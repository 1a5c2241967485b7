"""The command, Ctrl-C, the GIL and forks."""

import os
import signal
import subprocess
import sys
import textwrap

import pytest
from helpers import COMMAND, EASY, PUZZLES, SOLUTION, run

import backtrek

only_posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals or fork")
# Only a fault makes a test wait this long.
PATIENCE = 120


def run_python(program):
    arguments = [sys.executable, "-c", textwrap.dedent(program)]
    ran = subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def test_the_command_has_its_input_output_and_exit_statuses():
    assert run("solve", input=EASY).stdout == SOLUTION + "\n"
    assert run("--version").stdout == f"backtrek {backtrek.__version__}\n"
    assert run("solve", PUZZLES / "sudoku/clash.txt").returncode == 1
    assert run("solve", "--no-such-flag").returncode == 2
    assert run("count", "." * 81, "--max-nodes", 9).returncode == 3
    as_module = subprocess.run([sys.executable, "-m", "backtrek", "check", EASY], stdout=-1)
    assert as_module.stdout.strip() == b"valid"


@only_posix
def test_ctrl_c_ends_the_command():
    arguments = [COMMAND, "solve", "--all", "." * 81]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        command.stdout.read(1)
        command.send_signal(signal.SIGINT)
        output, errors = command.communicate(timeout=PATIENCE)
    assert (command.returncode, output[-1:]) == (130, b"\n")
    assert b"Traceback" not in errors


@only_posix
@pytest.mark.parametrize(
    "endless",
    [
        "backtrek.search(0, {0: [0]}.get, bool, strategy='dfs', visited='off', max_memory='9T')",
        "backtrek.search(0, lambda n: [n + 1, n + 2], goal=-1, strategy='iddfs')",
        "backtrek.compare(0, lambda n: [n + 1, n + 2], goal=-1, timeout=999)",
        "backtrek.count('.' * 81)",
        "backtrek.compare('.' * 80 + '1', strategies=['iddfs'] * 9, timeout=999)",
        "backtrek.explore('20', kind='queens')",
        "sudoku.count_batch(['.' * 81] * 9)",
        "sudoku.generate_batch(10**9, difficulty='extreme')",
    ],
)
def test_ctrl_c_interrupts_and_leaves_the_package_usable(endless):
    output = run_python(f"""
        import signal, threading, backtrek
        from backtrek import sudoku
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            {endless}
        except KeyboardInterrupt:
            print(backtrek.count("6", kind="queens")[0]["count"])
    """)
    assert output == "4\n"


@only_posix
@pytest.mark.parametrize("endless", ["backtrek.count", "backtrek.sudoku.count_batch"])
def test_other_threads_run_during_native_work(endless):
    # The work never ends, unless the timer's thread gets the GIL.
    output = run_python(f"""
        import _thread, signal, threading, backtrek.sudoku
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, _thread.interrupt_main).start()
        try:
            {endless}(["." * 81])
        except KeyboardInterrupt:
            print("interrupted")
    """)
    assert output == "interrupted\n"


@only_posix
def test_a_forked_process_can_solve():
    output = run_python("""
        import multiprocessing
        from backtrek import sudoku
        puzzles = sudoku.generate_batch(2000, seed=1)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print([int(counts.sum()) for _, counts in pool.map(sudoku.solve_batch, [puzzles] * 2)])
    """)
    assert output == "[2000, 2000]\n"


def test_numpy_is_imported_only_for_sudoku():
    output = run_python("""
        import sys, backtrek
        print("numpy" in sys.modules, backtrek.sudoku.__name__, "numpy" in sys.modules)
    """)
    assert output == "False backtrek.sudoku True\n"
