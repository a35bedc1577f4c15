"""Ordinary puzzles are certified, and `fewest verify` agrees with examples/verify.py."""

import copy
import json
import random
import runpy
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "examples" / "verify.py"
verify = runpy.run_path(str(SCRIPT))["verify"]


def shuffled(rng, items):
    return rng.sample(list(items), len(items))


def scrambled(rng, grid, symmetric=False):
    rows = shuffled(rng, range(len(grid)))
    columns = rows if symmetric else shuffled(rng, range(len(grid[0])))
    return [[grid[r][c] for c in columns] for r in rows]


def random_grid(rng, rows, columns, values):
    return [[rng.randrange(values) for _ in range(columns)] for _ in range(rows)]


def spoiled(rng, puzzle):
    """Two unequal cells change places, so the counts of the values give nothing away."""
    grid = puzzle["source"]
    places = shuffled(rng, [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))])
    r, c = places[0]
    s, d = next((p for p in places if grid[p[0]][p[1]] != grid[r][c]), (r, c))
    grid[r][c], grid[s][d] = grid[s][d], grid[r][c]
    return puzzle


def chessboard(rng):
    rows, columns = rng.randint(2, 30), rng.randint(2, 30)
    board = [[(r + c) % 2 for c in range(columns)] for r in range(rows)]
    return {"source": scrambled(rng, board), "target": "chessboard"}


