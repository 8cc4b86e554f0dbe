"""Workbooks that openpyxl and odfpy write, read by `swot import`."""

from datetime import date, time

import openpyxl
from odf import office, opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from e2e.cards.test_anki import read, refusal, repack, sides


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
        (2.5, "0.##", "2.5"),
        (0.125, "0.#%", "12.5%"),
        (0.285, "0%", "29%"),
        (9.996, "0.00", "10.00"),
        (0.00001, "General", "0.00001"),
        (-3, '0.0" °C";[Red]0.0" °C"', "-3.0 °C"),
        (2_500_000, '0.0,,"M"', "2.5M"),
        (5551234, "000-0000", "555-1234"),
        (602e21, "0.00E+00", "6.02E+23"),
        (2.55, "[>2]0;0.0", "2.55"),
        (46082, "mmmm", "March"),
        (46082, "dddd d mmm yyyy", "Sunday 1 Mar 2026"),
        (1.5, "[h]:mm", "36:00"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (CellRichText("4", TextBlock(InlineFont(vertAlign="superscript"), "2"), " cm"), "General", "4² cm"),
        (CellRichText("x", TextBlock(InlineFont(vertAlign="superscript"), "1/2")), "General", "x^(1/2)"),
    ]
    book = openpyxl.Workbook()
    for row, (value, code, _) in enumerate(cases, 1):
        book.active.cell(row, 1, f"Case {row}")
        book.active.cell(row, 2, value).number_format = code
    book.save(tmp_path / "numbers.xlsx")
    assert [card["back"] for card in read(tmp_path / "numbers.xlsx")["cards"]] == [shown for *_, shown in cases]


def test_an_unfinished_row_is_skipped_by_name(tmp_path):
    report = read(workbook(tmp_path / "a.xlsx", One=[["un", "one"], [], [None, "two"], ["trois", "three"]]))
    assert (len(report["cards"]), report["warnings"][0][:14]) == (2, "Skipped: Row 3")


def test_the_main_part_may_have_any_name(tmp_path):
    def rename(entries):
        entries["xl/book2.xml"] = entries.pop("xl/workbook.xml")
        entries["xl/_rels/book2.xml.rels"] = entries.pop("xl/_rels/workbook.xml.rels")
        entries["_rels/.rels"] = entries["_rels/.rels"].replace(b"workbook.xml", b"book2.xml")

    assert len(read(repack(workbook(tmp_path / "a.xlsx", One=[["un", "one"]]), rename))["cards"]) == 1


def ods(file, rows):
    """What follows an underscore is lowered."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="One")
    book.automaticstyles.addElement(low := style.Style(name="T1", family="text"))
    low.addElement(style.TextProperties(textposition="-33% 58%"))
    for cells in rows:
        sheet.addElement(row := table.TableRow())
        for words, _, lowered in (cell.partition("_") for cell in cells):
            row.addElement(cell := table.TableCell())
            cell.addElement(paragraph := text.P(text=words))
            paragraph.addElement(text.Span(stylename=low, text=lowered))
    book.spreadsheet.addElement(sheet)
    book.save(file)
    return file


def test_an_open_workbook_keeps_lowered_text(tmp_path):
    assert sides(read(ods(tmp_path / "a.ods", [("oxygen", "O_2")]))) == [("oxygen", "O₂", "a")]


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
