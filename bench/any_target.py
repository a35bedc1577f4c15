"""Swaps to any grid, beside nauty with a listing of the coset, and CP-SAT."""

import itertools
import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import inputs
import numpy as np
from harness import BASELINES, FEWEST, Command, compare, once, report, work_file
from inputs import Bits

Vertex = TypeVar("Vertex")
PEER_CAP = 60.0
# A Python that has OR-Tools; without one, nauty is the only peer.
ORTOOLS_PYTHON = os.environ.get("ORTOOLS_PYTHON")
PEERS = "nauty and CP-SAT" if ORTOOLS_PYTHON else "nauty; CP-SAT did not run"


def graph(vertices: Sequence[Vertex], joined: Callable[[Vertex, Vertex], bool]) -> Bits:
    return np.array([[joined(a, b) for b in vertices] for a in vertices])


def cube(dimensions: int) -> Bits:
    return graph(range(1 << dimensions), lambda a, b: (a ^ b).bit_count() == 1)


FAMILIES: dict[str, Callable[[], Bits]] = {
    "8-cube": lambda: cube(8),
    "9-cube": lambda: cube(9),
    "8 x 8 rook graph": lambda: graph(
        range(64), lambda a, b: (a // 8 == b // 8) != (a % 8 == b % 8)
    ),
    "T(12)": lambda: graph(
        [set(pair) for pair in itertools.combinations(range(12), 2)], lambda a, b: len(a & b) == 1
    ),
    "binary tree of depth 6": lambda: graph(range(1, 128), lambda a, b: a // 2 == b or b // 2 == a),
    "10-cube": lambda: cube(10),
    "ten 5-cycles": lambda: graph(
        range(50), lambda a, b: a // 5 == b // 5 and (a - b) % 5 in (1, 4)
    ),
    "matching of 100": lambda: graph(range(100), lambda a, b: a ^ b == 1),
}


def peer_arguments(source: Bits, target: Bits, symmetric: bool) -> list[object]:
    rows = 0 if symmetric else len(source)
    paths: list[object] = []
    for name, bits in [("peer-a.mtx", source), ("peer-b.mtx", target)]:
        edges = np.argwhere(np.tril(bits) if symmetric else bits) + np.array([0, rows])
        paths.append(work_file(name, inputs.graph_text(rows + bits.shape[1], edges)))
    return [*paths, rows]


def peer_seconds(arguments: list[object], count: int, cap: float) -> float:
    """The better peer's time, or `cap` if neither finishes within it."""
    command = [BASELINES / "nauty_peer", "list", *arguments]
    listing = once(command, cap)
    if not listing.capped and listing.seconds < 1:
        # Timed as fewest is: the wrapper that caps it would hide a narrow loss.
        (listing,) = compare(command, repeats=3)
    results = [] if listing.capped else [(listing.output, listing.seconds)]
    if ORTOOLS_PYTHON:
        starting_python = 2
        model = once(
            [ORTOOLS_PYTHON, Path(__file__).with_name("cp_sat_peer.py"), *arguments],
            listing.seconds + starting_python,
        )
        if not model.capped:
            results.append((model.output.split()[0], float(model.output.split()[1])))
    if any(found != str(count) for found, _ in results):
        raise RuntimeError(f"the peers give {results}, and fewest gives {count}")
    return min([cap, *(seconds for _, seconds in results)])


def swaps_command(source: Bits, target: Bits, symmetric: bool) -> Command:
    paths = [work_file(n, inputs.grid_text(b)) for n, b in [("a.txt", source), ("b.txt", target)]]
    return [FEWEST, "swaps", paths[0], "--to", paths[1], *(["--symmetric"] if symmetric else [])]


def shuffled(target: Bits, swaps: int | None) -> Bits:
    order = inputs.shuffle(len(target), swaps)
    return target[order][:, order]


def as_bits(rows: list[str]) -> Bits:
    """A single row of letters becomes one row for each letter's place, for the peers."""
    cells = np.array([list(row) for row in rows])
    bits: Bits = cells.T == np.unique(cells) if len(rows) == 1 else np.isin(cells, ["1", "#", "+"])
    return bits


def corpus() -> None:
    """Every case counts, however quick. A peer is stopped once it is well behind."""
    if "FEWEST_CORPUS" not in os.environ:
        return report("outside cases", "skipped: FEWEST_CORPUS is not set")
    lines = Path(os.environ["FEWEST_CORPUS"], "cases/any-target.jsonl").read_text().splitlines()
    proven, slowest = 0, 0.0
    losses: dict[str, float] = {}
    for line in lines:
        case = json.loads(line)
        (ours,) = compare([FEWEST, "swaps", work_file("case.json", line), "--count"], repeats=3)
        proven += ours.output == str(case["expected"])
        slowest = max(slowest, ours.seconds)
        arguments = peer_arguments(
            as_bits(case["source"]), as_bits(case["target"]), case["symmetric"]
        )
        peer = peer_seconds(arguments, case["expected"], ours.seconds + 0.1)
        if peer < ours.seconds:
            losses[case["id"]] = ours.seconds - peer
    lost = str(len(losses))
    if losses:
        worst = max(losses, key=losses.__getitem__)
        lost += f", by at most {losses[worst]:.3f} s ({worst})"
    measured = f"{proven} proven; slowest {slowest:.1f} s; lost to a peer: {lost}; peers: {PEERS}"
    return report(
        f"{len(lines)} outside cases",
        measured,
        "all; 20 s; none",
        proven == len(lines) and slowest <= 20 and not losses,
    )


def light() -> None:
    """With QUICK set, a peer is stopped once it has taken 100 times as long as fewest."""
    for name, make in FAMILIES.items():
        target = make()
        for swaps in (5, len(target) // 4):
            source = shuffled(target, swaps)
            (ours,) = compare(
                [*swaps_command(source, target, True), "--count", "--time-limit=20"], repeats=1
            )
            cap = min(PEER_CAP, 101 * ours.seconds) if os.environ.get("QUICK") else PEER_CAP
            peer = peer_seconds(peer_arguments(source, target, True), int(ours.output), cap)
            ratio = peer / ours.seconds
            at_least = "over " if peer == cap else ""
            report(
                f"{name}, {swaps} swaps",
                f"{at_least}{ratio:.0f}x faster than the better peer ({ours.seconds:.3f} s); peers: {PEERS}",
                "100x",
                ratio >= 100,
            )


def against_traces(work: str, command: Command, peer: list[object]) -> None:
    (ours,) = compare([*command, "--count"], repeats=2)
    traces = min(float(once([BASELINES / "nauty_peer", "traces", *peer]).output) for _ in range(2))
    ratio = ours.seconds / traces
    report(
        work,
        f"{ratio:.1f}x Traces alone ({ours.seconds:.2f} s); {ours.megabytes:.0f} MB",
        "3x; 2,000 MB",
        ratio <= 3 and ours.megabytes <= 2000 and int(ours.output) > 0,
    )


def large() -> None:
    rng = np.random.default_rng(1)
    target = rng.random((2000, 2000)) < 0.5
    source = target[rng.permutation(2000)][:, rng.permutation(2000)]
    against_traces(
        "random 0/1 matrix, 2,000 x 2,000",
        swaps_command(source, target, False),
        peer_arguments(source, target, False),
    )

    n = 10**6
    pairs = np.sort(rng.integers(n, size=(5 * n + 1000, 2)))
    keys = rng.permutation(np.unique((pairs[:, 0] * n + pairs[:, 1])[pairs[:, 0] != pairs[:, 1]]))
    edges = np.stack(np.divmod(keys[: 5 * n], n), axis=1)
    first = work_file("a.mtx", inputs.graph_text(n, rng.permutation(n)[edges]))
    second = work_file("b.mtx", inputs.graph_text(n, edges))
    against_traces(
        "random graph, 1,000,000 vertices, 5,000,000 edges",
        [FEWEST, "swaps", first, "--to", second, "--symmetric"],
        [first, second],
    )

    nearby = work_file("a.mtx", inputs.graph_text(n, inputs.shuffle(n, 100)[edges]))
    run = once([FEWEST, "swaps", nearby, "--to", second, "--symmetric", "--count"])
    report("the same graph after 100 swaps", f"{run.output} swaps, proven ({run.seconds:.2f} s)")

    letters = rng.integers(ord("a"), ord("z") + 1, n, np.uint8)
    run = once(
        [
            FEWEST,
            "swaps",
            work_file("a.txt", letters.tobytes()),
            "--to",
            work_file("b.txt", rng.permutation(letters).tobytes()),
            "--count",
            "--time-limit=60",
        ]
    )
    report(
        "one row of 1,000,000 cells, 26 letters",
        f"{'proven' if run.output else 'stopped'} ({run.seconds:.2f} s)",
        "proven",
        bool(run.output),
    )


def bounds_after(name: str, seconds: int) -> tuple[str, float]:
    target = FAMILIES[name]()
    run = once(
        [*swaps_command(shuffled(target, None), target, True), "--json", f"--time-limit={seconds}"]
    )
    answer = json.loads(run.output)
    found = "proven" if answer["status"] == "optimal" else f"lower bound {answer['lower_bound']}"
    return f"{answer['count']} swaps, {found} ({run.seconds:.1f} s)", run.seconds


def frontier() -> None:
    text, seconds = bounds_after("10-cube", 2)
    report("10-cube, fully shuffled, `--time-limit 2`", text, "3 s", seconds <= 3)
    for name in list(FAMILIES)[:5]:
        report(f"{name}, fully shuffled, `--time-limit 10`", bounds_after(name, 10)[0])
