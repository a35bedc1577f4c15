"""Runs the benchmarks that are named, or all, and prints a Markdown table."""

import sys

import any_target
import classic
import counting
import move_rules
import paper
import repeats
import routing
import stopping
import tables
from harness import print_heading

GROUPS = {
    group.__name__: group
    for group in [
        classic.boards,
        classic.maps,
        classic.strips,
        classic.prisms,
        classic.contest,
        any_target.corpus,
        any_target.light,
        any_target.large,
        any_target.frontier,
        repeats.repeats,
        move_rules.rules,
        routing.along,
        stopping.stopping,
        paper.unequal,
        paper.some,
        paper.choices,
        tables.csv,
        counting.ways,
        classic.generating,
        classic.worksheet,
        classic.batch,
    ]
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(GROUPS)
    if not set(names) <= set(GROUPS):
        sys.exit(f"the groups are: {' '.join(GROUPS)}")
    print_heading()
    for name in names:
        GROUPS[name]()
