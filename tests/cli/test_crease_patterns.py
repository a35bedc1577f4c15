"""What SVG and FOLD files mean, and how the parts that are not understood are refused."""

import json
import math
import re
from pathlib import Path

import pytest

BORDER = '<rect width="400" height="100" fill="none" stroke="black"/>'


def line(x, more='stroke="red"'):
    return f'<line x1="{x}" x2="{x}" y2="100" {more}/>'


def svg(body, start=""):
    return f'{start}<svg viewBox="0 0 400 100">{BORDER}\n{body}</svg>'


def clipped(shape, body):
    return f'<clipPath id="c">{shape}</clipPath><g clip-path="url(#c)">{body}</g>'


HALF = line(200)
ORANGE = line(100, 'stroke="orange"')


@pytest.mark.parametrize(
    "text",
    [
        svg(line(200, 'style="&s;"'), '<!DOCTYPE svg [<!ENTITY s "stroke:red">]>'),
        svg(HALF + '<circle cx="200" r="2" stroke="black"/>'),
        *(svg(line(200, f'stroke="{blue}"')) for blue in ("lightblue", "deepskyblue", "#29abe2")),
        svg(HALF + '<rect x="199" y="-1" width="2" height="2" stroke="black"/>'),
        svg(HALF + '<path d="M198 0a2 2 0 104 0a2 2 0 10-4 0" stroke="black"/>'),
        svg(HALF + line(100, 'stroke="red" stroke-dasharray="0 9"')),
        svg(HALF + '<rect x="100" height="100" stroke="red"/>'),
        svg(HALF + f'<g xmlns="urn:other">{line(100)}</g>'),
        svg(HALF + "<style>text::before{font:serif} @font-face{src:url(a)}</style><text>a</text>"),
        svg(clipped('<path d="M150 0H400V100H150z"/>', HALF)),
        svg(
            '<defs><rect id="A" width="400" height="100"/></defs>'
            + clipped('<use href="#A"/>', HALF)
        ),
        svg(f'<switch><foreignObject requiredExtensions="x"/>{HALF}{line(100)}</switch>'),
        svg(HALF + line(100, 'stroke="#ff000000"')),
        svg(HALF + f'<g style="display:none">{ORANGE}<image/></g>'),
        svg(line(200, 'style="stroke:red;stroke-opacity:0.992;marker:none"') + "<script/>"),
        svg('<linearGradient id="G"/><rect width="400" height="100" fill="url(#G)"/>' + HALF),
        svg('<path d="m200,0 c0,0 0,100 0,100" stroke="royalblue"/>'),
        svg(HALF).replace("0 0 400 100", "0 0 300 50"),
        svg('<rect width="100%" height="100%" fill="white"/>' + HALF),
    ],
)
def test_a_clean_drawing_is_read(fewest, text):
    result = fewest("folds", "-", "--count", stdin=text)
    assert (result.stdout, result.stderr) == ("1\n", "")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (clipped('<circle r="9"/>', HALF), "clip-path"),
        (line(200, 'stroke="red" mask="url(#m)"'), "mask"),
        (line(200, 'stroke="red" style="stroke:lab(50 0 0)"'), "no meaning"),
        (line(200, 'stroke="red" style="animation:a 1s"'), "animation"),
        (ORANGE, "no meaning"),
        (line(100, 'stroke="purple"'), "no meaning"),
        (line(100, 'stroke="violet"'), "no meaning"),
        (line(100, 'stroke="url(#g)"'), "no meaning"),
        (line(100, 'stroke="red" systemLanguage="fr"'), "systemLanguage"),
        ("<style>g:has(a){stroke:blue}</style>", ":has"),
        ("<style>@media (min-width:9px){line{stroke:blue}}</style>", "@media"),
        ("<style>@import 'a.css';</style>", "@import"),
        ("<style>g{line{stroke:blue}}</style>", "the rule 'g'"),
        ("<style>g line{stroke:blue}</style>", "'g line'"),
        ("<style>line{stroke:blue !important}</style>", "!important"),
        ('<style media="print">line{stroke:blue}</style>', "<style>"),
        (line(100, 'stroke="var(--c)"'), "var("),
        (line(100, 'stroke="red" opacity="0.5"'), "less than 180 degrees"),
        (f'<svg x="50">{line(100)}</svg>', "<svg>"),
        ('<symbol id="s"/><use href="#s"/>', "<symbol>"),
        (clipped('<rect x="150" width="99" height="100"/>', line(100)), "cuts this line off"),
        ('<pattern id="P"/><rect width="9" height="9" fill="url(#P)"/>', "fill pattern"),
        ('<g style="transform-origin:9 9"/>', "transform-origin"),
        ("<script>a()</script>", "script"),
        ('<set attributeName="stroke" to="blue"/>', "<set>"),
        ('<image href="a.svg"/>', "image"),
        ('<rect x="100" width="1" height="100" fill="blue"/>', "thin filled shape"),
        ('<rect x="150" width="100" height="100" fill="white"/>', "hides a crease"),
    ],
)
def test_what_could_change_the_creases_is_refused(fewest, body, words):
    message = fewest.refusal("folds", "-", stdin=svg(HALF + body))
    assert "line 2: " in message and words in message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (line(200, 'stroke="grey"'), "no meaning"),
        (line(200, 'stroke="cyan"'), "no crease is left"),
        (line(200, ""), "no crease is left"),
        (f'<g display="none">{HALF}</g>', "no crease is left"),
        (HALF + line(200, 'stroke="magenta"'), "one is unassigned and the other not"),
        (HALF + '<circle cx="100" cy="50" r="2" stroke="black"/>', "a curve"),
        (HALF + '<circle cx="200" cy="50" r="40" stroke="black"/>', "a curve"),
        ('<path d="M200 0c9 0 0 100 0 100" stroke="red"/>', "a curve"),
        (line(200, 'stroke="red" style="transform:translate(calc(1px + 2px))"'), "calc("),
        (line(200, 'stroke="red" style="transform:rotateY(9deg)"'), "rotateY"),
        ('<g id="a"><use href="#a"/></g>', "nesting"),
        ("<g>" * 99 + "</g>" * 99, "nesting"),
    ],
)
def test_refused_drawings(fewest, body, words):
    message = fewest.refusal("folds", "-", stdin=svg(body))
    assert "line 2" in message and words in message


