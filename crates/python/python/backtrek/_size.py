"""The memory that a state takes, for the memory limit."""

import gc
import sys


def _parts_with_counts(whole: object) -> list[tuple[object, int]]:
    return [(part, sys.getrefcount(part)) for part in gc.get_referents(whole)]


def _count_of_unshared() -> int:
    """Return the reference count that is seen for a part with only one owner."""
    # Counting adds references of its own, and their number depends on the version of Python.
    whole = [object()]
    return _parts_with_counts(whole)[0][1]


_UNSHARED = _count_of_unshared()


def owned_bytes(state: object) -> int:
    """Estimate the size of a state, with those of its parts that nothing else refers to."""
    total, waiting = 0, [state]
    while waiting:
        whole = waiting.pop()
        total += sys.getsizeof(whole)
        waiting += [part for part, count in _parts_with_counts(whole) if count <= _UNSHARED]
    return total
