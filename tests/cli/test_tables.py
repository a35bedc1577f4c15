"""Untidy tables are read right or asked about, and written ones read back."""

import csv
import json
import random
from pathlib import Path

import pytest


def outcome(fewest, source, target, *options, names=("a.csv", "b.csv")):
    """The count; or, for a question, the count that each of its choices gives."""
    for name, text in zip(names, (source, target), strict=True):
        Path(name).write_text(text)
    result = fewest("swaps", names[0], "--to", names[1], "--count", *options)
    if result.returncode != 2:
        assert result.stderr == ""
        return int(result.stdout)
    choices = [line[line.index(": --") + 2 :].split() for line in result.stderr.splitlines()[1:]]
    assert choices and not result.stdout, result.stderr
    return [outcome(fewest, source, target, *options, *c, names=names) for c in choices]


def read(fewest, text, cells, *options, name="a.csv"):
    return outcome(fewest, text, json.dumps(cells), *options, names=(name, "cells.json"))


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
        ("a;b,c\nd;e,f", [["a", "b,c"], ["d", "e,f"]]),
        ("a;b,c\nd;e,f", [["a;b", "c"], ["d;e", "f"]]),
        ("red fox,,\na,b,c\nd,e,f", [list("abc"), list("def")]),
        ("red fox,\na,b", [["red fox", None], ["a", "b"]]),
        (",a,b\n# of trees,1,2\nelm,3,4", [[1, 2], [3, 4]]),
        ("a,b,c\nb,c,a\nc,a,b", ["abc", "bca", "cab"]),
        ('5,2\n3,"1,234.5"', [[5, 2], [3, 1234.5]]),
        ("id|name\n1|ann\n2|bo", [[1, "ann"], [2, "bo"]]),
        (
            "+---+---+\n| a | b |\n+---+---+\n| 1 | 2 |\n+---+---+\n1 row in set (0.00 sec)",
            [[1, 2]],
        ),
        (" n \n---\n 10\n 2\n(2 rows)", [[10], [2]]),
        ("a\tb\n1\u202f200\t2\n3\t4\u00a0000", [[1200, 2], [3, 4000]]),
        ('{"columns":["a","b"],"index":[0,1],"data":[[1,2],[3,4]]}', [[1, 2], [3, 4]]),
        ('{"source":{"0":1,"1":3},"b":{"0":2,"1":4}}', [[1, 2], [3, 4]]),
        ("0110,\n1001,", ["0110", "1001"]),
        ("  a    b\n---  ---\n  3    4", [[3, 4]]),
        (
            "+---+---+\n| a | b |\n+===+===+\n| 3 | 4 |\n+---+---+\n| 1 | 2 |\n+---+---+",
            [[3, 4], [1, 2]],
        ),
        ("┌───┬───┐\n│ a │ b │\n├───┼───┤\n│ 3 │ 4 │\n└───┴───┘", [[3, 4]]),
        ('{"a":3,"b":4}\n{"b":2,"a":1}', [[3, 4], [1, 2]]),
        ('{"0":{"a":1,"b":2},"1":{"a":3,"b":4},"2":{"a":5,"b":6}}', [[1, 2], [3, 4], [5, 6]]),
        (",Unnamed: 0,a,b\n0,1,2,6\n1,0,1,5", [[2, 6], [1, 5]]),
        ("dose;0.1\n5,526;7,862\n2,925;1,5", [["dose", 0.1], [5.526, 7.862], [2.925, 1.5]]),
        ("Cy\nDiaz, E\nAnn\nfir", [["Cy"], ["Diaz, E"], ["Ann"], ["fir"]]),
        ("5\n6\n7", [5, 6, 7]),
        ("{{12:30, 1}, {2, 3}}", [["12:30", 1], [2, 3]]),
    ],
)
def test_read_as_these_cells(fewest, text, cells):
    assert read(fewest, text, cells) == 0


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("12\n34", [[1, 2], [3, 4]]),
        ("red fox\nold hen", [["red", "fox"], ["old", "hen"]]),
        ("a,b\nkg,m\n1,2\n3,4", [[1, 2], [3, 4]]),
        (",50,7\n30,4,5\n9,1,1", [[4, 5], [1, 1]]),
        ("Tree,Sizes,\nname,a,b\noak,1,2\nelm,3,4", [[1, 2], [3, 4]]),
        ("a,b\nc,d\ne,f", [["c", "d"], ["e", "f"]]),
        ("1,2\n,\n3,4", [[1, 2], [3, 4]]),
        ("5,2\n3,(4)", [[5, 2], [3, -4]]),
    ],
)
def test_what_fits_only_with_something_left_out_is_asked_about(fewest, text, cells):
    assert read(fewest, text, cells) == [0, -1]


