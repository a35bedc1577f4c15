"""One graph, as NetworkX, pandas and NumPy save it, against its adjacency matrix."""

import random

import fewest
import networkx as nx
import numpy as np
import pytest

pytestmark = pytest.mark.filterwarnings("error")
NAMES = {
    "numbers": lambda i: i,
    "words": lambda i: f"n\u00e9{chr(97 + i)}",
    "tags": lambda i: f"#t{i}",
    "pairs": lambda i: divmod(i, 4),
    "phrases": lambda i: f"Le Havre {chr(97 + i)}",
}


def graph_of(names, directed, weighted, seed=1):
    chance = random.Random(seed)
    graph = nx.gnm_random_graph(12, 30, seed, directed)
    graph.add_edges_from([(3, 3), *nx.path_graph(12).edges])
    for edge in graph.edges if weighted else []:
        graph.edges[edge]["weight"] = chance.choice([2, -1.5, 1e-7, np.float64(0.1)])
    return nx.relabel_nodes(graph, NAMES[names])


def assert_holds(path, graph):
    """The graph lists its vertices in their natural order, which is also an edge list's."""
    answer = fewest.swaps(path, nx.to_numpy_array(graph), symmetric=True)
    assert answer.count == 0, path.read_text()


@pytest.fixture(params=[(d, w) for d in (False, True) for w in (False, True)])
def kind(request):
    return request.param


@pytest.mark.parametrize("names", NAMES)
def test_networkx(tmp_path, names, kind):
    graph = graph_of(names, *kind)
    path = tmp_path / ("g.arcs" if kind[0] else "g.edges")
    for delimiter in [" ", "\t", ",", ";", "|", ":", "::", ", ", " | ", " -- "]:
        for data in [True, ["weight"] if kind[1] else False]:
            if (names, delimiter) != ("phrases", " "):
                nx.write_edgelist(graph, path, delimiter=delimiter, data=data)
                assert_holds(path, graph)
    for write in [nx.write_graphml, nx.write_gml, nx.write_pajek]:
        write(graph, tmp_path / "unnamed")
        assert_holds(tmp_path / "unnamed", graph)


@pytest.mark.parametrize("names", NAMES)
def test_pandas(tmp_path, names, kind):
    graph = graph_of(names, *kind)
    path = tmp_path / ("g.arcs" if kind[0] else "g.edges")
    for source, target in [("source", "target"), ("From Node", "To Node"), ("node1", "node2")]:
        for sep in ",\t; ":
            for index in (False, True):
                frame = nx.to_pandas_edgelist(graph, source, target)
                frame.to_csv(path, sep=sep, index=index)
                assert_holds(path, graph)


def test_numpy(tmp_path, kind):
    graph = graph_of("numbers", *kind)
    path = tmp_path / ("g.arcs" if kind[0] else "g.edges")
    rows = [(a, b, round(w * 2) or 1) for a, b, w in graph.edges(data="weight", default=1)]
    graph.add_weighted_edges_from(rows)
    for options in [{}, {"delimiter": ","}, {"fmt": "%d", "header": "u v w"}, {"fmt": "%5.1f"}]:
        np.savetxt(path, np.array(rows)[:, : 3 if kind[1] else 2], **options)
        assert_holds(path, graph if kind[1] else graph_of("numbers", *kind))


@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_gml, nx.write_pajek])
@pytest.mark.parametrize("make", [nx.MultiGraph, nx.MultiDiGraph])
def test_parallel_edges_are_counted(tmp_path, write, make):
    graph = make([(0, 1), (0, 1), (1, 0), (1, 2), (2, 2), (2, 2)])
    graph.add_node(3)
    write(graph, tmp_path / "unnamed")
    assert_holds(tmp_path / "unnamed", graph)