def prism(rng):
    n = 2 * rng.randint(3, 25)
    ends = ({0, n // 2 - 1}, {n // 2, n - 1})
    grid = [
        [int(abs(i - j) == 1 or i + j == n - 1 or {i, j} in ends) for j in range(n)]
        for i in range(n)
    ]
    return {"source": scrambled(rng, grid, symmetric=True), "target": "prism"}


def rewired_prism(rng):
    """Two edges exchange ends, so every vertex still has three."""
    puzzle = prism(rng)
    grid = puzzle["source"]
    edges = [(i, j) for i, row in enumerate(grid) for j, cell in enumerate(row) if cell]
    while True:
        (a, b), (c, d) = rng.sample(edges, 2)
        if len({a, b, c, d}) == 4 and not grid[a][c] and not grid[b][d]:
            for i, j in ((a, b), (c, d), (a, c), (b, d)):
                grid[i][j] = grid[j][i] = 1 - grid[i][j]
            return puzzle


def grid(rng):
    target = random_grid(rng, rng.randint(3, 20), rng.randint(3, 20), rng.randint(2, 4))
    return {"source": scrambled(rng, target), "target": target}


def equal_rows(rng):
    kinds = random_grid(rng, rng.randint(2, 8), rng.randint(3, 6), 10)
    target = rng.choices(kinds, k=rng.randint(10, 40))
    return {"source": scrambled(rng, target), "target": target}


def word(rng):
    letters = rng.choices("abcdefgh"[: rng.randint(3, 8)], k=rng.randint(6, 30))
    return {"source": ["".join(shuffled(rng, letters))], "target": ["".join(letters)]}


def waffle(rng):
    letters = rng.choices("EEEEAAARRRIIOOTTNNSSLLCUDPMHGBFY", k=21)

    def lay_out(order):
        rest = iter(order)
        return ["".join("." if r & c & 1 else next(rest) for c in range(5)) for r in range(5)]

    return {"source": lay_out(shuffled(rng, letters)), "target": lay_out(letters), "cells": True}


def along_a_graph(rng):
    """Two values in each part, or a few swaps of distinct cells: there the distances are exact."""
    n = rng.randint(4, 12)
    edges = [[k, rng.randrange(k)] for k in range(1, n) for _ in range(2) if rng.random() < 0.8]
    is_near = rng.random() < 0.5
    target = list(range(n)) if is_near else rng.choices("aaabbb#", k=n)
    source = target.copy()
    for a, b in rng.choices(edges or [[0, 0]], k=2 if is_near else 20):
        if "#" not in (source[a], source[b]):
            source[a], source[b] = source[b], source[a]
    walls = {"fixed": "#"} if "#" in target else {}
    return {"source": [source], "target": [target], "along": edges} | walls


def along_a_row(rng):
    """Walls are `#` among `.`, which then stand for 1 and 0."""
    source = rng.choices(rng.choice(["#.", "abc"]), k=rng.randint(4, 9))
    path = [[k - 1, k] for k in range(1, len(source))]
    walls = {"fixed": "#"} if "#" in source else {}
    return {"source": [source], "target": [shuffled(rng, source)], "along": path} | walls


def spelt_values(rng):
    spellings = [["1", 1.0, "1e0", "TRUE"], [None, "", "NA"], ["007"], [7, "+7"], ["Bo Park"]]
    spellings += [["Zo\u00eb", "Zoe\u0308"], ["2024-01-02"], ["0.10", ".1"]]
    cells = rng.choices(spellings, k=8)
    source, target = ([list(map(rng.choice, row))] for row in (shuffled(rng, cells), cells))
    return {"source": source, "target": target}


def mixed_rules(rng):
    n, symmetric = rng.randint(2, 5), rng.random() < 0.3
    board = rng.random() < 0.3
    target = [[(r + c) % 2 for c in range(n)] for r in range(n)]
    target = target if board else random_grid(rng, n, n, 2)
    puzzle = {"source": scrambled(rng, target, symmetric), "adjacent": rng.random() < 0.4}
    puzzle["targets"] = ["chessboard" if board else target]
    if rng.random() < 0.3:
        puzzle["targets"].append(rng.choice([["01"], scrambled(rng, target, symmetric)]))
    if symmetric:
        return puzzle | {"symmetric": True}
    if not board and rng.random() < 0.3:
        labels = rng.choices("xy", k=n)
        puzzle["source"] = {"cells": puzzle["source"], "row_labels": shuffled(rng, labels)}
        puzzle["targets"][0] = {"cells": target, "row_labels": labels}
        return puzzle | {"match_labels": True}
    cells = {"cells": True, "adjacent": False}
    return puzzle | rng.choice([{}, {"only": "rows"}, {"only": "columns"}, cells])


def folded_map(rng, unequal=False):
    """A single panel is opened out, one flap after another, and so can be folded back."""
    opposite = {"u": "d", "d": "u", " ": " "}
    picture, widths, heights = [[" "]], [6], [6]
    for _ in range(rng.randint(3, 10)):
        m, letter = rng.randint(1, len(widths)), rng.choice("ud")
        for k, row in enumerate(picture):
            flap = [opposite[crease] for crease in row[::-1][: 2 * m - 1]]
            row += [" " if k % 2 else letter, *flap]
        widths += widths[::-1][:m]
        if unequal:
            widths[-1] = rng.randint(max(1, widths[-1] - 2), widths[-1])
        if rng.random() < 0.5:
            picture, widths = [row[::-1] for row in picture], widths[::-1]
        if rng.random() < 0.5:
            picture, widths, heights = list(map(list, zip(*picture, strict=True))), heights, widths
    creases = ["".join(row).replace(" ", "") for row in picture]
    return {"creases": creases} | ({"widths": widths, "heights": heights} if unequal else {})


def strip(rng):
    return {"creases": ["".join(rng.choices("ud", k=rng.randint(5, 60)))]}


def flat_crossings(rng):
    """Every crossing can lie flat, so a proof that the map does not fold has to look further."""
    rows, columns = rng.randint(3, 8), rng.randint(4, 8)
    lines = [rng.choices((0, 1), k=columns - 1)]
    for _ in range(rows - 1):
        below = rng.choices((0, 1), k=columns)
        lines += [below, [1 ^ up ^ below[c] ^ below[c + 1] for c, up in enumerate(lines[-1])]]
    return {"creases": ["".join("ud"[crease] for crease in line) for line in lines]}


def changed_crease(rng):
    lines = folded_map(rng)["creases"]
    k = rng.choice([k for k, line in enumerate(lines) if line])
    lines[k] = {"u": "d", "d": "u"}[lines[k][0]] + lines[k][1:]
    return {"creases": lines}


# Each family, and the status that most of its puzzles have.
FAMILIES = {
    "chessboards": (chessboard, "optimal"),
    "adjacent chessboards": (lambda rng: chessboard(rng) | {"adjacent": True}, "optimal"),
    "spoiled chessboards": (lambda rng: spoiled(rng, chessboard(rng)), "impossible"),
    "prisms": (prism, "optimal"),
    "spoiled prisms": (lambda rng: spoiled(rng, prism(rng)), "impossible"),
    "rewired prisms": (rewired_prism, "impossible"),
    "grids": (grid, "optimal"),
    "spoiled grids": (lambda rng: spoiled(rng, grid(rng)), "impossible"),
    "equal rows": (equal_rows, "optimal"),
    "neighbouring lines": (lambda rng: grid(rng) | {"adjacent": True}, "optimal"),
    "words": (word, "optimal"),
    "waffles": (waffle, "optimal"),
    "along a graph": (along_a_graph, "optimal"),
    "along a row": (along_a_row, "optimal"),
    "spelt values": (spelt_values, "optimal"),
    "mixed rules": (mixed_rules, "optimal"),
    "maps": (folded_map, "optimal"),
    "unequal maps": (lambda rng: folded_map(rng, unequal=True), "optimal"),
    "strips": (strip, "optimal"),
    "maps with flat crossings": (flat_crossings, "impossible"),
    "maps with a changed crease": (changed_crease, "impossible"),
}


def puzzles_of(family, count):
    rng = random.Random(family)
    return [FAMILIES[family][0](rng) for _ in range(count)]


def quick_to_verify(puzzles):
    """The script takes seconds to show that a large regular graph is no prism."""
    return [p for p in puzzles if p.get("target") != "prism" or len(p["source"]) <= 20]


def exit_codes(fewest, puzzle, answer):
    """Of the program, and of the script."""
    texts = json.dumps(puzzle), json.dumps(answer)
    Path("puzzle.json").write_text(texts[0])
    Path("answer.json").write_text(texts[1])
    return fewest("verify", "puzzle.json", "answer.json").returncode, verify(*texts)[0]


def bent_certificate(rng, answer):
    answer = copy.deepcopy(answer)
    proof = rng.choice(answer["certificate"]["proofs"])
    lists = [numbers for numbers in proof.values() if isinstance(numbers, list) and numbers]
    if not lists or rng.random() < 0.15:
        kinds = "none differs sizes rectangle alternation prism endings crossing stuck potential"
        proof["kind"] = rng.choice(kinds.split())
        return answer
    numbers = rng.choice(lists)
    k = rng.randrange(len(numbers))
    old = numbers[k]
    numbers[k : k + 1] = rng.choice([[], [old, old], [old + 1], [abs(old - 1)], [0], [2**40]])
    return answer


def bare_bound(answer, bound):
    return {
        "format": 1,
        "status": "stopped",
        "lower_bound": bound,
        "count": None,
        "moves": None,
        "certificate": answer["certificate"],
    }


@pytest.mark.parametrize("family", FAMILIES)
def test_ordinary_puzzles_are_certified_unasked(fewest, family):
    answers = fewest.batch(puzzles_of(family, 40))
    assert sum(answer["status"] == FAMILIES[family][1] for answer in answers) > 20
    assert sum(answer.get("certified", False) for answer in answers) >= 36
    assert not any("certificate" in answer for answer in answers)


@pytest.mark.parametrize("name", ["examples.jsonl", "prism.jsonl"])
def test_published_cases_are_certified(fewest, corpus, name):
    lines = (corpus / "cases" / name).read_text().splitlines()
    puzzles = [json.loads(line) for line in lines]
    assert [answer.get("certified") for answer in fewest.batch(puzzles)] == [True] * len(lines)
    puzzles = quick_to_verify(puzzles)
    for puzzle, answer in zip(puzzles, fewest.batch(puzzles, "--certificate"), strict=True):
        assert verify(json.dumps(puzzle), json.dumps(answer)) == (0, "Verified."), puzzle


@pytest.mark.parametrize("family", FAMILIES)
def test_the_two_verifiers_agree(fewest, family):
    rng, seen = random.Random(1), Counter()
    puzzles = quick_to_verify(puzzles_of(family, 40))[:4]
    answers = fewest.batch(puzzles, "--certificate")
    for k, (puzzle, answer) in enumerate(zip(puzzles, answers, strict=True)):
        assert exit_codes(fewest, puzzle, answer) == (0, 0), puzzle
        if answer["status"] == "optimal":
            raised = bare_bound(answer, answer["count"] + 1)
            assert exit_codes(fewest, puzzle, raised) == (1, 1), puzzle
        borrowed = answer | {"certificate": answers[k - 1]["certificate"]}
        for bent in (borrowed, *(bent_certificate(rng, answer) for _ in range(4))):
            ours, theirs = exit_codes(fewest, puzzle, bent)
            assert ours == theirs, (puzzle, bent)
            seen[ours] += 1
    assert seen[1] > 0


BOARD = {"source": ["0110", "0110", "1001", "1001"], "target": "chessboard"}
TWO_TARGETS = {"source": ["abc", "def"], "targets": [["efd", "bca"], ["bac", "edf"]]}
MAP = {"creases": ["uud", "uudd", "duu"]}
NO_PLAN = {"count": None, "moves": None}


def certified(fewest, puzzle):
    return fewest.batch([puzzle], "--certificate")[0]


@pytest.mark.parametrize("puzzle", [BOARD, TWO_TARGETS, MAP])
def test_answers_that_lie_are_rejected(fewest, puzzle):
    answer = certified(fewest, puzzle)
    count, moves = answer["count"], answer["moves"]
    lies = [
        {"count": count + 1},
        {"count": count - 1, "lower_bound": count - 1},
        {"count": count - 1, "lower_bound": count - 1, "moves": moves[:-1]},
        {"lower_bound": count + 1},
        {"lower_bound": count - 1},
        {"status": "impossible"},
        {"status": "impossible", "lower_bound": None} | NO_PLAN,
        NO_PLAN,
    ]
    if "source" in puzzle:
        detour = {"count": count + 2, "moves": moves[:1] * 2 + moves}
        assert exit_codes(fewest, puzzle, answer | detour | {"status": "feasible"}) == (0, 0)
        lies += [
            detour | {"lower_bound": count + 2},
            {"row_order": answer["row_order"][::-1]},
            {"column_order": answer["column_order"][::-1]},
        ]
    if "targets" in puzzle:
        lies.append({"target": 1 - answer["target"]})
    for lie in lies:
        assert exit_codes(fewest, puzzle, answer | lie) == (1, 1), lie


@pytest.mark.parametrize("puzzle", [BOARD, TWO_TARGETS, MAP])
def test_a_stopped_answer_needs_no_moves(fewest, puzzle):
    answer = certified(fewest, puzzle)
    for excess, code in ((-1, 0), (0, 0), (1, 1)):
        stopped = bare_bound(answer, answer["count"] + excess)
        assert exit_codes(fewest, puzzle, stopped) == (code, code)


def test_a_plan_that_moves_a_wall_is_rejected(fewest):
    puzzle = {"source": ["#."], "target": [".#"], "cells": True, "adjacent": True}
    walled = puzzle | {"fixed": "#"}
    assert exit_codes(fewest, walled, certified(fewest, puzzle)) == (1, 1)
    assert exit_codes(fewest, walled, certified(fewest, walled)) == (0, 0)


def test_a_hint_is_refused_and_not_called_false(fewest):
    hint = fewest.answer("swaps", "-", "--hint", "--certificate", stdin=json.dumps(BOARD))
    assert exit_codes(fewest, BOARD, hint) == (2, 2)


def test_a_prism_makes_only_its_own_moves_symmetric(fewest):
    source = [".##.#.", "#.##..", "##...#", ".#..##", "#..#.#", "..###."]
    puzzle = {"source": source, "targets": ["prism", [source[1], source[0], *source[2:]]]}
    answer = certified(fewest, puzzle)
    assert answer["moves"] == [{"swap": "rows", "i": 0, "j": 1}]
    assert exit_codes(fewest, puzzle, answer) == (0, 0)


def test_exit_codes_of_both_commands(fewest):
    answer = certified(fewest, BOARD)
    uncertified = fewest.batch([BOARD])[0]
    cases = [
        (answer, 0),
        (answer | {"certificate": {"version": 1, "proofs": [{"kind": "differs"}]}}, 1),
        (uncertified | {"moves": uncertified["moves"][:1] * 2}, 1),
        (answer | {"target": 1}, 2),
        (answer | {"certificate": answer["certificate"] | {"version": 2}}, 2),
        (answer | {"certificate": {"version": 1, "proofs": [{"kind": "none", "row": [-1]}]}}, 2),
        ([], 2),
        (uncertified, 3),
    ]
    for claim, code in cases:
        assert exit_codes(fewest, BOARD, claim) == (code, code), claim
        command = [sys.executable, SCRIPT, "puzzle.json", "answer.json"]
        assert subprocess.run(command, capture_output=True, check=False).returncode == code


@pytest.mark.parametrize(
    "puzzle",
    [
        BOARD | {"flips": True},
        BOARD | {"Adjacent": True},
        {"source": ["ab"], "target": ["b?"], "wild": "?"},
        {"source": [["inf", "2"]], "target": [["2", "Inf"]]},
        {"creases": ["u"], "layers": "some"},
        {"creases": ["u"], "widths": ["1in", "25.4mm"]},
        {"creases": ["?"], "order": [[1, 2]]},
    ],
)
def test_the_script_refuses_what_it_does_not_cover(fewest, puzzle):
    answer = certified(fewest, puzzle)
    assert answer["status"] == "optimal"
    code, message = verify(json.dumps(puzzle), json.dumps(answer))
    assert code == 2
    assert "covered" in message
