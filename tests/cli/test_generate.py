"""Sets of puzzles under every rule, with their pars confirmed by a plain search."""

import itertools
import json
from pathlib import Path

import pytest

WAFFLE = ["SNAKE", "T.L.X", "ALERT", "R.R.R", "TETRA"]


def made(fewest, *arguments):
    result = fewest("generate", *" ".join(arguments).split())
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def transposed(grid):
    return tuple(map("".join, zip(*grid, strict=True)))


def exchanged(things, i, j):
    things = list(things)
    things[i], things[j] = things[j], things[i]
    return tuple(things)


def next_grids(grid, puzzle):
    def pairs(count):
        every = itertools.combinations(range(count), 2)
        return [(i, j) for i, j in every if not puzzle.get("adjacent") or j == i + 1]

    width, only = len(grid[0]), puzzle.get("only")
    if puzzle.get("cells"):
        for i, j in itertools.combinations(range(len(grid) * width), 2):
            apart = abs(i // width - j // width) + abs(i % width - j % width)
            if apart == 1 or not puzzle.get("adjacent"):
                cells = "".join(exchanged("".join(grid), i, j))
                yield tuple(cells[k : k + width] for k in range(0, len(cells), width))
    elif puzzle.get("symmetric"):
        for pair in pairs(width):
            yield transposed(exchanged(transposed(exchanged(grid, *pair)), *pair))
    else:
        for axis, turn in (("rows", tuple), ("columns", transposed)):
            lines = turn(grid)
            if only in (None, axis):
                yield from (turn(exchanged(lines, *pair)) for pair in pairs(len(lines)))
            if only == "flips" or (puzzle.get("flips") and only in (None, axis)):
                for i, line in enumerate(lines):
                    flipped = line.translate(str.maketrans("01", "10"))
                    yield turn((*lines[:i], flipped, *lines[i + 1 :]))


def searched(puzzle):
    goals = [puzzle["target"]] if puzzle["target"] != "chessboard" else ["010101010", "101010101"]
    seen, level, moves = set(), {tuple(puzzle["source"])}, 0
    while level:
        for grid, goal in itertools.product(level, goals):
            if all(b in (a, "?") for a, b in zip("".join(grid), "".join(goal), strict=True)):
                return moves
        seen |= level
        level = {after for grid in level for after in next_grids(grid, puzzle)} - seen
        moves += 1
    return -1


MIXES = [
    f"{moves} {adjacent}"
    for moves in ("", "--symmetric", "--cells", "--flips", "--only flips", "--only rows")
    + ("--only columns", "--flips --only rows", "--flips --only columns")
    for adjacent in ("", "--adjacent")
]


@pytest.mark.parametrize("rules", MIXES)
def test_pars_are_exact_under_every_mix(fewest, rules):
    Path("plain").write_text("110\n011\n000\n")
    Path("wild").write_text("110\n?11\n0?0\n")
    for target, pars in (("plain", [0, 1, 2]), ("wild --wild ?", [0, 1, 2])):
        puzzles = made(fewest, f"swaps --to {target} {rules} --moves 0-2")
        assert [searched(p) for p in puzzles] == [p["expected"] for p in puzzles] == pars
        assert "?" not in "".join(row for p in puzzles for row in p["source"])
    (board,) = made(fewest, f"swaps --to chessboard --size 3 {rules} --moves 1")
    assert searched(board) == 1
    misses = f"swaps --to chessboard --size 3 {rules} --impossible"
    if "--cells" in rules:
        result = fewest("generate", *misses.split())
        assert result.returncode == 1 and "where cells are swapped" in result.stderr
    else:
        assert [searched(p) for p in made(fewest, misses)] == [-1]


def test_high_pars_are_climbed_to(fewest):
    Path("row").write_text(" ".join(map(str, range(60))))
    Path("tiles").write_text("123\n456\n789\n")
    Path("signed").write_text("1 2 3\n4 5 6\n")
    for request, par in (
        ("row --adjacent", 1500),
        ("row --adjacent --cells", 700),
        ("tiles --cells --adjacent", 11),
        ("chessboard --size 40 --adjacent", 300),
        ("signed --flips", 5),
        ("prism --size 8 --adjacent", 9),
    ):
        puzzles = made(fewest, f"swaps --to {request} --moves {par}")
        assert [answer["count"] for answer in fewest.batch(puzzles)] == [par]


def test_a_waffle_keeps_its_corners_centre_and_holes(fewest):
    Path("waffle").write_text("\n".join(WAFFLE))
    request = "swaps --to waffle --cells --moves 10 --number 5"
    puzzles = made(fewest, request, "--pin corners --pin centre --pin .")
    assert [answer["count"] for answer in fewest.batch(puzzles)] == [10] * 5
    held = [(0, 0), (0, 4), (4, 0), (4, 4), (2, 2), (1, 1), (1, 3), (3, 1), (3, 3)]
    assert all(p["source"][r][c] == WAFFLE[r][c] for p in puzzles for r, c in held)
    from_one = " ".join(f"--pin {r + 1},{c + 1}" for r, c in held)
    assert made(fewest, request, from_one, "--from-one") == puzzles


def test_a_pin_holds_its_lines_still(fewest):
    Path("tiles").write_text("abcd\nefgh\nijkl\nmnop\n")
    for rules in ("", "--adjacent", "--impossible --only rows"):
        puzzles = made(fewest, f"swaps --to tiles {rules} --pin 0,3 --moves 2 --number 4")
        assert {p["source"][0][3] for p in puzzles} == {"d"}
    result = fewest(*"generate swaps --to tiles --pin corners --moves 3".split())
    assert result.returncode == 1 and "none needs more than 2 moves" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--moves 3-1", "a rising range"),
        ("--moves -1", "--moves"),
        ("--moves 1-x", "--moves"),
        ("--moves 1 --pin 4,0", "has no cell '4,0' to pin"),
        ("--moves 1 --pin 0,1 --from-one", "counting from 1"),
        ("--moves 1 --pin edges", "a pin is R,C"),
        ("--moves 1 --cells --flips", "cannot be combined"),
        ("--impossible --unique", "no ending"),
    ],
)
def test_bad_requests_are_refused(fewest, options, message):
    assert message in fewest.refusal(*f"generate swaps --to chessboard --size 4 {options}".split())


