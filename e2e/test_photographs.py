"""No way of bringing in a photograph keeps where it was taken."""

import base64
import io
import re
import shutil
import uuid
import zipfile

from anki.collection import Collection

from e2e.friends import join
from e2e.photographs import PLACE, expect_stripped, photograph
from e2e.server import ROOT
from e2e.transfers import add_note, export, holdings, send_file


def test_every_kind_of_picture_loses_its_metadata_and_keeps_its_pixels(server):
    learner = join(server, "Ann")

    def stored(file):
        path = f"media/{uuid.uuid4()}"
        # A device sends a file again if the reply was lost.
        assert [learner.call("PUT", path, file).status for _ in range(2)] == [204, 204]
        return learner.call("GET", path).body

    for kind in ["JPEG", "PNG", "WEBP", "GIF", "AVIF"]:
        expect_stripped(stored(photograph(kind)), photograph(kind))
    # A phone's portrait or moving photograph has another file after the first.
    expect_stripped(stored(photograph() + photograph(colour="red")), photograph())
    inner = base64.encodebytes(photograph())
    drawing = stored(b'<svg xmlns="http://www.w3.org/2000/svg"><image href="data:image/jpeg;base64,%s"/></svg>' % inner)
    expect_stripped(base64.b64decode(re.search(b'base64,(.*)"', drawing)[1]), photograph())


def test_a_deck_a_bank_and_a_course_lose_it_too(server, tmp_path):
    operator, photo = server.operator(), photograph()
    anki = Collection(str(tmp_path / "deck.anki2"))
    anki.media.write_data("home.jpg", photo)
    add_note(anki, "Basic", "Home", '<img src="home.jpg">', "my house")
    deck = export(anki, tmp_path / "deck.apkg")
    anki.close()
    assert send_file(operator, deck)["stage"] == "done"
    stacks, [card] = holdings(operator)
    stack, media = stacks["Home"]["id"], re.search('src="(.*?)"', card["front"])[1]
    operator.call("PUT", f"stacks/{stack}/sharing", {"audience": "public"})
    expect_stripped(server.request("GET", f"/api/v1/library/{stack}/media/{media}").body, photo)

    bank = f"""<quiz><question type="truefalse"><name><text>Home</text></name><questiontext format="html">
        <text><![CDATA[Is it a house? <img src="@@PLUGINFILE@@/home.jpg" alt="A house">]]></text>
        <file name="home.jpg" encoding="base64">{base64.b64encode(photo).decode()}</file></questiontext>
        <answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer>
        </question></quiz>"""
    assert operator.call("POST", "banks/import?title=Home", bank.encode()).status < 300
    added = operator.call("POST", "question-pictures", photograph(colour="red")).json["id"]
    expect_stripped(server.request("GET", f"/api/v1/question-pictures/{added}").body, photograph(colour="red"))

    folder = shutil.copytree(ROOT / "content/courses/study-skills", tmp_path / "course")
    (folder / "home.jpg").write_bytes(photo)
    lesson = min(folder.glob("[0-9]*.md"))
    lesson.write_text(re.sub(r"\n(## .*)\n", r"\n\1\n\n![A house](home.jpg)\n", lesson.read_text(), count=1))
    shutil.rmtree(folder / "narration", ignore_errors=True)
    package = shutil.make_archive(tmp_path / "package", "zip", folder)
    with open(package, "rb") as file:
        assert operator.call("POST", "course-drafts", file.read()).status < 300
    assert operator.call("POST", "courses/study-skills/publish", {}).status < 300
    expect_stripped(operator.call("GET", "courses/study-skills/media/home.jpg").body, photo)

    download = zipfile.ZipFile(io.BytesIO(operator.call("GET", "me/export").body))
    pictures = [download.read(name) for name in download.namelist() if name.endswith(".jpg")]
    assert len(pictures) == 3 and not any(PLACE in picture for picture in pictures)
