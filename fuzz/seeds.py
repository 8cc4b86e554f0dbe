"""Good inputs for each target, from which libFuzzer makes bad ones."""

import io
import json
import tempfile
import uuid
import zipfile
from pathlib import Path

from anki.collection import Collection, ExportAnkiPackageOptions

from e2e.server import ROOT, event

SHEET = '<table:table table:name="A"><table:table-row table:number-rows-repeated="2">{}</table:table-row></table:table>'
CELL = '<table:table-cell table:number-columns-repeated="2"><text:p>a<text:s text:c="2"/>b</text:p></table:table-cell>'
OPEN = "urn:oasis:names:tc:opendocument:xmlns"
MARKUP = 'a &amp; <b>b</b><br><img src="x.png" alt="c"> [sound:y.mp3] \\(x^2\\) [latex]z[/latex]<!-- d --><ul><li>e'

GIFT = """// note
$CATEGORY: $course$/Maths
::One::[html]2 \\= <b>two</b>? {=yes#good ~no ~%50%maybe ####why}

Pi {#3.14:0.01}

Between {#=1..2 =%50%3}

Match {=a -> 1 =b -> 2 =c -> 3}

Snow is {=white =cold} today.

True? {T}

Half of $$x$$ is {1:MC:~a#b~=c}.
"""
ANSWER = '<answer fraction="{}"><text>{}</text><tolerance>0.1</tolerance></answer>'
MOODLE = "".join(
    f'<question type="{kind}"><name><text>N</text></name><questiontext format="html"><text><![CDATA[<p>Q {text}'
    '<img src="@@PLUGINFILE@@/a.png"></p>]]></text><file name="a.png" encoding="base64">iVBORw0KGgo=</file>'
    f"</questiontext>{ANSWER.format(100, 1)}{ANSWER.format(0, 2)}"
    "<subquestion><text>a</text><answer><text>b</text></answer></subquestion></question>"
    for kind, text in [
        ("multichoice", ""),
        ("numerical", ""),
        ("matching", ""),
        ("shortanswer", ""),
        ("cloze", "{1:MC:=a~b#c} {1:NM:=2:0.1}"),
    ]
)
QTI_1 = """<questestinterop><assessment title="A"><item ident="i"><presentation>
<material><mattext texttype="text/html">Q [a]</mattext><matimage uri="x.png"/></material>
<response_lid ident="r" rcardinality="Multiple"><material><mattext>a</mattext></material><render_choice>
<response_label ident="1"><mattext>b</mattext></response_label><response_label ident="2">c</response_label>
</render_choice></response_lid><response_num ident="n"/></presentation><respcondition><conditionvar>
<varequal respident="r">1</varequal><not><varequal respident="r">2</varequal></not><vargte respident="n">1</vargte>
<varlte respident="n">2</varlte></conditionvar><setvar action="Add">1</setvar></respcondition></item></assessment>
</questestinterop>"""
QTI_2 = """<assessmentItem><responseDeclaration identifier="R" baseType="float"><correctResponse><value>a g</value>
</correctResponse><mapEntry mapKey="2" mappedValue="1"/></responseDeclaration><itemBody>
<gapMatchInteraction responseIdentifier="R"><gapText identifier="a">b</gapText><gapText identifier="c">d</gapText>
<p>Q <gap identifier="g"/></p></gapMatchInteraction><textEntryInteraction responseIdentifier="R"/></itemBody>
<equal toleranceMode="relative" tolerance="5"/></assessmentItem>"""


def flattened(files: dict[str, bytes]) -> bytes:
    """The form that Tests/Fuzz zips up."""
    return b"<PART>".join(part for name, content in files.items() for part in (name.encode(), content))


def unzipped(archive: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        return flattened({name: files.read(name) for name in files.namelist()})


def workbooks() -> list[bytes]:
    main, links = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org"
    kinds = f"{links}/officeDocument/2006/relationships"
    excel = {
        "[Content_Types].xml": "<Types/>",
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{kinds}">'
        '<sheets><sheet name="A" r:id="r"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": "<Relationships>"
        f'<Relationship Id="r" Type="{kinds}/worksheet" Target="s.xml"/></Relationships>',
        "xl/sharedStrings.xml": "<sst><si><t>Question</t></si><si><r><t>An_x000D_swer</t></r></si></sst>",
        "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="170" formatCode="0.00%;[Red]d/m/yy"/></numFmts>'
        '<cellXfs><xf numFmtId="170"/><xf numFmtId="14"/></cellXfs></styleSheet>',
        "xl/s.xml": '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>'
        '<row r="2"><c r="A2" s="0"><v>1.5E2</v></c><c r="B2" s="1"><v>45000</v></c></row></sheetData></worksheet>',
    }
    spaces = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{SHEET.format(CELL)}</office:spreadsheet></office:body>"
    other = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
    }
    return [flattened({name: text.encode() for name, text in files.items()}) for files in (excel, other)]


