"""Prints shuffled graphs as JSON puzzles, each with the swaps and seconds of rustworkx's default."""

import json
import random
import time
from typing import Any

import networkx as nx
import rustworkx as rx

GRAPHS: dict[str, Any] = {
    "grid of 144": rx.generators.grid_graph(12, 12),
    "grid of 961": rx.generators.grid_graph(31, 31),
    "heavy-hex of 291": rx.generators.heavy_hex_graph(11),
    "heavy-hex of 883": rx.generators.heavy_hex_graph(19),
    "binary tree of 255": rx.generators.full_rary_tree(2, 255),
    "cubic graph of 1,000": rx.networkx_converter(nx.random_regular_graph(3, 1000, seed=1)),
}

for name, graph in GRAPHS.items():
    places = list(range(graph.num_nodes()))
    tokens = random.Random(1).sample(places, len(places))
    start = time.perf_counter()
    swaps = rx.graph_token_swapper(graph, dict(enumerate(tokens)), seed=1, parallel_threshold=10**9)
    seconds = time.perf_counter() - start
    puzzle = {"source": [tokens], "target": [places], "along": list(graph.edge_list())}
    print(json.dumps({"id": name, **puzzle, "swaps": len(swaps), "seconds": seconds}))
