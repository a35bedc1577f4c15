"""Random tables and graphs, shuffled, and saved by two different programs."""

import itertools
import random
import shlex
from pathlib import Path

from writers import GRAPH_WRITERS, TABLE_WRITERS, Table, matrix

WORDS = ["Ann", "Bo Park", "Cy", "Diaz, E", "Oslo", "Rome", "red", "blue", "Zo\u00eb", "x"]
KINDS = {
    "count": lambda chance: chance.randint(0, 30),
    "bit": lambda chance: chance.randint(0, 1),
    "year": lambda chance: chance.randint(1990, 2030),
    "unit price": lambda chance: chance.randint(-999, 99999) / 100,
    "mass": lambda chance: chance.choice([None, chance.random(), 2.0]),
    "ok": lambda chance: chance.random() < 0.5,
    "name": lambda chance: chance.choice(WORDS),
    "city": lambda chance: chance.choice(WORDS),
    "day": lambda chance: f"2024-0{chance.randint(1, 9)}-1{chance.randint(0, 9)}",
    "code": lambda chance: f"{chance.randint(0, 200):04}",
}


def swaps_in(order):
    order, swaps = list(order), 0
    for place in range(len(order)):
        while order[place] != place:
            home = order[place]
            order[place], order[home] = order[home], home
            swaps += 1
    return swaps


def shuffled_table(chance):
    """Rows are distinct and columns have names, so there is just one ending."""
    names = chance.sample(list(KINDS), chance.randint(2, 5))
    drawn = (tuple(KINDS[name](chance) for name in names) for _ in range(chance.randint(3, 9)))
    rows = list(dict.fromkeys(drawn))
    down = chance.sample(range(len(rows)), len(rows))
    across = list(range(len(names)))
    if chance.random() < 0.6:
        chance.shuffle(across)
    moved = Table([names[c] for c in across], [[rows[r][c] for c in across] for r in down], down)
    return Table(names, rows, list(range(len(rows)))), moved, swaps_in(down) + swaps_in(across)


def run(fewest, files, *options):
    """The count, or else the options of each choice that is offered."""
    paths = [Path(f"{stem}.{file[0]}") for stem, file in zip("ab", files, strict=True)]
    for path, (_, text) in zip(paths, files, strict=True):
        path.write_bytes(text.encode())
    result = fewest("swaps", paths[0], "--to", paths[1], "--count", *options)
    if result.returncode != 2:
        return int(result.stdout)
    assert result.stdout == ""
    lines = result.stderr.splitlines()[1:]
    return [shlex.split(line[line.index(": --") + 2 :]) for line in lines]


def test_a_shuffled_table_gets_its_count_or_a_question(fewest):
    chance, rounds, questions = random.Random(1), 600, 0
    for _ in range(rounds):
        source, target, count = shuffled_table(chance)
        files = [chance.choice(TABLE_WRITERS)(table) for table in (source, target)]
        result = run(fewest, files)
        if isinstance(result, list):
            questions += 1
            assert count in [run(fewest, files, *choice) for choice in result], files
        else:
            assert result == count, files
    assert questions <= rounds / 50


def test_a_table_with_one_changed_cell_gets_no_count(fewest):
    chance, rounds, questions = random.Random(2), 400, 0
    for _ in range(rounds):
        source, target, _ = shuffled_table(chance)
        row, column = chance.choice(target.rows), chance.randrange(len(target.names))
        was = row[column]
        while row[column] == was:
            row[column] = KINDS[target.names[column]](chance)
        files = [chance.choice(TABLE_WRITERS)(table) for table in (source, target)]
        result = run(fewest, files)
        questions += isinstance(result, list)
        assert isinstance(result, list) or result == -1, files
    assert questions <= rounds / 50


def test_a_relabelled_graph_gets_its_count_or_a_question(fewest):
    chance, rounds, questions = random.Random(3), 250, 0
    for _ in range(rounds):
        n = chance.randint(4, 6)
        first = chance.choice([0, 1, 8])
        prefix = chance.choice(["", "n"])
        names = [f"{prefix}{first + v}" for v in range(n)]
        edges = {(chance.randrange(v), v) for v in range(1, n)}
        edges |= set(chance.sample(list(itertools.combinations(range(n), 2)), 2))

        def relabelled(order, edges=edges):
            return {tuple(sorted((order[a], order[b]))) for a, b in edges}

        wanted = relabelled(chance.sample(range(n), n))
        if chance.random() < 0.2:
            wanted ^= {
                chance.choice(
                    [e for e in itertools.combinations(range(n), 2) if e not in wanted] or [(0, 1)]
                )
            }
        orders = itertools.permutations(range(n))
        count = min(
            (swaps_in(order) for order in orders if relabelled(order) == wanted), default=-1
        )
        writers = chance.choices(GRAPH_WRITERS, k=2)
        files = [
            write(names, chance.sample(sorted(graph), len(graph)))
            for write, graph in zip(writers, (edges, wanted), strict=True)
        ]
        result = run(fewest, files, *["--symmetric"] * (matrix in writers))
        questions += isinstance(result, list)
        assert isinstance(result, list) or result == count, files
    assert questions <= rounds / 50