def packages() -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        anki, file = Collection(f"{folder}/seed.anki2"), Path(folder, "seed.apkg")
        anki.media.write_data("x.png", b"\x89PNG\r\n\x1a\n")
        for kind in anki.models.all():
            note = anki.new_note(kind)
            note.fields[:2] = ["{{c1::a::b}} " + MARKUP, "back"]
            anki.add_note(note, anki.decks.get_current_id())
        found = []
        for is_legacy in (False, True):
            options = ExportAnkiPackageOptions(with_scheduling=True, with_media=True, legacy=is_legacy)
            anki.export_anki_package(out_path=str(file), options=options, limit=None)
            found += [file.read_bytes(), unzipped(file.read_bytes())]
        anki.close()
    return found


def seeds() -> dict[str, list[bytes]]:
    ids = {"card": str(uuid.UUID(int=1)), "stack": str(uuid.UUID(int=2))}
    plan = {"scheduler": "fsrs", "retention": 0.9}
    question = {"type": "addition", "seed": 1, "difficulty": "easy", "key": "k"}
    events = [
        event("cardReviewed", **ids, rating="good", utcOffset=60, counter=1, leitnerDay=2),
        event("cardEdited", **ids, front="é\n\u2028", rich=True, earlier=[4000, 7], tags="a,b", position=-1e3),
        event("stackAdded", **ids, title="T", plan=plan, newPerDay=5, calendar=[[2]] * 64),
        event(
            "paperHandedIn", paper=ids["card"], title="T", seconds=9, answers=[{"question": question, "right": True}]
        ),
    ]
    texts = {
        "events": [json.dumps(each) for each in events],
        "words": ["2026-03-29T01:30:00.5+01:00", "2026-02-28", ids["card"], f"**Zürich** 绿茶 {MARKUP}"],
        "templates": [
            "{{#Front}}{{hint:cloze:Front}}{{/Front}}{{^Back}}{{FrontSide}}{{/Back}}",
            ".a > p.b, #c:hover { display: none } @media x { i { visibility: hidden } } <div class=a><p class=b>d</p>",
            "\x0a\x04abcd\x10\x01",
        ],
        "cards": [
            'Word;Meaning;Tags\r\n"a ""b""";c;d e\r\n',
            "a - b\n\nc - d\n",
            f"a&nbspb\t{MARKUP}\nc\td\t{{{{c1::e}}}}\n",
            "#separator:tab\n#html:true\n#notetype:Cloze\n#tags column:3\n"
            f"{{{{c1::a {{{{c2::b::c}}}}}}}}\t{MARKUP}\tx::y\n",
        ],
        "notes": [
            "**Q1:** a `b`\nA: $x$\n```\nc\n```\nTags: d\n\n## e?\n- f: g\n  - h\n",
            "---\ntags: x\n---\na::b\n\nc\n??\n![[d.png]]\n<!--SR:1-->\n\n==e== {{c1::f::g}}\n\nh #card\ni\n",
            "| a | b |\n|-|-|\n| [c](d) | *e* \\| f |\n",
            "a->b;;c->d;;e->f",
            "Q: a\nA: <ul><li><em class=b>c&eacute;&#x41;</em><img src='d'></li></ul>\x1b[1m\n",
            "猫 a\nb\u00a0c\nd e\n",
            "Name,Surname\nReed, Tom, Jr.\n",
        ],
        "numbers": ['"£"#,##0.0#,;[Red](0%);-', "# ??/16", "0.0E+00", "dddd d/m/yy [h]:mm:ss.00 AM/PM"],
        "questions": [
            GIFT,
            f'<?xml version="1.0"?><quiz>{MOODLE}</quiz>',
            "Which?\nA. one\nB) two\nANSWER: B\n",
            "Question,A,B,C,Answer,Explanation,Topic\n2+2?,3,4,5,B,Add,Sums\nHalf?,,,,0.5,,\n",
        ],
        "lists": [
            "### 1. Which?\n- a) one\n*b) two\n... why\n**2. And?**\na) x ✓ b) y c) z\nAnswers:\n1. B - so\n2-a, 3 c\n",
            "Which?\none*\ntwo\n\nAnd?\nx\n*y\n",
            "Which?\n[x] one\n[ ] two\n",
        ],
        "qti": [QTI_1, QTI_2],
        "reviews": ["card_id,review_time,review_rating\n1,1700000000000,3\n1,2024-01-01T00:00:00Z,1\n"],
    }
    media = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x08\0\0\0\x08\x08\x02\0\0\0",
        b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\xff\xc0\0\x11\x08\0\x08\0\x08",
        b"RIFF\x1e\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x07\0\0\x07\0\0",
        b'<?xml version="1.0"?><!-- a --><svg xmlns="http://www.w3.org/2000/svg"/>',
    ]
    courses = [
        flattened(
            {
                str(each.relative_to(course)): each.read_bytes()
                for each in [*course.glob("*.md"), *course.rglob("*.svg"), *course.rglob("*.vtt")]
            }
        )
        for course in sorted((ROOT / "content/courses").glob("*/"))[:1]
    ]
    binary = {"media": media, "workbooks": workbooks(), "packages": packages(), "courses": courses}
    return {target: [each.encode() for each in samples] for target, samples in texts.items()} | binary
