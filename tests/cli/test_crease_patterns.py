"""What SVG and FOLD files mean, and what is said of the parts that are not understood."""

import json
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
        svg(HALF + f'<svg width="50">{line(100)}</svg>'),
        svg(HALF + f'<g xmlns="urn:other">{line(100)}</g>'),
        svg(HALF + "<style>text::before{font:serif} @font-face{src:url(a)}</style><text>a</text>"),
        svg(
            clipped(
                '<path d="M150 0H400V100H150z"/>', line(100) + '<path d="M200-9V150" stroke="red"/>'
            )
        ),
        svg('<rect width="100%" height="100%" fill="white"/>' + HALF),
    ],
)
def test_a_clean_drawing_gets_no_warning(fewest, text):
    result = fewest("folds", "-", "--count", stdin=text)
    assert (result.stdout, result.stderr) == ("1\n", "")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (clipped('<circle r="9"/>', HALF), "clip-path"),
        (line(200, 'stroke="red" mask="url(#m)"'), "mask"),
        (line(200, 'stroke="red" style="stroke:lab(50 0 0)"'), "lab("),
        (line(200, 'stroke="red" style="animation:a 1s"'), "animation"),
        (line(100, 'stroke="orange"'), "'orange'"),
        (line(100, 'stroke="purple"'), "'purple'"),
        (line(100, 'stroke="violet"'), "'violet'"),
        (line(100, 'stroke="url(#g)"'), "url(#g)"),
        (line(100, 'stroke="red" systemLanguage="fr"'), "systemLanguage"),
        ("<style>g:has(a){stroke:blue}</style>", ":has"),
        ("<style>@media (min-width:9px){line{stroke:blue}}</style>", "@media"),
        ("<style>@import 'a.css';</style>", "@import"),
        ("<style>g{line{stroke:blue}}</style>", "a rule inside"),
        ("<switch><title/></switch>", "switch"),
        ('<g style="transform-origin:9 9"/>', "transform-origin"),
        ("<script>a()</script>", "script"),
        ('<set attributeName="stroke" to="blue"/>', "animation"),
        ('<image href="a.svg"/>', "image"),
        ('<rect x="100" width="1" height="100" fill="blue"/>', "thin filled shape"),
        ('<rect x="150" width="100" height="100" fill="white"/>', "hides a crease"),
    ],
)
def test_what_is_not_followed_gets_a_warning(fewest, body, words):
    result = fewest("folds", "-", "--count", stdin=svg(HALF + body))
    assert result.stdout == "1\n"
    assert "line 2: " in result.stderr and words in result.stderr


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (line(200, 'stroke="grey"'), "no crease is left"),
        (line(200, 'stroke="cyan"'), "no crease is left"),
        (line(200, ""), "no crease is left"),
        (f'<g display="none">{HALF}</g>', "no crease is left"),
        (HALF + line(200, 'stroke="magenta"'), "one is unassigned and the other not"),
        (HALF + '<circle cx="100" cy="50" r="2" stroke="black"/>', "a curve"),
        (HALF + '<circle cx="200" cy="50" r="40" stroke="black"/>', "a curve"),
        ('<path d="M200 0c9 0 0 100 0 100" stroke="red"/>', "a curve"),
        (line(200, 'stroke="red" style="transform:translate(calc(1px + 2px))"'), "calc("),
        (line(200, 'stroke="red" style="transform:rotateY(9deg)"'), "rotatey"),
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
    assert (
        "'um'" in fewest("folds", "-", stdin=json.dumps({**strip("V"), "frame_unit": "um"})).stderr
    )


@pytest.mark.parametrize(
    ("field", "values"),
    [("edges_assignments", list("BBBBVMV")), ("edges_foldAngles", [0, 0, 0, 0, 180, -180, 180])],
)
def test_a_misspelt_field_still_gives_the_directions(fewest, field, values):
    pattern = {**strip("VMV"), field: values}
    del pattern["edges_assignment"]
    result = fewest("folds", "-", "--count", stdin=json.dumps(pattern))
    assert result.stdout == "3\n"
    assert field in result.stderr


@pytest.mark.parametrize(
    ("letter", "angle", "warns"),
    [("M", 180, True), ("V", -180, True), ("F", 180, True), ("U", 180, True), ("M", -180, False)],
)
def test_an_angle_against_its_assignment_gets_a_warning(fewest, letter, angle, warns):
    pattern = {**strip("V" + letter), "edges_foldAngle": [0, 0, 0, 0, 180, angle]}
    result = fewest("folds", "-", "--count", stdin=json.dumps(pattern))
    assert ("edge 5: the assignment" in result.stderr) == warns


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
    assert "--frame 1 for 'Z'" in fewest.refusal("folds", "-", stdin=text)
    assert [fewest.count("folds", "-", "--frame", k, stdin=text) for k in (0, 1)] == [1, 2]
    assert "no pattern 2" in fewest.refusal("folds", "-", "--frame", 2, stdin=text)


def test_the_top_pattern_is_read_with_a_warning_of_others(fewest):
    def run(**more):
        text = json.dumps({**strip("V"), "file_frames": [{**strip("VM"), **more}]})
        result = fewest("folds", "-", "--count", stdin=text)
        assert result.stdout == "1\n"
        return result.stderr

    assert "--frame 1" in run()
    assert run(frame_classes=["foldedForm"]) == ""
