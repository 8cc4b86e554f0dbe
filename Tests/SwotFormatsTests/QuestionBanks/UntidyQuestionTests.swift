import SwotRules
import Testing

@testable import SwotFormats

@Suite struct UntidyQuestionTests {
    @Test(arguments: [
        "1. Capital of France?\na) Rome\n*b) Paris\n\n2. Largest planet?\n*a) Jupiter\nb) Mars",
        "Capital of France?\nA. Rome\nB. Paris *\nLargest planet?\nA. Jupiter*\nB. Mars",
        "# Quiz\n### 1. Capital of France?\n- A) Rome\n- **B) Paris**\n---\n**2. Largest planet?**\n- A) **Jupiter**\n- B) Mars",
        "Capital of France?\n- [ ] Rome\n- [x] Paris\n\nLargest planet?\n[*] Jupiter\n[ ] Mars",
        "Question 1\nCapital of France?\na) Rome b) Paris ✓ c) Oslo\nQuestion 2\nLargest planet?\na) Jupiter ✓ b) Mars c) Venus",
        "1. Capital of France?\na) Rome\nb) Paris\nPart two\n2. Largest planet?\na) Jupiter\nb) Mars\n\nAnswer key:\n2. A - it is a giant\n1. b) Paris",
        "Capital of France?\na) Rome\nb) Paris\nLargest planet?\na) Jupiter\nb) Mars\nAnswers: 1-B, 2-A",
        "1) Capital of France?\na) Rome\nb) Paris\nAnswers\n1. B\n2) Largest planet?\na) Jupiter\nb) Mars\nKey\n2 a",
        "Section A\n1. Capital of France?\na) Rome\nb) Paris\n\nSection B\n1. Largest planet?\na) Jupiter\nb) Mars\n\nAnswer key\nSection A\n1. b\nSection B\n1. a",
        "1. Capital of France?\nA) Rome\nB) Paris ✅\n\n2. Largest planet?\nA) Jupiter (correct)\nB) Mars",
        "Capital of France?\nRome\nParis*\nOslo\n\nLargest planet?\nJupiter*\nMars",
        "Points: 1\n1. Capital of France?\n... Think of the Seine.\na) Rome\n... No.\n*b) Paris\nNO.2 Largest planet?\n*a) Jupiter\nb) Mars",
        "Question,Question Text,A,B,Answer\n1,Capital of France?,Rome,Paris,B\n2,Largest planet?,Jupiter,Mars,A",
        "Question,Wording,A,B,Answer\nQ1,Capital of France?,Rome,Paris,B\nQ2,Largest planet?,Jupiter,Mars,A",
        "question,option0,option1,option2,correct\nCapital of France?,Rome,Paris,Oslo,1\nLargest planet?,Mars,Jupiter,Venus,1",
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\nText (required),Type,First (required),Second (optional),Number,Time (optional)\nCapital of France?,Multiple Choice,Rome,Paris,2,30\nLargest planet?,Fill-in-the-Blank,Jupiter,,,30",
    ])
    func questionsReadTheSameHoweverTheyAreKept(text: String) throws {
        let file = try QuestionFile.read(text)
        #expect(file.summary == QuestionTableTests.two && file.faults.isEmpty && file.isSurelyQuestions)
    }

    @Test(arguments: [
        ("Question,A,B,C,Answer index\nOne?,x,y,z,1\nTwo?,x,y,z,2", "from 0 or from 1"),
        ("1. One?\n*a) x\nb) y\nAnswers\n1. B", "the two differ"),
        ("One? {1:MC:=a~b} and {=c ~d}", "one way"),
    ])
    func aDoubtfulKeyIsNeverGuessed(text: String, cause: String) throws {
        let file = try QuestionFile.read(text)
        #expect(file.entries.isEmpty && file.faults.first?.cause.english.holds(cause) == true)
    }

