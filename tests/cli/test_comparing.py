"""Two tables: labels, rounding, and what differs."""

import itertools
import json
import random
from pathlib import Path

import pytest


def write_table(name, cells, rows=None, columns=None, labelled=True):
    """`rows` and `columns` pick and order the lines, which keep their labels."""
    rows = range(len(cells)) if rows is None else rows
    columns = range(len(cells[0])) if columns is None else columns
    lines = [["", *(f"c{c}" for c in columns)]] * labelled
    lines += [[f"r{r}"] * labelled + [str(cells[r][c]) for c in columns] for r in rows]
    Path(name).write_text("".join(",".join(line) + "\n" for line in lines))


def test_equal_cells_under_other_labels_differ(fewest):
    Path("a.csv").write_text("name,buy,sell\nann,1,5\nbob,2,7\n")
    Path("b.csv").write_text("name,sell,buy\nbob,1,5\nann,2,7\n")
    reason = fewest.answer("swaps", "a.csv", "--to", "b.csv")["reason"]
    assert "In row 0 ('ann'), column 0 ('buy') goes from '1' to '7'" in reason
    assert "both have" in fewest.refusal("swaps", "a.csv", "--to", "chessboard", "--match-labels")


def fewest_by_search(source, target, symmetric):
    """A state holds the cells and both lists of labels."""

    def swapped(line, i, j):
        return tuple(line[{i: j, j: i}.get(k, k)] for k in range(len(line)))

    seen, layer = {source}, [source]
    for depth in itertools.count():
        if not layer or target in layer:
            return depth if layer else None
        found = set()
        for (cells, rows, columns), (i, j) in itertools.product(layer, [(0, 1), (0, 2), (1, 2)]):
            for down, across in [(1, 1)] if symmetric else [(1, 0), (0, 1)]:
                grid = swapped(cells, i * down, j * down)
                grid = tuple(swapped(row, i * across, j * across) for row in grid)
                found.add(
                    (
                        grid,
                        swapped(rows, i * down, j * down),
                        swapped(columns, i * across, j * across),
                    )
                )
        layer = found - seen
        seen |= found


def test_matching_labels_agrees_with_a_plain_search(fewest):
    rng = random.Random(5)
    puzzles, expected = [], []
    for _ in range(600):
        symmetric = rng.random() < 0.5
        cells = tuple(tuple(rng.choices("0001", k=3)) for _ in range(3))
        labels = [tuple(rng.choices("aab", k=3)) for _ in range(2)]
        down = rng.sample(range(3), 3)
        across = down if symmetric else rng.sample(range(3), 3)
        moved = [
            tuple(names[k] for k in order)
            for names, order in zip(labels, (down, across), strict=True)
        ]
        if rng.random() < 0.4:
            moved[0] = labels[0]
        states = [
            (cells, *labels),
            (tuple(tuple(cells[r][c] for c in across) for r in down), *moved),
        ]
        source, target = (
            dict(zip(("cells", "row_labels", "column_labels"), s, strict=True)) for s in states
        )
        puzzles.append(
            {"source": source, "target": target, "symmetric": symmetric, "match_labels": True}
        )
        expected.append(fewest_by_search(*states, symmetric))
    assert [answer["count"] for answer in fewest.batch(puzzles)] == expected
    assert 40 < expected.count(None) < 300


def test_a_plan_that_leaves_the_labels_wrong_fails(fewest):
    write_table("a.csv", [[1, 2], [1, 2]])
    write_table("b.csv", [[1, 2], [1, 2]], rows=[1, 0])
    Path("plan.json").write_text("[]")
    verdict = fewest.answer(
        "swaps", "a.csv", "--to", "b.csv", "--match-labels", "--check", "plan.json"
    )
    assert verdict["reason"] == "row 0 ends as 'r0', but must be 'r1'"


