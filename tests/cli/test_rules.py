"""The rules adjacent, cells, flips, only and wild, as users meet them."""

import json
import random
import re
import shlex
from pathlib import Path

import pytest


def write(name, rows):
    Path(name).write_text("".join(f"{row}\n" for row in rows))
    return name


def test_published_examples(fewest):
    lines = Path("examples/judges/published.jsonl").read_text().splitlines()
    puzzles = [json.loads(line) for line in lines]
    answers = fewest.batch(puzzles)
    assert len(puzzles) == 11
    assert [a["count"] if a["status"] == "optimal" else a["status"] for a in answers] == [
        "impossible" if p["expected"] < 0 else p["expected"] for p in puzzles
    ]
    assert not any("notes" in answer for answer in answers)


def test_the_table_of_problems(fewest):
    table = (fewest.root / "docs" / "judges.md").read_text()
    rows = re.findall(r"\| `(\S+\.txt .*)` \| (\d*) ?\|", table)
    assert len(rows) == 11
    for words, count in rows:
        result = fewest("swaps", *shlex.split(words), cwd="examples")
        assert (result.returncode, result.stderr) == (0, ""), words
        assert not count or re.search(rf"^{count}( \w+, proven|$)", result.stdout, re.MULTILINE)


@pytest.mark.parametrize("name", ["had.12.txt", "had.20.will.txt"])
def test_hadamard_matrices_are_recognised(fewest, corpus, name):
    path = corpus / "matrices" / name
    rng = random.Random(1)
    rows = path.read_text().split()
    for _ in range(2):
        rows = [row.translate({43: "-", 45: "+"}) if rng.random() < 0.5 else row for row in rows]
        rng.shuffle(rows)
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    puzzle = ("swaps", write("mixed.txt", rows), "--to", path)
    assert fewest.count(*puzzle) == -1
    answer = fewest.answer(*puzzle, "--flips", "--any")
    Path("plan.json").write_text(json.dumps(answer))
    assert fewest.answer(*puzzle, "--flips", "--check", "plan.json", "--time-limit=1")["works"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--cells --flips", "--cells cannot be combined with --flips"),
        ("--cells --only rows", "--cells cannot be combined with --only rows"),
        ("--cells --symmetric", "--cells cannot be combined with --symmetric"),
        ("--symmetric --flips", "--symmetric cannot be combined with --flips"),
        ("--symmetric --only flips", "--symmetric cannot be combined with --only flips"),
        ("--to prism --flips", "prism brings --symmetric"),
        ("--only diagonals", "--only rows|columns|flips needs"),
    ],
)
def test_mixes_are_refused_by_name(fewest, flags, words):
    assert words in fewest.refusal("swaps", "examples/board.txt", "--to=chessboard", *flags.split())


def test_moves_in_json_and_their_replay(fewest):
    cells = ("swaps", write("a", ["ab", "cd"]), "--to", write("b", ["db", "ca"]), "--cells")
    answer = fewest.answer(*cells)
    assert answer["moves"] == [{"swap": "cells", "a": [0, 0], "b": [1, 1]}]
    assert answer["cell_order"] == [3, 1, 2, 0]
    for move, flags, reason in [
        (answer["moves"][0], ["--adjacent"], "only neighbours"),
        ({"swap": "cells", "a": [0, 1], "b": [1, 0]}, ["--adjacent"], "only neighbours"),
        ({"swap": "cells", "a": [0, 0], "b": [0, 3]}, [], "outside the grid"),
        ({"swap": "rows", "i": 0, "j": 1}, [], "two cells"),
        ({"flip": "rows", "i": 0}, [], "two cells"),
    ]:
        verdict = fewest.answer(*cells, *flags, "--check", write("plan", [json.dumps([move])]))
        assert verdict["bad_move"] == 0
        assert reason in verdict["reason"]

    flips = ("swaps", write("a", ["7.0;-2", "3;0"]), "--to", write("b", ["7;2", "3;0"]))
    answer = fewest.answer(*flips, "--flips", "--output", "done.txt")
    assert answer["moves"] == [{"flip": "columns", "i": 1}]
    assert (answer["flipped_rows"], answer["flipped_columns"]) == ([], [1])
    assert Path("done.txt").read_text() == "7.0;2\n3;0\n"
    write("plan", [json.dumps(answer)])
    for flags, reason in [
        ([], "nothing may be flipped"),
        (["--flips", "--only=rows"], "only rows"),
    ]:
        assert reason in fewest.answer(*flips, *flags, "--check", "plan")["reason"]


@pytest.mark.parametrize(
    ("source", "target", "written"),
    [
        (["..."], ["1 0 0"], "#..\n"),
        (["+++", "+++"], ["[[1,-1,1],[1,-1,1]]"], "+-+\n+-+\n"),
        (["###"], ["5 1 1"], "511\n"),
        ([";a;b", "r;1,5;2,5", "q;3;0,5"], [";a;b", "r;-1,5;-2,5", "q;3;0,5"], None),
    ],
)
def test_a_flipped_table_reads_back(fewest, source, target, written):
    rest = ("--to", write("b", target), "--flips")
    assert fewest.count("swaps", write("a", source), *rest, "--output", "done.txt") == 1
    assert Path("done.txt").read_text() == (written or Path("b").read_text())
    assert fewest.count("swaps", "done.txt", *rest) == 0


