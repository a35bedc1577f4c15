"""The rules adjacent, cells, flips, only and wild."""

import json
from collections.abc import Callable

import inputs
import numpy as np
from harness import FEWEST, Command, Run, compare, measure, once, report, work_file
from inputs import Numbers

SEEDS = range(5)
WILD = -9
Pair = tuple[Numbers, Numbers]
Maker = Callable[[np.random.Generator], Pair]


def text_of(grid: Numbers) -> str:
    cells = np.where(grid == WILD, "?", grid.astype(str))
    return "".join(" ".join(row) + "\n" for row in cells.tolist())


def command(pair: Pair, flags: str) -> Command:
    source, target = (work_file(f"rules{i}.txt", text_of(grid)) for i, grid in enumerate(pair))
    return [FEWEST, "swaps", source, "--to", target, "--no-header", "--no-labels", *flags.split()]


def outcome(run: Run) -> tuple[bool, str]:
    answer = json.loads(run.output)
    if answer["status"] == "optimal":
        return True, f"{answer['count']:,}, proven"
    return False, f"{answer['lower_bound']:,}..{answer['count'] or 0:,}"


def row(work: str, make: Maker, flags: str, limit: float, must_prove: bool = True) -> None:
    """The slowest of the seeds."""
    runs = []
    for seed in SEEDS:
        line = command(make(np.random.default_rng(seed)), f"{flags} --json")
        run = once([*line, f"--time-limit={max(limit, 2) if must_prove else limit * 0.8}"])
        runs.append(compare(line, repeats=3)[0] if must_prove and run.seconds < 0.2 else run)
    worst = max(runs, key=lambda run: (not outcome(run)[0], run.seconds))
    proven, words = outcome(worst)
    met = worst.seconds <= limit and (proven if must_prove else not words.endswith("..0"))
    report(work, f"{words} ({worst.seconds:.3f} s)", f"{limit} s", met)


def shuffled(grid: Numbers, rng: np.random.Generator, columns: bool = True) -> Numbers:
    grid = rng.permutation(grid)
    return rng.permutation(grid, axis=1) if columns else grid


def with_cells_shuffled(grid: Numbers, rng: np.random.Generator) -> Pair:
    return rng.permutation(grid.ravel()).reshape(grid.shape), grid


def picture(size: int, values: int = 2) -> Maker:
    return lambda rng: (shuffled(grid := rng.integers(values, size=(size, size)), rng), grid)


def triangle(size: int) -> Maker:
    def make(rng: np.random.Generator) -> Pair:
        rows = np.tril(rng.integers(2, size=(size, size)))
        return shuffled(rows, rng, False), np.tril(np.full((size, size), WILD))

    return make


def pattern(rows: int, columns: int, wild_share: float, both_axes: bool) -> Maker:
    def make(rng: np.random.Generator) -> Pair:
        grid = rng.integers(2, size=(rows, columns))
        is_wild = rng.permutation(grid.size).reshape(grid.shape) < wild_share * grid.size
        return shuffled(grid, rng, both_axes), np.where(is_wild, WILD, grid)

    return make


def permutation_matrices(rng: np.random.Generator) -> Pair:
    target = rng.permutation(np.eye(30, dtype=np.int64))
    return shuffled(target, rng), target


def flipped_zeros(rng: np.random.Generator) -> Pair:
    grid = rng.integers(2, size=(300, 1)) ^ rng.integers(2, size=300)
    return grid, np.zeros_like(grid)


def waffle(rng: np.random.Generator) -> Pair:
    solved = rng.integers(1, 12, size=(5, 5))
    solved[1::2, 1::2] = 0
    grid = solved.copy()
    grid[solved > 0] = rng.permutation(solved[solved > 0])
    return grid, solved


def walked(size: int, moves: int) -> Maker:
    def make(rng: np.random.Generator) -> Pair:
        solved = np.arange(size * size).reshape(size, size)
        grid = solved.copy()
        for _ in range(moves):
            view = grid if rng.integers(2) else grid.T
            r, c = rng.integers(size), rng.integers(size - 1)
            view[r, [c, c + 1]] = view[r, [c + 1, c]]
        return grid, solved

    return make


