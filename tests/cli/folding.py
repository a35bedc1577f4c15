"""Folds a printed sheet by the printed steps, and reads the leaflet that comes out."""

import re
import subprocess
from dataclasses import dataclass
from xml.etree import ElementTree

MM = 72 / 25.4


@dataclass
class Panel:
    cell: tuple
    spans: list
    pages: list  # toward the table's viewer, and away
    ups: list  # of those two pages, both as seen from above


def fold(pile, step):
    """The pile is listed from the top."""
    what, way, distance, side = step
    axis, low = int(side in ("top", "bottom")), side in ("left", "top")
    edges = [edge for panel in pile for edge in panel.spans[axis]]
    line = min(edges) + float(distance) if low else max(edges) - float(distance)
    assert min(abs(edge - line) for edge in edges) < 0.01
    named = re.findall(r"(\d+)(?: to (\d+))?", what)
    bands = {band for a, b in named for band in range(int(a), int(b or a) + 1)}
    moving = [
        panel
        for panel in pile
        if (panel.cell[axis] in bands if bands else (sum(panel.spans[axis]) < 2 * line) == low)
    ]
    still = [panel for panel in pile if panel not in moving]
    for panel in moving:
        panel.spans[axis] = [2 * line - edge for edge in reversed(panel.spans[axis])]
        panel.pages.reverse()
        panel.ups = [mirrored(up, axis) for up in reversed(panel.ups)]
    return moving[::-1] + still if way == "up" else still + moving[::-1]


def overlap(a, b):
    return all(
        min(s[1], t[1]) - max(s[0], t[0]) > 0.01 for s, t in zip(a.spans, b.spans, strict=True)
    )


def mirrored(direction, axis):
    return tuple(-d if k == axis else d for k, d in enumerate(direction))


def panels_of(front, back, lines):
    """Each side has (x, y, up) by page. `lines` has the places of the front's edges and creases."""
    width = lines[0][0] + lines[0][-1]

    def cell_at(*place):
        return tuple(sum(line < at for line in lines[axis]) - 1 for axis, at in enumerate(place))

    behind = {cell_at(width - x, y): (page, mirrored(up, 0)) for page, (x, y, up) in back.items()}
    panels = []
    for page, (x, y, up) in front.items():
        cell = cell_at(x, y)
        spans = [lines[axis][cell[axis] : cell[axis] + 2] for axis in (0, 1)]
        panels.append(Panel(cell, spans, [page, behind[cell][0]], [up, behind[cell][1]]))
    return panels


def folded(pile, text):
    """From the top, with page 1 toward the reader."""
    for step in re.findall(r"\d\. Fold (.*) (up|down), ([\d.]+) mm from the (\w+) edge", text):
        pile = fold(pile, step)
    if next(panel for panel in pile if 1 in panel.pages).pages[0] != 1:
        pile.reverse()
        for panel in pile:
            panel.spans[0] = [-edge for edge in reversed(panel.spans[0])]
            panel.pages.reverse()
            panel.ups = [mirrored(up, 0) for up in reversed(panel.ups)]
    return pile


def assert_reads_in_order(pile, binding="left"):
    assert sorted(p.pages for p in pile) == [[n, n + 1] for n in range(1, 2 * len(pile), 2)]
    for index, panel in enumerate(pile):
        assert all(
            panel.pages < below.pages for below in pile[index + 1 :] if overlap(panel, below)
        )
    ((x, y),) = {panel.ups[0] for panel in pile}
    # A page that is turned over the top comes upright if it stood on its head.
    assert {panel.ups[1] for panel in pile} == {(-x, -y) if binding == "top" else (x, y)}

    cover = min(pile, key=lambda panel: panel.pages)
    toward = {"left": (y, -x), "right": (-y, x), "top": (x, y)}[binding]
    axis, end = (0, toward[0] > 0) if toward[0] else (1, toward[1] > 0)
    assert any(
        abs(panel.cell[axis] - cover.cell[axis]) == 1
        and panel.cell[1 - axis] == cover.cell[1 - axis]
        and abs(panel.spans[axis][end] - cover.spans[axis][end]) < 1
        for panel in pile
    ), "the cover does not hang on its spine"


def words_in(pdf):
    """For each side, its words with their boxes, in millimetres from the top left."""
    page = subprocess.check_output(["pdftotext", "-bbox", pdf, "-"], text=True)
    corners = ("xMin", "yMin", "xMax", "yMax")
    return [
        [(word.text, [float(word.get(corner)) / MM for corner in corners]) for word in side]
        for side in ElementTree.fromstring(page).findall(".//{*}page")
    ]
