"""What a worksheet says. tests/web/worksheet.test.js has how it prints."""

import html
import json
import re
from pathlib import Path

import pytest

BOARD = {"source": ["0110", "0110", "1001", "1001"], "target": "chessboard"}
SHEET = Path("sheet.html")


def words(markup):
    return " ".join(
        html.unescape(re.sub(r"<svg.*?</svg>|<[^>]*>", " ", markup, flags=re.S)).split()
    )


def halves():
    return SHEET.read_text().split("<body>")[1].split('<section id="answers">')


def cards(half):
    return re.findall(r"<article>(.*?)</article>", half, flags=re.S)


def batch(fewest, puzzles, *options):
    lines = "".join((p if isinstance(p, str) else json.dumps(p)) + "\n" for p in puzzles)
    return fewest("batch", "-", "--worksheet", SHEET, *options, stdin=lines)


def test_a_pupil_who_follows_the_answers_from_one_makes_each_printed_board(fewest):
    request = ["generate", "swaps", "--to=chessboard", "--size=7", "--moves=1-2", "--number=6"]
    assert fewest(*request, "--worksheet", SHEET).stdout == fewest(*request).stdout
    puzzles, answers = map(cards, halves())
    pars = [int(re.search(r"Par: (\d+)", card)[1]) for card in puzzles]
    assert pars == [1, 1, 1, 2, 2, 2]
    for puzzle, answer, par in zip(puzzles, answers, pars, strict=True):
        cells = re.findall(r'font-size="10.0"[^>]*>(\d)<', puzzle)
        grid = [cells[start : start + 7] for start in range(0, 49, 7)]
        moves = re.findall(r"Swap (rows|columns) (\d) and (\d)", answer)
        assert len(moves) == par
        for lines, *places in moves:
            i, j = (int(place) - 1 for place in places)
            for line in [grid] if lines == "rows" else grid:
                line[i], line[j] = line[j], line[i]
        flat = [cell for row in grid for cell in row]
        assert set(flat[::2]) | set(flat[1::2]) == {"0", "1"}
        assert len(set(flat[::2])) == len(set(flat[1::2])) == 1


@pytest.mark.parametrize(
    ("puzzle", "sentence"),
    [
        (BOARD, "you swap two whole rows or two whole columns."),
        (BOARD | {"adjacent": True, "only": "rows"}, "two whole rows that are next to each other."),
        (BOARD | {"cells": True}, "you swap any two squares."),
        (BOARD | {"cells": True, "adjacent": True}, "you swap two squares that share a side."),
        (BOARD | {"symmetric": True}, "two rows, and also the two columns with the same numbers."),
        (BOARD | {"only": "flips"}, "you flip one row or one column. In a flipped line, every “0”"),
        (BOARD | {"only": "columns", "flips": True}, "whole columns, or you flip one column."),
        ({"source": [[1, 2]], "target": [[-2, 1]], "flips": True}, "number changes its sign"),
        ({"source": ["ab"], "target": ["b?"], "wild": "?"}, "Where the goal is striped, anything"),
        ({"creases": ["ud"]}, "through all the layers at once"),
        ({"creases": ["ud"], "layers": "some"}, "only some of the layers"),
        ({"creases": ["u?"]}, "Mountain: the printed side stays outside. Fold either way"),
        ({"order": [[1, 3, 2]]}, "1 on top, then 2"),
        ({"pages": [[4, 1]]}, "p3 must be page 3"),
    ],
)
def test_the_rules_are_told(fewest, puzzle, sentence):
    assert batch(fewest, [puzzle]).returncode == 0
    assert sentence in words(halves()[0])


@pytest.mark.parametrize(
    ("rules", "example"),
    [
        ({}, "1. Swap rows 1 and 2 2. Swap columns 2 and 3 Done"),
        ({"only": "flips"}, "1. Flip row 1 2. Flip column 1 Done"),
        ({"cells": True}, "1. Swap cells (1, 1) and (1, 2) Done"),
    ],
)
def test_it_opens_with_an_example_of_the_moves_allowed(fewest, rules, example):
    batch(fewest, [BOARD | rules])
    assert f"Example {example} Par is" in words(halves()[0])
    assert "Write each move like this: “" + example[3:11] in words(halves()[0])


