"""Pictures, hints and generated puzzles."""

import json
from pathlib import Path
from xml.etree import ElementTree


def texts_in(path):
    return " ".join(ElementTree.parse(path).getroot().itertext())


def test_labels_stay_text_in_a_picture(fewest):
    fewest(
        "swaps",
        "-",
        "--to",
        "chessboard",
        "--draw",
        "a.svg",
        stdin=",<script>,]]>,&,\x1b\nx,0,0,1,1\n",
    )
    assert all(label in texts_in("a.svg") for label in ("<script>", "]]>", "&"))
    assert "<script" not in Path("a.svg").read_text()


def test_a_fold_picture_has_a_card_for_each_step(fewest):
    fewest("folds", "examples/map.txt", "--draw", "a.svg")
    assert texts_in("a.svg").count("Fold the") == 3
    assert ".svg or .html" in fewest.refusal("folds", "examples/map.txt", "--draw", "a.png")


def test_large_puzzles_get_small_files(fewest):
    for kind, arguments in [("swaps", ["--to", "chessboard"]), ("folds", [])]:
        puzzle = fewest("generate", kind, *arguments, "--size", "700x900", "--moves", 300).stdout
        for name in ("a.svg", "a.html"):
            assert fewest.count(kind, "-", "--draw", name, stdin=puzzle) == 300
            assert 2000 < Path(name).stat().st_size < 1_000_000


def test_a_hint_gives_one_move(fewest):
    hint = fewest.answer("folds", "examples/map.txt", "--hint")
    assert (hint["next"], hint["remaining"]) == (
        fewest.answer("folds", "examples/map.txt")["moves"][0],
        3,
    )
    assert "moves" not in hint
    text = fewest("swaps", "examples/board.txt", "--to", "chessboard", "--hint").stdout
    assert (text.count("Swap "), "2 swaps" in text) == (1, True)


def test_judge_files_hold_the_generated_puzzles(fewest):
    for size in ("3x5", "6x1"):
        result = fewest(
            "generate", "folds", "--size", size, "--moves", 5, "--number", 2, "--judge", size
        )
        assert [a["count"] for a in fewest.batch(map(json.loads, result.stdout.splitlines()))] == [
            5,
            5,
        ]
        assert fewest.count("folds", f"{size}/2.in") == int(Path(f"{size}/2.ans").read_text()) == 5
    result = fewest("generate", "swaps", "--to", "chessboard", "--size", 4, "--moves", 9)
    assert (result.returncode, result.stdout, "0 to 2" in result.stderr) == (1, "", True)
