"""Open creases and wanted stacks in the installed package."""

import json
import os
from pathlib import Path

import fewest
import numpy as np
import pytest

SIGNATURE = [[14, 3, 2, 15], [11, 6, 7, 10]]


def columns_of(answer):
    return [leaf["panel"][1] for leaf in answer.stack()]


def test_open_creases_get_letters():
    answer = fewest.folds(["u??"])
    assert answer.count == 2 and answer.creases in (["uud"], ["udd"])


@pytest.mark.parametrize("pages", [SIGNATURE, np.array(SIGNATURE)])
def test_a_signature_from_its_pages(pages):
    answer = fewest.folds(pages=pages)
    assert answer.count == 3
    for leaf in answer.stack():
        assert leaf["front_page"] == SIGNATURE[leaf["panel"][0]][leaf["panel"][1]]


def test_an_order_and_a_cover():
    tucked = fewest.folds(["??"], widths=[100, 100, 97], order=[[1, None, 2]])
    assert (tucked.count, columns_of(tucked)) == (2, [0, 2, 1])
    assert columns_of(fewest.folds(["??"], cover=(0, 1)))[0] == 1


def test_narrow_panels_nest():
    assert columns_of(fewest.folds(["uu"], widths=[100, 100, 97]))[1] == 2
    rolled = fewest.folds(["uuu"], widths=[100, 100, 98, 96], allowance=4)
    assert rolled.moves == fewest.folds(["uuu"], widths=[100, 100, 98, 96]).moves


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"pages": [[1, 1]]}, "used twice"),
        ({"creases": ["??"], "order": [[1, 2]]}, "1 x 3 panels"),
        ({"creases": ["??"], "cover": (0, 3)}, "none is"),
    ],
)
def test_bad_wishes(arguments, words):
    with pytest.raises(ValueError, match=words):
        fewest.folds(**arguments)


def test_printers_schemes():
    if not os.environ.get("FEWEST_CORPUS"):
        pytest.skip("FEWEST_CORPUS is not set")
    lines = Path(os.environ["FEWEST_CORPUS"], "cases", "print-pages.jsonl").read_text().splitlines()
    schemes = [json.loads(line) for line in lines]
    assert len(schemes) == 76
    assert [fewest.folds(pages=s["pages"]).count for s in schemes] == [
        s["expected"] for s in schemes
    ]