def test_the_key_says_why_no_fewer_will_do_counts_from_one_and_marks_it(fewest):
    batch(
        fewest,
        [
            {"source": ["0011"], "target": "chessboard"},
            {"source": ["0101"], "target": "chessboard"},
        ],
    )
    solved, shuffled = cards(halves()[1])
    assert "Why no fewer? At best, columns 2 and 3 are out of place" in words(shuffled)
    assert ("#c2410c" in solved, "#c2410c" in shuffled) == (False, True)


def test_a_pupil_who_folds_by_the_letters_makes_each_numbered_pile(fewest):
    request = ["generate", "folds", "--size=2x4", "--moves=3-4", "--numbered", "--number=6"]
    made = [json.loads(line) for line in fewest(*request, "--worksheet", SHEET).stdout.splitlines()]
    assert "Example 1. A: left over 2. B: right under" in words(halves()[0])
    lines = {"A": (0, 1), "B": (0, 2), "C": (0, 3), "D": (1, 1)}
    for puzzle, card, answer in zip(made, *map(cards, halves()), strict=True):
        assert re.findall(r">([A-Z])</text>", card) == list(lines)
        pile = [(n, [c, r]) for r, row in enumerate(puzzle["order"]) for c, n in enumerate(row)]
        homes = {number: tuple(place) for number, place in pile}
        for letter, side, way in re.findall(r"<li>([A-Z])[A-Z+]*: (\w+) (\w+)", answer):
            axis, line = lines[letter]
            hinge = max(place[axis] for n, place in pile if homes[n][axis] in (line - 1, line))
            moving = [p for p in pile if (p[1][axis] < hinge) == (side in ("left", "top"))]
            still = [p for p in pile if p not in moving]
            for _, place in moving:
                place[axis] = 2 * hinge - 1 - place[axis]
            pile = moving[::-1] + still if way == "over" else still + moving[::-1]
        assert [n for n, _ in pile] in (list(range(1, 9)), list(range(8, 0, -1)))


def test_rules_stand_once_unless_they_differ_and_a_goal_is_shown_unless_it_is_obvious(fewest):
    batch(fewest, [BOARD, BOARD])
    assert (halves()[0].count("In one move"), halves()[0].count("Goal")) == (1, 0)
    batch(fewest, [BOARD, {"source": ["abc"], "targets": [["bca"], ["bac"]]}])
    assert halves()[0].count("In one move") == 2
    goal = cards(halves()[0])[0].split("Goal")[1]
    assert re.findall(r">([abc])</text>", goal) == ["b", "a", "c"]


def test_rounded_values_stay_rounded_in_the_answer(fewest):
    batch(fewest, [{"source": [[1.2345, 2]], "target": [[2, 1.23]], "digits": 3}])
    assert [half.count(">1.23<") for half in halves()] == [2, 1]


def test_colours_have_letters(fewest):
    batch(fewest, [{"source": ["🟥🟩🟫"], "target": ["🟩🟥🟫"]}])
    assert re.findall(r">([A-Z]\w?)</text>", cards(halves()[0])[0]) == [
        "R",
        "G",
        "Br",
        "G",
        "R",
        "Br",
    ]


def test_an_impossible_puzzle_comes_last_with_no_par_and_its_reason_counts_from_one(fewest):
    result = batch(fewest, [{"source": ["10", "10"], "target": "chessboard"}, BOARD])
    assert result.returncode == 0
    assert "In column 0" in result.stdout
    puzzles, answers = map(cards, halves())
    assert words(puzzles[1]).startswith("Puzzle 2 Can it be done?")
    assert "It cannot be done. In column 1," in words(answers[1])


def test_a_reason_names_a_fold_line_by_its_letter(fewest):
    assert "vertical line 1" in batch(fewest, [{"creases": ["ud", "udd", "du"]}]).stdout
    answer = words(cards(halves()[1])[0])
    assert "line A" in answer and "vertical line" not in answer


