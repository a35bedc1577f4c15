"""Written by scripts/option_types.py from the table of options."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Literal, TypedDict


class SwapsOptions(TypedDict, total=False):
    pair: bool | None
    digits: int | None
    adjacent: bool | None
    cells: bool | None
    along: Any | None
    fixed: str | float | Decimal | None
    flips: bool | None
    only: Literal["rows", "columns", "flips"] | None
    wild: str | float | Decimal | None
    match_labels: bool | None
    from_one: bool | None
    puzzle_only: bool | None
    link: str | float | Decimal | None
    ways: bool | None
    plans: int | None
    certificate: bool | None
    any_plan: bool | None
    format: str | float | Decimal | None
    encoding: str | float | Decimal | None
    header: bool | None
    labels: bool | None
    skip: int | None
    blanks: Literal["keep", "trim", "drop"] | None
    decimal: Literal["comma", "point"] | None
    graph: int | None
    tab: str | float | Decimal | None
    spelling: Literal["exact", "loose", "day-first"] | None
    vertices: Literal["listed", "natural"] | None
    weight: str | float | Decimal | None
    colour: str | float | Decimal | None
    directed: bool | None
    repeats: Literal["add", "once"] | None
    to_format: str | float | Decimal | None
    to_encoding: str | float | Decimal | None
    to_header: bool | None
    to_labels: bool | None
    to_skip: int | None
    to_blanks: Literal["keep", "trim", "drop"] | None
    to_decimal: Literal["comma", "point"] | None
    to_graph: int | None
    to_tab: str | float | Decimal | None
    threads: int | None


class FoldsOptions(TypedDict, total=False):
    unit: Literal["mm", "cm", "in", "pt"] | None
    shown_unit: Literal["mm", "cm", "in", "pt"] | None
    cover: int | tuple[int, int] | None
    binding: Literal["left", "right", "top"] | None
    from_one: bool | None
    stack: bool | None
    puzzle_only: bool | None
    link: str | float | Decimal | None
    ways: bool | None
    plans: int | None
    certificate: bool | None
    format: str | float | Decimal | None
    encoding: str | float | Decimal | None
    frame: int | None
    threads: int | None


class LeafletOptions(TypedDict, total=False):
    sheet: str | float | Decimal | None
    finished: str | float | Decimal | None
    panels: int | None
    binding: Literal["left", "right", "top"] | None
    numbering: Literal["leaves", "spread"] | None
    allowance: str | float | Decimal | None
    from_one: bool | None
    link: str | float | Decimal | None
    certificate: bool | None
    time_limit: float | None
    threads: int | None


class GenerateOptions(TypedDict, total=False):
    size: int | tuple[int, int] | None
    moves: int | tuple[int, int] | None
    number: int | None
    unique: bool | None
    impossible: bool | None
    seed: int | None
    pins: Iterable[Any] | None
    numbered: bool | None
    solutions: bool | None
    partial: bool | None
    symmetric: bool | None
    adjacent: bool | None
    cells: bool | None
    flips: bool | None
    only: Literal["rows", "columns", "flips"] | None
    wild: str | float | Decimal | None
    match_labels: bool | None
    layers: Literal["all", "some"] | None
    from_one: bool | None
    require_moves: bool | None
    edge_cases: bool | None
    time_limit: float | None
    threads: int | None