def test_bars_as_separators(fewest):
    assert read(fewest, "12|34\n56|78", ["12|34", "56|78"], name="a.txt") == 0
    assert read(fewest, "12|34\n56|78", [[12, 34], [56, 78]], name="a.txt") == 0
    assert read(fewest, "1|20\n300|4", [[1, 20], [300, 4]], name="a.txt") == 0
    assert read(fewest, "|.|\n|o|", ["|.|", "|o|"], name="a.txt") == 0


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
    ("source", "target", "result"),
    [
        ("name,age,n\nann,1,5\nbob,2,6", "age,name,n\n1,ann,5\n2,bob,6", 1),
        (",1,2\n3,4,5\n6,7,8", "1,,2\n4,3,5\n7,6,8", 1),
        (",1,2\n,3,4", "1,,2\n3,,4", 1),
        ("7,2\n3,4", "7,2,5\n3,4,6", -1),
        # Names travel, even where the cells alone would need no swap.
        ("name,pay\nAnn,1\nBo,2", "name,pay\nAnn,2\nBo,1", -1),
        ("name,pay\nAnn,1\nBo,1", "name,pay\nBo,1\nAnn,1", 1),
        ("name,pay\nAnn,1\nBo,2", "name,pay\nAnn,1\nCy,2", -1),
        ("lat,lon\n1,2\n3,4", "lon,lat\n1,2\n3,4", -1),
        ("unit price,2x\n1,2", '"X2x","unit.price"\n2,1', 1),
        ("2019,2020\n2,S4\n1,", '"X2020","X2019"\n"S4",2\nNA,1', 1),
        ("7,5,name\n1,2,x", '[{"name":"x","5":2,"7":1}]', 1),
        ("Lat,Lon\n1,2\n3,4", "lon,lat\n1,2\n3,4", -1),
        ("Lat,Lon,h\n1,2,9", "lon,lat,h\n2,1,9", 1),
        ("a,a,\n1,5,2\n2,6,2", "a,a.1,Unnamed: 2\n2,6,2\n1,5,2", 1),
        (",v\n2024-01-13,1\n2024-01-14,2", ",v\n1/13/2024,2\n1/14/2024,1", -1),
        (",v\n2024-01-13,1\n2024-01-14,2", ",v\n1/14/2024,2\n1/13/2024,1", 1),
        ("name,pay\nAnn,1\nBo,2", "name,pay\nann,1\nBo,2", -1),
        ("# a,b\n1,2\n3,4", "# b,a\n1,2\n3,4", -1),
        ("X1,X2\n1,2\n3,4", "X1,X2\n2,1\n4,3", [1, -1]),
        (
            "day,2022,2023\n2024-03-06,A,x\n2024-03-13,B,y",
            ",2022,2023\n2024-03-13,B,y\n2024-03-06,A,x",
            1,
        ),
        ("id,2022,2023\n104,A,x\n230,B,y", ",2023,2022\n104,x,A\n230,y,B", 1),
        # A count names places, and names that are wholly different say nothing.
        (",1,2\nA,x,y\nB,z,w", ",1,2\nA,w,z\nB,y,x", 2),
        ("V1,V2\n1,2", "V1,V2\n2,1", 1),
        ("lat,lon\n1,2", "x,y\n2,1", 1),
        ("id,pay\n1,70\n2,80", "id,pay\n1,80\n2,70", [1, -1]),
        ("name,pay\nAnn,1\nBo,2", "name,pay\nCy,2\nDi,1", [1, -1]),
        ("2021,2022\nA-6,2009\nK-5,2016", "K-5,2016\nA-6,2009", [1, -1]),
        ("0.5,10\n27,68\n30,91", "30,91\n27,68", [1, -1]),
        ("who,10,0.5\n703,3,9\n780,7,4", ",10,0.5\n780,7,4\n703,3,9", [1, -1]),
        ("index,10,0.5\n703,3,9\n780,7,4", ",10,0.5\n780,7,4\n703,3,9", 1),
        # Nothing that is skipped hides a difference.
        ("a,b\n1,2\n,\n3,4", "a,b\n,\n1,2\n3,4", 1),
        ("a,b\n1,2\n3,4\n,", "a,b\n3,4\n1,2", 1),
        ("v\n1\n\n2", "v\n\n1\n2", 1),
        (",\n1,2\n3,4", "1,2\n3,4\n,", [0, 2]),
        ("mass,time\nkg,s\n5,7", "mass,time\ns,kg\n5,7", -1),
        ("a;b,c\nd;e,f", "d;e,f\na;b,c", [1, 1]),
        ("a,b\n# x,y\n3,4\n5,6", "a,b\n# z,w\n3,4\n5,6", [0, -1]),
        ("x,,\n1,2,3\n4,5,6", "y,,\n1,2,3\n4,5,6", [0, -1]),
        ("Ann Lee,\nBo,Rome\nCy,Oslo", "Dee Fox,\nBo,Rome\nCy,Oslo", [0, -1]),
        ("Ann,absent\nBo,3\nCy,4", "Al,absent\nCy,4\nBo,3", [1, -1]),
        ("name,pay\nBo,3\nCy,4", "index,pay\nCy,4\nBo,3", 1),
        ("\n2\n75\n", '2\n75\n""\n', [0, 2]),
        ("score\n\n2\n75\n", "score\n2\n75\n\n", 2),
        ("\n2\n75\n\n", "75\n2\n", 1),
        ("note\nlate; called\nok", "note\nok\nlate; called", 1),
        # One value, however it is written.
        ("True,x\nfalse,y", "FALSE,y\ntrue,x", 1),
        ("0.1,2", "2,1.000000000000000056e-01", 1),
        ("0.1,2", "2,0.10000000000000000001", [1, -1]),
        ("2024-03-14,2", "2,2024-03-14T00:00:00.000", 1),
        ("1.200;x\n950;y", "950,y\n1200,x", 1),
        ("007,7,x", "7,007,x", 1),
        ("007,x", "x,7", [1, -1]),
        ("0.25,x", "x,25%", [1, -1]),
        ("1200,x", 'x,"$1,200.00"', [1, -1]),
        ("2024-04-03,x", "x,3/4/2024", [1, -1]),
        ("2024-03-14 14:05:00,x", 'x,"March 14, 2024 2:05 PM"', [1, -1]),
        ("2024-03-14,x", "x,1710374400000", [1, -1]),
        ("NA,x,1", "x,NULL,t", [1, -1]),
        ("10.12494440398445,x", "x,10.1249444039844", [1, -1]),
        ("0.3333,0.6667", "0.67,0.33", [1, -1]),
        ("123456789012,x", "x,1.23457E+11", [1, -1]),
        ("09:30:00,x\n10:00:00,y", "10:00,y\n9:30,x", [1, -1]),
        ("2024-01-01,x\n2024-03-01,y", "Mar-24,y\nJan-24,x", [-1]),
        ("0.254,x\n0.5,y", "50%,y\n25%,x", [1, -1]),
        ("3.3,2", "2,3.2999999999999998223", 1),
        ("7.5,1", "1,8", -1),
    ],
)
def test_a_pair_gets_its_count_or_a_question_either_way_round(fewest, source, target, result):
    assert outcome(fewest, source, target) == result
    assert outcome(fewest, target, source) == result


