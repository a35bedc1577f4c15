"""Check an answer of fewest and its certificate, with none of fewest's code.

    python3 verify.py PUZZLE.json ANSWER.json

It follows docs/methods/certificates.md, and exits as `fewest verify` does:

    0  the moves, the count, the status and the bound are true
    1  one of them is not, or the certificate does not show it
    2  a file is malformed, or holds something that is not covered here
    3  the moves are right, but there is no certificate

Of the other fields of an answer it checks `target` and the three orders. It passes over words,
marks, labels, sizes and the letters chosen for open creases, and refuses the rest.

Not covered: flips, wild cells, digits, some layers, a wanted stack, units, plans too long to be
listed, and infinity or emoji in a cell. There is no limit on the work.
"""

import heapq
import json
import math
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, combinations
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Cells = list[list[Hashable]]
Window = tuple[int, ...]  # The left, right, top and bottom lines.
Colours = tuple[list[int], list[int]]  # Of the source's points, and of the target's places.

# Every bound is a whole number, or this. It is only ever compared, or added to.
NEVER = math.inf
Bound = int | float

NUMBER = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,15})?"
MISSING = ["", "NA", "NaN", "nan", "NAN", "-nan", "N/A", "#N/A", "<NA>"]
TRUTHS: dict[str, Hashable] = {"true": 1, "True": 1, "TRUE": 1, "false": 0, "False": 0, "FALSE": 0}


class Rejected(Exception):
    """A claim is false, or is not shown."""


