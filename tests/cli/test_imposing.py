"""A designer's own pages, on the sheet."""

import itertools
import json
import subprocess
from pathlib import Path

import pytest
from folding import MM, assert_reads_in_order, folded, panels_of, words_in

TRI_FOLD = ["leaflet", "tri-fold", "--sheet=A4", "--impose=pages.pdf", "--output=sheet.pdf"]
TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}


def write_pages(sizes, margin=0, rotate=lambda page: 0, keys="", catalogue=""):
    """Each is grey to its edge, with P1 in the middle and T1 above. Sizes are as a reader sees them."""
    objects = ["<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"]
    tree = 2 * len(sizes) + 2
    for page, size in enumerate(sizes, 1):
        turn = rotate(page)
        width, height = (n * MM for n in (size if turn % 180 == 0 else size[::-1]))
        trim = [100, 50, 100 + width, 50 + height]
        media = [n + sign * margin * MM for n, sign in zip(trim, (-1, -1, 1, 1), strict=True)]
        text = (
            f"0.5 g -9000 -9000 18000 18000 re f 0 g {TURNS[turn % 360]} {100 + width / 2} {50 + height / 2} "
            f"cm BT /F 8 Tf -5 0 Td (P{page}) Tj 0 20 Td (T{page}) Tj ET"
        )
        objects.append(f"<< /Length {len(text)} >>\nstream\n{text}\nendstream")
        boxes = f"/MediaBox {media} /TrimBox {trim}".replace(",", "")
        objects.append(
            f"<< /Type /Page /Parent {tree} 0 R /Contents {len(objects)} 0 R {boxes} /Rotate {turn} {keys} >>"
        )
    kids = " ".join(f"{number} 0 R" for number in range(3, tree, 2))
    objects.append(
        f"<< /Type /Pages /Count {len(sizes)} /Kids [{kids}] /Resources << /Font << /F 1 0 R >> >> >>"
    )
    objects.append(f"<< /Type /Catalog /Pages {tree} 0 R {catalogue} >>")
    body, table = "%PDF-1.5\n", f"xref\n0 {tree + 2}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {tree + 2} /Root {tree + 1} 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    )
    Path("pages.pdf").write_text(body + table + trailer)


def pages_on(words):
    middles = {text: ((x0 + x1) / 2, (y0 + y1) / 2) for text, (x0, y0, x1, y1) in words}
    pages = {}
    for text, (x, y) in middles.items():
        if text[0] == "P":
            top = middles["T" + text[1:]]
            pages[int(text[1:])] = (
                x,
                y,
                tuple(round(d * MM / 20) for d in (top[0] - x, top[1] - y)),
            )
    return pages


def grey_at(*places):
    """On the outside, in millimetres from the top left."""
    picture = subprocess.check_output(["pdftoppm", "-gray", "-r", "101.6", "-l", "1", "sheet.pdf"])
    _, size, _, pixels = picture.split(b"\n", 3)
    width = int(size.split()[0])
    return [pixels[int(4 * y) * width + int(4 * x)] < 200 for x, y in places]


@pytest.mark.parametrize("binding", ["left", "right", "top"])
def test_every_named_fold_reads_in_order_and_upright(fewest, binding):
    names = [line.split()[0] for line in fewest("leaflet", "--list").stdout.splitlines()]
    named = [name for name in names if name.islower()]
    assert len(named) == 11
    for name in [*named, "F4-2", "F8-7", "F12-12", "F16-7"]:
        request = ["leaflet", name, "--sheet=A2", "--binding", binding]
        answer = fewest.answer(*request)
        widths, heights = answer["puzzle"]["widths"], answer["puzzle"]["heights"]
        sizes = []
        for leaf in answer["stack"]:
            size = (widths[leaf["panel"][1]], heights[leaf["panel"][0]])
            sizes += 2 * [size if leaf["turn"] % 180 == 0 else size[::-1]]
        write_pages(sizes, margin=12, rotate=lambda page: 90 * (page % 7 - 2))
        result = fewest(*request, "--impose=pages.pdf", "--output=sheet.pdf")
        assert result.returncode == 0 and "pages.pdf" not in result.stderr, result.stderr
        outside, inside = map(pages_on, words_in("sheet.pdf"))
        assert 1 in outside
        sides = (
            (outside, inside)
            if "with the outside toward you" in result.stdout
            else (inside, outside)
        )
        lines = [list(itertools.accumulate(panels, initial=0)) for panels in (widths, heights)]
        assert_reads_in_order(folded(panels_of(*sides, lines), result.stdout), binding)


