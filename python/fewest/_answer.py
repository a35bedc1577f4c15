from __future__ import annotations

import json
import os
import warnings
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from fewest import _core
from fewest._call import Inputs, call

if TYPE_CHECKING:
    from typing_extensions import Unpack

Move = dict[str, Any]


class PrintOptions(TypedDict, total=False):
    """Sizes are text such as "3mm", or numbers in the sheet's unit."""

    bleed: str | float | None
    safe: str | float | None
    marks: bool


def _exact(text: str) -> float | Decimal:
    """A float, unless that would lose digits."""
    return float(text) if Decimal(repr(float(text))) == Decimal(text) else Decimal(text)


def parsed(text: bytes) -> Any:
    return json.loads(text, parse_float=_exact)


class Generated(dict[str, Any]):
    """The arguments of a generated puzzle. `par` is its proven minimum, or None for a near miss."""

    def __init__(
        self,
        puzzle: Any = (),
        par: int | None = None,
        solution: list[Move] | None = None,
        edge_case: str | None = None,
    ) -> None:
        super().__init__(puzzle)
        self.par, self.solution, self.edge_case = par, solution, edge_case


@dataclass(frozen=True)
class Answer:
    """The fields of a JSON answer. `count` is the minimum only when `status` is "optimal"."""

    _puzzle: _core.Puzzle = field(repr=False, compare=False)
    _json: bytes = field(repr=False, compare=False)
    status: Literal["optimal", "feasible", "stopped", "impossible"]
    count: int | None = None
    lower_bound: int | None = None
    moves: list[Move] | None = field(default=None, repr=False)
    reason: str | None = None
    certified: bool = field(default=False, repr=False)
    certificate: dict[str, Any] | None = field(default=None, repr=False)
    proof: str | None = field(default=None, repr=False)
    notes: list[str] = field(default_factory=list, repr=False)
    target: int | None = field(default=None, repr=False)
    row_order: list[int] | None = field(default=None, repr=False)
    column_order: list[int] | None = field(default=None, repr=False)
    row_labels: list[str] | None = field(default=None, repr=False)
    column_labels: list[str] | None = field(default=None, repr=False)
    rounds: list[list[int]] | None = field(default=None, repr=False)
    cell_order: list[int] | None = field(default=None, repr=False)
    flipped_rows: list[int] | None = field(default=None, repr=False)
    flipped_columns: list[int] | None = field(default=None, repr=False)

    creases: list[str] | None = field(default=None, repr=False)
    unit: str | None = field(default=None, repr=False)
    puzzle: dict[str, Any] | None = field(default=None, repr=False)

    ways: int | None = field(default=None, repr=False)
    endings: int | None = field(default=None, repr=False)
    plans: list[list[Move]] | None = field(default=None, repr=False)

    def _inputs(self) -> Inputs:
        return [("puzzle", self._puzzle), ("answer", _core.Input.text(self._json))]

    def _shown(self, form: str, **options: Any) -> bytes:
        return call("show", self._inputs(), {**options, "form": form})[0]

    def json(self) -> str:
        """The answer as the command writes it."""
        return self._json.decode()

    def plain(self) -> str:
        """The count, then one move a line, as judges ask."""
        return self._shown("plain").decode()

    def table(self, form: Literal["csv", "tsv", "mtx"] = "csv") -> str:
        """The source as the plan leaves it. A file's cells stay as they were typed."""
        return self._shown(form).decode()

    def checklist(self) -> str:
        """The steps as CSV, one a row."""
        return self._shown("checklist").decode()

    def fold(self) -> str:
        """A FOLD file of the sheet, with a frame for each step."""
        return self._shown("fold").decode()

    def stack(self) -> list[dict[str, Any]] | None:
        """The folded panels from leaf 1 on, with their page numbers."""
        if self.moves is None or self.row_order is not None:
            return None
        leaves: list[dict[str, Any]] = parsed(self._shown("stack"))
        return leaves

    def svg(self, *, puzzle_only: bool = False) -> str:
        """A printable sheet of the steps, or with `puzzle_only` of the start, the goal and par."""
        return self._shown("svg", puzzle_only=puzzle_only).decode()

    def template_pdf(self, **options: Unpack[PrintOptions]) -> bytes:
        """A print template at true size: the outside and the inside of a sheet that has sizes."""
        return self._shown("template-pdf", **options)

    def template_svg(self, **options: Unpack[PrintOptions]) -> str:
        """The same template as one drawing, with its guides on a layer of their own."""
        return self._shown("template", **options).decode()

    def impose(
        self, pages: bytes | str | os.PathLike[str], **options: Unpack[PrintOptions]
    ) -> bytes:
        """The sheet's two sides as a PDF, with the pages of that PDF on their panels."""
        given = (
            _core.Input.text(pages)
            if isinstance(pages, bytes)
            else _core.Input.file(os.fspath(pages))
        )
        sheet, _, remarks = call("impose", [*self._inputs(), ("impose", given)], options)
        for remark in remarks:
            warnings.warn(remark, stacklevel=2)
        return sheet

    def printing(self, **options: Unpack[PrintOptions]) -> str:
        """The size of those PDFs' pages, and how to set a printer for them."""
        return self._shown("printing", **options).decode()

    def html(self, *, puzzle_only: bool = False) -> str:
        """A page on which to watch the plan and play the puzzle; with `puzzle_only`, only to play."""
        return self._shown("html", puzzle_only=puzzle_only).decode()

    def __str__(self) -> str:
        return self._shown("text").decode()

    def _repr_svg_(self) -> str:
        return self.svg()


def answer_from(puzzle: _core.Puzzle, text: bytes, arguments: Any = None) -> Answer:
    fields = {**parsed(text), "puzzle": arguments}
    for warning in fields.get("warnings", []):
        # The caller's own line is above `_solve` and the function that it called.
        warnings.warn(warning, stacklevel=4)
    for name in {"ways", "endings"} & set(fields):
        # int() alone refuses text of over 4,300 digits.
        fields[name] = int(Decimal(fields[name]))
    return Answer(
        puzzle, text, **{k: v for k, v in fields.items() if k in Answer.__dataclass_fields__}
    )


@dataclass(frozen=True)
class Verdict:
    """What a replay found. It is true exactly when the plan works."""

    works: bool
    bad_move: int | None
    reason: str

    def __bool__(self) -> bool:
        return self.works


@dataclass(frozen=True)
class Judgement:
    """It is true exactly when the output is accepted."""

    ruling: Literal["accepted", "wrong_answer", "badly_formed", "faulty_test"]
    reason: str

    def __bool__(self) -> bool:
        return self.ruling == "accepted"


@dataclass(frozen=True)
class Verification:
    """It is true exactly when all that the answer claims is."""

    result: Literal["verified", "rejected", "no_certificate"]
    reason: str

    def __bool__(self) -> bool:
        return self.result == "verified"
