"""Today's program against each release's recorded commands and saved files."""

import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from transcript import call, paragraphs, prepare, run

HERE = Path(__file__).resolve().parent
PROGRAM = str(Path(os.environ.get("FEWEST", HERE.parents[1] / "build" / "fewest")).resolve())
RELEASES = sorted(path.parent for path in HERE.glob("*/commands.txt"))
WORDING = {"proof", "reason", "message", "notes"}
OF_THE_PLAN = {"moves", "next", "stack", "row_order", "column_order", "row_labels", "column_labels"}


def assert_keeps(new, old, where="output"):
    """Equal, but for added fields and wording."""
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{where} lost {name}"
            if name in WORDING:
                assert new[name] and type(new[name]) is type(value), f"{where}.{name}"
            else:
                assert_keeps(new[name], value, f"{where}.{name}")
    elif isinstance(old, list):
        assert isinstance(new, list) and len(new) == len(old), where
        for index, pair in enumerate(zip(new, old, strict=True)):
            assert_keeps(*pair, f"{where}[{index}]")
    else:
        assert (new, isinstance(new, bool)) == (old, isinstance(old, bool)), where


def assert_same_fields(new_items, old_items):
    for item in new_items:
        assert any(set(old) <= set(item) for old in old_items), item


def assert_orders_follow_moves(new, old):
    for noun in ("row", "column"):
        order = sorted(old[f"{noun}_order"])
        labels = dict(zip(old[f"{noun}_order"], old.get(f"{noun}_labels", []), strict=False))
        for move in new["moves"]:
            if move["swap"] in (f"{noun}s", "both"):
                i, j = move["i"], move["j"]
                if labels and move["swap"] != "both":
                    assert move["labels"] == [labels[order[i]], labels[order[j]]]
                order[i], order[j] = order[j], order[i]
        assert new[f"{noun}_order"] == order
        if labels:
            assert new[f"{noun}_labels"] == [labels[line] for line in order]


def replay(moves, arguments, stdin, place):
    """The verdict of the same command with --check, which the saved plans hold to its word."""
    (place / "replayed.json").write_text(json.dumps(moves))
    kept = [
        word
        for before, word in zip(["", *arguments], arguments, strict=False)
        if word not in ("--any", "--hint", "--stack", "--json")
        and not {before, word} & {"--draw", "--output"}
    ]
    return json.loads(
        call(PROGRAM, [*kept, "--json", "--check", "replayed.json"], place, stdin).stdout
    )


def assert_answer(new, old, arguments, stdin, place):
    if old["status"] == "stopped":
        assert new["status"] == "stopped" and {"format", "count", "lower_bound", "moves"} <= set(
            new
        )
        return
    if old["status"] == "feasible" and new["status"] == "optimal":
        old = old | {"status": "optimal", "count": new["count"], "lower_bound": new["count"]}
    free = OF_THE_PLAN | ({"count", "lower_bound"} if old["status"] == "feasible" else set())
    assert set(old) <= set(new)
    assert_keeps(new, {name: old[name] for name in old if name not in free or not old[name]})
    if old.get("next"):
        assert_same_fields([new["next"]], [old["next"]])
        assert replay([new["next"]], arguments, stdin, place).get("bad_move") is None
    if old.get("moves"):
        assert_same_fields(new["moves"], old["moves"])
        assert new["lower_bound"] <= new["count"] == len(new["moves"])
        assert replay(new["moves"], arguments, stdin, place)["works"]
    if "row_order" in old:
        assert_orders_follow_moves(new, old)
    if "stack" in old and new["moves"] == old["moves"]:
        assert_keeps(new["stack"], old["stack"])
    elif "stack" in old:
        assert_same_fields(new["stack"], old["stack"])
        assert sorted(x["panel"] for x in new["stack"]) == sorted(x["panel"] for x in old["stack"])


def assert_output(result, recorded, place):
    printed = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(printed) == len(recorded)
    for index, (new, old) in enumerate(zip(printed, recorded, strict=True)):
        if not isinstance(old, dict) or "status" not in old:
            assert_keeps(new, old)
        elif result.arguments[0] == "batch":
            lines = result.stdin or (place / result.arguments[1]).read_text()
            puzzle = lines.splitlines()[index]
            kind = "folds" if '"creases"' in puzzle else "swaps"
            assert_answer(new, old, [kind, "-"], puzzle, place)
        else:
            assert_answer(new, old, result.arguments, result.stdin, place)


def assert_written(name, place):
    """Other files depend on the plan, so commands.txt reads them back."""
    new, old = place / "out" / name, place / "saved" / name
    assert new.exists()
    if new.is_dir():
        for file in old.iterdir():
            assert_written(f"{name}/{file.name}", place)
    elif new.suffix == ".svg":
        assert ElementTree.parse(new).getroot().tag == "{http://www.w3.org/2000/svg}svg"
    elif new.suffix == ".html":
        assert new.read_text().lower().startswith("<!doctype html")
    elif new.suffix == ".fold":
        now, then = json.loads(new.read_text()), json.loads(old.read_text())
        assert set(then) <= set(now) and len(now["file_frames"]) == len(then["file_frames"])
        assert_same_fields(now["file_frames"], then["file_frames"])
    elif new.suffix in (".csv", ".txt", ".in", ".ans"):
        assert new.read_text() == old.read_text()


@pytest.mark.parametrize(
    ("release", "commands"),
    [
        pytest.param(release, commands, id=f"{release.name}: {title}")
        for release in RELEASES
        for title, commands in paragraphs(release).items()
    ],
)
def test_commands_keep_working(release, commands, tmp_path):
    entries = map(json.loads, (release / "recorded.jsonl").read_text().splitlines())
    recorded = {entry["command"]: entry for entry in entries}
    place = tmp_path / "work"
    prepare(release, place)
    for command in commands:
        print(command)
        result, old = run(PROGRAM, command, place), recorded[command]
        assert result.code == old["exit"], result.stderr
        if "output" in old:
            assert_output(result, old["output"], place)
        else:
            assert bool(result.stdout) == old["prints"]
        if result.code == 2 and not result.stdout:
            assert result.stderr
        for word in result.arguments:
            if word.startswith("out/"):
                assert_written(word.removeprefix("out/"), place)
