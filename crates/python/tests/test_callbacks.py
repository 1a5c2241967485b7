"""Callbacks that fail or misbehave."""

import gc
import itertools
import math
import random
import traceback
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import STRATEGIES, endless, never

import backtrek


class OwnError(Exception):
    pass


def puzzle_that_fails_at(call, error):
    """Return a puzzle in which any code may be the one to raise, and the counter of its calls."""
    calls = itertools.count(1)

    def tick(value):
        if next(calls) == call:
            raise error
        return value

    class State:
        def __init__(self, number):
            self.number = number % 7

        def __hash__(self):
            return tick(self.number % 3)

        def __eq__(self, other):
            return tick(self.number == other.number)

    def expand(state):
        yield tick(State(state.number + 1))
        yield tick(State(state.number - 1))

    options = {
        "expand": expand,
        "goal": State(3),
        "expand_backward": expand,
        "heuristic": lambda _: tick(0),
        "label": lambda state: tick(state.number),
    }
    return State(0), options, calls


def without_heuristic(function):
    def call(start, heuristic, **options):
        return function(start, **options)

    return call


QUESTIONS = {
    **{
        strategy: lambda *start, strategy=strategy, **options: backtrek.search(
            *start, strategy=strategy, **options
        )
        for strategy in STRATEGIES
    },
    "textbook": lambda start, **options: backtrek.search(start, ties="name", **options),
    "solutions": lambda start, **options: list(backtrek.solutions(start, **options)),
    "cheapest": lambda start, **options: list(backtrek.cheapest_paths(start, **options)),
    "simple": lambda start, **options: list(backtrek.simple_paths(start, **options)),
    "improvements": lambda start, **options: list(backtrek.improvements(start, **options)),
    "count": backtrek.count_cheapest_paths,
    "tree": without_heuristic(backtrek.tree),
    "explore": without_heuristic(backtrek.explore),
    "audit": backtrek.audit,
    "trace": lambda start, **options: backtrek.trace(start, strategies=STRATEGIES[::3], **options),
    "events": backtrek.events,
    "compare": lambda start, **options: backtrek.compare(start, **options),
    "grade": lambda start, **options: backtrek.grade(start, order="0,6,1", **options),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_exception_at_any_call_comes_back_unchanged_and_ends_the_calls(question):
    for call in itertools.chain(range(1, 200), itertools.count(200, 37)):
        error = OwnError(call)
        start, options, calls = puzzle_that_fails_at(call, error)
        try:
            QUESTIONS[question](start, **options)
        except OwnError as raised:
            assert raised is error  # noqa: PT017
            assert next(calls) == call + 1
        else:
            assert next(calls) <= call
            break
    assert call > 10


@pytest.mark.parametrize("kind", [TypeError, StopIteration, KeyboardInterrupt, SystemExit])
def test_an_exception_keeps_its_type_and_traceback(kind):
    def faulty(_):
        raise kind("mine")

    with pytest.raises(kind, match="mine") as raised:
        backtrek.search(1, endless, never, faulty)
    assert traceback.extract_tb(raised.value.__traceback__)[-1].name == "faulty"


def test_stop_iteration_in_a_callback_does_not_pass_for_the_end_of_a_list():
    with pytest.raises(RuntimeError, match="StopIteration"):
        list(backtrek.solutions(1, lambda _: next(iter([])), never))


@pytest.mark.parametrize("function", [backtrek.search, backtrek.trace, backtrek.count_paths])
@pytest.mark.parametrize(("start", "child"), [([1, 2], 0), (0, [1, 2]), (0, ([1, 2],))])
def test_an_unhashable_state_is_named(function, start, child):
    with pytest.raises(TypeError, match=r"a state must be hashable, but \(?\[1, 2\].*use a tuple"):
        function(start, lambda _: [child], never)


@pytest.mark.parametrize(
    ("children", "heuristic", "error", "message"),
    [
        (None, 0, TypeError, "`expand` must yield its children .* returned None"),
        ([1], 0, TypeError, r"must give \(state, cost\) pairs, but it gave 1"),
        (["ab"], 0, TypeError, "pairs, but it gave 'ab'"),
        ([(1, 2, 3)], 0, TypeError, r"pairs, but it gave \(1, 2, 3\)"),
        ([(1, "2")], 0, TypeError, "a move's cost must be a number, but it is '2'"),
        ([(1, -2)], 0, ValueError, "never negative, but it is -2"),
        ([(1, math.nan)], 0, ValueError, "a move's cost must be a number, but it is nan"),
        ([(1, 1)], None, TypeError, "a heuristic's value must be a number, but it is None"),
        ([(1, 1)], -1, ValueError, "a heuristic's value must be 0 or more"),
    ],
)
def test_a_wrong_value_from_a_callback_is_named(children, heuristic, error, message):
    with pytest.raises(error, match=message):
        backtrek.search(0, lambda _: children, never, lambda _: heuristic, weighted=True)


def test_endless_children_are_refused():
    with pytest.raises(ValueError, match="more than 5,000,000 children"):
        backtrek.search(0, lambda _: itertools.repeat(1), never)


@pytest.mark.parametrize("question", QUESTIONS)
def test_callbacks_that_answer_at_random_cause_no_panic(question):
    ended = 0
    for seed in range(30):
        numbers = random.Random(seed)

        def expand(_, numbers=numbers):
            return [(numbers.randrange(9), numbers.randrange(4)) for _ in range(2)]

        try:
            QUESTIONS[question](
                0,
                expand=expand,
                expand_backward=expand,
                goal=8,
                heuristic=lambda _, numbers=numbers: numbers.randrange(3),
                weighted=True,
                max_nodes=200,
            )
            ended += 1
        except (ValueError, backtrek.LimitError):
            pass
    assert ended


def test_no_state_outlives_the_search():
    class State:
        pass

    alive = weakref.WeakSet()

    def expand(_):
        children = [State(), State()]
        alive.update(children)
        return children

    backtrek.search(0, expand, never, max_nodes=100)
    unfinished = backtrek.reachable(0, expand)
    assert len(list(itertools.islice(unfinished, 50))) == 50
    assert len(alive) >= 49
    del unfinished
    gc.collect()
    assert not alive


def test_searches_may_nest_and_run_on_several_threads():
    def by_searching(number):
        return 0 * backtrek.search(1, endless, goal=number).cost

    def cost(goal):
        return backtrek.search(1, endless, heuristic=by_searching, goal=goal).cost

    paths = backtrek.solutions(1, endless, lambda number: number % 2 == 0)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cost, range(16, 32))) == [4] * 16
        assert [pool.submit(next, paths).result().states[-1] for _ in range(2)] == [2, 4]
