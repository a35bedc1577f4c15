"""Seeded puzzles for the benchmarks."""

import random
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Bits = NDArray[np.bool_]
Numbers = NDArray[np.int64]
OPPOSITE = str.maketrans("ud", "du")


def as_lines(bits: Bits, letters: bytes, end: bytes = b"\n") -> NDArray[np.uint8]:
    ends = np.full((len(bits), 1), end[0], np.uint8)
    return np.hstack([np.frombuffer(letters, np.uint8)[bits.view(np.uint8)], ends])


def grid_text(bits: Bits) -> bytes:
    return as_lines(bits, b"01").tobytes()


def chessboard(n: int) -> bytes:
    rng = np.random.default_rng(1)
    return grid_text((rng.permutation(n) % 2 == 0)[:, None] ^ (rng.permutation(n) % 2 == 0))


def unfolded_map(rows: int, columns: int, longest_arm: int, seed: int = 1) -> bytes:
    """Opens one panel out, flap by flap, on a random side each time."""
    rng = random.Random(seed)
    creases = [np.zeros((2 * rows, 2 * columns), np.bool_) for _ in range(2)]
    spans = [[columns, columns + 1], [rows, rows + 1]]
    sizes = (columns, rows)
    while open_axes := [a for a in (0, 1) if spans[a][1] - spans[a][0] < sizes[a]]:
        axis = rng.choice(open_axes)
        (low, high), along = spans[axis], slice(*spans[1 - axis])
        own, crossing = ((creases[0], creases[1]), (creases[1].T, creases[0].T))[axis]
        most = min(high - low, sizes[axis] - (high - low), longest_arm)
        arm = rng.randint((most + 1) // 2 if longest_arm >= sizes[axis] else 1, most)
        hinge, sign = rng.choice([(high, 1), (low, -1)])
        steps = sign * np.arange(1, arm)
        own[along, hinge] = rng.random() < 0.5
        own[along, hinge + steps] = ~own[along, hinge - steps]
        flap = np.arange(arm) + (high if sign > 0 else low - arm)
        crossing[along, flap] = ~crossing[along, 2 * hinge - 1 - flap]
        spans[axis] = [low, high + arm] if sign > 0 else [low - arm, high]
    (left, right), (top, bottom) = spans
    inside = as_lines(creases[0][top:bottom, left + 1 : right], b"du")
    between = as_lines(creases[1][top + 1 : bottom, left:right], b"du")
    return b"".join([np.hstack([inside[:-1], between]).tobytes(), inside[-1].tobytes()])


def grown(n: int, word: str, step: Callable[[str], str]) -> str:
    while len(word) < n:
        word = step(word)
    return word[:n]


def unfolded_strip(n: int) -> str:
    rng = random.Random(1)

    def unfold(word: str) -> str:
        word = word[:: rng.choice([1, -1])]
        return word + rng.choice("ud") + word[::-1][: rng.randint(0, len(word))].translate(OPPOSITE)

    return grown(n, "", unfold)


STRIPS: dict[str, Callable[[int], str]] = {
    "random": lambda n: "".join(random.Random(1).choices("ud", k=n)),
    "all `u`": lambda n: "u" * n,
    "`uudd` repeated": lambda n: grown(n, "uudd", lambda w: w + w),
    "dragon curve": lambda n: grown(n, "u", lambda w: w + "u" + w[::-1].translate(OPPOSITE)),
    "Thue-Morse": lambda n: grown(n, "u", lambda w: w + w.translate(OPPOSITE)),
    "Fibonacci": lambda n: grown(n, "u", lambda w: w.translate({117: "ud", 100: "u"})),
    "randomly unfolded": unfolded_strip,
}


def shuffle(n: int, swaps: int | None, seed: int = 1) -> Numbers:
    """A permutation after some random swaps, or a full shuffle."""
    rng = np.random.default_rng(seed)
    order = np.arange(n) if swaps is not None else rng.permutation(n)
    for _ in range(swaps or 0):
        pair = rng.choice(n, 2, replace=False)
        order[pair] = order[pair[::-1]]
    return order


def graph_text(n: int, edges: Numbers) -> str:
    lines = "".join(f"{a} {b}\n" for a, b in (np.sort(edges)[:, ::-1] + 1).tolist())
    return f"%%MatrixMarket matrix coordinate pattern symmetric\n{n} {n} {len(edges)}\n{lines}"


def prism(n: int, swaps: int | None) -> str:
    edges = {(i, i + 1) for i in range(n - 1)} | {(i, n - 1 - i) for i in range(n // 2)}
    edges |= {(0, n // 2 - 1), (n // 2, n - 1)}
    return graph_text(n, shuffle(n, swaps)[np.array(sorted(edges))])
