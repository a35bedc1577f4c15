"""Python's ways of holding grids and sheets, to the library's. No other package is imported: an
object is known by what it offers."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from fewest import _core


def _time_text(value: Any) -> str:
    """One spelling for the dates and durations of Python, NumPy and pandas."""
    if hasattr(value, "dtype") and value == (rounded := value.astype(f"{value.dtype.kind}8[us]")):
        value = rounded.item()
    if hasattr(value, "to_pytimedelta") and not value.nanoseconds:
        value = value.to_pytimedelta()
    text = str(value).replace("T", " ").removesuffix(" 00:00:00")
    return "" if value != value else text


def cell_text(value: Any) -> str:
    if type(value) in (int, str):
        return str(value)
    kind = type(value).__name__
    if value is None or kind in ("NaTType", "MaskedConstant"):
        return ""
    if isinstance(value, list | tuple | dict | set | frozenset) or getattr(value, "ndim", 0) > 0:
        raise ValueError("a cell must be a number or a string, and a grid has two dimensions")
    if kind in ("ndarray", "MaskedArray"):
        return cell_text(value[()])
    if kind.lower().removesuffix("64") in ("datetime", "timestamp", "timedelta"):
        return _time_text(value)
    if kind in ("bool", "bool_") or isinstance(value, int):
        return str(int(value))
    if kind.startswith("complex") and value.imag == 0:
        return cell_text(value.real)
    if kind == "Fraction" and value.denominator > 1 and type(value)(str(float(value))) == value:
        return str(float(value))
    # The shortest digits of a large whole float would end in zeros that it does not have.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**64:
        return str(int(value))
    return value.decode() if isinstance(value, bytes) else str(value)


def to_input(value: str | os.PathLike[str]) -> _core.Input:
    """A file's name is also a row of characters, and would be solved as one without a word."""
    if not isinstance(value, str):
        return _core.Input.file(os.fspath(value))
    if "." in value and os.path.isfile(value):
        raise ValueError(f"a str is the puzzle itself: to read the file, give Path({value!r})")
    return _core.Input.text(value)


def is_graph(value: Any) -> bool:
    return hasattr(value, "is_directed") and hasattr(value, "edges")


def _from_graph(graph: Any, nodes: list[Any]) -> _core.Grid:
    index = {node: i for i, node in enumerate(nodes)}
    weights: dict[tuple[int, int], Any] = {}
    for a, b, weight in graph.edges(data="weight", default=1):
        cells = {(index[a], index[b])} | (set() if graph.is_directed() else {(index[b], index[a])})
        for cell in cells:
            if cell in weights and any(isinstance(w, str | None) for w in (weight, weights[cell])):
                raise ValueError(f"the weights of the edges from {a!r} to {b!r} cannot be added")
            weights[cell] = weights[cell] + weight if cell in weights else weight
    entries = [(row, column, cell_text(weight)) for (row, column), weight in weights.items()]
    labels = [str(node) for node in nodes]
    return _core.Grid.from_entries(len(nodes), len(nodes), entries).with_labels(labels, labels)


def _from_sparse(matrix: Any) -> _core.Grid:
    cells = matrix.reshape((1, -1) if matrix.ndim == 1 else matrix.shape).tocoo(copy=True)
    cells.sum_duplicates()
    entries = zip(cells.row.tolist(), cells.col.tolist(), map(cell_text, cells.data), strict=True)
    return _core.Grid.from_entries(cells.shape[0], cells.shape[1], list(entries))


def _from_rows(rows: list[Any]) -> _core.Grid:
    if any(isinstance(row, set | frozenset) for row in rows):
        raise ValueError("a set has no order, so it cannot be a row")
    if any(isinstance(row, Mapping) for row in rows):
        return _from_records(rows)
    if all(hasattr(row, "iloc") and row.ndim == 1 for row in rows):
        # Series with the same labels line up by them, as they do in a frame.
        labels = set(rows[0].index)
        if all(len(row) == len(labels) and set(row.index) == labels for row in rows):
            return _from_records([dict(zip(r.index, _cells_of(r), strict=True)) for r in rows])
    return _core.Grid.from_cells([[cell_text(cell) for cell in _cells_of(row)] for row in rows])


def _from_records(records: list[Any]) -> _core.Grid:
    if not all(isinstance(record, Mapping) for record in records):
        raise ValueError("some rows are dicts and some are not")
    keys = list({key: None for record in records for key in record})
    cells = [[cell_text(record.get(key)) for key in keys] for record in records]
    return _core.Grid.from_cells(cells).with_labels([], list(map(str, keys)))


