"""Open creases, wanted stacks, and plans in which the panels nest."""

import json
from pathlib import Path

import pytest

SIGNATURE = [[14, 3, 2, 15], [11, 6, 7, 10]]


def solved(fewest, puzzle, *options):
    return fewest.answer("folds", "-", "--stack", *options, stdin=json.dumps(puzzle))


def columns_of(answer):
    return [leaf["panel"][1] for leaf in answer["stack"]]


def front_pages(answer):
    pages = {tuple(leaf["panel"]): leaf["front_page"] for leaf in answer["stack"]}
    rows, columns = max(pages)
    return [[pages[r, c] for c in range(columns + 1)] for r in range(rows + 1)]


def test_the_narrow_flap_is_tucked_in(fewest):
    answer = fewest.answer("folds", "-", "--widths", "100,100,97", "--stack", stdin="uu")
    assert columns_of(answer)[1] == 2


def test_a_plan_with_an_allowance_also_works_at_the_true_sizes(fewest):
    sheet = ("folds", "-", "--widths", "100,100,98,96")
    result = fewest(*sheet, "--allowance", 4, "--json", stdin="uuu")
    Path("plan.json").write_text(result.stdout)
    assert "needs the allowance" not in result.stderr
    assert fewest(*sheet, "--check", "plan.json", stdin="uuu").returncode == 0


def test_a_plan_that_needs_its_allowance_says_so(fewest):
    result = fewest("folds", "-", "--widths", "100,99,100", "--allowance", 1, stdin="uu")
    assert result.returncode == 0 and "no plan as short also works" in result.stderr


@pytest.mark.parametrize("layers", ["all", "some"])
def test_the_chosen_creases_make_the_same_plan_work(fewest, layers):
    answer = solved(fewest, {"creases": ["u??", "????", "???"], "layers": layers})
    assert answer["count"] == 3 and answer["creases"][0][0] == "u"
    assert "?" not in "".join(answer["creases"])
    Path("plan.json").write_text(json.dumps(answer))
    lettered = json.dumps({"creases": answer["creases"], "layers": layers})
    assert fewest("folds", "-", "--check", "plan.json", stdin=lettered).returncode == 0


def test_a_signature_from_its_pages(fewest):
    answer = solved(fewest, {"pages": SIGNATURE})
    assert (answer["count"], front_pages(answer)) == (3, SIGNATURE)


def test_a_partial_order_on_unequal_panels(fewest):
    answer = solved(fewest, {"creases": ["??"], "widths": [100, 100, 97], "order": [[1, None, 2]]})
    assert (answer["count"], columns_of(answer)) == (2, [0, 2, 1])


@pytest.mark.parametrize("column", range(3))
def test_any_panel_can_be_the_cover(fewest, column):
    for cover in (["--cover", f"0,{column}"], ["--cover", f"1,{column + 1}", "--from-one"]):
        assert columns_of(solved(fewest, {"creases": ["??"]}, *cover))[0] == column


def test_the_checker_refuses_another_order(fewest):
    Path("plan.json").write_text(json.dumps(solved(fewest, {"order": [[1, 2, 3]]})))
    verdict = fewest.answer("folds", "-", "--check", "plan.json", stdin='{"order": [[1, 3, 2]]}')
    assert (verdict["works"], verdict["bad_move"]) == (False, None)
    assert "must be leaf" in verdict["reason"]


def test_clashing_leaves_are_named_and_marked(fewest):
    answer = solved(fewest, {"pages": [[1, 3, None]]})
    assert answer["status"] == "impossible"
    assert "page 1" in answer["reason"] and "page 3" in answer["reason"]
    assert answer["marks"] == [{"kind": "cell", "row": 0, "column": c} for c in (0, 1)]
    assert "leaf 3" in solved(fewest, {"order": [[1, 3, 2, 4]]})["reason"]


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        ({"pages": [[1, 1]]}, "page 1 is used twice"),
        ({"pages": [[1, 2]]}, "are the same leaf"),
        ({"order": [[2, 2]]}, "leaf 2 is used twice"),
        ({"order": [[1, 3]]}, "leaves go from 1 to 2"),
        ({"order": [[0, 1]]}, "from 1 up"),
        ({"pages": [[1.5, 3]]}, "'1.5'"),
        ({"pages": [[1, 4], [3]]}, "pages[1]"),
        ({"creases": ["??"], "pages": [[2, 3]]}, "the sheet has 1 x 3 panels"),
        ({"pages": [[2, 3]], "order": [[2, 1]]}, "cannot be both"),
    ],
)
def test_bad_wishes(fewest, puzzle, words):
    assert words in fewest.refusal("folds", "-", stdin=json.dumps(puzzle))


