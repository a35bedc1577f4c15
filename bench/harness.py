"""Times whole processes and prints each figure beside its limit."""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build"
FEWEST = BUILD / "fewest"
BASELINES = BUILD / "bench"
WORK = BASELINES / "inputs"

Command = Sequence[object]


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str
    capped: bool = False
    turns: list[float] = field(default_factory=list)


def once(command: Command, cap: float = 600) -> Run:
    """GNU time gives the memory, since a child of this process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as output:
        wrapped = [
            "timeout",
            str(cap),
            "/usr/bin/time",
            "-qf%M",
            "-o",
            memory.name,
            *map(str, command),
        ]
        start = time.perf_counter()
        code = subprocess.run(wrapped, stdout=output, check=False).returncode
        seconds = time.perf_counter() - start
        if code == 124:
            return Run(cap, 0, "", capped=True)
        if code not in (0, 1, 3):
            raise RuntimeError(f"{command} exited with {code}")
        output.seek(0)
        return Run(seconds, int(memory.read()) / 1024, output.read().strip())


def bare_seconds(command: Command) -> float:
    """With no wrapper, whose start-up would flatter a ratio."""
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=False)
    return time.perf_counter() - start


def compare(*commands: Command, repeats: int = 5) -> list[Run]:
    """The best time of each command, run in turns after one run that fills the page cache."""
    runs = [once(command) for command in commands]
    for _ in range(repeats):
        for run, command in zip(runs, commands, strict=True):
            run.turns.append(bare_seconds(command))
            run.seconds = min(run.seconds, run.turns[-1])
    return runs


def work_file(name: str, content: str | bytes) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    with (WORK / name).open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        # Otherwise the write-back would compete with the runs.
        os.fsync(file.fileno())
    return WORK / name


def report(work: str, measured: str, limit: str = "", met: bool = True) -> None:
    print(f"| {work} | {measured} | {limit}{'' if met else ' **missed**'} |", flush=True)
