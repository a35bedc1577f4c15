"""Unequal panels, folds of some layers, open creases and wanted stacks."""

import json
import os
import random
from pathlib import Path

import inputs
from classic import growth
from harness import FEWEST, Run, compare, measure, once, report, work_file


def unequal_strip(panels: int) -> str:
    """Unfolds flaps of up to 64 panels, each with its last panel a little narrower."""
    rng = random.Random(1)
    creases: list[str] = []
    widths = [1_000_000_000]
    while len(widths) < panels:
        arm = rng.randint(1, min(64, len(widths), panels - len(widths)))
        flap = creases[:-arm:-1] if arm > 1 else []
        creases += [rng.choice("ud"), *(letter.translate(inputs.OPPOSITE) for letter in flap)]
        widths += widths[: -arm - 1 : -1]
        widths[-1] -= rng.randint(0, 999)
    return json.dumps({"creases": ["".join(creases)], "widths": [w / 1000 for w in widths]})


def unequal() -> None:
    small, large = (work_file(f"unequal{n}.json", unequal_strip(n)) for n in (10**5, 10**6))
    growth("strip of 1,000,000 unequal panels", ["folds", small], ["folds", large])


def random_sheet(rows: int, columns: int, rng: random.Random) -> str:
    """Three creases of one kind at every crossing, and unequal panels half the time."""
    lines = [rng.choices([0, 1], k=columns - 1)]
    for _ in range(rows - 1):
        between = rng.choices([0, 1], k=columns)
        lines += [
            between,
            [bit ^ between[c] ^ between[c + 1] ^ 1 for c, bit in enumerate(lines[-1])],
        ]
    sizes = range(1, rng.choice([2, 5]))
    creases = ["".join("du"[bit] for bit in line) for line in lines]
    return json.dumps(
        {
            "creases": creases,
            "widths": rng.choices(sizes, k=columns),
            "heights": rng.choices(sizes, k=rows),
            "layers": "some",
        }
    )


def unfolded_sheet(rows: int, columns: int, rng: random.Random) -> str:
    """Unlike nearly all large random maps, these can be folded."""
    creases = inputs.unfolded_map(rows, columns, 4, rng.getrandbits(32)).decode().split()
    return json.dumps({"creases": creases, "layers": "some"})


def counted(sheet: str) -> Run:
    return once([FEWEST, "folds", work_file("some.json", sheet), "--count", "--time-limit=10"])


def some() -> None:
    rng = random.Random(1)
    shapes = [(1, n) for n in range(2, 13)] + [(r, c) for r in (2, 3, 4) for c in range(r, 5)]
    runs = [counted(random_sheet(*shape, rng)) for shape in shapes for _ in range(40)]
    slowest = max(run.seconds for run in runs)
    foldable = sum(run.output != "-1" for run in runs)
    report(
        f"`some`: {len(runs)} strips of up to 12 and maps of up to 4 x 4, {foldable} foldable",
        f"slowest {slowest:.3f} s",
        "2 s",
        slowest <= 2,
    )
    for name, make, sizes in [
        ("random strips", random_sheet, [(1, n) for n in range(14, 64, 2)]),
        ("unfolded maps", unfolded_sheet, [(n, n) for n in range(6, 64, 2)]),
    ]:
        reached = "none"
        for rows, columns in sizes:
            if not all(counted(make(rows, columns, rng)).output for _ in range(10)):
                break
            reached = f"{rows} x {columns}"
        report(f"`some`: ten of ten {name} settled in 10 s each", f"up to {reached}")


def partly_open(percent: int, seed: int) -> str:
    """A foldable 25 x 50 map, with each crease opened by that chance."""
    rng = random.Random(seed)
    lines = inputs.unfolded_map(25, 50, (4, 12, 50)[seed % 3], seed).decode().split()
    opened = ["".join("?" if rng.randrange(100) < percent else c for c in s) for s in lines]
    return json.dumps({"creases": opened})


def all_pages(rows: int, columns: int) -> str:
    """The pages of a foldable map, without its letters."""
    sheet = work_file("paged.txt", inputs.unfolded_map(rows, columns, 4))
    pages = [[0] * columns for _ in range(rows)]
    for leaf in json.loads(measure([FEWEST, "folds", sheet, "--stack", "--json"]).output)["stack"]:
        pages[leaf["panel"][0]][leaf["panel"][1]] = leaf["front_page"]
    return json.dumps({"pages": pages})


def choices() -> None:
    if corpus := os.environ.get("FEWEST_CORPUS"):
        schemes = Path(corpus, "cases", "print-pages.jsonl")
        (run,) = compare([FEWEST, "batch", schemes, "--threads=1"])
        proven = run.output.count('"optimal"')
        met = proven == 76 and run.seconds <= 1
        report(
            "76 printers' schemes, from their pages",
            f"{proven} proven ({run.seconds:.3f} s)",
            "1 s",
            met,
        )
    for name, sheet in [
        ("all pages given", all_pages(16, 16)),
        ("all creases open", json.dumps({"creases": ["?" * (15 + i % 2) for i in range(31)]})),
    ]:
        (run,) = compare([FEWEST, "folds", work_file("choices.json", sheet), "--count"])
        report(
            f"16 x 16, {name}",
            f"{run.output} folds, proven ({run.seconds:.3f} s)",
            "1 s",
            run.seconds <= 1,
        )
    for percent in (10, 50, 75, 90):
        runs = [counted(partly_open(percent, seed)) for seed in range(12)]
        seconds = [run.seconds for run in runs if run.output.isdigit()]
        report(
            f"12 foldable maps of 25 x 50, {percent}% open",
            f"{len(seconds)} proven in 10 s each; slowest of those {max(seconds, default=0):.3f} s",
            "all" if percent == 10 else "",
            percent > 10 or len(seconds) == len(runs),
        )