def test_magenta_is_an_open_crease(fewest):
    drawing = svg(line(100) + line(200, 'stroke="magenta"') + line(300, 'stroke="magenta"'))
    answer = fewest.answer("folds", "-", stdin=drawing)
    assert answer["count"] == 2 and answer["creases"] in (["duu"], ["ddu"])


def test_near_sizes_are_asked_about_only_where_rounding_explains_them(fewest):
    def drawing(left, right):
        return svg(line(left) + line(right, 'stroke="blue"'))

    assert "--allowance 0.1" in fewest.refusal("folds", "-", stdin=drawing(133.3, 266.7))
    assert fewest.count("folds", "-", stdin=drawing(133.5, 266.5)) == -1
    Path("a.json").write_text('{"creases": ["ud"], "widths": [133.3, 133.4, 133.3]}')
    fewest("folds", "a.json", "--output", "a.fold")
    assert fewest.count("folds", "a.fold") == 2


def test_a_blank_sheet_needs_no_fold(fewest):
    assert fewest.count("folds", "-", stdin=svg("")) == 0


@pytest.mark.parametrize(
    ("entities", "words"),
    [
        ('<!ENTITY b "b"><!ENTITY a "&b;&b;">', "nested entities"),
        ('<!ENTITY a SYSTEM "a.txt">', "another file"),
        (f'<!ENTITY a "{"a" * 100_000}">', "too large"),
    ],
    ids=["nested", "external", "large"],
)
def test_refused_entities(fewest, entities, words):
    text = svg("<text>" + "&a;" * 100_000 + "</text>", f"<!DOCTYPE svg [{entities}]>")
    assert words in fewest.refusal("folds", "-", stdin=text)


def strip(creases, outline="BBBB"):
    """The outline's letters are for the left, right, top and bottom."""
    n = len(creases) + 1
    return {
        "vertices_coords": [[x, y] for x in range(n + 1) for y in (0, 1)],
        "edges_vertices": [[0, 1], [2 * n, 2 * n + 1], [1, 2 * n + 1], [0, 2 * n]]
        + [[2 * x, 2 * x + 1] for x in range(1, n)],
        "edges_assignment": list(outline + creases),
    }


@pytest.mark.parametrize("outline", ["MBBB", "BVBB", "MVBB", "BMVB", "MMVB", "MVMV"])
def test_the_outline_is_border_however_it_is_marked(fewest, outline):
    def answer(marks):
        return fewest.answer("folds", "-", stdin=json.dumps(strip("VVM", marks)))

    assert answer(outline) == answer("BBBB")


def test_a_missing_side_is_still_refused(fewest):
    assert "not closed" in fewest.refusal("folds", "-", stdin=json.dumps(strip("VM", "BFBB")))


def test_the_unit_is_read_and_written(fewest):
    fewest("leaflet", "roll", "--sheet", "letter", "--output", "leaflet.fold")
    leaflet = json.loads(Path("leaflet.fold").read_text())
    assert (leaflet["frame_unit"], max(leaflet["vertices_coords"])) == ("mm", [279.4, 215.9])
    Path("a.fold").write_text(json.dumps({**strip("UV"), "frame_unit": "cm"}))
    assert "sizes in cm" in fewest("folds", "a.fold", "--output", "b.fold").stdout
    assert json.loads(Path("b.fold").read_text())["frame_unit"] == "cm"
    odd = json.dumps({**strip("V"), "frame_unit": "furlong"})
    assert "pt or m or um or nm, but found 'furlong'" in fewest.refusal("folds", "-", stdin=odd)