def test_pars_rise_through_a_range(fewest):
    def pars(request):
        puzzles = made(fewest, request)
        assert [a["count"] for a in fewest.batch(puzzles)] == [p["expected"] for p in puzzles]
        return [p["expected"] for p in puzzles]

    board = "swaps --to chessboard --size 12 --moves 1-5"
    assert pars(f"{board} --number 10") == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert pars(f"{board} --number 3") == [1, 3, 5]
    assert pars("folds --size 4x6 --moves 5-8") == [5, 6, 7, 8]
    # There is one look of par 0, so the next par makes up the number.
    assert pars("swaps --to chessboard --size 6 --moves 0-1 --number 4") == [0, 1, 1, 1]
    result = fewest(*"generate swaps --to prism --size 6 --moves 1-4".split())
    assert result.returncode == 3 and "nothing new of par" in result.stderr


def look(picture):
    views = [tuple(picture), transposed(picture)]
    views += [view[::-1] for view in views]
    views += [tuple(row[::-1] for row in view) for view in views]
    other = str.maketrans("01ud", "10du")
    return min(views + [tuple(row.translate(other) for row in view) for view in views])


def picture_of(puzzle):
    if "source" in puzzle:
        return puzzle["source"]
    lines = puzzle["creases"]
    return [" ".join(s) if i % 2 else " ".join(["", *s, ""]) for i, s in enumerate(lines)]