def test_a_choice_of_aligned_columns_gives_them(fewest):
    printed = "    city  n\nSan Remo  y\nNew York  x"
    assert outcome(fewest, "New York,x\nSan Remo,y", printed, names=("a.csv", "b.txt"))[0] == 1


def test_a_blank_that_lines_up_by_chance_in_both_prints_parts_no_columns(fewest):
    source = "   Q3 2024 n\n1     Oslo 3\n2 New York 2"
    target = "  n  Q3 2024\n1 3     Oslo\n2 2 New York"
    assert outcome(fewest, source, target, names=("a.txt", "b.txt")) == 1


def test_a_doubt_about_the_header_and_one_about_spelling_do_not_add_up_to_impossible(fewest):
    Path("a.csv").write_text("2021,2022\n0.25,2009\n0.5,2016\n")
    Path("b.csv").write_text("50%,2016\n25%,2009\n")
    pair = ["swaps", "a.csv", "--to", "b.csv", "--count"]
    assert "--spelling loose" in fewest.refusal(*pair)
    assert "--header --no-to-header" in fewest.refusal(*pair, "--spelling=loose")
    assert fewest(*pair, "--spelling=loose", "--header", "--no-to-header").stdout == "1\n"


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("city,n\nNew York,1\nNew Town,2", "       city  n\n0  New Town  2\n1  New York  1"),
        ("city,n\nParis,1\nSan Remo,2", "    city  n\nSan Remo  2\n   Paris  1"),
        ("city,n\nNew York,1\nSan Remo,2", "    city  n\nSan Remo  2\nNew York  1"),
        ("New York,1\nSan Remo,2", "     Apr  n\nSan Remo  2\nNew York  1"),
        (",v\nplot 8,17.5\nplot 18,12.5", "           v\nplot 18 12.5\nplot 8  17.5"),
        (",v\nAnn Lee,17.5\nBob Ray,12.5", "           v\nBob Ray 12.5\nAnn Lee 17.5"),
        ("имя,год\nAnn,1\nBo,2", "| имя | год |\n|---|---|\n| Bo | 2 |\n| Ann | 1 |"),
        ("Q1 2024,n\nRio,1\nNew York,2", "   Q1 2024 n\n1 New York 2\n2      Rio 1"),
        ("2022,2019\n7,oak\n6,elm", "2022\t2019\n1\t6\telm\n2\t7\toak"),
        (",v\nAnn,1\nBo,2", "     | v\n-----+---\n Bo  | 2\n Ann | 1"),
        ("5,6\n1,2\n3,4", "╒═╤═╕\n│5│6│\n╞═╪═╡\n│3│4│\n├─┼─┤\n│1│2│\n╘═╧═╛"),
        ("1,2\n3,4\n5,6", "┌─┬─┐\n│3│4│\n├─┼─┤\n│1│2│\n├─┼─┤\n│5│6│\n└─┴─┘"),
        ("1,2\n3,4\n5,6", "+-+-+\n|3|4|\n+-+-+\n|1|2|\n+-+-+\n|5|6|\n+-+-+"),
        (",qty,v\nS1,A,1\nS2,B,2", "     qty    v\n---  -----  ---\nS2   B      2\nS1   A      1"),
        ("tag,n,bin,m\noak,1,,5\n,2,top,6", "  tag n bin m\n1     2 top 6\n2 oak 1     5"),
        ("unit price,n\n1.5,1\n2.5,2", "   unit price  n\n0         2.5  2\n1         1.5  1"),
        ("id,v\nann,1\nbo,2", "     v\nid    \nbo   2\nann  1"),
        ("who,n\nLi Wei,1\n\u738b \u82b3,2", "     who  n\n1  \u738b \u82b3  2\n2 Li Wei  1"),
        ("5\n7\n9", "     [,1]\n[1,]    7\n[2,]    5\n[3,]    9"),
        ('full name\n"Smith, J"\nLi Wei\nAnn Lee', "full name\n  Ann Lee\n   Li Wei\n Smith, J"),
        ("sku,n\n#11,1\n#12,2", "sku n\n#12 2\n#11 1"),
        ("town,2024\nYork,5\nHull,7", "town  2024\n----  ----\nHull  7\nYork  5"),
        ("town,v\nYork,\nHull,7", "====  =\ntown  v\n====  =\nHull  7\nYork\n====  ="),
        ("town,zip\nYork,019\nHull,044", "town  zip\nHull  044\nYork  019"),
        ("n,v\na,1\nb,2", "╒═╤═╕\n│n│v│\n╞═╪═╡\n│b│2│\n├─┼─┤\n│a│1│\n╘═╧═╛"),
        ('n,x\n"5"" nail",1\nb,2', '"n" "x"\n"2" "b" 2\n"1" "5\\" nail" 1'),
        ("2023\n1\n2", "┌────┐\n│2023│\n├────┤\n│2   │\n│1   │\n└────┘"),
        ("grade,2023\nA,5\nF,6", "grade\t2023\n1\tF\t6\n2\tA\t5"),
        ('n,v\n"a, b",1\n"c, d",2', "n|v\nc, d|2\na, b|1"),
        ("name,pay\nAnn,1\nBo,2", '{"Bo":{"pay":2},"Ann":{"pay":1}}'),
        (
            "n,v\na,1\nb,2",
            '{"schema":{},"data":[{"index":1,"n":"b","v":2},{"index":0,"n":"a","v":1}]}',
        ),
    ],
)
def test_two_rows_change_places_in_what_a_program_printed(fewest, table, printed):
    assert outcome(fewest, table, printed, names=("a.csv", "b.txt")) == 1


