"""Folds the printed template by the printed steps, and reads the leaflet that comes out."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import pytest

UPS = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def printed_in_svg(face):
    """Each number's place and turn, and the trim and fold lines' places."""
    root = ElementTree.parse("t.svg").getroot()
    pages = root.findall(f"*[@id='pages']/*[@class='{face}']/{{*}}text")
    paths = root.findall(f"*[@id='guides']/*[@class='{face}']/{{*}}path")
    kinds = ("trim", "valley", "mountain")
    points = [n for path in paths if path.get("class") in kinds for n in numbers_in(path.get("d"))]
    lines = [sorted(set(points[axis::2])) for axis in (0, 1)]
    return {int(page.text): numbers_in(page.get("transform")) for page in pages}, lines


@dataclass
class Panel:
    cell: tuple
    spans: list
    pages: list  # toward the table's viewer, and away
    up: list


def flat_panels():
    (front, lines), (back, _) = printed_in_svg("front"), printed_in_svg("back")
    width = lines[0][0] + lines[0][-1]
    panels = []
    for page, (x, y, turn) in front.items():
        (behind,) = [p for p, at in back.items() if abs(width - at[0] - x) + abs(at[1] - y) < 0.01]
        back_up = UPS[back[behind][2]]
        assert (-back_up[0], back_up[1]) == UPS[turn]
        cell = tuple(sum(line < at for line in lines[axis]) - 1 for axis, at in enumerate((x, y)))
        spans = [lines[axis][cell[axis] : cell[axis] + 2] for axis in (0, 1)]
        panels.append(Panel(cell, spans, [page, behind], list(UPS[turn])))
    return panels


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
        panel.up[axis] *= -1
    return moving[::-1] + still if way == "up" else still + moving[::-1]


def overlap(a, b):
    return all(
        min(s[1], t[1]) - max(s[0], t[0]) > 0.01 for s, t in zip(a.spans, b.spans, strict=True)
    )


def assert_reads_in_order(text):
    pile = flat_panels()
    for step in re.findall(r"\d\. Fold (.*) (up|down), ([\d.]+) mm from the (\w+) edge", text):
        pile = fold(pile, step)
    if pile[0].pages[0] % 2 == 0:
        pile.reverse()
        for panel in pile:
            panel.pages.reverse()
    assert sorted(p.pages for p in pile) == [[n, n + 1] for n in range(1, 2 * len(pile), 2)]
    for index, panel in enumerate(pile):
        assert all(
            panel.pages < below.pages for below in pile[index + 1 :] if overlap(panel, below)
        )
    assert len({tuple(panel.up) for panel in pile}) == 1


def test_every_fold_comes_out_upright_and_in_order(fewest):
    names = [line.split()[0] for line in fewest("leaflet", "--list").stdout.splitlines()]
    assert len(names) == 10 + 76
    requests = [[name, "--sheet", "A1"] for name in names]
    requests += [["din824", "--sheet", size] for size in ("A3", "A2", "A0")]
    requests += [[name, "--finished", "DL", "--panels", 7] for name in ("roll", "z", "map")]
    for request in requests:
        result = fewest("leaflet", *request, "--template", "t.svg")
        assert result.returncode == 0, request
        assert_reads_in_order(result.stdout)


def test_any_sheet_with_sizes_has_a_template(fewest):
    sizes = ["--widths", "100,100,97mm", "--heights", "80,80", "--cover", "1,0"]
    assert_reads_in_order(
        fewest("folds", "-", *sizes, "--template", "t.svg", stdin="??\n???\n??").stdout
    )


@pytest.mark.parametrize("code", ["F16-7", "F12-12", "F8-7"])
def test_the_pdf_prints_what_the_svg_does(fewest, code):
    for name in ("t.svg", "t.pdf"):
        fewest("leaflet", code, "--finished", "A5", "--template", name)
    subprocess.run(["pdftotext", "-bbox", "t.pdf", "t.html"], check=True)
    sheets = ElementTree.fromstring(Path("t.html").read_text()).findall(".//{*}page")
    for sheet, face in zip(sheets, ("front", "back"), strict=True):
        expected, _ = printed_in_svg(face)
        found = {}
        for word in sheet:
            x0, y0, x1, y1 = (
                float(word.get(k)) * 25.4 / 72 for k in ("xMin", "yMin", "xMax", "yMax")
            )
            if min(x1 - x0, y1 - y0) > 20:
                found[int(word.text)] = ((x0 + x1) / 2, (y0 + y1) / 2)
        assert found.keys() == expected.keys()
        for page, (x, y, turn) in expected.items():
            # A word's box has room for descenders, so its middle lies below the digits' own.
            dx, dy = found[page][0] - x, found[page][1] - y
            drop = max(abs(dx), abs(dy))
            assert drop < 6
            assert (-round(dx / drop), -round(dy / drop)) == UPS[turn]
