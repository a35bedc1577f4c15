"""The installed Python package. Run from outside the checkout's python/ folder."""

import _thread
import re
import signal
import threading
import time
from pathlib import Path

import fewest
import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse

ROOT = Path(__file__).resolve().parents[2]
BOARD = [[0, 1, 1, 0], [0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1]]


def test_the_three_puzzles():
    assert fewest.swaps(BOARD, "chessboard").count == 2
    assert fewest.swaps(ROOT / "examples/prism.txt", "prism").count == 2
    assert fewest.folds(["uud", "uudd", "duu"]).count == 3
    assert "site-packages" in fewest.__file__


@pytest.mark.parametrize(
    "make",
    [
        list,
        str,
        np.array,
        lambda b: np.array(b, bool),
        lambda b: np.asfortranarray(b, np.float32),
        scipy.sparse.csr_matrix,
        scipy.sparse.coo_array,
        pd.DataFrame,
        lambda b: ["".join(map(str, r)) for r in b],
    ],
)
def test_every_container_is_the_same_grid(make):
    assert fewest.swaps(make(BOARD), BOARD).count == 0


def test_orders_rearrange_a_frame_with_missing_and_large_values():
    frame = pd.DataFrame({"a": [2**60 + 1, 2**60], "b": [np.nan, 0.1]}, index=["x", "y"])
    answer = fewest.swaps(frame, [[0.1, 2**60], [None, 2**60 + 1]])
    assert (answer.status, answer.row_labels, answer.column_order) == (
        "optimal",
        ["y", "x"],
        [1, 0],
    )
    assert answer._repr_svg_().startswith("<svg")


def test_graphs_with_the_same_nodes_line_up_by_name():
    assert fewest.swaps(nx.Graph(["ab", "bc"]), nx.Graph(["ba", "ac"]), symmetric=True).count == 1
    assert (
        fewest.swaps(nx.DiGraph(["ab", "ac"]), nx.DiGraph(["ba", "ca"]), True).status
        == "impossible"
    )


def test_a_generated_set_has_rising_pars_and_keeps_its_pins():
    made = fewest.generate(
        "swaps", target=["abc", "def", "ghi"], cells=True, moves=(1, 3), pins=["corners", (1, 1)]
    )
    assert [puzzle.par for puzzle in made] == [fewest.swaps(**p).count for p in made] == [1, 2, 3]
    assert {"".join(puzzle["source"])[::2] for puzzle in made} == {"acegi"}
    assert fewest.generate("folds", size=4, impossible=True)[0].par is None


def test_each_rule_is_a_keyword():
    solved = [[1, 2, 3], [4, 5, 6]]
    assert fewest.swaps([[3, 2, 1], [6, 5, 4]], solved, adjacent=True).count == 3
    assert fewest.swaps([[3, 2, 1], [6, 5, 4]], solved, only="rows").status == "impossible"
    assert fewest.swaps([[1, 2, 3], [-4, -5, -6]], solved, flips=True).flipped_rows == [1]
    puzzle = {"source": [[6, 2, 3], [4, 5, 1]], "target": solved, "cells": True}
    answer = fewest.swaps(**puzzle)
    assert answer.cell_order == [5, 1, 2, 3, 4, 0]
    assert fewest.check(puzzle, answer)
    assert not fewest.check({**puzzle, "adjacent": True}, answer)
    with pytest.raises(ValueError, match="cells=True cannot be combined with flips=True"):
        fewest.swaps(**puzzle, flips=True)
    (sheet,) = fewest.generate("folds", size=3, moves=4, layers="some")
    assert (sheet["layers"], fewest.folds(**sheet).count) == ("some", 4)


def test_pairs_and_wild_targets_are_read_from_text():
    assert fewest.swaps(*fewest.read_pair("2 2\n1 2\n3 4\n4 3\n2 1\n")).count == 2
    for wild in "?#x":
        target = "? ? ?\n1 ? 0\n".replace("?", wild)
        assert fewest.swaps("110\n000", target, wild=wild).count == 1
        assert (
            fewest.generate("swaps", target=target, wild=wild, moves=1)[0]["target"][0] == 3 * wild
        )


def test_check_and_generate():
    for puzzle in fewest.generate("folds", size=(3, 4), moves=4, number=3):
        answer = fewest.folds(**puzzle)
        assert answer.count == 4
        assert fewest.check(puzzle, answer)
        assert not fewest.check(puzzle, answer.moves[:-1])
    exact = {"creases": ["ud"], "widths": ["100.000000000000000001", 99, 100], "layers": "some"}
    assert fewest.check(exact, fewest.folds(**exact))
    assert fewest.swaps(**fewest.generate("swaps", target=BOARD, moves=1)[0]).count == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: fewest.swaps([[0, 1], [1]], "chessboard"),
        lambda: fewest.swaps(np.zeros((2, 2, 2)), "chessboard"),
        lambda: fewest.swaps([[0, 1], 1], "prism"),
        lambda: fewest.swaps(7, "prism"),
        lambda: fewest.swaps(str(ROOT / "examples/prism.txt"), "prism"),
        lambda: fewest.swaps(BOARD, "prism", time_limit=-1),
        lambda: fewest.folds(["ux"]),
        lambda: fewest.folds(["u"], widths=[1, 0]),
        lambda: fewest.generate("swaps", target="chessboard", size=4, moves=9),
    ],
)
def test_bad_input_raises_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_other_threads_run_and_ctrl_c_works():
    cube = nx.to_numpy_array(nx.hypercube_graph(10))
    order = np.random.default_rng(1).permutation(1024)

    def interrupt():
        time.sleep(1)
        _thread.interrupt_main()

    # A shell starts background jobs with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        fewest.swaps(cube[order][:, order], cube, symmetric=True, time_limit=120)