def test_a_print_is_not_made_of_what_only_looks_like_one(fewest):
    cut = "      name  ...  n\n0  Ann Lee  ...  1\n1       Bo  ...  2\n\n[2 rows x 9 columns]"
    assert "left out" in fewest.refusal("swaps", "-", "--to", "chessboard", stdin=cut)
    names = ("a.txt", "b.txt")
    assert outcome(fewest, "┌─┐\n│a│\n└─┘", "┐─┌\n│a│\n┘─└", names=names) == 1
    assert outcome(fewest, "1 2\n-- --\n3 4", "1 2\n3 4\n-- --", names=names) == 1


def test_a_matrix_in_json_is_not_turned_over_unasked(fewest):
    there, back = ({"a": {"a": 1, "b": x}, "b": {"a": y, "b": 4}} for x, y in ((2, 3), (3, 2)))
    names = ("a.json", "b.json")
    assert outcome(fewest, json.dumps(there), json.dumps(back), names=names) == [0, 0, -1]


@pytest.mark.parametrize(
    ("name", "graph"),
    [("a.arcs", "a b\nb c"), ("a.csv", ",a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0")],
)
def test_an_edge_list_has_a_direction_beside_a_graph_that_has(fewest, name, graph):
    def count(edges, *options):
        return outcome(fewest, graph, edges, *options, names=(name, "b.edges"))

    assert [count("a b\nb c"), count("c b\nb a"), count("a b\nc b")] == [0, 1, -1]
    assert count("a -- b\nb -- c") == -1


