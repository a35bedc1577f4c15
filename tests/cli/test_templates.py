"""The template, as it prints and folds."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from folding import assert_reads_in_order, folded, panels_of, words_in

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
    places = {int(page.text): numbers_in(page.get("transform")) for page in pages}
    return {page: (x, y, UPS[turn]) for page, (x, y, turn) in places.items()}, lines


def folded_template(text):
    (front, lines), (back, _) = printed_in_svg("front"), printed_in_svg("back")
    return folded(panels_of(front, back, lines), text)


def test_every_fold_comes_out_upright_and_in_order(fewest):
    names = [line.split()[0] for line in fewest("leaflet", "--list").stdout.splitlines()]
    assert len(names) == 11 + 76
    requests = [[name, "--sheet", "A1"] for name in names]
    requests += [["din824", "--sheet", size] for size in ("A3", "A2", "A0")]
    requests += [[name, "--finished", "DL", "--panels", 7] for name in ("roll", "z", "map")]
    for request in requests:
        result = fewest("leaflet", *request, "--template", "t.svg")
        assert result.returncode == 0, request
        assert_reads_in_order(folded_template(result.stdout))


def test_any_sheet_with_sizes_has_a_template(fewest):
    sizes = ["--widths", "100,100,97mm", "--heights", "80,80", "--cover", "1,0"]
    result = fewest("folds", "-", *sizes, "--template", "t.svg", stdin="??\n???\n??")
    assert_reads_in_order(folded_template(result.stdout))


@pytest.mark.parametrize("code", ["F16-7", "F12-12", "F4-2"])
def test_the_pdf_prints_what_the_svg_does_with_the_outside_first(fewest, code):
    for name in ("t.svg", "t.pdf"):
        fewest("leaflet", code, "--finished", "A5", "--template", name)
    sides = sorted((printed_in_svg(face)[0] for face in ("front", "back")), key=min)
    for words, expected, name in zip(
        words_in("t.pdf"), sides, ("OUTSIDE.", "INSIDE."), strict=True
    ):
        assert name in dict(words)
        found = {int(w): b for w, b in words if min(b[2] - b[0], b[3] - b[1]) > 20}
        assert found.keys() == expected.keys()
        for page, (x, y, _) in expected.items():
            assert found[page][0] < x < found[page][2] and found[page][1] < y < found[page][3]


@pytest.mark.parametrize(
    ("options", "page", "trim", "edge"),
    [
        (["tri-fold"], (297, 210), 0, "short"),
        (["tri-fold", "--binding=top"], (210, 297), 0, "long"),
        (["half", "--bleed=3mm"], (303, 216), 3, "short"),
        (["half", "--bleed=1/8in", "--marks"], (323.35, 236.35), 13.175, "short"),
    ],
)
def test_the_pdf_is_ready_for_a_printer(fewest, options, page, trim, edge):
    said = fewest("leaflet", *options, "--sheet=A4", "--template=t.pdf").stdout.splitlines()[-1]
    assert said.startswith("Wrote t.pdf.") and f"flip on the {edge} edge" in said
    subprocess.run(["qpdf", "--check", "t.pdf"], check=True, capture_output=True)
    facts = subprocess.check_output(["pdfinfo", "-box", "t.pdf"], text=True)
    for box, inset in (("MediaBox", 0), ("TrimBox", trim)):
        corners = [n * 25.4 / 72 for n in numbers_in(re.search(f"{box}:(.*)", facts)[1])]
        assert corners == pytest.approx([inset, inset, *(n - inset for n in page)], abs=0.01)
    root = subprocess.check_output(["qpdf", "--qdf", "t.pdf", "-"]).decode("latin-1")
    assert "/PrintScaling /None" in root and f"/DuplexFlip{edge.title()}Edge" in root
    (font,) = subprocess.check_output(["pdffonts", "t.pdf"], text=True).splitlines()[2:]
    assert font.split()[-5] == "yes", "the font is not embedded"


@pytest.mark.parametrize(
    ("options", "outside"),
    [
        (["tri-fold"], "inside flap 3, back cover 6, front cover 1"),
        (["tri-fold", "--numbering=spread"], "inside flap 5, back cover 6, front cover 1"),
        (["gate"], "front flap 3, back cover 6, front cover 1"),
        (["half", "--binding=right"], "front cover 1, back cover 4"),
    ],
)
def test_panels_have_their_trade_names(fewest, options, outside):
    fewest("leaflet", *options, "--sheet=A4", "--template=t.svg")
    texts = ElementTree.parse("t.svg").findall("*/*[@class='back']/{*}text")
    by_place = {}
    for text in sorted(texts, key=lambda text: numbers_in(text.get("transform"))):
        if re.fullmatch(r"[a-z ]+|\d", text.text):
            by_place.setdefault(text.get("transform"), []).append(text.text)
    assert ", ".join(" ".join(words) for words in by_place.values()) == outside
