"""Workbooks as openpyxl and XlsxWriter write them, and the formats that are refused by name."""

import datetime
import io
import json
import os
import resource
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter


def warnings_of(fewest, cells, *options):
    Path("cells.json").write_text(json.dumps(cells))
    result = fewest("swaps", "a.xlsx", "--to", "cells.json", "--count", *options)
    assert result.stdout == "0\n", result.stderr
    return result.stderr


def refusal_of(fewest, name="a.xlsx", *options):
    return fewest.refusal("swaps", name, "--to", "chessboard", *options)


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize("options", [{}, {"constant_memory": True}, {"date_1904": True}])
def test_every_type_of_cell(fewest, options):
    with xlsxwriter.Workbook("a.xlsx", options) as book:
        sheet = book.add_worksheet()
        sheet.write_row("B2", [0.1, True, "a\tb\r", "_x0041_"])
        sheet.write_rich_string("B3", "o", book.add_format({"bold": True}), "ak")
        sheet.write_formula("C3", "=1+2", None, 3)
        sheet.write_formula("E3", '="a"', None, "a")
        moment = datetime.datetime.fromisoformat("2024-02-29 13:30")
        sheet.write("B9", moment.date(), book.add_format({"num_format": 14}))
        sheet.write("C9", moment, book.add_format({"num_format": "d/m/yy hh:mm"}))
        sheet.write("D9", moment.time(), book.add_format({"num_format": "hh:mm"}))
        sheet.write("E9", 1.234, book.add_format({"num_format": '[Red]0.0" days"'}))
    cells = [
        [0.1, "TRUE", "a\tb", "_x0041_"],
        ["oak", 3, None, "a"],
        ["2024-02-29", "2024-02-29 13:30:00", "13:30:00", 1.234],
    ]
    assert warnings_of(fewest, cells, "--blanks", "drop") == ""
    assert warnings_of(fewest, [*cells[:2], *[[None] * 4] * 5, cells[2]]) == ""


def test_text_that_looks_like_a_number_stays_text(fewest):
    book_of(["007", "7", "1E3", "1000"]).save("a.xlsx")
    book_of(["7", "007", "1000", "1E3"]).save("b.xlsx")
    assert fewest.count("swaps", "a.xlsx", "--to", "b.xlsx") == 2


def test_titles_headers_and_labels(fewest):
    book = book_of(["Stock list"], [], ["tree", "Jan", "Feb"], ["=x", 1, 2], ["elm", 3, 4])
    book.active["A4"].data_type = "s"
    book.active.merge_cells("A1:C1")
    book.create_sheet("Empty")
    book.save("a.xlsx")
    assert warnings_of(fewest, [[1, 2], [3, 4]], "--output", "out.csv") == ""
    assert Path("out.csv").read_text() == 'tree,Jan,Feb\n"\'=x",1,2\nelm,3,4\n'
    assert warnings_of(fewest, [[3, 4]], "--skip", "4", "--labels") == ""


def test_several_sheets(fewest):
    book = book_of([9])
    book.active.sheet_state = "hidden"
    book.create_sheet("One").append([1, 2])
    book.create_sheet("Two").append([3, 4])
    book.active = 1
    book.save("a.xlsx")
    asked = refusal_of(fewest)
    assert [f"--tab {name}" in asked for name in ("Sheet", "One", "Two")] == [False, True, True]
    assert warnings_of(fewest, [[3, 4]], "--tab", "two") == ""
    assert warnings_of(fewest, [[9]], "--tab", "Sheet") == ""
    assert "--tab Sheet" in refusal_of(fewest, "a.xlsx", "--tab", "Three")


def test_hidden_and_merged_cells_are_read_as_they_are_exported(fewest):
    book = book_of([1, 2, 3], [4, None, "#DIV/0!"], [7, 8, 9])
    book.active.merge_cells("A2:B2")
    book.active.row_dimensions[3].hidden = True
    book.active.column_dimensions["B"].hidden = True
    book.save("a.xlsx")
    assert warnings_of(fewest, [[1, 2, 3], [4, None, "#DIV/0!"], [7, 8, 9]]) == ""