def test_options_settle_what_labels_mean(fewest):
    pay = ("name,pay\nAnn,1\nBo,2", "name,pay\nAnn,2\nBo,1")
    assert outcome(fewest, *pay, "--no-match-labels") == 1
    assert outcome(fewest, *pay, "--cells") == 1
    assert outcome(fewest, "A,B\n1,2", "A,B\n2,1", "--match-labels") == -1


def test_a_first_row_and_column_of_weights_are_not_taken_for_names(fewest):
    source = "0,1,2,3\n1,0,1,2\n2,1,0,3\n3,2,3,0"
    target = "0,1,2,3\n1,0,1,3\n2,1,0,2\n3,3,2,0"
    assert outcome(fewest, source, target, "--symmetric") == [1, -1]


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", "1 3\n2 3\n3 4"), ("a.csv", "1,2,3,4\n0,0,1,0\n0,0,1,0\n1,1,0,1\n0,0,1,0")],
)
def test_a_table_beside_a_graph_is_its_edges_or_its_matrix(fewest, name, text):
    assert outcome(fewest, text, "1 2\n1 3\n1 4", "--symmetric", names=(name, "b.edges")) == 1


def test_a_matrix_beside_a_graph_is_relabelled(fewest):
    triangles = "0,1,1,0,0,0\n1,0,1,0,0,0\n1,1,0,0,0,0\n0,0,0,0,1,1\n0,0,0,1,0,1\n0,0,0,1,1,0"
    pair = (triangles, "1 2\n2 3\n3 4\n4 5\n5 6\n6 1")
    assert outcome(fewest, *pair, names=("a.csv", "b.edges")) == -1
    assert outcome(fewest, *pair, "--no-symmetric", names=("a.csv", "b.edges")) == 3


