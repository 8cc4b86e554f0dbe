"""Workbooks that openpyxl and odfpy write, read by `swot import`."""

from datetime import date, time

import openpyxl
from odf import office, opendocument, table, text

from e2e.test_anki import read, refusal, repack, sides


def workbook(file, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Secret" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file


def test_each_sheet_is_read_by_the_rules_for_tables(tmp_path):
    food = [["Week 1"], [], [None, "Meaning", "Word", "Tags"], [None, "coffee,\nblack", "le café", "drink"]]
    file = workbook(tmp_path / "a.xlsx", About=[["By me"]], Food=food, Pets=[["chat", "cat"]], Secret=[["a", "b"]])
    report = read(file)
    assert sides(report) == [("le café", "coffee,\nblack", "Food"), ("chat", "cat", "Pets")]
    assert [warning.split("“")[1].split("”")[0] for warning in report["warnings"]] == ["Secret", "About", "Food"]


def test_numbers_read_as_their_formats_show_them(tmp_path):
    cases = [
        (1066, "General", "1066"),
        (0.1 + 0.2, "General", "0.3"),
        (0.125, "0.0%", "12.5%"),
        (2.5, '"£"#,##0.00', "£2.50"),
        (7, "000", "007"),
        (1.75, "# ?/?", "1 3/4"),
        (date(1969, 7, 20), "dd/mm/yyyy", "1969-07-20"),
        (time(9, 5), "h:mm", "09:05"),
        (True, "General", "TRUE"),
    ]
    book = openpyxl.Workbook()
    for row, (value, code, _) in enumerate(cases, 1):
        book.active.cell(row, 1, f"Case {row}")
        book.active.cell(row, 2, value).number_format = code
    book.save(tmp_path / "numbers.xlsx")
    assert [card["back"] for card in read(tmp_path / "numbers.xlsx")["cards"]] == [shown for *_, shown in cases]


def test_a_fault_names_its_row(tmp_path):
    assert "Row 3" in refusal(workbook(tmp_path / "a.xlsx", One=[["a", "b"], [], [None, "d"], ["e", "f"]]))


def test_a_workbook_that_declares_entities_is_refused(tmp_path):
    def declare(entries):
        entries["xl/workbook.xml"] = b'<!DOCTYPE a [<!ENTITY b "c">]><workbook/>'

    assert "is damaged" in refusal(repack(workbook(tmp_path / "a.xlsx", One=[["a", "b"]]), declare))


def open_workbook(file, repeats):
    def cell(*lines, **attributes):
        made = table.TableCell(**attributes)
        for line in lines:
            made.addElement(text.P(text=line))
        return made

    noted, comment = cell("chat"), office.Annotation()
    comment.addElement(text.P(text="Check this"))
    noted.addElement(comment)
    rows = [
        (1, [noted, cell("cat", "tomcat"), cell(numbercolumnsrepeated=16_000)]),
        (repeats, [cell("taxi", numbercolumnsrepeated=2)]),
        (1_000_000, [cell(numbercolumnsrepeated=16_000)]),
    ]
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="One")
    for count, cells in rows:
        sheet.addElement(row := table.TableRow(numberrowsrepeated=count))
        for each in cells:
            row.addElement(each)
    book.spreadsheet.addElement(sheet)
    book.save(file)
    return file


def test_an_open_workbook_repeats_cells_and_leaves_out_comments(tmp_path):
    report = read(open_workbook(tmp_path / "Week 1.ods", repeats=2))
    assert sides(report) == [("chat", "cat\ntomcat", "Week 1"), *[("taxi", "taxi", "Week 1")] * 2]


def test_repeats_count_towards_the_limit(tmp_path):
    assert "more than 100000 rows" in refusal(open_workbook(tmp_path / "a.ods", repeats=10**18))
