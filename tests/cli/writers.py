"""Tables and graphs as ordinary programs save them. Each writer gives an extension and the text."""

import csv
import io
import json
from dataclasses import dataclass


@dataclass
class Table:
    names: list
    rows: list
    # Where each row stood before the shuffle, which pandas and R keep as its index.
    origins: list


def separated(rows, separator=",", quoting=csv.QUOTE_MINIMAL, end="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, quoting=quoting, lineterminator=end).writerows(rows)
    return out.getvalue()


def spelt(table, true="True", false="False", missing="", mark=".", whole_floats=True):
    def cell(value):
        if isinstance(value, float):
            text = repr(value) if whole_floats else repr(value).removesuffix(".0")
            return text.replace(".", mark)
        if isinstance(value, bool):
            return true if value else false
        return missing if value is None else str(value)

    return [list(map(cell, row)) for row in table.rows]


def plain(table):
    return "csv", separated([table.names, *spelt(table)])


def pandas(table, index=None):
    index = index or range(len(table.rows))
    rows = [[i, *row] for i, row in zip(index, spelt(table), strict=True)]
    return "csv", separated([["", *table.names], *rows])


def pandas_with_its_index(table):
    return pandas(table, table.origins)


def r_rows(table):
    texts = spelt(table, "TRUE", "FALSE", "NA", whole_floats=False)
    return [
        [f'"{origin + 1}"']
        + [f'"{text}"' if isinstance(v, str) else text for v, text in zip(row, line, strict=True)]
        for origin, row, line in zip(table.origins, table.rows, texts, strict=True)
    ]


def r_names(table):
    return ['"' + name.replace(" ", ".") + '"' for name in table.names]


def r_csv(table):
    return "csv", "".join(",".join(row) + "\n" for row in [['""', *r_names(table)], *r_rows(table)])


def r_table(table):
    return "txt", "".join(" ".join(row) + "\n" for row in [r_names(table), *r_rows(table)])


def excel(table):
    rows = spelt(table, "TRUE", "FALSE", whole_floats=False)
    return "csv", "\ufeff" + separated([table.names, *rows], end="\r\n")


def semicolons(table):
    return "csv", separated([table.names, *spelt(table, mark=",")], ";")


def tabs(table):
    return "tsv", separated([table.names, *spelt(table)], "\t")


def titled(table):
    return "csv", "Results for March\n\n" + plain(table)[1]


def titled_in_a_spreadsheet(table):
    padding = [""] * (len(table.names) - 1)
    return "csv", separated([["Results for March", *padding], table.names, *spelt(table)])


def records(table):
    return "json", json.dumps([dict(zip(table.names, row, strict=True)) for row in table.rows])


def frame(table):
    columns = {
        name: {i: row[c] for i, row in enumerate(table.rows)} for c, name in enumerate(table.names)
    }
    return "json", json.dumps(columns)


def markdown(table):
    rows = [table.names, ["---"] * len(table.names), *spelt(table)]
    return "md", "".join("| " + " | ".join(row) + " |\n" for row in rows)


def psql(table):
    lines = [" " + " | ".join(f"{cell:12}" for cell in row) for row in [table.names, *spelt(table)]]
    lines.insert(1, "+".join(["-" * 14] * len(table.names)))
    return "txt", "\n".join(lines) + f"\n({len(table.rows)} rows)\n\n"


def printed(table):
    rows = enumerate(spelt(table, missing="NaN"))
    rows = [["", *table.names], *([str(i), *row] for i, row in rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "txt", "".join("  ".join(map(str.rjust, row, widths)) + "\n" for row in rows)


def underlined(table):
    rows = [table.names, *spelt(table)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "txt", "".join("  ".join(map(str.ljust, row, widths)) + "\n" for row in rows)


def bars(table):
    return "txt", "".join("|".join(row) + "\n" for row in [table.names, *spelt(table)])


TABLE_WRITERS = [
    printed,
    underlined,
    bars,
    plain,
    pandas,
    pandas_with_its_index,
    r_csv,
    r_table,
    excel,
    semicolons,
    tabs,
    titled,
    titled_in_a_spreadsheet,
    records,
    frame,
    markdown,
    psql,
]


def edge_list(names, edges):
    return "edges", "".join(f"{names[a]} {names[b]}\n" for a, b in edges)


def gephi(names, edges):
    rows = [[names[a], names[b], "Undirected"] for a, b in edges]
    return "edges", separated([["Source", "Target", "Type"], *rows])


def graphml(names, edges):
    nodes = "".join(f'<node id="{name}"/>' for name in names)
    lines = "".join(f'<edge source="{names[a]}" target="{names[b]}"/>' for a, b in edges)
    return "graphml", f'<graphml><graph edgedefault="undirected">{nodes}{lines}</graph></graphml>'


def gml(names, edges):
    nodes = "".join(f'node [ id {i} label "{name}" ]\n' for i, name in enumerate(names))
    lines = "".join(f"edge [ source {a} target {b} ]\n" for a, b in edges)
    return "gml", f"graph [\n{nodes}{lines}]\n"


def pajek(names, edges):
    nodes = "".join(f'{i + 1} "{name}"\n' for i, name in enumerate(names))
    lines = "".join(f"{a + 1} {b + 1}\n" for a, b in edges)
    return "net", f"*Vertices {len(names)}\n{nodes}*Edges\n{lines}"


def dimacs(names, edges):
    lines = "".join(f"e {a + 1} {b + 1}\n" for a, b in edges)
    return "dimacs", f"p edge {len(names)} {len(edges)}\n{lines}"


def matrix(names, edges):
    rows = [
        [name, *(int((a, b) in edges or (b, a) in edges) for b in range(len(names)))]
        for a, name in enumerate(names)
    ]
    return "csv", separated([["", *names], *rows])


GRAPH_WRITERS = [edge_list, gephi, graphml, gml, pajek, dimacs, matrix]
