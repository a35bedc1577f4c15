"""cp_sat_peer.py A.mtx B.mtx ROWS: the fewest swaps from an OR-Tools model, and its seconds.

Each cycle of the relabelling carries one number, at most its smallest vertex, and is counted where
the two are equal.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model


def neighbours(path: str) -> list[set[int]]:
    lines = Path(path).read_text().splitlines()
    graph: list[set[int]] = [set() for _ in range(int(lines[1].split()[0]))]
    for a, b in (map(int, line.split()) for line in lines[2:]):
        graph[a - 1].add(b - 1)
        graph[b - 1].add(a - 1)
    return graph


def fewest_swaps(source: list[set[int]], target: list[set[int]], rows: int) -> int | None:
    n = len(source)
    model = cp_model.CpModel()
    goes = {
        (a, b): model.NewBoolVar("")
        for a in range(n)
        for b in range(n)
        if (a < rows) == (b < rows) and len(source[a]) == len(target[b])
    }
    for v in range(n):
        model.AddExactlyOne(goes[v, w] for w in range(n) if (v, w) in goes)
        model.AddExactlyOne(goes[w, v] for w in range(n) if (w, v) in goes)
    least = [model.NewIntVar(0, v, "") for v in range(n)]
    for (a, b), chosen in goes.items():
        model.Add(least[a] == least[b]).OnlyEnforceIf(chosen)
        for c in source[a]:
            model.AddBoolOr([chosen.Not(), *(goes[c, d] for d in target[b] if (c, d) in goes)])
    leads = [model.NewBoolVar("") for _ in range(n)]
    for v in range(n):
        model.Add(least[v] == v).OnlyEnforceIf(leads[v])
    model.Maximize(sum(leads))
    solver = cp_model.CpSolver()
    return n - round(solver.ObjectiveValue()) if solver.Solve(model) == cp_model.OPTIMAL else None


if __name__ == "__main__":
    start = time.perf_counter()
    count = fewest_swaps(neighbours(sys.argv[1]), neighbours(sys.argv[2]), int(sys.argv[3]))
    print(count, time.perf_counter() - start)
