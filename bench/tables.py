"""Reading a large CSV file."""

import time

import numpy as np
from harness import FEWEST, compare, report, work_file


def csv() -> None:
    """The prism is ruled out at the first cell, so the time is that of reading."""
    rng = np.random.default_rng(1)
    for name, limit, spelling in [
        ("0 and 1", 2, "{}"),
        ("integers below 1,000", 1000, "{}"),
        ("distinct decimals", 10**9, "0.{:09}"),
    ]:
        rows = (rng.integers(limit, size=4000).tolist() for _ in range(4000))
        path = work_file(
            "table.csv", "".join(",".join(map(spelling.format, row)) + "\n" for row in rows)
        )
        (ours,) = compare([FEWEST, "swaps", path, "--to=prism", "--count"], repeats=2)
        times = []
        for _ in range(3):
            start = time.perf_counter()
            np.loadtxt(path, delimiter=",")
            times.append(time.perf_counter() - start)
        ratio = ours.seconds / min(times)
        report(
            f"CSV, 4,000 x 4,000, {name}",
            f"{ratio:.2f}x the time of `numpy.loadtxt` ({ours.seconds:.2f} s)",
            "1x",
            ratio <= 1,
        )