@pytest.mark.parametrize(
    "path", [",a,b,c\na,,1,\nb,1,,1\nc,,1,", ",b,a,c\na,1,0,0\nb,0,1,1\nc,1,0,0"]
)
def test_two_adjacency_matrices_are_lined_up(fewest, path):
    assert outcome(fewest, path, ",a,b,c\na,0,0,1\nb,0,0,1\nc,1,1,0", "--symmetric") == 1


def test_an_attribute_with_one_value_in_each_graph_is_asked_about(fewest):
    atoms = 'graph [ node [ id 1 element "C" ] node [ id 2 element "C" ] ]'
    assert outcome(fewest, atoms, atoms.replace("C", "O"), names=("a.gml", "b.gml")) == [-1, 0]


@pytest.mark.parametrize(
    ("source", "target"),
    [("ann,bob\n1,2\n3,4", "bob,ann\n1,2\n3,4"), (",A,B\nC,D,E\nF,G,H", ",B,A\nC,D,E\nF,G,H")],
)
def test_cells_that_moved_in_what_may_be_a_header_are_asked_about(fewest, source, target):
    assert set(outcome(fewest, source, target, "--cells")) - {0} == {1, 2}


def test_labels_with_no_cells_beside_them_are_refused(fewest):
    Path("a.csv").write_text("Ann\nBob\nEve\n")
    assert "empty" in fewest.refusal(
        "swaps", "a.csv", "--to", "a.csv", "--labels", "--format=column"
    )


def test_a_named_target_shows_how_the_source_is_meant(fewest):
    for text, count in [
        ("red,blue\nX,O\nO,X", 0),
        ("2 2\n0 1\n1 0", 0),
        ("0,1\n2,1\n1,0", -1),
        ("My board\n0,0\n1,1", -1),
        (",,1\n,,1\n1,1,", 2),
    ]:
        assert fewest.count("swaps", "-", "--to", "chessboard", stdin=text) == count
    assert "--format sized" in fewest.refusal(
        "swaps", "-", "--to", "chessboard", stdin="2 2\n2 1\n1 2"
    )


def test_the_first_target_that_fits_settles_the_source(fewest):
    for name, text in [("a", "x,y\n1,2"), ("b", "x,y\n3,4"), ("c", "1,2\nx,y")]:
        Path(f"{name}.csv").write_text(text)
    answer = fewest.answer("swaps", "a.csv", "--to", "b.csv", "--to", "c.csv")
    assert (answer["count"], answer["target"]) == (1, 1)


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
