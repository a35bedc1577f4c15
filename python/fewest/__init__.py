"""Provably fewest swaps and folds for grid puzzles. Bad input raises InputError, a ValueError."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal

from fewest import _core
from fewest._answer import (
    Answer,
    Generated,
    Judgement,
    Move,
    Verdict,
    Verification,
    answer_from,
    parsed,
)
from fewest._call import (
    ABOUT,
    Inputs,
    as_json,
    call,
    edges_of,
    require_known,
    target_input,
    to_puzzle,
)
from fewest._convert import to_input
from fewest._error import Choice, InputError

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from fewest._options import FoldsOptions, GenerateOptions, LeafletOptions, SwapsOptions

__all__ = [
    "Answer",
    "Choice",
    "Generated",
    "InputError",
    "Judgement",
    "Verdict",
    "Verification",
    "check",
    "folds",
    "generate",
    "judge",
    "leaflet",
    "leaflet_folds",
    "link",
    "open_link",
    "package",
    "read",
    "read_pair",
    "swaps",
    "token_swaps",
    "verify",
    "worksheet",
]
__version__: str = ABOUT["version"]

_File = str | os.PathLike[str]


def _solve(
    puzzle: _core.Puzzle, after: Iterable[Move] | None, options: Mapping[str, Any]
) -> Answer:
    inputs: Inputs = [("puzzle", puzzle)]
    if after is not None:
        inputs.append(("after", as_json(list(after))))
    return answer_from(puzzle, call("solve", inputs, options)[0])


def read(file: _File, **options: Any) -> _core.Grid:
    """One grid alone, from a path or from text. `swaps` reads its two files together, which is surer."""
    require_known(options, "swaps")
    return call("load", [("source", to_input(file))], options)[1].grids()[0]


def read_pair(file: _File, **options: Any) -> tuple[_core.Grid, _core.Grid]:
    """A source and then its target, as judges give them."""
    require_known(options, "swaps")
    grids = call("load", [("source", to_input(file))], {**options, "pair": True})[1].grids()
    if len(grids) != 2:
        raise InputError("this is not a pair of grids")
    return grids[0], grids[1]


def swaps(
    source: Any,
    target: Any = None,
    symmetric: bool | None = None,
    time_limit: float | None = None,
    *,
    targets: Iterable[Any] | None = None,
    after: Iterable[Move] | None = None,
    **options: Unpack[SwapsOptions],
) -> Answer:
    """The fewest swaps of rows and columns that turn `source` into `target`, or the nearest of `targets`.

    A grid is a list of rows, text, a path, a NumPy array, a SciPy sparse matrix, a pandas frame or
    a NetworkX graph. A target may also be "chessboard" or "prism", and a JSON puzzle brings its own.
    With `after`, the moves already played, the answer is the rest. The options are the command's.
    """
    require_known(options, "swaps")
    grids = {"source": source, "target": target, "targets": targets, "symmetric": symmetric}
    return _solve(to_puzzle({**options, **grids}), after, {**options, "time_limit": time_limit})


def token_swaps(
    graph: Any, mapping: Mapping[Any, Any], time_limit: float | None = 1, *, threads: int = 0
) -> list[tuple[Any, Any]]:
    """Swaps along the edges of a NetworkX or rustworkx graph, that take the token at each key of `mapping` to its value.

    Other tokens may end anywhere. The plan is shortened until it is proven or the time is up; `swaps`
    with `along` also gives the bound. Raises InputError if there is no way.
    """
    edges = edges_of(graph)
    vertices = list(
        dict.fromkeys([*(end for edge in edges for end in edge), *mapping, *mapping.values()])
    )
    place = {vertex: index for index, vertex in enumerate(vertices)}
    target: list[int | str] = ["?"] * len(vertices)
    for start, end in mapping.items():
        if target[place[end]] != "?":
            raise InputError(f"two tokens cannot both end at {end!r}")
        target[place[end]] = place[start]
    if not vertices:
        return []
    puzzle: dict[str, Any] = {
        "source": [list(range(len(vertices)))],
        "target": [target],
        "along": [(place[a], place[b]) for a, b in edges],
        "wild": "?" if "?" in target else None,
    }
    answer = swaps(**puzzle, time_limit=time_limit, threads=threads)
    if answer.status == "impossible":
        raise InputError("the graph has no path from some token to its place")
    moves = answer.moves if answer.moves is not None else swaps(**puzzle, any_plan=True).moves
    if moves is None:
        raise InputError("the plan has too many swaps to list")
    return [(vertices[move["a"][1]], vertices[move["b"][1]]) for move in moves]


def folds(
    creases: Any = None,
    widths: Iterable[Any] | None = None,
    heights: Iterable[Any] | None = None,
    layers: Literal["all", "some"] | None = None,
    allowance: float | Decimal | str | None = None,
    time_limit: float | None = None,
    *,
    pages: Any = None,
    order: Any = None,
    after: Iterable[Move] | None = None,
    **options: Unpack[FoldsOptions],
) -> Answer:
    """The fewest folds that finish a sheet: a list of strings of u, d and ?, text, or a path.

    `pages` and `order` are grids of the front page, or the leaf, wanted on each panel, with None
    for a free one. With either, `creases` may be left out. A size may be text such as "3 5/8 in".
    `after` and the options are as for `swaps`.
    """
    require_known(options, "folds")
    paper = {"widths": widths, "heights": heights, "layers": layers, "allowance": allowance}
    puzzle = to_puzzle({**options, **paper, "creases": creases, "pages": pages, "order": order})
    return _solve(puzzle, after, {**options, "time_limit": time_limit})


def leaflet(fold: str, **options: Unpack[LeafletOptions]) -> Answer:
    """The panels, pages and folds of a named fold, from its flat `sheet` or its `finished` size.

    A size is a paper name or text such as "297x210mm". The answer's `puzzle` holds the arguments
    for `folds` and `check`, in millimetres.
    """
    require_known(options, "leaflet")
    reading, puzzle, _ = call("read", [], {**options, "fold": fold})
    text = call("solve", [("puzzle", puzzle)], options)[0]
    return answer_from(puzzle, text, parsed(reading)["puzzle"])


def leaflet_folds() -> dict[str, str]:
    """Each name that `leaflet` takes, with a summary."""
    return {fold["name"]: fold["summary"] for fold in ABOUT["leafletFolds"]}


def check(puzzle: Mapping[str, Any], plan: Answer | Iterable[Move]) -> Verdict:
    """Replays a plan. `puzzle` holds the arguments of `swaps` or `folds`, by name."""
    moves = as_json(plan.moves if isinstance(plan, Answer) else list(plan))
    fields = json.loads(call("check", [("puzzle", to_puzzle(puzzle)), ("plan", moves)], {})[0])
    return Verdict(fields["works"], fields.get("bad_move"), fields.get("reason", ""))


def verify(puzzle: Mapping[str, Any], answer: Answer | Mapping[str, Any] | _File) -> Verification:
    """Runs no solver: checks an answer's moves, and its bound by its certificate."""
    given = answer.json() if isinstance(answer, Answer) else answer
    text = as_json(given) if isinstance(given, Mapping) else to_input(given)
    inputs: Inputs = [("puzzle", to_puzzle(puzzle)), ("answer", text)]
    return Verification(**json.loads(call("verify", inputs, {})[0]))


