"""Leaflets, the folded stack, and crease-pattern files."""

import json
import math
import random
from pathlib import Path

import pytest

# The map uud / uudd / duu, with y down: kind, then the two ends.
BORDER = [("B", 0, 0, 4, 0), ("B", 4, 0, 4, 2), ("B", 4, 2, 0, 2), ("B", 0, 2, 0, 0)]
CREASES = [
    ("V", 1, 0, 1, 1),
    ("M", 1, 1, 1, 2),
    ("V", 2, 0, 2, 2),
    ("M", 3, 0, 3, 1),
    ("V", 3, 1, 3, 2),
    ("V", 0, 1, 2, 1),
    ("M", 2, 1, 4, 1),
]
LINES = BORDER + CREASES


def cp(lines):
    return "".join(f"{'FBMV'.index(kind)} {' '.join(map(str, ends))}\n" for kind, *ends in lines)


def fold(lines, place=lambda x, y: [x, -y], **fields):
    vertices = [place(*line[i : i + 2]) for line in lines for i in (1, 3)]
    edges = [[2 * i, 2 * i + 1] for i in range(len(lines))]
    return json.dumps(
        {
            "vertices_coords": vertices,
            "edges_vertices": edges,
            "edges_assignment": [line[0] for line in lines],
            **fields,
        }
    )


def folds(fewest, text):
    return fewest.answer("folds", "-", stdin=text)["moves"]


def turned(x, y):
    noise = random.Random(x * 7 + y).uniform(-2e-5, 2e-5)
    return [x * math.cos(0.5) + y * math.sin(0.5) + noise, x * math.sin(0.5) - y * math.cos(0.5)]


SVG = """<svg xmlns="http://www.w3.org/2000/svg"><style>.m{fill:none;stroke:#F00}</style>
<g transform="translate(5 7) scale(10)" style="stroke: rgb(0, 0, 255)">
<rect width="4" height="2" stroke="black"/><path d="m1 0v1M2,0 2,2"/><polyline points="0,1 .5,1 2,1"/>
<line x1="1" y1="0" x2="2" y2="0" transform="translate(3) rotate(90)"/>
<path class="m" d="M1 1V2M3 0l0 1M2 1h2"/><path d="M0 0L4 2" stroke="yellow"/><path d="M0 0L1 2" display="none"/></g></svg>"""
OPPOSITE = [({"M": "V", "V": "M"}.get(kind, kind), *ends) for kind, *ends in LINES]


@pytest.mark.parametrize(
    "text",
    [
        cp(LINES),
        cp(
            [
                *LINES,
                *CREASES,
                ("V", 2, 0.3, 2, 1.7),
                ("F", 2, 0, 2, 2),
                ("F", 0, 0, 4, 2),
                ("M", 0, 0, 2, 0),
            ]
        ),
        fold(LINES),
        fold(LINES, turned),
        fold(LINES, lambda x, y: [x / 3, 0, y / 3]),
        fold(LINES, faces_vertices=[[6, 4, 2, 0]]),
        fold(OPPOSITE, faces_vertices=[[0, 2, 4, 6]]),
        SVG,
        "XuXuXdX\nu u d d\nXdXuXuX\n",
    ],
)
def test_every_drawing_of_a_map_gives_its_folds(fewest, text):
    assert folds(fewest, text) == folds(fewest, "uud\nuudd\nduu")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (cp([*LINES, ("V", 0, 0, 1, 1)]), "line 12: the crease from (0, 0) to (1, 1) is diagonal"),
        (cp(LINES[:-1]), "stops short at (2, 1)"),
        (cp([*LINES, ("M", 2, 0.2, 2, 0.4)]), "one is a mountain and the other a valley"),
        (cp([*BORDER, ("M", 1, 0, 1, 1), ("V", 1, 1, 1, 2)]), "where no crease crosses"),
        (cp([*LINES, ("B", 0.2, 0.2, 0.4, 0.2)]), "a hole"),
        (cp(LINES[1:]), "not a rectangle"),
        (
            fold([*BORDER, ("U", 1, 0, 1, 1), ("V", 1, 1, 1, 2)]),
            "edge 5: the crease from (1, -1) to (1, -2) changes between assigned and unassigned",
        ),
        (fold([*LINES, ("C", 0.5, 0, 0.5, 1)]), "is a cut"),
        (fold(LINES, lambda x, y: [x, y, abs(x - 2)]), "not flat"),
        (SVG.replace("m1 0v1", "M1 0q1 1 0 1"), "line 3: the path has a curve"),
        (SVG[:-9], "not valid XML"),
    ],
)
def test_refusals_give_the_place_and_cause(fewest, text, words):
    assert words in fewest.refusal("folds", "-", stdin=text)


