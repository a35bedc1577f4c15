"""Swaps along a graph, beside rustworkx's token swapper. Both run on one thread."""

import json
import os
import subprocess
from pathlib import Path
from statistics import mean
from typing import Any

from harness import BUILD, FEWEST, measure, report, work_file

PEER = [BUILD / "python-tools/bin/python", Path(__file__).with_name("rustworkx_peer.py")]


def routed(puzzle: dict[str, Any], seconds: float) -> tuple[int, int, float]:
    """The swaps, the bound, and the whole process's time."""
    file = work_file(
        "along.json", json.dumps({k: puzzle[k] for k in ("source", "target", "along")})
    )
    run = measure([FEWEST, "swaps", file, "--json", "--threads=1", f"--time-limit={seconds:.4f}"])
    answer = json.loads(run.output)
    return answer["count"], answer["lower_bound"], run.seconds


def outside_cases() -> None:
    lines = Path(os.environ["FEWEST_CORPUS"], "cases/along.jsonl").read_text().splitlines()
    shares, beaten = [], 0
    for case in map(json.loads, lines):
        count, bound, _ = routed(case, 2)
        shares.append(count / case["rustworkx_4"])
        beaten += count <= case["rustworkx_100"]
        report(f"{case['id']}, 2 s", f"{bound}..{count}; {shares[-1]:.2f} of rustworkx's default")
    report("their mean", f"{mean(shares):.3f}", "0.82", mean(shares) <= 0.82)
    report(
        "no longer than its 100 trials", f"{beaten} of {len(lines)}", "all", beaten == len(lines)
    )


def along() -> None:
    if "FEWEST_CORPUS" in os.environ:
        outside_cases()
    if not PEER[0].exists():
        return report("rustworkx", "skipped: run scripts/python-tools")
    for line in subprocess.check_output(PEER, text=True).splitlines():
        case = json.loads(line)
        count, bound, seconds = routed(case, 0.7 * case["seconds"])
        measured = (
            f"{count / case['swaps']:.2f} of its swaps in {seconds / case['seconds']:.2f} of its"
            f" {case['seconds']:.2f} s; {count / bound:.2f}x the bound"
        )
        met = count < case["swaps"] and seconds <= case["seconds"]
        report(f"{case['id']}, beside rustworkx", measured, "fewer, no slower", met)
