"""Full shuffles of ordinary tables and networks, which are full of repeats."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import FEWEST, WORK, measure, report, work_file
from inputs import Numbers, graph_text
from mip_peer import swaps_between

Generator = np.random.Generator
SEEDS = range(1, 1 + int(os.environ.get("SEEDS", 5)))
LIMIT = 10


def table_files(table: Numbers, rng: Generator) -> list[object]:
    WORK.mkdir(parents=True, exist_ok=True)
    shuffled = table[rng.permutation(len(table))][:, rng.permutation(table.shape[1])]
    np.save(WORK / "a.npy", shuffled)
    np.save(WORK / "b.npy", table)
    return [WORK / "a.npy", "--to", WORK / "b.npy"]


def graph_files(n: int, edges: Numbers, rng: Generator) -> list[object]:
    source: Path = work_file("a.mtx", graph_text(n, rng.permutation(n)[edges]))
    return [source, "--to", work_file("b.mtx", graph_text(n, edges)), "--symmetric"]


def duplicated(rng: Generator) -> list[object]:
    rows = rng.integers(0, 1000, (750, 4))
    return table_files(np.vstack([rows, rows[:250]]), rng)


def blocks(rng: Generator) -> list[object]:
    return table_files(np.eye(12, dtype=np.int64).repeat(5, 0).repeat(5, 1), rng)


def zipf(rng: Generator) -> list[object]:
    weights = 1 / np.arange(1, 53)
    return table_files(rng.choice(52, (1, 100_000), p=weights / weights.sum()), rng)


def tree(n: int) -> Callable[[Generator], list[object]]:
    def files(rng: Generator) -> list[object]:
        ends = [0, 1]
        for vertex in range(2, n):
            ends += [ends[rng.integers(len(ends))], vertex]
        return graph_files(n, np.array(ends).reshape(-1, 2), rng)

    return files


def sparse(rng: Generator) -> list[object]:
    pairs = np.column_stack(np.triu_indices(1000, 1))
    return graph_files(1000, pairs[rng.choice(len(pairs), 750, replace=False)], rng)


def disc(rng: Generator) -> list[object]:
    squares = (np.arange(640) - 319.5) ** 2
    return table_files((squares[:, None] + squares <= 320**2).astype(np.int64), rng)


def survey(rows: int, columns: int, values: int) -> Callable[[Generator], list[object]]:
    return lambda rng: table_files(rng.integers(0, values, (rows, columns)), rng)


def paths(rng: Generator) -> list[object]:
    ends = np.cumsum(rng.integers(2, 6, 2000))
    starts = np.setdiff1d(np.arange(ends[-1]), ends - 1)
    return [*graph_files(int(ends[-1]), np.column_stack([starts, starts + 1]), rng), "--any"]


@dataclass
class Row:
    name: str
    files: Callable[[Generator], list[object]]
    # The gap that is allowed, in per cent of the plan.
    within: float = 0
    seconds: float | None = None
    megabytes: float | None = None


ROWS = [
    Row("1,000 x 4 random integers, 250 rows duplicated", duplicated),
    Row("60 x 60, twelve 5 x 5 blocks on the diagonal", blocks),
    Row("one row of 100,000 from 52 letters, Zipf frequencies", zipf),
    Row("preferential-attachment tree of 300", tree(300)),
    Row("the same, 1,000", tree(1000), 2),
    Row("the same, 3,000", tree(3000), 3),
    Row("1,000 vertices and 750 random edges", sparse, 2),
    Row("a filled disc in 640 x 640", disc, 2),
    Row("1,000 x 5, three values", survey(1000, 5, 3), 1),
    Row("10,000 x 5, three values", survey(10_000, 5, 3), 1),
    Row("1,000,000 x 10, five values", survey(1_000_000, 10, 5), 1, megabytes=1000),
    Row("2,000 separate paths of 2 to 5 vertices, `--any`", paths, 100, seconds=0.5),
]


def peer_plan(files: list[object]) -> str:
    """Only where every column, or else every row, can be told from the rest by its values."""
    if not str(files[0]).endswith(".npy"):
        return "no model"
    tables = [np.load(str(files[0])), np.load(str(files[2]))]
    if len(tables[0]) == 1:
        tables = [table.T for table in tables]
    keys = [[np.sort(column).tobytes() for column in table.T] for table in tables]
    if len(set(keys[0])) < len(keys[0]) or len(tables[0]) > 100_000:
        return "no model"
    order = np.array([keys[0].index(key) for key in keys[1]])
    rows = np.vstack([tables[0][:, order], tables[1]])
    have, want = np.split(np.unique(rows, axis=0, return_inverse=True)[1].ravel(), 2)
    columns = swaps_between(order, np.arange(len(order)), 1)
    return f"HiGHS's plan {columns + swaps_between(have, want, LIMIT)}"


@dataclass(order=True)
class Outcome:
    # In per cent of the plan, and over 100 with no plan.
    gap: float
    seconds: float
    megabytes: float
    words: str
    seed: int


def outcome(row: Row, seed: int, limit: float) -> Outcome:
    files = row.files(np.random.default_rng(seed))
    run = measure([FEWEST, "swaps", *files, "--json", "--threads", 2, "--time-limit", limit])
    answer = json.loads(run.output)
    count, bound = answer["count"], answer["lower_bound"]
    gap = 100 * (count - bound) / count if count else 101
    return Outcome(
        gap, run.seconds, run.megabytes, f"{bound}..{count}" if count else "no plan", seed
    )


def repeats() -> None:
    """Each row is the worst of the seeds. That puzzle also gets a tenth of the time, and the peer."""
    for row in ROWS:
        runs = [outcome(row, seed, LIMIT) for seed in SEEDS]
        worst = max(runs)
        seconds, megabytes = max(run.seconds for run in runs), max(run.megabytes for run in runs)
        proven = sum(run.gap == 0 for run in runs)
        early = outcome(row, worst.seed, LIMIT / 10)
        peer = peer_plan(row.files(np.random.default_rng(worst.seed)))
        limit = f"{row.seconds} s" if row.seconds else f"{row.within}%" if row.within else "proven"
        report(
            row.name,
            f"{worst.words}, within {worst.gap:.2f}%; {proven} of {len(runs)} proven; {seconds:.1f} s; "
            f"{megabytes:.0f} MB; {early.words} in 1 s; {peer}",
            limit + (f"; {row.megabytes} MB" if row.megabytes else ""),
            worst.gap <= row.within
            and seconds <= (row.seconds or seconds)
            and megabytes <= (row.megabytes or megabytes),
        )
