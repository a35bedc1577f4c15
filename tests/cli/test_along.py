import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

STAR = {"source": ["cab"], "target": ["abc"], "along": [[0, 1], [0, 2]]}


def write(**files):
    for name, text in files.items():
        Path(name.replace("_", ".")).write_text(text)


@pytest.mark.parametrize(
    ("name", "graph"),
    [
        ("g.edges", "0 1\n0 2\n"),
        ("g.edges", "0 1 0\n0 2 0.5\n2 0 7\n"),
        ("g.csv", "0,1\n0,2\n"),
        ("g.g6", "Bo\n"),
        ("g.txt", "011\n100\n100\n"),
        ("g.mtx", "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 1\n"),
    ],
)
def test_the_graph_is_in_any_format(fewest, name, graph):
    write(a_txt="acb\n", b_txt="abc\n")
    Path(name).write_text(graph)
    assert fewest.count("swaps", "a.txt", "--to", "b.txt", "--along", name) == 3


def test_a_plate_keeps_its_labels_and_its_steps_name_samples(fewest):
    write(a_csv=",1,2\nA,S01,S02\nB,S03,S04\n", b_csv=",1,2\nA,S01,S03\nB,S02,S04\n")
    run = ("swaps", "a.csv", "--to", "b.csv")
    shown = fewest(*run, "--cells", "--checklist", "steps.csv").stdout
    assert "Swap S02 (A2) with S03 (B1)" in shown
    assert "Cells A2 and B1 are out of place" in shown
    assert shown.split()[-8:] == ["1", "2", "A", "S01", "S03", "B", "S02", "S04"]
    _, step = csv.reader(Path("steps.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {"S02", "A2", "S03", "B1"} <= set(step)
    write(g_edges="A2 A1\nA1 B1\n")
    assert fewest.count(*run, "--along", "g.edges") == 3
    write(g_edges="A2 C9\n")
    assert "is not the name of a place" in fewest.refusal(*run, "--along", "g.edges")


def test_a_wall_is_walked_around(fewest):
    board = {"source": ["a#b", "ccc"], "target": ["b#a", "ccc"], "cells": True, "adjacent": True}
    shut = board | {"source": ["a#b", "c#c"], "target": ["b#a", "c#c"], "fixed": "#"}
    answers = fewest.batch([board, board | {"fixed": "#"}, shut])
    assert [answer["count"] for answer in answers] == [3, 7, None]
    assert answers[2]["certified"]
    assert answers[2]["reason"].startswith("Cell (0, 0), which holds 'a', must end as 'b'")


def test_a_long_path_with_a_few_tokens_to_place_is_exact(fewest):
    n = 300
    target = [n - 1, *["?"] * (n - 2), 0]
    path = [[k - 1, k] for k in range(1, n)]
    puzzle = {"source": [list(range(n))], "target": [target], "along": path, "wild": "?"}
    star = puzzle | {"along": [[1, k] for k in range(n) if k != 1]}
    answers = fewest.batch([puzzle, star])
    assert [(a["status"], a["count"]) for a in answers] == [("optimal", 2 * n - 3), ("optimal", 3)]


@pytest.mark.parametrize(
    ("source", "target", "along", "words"),
    [
        ("dcba", "abcd", [[0, 1], [1, 2], [2, 3]], "6 pairs of cells must pass"),
        ("bca", "abc", [[0, 1], [1, 2], [2, 0]], "make at most 1 cycle"),
        ("abbb", "bbab", [[0, 1], [1, 3], [3, 2]], "one value have 3 steps to go"),
        ("badc", "abcd", [[0, 1], [2, 3]], "at least 4 steps to go"),
    ],
)
def test_the_proof_gives_the_reason_that_holds(fewest, source, target, along, words):
    (answer,) = fewest.batch([{"source": [source], "target": [target], "along": along}])
    assert answer["certified"] and words in answer["proof"]


def test_a_plate_whose_samples_moved_alone_is_told_of_cells(fewest):
    write(a_csv=",1,2\nA,S01,S02\nB,S03,S04\n", b_csv=",1,2\nA,S01,S03\nB,S02,S04\n")
    assert "give --cells" in fewest("swaps", "a.csv", "--to", "b.csv").stdout


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"adjacent": True}, "adjacent"), ({"along": [[0, 3]]}, "3"), ({"along": [[0]]}, "along")],
)
def test_a_bad_graph_is_refused(fewest, change, cause):
    assert cause in fewest.refusal("swaps", "-", stdin=json.dumps(STAR | change))


def test_rounds_hold_each_swap_once_and_share_no_place(fewest):
    path = {"source": ["hgfedcba"], "target": ["abcdefgh"], "along": [[k, k + 1] for k in range(7)]}
    (answer,) = fewest.batch([path])
    row = list(path["source"][0])
    for indices in answer["rounds"]:
        pairs = [(answer["moves"][k]["a"][1], answer["moves"][k]["b"][1]) for k in indices]
        assert len({end for pair in pairs for end in pair}) == 2 * len(pairs)
        for a, b in pairs:
            row[a], row[b] = row[b], row[a]
    assert "".join(row) == "abcdefgh"
    assert len(answer["rounds"]) < answer["count"] == 28


def test_the_picture_has_a_disc_for_each_place_in_each_step(fewest):
    fewest("swaps", "-", "--draw", "plan.svg", stdin=json.dumps(STAR))
    shapes = ElementTree.parse("plan.svg").iter("{http://www.w3.org/2000/svg}rect")
    assert sum(shape.get("rx") == "15.0" for shape in shapes) == 3 * 3


def test_first_plans_beat_the_recorded_router(fewest, corpus):
    cases = [json.loads(line) for line in (corpus / "cases/along.jsonl").read_text().splitlines()]
    answers = fewest.batch([{key: case[key] for key in STAR} for case in cases], "--any")
    assert sum(a["count"] for a in answers) < sum(case["rustworkx_4"] for case in cases)
    assert all(a["certified"] or a["status"] == "optimal" for a in answers)


@pytest.mark.parametrize(
    ("source", "target", "options"),
    [
        (
            "Well,Sample\nA1,S1\nA2,S2\nB1,S3\n",
            "Well,Sample\nB1,S3\nA1,S2\nA2,S1\n",
            "--header --labels",
        ),
        (",1,2\nA,S1,S2\nB,S3,S4\n", ",2,1\nb,S4,S3\na,S1,S2\n", "--header --labels"),
        ("dock red\nbay blue\nyard green\n", "yard green\nbay red\ndock blue\n", "--labels"),
    ],
)
def test_places_are_matched_by_name_in_any_order(fewest, source, target, options):
    write(a_txt=source, b_txt=target)
    run = ("swaps", "a.txt", "--to", "b.txt", "--cells")
    assert fewest.count(*run, *options.split()) == 1
    assert "--labels" in fewest.refusal(*run)


def test_a_plate_with_an_empty_well_can_be_verified(fewest):
    write(a_csv=",1,2\nA,S1,\nB,S3,S4\n", b_csv=",1,2\nA,,S1\nB,S3,S4\n")
    run = ("swaps", "a.csv", "--to", "b.csv", "--cells")
    assert "Move S1 (A1) to the empty place (A2)" in fewest(*run).stdout
    write(answer_json=fewest(*run, "--json", "--certificate", "--save-puzzle", "p.json").stdout)
    assert fewest("verify", "p.json", "answer.json").returncode == 0
