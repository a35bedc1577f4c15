"""Python's ways of holding grids and sheets, to the library's. No other package is imported: an
object is known by what it offers."""

import inspect
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from fewest import _core


def cell_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, list | tuple | dict | set) or getattr(value, "ndim", 0) > 0:
        raise ValueError("a cell must be a number or a string, and a grid has two dimensions")
    if type(value).__name__ in ("bool", "bool_"):
        return str(int(value))
    # The shortest digits of a large whole float would end in zeros that it does not have.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**64:
        return str(int(value))
    return value.decode() if isinstance(value, bytes) else str(value)


def _text_or_path(value: str | os.PathLike[str]) -> tuple[str, bool]:
    """A file's name is also a row of characters, and would be solved as one without a word."""
    if isinstance(value, str) and "." in value and os.path.isfile(value):
        raise ValueError(f"a str is the puzzle itself: to read the file, give Path({value!r})")
    return os.fspath(value), not isinstance(value, str)


def _is_graph(value: Any) -> bool:
    return hasattr(value, "is_directed") and hasattr(value, "edges")


def _from_graph(graph: Any, nodes: list[Any]) -> _core.Grid:
    index = {node: i for i, node in enumerate(nodes)}
    weights: dict[tuple[int, int], Any] = {}
    for a, b, weight in graph.edges(data="weight", default=1):
        cells = {(index[a], index[b])} | (set() if graph.is_directed() else {(index[b], index[a])})
        for cell in cells:
            weights[cell] = weights[cell] + weight if cell in weights else weight
    entries = [(row, column, cell_text(weight)) for (row, column), weight in weights.items()]
    labels = [str(node) for node in nodes]
    return _core.Grid.from_entries(len(nodes), len(nodes), entries).with_labels(labels, labels)


def _from_sparse(matrix: Any) -> _core.Grid:
    cells = matrix.reshape((1, -1) if matrix.ndim == 1 else matrix.shape).tocoo(copy=True)
    cells.sum_duplicates()
    entries = zip(cells.row.tolist(), cells.col.tolist(), map(cell_text, cells.data), strict=True)
    return _core.Grid.from_entries(cells.shape[0], cells.shape[1], list(entries))


def _from_array(array: Any) -> _core.Grid:
    import numpy as np

    if np.ma.is_masked(array) or array.dtype.kind not in "biuf":
        return to_grid(array.tolist())
    table = np.atleast_2d(np.asarray(array))
    if table.ndim != 2:
        raise ValueError(f"the array has {table.ndim} dimensions, and a grid has two")
    if table.size and table.dtype.kind != "f" and int(table.max()) - int(table.min()) == 1:
        # Boards are the largest arrays, and need no sorting.
        values, codes = np.array([table.min(), table.max()]), table == table.max()
    else:
        values, codes = np.unique(table.ravel(), return_inverse=True)
    texts = [cell_text(value) for value in values]
    return _core.Grid.from_codes(
        table.shape[0], table.shape[1], codes.astype(np.uint32).tobytes(), texts
    )


def _from_frame(frame: Any) -> _core.Grid:
    # One array for columns of different types would turn large integers into floats.
    grid = to_grid(frame.to_numpy(dtype=None if len(set(frame.dtypes)) == 1 else object))
    return grid.with_labels(list(map(str, frame.index)), list(map(str, frame.columns)))


def _is_row(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def warn_of(remarks: Iterable[str]) -> None:
    """As from the caller's own line, however deep in the package this is."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for remark in remarks:
        warnings.warn(remark, stacklevel=level)


Read = TypeVar("Read")


def read_with(
    reader: Callable[[str, bool, Mapping[str, str]], tuple[Read, list[str]]],
    value: str | os.PathLike[str],
    options: Mapping[str, Any],
) -> Read:
    given = {name: str(option) for name, option in options.items() if option is not None}
    content, remarks = reader(*_text_or_path(value), given)
    warn_of(remarks)
    return content


def to_grid(value: Any, like: Any = None) -> _core.Grid:
    """A graph with the same nodes as the graph `like` takes their order from it."""
    if isinstance(value, _core.Grid):
        return value
    if isinstance(value, str | os.PathLike):
        return read_with(_core.Grid.read, value, {})
    if _is_graph(value):
        return _from_graph(
            value, list(like if _is_graph(like) and set(like) == set(value) else value)
        )
    for attribute, convert in [
        ("tocoo", _from_sparse),
        ("columns", _from_frame),
        ("__array_interface__", _from_array),
    ]:
        if hasattr(value, attribute):
            return convert(value)
    if not _is_row(value) or isinstance(value, Mapping | set):
        raise ValueError(f"a grid cannot be made from {type(value).__name__}")
    rows = list(value)
    if all(isinstance(row, str) for row in rows):
        return _core.Grid.from_rows(rows)
    if not any(map(_is_row, rows)):
        rows = [rows]
    if not all(isinstance(row, Iterable) for row in rows):
        raise ValueError("some items are rows and some are single cells")
    return _core.Grid.from_cells([[cell_text(cell) for cell in row] for row in rows])