    @Test func aBlooketAnswerIsAPlaceEvenAmongNumbers() throws {
        let headings = "Question #,Question Text,Answer 1,Answer 2,\"Correct Answer(s)\n(Only include Answer #)\""
        #expect(
            try QuestionFile.read("\"Blooket\nImport Template\",,,,\n\(headings)\n1,1 + 1?,2,1,1\n2,,,,").summary == [
                "1 + 1? → 2"
            ])
    }

    @Test func moodlesTextKeepsItsMeaning() throws {
        let file = try QuestionFile.read(
            #"""
            An otter lives in a {1:MC:~nest#No~=holt}.

            Half of $$x^2$$ costs {1:NM:=2:0.1}

            [html]I <s>am</s> is right.{F}

            Is $$ cheaper than $$$?{T}
            """#)
        #expect(
            file.summary == [
                "An otter lives in a _____. → holt", #"Half of \(x^2\) costs _____ → 2"#,
                "I a\u{336}m\u{336} is right. → False", "Is $$ cheaper than $$$? → True",
            ])
    }

    @Test(arguments: [BankExport.Format.gift, .moodle])
    func anExportHoldsOnlyWhatMoodleTakes(format: BankExport.Format) throws {
        let pairs = Answer.pairs([(.text("a"), .text("**half**")), (.text("b"), .text("{3/4}"))], spare: [])
        var first = Question(prompt: "Match", answer: pairs, explanation: "")
        first.topic = "Fractions"
        let many = Answer.several(options: (0..<14).map { .text("o\($0)") }, correct: Array(0..<13))
        let second = Question(prompt: "Choose", answer: many, explanation: "")
        let bytes = try BankExport([("a", first), ("b", second)], pictures: [:]).bytes(as: format)
        let text = bytes[...].text
        let wanted =
            format == .gift
            ? ["-> half", "-> 3/4", "~%10%", "~%5%"] : ["<text>half<", "<text>3/4<", "\"10\"", "\"5\""]
        #expect(wanted.map { text.pieces(between: $0).count - 1 } == [1, 1, 7, 6] && text.holds("top/No topic"))
        #expect(try QuestionFile.read(bytes).entries.map(\.question) == [first, second])
    }

    @Test(arguments: [BankExport.Format.gift, .moodle], [21, 26])
    func moreRightOptionsThanMoodleHasSharesAreMatched(format: BankExport.Format, right: Int) throws {
        let many = Answer.several(options: (0..<26).map { .text("o\($0)") }, correct: Array((26 - right)..<26))
        let question = Question(prompt: "Choose", answer: many, explanation: "")
        let bytes = try BankExport([("a", question)], pictures: [:]).bytes(as: format)
        let text = bytes[...].text
        #expect(text.pieces(between: "Choose it").count - 1 == right && !text.holds("%5%") && !text.holds("fraction"))
        #expect(try QuestionFile.read(bytes).entries.map(\.question) == [question])
    }

    @Test func cardsAboveQuestionsAreNamedAndNoTitle() throws {
        let file = try QuestionFile.read("Front,Back\nchat,cat\nchien,dog\n\nQuestion,A,B,Answer\nA bird?,Pike,Wren,B")
        #expect(
            file.summary == ["A bird? → Wren"] && file.faults.map(\.start) == ["Front Back", "chat cat", "chien dog"])
    }

    @Test func whereTheCountStartsIsAskedAndLeavesOtherAnswersAlone() throws {
        let text = "Question,A,B,C,Answer\nA bird?,Pike,Wren,Otter,1\nA fish?,Pike,Wren,Otter,Pike"
        #expect(try QuestionFile.read(text).doubts.count == 1)
        let settled = try QuestionFile.read(text, choices: [["countsFrom": 0.json]])
        #expect(settled.doubts.isEmpty && settled.summary == ["A bird? → Wren", "A fish? → Pike"])
    }
}

@Suite struct QTITests {
    private func material(_ text: String) -> String {
        "<material><mattext texttype='text/html'>\(text)</mattext></material>"
    }

    private func choice(_ id: String, _ options: [String], lead: String = "", kind: String = "Single") -> String {
        let labels = options.map { "<response_label ident='\($0)'>\(material($0))</response_label>" }.joined()
        return
            "<response_lid ident='\(id)' rcardinality='\(kind)'>\(material(lead))<render_choice>\(labels)</render_choice></response_lid>"
    }

    private func item(_ prompt: String, _ responses: String, _ conditions: String...) -> String {
        let rules = conditions.map {
            "<respcondition><conditionvar>\($0)</conditionvar><setvar>100</setvar></respcondition>"
        }
        return
            "<item><presentation>\(material(prompt))\(responses)</presentation><resprocessing>\(rules.joined())</resprocessing></item>"
    }

    @Test func aCanvasPackageGivesEachQuizOnce() throws {
        func equal(_ value: String, _ id: String = "r") -> String { "<varequal respident='\(id)'>\(value)</varequal>" }
        let typed =
            "<response_str ident='r'><render_fib fibtype='KIND'><response_label ident='a'/></render_fib></response_str>"
        let items = [
            item(
                "Mammal? &lt;img src='$IMS-CC-FILEBASE$/my%20otter.png'&gt;", choice("r", ["trout", "otter"]),
                equal("otter")),
            item(
                "Even?", choice("r", ["2", "3", "4"], kind: "Multiple"),
                "<and>\(equal("2"))<not>\(equal("3"))</not>\(equal("4"))</and>"),
            item("Colour?", typed, equal("grey") + equal("gray")),
            item(
                "Pi?", typed.swapping("KIND", for: "Decimal"),
                "<vargte respident='r'>3.1</vargte><varlte respident='r'>3.3</varlte>"),
            item(
                "Pair", choice("a", ["x", "y"], lead: "one") + choice("b", ["x", "y"], lead: "two"), equal("y", "a"),
                equal("x", "b")),
            item("A [pet] barks.", choice("r", ["cat", "dog"], lead: "pet"), equal("dog")),
            item("Discuss.", typed),
        ]
        let quiz = Array(
            "<questestinterop><assessment title='Mixed'>\(items.joined())</assessment></questestinterop>".utf8)
        let file = try QuestionFile.read(
            CoursePackage.zip([
                ("imsmanifest.xml", Array("<manifest/>".utf8)), ("g1/assessment_qti.xml", quiz),
                ("g1/assessment_meta.xml", Array("<?xml version='1.0'?><quiz/>".utf8)),
                ("non_cc_assessments/g1.xml.qti", quiz), ("web_resources/my otter.png", Pictures.png(1)),
            ]))
        #expect(
            file.summary == [
                "Mammal? → otter", "Even? → 2, 4", "Colour? → grey, gray", "Pi? → 3.2", "Pair → y, x",
                "A _____ barks. → dog",
            ])
        #expect(file.faults.count == 1 && file.pictures.count == 1 && file.entries[0].question.topic == "Mixed")
    }

    @Test(arguments: [
        (
            "<choiceInteraction ID><prompt>Bird?</prompt><simpleChoice identifier='a'>vole</simpleChoice><simpleChoice identifier='b'>wren<feedbackInline>Yes</feedbackInline></simpleChoice></choiceInteraction>",
            "b", "Bird? → wren"
        ),
        ("<p>A <textEntryInteraction ID/> has <b>wings</b>.</p>", "wren", "A _____ has wings. → wren"),
        (
            "<gapMatchInteraction ID><gapText identifier='a'>fly</gapText><gapText identifier='b'>swim</gapText><p>Pike <gap identifier='g'/>.</p></gapMatchInteraction>",
            "b g", "Pike _____. → swim"
        ),
        (
            "<orderInteraction ID><prompt>Sort</prompt><simpleChoice identifier='a'>elk</simpleChoice><simpleChoice identifier='b'>vole</simpleChoice></orderInteraction>",
            "b</value><value>a", "Sort → 2, 1"
        ),
    ])
    func anItemOfVersionTwoIsReadAlone(body: String, key: String, expected: String) throws {
        let file = try QuestionFile.read(
            "<assessmentItem><responseDeclaration identifier='R'><correctResponse><value>\(key)</value></correctResponse></responseDeclaration><itemBody>\(body.swapping("ID", for: "responseIdentifier='R'"))</itemBody></assessmentItem>"
        )
        #expect(file.summary == [expected])
    }
}
