"""Our readers against NumPy's, SciPy's and nauty's, and what the command does when the system says no."""

import gzip
import json
import os
import resource
import subprocess
from pathlib import Path

import numpy as np
import pytest
import scipy.io


def assert_reads_as(fewest, path, matrix, *options):
    Path("expected.json").write_text(json.dumps(np.asarray(matrix).tolist()))
    assert fewest.count("swaps", path, "--to", "expected.json", *options) == 0


def nauty_matrices(path):
    text = subprocess.run(
        ["nauty-listg", "-aq", "-l0", path], capture_output=True, text=True, check=True
    ).stdout.split()
    n = int(text[0])
    return [
        [list(map(int, row)) for row in text[i + 1 : i + n + 1]] for i in range(0, len(text), n + 1)
    ]


@pytest.mark.parametrize(
    "dtype", ["?", "i1", ">i2", "<i8", ">u8", "<f2", ">f4", "<f8", "<U3", ">U3"]
)
@pytest.mark.parametrize("order", ["C", "F"])
def test_npy(fewest, dtype, order):
    values = {
        "?": [0, 1, 1],
        "i": [-100, 0, 7],
        "u": [2**64 - 1, 2**64 - 2, 0],
        "f": [0.1, -2.5, 3],
        "U": ["\u00e9a", "b", "\U0001f7e5"],
    }
    a, b, c = values[dtype.strip("<>")[0]]
    np.save("a.npy", np.array([[a, b, c], [c, a, a]], dtype, order=order))
    assert_reads_as(fewest, "a.npy", np.array([[a, b, c], [c, a, a]], object))
    Path("a.npy").write_bytes(Path("a.npy").read_bytes()[:-1])
    assert "cut off" in fewest.refusal("swaps", "a.npy", "--to", "chessboard")


@pytest.mark.parametrize("flag", ["-g", "-s", "-z"])
@pytest.mark.parametrize("n", [2, 4, 9, 16, 70])
def test_random_graphs_read_as_nauty_reads_them(fewest, flag, n):
    subprocess.run(["nauty-genrang", "-q", "-S1", "-P3", flag, str(n), "4", "a.g6"], check=True)
    for index, matrix in enumerate(nauty_matrices("a.g6")):
        assert_reads_as(fewest, "a.g6", matrix, "--graph", index)


@pytest.mark.parametrize(
    "name", ["karate", "west0067", "lp_afiro", "skew_int32", "full_symmetric", "jagmesh7"]
)
def test_matrix_market_reads_as_scipy_reads_it(fewest, corpus, name):
    path = corpus / "matrices" / f"{name}.mtx"
    matrix = scipy.io.mmread(path)
    assert_reads_as(fewest, path, matrix if isinstance(matrix, np.ndarray) else matrix.toarray())


def test_loose_matrix_market_and_hadamard_files(fewest, corpus):
    folder = corpus / "matrices"
    for a, b in [
        ("west0067", "west0067_jumbled"),
        ("nist_ex1_freeformat", "windows_lineendings_nist_ex1_more_freeformat"),
    ]:
        assert fewest.count("swaps", folder / f"{a}.mtx", "--to", folder / f"{b}.mtx") == 0
    assert_reads_as(fewest, folder / "permissive_banner_one_percent_eye3.mtx", np.eye(3))
    for name in ("had.12.txt", "had.20.will.txt"):
        assert_reads_as(
            fewest,
            folder / name,
            [[1 if c == "+" else -1 for c in row] for row in (folder / name).read_text().split()],
        )


@pytest.mark.parametrize("name", ["sr16622.g6", "sr251256.g6", "sr281264.g6", "sr281264.s6"])
def test_strongly_regular_graphs_differ(fewest, corpus, name):
    path = corpus / "matrices" / name
    Path("bare.g6").write_text(path.read_text().replace(">>graph6<<", ""))
    for index, matrix in enumerate(nauty_matrices("bare.g6")):
        assert_reads_as(fewest, path, matrix, "--graph", index)
        count = fewest.count(
            "swaps", path, "--graph", index, "--to", path, "--to-graph", 0, "--symmetric"
        )
        assert count == (-1 if index else 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_labelled_table_keeps_its_text(fewest, encoding):
    Path("a.csv.gz").write_bytes(
        gzip.compress(';Zo\u00eb;"b;c"\r\nx;1,50;NA\r\ny;2;3e0\r\n'.encode(encoding))
    )
    answer = fewest.answer(
        "swaps", "a.csv.gz", "--to", "-", "--output", "out.csv", stdin="[[null, 1.5], [3, 2]]"
    )
    assert answer["moves"] == [{"swap": "columns", "i": 0, "j": 1, "labels": ["Zo\u00eb", "b;c"]}]
    assert (answer["row_labels"], answer["column_labels"]) == (["x", "y"], ["b;c", "Zo\u00eb"])
    mark = "\ufeff" if encoding in ("utf-8-sig", "utf-16") else ""
    assert Path("out.csv").read_text() == mark + ';"b;c";Zo\u00eb\nx;NA;1,50\ny;3e0;2\n'
    assert "2 x 2, header row, row labels" in fewest("swaps", "out.csv", "--to", "a.csv.gz").stdout


@pytest.mark.parametrize("name", ["out.txt", "out.csv", "out.mtx"])
def test_written_grids_read_back(fewest, name):
    fewest("swaps", "examples/prism.txt", "--to", "prism", "--output", name)
    assert fewest.count("swaps", name, "--to", "prism") == 0


def test_labels_cannot_steer_a_terminal(fewest):
    assert (
        "\\x1b[2J"
        in fewest("swaps", "-", "--to", "chessboard", stdin="a,\x1b[2J,c,d\n0,0,1,1").stdout
    )


def test_a_full_disk_is_an_error_and_a_closed_pipe_is_quiet(fewest):
    command = [fewest.path, "folds", "examples/map.txt"]
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert (result.returncode, "No space" in result.stderr) == (2, True)
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False).stderr == b""
    Path("old.fold").write_text("kept")
    result = fewest(
        *command[1:],
        "--output",
        "old.fold",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)),
    )
    assert (result.returncode, Path("old.fold").read_text(), sorted(os.listdir())) == (
        2,
        "kept",
        ["examples", "old.fold"],
    )


@pytest.mark.skipif("asan" in os.environ.get("FEWEST", ""), reason="ASan reserves terabytes")
@pytest.mark.parametrize(
    ("size", "words"),
    [("2000000000 2000000000 0", "too large"), ("20000000 20000000 0", "out of memory")],
)
def test_little_memory_gives_exit_2(fewest, size, words):
    text = f"%%MatrixMarket matrix coordinate pattern general\n{size}\n"
    result = fewest(
        "swaps",
        "-",
        "--to",
        "prism",
        stdin=text,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (250 << 20,) * 2),
    )
    assert (result.returncode, words in result.stderr) == (2, True)
