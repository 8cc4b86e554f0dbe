import SwotRules
import Testing

struct SetPaperTests {
    /// All that a pupil can fetch about their work, their own download included.
    private func everythingSent(to pupil: Pupil, about work: String, in year: TaughtClass) async throws -> String {
        try await year.tick()
        var text = try await pupil.caller.sync([]).text
        for path in [
            "class-work", "class-work/\(work)", "live-quizzes/\(work)", "assignments/\(work)", "notices", "feed",
        ] {
            text += try await pupil.caller.get(path).json.text
        }
        return try await text + year.school.download(of: pupil.id)
    }

    @Test(arguments: Engine.allCases)
    func noReplyHoldsAnAnswerBeforeItsRelease(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let generated: JSON = ["topics": ["place-value", "rounding"], "count": .int(4)]
        let paper = try await year.set("paper", ["sources": [year.wholeBank, generated]])
        let giveaways = ["zqwhy", "\"seed\"", "\"correct\"", "\"right\":[[", "\"ref\"", "\"marks\"", "secret_marks"]
        func leaks(to pupil: Pupil) async throws -> [String] {
            let text = try await everythingSent(to: pupil, about: paper, in: year).swapping("\"score\":null", for: "")
            return (giveaways + ["\"score\""]).filter(text.holds)
        }

        #expect(try await !everythingSent(to: year.asha, about: paper, in: year).holds("Half of 8"))
        let questions = try await year.asha.start(paper)
        #expect(questions.count == 8 && !giveaways.contains(where: JSON.array(questions).text.holds))
        #expect(try await leaks(to: year.asha) == [])
        try await year.ben.start(paper)

        // A right answer and a wrong one get the same reply.
        var replies: [String] = []
        for (pupil, word) in [(year.asha, "four"), (year.ben, "two")] {
            let answers = try pupil.choosing([word], in: questions)
            let reply = try await pupil.caller.post("class-work/\(paper)/answers", ["answers": answers]).json
            replies.append(
                try ["section", "endsAt", "lateAnswers"].map { reply[$0].text }.joined()
                    + "\(reply.text.count)\(await pupil.points())")
        }
        #expect(replies[0] == replies[1])
        let last: JSON = ["place": .int(7), "given": [[.int(0)]], "at": year.school.now.json]
        try await year.asha.send("POST", "class-work/\(paper)/answers", ["answers": [last], "finishes": .int(0)])
        #expect(try await leaks(to: year.asha) == [])

        // Nor can other work give them away.
        for kind in ["practice", "live"] { #expect(try await year.trySetting(kind).code == "stillSecret") }
        #expect(try await year.trySetting("paper", ["answersShown": "handIn"]).code == "stillSecret")

        try await year.release(paper)
        #expect(try await leaks(to: year.ben) == [])
        #expect(try await leaks(to: year.asha) == giveaways.dropLast() + ["\"score\""])
        #expect(try await year.trySetting("practice").status == 201)
    }

    @Test(arguments: Engine.allCases)
    func aPaperAvoidsQuestionsThatTheClassHasMet(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let half: JSON = ["sources": [["bank": year.bank, "topics": [], "count": .int(2)]]]
        _ = try await year.set("practice", half)
        for (terms, repeats) in [(half, 0), ([:], 2)] {
            #expect(try await year.tutor.read("assignments/\(year.set("paper", terms))")["repeats"] == repeats.json)
        }
        // The bank has each right answer first. Forty in a row would stay there once in 10^19 runs.
        var places = Set<String>()
        for _ in 0..<10 {
            let questions = try await year.tutor.list("assignments/\(year.set("paper"))", "questions")
            places.formUnion(questions.map { $0["question"]["right"].text })
        }
        #expect(places.count > 1)

        // Those who join later get the same work, so it is kept from them too.
        for pupil in [year.asha, year.ben] { try await pupil.send("DELETE", "classes/\(year.id)/pupils/\(pupil.id)") }
        #expect(try await year.trySetting("practice").code == "stillSecret")
    }

    @Test(arguments: Engine.allCases)
    func theServersClockDecidesAndLateAnswersAreKept(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let paper = try await year.set("paper", ["extraTime": [["pupil": year.ben.id.json, "percent": .int(50)]]])
        let questions = try await year.asha.start(paper)
        try await year.ben.start(paper)
        let path = "class-work/\(paper)/answers"
        try await year.asha.send("POST", path, ["answers": year.asha.choosing(["four"], in: questions)])
        // These claim to have been given in the first second.
        let rest: JSON = [
            "answers": try year.asha.choosing([nil, "three", "Paris"], in: questions), "finishes": .int(0),
        ]

        year.school.wait(seconds: 11 * 60)
        #expect(try await year.cells(paper, "state") == ["finished", "started"])
        for pupil in [year.asha, year.asha, year.ben] { #expect(try await pupil.send("POST", path, rest) == 200) }
        #expect(try await year.cells(paper, "score") == [.int(1), .int(2)])
        let held = try await year.tutor.list("assignments/\(paper)", "sitters")[0]
        #expect(held["cell"]["lateAnswers"] == .int(2) && held["scoreWithLate"] == .int(3))
        #expect(held["secondsSpent"] == .int(600) && held["isLateAfterRelease"] == .bool(false))

        let rulings = "assignments/\(paper)/rulings"
        try await year.tutor.send("POST", rulings, ["pupil": year.asha.id.json, "ruling": "countLateAnswers"])
        try await year.tutor.send("POST", rulings, ["pupil": year.ben.id.json, "ruling": "sitAgain"])
        #expect(try await year.cells(paper, "score") == [.int(3), .null])
        #expect(try await year.ben.start(paper).count == 4)

        try await year.release(paper)
        try await year.asha.send("POST", path, ["answers": year.asha.choosing([nil, nil, nil, "Rome"], in: questions)])
        let forewarned = try await year.tutor.list("assignments/\(paper)", "sitters")[0]
        #expect(forewarned["cell"]["score"] == .int(3) && forewarned["isLateAfterRelease"] == .bool(true))
    }

    @Test(arguments: Engine.allCases)
    func aMockIsSatASectionAtATimeAndJoinsThePupilsHistory(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let due = year.school.now.adding(seconds: 86_400).json
        let mock = try await year.set(
            "paper", ["paper": "kent", "answersShown": "due", "dueAt": due, "pupils": [year.asha.id.json]])
        #expect(try await year.ben.caller.get("class-work/\(mock)").status == 404)
        #expect(try await year.asha.start(mock, section: 1).isEmpty)
        let sections = try await year.asha.list("class-work/\(mock)", "sections")
        #expect(sections.count == 8)
        for (number, section) in sections.enumerated() {
            #expect(try await year.asha.start(mock, section: number).count.json == section["count"])
            let answer: JSON = ["place": section["first"], "given": "wrong", "at": year.school.now.json]
            try await year.asha.send(
                "POST", "class-work/\(mock)/answers", ["answers": [answer], "finishes": number.json])
        }
        try await year.tick()
        #expect(try await year.asha.read("class-work/\(mock)")["task"]["score"].isNull)
        #expect(try await year.asha.caller.sync([])["events"] == [])

        year.school.wait(seconds: 86_400)
        for _ in 0..<2 { try await year.tick() }
        #expect(try await year.asha.read("class-work/\(mock)")["task"]["score"] == .int(0))
        let history = try await year.asha.caller.sync([]).read("events", as: [JSON].self)
        #expect(history.map { $0["right"] } == Array(repeating: .bool(false), count: 8))
        #expect(try await year.asha.notices(of: "classWork").first?["text"].text.holds("given back") == true)
    }

    @Test(arguments: Engine.allCases)
    func workThatMakesNoSenseIsRefusedAndNothingIsSet(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let stranger: JSON = year.tutor.id.json
        let refusals: [(kind: String, terms: JSON, code: String)] = [
            ("paper", ["minutes": .int(0)], "outOfRange"), ("paper", ["title": " "], "emptyText"),
            ("paper", ["sources": []], "noQuestions"), ("paper", ["paper": "none"], "noSuchPaper"),
            ("paper", ["answersShown": "due"], "noDueDate"), ("paper", ["dueAt": year.school.now.json], "dueInPast"),
            ("paper", ["pupils": []], "noPupils"), ("paper", ["pupils": [stranger]], "noSuchPupil"),
            ("paper", ["extraTime": [["pupil": year.ben.id.json, "percent": .int(1 << 50)]]], "outOfRange"),
            ("practice", ["sources": [["topics": ["none"], "count": .int(5)]]], "noSuchTopic"),
            ("practice", ["sources": [["topics": ["rounding"], "count": .int(1 << 50)]]], "outOfRange"),
            ("practice", ["sources": [["bank": stranger, "topics": [], "count": .int(1)]]], "notFound"),
            ("stack", ["subject": try await year.asha.caller.stack(["a"]).id.json], "notFound"),
            ("course", ["subject": "none"], "noSuchCourse"),
        ]
        for (kind, terms, code) in refusals {
            #expect(try await year.trySetting(kind, terms).code == code, "\(terms.text)")
        }
        #expect(try await year.results()["assignmentCount"] == .int(0))
        #expect(try await year.asha.notices(of: "classWork").isEmpty)
    }
}
