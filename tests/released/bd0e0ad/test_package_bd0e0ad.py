"""A user of everything that the Python package of release bd0e0ad offered."""

import json
from decimal import Decimal
from pathlib import Path

import fewest
import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from fewest import Answer, Verdict, check, folds, generate, swaps

GIVEN, SAVED = Path(__file__).with_name("given"), Path(__file__).with_name("saved")
BOARD = [[0, 1, 1, 0], [0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1]]
MAP = ["uud", "uudd", "duu"]


def test_names():
    assert {"Answer", "Verdict", "check", "folds", "generate", "swaps"} <= set(fewest.__all__)
    assert fewest.__version__[0].isdigit()


def test_swaps_by_position_and_by_name():
    assert swaps(BOARD, "chessboard", False, 60).count == 2
    assert swaps(GIVEN / "squares-both.txt", "chessboard", True).count == 1
    assert swaps(GIVEN / "prism.txt", "prism").status == "optimal"
    answer = swaps(
        source=["stop"], target=["pots"], symmetric=False, time_limit=60, threads=1, any_plan=True
    )
    assert answer.status in ("feasible", "optimal") and answer.column_order == [3, 2, 1, 0]


@pytest.mark.parametrize(
    "grid",
    [
        ["0110", "0110", "1001", "1001"],
        "0110\n0110\n1001\n1001",
        GIVEN / "board.txt",
        np.array(BOARD),
        np.array(BOARD, bool),
        scipy.sparse.csr_matrix(BOARD),
        pd.DataFrame(BOARD),
    ],
)
def test_kinds_of_grid(grid):
    assert swaps(grid, "chessboard").count == 2
    assert swaps(BOARD, grid).count == 0


def test_flat_lists_and_graphs():
    assert swaps([1, 2, 3], [3, 1, 2]).count == 2
    path = nx.path_graph(5)
    assert swaps(nx.relabel_nodes(path, {0: 2, 2: 0}), path, symmetric=True).count == 1


def test_fields_of_an_answer():
    frame = pd.DataFrame([[1, 2], [3, 4]], index=["oak", "elm"], columns=["Jan", "Feb"])
    answer = swaps(frame, [[3, 4], [1, 2]])
    assert isinstance(answer, Answer) and answer == swaps(frame, [[3, 4], [1, 2]])
    assert (answer.status, answer.count, answer.lower_bound) == ("optimal", 1, 1)
    assert (answer.row_order, answer.column_order) == ([1, 0], [0, 1])
    assert (answer.row_labels, answer.column_labels) == (["elm", "oak"], ["Jan", "Feb"])
    (move,) = answer.moves
    assert (move["swap"], {move["i"], move["j"]}) == ("rows", {0, 1})
    assert set(move["labels"]) == {"oak", "elm"}
    assert answer.proof and answer.reason is None and isinstance(answer.notes, list)
    assert "<svg" in answer.svg() and "<svg" in answer._repr_svg_() and "<html" in answer.html()
    assert "oak" in str(answer) and answer.stack() is None

    never = swaps(["10", "10"], "chessboard")
    assert never.status == "impossible" and never.reason
    assert never.count is never.moves is never.lower_bound is None
    rooks = (GIVEN / "rooks.g6").read_bytes().split()
    assert (
        swaps(*map(nx.to_numpy_array, map(nx.from_graph6_bytes, rooks)), True, 0).status
        == "stopped"
    )


def test_folds_by_position_and_by_name():
    assert folds(MAP).count == folds("\n".join(MAP)).count == folds(GIVEN / "map.txt").count == 3
    assert folds(["uu"], [100, 99, 100]).status == "impossible"
    assert folds(["uu"], [100, 99, 100], [210.5], "all", Decimal(1), 60).count == 2
    answer = folds(
        creases=["u"], widths=[2, 1], heights=[1], layers="some", allowance=0.5, time_limit=60
    )
    assert {"fold", "at", "side", "direction", "panels"} <= set(answer.moves[0])
    top, bottom = folds(["u"]).stack()
    assert {"panel", "up", "front_page", "back_page"} <= set(top)
    assert (top["up"], bottom["up"]) == ("back", "front")


def test_check():
    puzzle = {"source": BOARD, "target": "chessboard", "symmetric": False}
    verdict = check(puzzle=puzzle, plan=swaps(**puzzle))
    assert isinstance(verdict, Verdict) and verdict and verdict.works and verdict.bad_move is None
    verdict = check(puzzle, [{"swap": "rows", "i": 0, "j": 9}])
    assert not verdict and verdict.bad_move == 0 and verdict.reason
    assert Verdict(True, None, "") == Verdict(works=True, bad_move=None, reason="")


def test_saved_files():
    def moves(name):
        return json.loads((SAVED / f"{name}-answer.json").read_text())["moves"]

    assert check({"source": BOARD, "target": "chessboard"}, moves("board"))
    assert check({"creases": SAVED / "map.fold"}, moves("map"))
    assert check(json.loads((GIVEN / "leaflet.json").read_text()), moves("leaflet"))
    assert swaps(SAVED / "stock.csv", GIVEN / "wanted.csv").count == 0


def test_generate_gives_the_same_puzzles():
    def saved(name, field):
        return [json.loads(line)[field] for line in (SAVED / name).read_text().splitlines()]

    boards = generate(
        kind="swaps",
        target="chessboard",
        size=6,
        moves=2,
        number=3,
        seed=1,
        symmetric=False,
        impossible=False,
        time_limit=60,
    )
    assert [board["source"] for board in boards] == saved("boards.jsonl", "source")
    assert swaps(**boards[0]).count == 2
    misses = generate("folds", size=(4, 6), impossible=True, number=2, seed=8)
    assert [miss["creases"] for miss in misses] == saved("near-misses.jsonl", "creases")
    assert folds(**misses[0]).status == "impossible"


def test_bad_input_is_a_value_error():
    for call in [
        lambda: swaps(["01", "0"], "chessboard"),
        lambda: folds(["ux"]),
        lambda: check({}, []),
        lambda: generate("folds", size=(4, 6), moves=9),
    ]:
        with pytest.raises(ValueError):
            call()
