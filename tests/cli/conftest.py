import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Program:
    path = os.environ.get("FEWEST", str(ROOT / "build" / "fewest"))
    root = ROOT

    def __call__(self, *arguments, stdin="", **options):
        return subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            timeout=240,
            check=False,
            **options,
        )

    def answer(self, *arguments, stdin=""):
        result = self(*arguments, "--json", stdin=stdin)
        assert result.stdout, result.stderr
        return json.loads(result.stdout)

    def count(self, *arguments, stdin=""):
        result = self(*arguments, "--count", stdin=stdin)
        assert result.returncode in (0, 1), result.stderr
        return int(result.stdout)

    def refusal(self, *arguments, stdin=""):
        result = self(*arguments, stdin=stdin)
        assert (result.returncode, result.stdout) == (2, ""), result.stderr
        return result.stderr

    def batch(self, puzzles, *arguments):
        result = self(
            "batch", "-", *arguments, stdin="".join(json.dumps(p) + "\n" for p in puzzles)
        )
        return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def fewest(tmp_path, monkeypatch):
    """The program, in an empty working directory that has the examples."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    return Program()


@pytest.fixture
def corpus():
    if not os.environ.get("FEWEST_CORPUS"):
        pytest.skip("FEWEST_CORPUS is not set")
    return Path(os.environ["FEWEST_CORPUS"])