def test_the_code_in_the_docs():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    blocks = [
        b for page in pages for b in re.findall(r"```python\n(.*?)```", page.read_text(), re.S)
    ]
    assert blocks
    for block in blocks:
        exec(block, {})


def test_messages_spell_options_as_keywords():
    with pytest.raises(ValueError, match='format="sized"'):
        fewest.read("2 2\n0 1\n1 0")
    assert fewest.swaps(fewest.read("2 2\n0 1\n1 0", format="sized"), "chessboard").count == 0
    assert 'use layers="some"' in fewest.folds(["ud"], widths=[100, 99, 100]).reason


def test_digits_labels_and_warnings():
    with pytest.raises(ValueError, match='spelling="loose"'):
        fewest.swaps([[0.1 + 0.2, 1]], [[1, 0.3]])
    assert fewest.swaps([[0.1 + 0.2, 1]], [[1, 0.3]], digits=12).count == 1
    a, b = ",x,y\nann,1,1\n", ",y,x\nann,1,1\n"
    assert [fewest.swaps(a, b, match_labels=m).count for m in (None, False)] == [1, 0]
    with pytest.warns(UserWarning, match="nothing is wild") as caught:
        fewest.swaps(["01"], ["10"], wild="?")
    assert caught[0].filename == __file__


def test_a_leaflet_keeps_its_unit():
    answer = fewest.leaflet("tri-fold", sheet="letter")
    assert (answer.count, answer.unit, answer.puzzle["widths"][2]) == (2, "mm", 92.075)
    assert fewest.folds(**answer.puzzle).template_svg() == answer.template_svg()
    assert "3 5/8 in" in str(fewest.folds(["uu"], ["3 11/16", "3 11/16", "3 5/8 in"]))
    assert "F16-7" in fewest.leaflet_folds()
    with pytest.raises(ValueError, match="Is accordion meant"):
        fewest.leaflet("acordion", sheet="A4")


def test_a_picture_or_a_page_can_leave_the_plan_out():
    answer = fewest.folds(["ud"])
    for shown in (answer.svg, answer.html):
        assert re.search("Fold the (left|right) side", shown())
        assert not re.search("Fold the (left|right) side", shown(puzzle_only=True))
        assert "Par: 2 folds" in shown(puzzle_only=True)


def test_a_worksheet_takes_both_kinds_and_names_a_puzzle_that_is_too_large():
    board = {"source": [[0, 1], [1, 0]], "target": [[1, 0], [0, 1]], "only": "rows"}
    page = fewest.worksheet([{"creases": ["ud"]}, board], title="A & B", link="https://example.org")
    assert page.index("Par: 1 move") < page.index("Par: 2 folds")
    assert ("A &#38; B" in page, page.count("Scan to play")) == (True, 2)
    with pytest.raises(ValueError, match=r"puzzle 2: a sheet of 1 x 31 panels is too large"):
        fewest.worksheet([board, {"creases": ["u" * 30]}])


def test_pages_are_imposed_from_a_path_or_from_bytes():
    pages = ROOT / "examples" / "pages.pdf"
    answer = fewest.leaflet("tri-fold", sheet="A4", binding="right")
    assert answer.puzzle["binding"] == "right"
    assert answer.impose(pages, bleed="3mm") == answer.impose(pages.read_bytes(), bleed=3)
    assert "303 mm x 216 mm" in answer.printing(bleed=3)
    assert answer.template_pdf(marks=True) != answer.template_pdf()
    with pytest.warns(UserWarning, match="cut off|to spare"):
        fewest.leaflet("z", sheet="A4").impose(pages)
    with pytest.raises(fewest.InputError, match="not a PDF"):
        answer.impose(b"six pages")


def test_a_word_list_gives_levels_and_a_short_set_can_be_had():
    request = {"targets": ["prism", "ox"], "cells": True, "moves": 2, "solutions": True}
    with pytest.raises(fewest.InputError, match="target 2: No such puzzle"):
        fewest.generate("swaps", **request)
    with pytest.warns(UserWarning, match="target 2"):
        (level,) = fewest.generate("swaps", partial=True, **request)
    assert level["target"] == ["prism"] and fewest.check(level, level.solution)


def test_a_package_has_its_files_and_the_judge_can_require_moves():
    files = fewest.package("swaps", target="chessboard", size=4, moves=2, require_moves=True)
    assert "plan required" in files["output_validators/checker/checker.cpp"]
    assert files["data/secret/3-random-01.ans"].count("\n") == 3
    assert fewest.judge({"creases": ["u"]}, "1")
    assert not fewest.judge({"creases": ["u"]}, "1", require_moves=True)
