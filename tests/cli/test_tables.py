"""Untidy tables are read right or warned of, clean ones pass quietly, and written ones read back."""

import csv
import json
import random
from pathlib import Path

import pytest


def read(fewest, text, cells, *options, name="a.csv"):
    """Checks the cells, and returns the warnings."""
    Path(name).write_text(text)
    Path("cells.json").write_text(json.dumps(cells))
    result = fewest("swaps", name, "--to", "cells.json", "--count", *options)
    assert result.stdout == "0\n", result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("name,Jan,Feb\noak,about 2,2\nelm,3,4", [["about 2", 2], [3, 4]]),
        ("Jan,Feb\n?,2\n3,4", [["?", 2], [3, 4]]),
        ("name,Jan,2020,Mar\noak,1,2,3\nelm,4,5,7", [[1, 2, 3], [4, 5, 7]]),
        ("name,Jan,,Mar\noak,1,2,3\nelm,4,5,7", [[1, 2, 3], [4, 5, 7]]),
        ("land,Jan\nDE,1\nNA,2\nFR,3", [[1], [2], [3]]),
        ("age,city\n1,Rome\n2,Oslo", [[1, "Rome"], [2, "Oslo"]]),
        ("a,b\nTrue,False\nFalse,False", [[1, 0], [0, 0]]),
        ("tree,2020,2021\noak,1,2\nelm,3,4", [[1, 2], [3, 4]]),
        ("id,1,2\n1,0,5\n2,5,0", [[0, 5], [5, 0]]),
        ("a;b\n1 234,5;2\n3;5\u00a0000", [[1234.5, 2], [3, 5000]]),
        ("a,b\n1,2,\n3,4,", [[1, 2], [3, 4]]),
        ("1,2,\n3,4\n5,,,", [[1, 2], [3, 4], [5, None]]),
        ("one,two\n" + "a;b,c\n" * 20, [["one", "two"]] + [["a;b", "c"]] * 20),
        ("price\n10\n250", [[10], [250]]),
        ('"12"\n"34"', [[12], [34]]),
        ("ann,1,2\nbob,3,4", [["ann", 1, 2], ["bob", 3, 4]]),
        ("x,1,2\n3,4,5", [["x", 1, 2], [3, 4, 5]]),
        ("0,1,2\n3,4,5", [[0, 1, 2], [3, 4, 5]]),
        ("A,B,C\n1,A,2\n3,4,5", [["A", "B", "C"], [1, "A", 2], [3, 4, 5]]),
        ("1,5;2\n3,5;4", [[1.5, 2], [3.5, 4]]),
        ("# a,b\n5,2\n3,4", [[5, 2], [3, 4]]),
        ("x,y\n1,2\n2,3", [[1, 2], [2, 3]]),
        ("PAR1,PAR2\n1,2", [[1, 2]]),
        ("name,city,n\nann,Oslo,5\nbob,Rome,6", [["ann", "Oslo", 5], ["bob", "Rome", 6]]),
        (
            "False,2018,30,True\nTrue,2019,85,True\nTrue,2022,0,True",
            [["False", 2018, 30, "True"], ["True", 2019, 85, "True"], ["True", 2022, 0, "True"]],
        ),
        ("5%,$2\n10%,$1", [["5%", "$2"], ["10%", "$1"]]),
        ("| a | b |\n|---|--:|\n| x y | 2 |\n| z | 4 |", [[2], [4]]),
        ("a | b\n--- | ---\nw | x\ny | z", [["w", "x"], ["y", "z"]]),
        ('[{"a":1,"b":"x"},{"b":null,"a":3}]', [[1, "x"], [3, None]]),
        ("[{'a': 1, 'b': True},\n {b: False, a: 3}]", [[1, 1], [3, 0]]),
        ("{{12:30, 1}, {2, 3}}", [["12:30", 1], [2, 3]]),
    ],
)
def test_read_with_no_warning(fewest, text, cells):
    assert read(fewest, text, cells) == ""