def judge(
    puzzle: Mapping[str, Any],
    output: _File,
    expected: _File | None = None,
    *,
    from_one: bool = False,
    require_moves: bool = False,
    time_limit: float | None = 60,
) -> Judgement:
    """Rules on a contestant's output: a count, a count and its moves, or -1."""
    inputs: Inputs = [("puzzle", to_puzzle(puzzle)), ("output", to_input(output))]
    if expected is not None:
        inputs.append(("expected", to_input(expected)))
    options = {"from_one": from_one, "require_moves": require_moves, "time_limit": time_limit}
    text = call("judge", inputs, options)[0]
    return Judgement(**json.loads(text))


def link(puzzle: Mapping[str, Any], address: str) -> str:
    """The link that opens the puzzle in a studio at that address."""
    return call("link", [("puzzle", to_puzzle(puzzle))], {"link": address})[0].decode()


def open_link(address: str) -> dict[str, Any]:
    """The puzzle in a link, as arguments for `swaps` or `folds`."""
    puzzle: dict[str, Any] = parsed(call("open_link", [], {"link": address})[0])["puzzle"]
    # Left unsaid, `swaps` would judge the labels afresh.
    return {"match_labels": False, **puzzle} if isinstance(puzzle.get("source"), dict) else puzzle


def worksheet(
    puzzles: Iterable[Mapping[str, Any]],
    *,
    title: str = "",
    link: str | None = None,
    time_limit: float | None = None,
) -> str:
    """One HTML page to print for a class: the puzzles by rising par, then their answers.

    Each puzzle is as for `check`, or from `generate`, and has `time_limit` to itself. With `link`,
    the address of a studio, each has a QR code that opens it there.
    """
    inputs: Inputs = [("puzzle", to_puzzle(puzzle)) for puzzle in puzzles]
    options = {"title": title, "link": link, "time_limit": time_limit}
    return call("worksheet", inputs, options)[0].decode()


def _generate(kind: str, target: Any, targets: Any, options: Mapping[str, Any]) -> Any:
    inputs: Inputs = [] if target is None else [("target", target_input(target))]
    if isinstance(targets, str | os.PathLike):
        inputs.append(("targets", to_input(targets)))
    elif targets is not None:
        # In a list of words, "prism" is a word.
        inputs += [("target", target_input([t] if isinstance(t, str) else t)) for t in targets]
    if kind not in ("swaps", "folds") or (kind == "swaps") != bool(inputs):
        raise InputError("kind must be 'swaps', with a target, or 'folds', without one")
    reply = json.loads(call("generate", inputs, options)[0])
    for warning in reply["warnings"]:
        warnings.warn(warning, stacklevel=3)
    return reply


def generate(
    kind: Literal["swaps", "folds"],
    *,
    target: Any = None,
    targets: Iterable[Any] | _File | None = None,
    **options: Unpack[GenerateOptions],
) -> list[Generated]:
    """Distinct puzzles whose proven minimum is `moves`, as arguments for `swaps` or `folds`.

    With a pair for `moves` the pars rise from one to the other, by default one puzzle each. A pin
    is a row and a column, "corners", "centre" or a value of the target. Each of `targets`, which
    are words, grids or a file of them, gets its own puzzles.
    Raises InputError, with the range that can be reached, if there are not as many; with `partial`
    it warns instead, unless there are none.
    """
    require_known(options, "generate swaps", "generate folds")
    return [Generated(**made) for made in _generate(kind, target, targets, options)["made"]]


def package(
    kind: Literal["swaps", "folds"],
    *,
    target: Any = None,
    targets: Iterable[Any] | _File | None = None,
    title: str = "",
    **options: Unpack[GenerateOptions],
) -> dict[str, str]:
    """A whole contest problem of such puzzles, in the Kattis format: each file's text, by its path."""
    require_known(options, "generate swaps", "generate folds")
    reply = _generate(kind, target, targets, {**options, "title": title, "package": "problem"})
    files: dict[str, str] = reply["files"]
    return files