def test_a_long_plan_is_counted_and_not_listed(fewest):
    n = 4000
    numbers = [str(k) for k in range(n)]
    source, target = write("a", [" ".join(numbers)]), write("b", [" ".join(numbers[::-1])])
    for rules in (["--adjacent"], ["--adjacent", "--cells"]):
        puzzle = ("swaps", source, "--to", target, *rules)
        result = fewest(*puzzle, "--count")
        assert int(result.stdout) == n * (n - 1) // 2
        assert "not listed" in result.stderr
        answer = fewest.answer(*puzzle, "--output", "done.txt")
        assert (answer["status"], answer["count"], answer["moves"]) == ("optimal", 7998000, None)
        assert answer.get("cell_order", answer["column_order"]) == list(range(n))[::-1]
        assert "not listed" in answer["notes"][0]
        assert Path("done.txt").read_text().split() == numbers[::-1]
        assert "7998000 swaps to go" in fewest(*puzzle, "--hint").stdout


@pytest.mark.parametrize(
    ("source", "target", "rules", "count"),
    [
        ([".#", "##"], ["#?", "?."], {"wild": "?"}, 2),
        (["01", "11"], ["#?", "?."], {"wild": "?"}, 2),
        (["-+", "++"], ["??", "?-"], {"wild": "?"}, 2),
        (["x#", "o."], ["#.", ".."], {"wild": "."}, 1),
        (["o.", ".o"], ["..", ".."], {"only": "flips"}, 2),
        (["..", ".."], ["o.", ".o"], {"only": "flips"}, 2),
        ([["1.0", "2"]], [["0", "1"]], {"wild": 0}, 1),
        ([["a", "1", "2"]], [["a", "-1", "-2"]], {"only": "flips"}, 1),
    ],
)
def test_signs_keep_their_meaning(fewest, source, target, rules, count):
    assert fewest.batch([{"source": source, "target": target, **rules}])[0]["count"] == count


@pytest.mark.parametrize(
    ("source", "target", "rules", "words"),
    [
        (["ab", "cd"], ["ba", "dc"], {"only": "rows"}, "row 0 fits no row"),
        (["00", "00", "11"], ["0?", "?1", "1?"], {"only": "rows", "wild": "?"}, "2 rows of the"),
        (["ab"], ["c?"], {"cells": True, "wild": "?"}, "needs 'c' in 1 cell"),
        (["10", "00"], ["00", "00"], {"only": "flips"}, "an odd number must change"),
        (["10", "00"], ["01", "01"], {"flips": True}, "with any flips"),
        (["0110", "1001"], "chessboard", {"only": "rows"}, "Columns 1 and 2 are equal"),
    ],
)
def test_reasons(fewest, source, target, rules, words):
    assert words in fewest.batch([{"source": source, "target": target, **rules}])[0]["reason"]


@pytest.mark.parametrize("rules", [{"adjacent": True}, {"flips": True}, {"wild": "?"}])
def test_labels_are_matched_under_each_rule(fewest, rules):
    source = {"cells": ["01", "01"], "row_labels": ["x", "y"]}
    target = {"cells": ["0?" if "wild" in rules else "01", "01"], "row_labels": ["y", "x"]}
    puzzle = {"source": source, "target": target, "match_labels": True, **rules}
    answers = fewest.batch([puzzle, {**puzzle, "only": "rows"}, {**puzzle, "only": "columns"}])
    assert [answer["count"] for answer in answers] == [1, 1, None]


def test_doubtful_rules_are_warned_of(fewest):
    board = {"source": ["01", "01"], "target": ["10", "10"]}
    wild, number, bad = fewest.batch(
        [{**board, "wild": "?"}, {**board, "cells": 4}, {**board, "adjacent": "yes"}]
    )
    assert "nothing is wild" in wild["notes"][0]
    assert (number["status"], bad["status"]) == ("error", "error")


def test_a_near_miss_or_a_wrong_type_is_refused_by_name(fewest):
    board = {"source": ["01", "01"], "target": ["10", "10"]}
    sheet = {"creases": ["u"]}
    for command, puzzle, words in [
        ("swaps", board | {"symetric": True}, "is 'symmetric' meant?"),
        ("swaps", board | {"match-labels": True}, "is 'match_labels' meant?"),
        ("swaps", board | {"flips": 1}, "flips: expected true or false"),
        ("swaps", board | {"ways": "yes"}, "ways: expected true or false"),
        ("folds", sheet | {"width": [1, 2]}, "is 'widths' meant?"),
        ("folds", sheet | {"pages": 2}, "pages: expected a list"),
        ("folds", sheet | {"unit": 3}, "unit: expected a string"),
    ]:
        assert words in fewest.refusal(command, "-", stdin=json.dumps(puzzle))
        assert words in str(fewest.batch([puzzle])[0].values())
    notes = {"author": "Ann", "page": 3, "Adjacent": False}
    assert fewest.batch([board | notes])[0]["count"] == 1


def test_a_stopped_search_keeps_an_honest_plan(fewest):
    solved = [[6 * r + c for c in range(6)] for r in range(6)]
    puzzle = {"source": [row[::-1] for row in solved[::-1]], "target": solved}
    answer = fewest.batch([{**puzzle, "cells": True, "adjacent": True}], "--time-limit=0.2")[0]
    assert answer["status"] == "stopped"
    assert 108 <= answer["lower_bound"] < answer["count"] <= 216
