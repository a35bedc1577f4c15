"""Counting and listing shortest plans, as a user of the command meets it."""

import functools
import json
import math
import random
import sys

BOARD = ["swaps", "examples/board.txt", "--to", "chessboard"]

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


def counts(fewest, puzzle, *arguments):
    answer = fewest.answer("swaps", "-", "--ways", *arguments, stdin=json.dumps(puzzle))
    return answer["count"], int(answer["ways"]), int(answer["endings"])


def test_the_example_has_eight_ways(fewest):
    answer = fewest.answer(*BOARD, "--ways")
    assert (answer["count"], answer["ways"], answer["endings"]) == (2, "8", "4")
    assert "plans" not in answer
    assert "ways" not in fewest.answer(*BOARD)
    assert fewest(*BOARD, "--ways", "--count").stdout == "2 8 4\n"
    assert "8 shortest plans, with 4 different endings." in fewest(*BOARD, "--ways").stdout


def test_adjacent_ways_to_alternate_agree_with_a_plain_count(fewest):
    @functools.cache
    def ways(ones):
        """Each 1 walks towards its own even place, and none passes another."""
        steps = [
            (k, one + (1 if one < 2 * k else -1)) for k, one in enumerate(ones) if one != 2 * k
        ]
        free = [(*ones[:k], to, *ones[k + 1 :]) for k, to in steps if to not in ones]
        return sum(map(ways, free)) if steps else 1

    rng = random.Random(1)
    rows = [rng.sample("1" * 9 + "0" * 8, 17) for _ in range(60)]
    puzzles = [{"source": [row], "target": "chessboard", "adjacent": True} for row in rows]
    assert [int(answer["ways"]) for answer in fewest.batch(puzzles, "--ways")] == [
        ways(tuple(k for k, cell in enumerate(row) if cell == "1")) for row in rows
    ]
    far = {"source": ["11101111011110110001000010001000"], "target": "chessboard", "adjacent": True}
    assert counts(fewest, far)[2] == 1


def test_listed_plans_pass_the_check(fewest, tmp_path):
    for puzzle, endings in [(BOARD, 4), (["leaflet", "z", "--sheet", "A4"], 1)]:
        plans = fewest.answer(*puzzle, "--plans", 9)["plans"]
        assert len({json.dumps(plan) for plan in plans}) == len(plans) == endings
        for plan in plans:
            (tmp_path / "plan.json").write_text(json.dumps(plan))
            assert fewest.answer(*puzzle, "--check", "plan.json")["shortest"]
    assert len(fewest.answer(*BOARD, "--plans", 3)["plans"]) == 3
    assert "Plan 3:" in fewest(*BOARD, "--plans", 3).stdout
    assert "--count" in fewest.refusal(*BOARD, "--plans", 3, "--count")
    assert "-1" in fewest.refusal(*BOARD, "--plans=-1")


def test_a_puzzle_can_ask_for_itself(fewest):
    puzzles = [
        {"source": ["abc"], "target": ["bca"], "ways": True},
        {"creases": ["?"], "ways": True},
        {"creases": ["u"], "ways": False},
        {"creases": ["u"], "ways": None},
        {"source": ["ab"], "target": ["ab"], "ways": True},
        {"source": ["ab"], "target": ["aa"], "ways": True},
    ]
    ways = [answer.get("ways") for answer in fewest.batch(puzzles)]
    assert ways == ["3", "2", None, None, "1", None]
    assert fewest.batch(puzzles, "--ways")[2]["ways"] == "1"
    assert fewest.answer("swaps", "-", stdin=json.dumps(puzzles[0]))["ways"] == "3"
    assert fewest.answer("folds", "-", stdin=json.dumps(puzzles[1]))["endings"] == "2"


def test_large_counts_are_exact(fewest):
    # One cycle of n has n^(n-2) ways.
    ring = {"source": [list(range(2000))], "target": [[*range(1, 2000), 0]]}
    assert counts(fewest, ring) == (1999, 2000**1998, 1)
    # Either colouring leaves 7 pairs of rows and 7 of columns, and each axis has both.
    halves = {"source": ["0" * 14 + "1" * 14] * 14 + ["1" * 14 + "0" * 14] * 14}
    endings = 4 * math.factorial(7) ** 2
    assert counts(fewest, halves, "--to=chessboard") == (14, math.factorial(14) * endings, endings)
    # Stanley's count for reversing n things by neighbours.
    backwards = {"source": [list(range(20))], "target": [list(range(19, -1, -1))]}
    hooks = math.prod((2 * i - 1) ** (20 - i) for i in range(1, 20))
    assert counts(fewest, backwards, "--adjacent") == (190, math.factorial(190) // hooks, 1)


def test_a_count_that_cannot_be_had_keeps_the_minimum(fewest):
    ring = json.dumps({"source": [list(range(70_000))], "target": [[*range(1, 70_000), 0]]})
    result = fewest("swaps", "-", "--ways", "--count", stdin=ring)
    assert (result.returncode, result.stdout) == (0, "69999\n")
    assert "digits" in result.stderr

    word = list(range(60))
    random.Random(1).shuffle(word)
    tangle = json.dumps({"source": [word], "target": [sorted(word)], "adjacent": True})
    answer = fewest.answer("swaps", "-", "--ways", "--time-limit=0.5", stdin=tangle)
    assert answer["status"] == "optimal"
    assert not {"ways", "endings"} & set(answer)
    assert "not counted" in answer["notes"][0]
