"""One table, in each of the ways that Python, NumPy and pandas hold it."""

import datetime
from fractions import Fraction

import fewest
import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.io
import scipy.sparse

TENTH = np.float32(0.1)
BIG = 2**60 + 1
DAY = datetime.date(2020, 1, 2)
RECORDS = np.array([(BIG, 0.1), (2, 0.2)], dtype=[("n", "i8"), ("x", "f4")])


@pytest.mark.parametrize(
    ("given", "cells"),
    [
        ([{"a": 1, "b": 2}, {"b": 4, "a": 3}, {"b": 5}], [[1, 2], [3, 4], [None, 5]]),
        ([pd.Series({"a": 1, "b": 2}), pd.Series({"b": 4, "a": 3})], [[1, 2], [3, 4]]),
        ([pd.Series([0.1, 2], dtype="f4")], [[0.1, 2]]),
        (np.ma.array([[0.1, 7]], mask=[[0, 1]], dtype="f4"), [[0.1, None]]),
        (np.ma.array([0.1, 7], mask=[0, 1], dtype="f4"), [[0.1, None]]),
        (list(np.ma.array([0.1, 7], mask=[0, 1], dtype="f4")), [[0.1, None]]),
        (np.ma.array(np.matrix([[1, 7], [2, 3]]), mask=[[0, 1], [0, 0]]), [[1, None], [2, 3]]),
        (np.matrix([["a", "bc"], ["d", "e"]]), [["a", "bc"], ["d", "e"]]),
        (pd.DataFrame({"x": [TENTH], "n": [BIG], "s": ["oak"]}), [[0.1, BIG, "oak"]]),
        (pd.DataFrame({"x": pd.array([0.1, None], "Float32")}), [[0.1], [None]]),
        (pd.DataFrame({"n": pd.array([BIG, None], "Int64")}), [[BIG], [None]]),
        (pd.DataFrame({"b": pd.array([True, None], "boolean")}), [[1], [None]]),
        (pd.DataFrame({"c": pd.Categorical([BIG, None])}), [[BIG], [None]]),
        (pd.DataFrame({"c": pd.Categorical(np.float32([0.1, np.nan]))}), [[0.1], [None]]),
        (pd.DataFrame({"t": pd.to_datetime([DAY, None])}), [[DAY], [None]]),
        (pd.DataFrame({"t": pd.to_datetime([DAY, None]), "n": 1}), [[DAY, 1], [None, 1]]),
        (pd.DataFrame({"t": pd.to_timedelta([1], "D")}), [[datetime.timedelta(1)]]),
        (np.array(["2020-01-02", "NaT"], "M8[ns]"), [["2020-01-02", None]]),
        ([[pd.NA, pd.NaT, pd.Timedelta(days=1)]], [[None, None, datetime.timedelta(1)]]),
        (pd.Series([0.1, 2], dtype="f4"), [[0.1, 2]]),
        (pd.Series(["oak", "elm", None]), [["oak", "elm", None]]),
        (pd.Series([[1, 2], [3, 4]]), [[1, 2], [3, 4]]),
        (pd.Categorical(["oak", "elm"]), [["oak", "elm"]]),
        (pd.Index(["oak", "elm"]), [["oak", "elm"]]),
        (RECORDS, [[BIG, 0.1], [2, 0.2]]),
        (list(RECORDS), [[BIG, 0.1], [2, 0.2]]),
        (np.ma.array(RECORDS, mask=[(0, 0), (1, 0)]), [[BIG, 0.1], [None, 0.2]]),
        (scipy.sparse.csr_array(np.float32([[0.1, 0]])), [[0.1, 0]]),
        ([[Fraction(1, 2), 2 + 0j, np.array(True)]], [[0.5, 2, 1]]),
    ],
)
@pytest.mark.filterwarnings("error")
def test_cells_keep_their_values(given, cells):
    assert fewest.swaps(given, cells).count == 0


def test_dicts_are_rows_under_their_keys():
    answer = fewest.swaps([{"a": 1, "b": 2}, {"a": 3, "b": 4}], [[4, 3], [2, 1]])
    assert (answer.count, answer.column_labels) == (2, ["b", "a"])


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([{1, 2}, {3, 4}], "no order"),
        (frozenset(["01", "10"]), "frozenset"),
        ([{"a": 1}, [1]], "dicts"),
        (np.zeros((2, 2), RECORDS.dtype), "one dimension"),
        (np.full((2, 2, 2), "a"), "3 dimensions"),
        (nx.MultiGraph([(0, 1, {"weight": "1"}), (0, 1, {"weight": "2"})]), "cannot be added"),
    ],
)
def test_what_has_no_one_reading_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        fewest.swaps(given, "chessboard")


@pytest.mark.parametrize("kind", ["U", "S"])
def test_a_line_of_strings_is_its_npy(tmp_path, kind):
    array = np.array(["oak", "elm", "ash"], kind)
    np.save(tmp_path / "a.npy", array)
    assert fewest.swaps(array[::-1], tmp_path / "a.npy").count == 1
    with pytest.raises(ValueError, match="give a list"):
        fewest.swaps(np.array(["01", "10"], kind), [[1, 10]])


@pytest.mark.parametrize("kind", ["f2", "f4", "f8"])
def test_one_array_is_the_same_whoever_saves_it(tmp_path, kind):
    random = np.random.default_rng(1)
    top = {"f2": 4.8, "f4": 30, "f8": 15}[kind]
    array = (10 ** random.uniform(-top, top, (40, 50))).astype(kind)
    np.save(tmp_path / "a.npy", array)
    pd.DataFrame(array).to_csv(tmp_path / "a.csv")
    if kind != "f2":
        scipy.io.mmwrite(tmp_path / "a.mtx", array)
    for path in tmp_path.iterdir():
        assert fewest.swaps(array, path).count == 0, path


@pytest.mark.parametrize("library", ["networkx", "rustworkx"])
def test_token_swaps_stands_in_for_a_router(library):
    module = pytest.importorskip(library)
    graph = module.path_graph(4) if library == "networkx" else module.generators.path_graph(4)
    assert fewest.token_swaps(graph, {0: 3}) == [(0, 1), (1, 2), (2, 3)]
    assert len(fewest.token_swaps(graph, {0: 3, 1: 2, 2: 1, 3: 0})) == 6
    with pytest.raises(fewest.InputError, match="both end at 3"):
        fewest.token_swaps(graph, {0: 3, 1: 3})
