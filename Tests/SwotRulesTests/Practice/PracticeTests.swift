import Foundation
import SwotRules
import Testing

@Suite final class PracticeTests {
    let phone = Phone()
    var module = PracticeModule()

    init() throws {
        let folder = URL(filePath: #filePath + "/../../../../content/questions").standardized.path
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".txt") }.sorted()
        let files = try names.map { ($0, try String(contentsOfFile: folder + "/" + $0, encoding: .utf8).json) }
        try call("loadWords", [:], attachment: JSON.object(files).bytes)
    }

    @discardableResult
    func call(_ name: String, _ arguments: JSON, attachment: [UInt8] = []) throws -> JSON {
        let request = arguments.adding(["call": name.json, "now": phone.now.milliseconds.json])
        let reply = module.respond(to: request.bytes, attachment: attachment)
        try #require(reply["error"].isNull, "\(reply.text)")
        return reply["result"]
    }

    func record(_ ref: JSON, right: Bool, retry: Bool = false) throws {
        try phone.call(
            "record",
            ["event": ["type": "questionAnswered", "question": ref, "right": right.json, "retry": retry.json]])
    }

    @discardableResult
    func practise(_ choice: String, right: Bool) throws -> JSON {
        let ref = try call("nextQuestion", ["choice": choice.json, "results": phone.call("results"), "seed": 5.json])[
            "ref"]
        try record(ref, right: right)
        return ref
    }

    @Test func difficultyFollowsTheLearner() throws {
        let marks = [true, true, true, true, true, false, false, false, true]
        let levels: [String] = try marks.map { try practise("ratio", right: $0).read("difficulty") }
        #expect(levels == ["easy", "easy", "medium", "medium", "medium", "hard", "medium", "easy", "easy"])
    }

    @Test func aPassagesQuestionsComeInARow() throws {
        let refs = try (1...10).map { _ in try practise("comprehension", right: true) }
        #expect(try Set(refs.map { try call("question", ["ref": $0])["passage"]["title"].text }).count == 1)
        #expect(Set(refs.map { $0["key"].text }).count == 10)
    }

    @Test func aMistakeIsThereOnceAndReturnsAtGrowingIntervalsUntilItIsMastered() throws {
        let ref = try practise("ratio", right: false)
        try record(ref, right: false)
        var days: [Int] = []
        for day in 0...20 {
            let due: Int = try phone.call("mistakes").read("due")
            days += Array(repeating: day, count: due)
            // The second retry is missed, which starts the intervals again.
            if due > 0 { try record(ref, right: days.count != 2, retry: true) }
            phone.sleep(days: 1)
        }
        #expect(days == [0, 1, 2, 3, 6, 13])
        #expect(try (phone.call("mistakes").read("mastered"), phone.call("mistakes").read("later")) == (1, 0))
    }

    @Test func theWeakestTopicsAreThoseMissedMostOften() throws {
        for (topic, marks) in [
            ("ratio", "xxxxv"), ("money", "x"), ("time", "vvvxx"), ("area", "vvvvvv"), ("units", "vv"),
        ] {
            for mark in marks { try practise(topic, right: mark == "v") }
        }
        let report = try call("report", ["results": phone.call("results"), "choice": "maths"])
        #expect(try report.read("weakest", as: [JSON].self).map { try $0.read("id") } == ["ratio", "time"])
        #expect(try report["overall"].read("percent") == 63)
        #expect(try report.read("sittings", as: [JSON].self).map { try $0.read("total") } == [10, 9])
        #expect(
            try call("report", ["results": phone.call("results"), "choice": "", "papers": true.json])["overall"].read(
                "total") == 0)
    }
}