@pytest.mark.parametrize(
    ("text", "cells", "words"),
    [
        ("a;b,c\nd;e,f", [["a", "b,c"], ["d", "e,f"]], "--format csv"),
        ("12\n34", [[1, 2], [3, 4]], "--format csv"),
        ("tags\na;b\nc;d", [["b"], ["d"]], "--format csv"),
        ("a,b\nkg,m\n1,2\n3,4", [[1, 2], [3, 4]], "row of units"),
        ("red fox\nold hen", [["red", "fox"], ["old", "hen"]], "--format csv"),
        ("Source,Target\n1,2\n2,3", [[1, 2], [2, 3]], "--format edges"),
        ("size,7,9\n1,0,5\n2,5,0", [["size", 7, 9], [1, 0, 5], [2, 5, 0]], "--header"),
        ("0,1,2\n1,0,0\n0,0,1", [[0, 1, 2], [1, 0, 0], [0, 0, 1]], "--header"),
        (",50,7\n30,4,5\n9,1,1", [[4, 5], [1, 1]], "--no-header"),
        ("name,mass,size\n,kg,cm\noak,1,2\nelm,3,4", [[1, 2], [3, 4]], "line 2: this is taken"),
        ("Tree,Sizes,\nname,a,b\noak,1,2\nelm,3,4", [[1, 2], [3, 4]], "group names"),
        ("red fox,,\na,b,c\nd,e,f", [["a", "b", "c"], ["d", "e", "f"]], "--skip 0"),
        (",a,b\n# of trees,1,2\nelm,3,4", [[3, 4]], "line 2: this is skipped as a comment"),
        (",a\nx,1\ny,2\nTotal,3", [[1], [2], [3]], "totals"),
        ("5,2\n3,(4)", [[5, 2], [3, "(4)"]], "line 2: '(4)' is compared as text"),
        ('5,2\n3,"1,234.5"', [[5, 2], [3, "1,234.5"]], "--decimal point"),
        ("a,b\n10%,5%\n2%,1%", [["a", "b"], ["10%", "5%"], ["2%", "1%"]], "--header"),
        ("name,cost\noak,$1", [["name", "cost"], ["oak", "$1"]], "--header"),
        ("0,1,2\n17,4,9\n8,30,2", [[0, 1, 2], [17, 4, 9], [8, 30, 2]], "--header"),
        (
            ",v,v,w,w\nb,p,q,p,q\na,,,,\nx,1,2,5,6",
            [[None, *"vvww"], list("bpqpq"), ["a", None, None, None, None], ["x", 1, 2, 5, 6]],
            "second header",
        ),
        ("id|name\n1|ann\n2|bo", [["id|name"], ["1|ann"], ["2|bo"]], "--format pipes"),
    ],
)
def test_a_doubt_gets_a_warning(fewest, text, cells, words):
    assert words in read(fewest, text, cells)


def test_bars_as_separators(fewest):
    text = "12|34\n56|78"
    assert "--format pipes" in read(fewest, text, ["12|34", "56|78"], name="a.txt")
    assert read(fewest, text, ["12|34", "56|78"], "--format", "table", name="a.txt") == ""
    assert read(fewest, text, [[12, 34], [56, 78]], "--format", "pipes") == ""
    assert read(fewest, "1|20\n300|4", [[1, 20], [300, 4]], name="a.txt") == ""
    assert read(fewest, "|.|\n|o|", ["|.|", "|o|"], name="a.txt") == ""


@pytest.mark.parametrize(
    "text",
    [
        '[{"a":1},{"b":2}]',
        '[{"a":1,"b":2},{"a":2}]',
        '[{"a":1,"a":2}]',
        '[{"a":1},[2]]',
        '[[1],{"a":2}]',
        '[[{"a":1}]]',
        '[{"a":{"b":1}}]',
        '["a":1]',
        "{a: 1}",
        '[{"a":',
    ],
)
def test_objects_that_are_no_records_are_refused(fewest, text):
    assert fewest.refusal("swaps", "-", "--to", "chessboard", stdin=text)


