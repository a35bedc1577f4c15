"""Named folds, sizes with units, and steps for a finisher."""

import json
import re
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("arguments", "widths", "heights", "count"),
    [
        (["Tri-Fold", "--sheet", "A4"], [100, 100, 97], [210], 2),
        (["letter", "--sheet", "letter"], [93.6625, 93.6625, 92.075], [215.9], 2),
        (["roll", "--panels", 4, "--finished", "10x21cm"], [100, 100, 98, 96], [210], 3),
        (["roll", "--sheet", "A4", "--allowance", "0.3cm"], [100, 100, 97], [210], 2),
        (["accordion", "--sheet", "792x612pt", "--panels", 2], [139.7, 139.7], [215.9], 1),
        (["half", "--sheet", "A4 portrait"], [105, 105], [297], 1),
        (["gate", "--finished", "A5"], [72, 148, 72], [210], 2),
        (["closed-gate", "--finished", "DL"], [97, 99, 99, 97], [210], 3),
        (["double-parallel", "--sheet", "396x210mm"], [100, 100, 98, 98], [210], 2),
        (["french", "--sheet", "A3"], [148.5, 148.5], [210, 210], 2),
        (["quarto", "--sheet", "A3"], [148.5, 148.5], [210, 210], 2),
        (["signature", "--finished", "A6"], [105] * 4, [148, 148], 3),
        (["booklet", "--sheet", "A4"], [148.5, 148.5], [210], 1),
        (["roll", "--sheet", "A4", "--binding", "right"], [97, 100, 100], [210], 2),
        (["roll", "--sheet", "A4", "--binding", "top"], [210], [100, 100, 97], 2),
        (["folio", "--finished", "A6", "--binding", "top"], [105], [148, 148], 1),
        (["half", "--sheet", "300x200mm", "--binding", "top"], [300], [100, 100], 1),
        (["engineering", "--sheet", "A3"], [210, 105, 105], [297], 2),
        (["din824", "--sheet", "A3"], [125, 105, 190], [297], 2),
        (["DIN 824", "--sheet", "A1"], [210, 190, 125.5, 125.5, 190], [297, 297], 5),
    ],
)
def test_named_folds_nest(fewest, arguments, widths, heights, count):
    answer = fewest.answer("leaflet", *arguments)
    puzzle = answer["puzzle"]
    assert (puzzle["widths"], puzzle["heights"], answer["count"]) == (widths, heights, count)
    again = fewest.answer("folds", "-", "--stack", stdin=json.dumps(puzzle))
    assert (again["stack"], again["unit"]) == (answer["stack"], "mm")


def test_the_catalogue_has_its_pages(fewest, corpus):
    for line in (corpus / "cases" / "print-pages.jsonl").read_text().splitlines():
        case = json.loads(line)
        answer = fewest.answer("leaflet", case["id"], "--sheet", "B1")
        puzzle = answer["puzzle"]
        assert (puzzle["pages"], answer["count"]) == (case["pages"], case["expected"])
        assert len(set(puzzle["widths"])) == len(set(puzzle["heights"])) == 1


@pytest.mark.parametrize(
    ("pages", "creases", "leaves"),
    [
        ("5 6 1", "dd", [(2, 1, 2), (0, 5, 4), (1, 6, 3)]),
        ("2 3 4", "uu", [(0, 2, 1), (2, 4, 5), (1, 3, 6)]),
    ],
)
def test_a_designers_numbers_make_a_tri_fold(fewest, pages, creases, leaves):
    answer = fewest.answer("folds", "--pages", "-", "--stack", stdin=pages)
    assert (answer["count"], answer["creases"]) == (2, [creases])
    assert [(s["panel"][1], s["front_page"], s["back_page"]) for s in answer["stack"]] == leaves


@pytest.mark.parametrize("fold", ["roll", "z", "closed-gate", "engineering", "F6-2", "half"])
@pytest.mark.parametrize("binding", ["left", "right", "top"])
def test_numbering_a_spread_changes_nothing_but_the_numbers(fewest, fold, binding):
    request = ["leaflet", fold, "--sheet=A4", "--binding", binding]
    plain, spread = (
        fewest.answer(*request, *more)["stack"] for more in ([], ["--numbering=spread"])
    )
    assert [(s["panel"], s["up"], s["turn"]) for s in spread] == [
        (s["panel"], s["up"], s["turn"]) for s in plain
    ]
    assert spread[0][spread[0]["up"] + "_page"] == 1
    spread.sort(key=lambda leaf: leaf["panel"], reverse=binding == "right")
    circuit = [s["front_page"] for s in spread] + [s["back_page"] for s in reversed(spread)]
    start = circuit.index(1)
    assert circuit[start:] + circuit[:start] == list(range(1, len(circuit) + 1))