def test_an_unproven_count_is_never_called_par(fewest):
    hard = [{"order": [[1, 8, 7, 2], [4, 5, 6, 3]]}, {"creases": ["ududud"], "layers": "some"}]
    assert batch(fewest, hard, "--time-limit=0").returncode == 3
    puzzles, answers = map(cards, halves())
    assert words(puzzles[0]).startswith("Puzzle 1 6 folds will do. Can it be done in fewer?")
    assert "6 folds, not proven to be the fewest. It takes at least 3." in answers[0]
    assert words(puzzles[1]).startswith("Puzzle 2 Can it be done?")
    assert "Not known: the search was stopped." in answers[1]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "line 2"),
        ({"source": ["01" * 9] * 18, "target": "chessboard"}, "18 x 18 is too large"),
        ({"creases": ["u" * 22]}, "1 x 23 panels is too large"),
        ({"creases": ["ud"], "widths": [100, 1, 100]}, "narrowest panel would be 0.9 mm"),
        ({"source": [["a", "0123456789x"]], "target": "chessboard"}, "'0123456789x' is too long"),
        (
            {"source": ["abcdefghijkl"], "target": ["lkjihgfedcba"], "adjacent": True},
            "66 moves is too long",
        ),
    ],
)
def test_a_line_that_cannot_be_printed_is_named_and_the_rest_are_printed(fewest, bad, cause):
    result = batch(fewest, [BOARD, bad, BOARD])
    assert result.returncode == 2
    statuses = [json.loads(line)["status"] for line in result.stdout.splitlines()]
    assert statuses == ["optimal", "error", "optimal"]
    for part in ("line 2", cause, "sheet.html: written with only 2 puzzles"):
        assert part in result.stderr
    assert len(cards(halves()[0])) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["swaps", "--to=chessboard", "--size=4000", "--moves=2"], "4000 x 4000 is too large"),
        (["folds", "--size=17x2", "--moves=8"], "17 x 2 panels is too large"),
        (["folds", "--size=4", "--moves=5", "--number=501"], "501 puzzles"),
        (["swaps", "--to=chessboard", "--size=16", "--adjacent", "--moves=1-61"], "61 moves"),
        (["folds", "--size=2", "--moves=2", "--title", "x" * 121], "characters in a title"),
        (["folds", "--size=2", "--moves=2", "--link", "x" * 1300], "too long for a worksheet's QR"),
    ],
)
def test_too_much_is_refused_before_any_is_made(fewest, options, cause):
    assert cause in fewest.refusal("generate", *options, "--worksheet", SHEET)
    assert not SHEET.exists()


def test_the_file_is_html_and_no_input_and_never_empty(fewest):
    SHEET.write_text(json.dumps(BOARD))
    assert "is an input" in fewest.refusal("batch", SHEET, "--worksheet", SHEET)
    assert "must end in .html" in fewest.refusal("batch", SHEET, "--worksheet", "sheet.pdf")
    assert "--worksheet" in fewest.refusal("batch", SHEET, "--title", "Alone")
    result = fewest("generate", "folds", "--size=2", "--moves=9", "--worksheet", "none.html")
    assert (result.returncode, Path("none.html").exists()) == (1, False)
    assert "none.html: not written" in result.stderr


def test_titles_labels_values_and_addresses_stay_text(fewest):
    grid = {"cells": [["<i>", "&"]], "column_labels": ["<img src=x>", "</section>"]}
    puzzle = {"source": grid, "target": [["<u>", "<i>"]], "wild": "<u>", "flips": True}
    title = "</title><script>{0}</script>"
    batch(fewest, [puzzle], "--title", title, "--link", 'https://example.org/"><img src=x>')
    page = SHEET.read_text()
    assert not re.search("<script|<img|<i>|<u>", page)
    assert page.count("</section>") == 2
    assert title in words(page)
    assert "1 <img src=x>" in words(page)
    batch(fewest, [puzzle], "--link", "javascript:void(0)")
    assert "<a " not in SHEET.read_text()
