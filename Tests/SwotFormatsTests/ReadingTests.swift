import SwotFormats
import SwotRules
import Testing

struct ReadingTests {
    @Test func aCourseIsReadWithItsSettings() throws {
        let course = try Draft().read().course
        #expect([course.id, course.title, course.summary] == ["tea", "Making tea", "Boil, brew and pour."])
        #expect(course.tags == ["drinks", "hot water"])
        #expect(course.audience == ["primary", "adult"])
        #expect(course.badge == Course.Badge(name: "Tea Maker", picture: "badge.svg"))
        #expect(course.minutes == 5)
        #expect(course.lessons[0].pages.map(\.title) == ["The kettle", "Listen"])
        #expect(course.lessons[0].facts == [try CardText(front: "When does water boil?", back: "At 100 °C")])
    }

    @Test func aQuestionsFormatFollowsFromItsOptions() throws {
        func texts(_ words: String...) -> [Option] { words.map(Option.text) }
        let quiz = try Draft().read().course.lessons[0].quiz.map(\.question)
        #expect(quiz[0].answer == .single(options: texts("A cup", "A kettle"), correct: 1))
        #expect(quiz[0].explanation == "It heats water.")
        #expect(quiz[1].answer == .trueOrFalse(true))
        #expect(quiz[2].answer == .several(options: texts("Assam", "Mocha", "Sencha"), correct: [0, 2]))
        let items = texts("Spoon", "Kettle", "Whisk")
        #expect(quiz[3].answer == .matching(items: items, options: texts("Boils", "Stirs"), correct: [1, 0, 1]))
    }

    @Test func idsSurviveReorderingAndSmallEdits() throws {
        let before = try Draft().read().course.lessons[0]
        let edited = Draft.lesson.swapping("## Quiz\n", for: "## Quiz\n### New?\n- [x] Yes\n- [ ] No\nWhy: It is.\n")
            .swapping("What's it", for: "What’s  **it**").swapping("A cup", for: "A mug")
        let draft = Draft().writing(nil, to: "01-boil.md").writing(edited, to: "10 Boil.md")
        let lessons = try draft.writing(Draft.lesson, to: "9-shop.md").read().course.lessons
        #expect(lessons.map(\.id) == ["shop", "boil"])
        #expect(lessons[1].quiz.dropFirst().map(\.id) == before.quiz.map(\.id))
        #expect(Set(lessons.flatMap(\.quiz).map(\.id)).count == 9)
    }

    @Test func onlyMediaThatIsUsedIsKeptUnderFlatNames() throws {
        let draft = Draft().withPage("![One](My%20Pictures/Kettle.SVG) ![Two](<./my pictures/é!.svg>)")
            .writing(Draft.svg, to: "My Pictures/kettle.svg").writing(Draft.svg, to: "My Pictures/é!.svg")
        let media = try draft.writing(Draft.svg, to: "spare.svg").read().media
        #expect(media.map(\.name) == ["badge.svg", "kettle.svg", "file.svg", "kettle-2.svg", "boil.mp3", "boil.vtt"])
        #expect(media.suffix(3).map(\.type) == ["image/svg+xml", "audio/mpeg", "text/vtt"])
    }

    @Test func aPlayerCarriesItsCaptionsTranscriptAndPoster() throws {
        let page = try Draft().writing(Draft.svg, to: "media/boil.svg").read().course.lessons[0].pages[1]
        let player: JSON = [
            "tag": "audio", "file": "boil.mp3", "title": "How it sounds", "captions": "boil.vtt",
            "transcript": ["It rumbles. It hisses.", "Then it clicks."], "poster": "boil.svg",
        ]
        #expect(page.content.text == JSON.array([player]).text)
    }

    @Test(arguments: [
        ("One\ntwo *three*", #"p("One two ",em("three"))"#),
        ("#### Small\n> `a`\\\nb\n\n***", #"h3("Small"),blockquote(p(code("a"),br(),"b")),hr()"#),
        ("3. a\n4. b", #"ol(li("a"),li("b"),"start":3)"#),
        ("```\n## a\n```", ###"pre("## a")"###),
        ("a|b\n-|-\n1|2", #"table(thead(tr(th("a"),th("b"))),tbody(tr(td("1"),td("2"))))"#),
        ("[a](mailto:a@example.org)", #"p(a("a","href":"mailto:a@example.org"))"#),
        ("<script>alert(1)</script>", #"p("<script>alert(1)</script>")"#),
        ("a <img src=x onerror=alert(1)> b", #"p("a <img src=x onerror=alert(1)> b")"#),
    ])
    func markdownBecomesNodesAndHTMLStaysText(markdown: String, outline: String) throws {
        let found = try Draft().withPage(markdown).firstPage().swapping(#"{"tag":""#, for: "")
            .swapping(#"","children":["#, for: "(").swapping("]", for: "").swapping("}", for: ")")
        #expect(found == "[" + outline)
    }

    @Test func theDeepestPageStillFitsInsideAReply() throws {
        let course = try Draft().withPage(String(repeating: ">", count: 9) + " `deep`").read().course
        let reply: JSON = ["data": ["items": [course.json]]]
        _ = try JSON(parsing: reply.text)
        #expect(try Course(json: JSON(parsing: course.json.text)).json.text == course.json.text)
    }

    @Test(arguments: [
        ("\n", "\r\n"), ("\n", "\r"), ("\n", "  \n"), ("\n- ", "\n* "), ("\n- ", "\n+ "), ("\n- ", "\n•\t"),
        ("[x]", "[X]"), ("[ ]", "[]"), ("- [", "["), ("->", "→"), ("\nWhy:", "\n\nwhy:"), ("# Boil", "\u{FEFF}#Boil"),
        ("## ", "##"), ("## ", "##\u{A0}"), ("Minutes: 5", "minutes : 5 mins"), ("Key facts", "Key Facts:"),
        ("It heats water", "It heats\nwater"), (" ", "\u{A0}"), ("Minutes: 5", "---\nMinutes: 5\n---"),
        ("Why: It heats water.", "\nWhy: It heats water.\n---"),
    ])
    func ordinaryMessReadsLikeClean(clean: String, messy: String) throws {
        #expect(try Draft().swapping(clean, for: messy).read().course.json.text == Draft().read().course.json.text)
    }

    @Test func windowsEncodingsAndNamesReadLikeClean() throws {
        let utf16: [UInt8] = [0xFF, 0xFE] + Draft.lesson.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        for bytes in [utf16, Draft.lesson.unicodeScalars.map { UInt8($0.value) }] {
            var draft = Draft().writing(nil, to: "01-boil.md")
            draft.files["01-Boil.md.txt"] = bytes
            #expect(try draft.read().course.json.text == Draft().read().course.json.text)
        }
    }
}