def test_a_designers_numbers_go_round_the_sheet(fewest):
    write_pages([(100, 210)] * 3 + [(97, 210)] * 2 + [(100, 210)])
    assert fewest(*TRI_FOLD, "--numbering=spread").stderr == ""
    sides = [sorted(pages, key=pages.get) for pages in map(pages_on, words_in("sheet.pdf"))]
    assert sides == [[5, 6, 1], [2, 3, 4]]


def test_a_page_that_is_a_little_off_is_centred_and_stays_on_its_panel(fewest):
    write_pages([(100, 210), (100, 210), (102, 210), (97, 210), (100, 210), (96, 210)])
    result = fewest(*TRI_FOLD)
    assert "Page 3: wider than the panel, so centred, with 2.5 mm cut off" in result.stderr
    assert "Page 6: narrower than the panel, so centred, with 2 mm to spare" in result.stderr
    assert grey_at((96, 9), (98, 9), (100, 9), (196, 9), (198, 9)) == [
        True,
        False,
        True,
        False,
        True,
    ]
    assert "page 3: it is 102 mm x 210 mm, but its panel is 97 mm" in fewest.refusal(
        *TRI_FOLD, "--safe=1"
    )


def test_bleed_is_filled_from_beyond_the_trim_and_marks_lie_outside_it(fewest):
    sizes = [(100, 210)] * 2 + [(97, 210)] * 2 + [(100, 210)] * 2
    write_pages(sizes, margin=8)
    assert fewest(*TRI_FOLD, "--bleed=3mm", "--marks").stderr == ""
    assert grey_at((10.5, 99), (9.5, 99), (150, 10.5), (150, 9.5)) == [True, False, True, False]
    assert any(grey_at((12.9, 5), (13.1, 5)))
    write_pages(sizes)
    assert "1, 2, 3, 4, 5, 6: too little artwork" in fewest(*TRI_FOLD, "--bleed=3mm").stderr


def test_pages_stay_vectors_and_keep_their_layers_and_scale(fewest):
    layers = "/OCProperties << /OCGs [] /D << /Name (hidden guides) >> >>"
    note = "/Annots [<< /Subtype /FreeText /F 4 /Rect [0 0 9 9] >>]"
    write_pages([(49.5, 105)] * 6, keys=f"/UserUnit 2 {note}", catalogue=layers)
    result = fewest(*TRI_FOLD, "--json")
    assert json.loads(result.stdout)["count"] == 2
    assert "comments and form fields are left out" in result.stderr
    assert "Wrote sheet.pdf" in result.stderr
    assert len(subprocess.check_output(["pdfimages", "-list", "sheet.pdf"]).splitlines()) == 2
    assert b"hidden guides" in subprocess.check_output(["qpdf", "--qdf", "sheet.pdf", "-"])
    assert grey_at((1, 1), (296, 209)) == [True, True]


def encrypt(password):
    subprocess.run(
        ["qpdf", "--encrypt", password, "owner", "256", "--", "pages.pdf", "--replace-input"],
        check=True,
    )


def replace(old, new):
    Path("pages.pdf").write_text(Path("pages.pdf").read_text().replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda: write_pages([(99, 210)] * 5), "it has 5 pages, but this fold has 6"),
        (lambda: write_pages([(210, 99)] * 6), "page 1: it is 210 mm x 99 mm"),
        (lambda: encrypt("secret"), "encrypted"),
        (lambda: encrypt(""), "encrypted"),
        (lambda: Path("pages.pdf").write_text("six pages"), "not a PDF"),
        (lambda: Path("pages.pdf").unlink(), "No such file"),
        (lambda: replace("startxref", ""), "damaged"),
        (lambda: replace("endstream", "endstrean"), "damaged"),
        (lambda: replace("/Kids [3 0 R", "/Kids [14 0 R"), "damaged"),
        (lambda: replace("/Rotate 0", "/Rotate 7"), "page 1: its Rotate"),
        (
            lambda: replace("/TrimBox [100", "/TrimBox [900"),
            "page 1: its TrimBox is missing or empty",
        ),
    ],
)
def test_bad_pages_are_refused(fewest, spoil, cause):
    write_pages([(99, 210)] * 6)
    spoil()
    message = fewest.refusal(*TRI_FOLD)
    assert "pages.pdf" in message and cause in message
    assert not Path("sheet.pdf").exists()


def test_the_sheet_needs_a_pdf_of_its_own(fewest):
    write_pages([(99, 210)] * 6)
    assert "--impose requires --output" in fewest.refusal(*TRI_FOLD[:-1])
    assert "is an input" in fewest.refusal(*TRI_FOLD[:-1], "--output=./pages.pdf")
    assert ".pdf" in fewest.refusal(*TRI_FOLD[:-1], "--output=sheet.fold")
    assert "a file each" in fewest.refusal(*TRI_FOLD, "--template=sheet.pdf")