@pytest.mark.parametrize(
    ("unit", "side"),
    [("m", 0.127), ("cm", 12.7), ("mm", 127), ("um", 127e3), ("nm", 127e6), ("in", 5), ("pt", 360)],
)
def test_every_unit_gives_a_template_of_the_same_size(fewest, unit, side):
    def size(unit, side):
        pattern = {**strip("V"), "frame_unit": unit}
        pattern["vertices_coords"] = [[x * side, y * side] for x, y in pattern["vertices_coords"]]
        fewest("folds", "-", "--template", f"{unit}.svg", stdin=json.dumps(pattern))
        return re.search(r'width="([\d.]+)mm"', Path(f"{unit}.svg").read_text())[1]

    assert size(unit, side) == size("mm", 127)
    assert 254 <= float(size(unit, side)) < 300


@pytest.mark.parametrize(
    ("field", "half_turn"),
    [("edges_foldAngle", 180), ("edges_foldAngles", 180), ("edges_foldAngle", math.pi)],
)
def test_angles_give_the_directions(fewest, field, half_turn):
    pattern = {**strip("VMV"), field: [0, 0, 0, 0, half_turn, -half_turn, half_turn]}
    del pattern["edges_assignment"]
    assert fewest.count("folds", "-", stdin=json.dumps(pattern)) == 3


def test_angles_that_are_all_zero_say_nothing(fewest):
    pattern = {**strip("VMV"), "edges_foldAngle": [0] * 7}
    assert fewest.count("folds", "-", stdin=json.dumps(pattern)) == 3


def test_a_misspelt_field_is_refused(fewest):
    text = json.dumps(strip("VMV")).replace("edges_assignment", "edges_assignments")
    assert "is it 'edges_assignment'?" in fewest.refusal("folds", "-", stdin=text)


@pytest.mark.parametrize(("letter", "angle"), [("M", 180), ("V", -180), ("F", 180), ("U", 180)])
def test_an_angle_against_its_assignment_is_refused(fewest, letter, angle):
    pattern = {**strip("V" + letter), "edges_foldAngle": [0, 0, 0, 0, 180, angle]}
    assert "edge 5: the assignment" in fewest.refusal("folds", "-", stdin=json.dumps(pattern))


@pytest.mark.parametrize(
    ("widths", "count"),
    [
        ("0.30000000000000004, 0.3, 0.30000000000000004", 2),
        ("0.33333333333333337, 0.3333333333333333, 0.33333333333333337", 2),
        ("0.0030000000000000005, 0.003, 0.0030000000000000005", 2),
        ("0.30000001192092896, 0.2999999523162842, 0.30000001192092896", 2),
        ("0.3000001, 0.3, 0.3000001", -1),
        ('"0.30000000000000004", "0.3", "0.30000000000000004"', -1),
    ],
)
def test_only_the_noise_of_computed_widths_is_dropped(fewest, widths, count):
    assert fewest.count("folds", "-", stdin=f'{{"creases": ["ud"], "widths": [{widths}]}}') == count


def test_frames_inherit(fewest):
    top = strip("VMV")
    heir = {"frame_inherit": True, "edges_assignment": top.pop("edges_assignment")}
    frames = [{**heir, "frame_parent": 2}, {"frame_inherit": True, "frame_parent": 0}]
    result = fewest("folds", "-", "--count", stdin=json.dumps({**top, "file_frames": frames}))
    assert (result.stdout, result.stderr) == ("3\n", "")
    frames[1]["frame_parent"] = 1
    assert "circle" in fewest.refusal("folds", "-", stdin=json.dumps({"file_frames": frames}))


def test_several_patterns_need_a_choice(fewest):
    text = json.dumps({"file_frames": [strip("V"), {**strip("VM"), "frame_title": "Z"}]})
    assert "'Z': --frame 1" in fewest.refusal("folds", "-", stdin=text)
    assert [fewest.count("folds", "-", "--frame", k, stdin=text) for k in (0, 1)] == [1, 2]
    assert "no pattern 2" in fewest.refusal("folds", "-", "--frame", 2, stdin=text)


def test_the_top_pattern_is_read_only_beside_folded_forms(fewest):
    def text(**more):
        return json.dumps({**strip("V"), "file_frames": [{**strip("VM"), **more}]})

    assert "the top level: --frame 0" in fewest.refusal("folds", "-", stdin=text())
    assert fewest.count("folds", "-", stdin=text(frame_classes=["foldedForm"])) == 1