def paley(prime: int) -> Numbers:
    """Paley's Hadamard matrix, for a prime that is 3 more than a multiple of 4."""
    signs = np.full(prime, -1)
    signs[np.arange(1, prime) ** 2 % prime] = 1
    matrix = np.ones((prime + 1, prime + 1), np.int64)
    matrix[1:, 1:] = signs[np.subtract.outer(np.arange(prime), np.arange(prime)) % prime]
    return matrix


def sylvester(order: int) -> Numbers:
    return np.kron([[1, 1], [1, -1]], sylvester(order // 2)) if order > 1 else np.array([[1]])


def signed(matrix: Numbers) -> Maker:
    def make(rng: np.random.Generator) -> Pair:
        rows, columns = (rng.choice([-1, 1], len(matrix)) for _ in range(2))
        return shuffled(matrix, rng) * np.outer(rows, columns), matrix

    return make


def against_ordinary_swaps(work: str, line: Command) -> None:
    adjacent, ordinary = compare([*line, "--count", "--adjacent"], [*line, "--count"], repeats=3)
    ratio = adjacent.seconds / ordinary.seconds
    measured = f"{ratio:.2f}x ordinary swaps ({int(adjacent.output):,} in {adjacent.seconds:.3f} s)"
    report(f"`--adjacent --count`, {work}", measured, "3x", ratio <= 3)


def reach_of_neighbouring_cells(size: int) -> None:
    solved = np.arange(size * size).reshape(size, size)
    pairs = (with_cells_shuffled(solved, np.random.default_rng(seed)) for seed in SEEDS)
    runs = [measure(command(pair, "--cells --adjacent --json --time-limit=10")) for pair in pairs]
    worst = max(runs, key=lambda run: run.seconds)
    proven = sum(outcome(run)[0] for run in runs)
    measured = (
        f"{proven} of {len(runs)} proven; slowest {outcome(worst)[1]} ({worst.seconds:.2f} s)"
    )
    report(f"the same, {size} x {size} fully shuffled", measured)


def rules() -> None:
    nine = np.arange(1, 10).reshape(3, 3)
    triangular = "--adjacent --only rows --wild ?"
    tokens = "--cells --adjacent"
    row("ABC332 D, 5 x 5", picture(5), "--adjacent", 0.02)
    row("LeetCode 1536, 200 x 200", triangle(200), triangular, 0.02)
    row("LeetCode 2128, 300 x 300", flipped_zeros, "--only flips", 0.02)
    row("a Waffle", waffle, "--cells", 0.02)
    row("Swap Game", lambda rng: with_cells_shuffled(nine, rng), tokens, 0.02)
    row("Swap Game, reversed", lambda _: (10 - nine, nine), tokens, 0.2)
    for values in (26, 10**6):
        letters = np.random.default_rng(1).permutation(10**6)[None] % values
        pair = with_cells_shuffled(letters, np.random.default_rng(2))
        against_ordinary_swaps(f"a row of 1,000,000 with {values:,} values", command(pair, ""))
    board = work_file("board4096.txt", inputs.chessboard(4096))
    against_ordinary_swaps("chessboard of 4,096", [FEWEST, "swaps", board, "--to=chessboard"])
    row("`--adjacent`, 0/1 picture of 200 x 200, with moves", picture(200), "--adjacent", 1)
    row(
        "`--cells`, 1,000 x 1,000 with 8 values",
        lambda rng: with_cells_shuffled(rng.integers(8, size=(1000, 1000)), rng),
        "--cells",
        2,
    )
    row(f"`{tokens}`, 4 x 4 after 14 moves", walked(4, 14), tokens, 10)
    for size in (4, 5):
        reach_of_neighbouring_cells(size)
    row("`--flips`, Hadamard matrix of order 12", signed(paley(11)), "--flips", 10)
    for name, matrix in (("Paley", paley(31)), ("Sylvester", sylvester(32))):
        row(f"`--flips --any`, {name}'s of order 32", signed(matrix), "--flips --any", 0.1, False)
    for name, make in (
        ("2,000 x 20, half wild", pattern(2000, 20, 0.5, False)),
        ("a triangle of 2,000", triangle(2000)),
    ):
        row(f"`--wild --only rows`, {name}", make, "--wild ? --only rows", 1, False)
    row("`--wild`, 8 x 8, half wild", pattern(8, 8, 0.5, True), "--wild ?", 5)
    row("`--adjacent`, a permutation matrix of 30", permutation_matrices, "--adjacent", 3, False)