@pytest.mark.parametrize(
    ("a", "b", "digits", "equal"),
    [
        ("0.3", "2.999999999999999889e-01", 12, True),
        ("0.15", "1.499999999999999944e-01", 1, True),
        ("9.996", "10", 3, True),
        ("9.994", "10", 3, False),
        ("-1250", "-1.3e3", 2, True),
        ("12345678901234567891", "12345678901234567892", 19, True),
        ("12345678901234567891", "12345678901234567892", 20, False),
        ("1e-400", "0", 1, False),
        ("v1.04", "v1.03", 1, False),
    ],
)
def test_digits(fewest, a, b, digits, equal):
    (answer,) = fewest.batch([{"source": [[a, "x"]], "target": [["x", b]], "digits": digits}])
    assert answer["count"] == (1 if equal else None)


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(("height", "width", "values"), [(300, 200, 2), (1000, 6, 50), (8, 400, 9)])
def test_large_tables_name_their_differences(fewest, labelled, height, width, values):
    rng = random.Random(height)
    cells = [rng.choices(range(values), k=width) for _ in range(height)]
    write_table("a.csv", cells, labelled=labelled)
    rows, columns = rng.sample(range(height), height), rng.sample(range(width), width)

    def reason(rows, columns):
        write_table("b.csv", cells, rows, columns, labelled)
        return fewest.answer("swaps", "a.csv", "--to", "b.csv")["reason"]

    def name(noun, index):
        return f"{noun} {index}" + f" ('{noun[0]}{index}')" * labelled

    assert f"Only the source has {name('row', 5)}." in reason([r for r in rows if r != 5], columns)
    assert f"Only the source has {name('column', 2)}." in reason(
        rows, [c for c in columns if c != 2]
    )
    was, cells[7][3] = cells[7][3], 777
    words = reason(rows, columns)
    assert f"goes from '{was}' to '777'" in words
    assert name("row", 7) in words and name("column", 3) in words


def test_the_verdict_comes_first_and_differences_go_by_key(fewest):
    rows = [f"Leeds,P{k},{100 + k}" for k in range(40)]

    def said(others):
        for name, lines in (("a.csv", rows), ("b.csv", others)):
            Path(name).write_text("\n".join(["town,id,pay", *lines]) + "\n")
        return fewest("swaps", "a.csv", "--to", "b.csv").stdout

    assert said(rows[::-1]).startswith("Same data, in another order: 20 swaps.\n")
    changed = said(["York,P0,7", *rows[1:], "Hull,P77,1"])
    assert changed.startswith("Different data.\n")
    assert (
        "In row 0 ('P0'), column 0 ('town') goes from 'Leeds' to 'York', column 2 ('pay') goes from"
        " '100' to '7'. Only the target has row 40 ('P77')."
    ) in " ".join(changed.split())
    many = " ".join(said(rows[3:] + [f"Hull,Q{k},{k}" for k in range(11)]).split())
    assert "In all, 3 rows of the source and 11 of the target differ." in many
    assert len(many) < 400


def test_names_in_json_are_loose(fewest):
    board = {"source": ["01", "10"], " Target": " ChessBoard ", "SYMMETRIC": True}
    assert "notes" not in fewest.answer("swaps", "-", stdin=json.dumps(board | {"expected": 0}))
    assert fewest.count("folds", "-", stdin='{"creases": ["uu"], "layers": "Some "}') == 2


@pytest.mark.parametrize(
    ("composed", "decomposed"),
    [
        ("\u304c", "\u304b\u3099"),
        ("\ud55c", "\u1112\u1161\u11ab"),
        ("\u00e9", "e\u0301"),
        ("\u0915\u094d\u0937\u093f",) * 2,
        ("\U0001f1eb\U0001f1f7",) * 2,
    ],
)
def test_a_cell_is_a_cluster_in_any_spelling(fewest, composed, decomposed):
    assert fewest.count("swaps", "-", "--to", "chessboard", stdin=f"{composed}{decomposed}..") == 1


def test_wide_characters_line_up(fewest):
    shown = fewest("swaps", "-", "--to", "chessboard", stdin="\u65e5x\nx\u65e5\n").stdout
    assert shown.splitlines()[-2:] == ["     \u65e5  x", "      x \u65e5"]


def test_a_weight_with_a_doubtful_comma_is_asked_about(fewest):
    Path("a.edges").write_text("a\tb\t1,234\n")
    Path("b.edges").write_text("a\tb\t1234\n")
    run = ("swaps", "a.edges", "--to", "b.edges")
    assert "--decimal comma" in fewest.refusal(*run)
    assert [fewest.count(*run, "--decimal", mark) for mark in ("point", "comma")] == [0, -1]
