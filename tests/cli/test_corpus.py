"""Puzzles and files from outside, with results that others established."""

import json

import pytest


@pytest.mark.parametrize("name", ["examples", "prism", "print-schemes", "any-target"])
def test_batch_gives_every_expected_count(fewest, corpus, name):
    puzzles = [json.loads(line) for line in (corpus / "cases" / f"{name}.jsonl").read_text().splitlines()]
    answers = fewest.batch(puzzles)
    counts = {"optimal": lambda a: a["count"], "impossible": lambda a: -1}
    assert len(puzzles) > 10
    assert [(a["id"], counts[a["status"]](a)) for a in answers] == [(p["id"], p["expected"]) for p in puzzles]
