import SwotRules
import Testing

@testable import CommunityArea
@testable import SwotCore

/// What was acknowledged and then lost comes back by its receipt, and nothing else does.
@Suite struct ReceiptTests {
    private func missing(_ receipts: [JSON], in school: School) async throws -> Int {
        let reply = try await Caller(school: school, headers: [])
            .post("missing-receipts", ["marks": .array(receipts.map { $0["mark"] })])
        return try reply.json.read("marks", as: [String].self).count
    }

    @Test(arguments: Engine.allCases)
    func aPaperComesBackAsItWasHandedInAndCannotBeBettered(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let (asha, ben, school) = (year.asha, year.ben, year.school)
        let practice = try await year.set("practice")
        let paper = try await year.set("paper", ["dueAt": school.now.adding(seconds: 3600).json])
        func send(_ words: [String?], to work: String, by pupil: Pupil, finishes: Int? = nil) async throws -> JSON {
            school.wait(seconds: 5)
            let answers = try pupil.choosing(words, in: await pupil.start(work))
            let body: JSON = ["answers": answers, "finishes": finishes.json]
            return try await pupil.succeed("POST", "class-work/\(work)/answers", body)["receipt"]
        }
        func sitters(_ member: String) async throws -> [JSON] {
            try await year.tutor.list("assignments/\(paper)", "sitters").map { $0[member] }
        }
        _ = try await send(["two"], to: paper, by: ben)
        let goBack = try school.snapshot()
        let early = try await send(["four", "three"], to: paper, by: asha)
        let final = try await send([nil, "one", "Paris"], to: paper, by: asha, finishes: 0)
        let bens = try await send(["four", "three"], to: paper, by: ben, finishes: 0)
        let firstTry = try await send(["two"], to: practice, by: asha)
        let newer = try await send(["four"], to: year.set("paper"), by: asha)
        let (marks, seconds) = (try await sitters("marks"), try await sitters("secondsSpent"))
        for receipt in [early, final] { try await asha.succeed("POST", "class-work-receipts", receipt) }
        #expect(try await sitters("wasPutBack") == [false.json, false.json])
        #expect(try await missing([early, final, bens, firstTry, newer], in: school) == 0)

        try goBack()
        school.wait(seconds: 7200)
        try await year.tick()
        #expect(try await missing([early, final, bens, firstTry, newer], in: school) == 5)
        _ = try await send(TaughtClass.rights, to: paper, by: asha, finishes: 0)
        _ = try await send(["four"], to: practice, by: asha)
        let text: String = try final.read("content")
        let forged = JSON.fields(["content": (text + " ").json, "kind": final["kind"], "mark": final["mark"]])
            .adding(["signature": final["signature"]])
        #expect(try await asha.refusal("POST", "class-work-receipts", forged) == "badReceipt")
        #expect(try await asha.refusal("POST", "class-work-receipts", bens) == "notFound")
        #expect(try await asha.refusal("POST", "class-work-receipts", newer) == "notFound")
        for receipt in [final, early, final, firstTry] {
            try await asha.succeed("POST", "class-work-receipts", receipt)
        }
        try await ben.succeed("POST", "class-work-receipts", bens)

        #expect(try await sitters("marks") == marks)
        #expect(try await sitters("secondsSpent") == seconds)
        #expect(try await sitters("wasPutBack") == [true.json, true.json])
        #expect(try await sitters("scoreWithLate") == [4.json, .null])
        #expect(try await year.cells(paper, "isLate") == [false.json, false.json])
        #expect(try await asha.read("class-work/\(practice)").read("marks", as: String.self).first == "0")
        #expect(try await missing([early, final, bens, firstTry, newer], in: school) == 1)
    }

    @Test(arguments: Engine.allCases)
    func aMessageComesBackUnlessItWasDeletedOrItsReaderIsGone(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let all = try await school.adults("ann", "ben", "cat")
        let (ann, ben, cat) = (all[0], all[1], all[2])
        for friend in [ben, cat] { try await ann.befriend(friend) }
        let club = try await ben.club(with: [ann])
        func say(_ text: String, in chat: String) async throws -> JSON {
            school.wait(seconds: 1)
            return try await ann.succeed(
                "POST", "chats/\(chat)/messages", ["id": ID<Message>.new().json, "text": text.json])
        }
        func chat(with friend: Pupil) async throws -> String {
            try await ann.succeed("POST", "chats", ["friend": friend.id.json]).read("id")
        }
        let goBack = try school.snapshot()
        let (kept, rude, ruder) = (
            try await say("kept", in: club), try await say("rude", in: club), try await say("ruder", in: club)
        )
        let (direct, unwanted) = (try await say("hello", in: chat(with: ben)), try await say("no", in: chat(with: cat)))
        for message in [rude, ruder] {
            try await ben.succeed("DELETE", "messages/\(message.read("id", as: String.self))")
        }
        let deletions = try await ben.list("chats/\(club)/changes", "messages").dropFirst().map { $0["receipt"] }

        try goBack()
        try await cat.succeed("PUT", "blocks/\(ann.id)")
        #expect(try await missing(deletions, in: school) == 2)
        try await ben.succeed("POST", "message-receipts", deletions[0])
        for message in [kept, rude, ruder, direct, kept] {
            try await ann.succeed("POST", "message-receipts", message["receipt"])
        }
        try await ben.succeed("POST", "message-receipts", deletions[1])
        #expect(try await ann.send("POST", "message-receipts", unwanted["receipt"]) >= 400)
        #expect(try await ben.refusal("POST", "message-receipts", unwanted["receipt"]) == "notFound")

        let said = try await ben.list("chats/\(club)/messages")
        #expect(said.map { $0["text"] } == ["", "kept"] && said.last?["at"] == kept["at"])
        #expect(try await ben.hears(in: chat(with: ben)) == ["hello"])
        #expect(try await cat.list("chats").isEmpty)
        #expect(try await missing(deletions + [kept, rude, ruder, direct].map { $0["receipt"] }, in: school) == 0)
    }
}