@pytest.mark.parametrize(
    ("source", "target", "count", "words"),
    [
        ("name,city,n\nann,Oslo,5\nbob,Rome,6", "city,name,n\nOslo,ann,5\nRome,bob,6", 1, ""),
        ("name,age,n\nann,1,5\nbob,2,6", "age,name,n\n1,ann,5\n2,bob,6", -1, "--no-labels"),
        (",1,2\n3,4,5\n6,7,8", "1,,2\n4,3,5\n7,6,8", -1, "--no-header"),
        (",a,b\n1,4,5\n2,7,8", ",a,b\n4,1,5\n7,2,8", -1, "--no-labels"),
        (",1,2\n,3,4", "1,,2\n3,,4", -1, "empty columns"),
        ("name,a,b\nann,1,5\nbob,2,6", "name,a,b\nann,1,5\nbob,2,7", -1, ""),
        ("7,2\n3,4", "7,2,5\n3,4,6", -1, ""),
    ],
)
def test_no_guess_at_margins_makes_a_silent_impossible(fewest, source, target, count, words):
    Path("a.csv").write_text(source)
    Path("b.csv").write_text(target)
    for a, b in (("a.csv", "b.csv"), ("b.csv", "a.csv")):
        result = fewest("swaps", a, "--to", b, "--count")
        assert int(result.stdout) == count
        assert words in result.stderr if words else result.stderr == ""
        if words.startswith("--"):
            assert fewest.count("swaps", a, "--to", b, words) == 1


def test_two_spellings_of_a_vertex_are_one_vertex(fewest):
    path = [[0, 1, 1], [1, 0, 0], [1, 0, 0]]
    assert read(fewest, "7 1.0\n1 2", path, name="a.edges") == ""
    assert read(fewest, "7.0 1.0\n1.0 2.0", path, name="a.edges") == ""


def test_an_option_settles_the_doubt(fewest):
    assert read(fewest, "a;b,c\nd;e,f", [["a;b", "c"], ["d;e", "f"]], "--format", "csv") == ""
    assert read(fewest, "12\n34", [[12], [34]], "--format", "csv") == ""
    assert read(fewest, "12\n34", [[1, 2], [3, 4]], name="a.txt") == ""
    assert read(fewest, "red fox,\na,b", [["red fox", None], ["a", "b"]], "--skip", "0") == ""


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.txt"])
def test_no_formula_is_written(fewest, name):
    Path("a.edges").write_text("=1+1 @b\n@b -c\n")
    Path("a.json").write_text('[["=1+1", -5], ["+x", "a\\rb"]]')
    for source in ("a.edges", "a.json"):
        fewest("swaps", source, "--to", source, "--output", name)
        with open(name, newline="") as file:
            rows = list(csv.reader(file, delimiter="\t" if name == "out.tsv" else ","))
        cells = {cell for row in rows for cell in row}
        assert "'=1+1" in cells
        assert not [cell for cell in cells - {"-5"} if cell.startswith(tuple("=+-@"))]
        assert fewest.count("swaps", name, "--to", source) == 0
    assert "a\rb" in cells


def test_cells_of_a_csv_file_are_written_as_they_came(fewest):
    text = "\ufeff=A2,1.50\n2,\n".encode()
    Path("a.csv").write_bytes(text)
    fewest("swaps", "a.csv", "--to", "a.csv", "--output", "out.csv")
    assert Path("out.csv").read_bytes() == text


def test_any_small_table_of_odd_cells_is_written_as_csv_that_reads_back(fewest):
    chance = random.Random(1)
    for _ in range(20):
        width = chance.randint(1, 3)
        words = [None, 12, 0, "name", "a b", "1,5", "# x", "[", "a;b", '"']
        Path("a.json").write_text(json.dumps([chance.choices(words, k=width) for _ in range(3)]))
        fewest("swaps", "a.json", "--to", "a.json", "--output", "out.csv")
        assert fewest.count("swaps", "out.csv", "--to", "a.json") == 0
