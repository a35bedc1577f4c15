"""transcript.py RELEASE_FOLDER PROGRAM: records what a release does with its commands.txt."""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PICTURES = ("*.svg", "*.html")


@dataclass
class Result:
    arguments: list[str]
    stdin: str
    code: int
    stdout: str
    stderr: str


def paragraphs(release: Path) -> dict[str, list[str]]:
    blocks = [block.splitlines() for block in (release / "commands.txt").read_text().split("\n\n")]
    return {title.removeprefix("# "): commands for title, *commands in blocks}


def prepare(release: Path, place: Path) -> None:
    """Copies, so that a faulty program cannot spoil the originals."""
    shutil.copytree(release / "given", place)
    shutil.copytree(release / "saved", place / "saved")
    (place / "out").mkdir()


def call(program: str, arguments: list[str], place: Path, stdin: str = "") -> Result:
    done = subprocess.run(
        [program, *arguments], input=stdin, cwd=place, capture_output=True, text=True, timeout=120
    )
    return Result(arguments, stdin, done.returncode, done.stdout, done.stderr)


def run(program: str, command: str, place: Path) -> Result:
    command, _, sink = command.partition(" > ")
    command, _, source = command.partition(" < ")
    stdin = (place / source).read_text() if source else ""
    result = call(program, shlex.split(command)[1:], place, stdin)
    if sink:
        (place / sink).write_text(result.stdout)
    return result


def is_for_programs(arguments: list[str]) -> bool:
    if "--help" in arguments:
        return False
    return bool({"--json", "--count", "batch", "generate"} & set(arguments))


def record(release: Path, program: str) -> None:
    saved = release / "saved"
    shutil.rmtree(saved, ignore_errors=True)
    saved.mkdir()
    entries = []
    for commands in paragraphs(release).values():
        with tempfile.TemporaryDirectory() as folder:
            place = Path(folder, "work")
            prepare(release, place)
            for command in commands:
                result = run(program, command, place)
                entry: dict[str, object] = {"command": command, "exit": result.code}
                if is_for_programs(result.arguments):
                    entry["output"] = [json.loads(line) for line in result.stdout.splitlines()]
                else:
                    entry["prints"] = bool(result.stdout)
                entries.append(json.dumps(entry, separators=(",", ":")) + "\n")
            skip = shutil.ignore_patterns(*PICTURES)
            shutil.copytree(place / "out", saved, ignore=skip, dirs_exist_ok=True)
    (release / "recorded.jsonl").write_text("".join(entries))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    record(Path(sys.argv[1]), str(Path(sys.argv[2]).resolve()))