class Refused(Exception):
    """The input is malformed, or is not covered."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Rejected(complaint)


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise Refused(complaint)


def whole(number: Any) -> int:
    expect(type(number) is int and 0 <= number < 2**63, f"{number!r} is not a whole number")
    return int(number)


def listed(items: Any) -> list[Any]:
    expect(isinstance(items, list), f"{items!r} is not a list")
    return list(items)


def only_fields(fields: Json, covered: str) -> None:
    """An unknown field might be a rule, so it is not passed over."""
    for name in fields.keys() - covered.split():
        raise Refused(f"the field {name!r} is not covered")


class Numbers:
    """One list of a proof, taken from the front."""

    def __init__(self, proof: Json, name: str) -> None:
        self.name, self.rest = name, proof.get(name, [])[::-1]

    def take(self, limit: int) -> int:
        require(self.rest, f"{self.name} ends too soon")
        require(self.rest[-1] < limit, f"{self.rest[-1]} is too large in {self.name}")
        return int(self.rest.pop())


# Grids


def plain_number(number: Any) -> bool:
    """Fewest takes a decimal of 15 digits or more for a rounded binary float."""
    if isinstance(number, Decimal):
        return len(number.as_tuple().digits) < 15 and abs(number.adjusted()) < 15
    return type(number) is int


def value(cell: Any) -> Hashable:
    if cell is None or cell in MISSING:
        return None
    if isinstance(cell, int | Decimal):
        return Decimal(cell)
    unusual = re.search("[\u2212\ufe0f]|^[+-]?(inf|Inf|Infinity)$", cell)
    expect(not unusual, f"the cell {cell!r} is not covered")
    if re.fullmatch(NUMBER, cell) and not re.fullmatch("0[0-9]+", cell):
        return Decimal(cell)
    return TRUTHS.get(cell, unicodedata.normalize("NFC", cell))


@dataclass
class Grid:
    cells: Cells
    labels: Cells  # Of the rows and of the columns; empty where there are none.
    signs: dict[Hashable, int] = field(default_factory=dict)  # What # and . or + and - stand for.

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.cells), len(self.cells[0])


def read_grid(given: Any, with_labels: bool) -> Grid:
    fields = given if isinstance(given, dict) else {"cells": given}
    only_fields(fields, "cells row_labels column_labels")
    rows = [row if isinstance(row, str) else listed(row) for row in listed(fields["cells"])]
    strings = [row for row in rows if isinstance(row, str)]
    expect(all(map(str.isascii, strings)), "a row in one string is covered only if it is ASCII")
    cells = [[value(cell) for cell in row] for row in rows]
    expect(cells and all(len(row) == len(cells[0]) > 0 for row in cells), "a grid is no rectangle")
    meanings: list[dict[Hashable, int]] = [{"#": 1, ".": 0}, {"+": 1, "-": -1}]
    signs = next((each for each in meanings if set(flat(cells)) <= each.keys()), {})
    grid = Grid([[signs.get(cell, cell) for cell in row] for row in cells], [[], []], signs)
    for axis, name in enumerate(("row_labels", "column_labels")):
        if with_labels and fields.get(name):
            labels = listed(fields[name])
            expect(len(labels) == grid.shape[axis], f"{name} has the wrong length")
            expect(all(isinstance(label, str) for label in labels), "a label is no string")
            grid.labels[axis] = [label if label in MISSING else value(label) for label in labels]
    return grid


def prism(n: int) -> Grid:
    def joined(i: int, j: int) -> bool:
        closes_a_ring = {i, j} in ({0, n // 2 - 1}, {n // 2, n - 1})
        return abs(i - j) == 1 or i + j == n - 1 or closes_a_ring

    return Grid([[int(joined(i, j)) for j in range(n)] for i in range(n)], [[], []])


def flat(cells: Cells) -> list[Hashable]:
    return [cell for row in cells for cell in row]


def is_chessboard(cells: Cells) -> bool:
    shades = {((r + c) % 2, cell) for r, row in enumerate(cells) for c, cell in enumerate(row)}
    return len(shades) == len(set(flat(cells))) == min(2, len(flat(cells)))


def swaps_in(order: Sequence[int]) -> int:
    """The points of a permutation, less its cycles."""
    left, cycles = set(order), 0
    while left:
        point, cycles = order[left.pop()], cycles + 1
        while point in left:
            left.remove(point)
            point = order[point]
    return len(order) - cycles


# Swaps


class Swaps:
    """A source, its rules, and one of its targets."""

    def __init__(self, puzzle: Json, target: Any) -> None:
        self.symmetric = puzzle.get("symmetric") or target == "prism"
        self.adjacent, self.cells = puzzle.get("adjacent"), puzzle.get("cells")
        self.cells = self.cells or "along" in puzzle
        only = puzzle.get("only")
        expect(only in (None, "rows", "columns"), f"only {only!r} is not covered")
        expect(not (self.symmetric and only), "symmetric excludes only")
        others = self.symmetric or only or puzzle.get("match_labels")
        expect(not (self.cells and others), "cells goes only with adjacent")
        self.still = (only == "columns", only == "rows")
        self.source = read_grid(puzzle["source"], puzzle.get("match_labels", False))
        self.rows, self.columns = self.source.shape
        square = self.rows == self.columns
        self.name = target if target in ("chessboard", "prism") else "grid"
        if self.name == "grid":
            self.target = read_grid(target, puzzle.get("match_labels", False))
            self.fits = self.target.shape == self.source.shape
        elif self.name == "prism":
            self.fits = square and self.rows % 2 == 0 and self.rows >= 6
            self.target = prism(self.rows if self.fits else 6)
        else:
            self.fits = True
        expect(square or not puzzle.get("symmetric"), "symmetric needs a square grid")
        # Neighbouring cells in two dimensions are bounded as if any two could be swapped.
        self.stepwise = self.adjacent and (not self.cells or 1 in self.source.shape)
        fixed = [value(puzzle["fixed"])] if "fixed" in puzzle else []
        self.fixed = [self.source.signs.get(cell, cell) for cell in fixed]
        expect(self.cells or not self.fixed, "fixed needs cells")
        expect(not (self.adjacent and "along" in puzzle), "along excludes adjacent")
        self.edges = self.edges_in(puzzle)
        self.in_a_line = "along" in puzzle and all(abs(a - b) <= 1 for a, b in puzzle["along"])

    def edges_in(self, puzzle: Json) -> set[tuple[int, int]] | None:
        """Both ways round, and without those at a fixed cell. None unless cells go step by step."""
        values, width = flat(self.source.cells), self.columns
        if "along" in puzzle:
            edges = [(whole(a), whole(b)) for a, b in listed(puzzle["along"])]
            expect(all(max(edge) < len(values) for edge in edges), "an edge leaves the grid")
        elif self.cells and self.adjacent:
            edges = [(k - 1, k) for k in range(len(values)) if k % width]
            edges += [(k - width, k) for k in range(width, len(values))]
        else:
            return None
        edges = [edge for edge in edges if all(values[end] not in self.fixed for end in edge)]
        return {*edges, *((b, a) for a, b in edges)}

    def labelled(self, axis: int) -> bool:
        return bool(self.source.labels[axis] and self.target.labels[axis])

    def solved_by(self, rows: Sequence[int], columns: Sequence[int], cells: Sequence[int]) -> bool:
        values = flat(self.source.cells)
        result = [[values[cells[r * self.columns + c]] for c in columns] for r in rows]
        if self.name == "chessboard":
            return is_chessboard(result)
        return (self.fits and result == self.target.cells) and all(
            [self.source.labels[axis][line] for line in order] == self.target.labels[axis]
            for axis, order in enumerate((rows, columns))
            if self.labelled(axis)
        )

    def solved(self) -> bool:
        return self.solved_by(*map(range, (self.rows, self.columns, self.rows * self.columns)))

    def replay(self, answer: Json) -> None:
        rows, columns = list(range(self.rows)), list(range(self.columns))
        cells = list(range(self.rows * self.columns))
        allowed = {"both": [rows, columns]} if self.symmetric else {}
        if self.cells:
            allowed["cells"] = [cells]
        elif not self.symmetric:
            allowed["rows"] = [] if self.still[0] else [rows]
            allowed["columns"] = [] if self.still[1] else [columns]
        for move in answer["moves"]:
            only_fields(move, "swap a b labels" if "a" in move else "swap i j labels")
            require(allowed.get(move.get("swap")), f"the rules do not allow {move}")
            if self.cells:
                (r, c), (s, d) = map(whole, move["a"]), map(whole, move["b"])
                require(max(c, d) < self.columns, f"{move} is outside the grid")
                i, j, apart = r * self.columns + c, s * self.columns + d, abs(r - s) + abs(c - d)
                require(self.edges is None or (i, j) in self.edges, f"{move} follows no edge")
                moved = self.source.cells[r][c], self.source.cells[s][d]
                require(not set(moved) & set(self.fixed), f"{move} moves a fixed cell")
            else:
                i, j = whole(move["i"]), whole(move["j"])
                apart = abs(i - j)
            require(apart == 1 if self.adjacent else apart > 0, f"the rules do not allow {move}")
            for order in allowed[move["swap"]]:
                require(max(i, j) < len(order), f"{move} is outside the grid")
                order[i], order[j] = order[j], order[i]
        require(self.solved_by(rows, columns, cells), "the moves do not reach the target")
        for name, order in (("row_order", rows), ("column_order", columns), ("cell_order", cells)):
            require(answer.get(name, order) == order, f"{name} is not what the moves give")

    def shows(self, proof: Json) -> Bound:
        kind = proof["kind"]
        if kind == "sizes":
            require(not self.fits, "the sizes agree")
            return NEVER
        require(self.fits, "the target has another size")
        if kind == "rectangle" and self.name == "chessboard" and not self.cells:
            return self.rectangle(proof)
        if kind == "alternation" and self.name == "chessboard":
            return self.alternation(proof)
        if kind == "prism" and self.name == "prism" and self.rows != 8:
            return self.prism(proof)
        if kind == "distances" and self.name == "grid" and self.edges is not None:
            return distances(self, self.edges, proof)
        require(kind == "endings" and self.name != "chessboard", f"{kind!r} does not apply")
        return Endings(self, proof).shows()

    def rectangle(self, proof: Json) -> Bound:
        first, second = Numbers(proof, "rows"), Numbers(proof, "columns")
        rows = [first.take(self.rows) for _ in range(2)]
        columns = [second.take(self.columns) for _ in range(2)]
        a, b, c, d = (self.source.cells[row][column] for row in rows for column in columns)
        paired = (a == b and c == d) or (a == c and b == d) or (a == d and b == c)
        bad_diagonal = self.symmetric and rows == columns and a != d
        require(not paired or bad_diagonal, "a chessboard can have those corners")
        return NEVER

    def alternation(self, proof: Json) -> Bound:
        cells = self.source.cells
        if self.cells:
            shades = [(r + c) % 2 for r in range(self.rows) for c in range(self.columns)]
            return self.line_cost(flat(cells), shades, False)
        column = Numbers(proof, "column").take(self.columns)
        lines = [row[column] for row in cells], cells[Numbers(proof, "row").take(self.rows)]
        costs = [
            self.line_cost(line, [k % 2 for k in range(len(line))], still)
            for line, still in zip(lines, self.still, strict=True)
        ]
        return max(costs) if self.symmetric else sum(costs)

    def line_cost(self, line: list[Hashable], shades: list[int], still: bool) -> Bound:
        if len(set(line)) > 2:
            return NEVER
        have = [k for k, cell in enumerate(line) if cell == line[0]]
        best: Bound = NEVER
        for shade in (0, 1):
            want = [k for k in range(len(line)) if shades[k] == shade]
            if len(want) == len(have):
                steps = sum(abs(a - b) for a, b in zip(have, want, strict=True))
                best = min(best, steps if self.stepwise else len(set(have) - set(want)))
        return NEVER if still and best else best

    def prism(self, proof: Json) -> Bound:
        n, half, numbers = self.rows, self.rows // 2, Numbers(proof, "order")
        order = [numbers.take(n) for _ in range(n)]
        require(len(set(order)) == n, "order repeats a vertex")
        require(self.solved_by(order, order, range(n * n)), "order does not make the prism")
        counts = []
        for turn in range(half):
            for way in (1, -1):
                ring = [(turn + way * k) % half for k in range(half)]
                other = [n - 1 - k for k in ring]
                for symmetry in (ring + other[::-1], other + ring[::-1]):
                    counts.append(swaps_in([order[place] for place in symmetry]))
        return min(counts)


def distances(goal: Swaps, edges: set[tuple[int, int]], proof: Json) -> Bound:
    source, target = flat(goal.source.cells), flat(goal.target.cells)
    given = Numbers(proof, "heights")
    heights = [given.take(len(source)) if given.rest else 0 for _ in source]
    neighbours = defaultdict(list)
    for a, b in edges:
        neighbours[a].append(b)

    def steps_to(places: Iterable[int]) -> dict[int, int]:
        steps: dict[int, int] = {}
        heap = sorted((heights[place], place) for place in places)
        while heap:
            count, place = heapq.heappop(heap)
            if place not in steps:
                steps[place] = count
                for other in neighbours[place]:
                    heapq.heappush(heap, (count + 1, other))
        return steps

    total, left = 0, set(range(len(source)))
    while left:
        part = sorted(steps_to([left.pop()]))
        left -= set(part)
        have, want = [source[k] for k in part], [target[k] for k in part]
        if Counter(have) != Counter(want):
            return NEVER
        ways = []
        for own in set(have):
            places = [k for k in part if target[k] == own]
            steps = steps_to(places)
            start = sum(steps[k] for k in part if source[k] == own)
            ways.append(max(0, start - sum(heights[k] for k in places)))
        least = max(*ways, (sum(ways) + 1) // 2)
        if len(ways) == len(part):
            least += (least + swaps_in([want.index(own) for own in have])) % 2
        total += least
    return total


def numbered(sides: Sequence[Sequence[Hashable]]) -> Colours:
    """Turn descriptions into colours: equal descriptions, on either side, get one number."""
    numbers: dict[Hashable, int] = {}
    points, places = ([numbers.setdefault(key, len(numbers)) for key in side] for side in sides)
    return points, places


class Endings:
    def __init__(self, puzzle: Swaps, proof: Json) -> None:
        self.puzzle, self.grids = puzzle, (puzzle.source, puzzle.target)
        self.cases, self.prices = Numbers(proof, "cases"), Numbers(proof, "prices")
        rows, columns = puzzle.source.shape
        if puzzle.cells or puzzle.symmetric:
            self.axes = [range(rows * columns if puzzle.cells else rows)]
        else:
            self.axes = [range(rows), range(rows, rows + columns)]
        self.size = self.axes[-1].stop

    def shows(self) -> Bound:
        return self.case(numbered([self.start(grid) for grid in self.grids]), 0)

    def start(self, grid: Grid) -> Sequence[Hashable]:
        puzzle = self.puzzle
        if puzzle.cells:
            return flat(grid.cells)

        def line(axis: int, k: int) -> Hashable:
            label = grid.labels[axis][k] if puzzle.labelled(axis) else None
            return axis, k if puzzle.still[axis] else None, label

        if puzzle.symmetric:
            return [(line(0, k), line(1, k), grid.cells[k][k]) for k in range(self.size)]
        return [line(axis, k) for axis in (0, 1) for k in range(grid.shape[axis])]

    def describe(self, grid: Grid, colours: list[int]) -> Sequence[Hashable]:
        """Each point's colour, with its count of each value across lines of each colour."""

        def counts(line: Sequence[Hashable], across: list[int]) -> Hashable:
            return frozenset(Counter(zip(line, across, strict=True)).items())

        of_rows, of_columns = colours[: self.puzzle.rows], colours[-self.puzzle.columns :]
        rows = [counts(row, of_columns) for row in grid.cells]
        columns = [counts(column, of_rows) for column in zip(*grid.cells, strict=True)]
        if self.puzzle.symmetric:
            return list(zip(colours, rows, columns, strict=True))
        return list(zip(colours, rows + columns, strict=True))

    def refine(self, colours: Colours) -> Colours:
        while not self.puzzle.cells:
            finer = numbered(list(map(self.describe, self.grids, colours)))
            if len({*finer[0], *finer[1]}) == len({*colours[0], *colours[1]}):
                break
            colours = finer
        return colours

    def case(self, colours: Colours, depth: int) -> Bound:
        points, places = self.refine(colours)
        if Counter(points) != Counter(places):
            return NEVER
        point = self.cases.take(self.size + 1) - 1
        if point < 0:
            return self.bound(points, places)
        require(depth < 256, "the splits nest too deep")
        best, fresh = NEVER, max(points) + 1
        for place in range(self.size):
            if places[place] == points[point]:
                pinned = points.copy(), places.copy()
                pinned[0][point] = pinned[1][place] = fresh
                best = min(best, self.case(pinned, depth + 1))
        return best

    def bound(self, points: list[int], places: list[int]) -> int:
        cycle, price = self.prices.take(2**40), [0] * self.size
        for _ in range(self.prices.take(self.size + 1)):
            place = self.prices.take(self.size)
            price[place] = min(self.prices.take(2**40), cycle)
        if self.puzzle.stepwise or self.puzzle.in_a_line:
            # Sorting is stable, so this pairs the points and places of each colour in order.
            ranked = (sorted(range(self.size), key=side.__getitem__) for side in (points, places))
            ends = [place for _, place in sorted(zip(*ranked, strict=True))]
            return sum(a > b for a, b in combinations(ends, 2))
        wrong = [[k for k in axis if points[k] != places[k]] for axis in self.axes]
        arcs = defaultdict(list)
        for k in sum(wrong, []):
            arcs[places[k]].append((price[k], points[k]))
        require(cycle > 0, "the price of a cycle is 0")
        for colour in list(arcs):
            require(cheapest_cycle(arcs, colour) >= cycle, "a cycle costs too little")
        return sum(len(axis) - sum(price[k] for k in axis) // cycle for axis in wrong)


def cheapest_cycle(arcs: dict[int, list[tuple[int, int]]], start: int) -> Bound:
    """Dijkstra's method, from a colour back to itself."""
    queue, seen = sorted(arcs[start]), set()
    while queue:
        cost, colour = heapq.heappop(queue)
        if colour == start:
            return cost
        if colour not in seen:
            seen.add(colour)
            for price, following in arcs[colour]:
                heapq.heappush(queue, (cost + price, following))
    return NEVER


# Folds. Axis 0 runs left to right, across the vertical lines, and axis 1 runs top to bottom.


def size(number: Any) -> Fraction:
    if isinstance(number, str) and re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,18})?", number):
        return Fraction(number)
    expect(plain_number(number) and 0 <= number < 10**12, f"the size {number!r} is not covered")
    return Fraction(number)