@pytest.mark.parametrize(
    ("wish", "everything"),
    [("swaps --to chessboard --size 4 --moves 1", 8), ("folds --size 1x4 --moves 3", 4)],
)
def test_lookalikes_come_only_when_nothing_else_does(fewest, wish, everything):
    pictures = [picture_of(p) for p in made(fewest, f"{wish} --number {everything}")]
    assert len(set(map(tuple, pictures))) == everything
    looks = list(map(look, pictures))
    kinds = len(set(looks))
    assert 1 < kinds < everything and len(set(looks[:kinds])) == kinds


@pytest.mark.parametrize(
    "wish",
    [
        "swaps --to prism --size 8 --moves 1-2",
        "swaps --to letters --cells --moves 2-3",
        "folds --size 1x8 --moves 4",
    ],
)
def test_unique_puzzles_have_one_ending(fewest, wish):
    def endings(*options):
        puzzles = made(fewest, wish, "--number 4", *options)
        return {answer["endings"] for answer in fewest.batch(p | {"ways": True} for p in puzzles)}

    Path("letters").write_text("aab\nbcc\nabc\n")
    assert endings("--unique") == {"1"} != endings()


@pytest.mark.parametrize("wish", ["--size 2x4 --moves 3-4", "--size 1x6 --moves 4-5 --numbered"])
def test_folds_of_some_layers_have_their_par(fewest, wish):
    puzzles = made(fewest, f"folds {wish} --layers some --number 6")
    pars = [puzzle["expected"] for puzzle in puzzles]
    assert {puzzle["layers"] for puzzle in puzzles} == {"some"}
    assert [answer["count"] for answer in fewest.batch(puzzles)] == pars == sorted(pars)
    assert len(set(pars)) == 2


def test_numbered_sheets_have_one_ending(fewest):
    request = ["generate", "folds", "--size=2x3", "--moves=3", "--numbered", "--number=3"]
    result = fewest(*request, "--unique")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 3)


@pytest.mark.parametrize(
    ("listing", "targets"),
    [
        ("\ufeffprism\r\nlemon\r\nhouses\r\n\r\n", [["prism"], ["lemon"], ["houses"]]),
        ("abc\ndef\n\n\nuvw\nxyz\n", [["abc", "def"], ["uvw", "xyz"]]),
        ('["ab", "cd"]\n["abc", "def"]\n', [["ab", "cd"], ["abc", "def"]]),
    ],
)
def test_each_target_of_a_list_gets_its_puzzles_and_their_solutions(fewest, listing, targets):
    options = ["--targets=-", "--cells", "--moves=2", "--number=2", "--solutions"]
    result = fewest("generate", "swaps", *options, stdin=listing)
    puzzles = [json.loads(line) for line in result.stdout.splitlines()]
    assert [puzzle["target"] for puzzle in puzzles] == [t for t in targets for _ in range(2)]
    for puzzle in puzzles:
        Path("plan.json").write_text(json.dumps(puzzle["solution"]))
        assert fewest.answer("swaps", "-", "--check=plan.json", stdin=json.dumps(puzzle))[
            "shortest"
        ]


def test_a_target_that_falls_short_is_named_and_the_others_go_on(fewest):
    Path("words.txt").write_text("lemon\nox\nhouse\n")
    request = ["generate", "swaps", "--targets=words.txt", "--cells", "--moves=3"]
    result = fewest(*request)
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 2)
    assert "words.txt: line 2: No such puzzle" in result.stderr
    Path("words.txt").write_text("lemon\nhouse\n\nmouse\n")
    assert "words.txt: line 4: empty lines part grids" in fewest.refusal(*request)


def test_a_phrase_in_a_word_list_is_not_guessed_at(fewest):
    Path("words.txt").write_text("lemon\nice cream\n")
    assert "line 2" in fewest.refusal("generate", "swaps", "--targets", "words.txt", "--moves", 1)
