"""Keywords to the library's settings and inputs, by its table of options."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

from fewest import _core
from fewest._convert import is_graph, is_row, to_grid, to_input

Inputs = list[tuple[str, _core.Input | _core.Grid | _core.Puzzle | str]]

ABOUT: dict[str, Any] = json.loads(_core.call("about", [], [])[0])
_ROWS = {row["name"]: row for row in ABOUT["options"]}
_RENAMED = {"any_plan": "any", "pins": "pin"}
# What stands between the two numbers of a pair.
_PAIRS = {"size": "x", "moves": "-", "cover": ",", "pin": ","}


def keywords_of(*verbs: str) -> set[str]:
    names = {
        row["name"]
        for row in ABOUT["options"]
        if set(verbs) & set(row["verbs"]) and row["use"] != "command_only"
    }
    return names | {keyword for keyword, name in _RENAMED.items() if name in names}


def require_known(options: Iterable[str], *verbs: str) -> None:
    if unknown := set(options) - keywords_of(*verbs):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def _texts(name: str, value: Any) -> list[str]:
    kind = _ROWS[name]["type"]
    if kind in ("flag", "yes_or_no"):
        return [value if isinstance(value, str) else str(bool(value))]
    if kind == "list" and not is_row(value) and name != "pin":
        raise ValueError(f"{name} must be a list")
    items = value if kind == "list" and is_row(value) else [value]
    return [
        _PAIRS[name].join(map(str, item)) if name in _PAIRS and is_row(item) else str(item)
        for item in items
    ]


def call(
    verb: str, inputs: Inputs, options: Mapping[str, Any]
) -> tuple[bytes, _core.Puzzle, list[str]]:
    given = {_RENAMED.get(key, key): value for key, value in options.items() if value is not None}
    settings = [(name, text) for name, value in given.items() for text in _texts(name, value)]
    return _core.call(verb, settings, inputs)


def as_json(value: Any) -> _core.Input:
    text = json.dumps(value, default=lambda v: v.tolist() if hasattr(v, "tolist") else str(v))
    return _core.Input.text(text)


def edges_of(graph: Any) -> list[tuple[Any, Any]]:
    """Of a rustworkx graph, a NetworkX graph, or a list of pairs."""
    pairs = (
        graph.edge_list()
        if hasattr(graph, "edge_list")
        else graph.edges()
        if is_graph(graph)
        else graph
    )
    return [(a, b) for a, b in pairs]


def as_edges(graph: Any) -> _core.Input:
    return as_json({"source": edges_of(graph) or [(0, 0)]})


def grid_input(value: Any, like: Any = None) -> _core.Input | _core.Grid:
    return to_input(value) if isinstance(value, str | os.PathLike) else to_grid(value, like)


def target_input(value: Any, source: Any = None) -> _core.Input | _core.Grid | str:
    is_named = isinstance(value, str) and value in ABOUT["targets"]
    return value if is_named else grid_input(value, source)


def _swap_puzzle(arguments: Mapping[str, Any]) -> _core.Puzzle:
    source, target = arguments["source"], arguments.get("target")
    targets = [*([] if target is None else [target]), *(arguments.get("targets") or [])]
    options = {k: v for k, v in arguments.items() if k in keywords_of("swaps") and v is not None}
    graphs = [is_graph(grid) for grid in (source, *targets)]
    if any(graphs):
        options.setdefault("match_labels", False)
    if all(graphs) and not any(options.get(rule) for rule in ("cells", "flips", "only")):
        options.setdefault("symmetric", True)
    inputs: Inputs = [("source", grid_input(source))]
    inputs += [("target", target_input(each, source)) for each in targets]
    if (along := options.pop("along", None)) is not None:
        inputs.append(
            ("along", to_input(along) if isinstance(along, str | os.PathLike) else as_edges(along))
        )
    return call("load", inputs, {**options, "keep_text": True})[1]


def _fold_puzzle(arguments: Mapping[str, Any]) -> _core.Puzzle:
    inputs: Inputs = []
    for part in ("creases", "pages", "order"):
        value = arguments.get(part)
        if isinstance(value, str | os.PathLike):
            inputs.append((part, to_input(value)))
        elif part == "creases" and is_row(value):
            strings = ["".join(map(str, s)) if is_row(s) else str(s) for s in value or []]
            inputs.append((part, as_json({part: strings})))
        elif part == "creases" and value is not None:
            raise ValueError(f"a sheet cannot be made from {type(value).__name__}")
        elif value is not None:
            inputs.append(
                (part, as_json(value.to_numpy() if hasattr(value, "to_numpy") else value))
            )
    return call("load", inputs, {k: v for k, v in arguments.items() if k in keywords_of("folds")})[
        1
    ]


def to_puzzle(arguments: Mapping[str, Any]) -> _core.Puzzle:
    """From the arguments of `swaps` or `folds`, by name. Other keys are the caller's own notes."""
    if "creases" in arguments or ("source" not in arguments and {"pages", "order"} & {*arguments}):
        return _fold_puzzle(arguments)
    if "source" not in arguments:
        raise ValueError("a puzzle has 'creases', or 'source' and 'target'")
    return _swap_puzzle(arguments)