def test_unassigned_edges_are_open_creases(fewest):
    lines = [*BORDER, *(("U", *crease[1:]) for crease in CREASES[:2]), *CREASES[2:]]
    angles = [{"M": -180, "V": 180}.get(line[0], 0) for line in lines]
    result = fewest("folds", "-", "--json", stdin=fold(lines, edges_foldAngle=angles))
    assert (json.loads(result.stdout)["creases"], result.stderr) == (["uud", "uudd", "duu"], "")


def test_a_fold_file_may_have_no_assignments(fewest):
    bare = json.loads(fold([*BORDER, *(("U", x, 0, x, 2) for x in (1, 2, 3))]))
    del bare["edges_assignment"]
    assert fewest.count("folds", "-", stdin=json.dumps(bare)) == 2
    by_angles = {**bare, "edges_foldAngle": [0] * 4 + [180, 0, 180]}
    assert fewest.count("folds", "-", stdin=json.dumps(by_angles)) == 3


def test_a_missing_face_is_a_hole_without_assignments_too(fewest):
    corners = [0, 1, 2, 4, 5, 6, 8, 9, 10]
    ring = {
        "vertices_coords": [[v % 4, v // 4] for v in range(16)],
        "edges_vertices": [[v, v + 1] for v in range(16) if v % 4 < 3]
        + [[v, v + 4] for v in range(12)],
        "faces_vertices": [[v, v + 1, v + 5, v + 4] for v in corners if v != 5],
    }
    assert "a hole" in fewest.refusal("folds", "-", stdin=json.dumps(ring))


def test_a_partial_fold_is_refused(fewest):
    angles = [{"M": -90, "V": 180}.get(line[0], 0) for line in LINES]
    text = fold(LINES, edges_foldAngle=angles)
    assert "less than 180 degrees" in fewest.refusal("folds", "-", stdin=text)


def test_thirds_still_add_up(fewest):
    ends = [(0, 0, 1, 0), (1, 0, 1, 1), (1, 1, 0, 1), (0, 1, 0, 0)]
    Path("a.cp").write_text(cp([*(("B", *e) for e in ends), ("V", 0.333333, 0, 0.333333, 1)]))
    fewest("folds", "a.cp", "--output", "a.fold")
    xs = [v[0] for v in json.loads(Path("a.fold").read_text())["vertices_coords"][:3]]
    assert xs[2] == pytest.approx(3 * xs[1], abs=1e-12)


def test_all_layers_points_to_some_layers(fewest):
    arguments = ("folds", "-", "--widths", "100,99,100")
    assert "--layers some" in fewest.answer(*arguments, stdin="ud")["reason"]
    answer = fewest.answer(*arguments, "--layers", "some", stdin="ud")
    assert [set(move) for move in answer["moves"]] == [
        {"fold", "at", "side", "direction", "panels"}
    ] * 2
    Path("plan.json").write_text(json.dumps(answer))
    assert (
        fewest(*arguments, "--layers", "some", "--check", "plan.json", stdin="ud").returncode == 0
    )
    assert fewest(*arguments, "--check", "plan.json", stdin="ud").returncode == 1
    assert "2 widths for 3 columns" in fewest.refusal("folds", "-", "--widths", "1,2", stdin="ud")


def test_a_sheet_folded_once_has_its_cover_outside(fewest):
    assert fewest.answer("folds", "-", "--stack", stdin="u")["stack"] == [
        {"panel": [0, 0], "up": "back", "front_page": 2, "back_page": 1, "turn": 0},
        {"panel": [0, 1], "up": "front", "front_page": 3, "back_page": 4, "turn": 0},
    ]
    unequal = fewest.answer("folds", "-", "--stack", "--widths", "1,2", stdin="u")["stack"]
    assert [leaf["front_page"] for leaf in unequal] == [2, 3]


@pytest.mark.parametrize(
    "sheet",
    [
        {
            "creases": ["uud", "uudd", "duu"],
            "widths": [99.5, 100, 100, 99.5],
            "heights": [105, 210],
        },
        {"creases": ["", "u", "", "d", ""], "heights": [100, 99, 100], "layers": "some"},
    ],
)
def test_written_fold_reads_back(fewest, sheet):
    answer = fewest.answer("folds", "-", "--output", "out.fold", stdin=json.dumps(sheet))
    again = fewest.answer(
        "folds", "out.fold", "--layers", sheet.get("layers", "all"), "--output", "again.fold"
    )
    # Sizes in a drawing that nearly agree get a warning.
    again.pop("notes", None)
    assert again == answer
    assert Path("again.fold").read_text() == Path("out.fold").read_text()
    assert len(json.loads(Path("out.fold").read_text())["file_frames"]) == answer["count"]
    assert "is an input" in fewest.refusal("folds", "out.fold", "--output", "./out.fold")
