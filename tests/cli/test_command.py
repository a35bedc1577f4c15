import json
import os
import pty
import random
import select
import signal
import subprocess
from pathlib import Path

import pytest

BOARD = ("swaps", "examples/board.txt", "--to", "chessboard")
MAP = ("folds", "examples/map.txt")


def write_shuffled_prism(n):
    label = random.Random(1).sample(range(1, n + 1), n)
    edges = (
        {(i, i + 1) for i in range(n - 1)}
        | {(i, n - 1 - i) for i in range(n // 2)}
        | {(0, n // 2 - 1), (n // 2, n - 1)}
    )
    lines = "".join(f"{label[a]} {label[b]}\n" for a, b in edges)
    Path("prism.mtx").write_text(
        f"%%MatrixMarket matrix coordinate pattern symmetric\n{n} {n} {len(edges)}\n{lines}"
    )
    return ("swaps", "prism.mtx", "--to", "prism")


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 60)[0], seen
        seen += os.read(descriptor, 4096)
    return seen


def test_answers_have_the_fixed_fields(fewest):
    answer = fewest.answer(*BOARD)
    assert (answer["format"], answer["status"], answer["count"], answer["lower_bound"]) == (
        1,
        "optimal",
        2,
        2,
    )
    assert set(answer["moves"][0]) == {"swap", "i", "j"}
    assert set(fewest.answer(*MAP)["moves"][0]) == {"fold", "line", "side", "direction"}


def test_impossible_exits_1(fewest):
    result = fewest("folds", "-", "--count", stdin="u\nuu\nu\n")
    assert (result.returncode, result.stdout) == (1, "-1\n")
    answer = fewest.answer("folds", "-", stdin="u\nuu\nu\n")
    assert (answer["count"], answer["moves"]) == (None, None)
    assert "all layers" in answer["reason"]


@pytest.mark.parametrize(
    "arguments",
    [
        BOARD[:2],
        (*BOARD, "--count", "--json"),
        (*MAP, "--threads", "0"),
        (*MAP, "--time-limit", "nan"),
        (*MAP, "--time-limit", "-1"),
        ("folds", "absent.txt"),
        ("folds", "."),
        ("unfold",),
        (),
    ],
)
def test_bad_usage_exits_2(fewest, arguments):
    assert fewest.refusal(*arguments)


def test_help_and_version(fewest):
    assert "Examples:" in fewest("swaps", "--help").stdout
    assert fewest("--version").stdout.startswith("fewest 0.")


def test_check_says_whether_a_plan_works_and_is_shortest(fewest):
    answer = fewest.answer(*BOARD)
    moves = answer["moves"]
    for plan, code, words in [
        (answer, 0, "is shortest"),
        ([moves[0], moves[0], *moves], 0, "not shortest"),
        (moves[:1], 1, "after 1 move"),
        ([moves[0], {"swap": "rows", "i": 0, "j": 9}], 1, "move 2 of 2: there is no row 9"),
    ]:
        result = fewest(*BOARD, "--check", "-", stdin=json.dumps(plan))
        assert result.returncode == code
        assert words in result.stdout
    assert "item[0].i" in fewest.refusal(
        *BOARD, "--check", "-", stdin='[{"swap":"rows","i":-1,"j":1}]'
    )


def test_time_limit_stops_with_a_plan(fewest):
    prism = write_shuffled_prism(200_000)
    result = fewest(*prism, "--time-limit", "0.3", "--count")
    assert (result.returncode, result.stdout) == (3, "")
    # A busy machine needs longer for its first plan.
    answers = (fewest.answer(*prism, "--time-limit", limit) for limit in (2, 6, 18))
    answer = next(answer for answer in answers if answer["count"])
    assert answer["status"] == "stopped"
    assert 0 < answer["lower_bound"] < answer["count"] == len(answer["moves"])


def test_progress_shows_on_a_terminal_and_ctrl_c_stops(fewest):
    reader, terminal = pty.openpty()
    with subprocess.Popen(
        [fewest.path, *write_shuffled_prism(200_000), "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
    ) as process:
        read_until(reader, b"best plan")
        process.send_signal(signal.SIGINT)
        assert json.load(process.stdout)["status"] == "stopped"
        assert process.wait() == 3


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_only(fewest, no_color, coloured):
    reader, terminal = pty.openpty()
    subprocess.run([fewest.path, *BOARD], stdout=terminal, env={"NO_COLOR": no_color}, check=True)
    assert (b"\x1b[" in read_until(reader, b"  2. ")) == coloured
    assert "\x1b" not in fewest(*BOARD).stdout


def test_batch_keeps_order_and_goes_on_after_a_bad_line(fewest):
    puzzles = [{"id": i, "creases": ["u" * (i % 40)]} for i in range(3000)]
    puzzles[7]["creases"] = ["ux"]
    answers = fewest.batch(puzzles, "--threads", "4")
    assert [a["id"] for a in answers] == list(range(3000))
    assert answers[7]["message"].startswith("line 8: creases[0], letter 2")
    assert answers[39]["count"] == 39
    assert fewest("batch", "-", stdin='{"creases":["u"]}\r\n\r\n{').returncode == 2


def test_batch_answers_before_its_input_ends(fewest):
    with subprocess.Popen(
        [fewest.path, "batch", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        process.stdin.write(b'{"creases":["uud"]}\n')
        assert b'"count":2' in read_until(process.stdout.fileno(), b"\n")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 3


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_large_files_read_as_small_ones_do(fewest, end):
    rng = random.Random(2)
    rows, columns = (rng.sample(range(n), n) for n in (9001, 1100))
    kinds = ["".join(".#"[(r + c) % 2] for c in columns) for r in range(2)]
    board = end.join(kinds[r % 2] for r in rows)
    accordion = end.join(
        ["ud" * 500, "u" * 1001][i % 2].translate({117: 100, 100: 117} if i % 4 == 2 else {})
        for i in range(1201)
    )
    for text, command in [(board, ("swaps", "--to", "chessboard")), (accordion + end, ("folds",))]:
        Path("large.txt").write_bytes(text.encode())
        assert fewest.count(*command, "large.txt") == fewest.count(*command, "-", stdin=text) > 1000
        Path("large.txt").write_bytes(text[:-9].encode())
        assert f"line {len(text.splitlines())}" in fewest.refusal(*command, "large.txt")


def test_several_targets_any_and_the_orders(fewest):
    for name, row in [("a", "abcd"), ("far", "bcda"), ("near", "abdc")]:
        Path(name).write_text(row)
    answer = fewest.answer("swaps", "a", "--to", "far", "--to", "near")
    assert (answer["count"], answer["target"], answer["row_order"], answer["column_order"]) == (
        1,
        1,
        [0],
        [0, 1, 3, 2],
    )
    assert "nearest target is near" in fewest("swaps", "a", "--to", "far", "--to", "near").stdout
    result = fewest(*write_shuffled_prism(2000), "--any", "--json")
    assert (result.returncode, json.loads(result.stdout)["status"]) == (0, "feasible")
    assert fewest.refusal(*BOARD, "--any", "--count")
    assert "square" in fewest.refusal("swaps", "a", "--to", "far", "--symmetric")


@pytest.mark.parametrize("words", ["diff a b", "a b", "swaps a b"])
def test_two_bare_files_get_the_command_that_compares_them(fewest, words):
    assert "fewest swaps a --to b" in fewest.refusal(*words.split())


def test_completions_come_from_the_table_of_options(fewest):
    def offers(words):
        return fewest("--complete", *words.split()).stdout.split()

    assert {"swaps", "generate", "verify"} <= set(offers(""))
    assert offers("generate") == ["swaps", "folds"]
    assert offers("folds map.txt --layers") == ["all", "some"]
    assert {"--along", "--no-header"} <= set(offers("swaps")) - set(offers("folds"))
    assert "tri-fold" in offers("leaflet")
