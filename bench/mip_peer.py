"""The plan that a general integer solver, SciPy's HiGHS, finds where only equal rows repeat.

The model takes as many as it can of the shortest cycles among the rows' classes. It does not hold
every cycle, so it gives a plan but no bound.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
from inputs import Numbers
from scipy.optimize import LinearConstraint, milp
from scipy.sparse import csc_array

MOST_CYCLES = 20_000
Arc = tuple[int, int]


def cycles_of(arcs: list[Arc], length: int) -> Iterator[list[Arc]]:
    onward = defaultdict(list)
    for tail, head in arcs:
        onward[tail].append(head)

    def paths(path: list[int]) -> Iterator[list[Arc]]:
        for head in onward[path[-1]]:
            if len(path) == length and head == path[0]:
                yield list(zip(path, [*path[1:], head], strict=True))
            elif len(path) < length and head > path[0] and head not in path:
                yield from paths([*path, head])

    for start in list(onward):
        yield from paths([start])


def swaps_between(have: Numbers, want: Numbers, seconds: float) -> int:
    """For two lists of classes. Listing the cycles counts against the time."""
    start = time.perf_counter()
    counts = Counter(zip(want.tolist(), have.tolist(), strict=True))
    place = {arc: index for index, arc in enumerate(counts)}
    cycles: list[list[Arc]] = []
    for length in range(1, 40):
        if len(cycles) > MOST_CYCLES or time.perf_counter() - start > seconds / 8:
            break
        cycles += cycles_of(list(counts), length)
    entries = [(place[arc], column) for column, cycle in enumerate(cycles) for arc in cycle]
    uses = csc_array((np.ones(len(entries)), np.array(entries).T), (len(place), len(cycles)))
    result = milp(
        -np.ones(len(cycles)),
        integrality=np.ones(len(cycles)),
        constraints=LinearConstraint(uses, 0, list(counts.values())),
        options={"time_limit": max(1.0, seconds - (time.perf_counter() - start))},
    )
    taken = np.zeros(len(cycles)) if result.x is None else np.round(result.x)
    # Whatever is left over makes at least one more cycle.
    return len(have) - int(taken.sum()) - int((uses @ taken).sum() < len(have))