def _cells_of(line: Any) -> Iterable[Any]:
    """Each in its own type: as a Python float, a float32 would gain digits."""
    if isinstance(line, bytes):
        return line.decode()
    cells = getattr(line, "array", line)
    narrow = getattr(getattr(cells, "dtype", None), "numpy_dtype", None)
    if narrow is not None and narrow.kind == "f":
        return list(cells.to_numpy(dtype=narrow, na_value=float("nan")))
    if hasattr(cells, "categories"):
        values = [*_cells_of(cells.categories), None]
        return [values[code] for code in cells.codes]
    return list(cells)


def _from_array(array: Any) -> _core.Grid:
    import numpy as np

    if np.ma.isMaskedArray(array) and (array.dtype.names or np.ma.is_masked(array)):
        array = np.ma.array(np.asarray(array), mask=np.ma.getmaskarray(array))
    else:
        array = np.asarray(array)
    if names := array.dtype.names:
        if array.ndim != 1:
            raise ValueError("a structured array must have one dimension: a record is a row")
        rows = list(zip(*(array[name] for name in names), strict=True))
        return _from_rows(rows).with_labels([], list(names)) if rows else to_grid([])
    if array.ndim == 1 and array.dtype.kind not in "biuf":
        return _from_line(list(array))
    table = np.atleast_2d(array)
    if table.ndim != 2:
        raise ValueError(f"the array has {table.ndim} dimensions, and a grid has two")
    if np.ma.isMaskedArray(table) or table.dtype.kind not in "biuf":
        return _core.Grid.from_cells([[cell_text(cell) for cell in row] for row in table])
    if table.size and table.dtype.kind != "f" and int(table.max()) - int(table.min()) == 1:
        # Boards are the largest arrays, and need no sorting.
        values, codes = np.array([table.min(), table.max()]), table == table.max()
    else:
        values, codes = np.unique(table.ravel(), return_inverse=True)
    texts = [cell_text(value) for value in values]
    return _core.Grid.from_codes(
        table.shape[0], table.shape[1], codes.astype(np.uint32).tobytes(), texts
    )


def _from_line(items: list[Any]) -> _core.Grid:
    """An array of one dimension is one row, even of strings, as in a .npy file."""
    if any(map(is_row, items)):
        return to_grid(items)
    texts = [cell_text(item) for item in items]
    if (
        len(texts) > 1
        and all(isinstance(item, str | bytes) for item in items)
        and all(len(text) == len(texts[0]) > 1 for text in texts)
        and len(set("".join(texts))) <= 2
    ):
        raise ValueError(
            "the strings could be rows, or the cells of one row: give a list of them, or a list in a list"
        )
    return _core.Grid.from_cells([texts])


def _from_series(series: Any) -> _core.Grid:
    """Also an index, a categorical or another of pandas' arrays."""
    grid = _from_line(list(_cells_of(series)))
    is_labelled = hasattr(series, "iloc") and not any(map(is_row, series))
    return grid.with_labels([], list(map(str, series.index))) if is_labelled else grid


def _from_frame(frame: Any) -> _core.Grid:
    import numpy as np

    types = set(frame.dtypes)
    # One array for columns of other types would round large integers, and widen a float32.
    if len(types) == 1 and isinstance(types.pop(), np.dtype):
        grid = _from_array(frame.to_numpy())
    else:
        columns = [map(cell_text, _cells_of(column)) for _, column in frame.items()]
        grid = _core.Grid.from_cells([list(row) for row in zip(*columns, strict=True)])
    return grid.with_labels(list(map(str, frame.index)), list(map(str, frame.columns)))


def is_row(value: Any) -> bool:
    is_cell = isinstance(value, str | bytes) or getattr(value, "shape", None) == ()
    return type(value).__name__ in ("void", "record") or (
        isinstance(value, Iterable) and not is_cell
    )


def to_grid(value: Any, like: Any = None) -> _core.Grid:
    """A graph with the same nodes as the graph `like` takes their order from it."""
    if isinstance(value, _core.Grid):
        return value
    if isinstance(value, Mapping) and "cells" in value:
        labels = (list(map(str, value.get(f"{axis}_labels", []))) for axis in ("row", "column"))
        return to_grid(value["cells"]).with_labels(*labels)
    if is_graph(value):
        return _from_graph(
            value, list(like if is_graph(like) and set(like) == set(value) else value)
        )
    for attribute, convert in [
        ("tocoo", _from_sparse),
        ("iterrows", _from_frame),
        ("factorize", _from_series),
        ("__array_interface__", _from_array),
        ("__array__", _from_array),
    ]:
        if hasattr(value, attribute):
            return convert(value)
    if not is_row(value) or isinstance(value, Mapping | set | frozenset):
        raise ValueError(f"a grid cannot be made from {type(value).__name__}")
    rows = list(value)
    if all(isinstance(row, str) for row in rows):
        return _core.Grid.from_rows(rows)
    if not any(map(is_row, rows)):
        rows = [rows]
    if not all(is_row(row) or isinstance(row, str | bytes) for row in rows):
        raise ValueError("some items are rows and some are single cells")
    return _from_rows(rows)