class Sheet:
    def __init__(self, puzzle: Json) -> None:
        expect(puzzle.get("layers", "all") == "all", "only folds through all layers are covered")
        lines = listed(puzzle["creases"])
        expect(all(re.fullmatch("[udVM?]*", line) for line in lines), "a crease is not u, d or ?")
        self.letters: list[str] = [line.replace("V", "u").replace("M", "d") for line in lines]
        expect(len(lines) % 2 == 1, "a sheet has an odd number of strings")
        self.bands = len(lines[0]) + 1, len(lines) // 2 + 1
        for k, line in enumerate(lines):
            expect(len(line) == len(lines[0]) + k % 2, "a string of creases has the wrong length")
        self.sizes, allowance = [], size(puzzle.get("allowance", 0))
        for name, count in zip(("widths", "heights"), self.bands, strict=True):
            sizes = [size(number) for number in listed(puzzle.get(name, [1] * count))]
            expect(len(sizes) == count and min(sizes) > 0, f"{name} do not fit the sheet")
            merged, largest = {}, max(sizes)
            for each in sorted(sizes, reverse=True):
                largest = merged[each] = largest if largest - each <= allowance else each
            self.sizes.append([merged[each] for each in sizes])

    def crease(self, axis: int, line: int, band: int) -> str:
        """The letter where a line of that axis crosses a band of the other."""
        return self.letters[2 * line - 1][band] if axis else self.letters[2 * band][line - 1]

    def solved(self) -> bool:
        return self.bands == (1, 1)

    def replay(self, answer: Json) -> None:
        """Follow every band of paper over the table, with no use of windows."""
        home = [list(accumulate(sizes, initial=Fraction(0))) for sizes in self.sizes]
        now = [lines.copy() for lines in home]
        unfolded = [set(range(1, count)) for count in self.bands]

        def reversed_band(axis: int, band: int) -> bool:
            return now[axis][band] > now[axis][band + 1]

        for move in answer["moves"]:
            only_fields(move, "fold line at side direction")
            axis = ("vertical", "horizontal").index(move["fold"])
            low = (("left", "right"), ("top", "bottom"))[axis].index(move["side"]) == 0
            up = ("down", "up").index(move["direction"]) == 1
            expect(("at" in move) != ("line" in move), "a fold has either line or at")
            require(whole(move.get("line", 0)) <= self.bands[axis], f"{move} is outside the sheet")
            at = size(move["at"]) if "at" in move else home[axis][move["line"]]
            edges = zip(now[axis], now[axis][1:], strict=False)
            require(not any(min(e) < at < max(e) for e in edges), f"{move} bends a panel")
            lines = {line for line in unfolded[axis] if now[axis][line] == at}
            require(lines, f"{move} folds no crease")
            for line in lines:
                for band in range(self.bands[1 - axis]):
                    face_up = reversed_band(axis, line) == reversed_band(1 - axis, band)
                    wrong = "d" if up == face_up else "u"
                    require(self.crease(axis, line, band) != wrong, f"{move} is the wrong way")
            unfolded[axis] -= lines
            now[axis] = [2 * at - x if (x < at) == low else x for x in now[axis]]
        require(not any(unfolded), "some creases are left unfolded")

    def shows(self, proof: Json) -> Bound:
        if proof["kind"] == "crossing":
            row = Numbers(proof, "row").take(self.bands[1])
            column = Numbers(proof, "column").take(self.bands[0])
            require(row and column, "that is no inner corner")
            four = [self.crease(0, column, band) for band in (row - 1, row)]
            four += [self.crease(1, row, band) for band in (column - 1, column)]
            require("?" not in four and four.count("u") % 2 == 0, "that crossing can lie flat")
            return NEVER
        if proof["kind"] == "stuck":
            window = self.window(Numbers(proof, "window"))
            require(halvings(window) and not any(self.folds(window)), "that window is not stuck")
            return NEVER
        require(proof["kind"] == "potential", f"{proof['kind']!r} does not apply")
        numbers, heights = Numbers(proof, "windows"), {}
        while numbers.rest:
            window = self.window(numbers)
            heights[window] = numbers.take(sum(self.bands))
        for window, height in heights.items():
            require(halvings(window) or height == 0, "a single panel has a height")
            for rest in self.folds(window):
                require(height <= heights.get(rest, halvings(rest)) + 1, "a fold gains over 1")
        everything = 0, self.bands[0], 0, self.bands[1]
        return heights.get(everything, halvings(everything))

    def window(self, numbers: Numbers) -> Window:
        window = tuple(numbers.take(self.bands[k // 2] + 1) for k in range(4))
        require(window[0] < window[1] and window[2] < window[3], "a window holds no panel")
        return window

    def folds(self, window: Window) -> Iterator[Window]:
        """What the deepest fold from each end leaves."""
        for end in range(4):
            axis, inward = end // 2, (1, -1)[end % 2]
            for m in range((window[2 * axis + 1] - window[2 * axis]) // 2, 0, -1):
                line = window[end] + inward * m
                if self.can_fold(window, axis, line, inward, m):
                    yield (*window[:end], line, *window[end + 1 :])
                    break

    def can_fold(self, window: Window, axis: int, line: int, inward: int, m: int) -> bool:
        other = 1 - axis
        across = range(window[2 * other], window[2 * other + 1])
        if {"u", "d"} <= {self.crease(axis, line, band) for band in across}:
            return False
        for k in range(m):
            flap, base = (line - 1 - k, line + k)[::inward]
            excess = self.sizes[axis][flap] - self.sizes[axis][base]
            if excess > 0 or (excess < 0 and k < m - 1):
                return False
            pairs = [self.crease(other, x, flap) + self.crease(other, x, base) for x in across[1:]]
            if k > 0:
                pairs += [
                    self.crease(axis, line - k, band) + self.crease(axis, line + k, band)
                    for band in across
                ]
            if "uu" in pairs or "dd" in pairs:
                return False
        return True


def halvings(window: Window) -> int:
    left, right, top, bottom = window
    return (right - left - 1).bit_length() + (bottom - top - 1).bit_length()


# The answer


def read_puzzle(puzzle: Json) -> Sequence[Swaps | Sheet]:
    """One goal for each proof."""
    if "creases" in puzzle:
        only_fields(puzzle, "id expected creases widths heights allowance layers")
        return [Sheet(puzzle)]
    switches = "symmetric adjacent cells match_labels"
    only_fields(puzzle, f"id expected source target targets only along fixed {switches}")
    for name in switches.split():
        expect(isinstance(puzzle.get(name, False), bool), f"{name} is not true or false")
    expect(("target" in puzzle) != ("targets" in puzzle), "a puzzle has either target or targets")
    targets = [puzzle["target"]] if "target" in puzzle else listed(puzzle["targets"])
    expect(targets, "there is no target")
    return [Swaps(puzzle, target) for target in targets]


def shown_by(proof: Json, goal: Swaps | Sheet) -> Bound:
    for name in proof.keys() - {"kind"}:
        for number in listed(proof[name]):
            whole(number)
    if proof["kind"] == "none":
        return 0
    if proof["kind"] == "differs":
        require(not goal.solved(), "the puzzle is solved as it stands")
        return 1
    return goal.shows(proof)


def check(puzzle: Json, answer: Json) -> bool:
    """Raise unless all is true; say whether a certificate showed the bound."""
    goals = read_puzzle(puzzle)
    claims = "status lower_bound count moves certificate target"
    orders = "row_order column_order cell_order"
    words = "id proof reason notes warnings marks rounds certified row_labels column_labels"
    only_fields(answer, f"format {claims} {orders} {words} widths heights creases")
    expect(answer.get("format", 1) == 1, "only format 1 is covered")
    status, count, moves = answer["status"], answer.get("count"), answer.get("moves")
    expect(status in ("optimal", "impossible", "stopped", "feasible"), "the status is unknown")
    if status == "impossible":
        numbers = count, moves, answer.get("lower_bound")
        require(numbers == (None, None, None), "an impossible puzzle has no plan and no bound")
    claim = NEVER if status == "impossible" else whole(answer["lower_bound"])
    if moves is None:
        expect(count is None, "a count without its moves is not covered")
        require(status in ("impossible", "stopped"), "there is no plan")
        require(answer.keys().isdisjoint(orders.split()), "there is an order but no plan")
    else:
        require(whole(count) == len(listed(moves)), "the count is not the number of moves")
        require(claim == count if status == "optimal" else claim <= len(moves), "the bound is off")
        target = whole(answer.get("target", 0))
        expect(target < len(goals), "there is no such target")
        goals[target].replay(answer)
    certificate = answer.get("certificate")
    if certificate is None:
        return False
    expect(whole(certificate["version"]) == 1, "only version 1 is covered")
    proofs = listed(certificate["proofs"])
    require(len(proofs) == len(goals), "there is not one proof for each target")
    shown = min(map(shown_by, proofs, goals))
    require(shown >= claim, f"the certificate shows only {shown}")
    return True


def read_json(text: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> Json:
        expect(len(dict(pairs)) == len(pairs), "a field is given twice")
        return dict(pairs)

    return json.loads(text, parse_float=Decimal, object_pairs_hook=unique)


def verify(puzzle: str, answer: str) -> tuple[int, str]:
    """The exit code and the message, for the texts of two files."""
    try:
        if check(read_json(puzzle), read_json(answer)):
            return 0, "Verified."
        return 3, "The moves are right, but there is no certificate."
    except Rejected as error:
        return 1, f"Rejected: {error}."
    except Refused as error:
        return 2, f"Refused: {error}."
    except (ArithmeticError, AttributeError, KeyError, RecursionError, TypeError, ValueError) as e:
        return 2, f"Refused: a file is malformed ({e!r})."


def main() -> int:
    try:
        expect(len(sys.argv) == 3, "usage: verify.py PUZZLE.json ANSWER.json")
        code, message = verify(*(Path(name).read_text("utf-8-sig") for name in sys.argv[1:]))
    except (OSError, UnicodeError, Refused) as error:
        code, message = 2, f"Refused: {error}."
    print(message, file=sys.stderr if code == 2 else sys.stdout)
    return code


if __name__ == "__main__":
    sys.exit(main())
