"""Puzzles and files from outside, with results that others established."""

import json

import pytest


@pytest.mark.parametrize("name", ["examples", "prism", "print-schemes", "any-target", "leaflets"])
def test_batch_gives_every_expected_count(fewest, corpus, name):
    puzzles = [
        json.loads(line) for line in (corpus / "cases" / f"{name}.jsonl").read_text().splitlines()
    ]
    answers = fewest.batch(puzzles)
    counts = {"optimal": lambda a: a["count"], "impossible": lambda a: -1}
    assert len(puzzles) > 10
    assert [(a["id"], counts[a["status"]](a)) for a in answers] == [
        (p["id"], p["expected"]) for p in puzzles
    ]


@pytest.mark.parametrize(
    ("name", "size", "count"),
    [
        ("crossover.fold", "5 x 5", 8),
        ("one-crease.fold", "2 x 1", 1),
        ("pleat-wave.fold", "33 x 33", -1),
        ("mapfold.svg", "2 x 4", 4),
        ("unassigned.fold", "4 x 4", 4),
    ],
)
def test_crease_patterns(fewest, corpus, name, size, count):
    assert fewest.count("folds", corpus / "patterns" / name) == count
    assert f"{size} panels" in fewest("folds", corpus / "patterns" / name).stdout


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("not-a-rectangle.fold", "not one rectangle"),
        ("diagonal.fold", "edge 4"),
        ("birdbase.cp", "is diagonal"),
        ("square.cp", "is diagonal"),
    ],
)
def test_refused_crease_patterns(fewest, corpus, name, cause):
    assert cause in fewest.refusal("folds", corpus / "patterns" / name)