def test_a_large_drawing_has_its_corner_folded(fewest):
    assert "diagonal" in fewest("leaflet", "din824", "--sheet", "A0").stdout
    assert "diagonal" not in fewest("leaflet", "din824", "--sheet", "A3").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["acordion", "--sheet", "A4"], "Is accordion meant?"),
        (["z", "--sheet", "leter"], "Is 'letter' meant?"),
        (["z", "--sheet", "297x210"], "needs a unit"),
        (["z", "--sheet", "0x210mm"], "more than 0"),
        (["zine", "--sheet", "A4"], "needs a cut"),
        (["french", "--sheet", "A4", "--numbering", "spread"], "single strip"),
        (["z", "--sheet", "A4", "--bleed", "3mm"], "--bleed requires --template or --impose"),
        (
            ["z", "--sheet", "A4", "--template", "z.pdf", "--safe", "-1"],
            "--safe: it must be from 0",
        ),
        (["z"], "--sheet SIZE"),
        (["z", "--sheet", "A4", "--finished", "A5"], "give one size"),
        (["z", "--sheet", "A4", "--panels", 17], "from 2 to 16"),
        (["gate", "--sheet", "A4", "--panels", 5], "has 3 panels"),
        (["roll", "--finished", "A7", "--panels", 9, "--allowance", "2cm"], "no width left"),
        (["din824", "--sheet", "A4"], "A3, A2, A1 and A0"),
        (["z", "--sheet", "A4", "--template", "z.png"], ".pdf or .svg"),
    ],
)
def test_bad_requests_are_refused(fewest, arguments, words):
    assert words in fewest.refusal("leaflet", *arguments)


def test_units_are_exact_and_kept(fewest):
    for widths in ("1in,25.4mm,2.54cm,72pt", "1/2,0.5,½,4/8in"):
        assert fewest.count("folds", "-", "--widths", widths, stdin="uud") == 2
    assert (
        fewest.count("folds", "-", "--widths", "1in,1in,25.399999mm,25.399999mm", stdin="uud") == 3
    )
    text = fewest("folds", "-", "--widths", '3 11/16,3-11/16,3 5/8"', stdin="uu").stdout
    assert "3 5/8 in from the right edge" in text
    puzzle = json.dumps({"creases": ["u"], "widths": ["1 1/2 cm", 2]})
    answer = fewest.answer("folds", "-", stdin=puzzle)
    assert answer["unit"] == "cm"
    for widths, words in [
        ("1/3,1,1", "no exact decimal"),
        ("1,1in,1mm", "needs its unit"),
        ("1pt,1mm,1mm", "no exact unit"),
        ("1,1,1ft", "not a number"),
    ]:
        assert words in fewest.refusal("folds", "-", "--widths", widths, stdin="uu")
    assert "--heights" in fewest.refusal("folds", "-", "--template", "t.svg", stdin="uu")


def test_ones_own_plan_is_measured_from_the_packets_edge(fewest):
    # The long side moves first, so the second fold lies off the flat sheet.
    plan = [
        {"fold": "vertical", "at": 50, "side": "right", "direction": "up"},
        {"fold": "vertical", "at": -50, "side": "left", "direction": "down"},
    ]
    Path("plan.json").write_text(json.dumps(plan))
    arguments = ["folds", "-", "--widths", "50,100,30mm", "--check", "plan.json", "--stack"]
    text = fewest(*arguments, "--draw", "plan.svg", stdin="uu").stdout
    assert re.findall(r"\d+ mm from the \w+", text) == [
        "130 mm from the right",
        "30 mm from the left",
    ]
    assert "up, 130" in Path("plan.svg").read_text()
    stack = fewest.answer(*arguments, stdin="uu")["stack"]
    assert [leaf["panel"][1] for leaf in stack] == [1, 0, 2]
