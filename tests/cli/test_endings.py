"""Runs that end early, and runs that come after others."""

import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("arguments", "given", "code"),
    [
        ("swaps - --to chessboard", "10\n10\n", 1),
        ("swaps - --to chessboard", "10\n01\n", 0),
        ("batch -", '{"creases": ["u"]}\n', 3),
        ("generate folds --size 3x3 --moves 4", "", 3),
    ],
)
def test_a_closed_pipe_claims_no_proof(fewest, arguments, given, code):
    reader, writer = os.pipe()
    os.close(reader)
    run = [fewest.path, *arguments.split()]
    result = subprocess.run(run, input=given, text=True, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (code, "")


def test_a_stop_cuts_the_stack_short_and_keeps_the_answer(fewest):
    result = fewest("folds", "-", "--stack", "--json", "--time-limit", 0.5, stdin="u" * 13_999)
    assert result.returncode == 3 and "only the answer" in result.stderr
    answer = json.loads(result.stdout)
    assert answer["count"] == 13_999 and "stack" not in answer


def test_a_second_set_of_tests_goes_on_numbering(fewest):
    def make(seed):
        fewest(*f"generate folds --size 3x4 --moves 5 --number 2 --seed {seed} --judge t".split())
        return {path.name: path.read_text() for path in Path("t").iterdir()}

    first, both = make(1), make(2)
    assert first.items() <= both.items()
    assert sorted(both) == [f"{n}.{kind}" for n in range(1, 5) for kind in ("ans", "in")]


def test_two_outputs_never_share_a_file(fewest):
    run = "leaflet roll --sheet A4 --draw s.svg --template".split()
    assert "a file each" in fewest.refusal(*run, Path("s.svg").resolve())