@pytest.mark.parametrize("cover", ["0,3", "1", "a,b", "-1,0"])
def test_bad_covers(fewest, cover):
    assert "--cover" in fewest.refusal("folds", "-", f"--cover={cover}", stdin="??")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pages.txt", "14 3 2 15\n11 6 7 10\n"),
        ("pages.txt", "14  3  2 15\n11  6  7 10"),
        ("pages.txt", " ?  3  2 15\n11  6  7 10\n\n"),
        ("pages.txt", "# the front\n14 3 2 15\n11 6 ? 10\n"),
        ("pages.txt", "14, 3, 2, 15\n11, 6, 7, 10\n"),
        ("pages.csv", "\ufeff14,3,2,15\r\n11,6,7,10\r\n"),
        ("pages.csv", ",3,2,15\n11,6,7,10\n"),
        ("pages.csv", "14;3;2;15\n11;6;?;10\n"),
        ("pages.tsv", "14\t3\t2\t15\n11\t6\t7\t10\n"),
        ("pages.json", "[[14, 3, 2, 15], [11, 6, null, 10]]"),
    ],
)
def test_files_of_pages(fewest, name, text):
    Path(name).write_bytes(text.encode())
    assert front_pages(fewest.answer("folds", "--pages", name, "--stack")) == SIGNATURE


@pytest.mark.parametrize(
    ("text", "leaves"),
    [
        ("1 3 2", [[0, 0], [0, 2], [0, 1]]),
        ("1 ? 2\n", [[0, 0], [0, 2], [0, 1]]),
        ("1,,2\n", [[0, 0], [0, 2], [0, 1]]),
        ("2\n1\n3\n", [[1, 0], [0, 0], [2, 0]]),
        ("1 2\n4 3\n", [[0, 0], [0, 1], [1, 1], [1, 0]]),
    ],
)
def test_files_of_leaves(fewest, text, leaves):
    Path("order.txt").write_text(text)
    answer = fewest.answer("folds", "--order", "order.txt", "--stack")
    assert [leaf["panel"] for leaf in answer["stack"]] == leaves


@pytest.mark.parametrize("text", [",1,2\n", "2,1,\n", "\ufeff1;2;\n4;3;\n", "1,2\n,\n"])
def test_empty_lines_of_panels_are_not_dropped(fewest, text):
    Path("order.csv").write_bytes(text.encode())
    assert "write ? for a free panel" in fewest.refusal("folds", "--order", "order.csv")


def test_a_file_of_leaves_goes_with_a_map(fewest):
    Path("order.txt").write_text("1 2 3\n")
    counts = [fewest.count("folds", "-", "--order", "order.txt", stdin=m) for m in ("u?", "uu")]
    assert counts == [2, -1]


def test_numbered_sheets_have_their_par(fewest):
    request = ("generate", "folds", "--numbered", "--size", "2x4", "--moves", 4, "--number", 8)
    puzzles = [json.loads(line) for line in fewest(*request).stdout.splitlines()]
    assert len({str(puzzle["order"]) for puzzle in puzzles}) == 8
    for puzzle, answer in zip(puzzles, fewest.batch(puzzles), strict=True):
        assert set("".join(puzzle["creases"])) == {"?"}
        assert sorted(leaf for row in puzzle["order"] for leaf in row) == list(range(1, 9))
        assert (answer["status"], answer["count"]) == ("optimal", 4)


def test_printers_schemes_come_back_from_their_pages(fewest, corpus):
    lines = (corpus / "cases" / "print-pages.jsonl").read_text().splitlines()
    assert len(lines) == 76
    for scheme in map(json.loads, lines):
        answer = solved(fewest, scheme)
        assert (answer["status"], answer["count"]) == ("optimal", scheme["expected"]), scheme["id"]
        assert front_pages(answer) == scheme["pages"], scheme["id"]
