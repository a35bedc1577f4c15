"""What a stopped solve leaves running."""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

import inputs
import numpy as np
from harness import BEFORE, FEWEST, report, work_file
from inputs import Bits


def latin_square(n: int, rng: random.Random) -> list[list[int]]:
    """Each row is a random matching of symbols to the columns that lack them; not uniform."""
    lacking = [list(range(n)) for _ in range(n)]
    column_of: dict[int, int] = {}

    def place(column: int, tried: set[int]) -> bool:
        for symbol in rng.sample(lacking[column], len(lacking[column])):
            if symbol not in tried:
                tried.add(symbol)
                if symbol not in column_of or place(column_of[symbol], tried):
                    column_of[symbol] = column
                    return True
        return False

    square = []
    for _ in range(n):
        column_of.clear()
        for column in rng.sample(range(n), n):
            place(column, set())
        square.append(sorted(column_of, key=column_of.__getitem__))
        for column, symbol in enumerate(square[-1]):
            lacking[column].remove(symbol)
    return square


def incidence(square: list[list[int]]) -> Bits:
    """A row for each cell, with a 1 for its row, its column and its symbol."""
    n = len(square)
    bits = np.zeros((n * n, 3 * n), np.bool_)
    for cell, symbol in enumerate(symbol for row in square for symbol in row):
        bits[cell, [cell // n, n + cell % n, 2 * n + symbol]] = True
    return bits


def hard_puzzle(seed: int) -> str:
    target = incidence(latin_square(40, random.Random(seed)))
    rng = np.random.default_rng(seed)
    source = rng.permutation(rng.permutation(target), axis=1)
    rows = [inputs.grid_text(np.ascontiguousarray(b)).decode().split() for b in (source, target)]
    return json.dumps({"source": rows[0], "target": rows[1]}) + "\n"


def watched_batch(program: Path, puzzles: Path, number: int) -> tuple[float, int]:
    """The seconds, and the most threads seen in a look every 5 ms."""
    command = [str(program), "batch", str(puzzles), "--threads=1", "--time-limit=0.1"]
    most = 0
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=output) as process:
            while process.poll() is None:
                status = Path(f"/proc/{process.pid}/status").read_text()
                most = max(most, int(status.partition("Threads:")[2].split()[0]))
                time.sleep(0.005)
        seconds = time.perf_counter() - start
        output.seek(0)
        statuses = [json.loads(line)["status"] for line in output]
    if len(statuses) != number or not set(statuses) <= {"stopped", "optimal"}:
        raise RuntimeError(f"{command} exited with {process.returncode} after {statuses}")
    return seconds, most


def stopping() -> None:
    number = 20
    puzzles = work_file("latin.jsonl", "".join(map(hard_puzzle, range(number))))
    seconds, threads = watched_batch(FEWEST, puzzles, number)
    before = ""
    if BEFORE:
        old_seconds, old_threads = watched_batch(BEFORE, puzzles, number)
        before = f"{seconds / old_seconds:.2f}x; it had {old_threads} threads"
    report(
        f"`batch --threads 1 --time-limit 0.1`, {number} Latin squares of order 40",
        f"{seconds:.1f} s; at most {threads} threads",
        "8 s; 6 threads",
        seconds < 8 and threads <= 6,
        before,
    )