def test_merged_rows_share_their_value_if_the_other_file_says_so(fewest):
    book = book_of(["N", 1, 5], [None, 2, 6])
    book.active.merge_cells("A1:A2")
    book.save("a.xlsx")
    assert warnings_of(fewest, [["N", 1, 5], ["N", 2, 6]]) == ""
    assert warnings_of(fewest, [["N", 1, 5], [None, 2, 6]]) == ""


def test_a_formula_that_was_never_worked_out_is_refused(fewest):
    with xlsxwriter.Workbook("a.xlsx") as book:
        book.add_worksheet().write_formula("C2", "=1+2")
    assert "cell C2: this formula has no saved value" in refusal_of(fewest)
    book_of([1, "=A1"]).save("a.xlsx")
    assert "cell B1: this formula has no saved value" in refusal_of(fewest)


def test_damage_is_refused(fewest):
    book_of([1, 2]).save("a.xlsx")
    whole = Path("a.xlsx").read_bytes()
    at = whole.index(b"xl/worksheets/sheet1.xml") + 60
    for damaged in (whole[:-30], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
        Path("a.xlsx").write_bytes(damaged)
        assert "damaged" in refusal_of(fewest)


class Pipe(io.BytesIO):
    """A writer that cannot seek puts each part's sizes after its data."""

    def seek(self, *_):
        raise OSError


@pytest.mark.parametrize("stream", [io.BytesIO, Pipe])
@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
@pytest.mark.parametrize("most", [zipfile.ZIP64_LIMIT, 0], ids=["zip32", "zip64"])
def test_each_way_to_pack_a_workbook(fewest, monkeypatch, stream, method, most):
    book_of([1, 2], [3, 4]).save("plain.xlsx")
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", most)
    out = stream()
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile(out, "w", method) as packed:
        packed.comment = b"packed again"
        for name in plain.namelist():
            packed.writestr(name, plain.read(name))
    Path("a.xlsx").write_bytes(out.getvalue())
    assert not warnings_of(fewest, [[1, 2], [3, 4]])


@pytest.mark.skipif("asan" in os.environ.get("FEWEST", ""), reason="ASan reserves terabytes")
def test_a_zip_bomb_is_refused_before_it_is_unpacked(fewest):
    book_of([1]).save("small.xlsx")
    with (
        zipfile.ZipFile("small.xlsx") as small,
        zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED) as bomb,
    ):
        for name in small.namelist():
            bomb.writestr(name, b"<c/>" * 10**7 if "sheet1" in name else small.read(name))
    result = fewest(
        *("swaps", "a.xlsx", "--to", "chessboard"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (250 << 20,) * 2),
    )
    assert (result.returncode, "100 times over" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("start", "name"),
    [
        (b"%PDF-1.4\n1 0 obj\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0", "PNG"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG"),
        (b"GIF89a\1\0\1\0", "GIF"),
        (b"RIFF\1\1\0\0WEBP", "WebP"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", ".xls"),
        (b"PAR1\x15\4", "Parquet"),
        (b"MATLAB 5.0 MAT-file\0\1", ".mat"),
        (b"BZh91AY&SY\1", "bzip2"),
        (b"<!DOCTYPE html>\n<p>1 2</p>", "HTML"),
    ],
)
def test_other_formats_are_named(fewest, start, name):
    Path("file").write_bytes(start)
    assert name in refusal_of(fewest, "file")


@pytest.mark.parametrize(
    ("part", "name"),
    [
        ("mimetype", ".ods"),
        ("word/document.xml", ".docx"),
        ("Index/Document.iwa", "Numbers"),
        ("arr_0.npy", ".npz"),
        ("a.csv", "zip archive"),
    ],
)
def test_other_archives_are_named(fewest, part, name):
    with zipfile.ZipFile("file", "w") as archive:
        ods = part == "mimetype"
        archive.writestr(part, "application/vnd.oasis.opendocument.spreadsheet" if ods else "")
    assert name in refusal_of(fewest, "file")
