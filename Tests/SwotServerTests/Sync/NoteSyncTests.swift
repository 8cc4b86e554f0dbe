import SwotRules
import Testing

@testable import CommunityArea
@testable import SwotServer
@testable import SwotStore

private func gap(_ text: String) -> String { "<span class=\"gap\">\(text)</span>" }

@Suite struct NoteSyncTests {
    private func sides(of gadget: Gadget) throws -> [String] {
        try gadget.stacks().flatMap(gadget.cards).map { try $0.read("front") + " → " + $0.read("back") }
    }

    @Test(arguments: Engine.allCases)
    func editsOfTwoFieldsMergeAndAGapAddedTwiceIsOneCard(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let stack: JSON = ["stack": try await learner.stack([]).id.json]
        let (phone, laptop) = (Gadget(learner, seed: 1), Gadget(learner, seed: 2))
        try await Gadget.settle([phone])
        try phone.write(ID<NoteType>.gaps.json, ["{{c1::a}} b", "old"], in: stack)
        try await Gadget.settle([phone, laptop])
        let card = try phone.cards(in: stack)[0]["id"]
        try phone.edit(card, fields: [0: "{{c1::a}} {{c2::b}}", 1: "new"])
        try laptop.edit(card, fields: [0: "{{c1::a}} {{c2::c}}"])
        try await Gadget.settle([phone, laptop])
        #expect(
            try sides(of: phone) == [
                "\(gap("[…]")) c → \(gap("a")) c<br>new", "a \(gap("[…]")) → a \(gap("c"))<br>new",
            ])
        let offered = try phone.call("otherWordings", ["card": phone.cards(in: stack)[1]["id"]])
        #expect(try [JSON](json: offered).map { try $0.read("markup") } == ["{{c1::a}} {{c2::b}}"])
        #expect(try phone.everything() == laptop.everything())
    }

    @Test(arguments: Engine.allCases)
    func aNoteWrittenAsItsStackIsDeletedIsRecoveredWhole(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let stack: JSON = ["stack": try await learner.stack([]).id.json]
        let (phone, laptop) = (Gadget(learner, seed: 1), Gadget(learner, seed: 2))
        try await Gadget.settle([phone])
        try phone.write(ID<NoteType>.twoWay.json, ["chat", "cat"], in: stack)
        try await Gadget.settle([phone, laptop])
        try laptop.call("deleteStack", stack)
        try phone.edit(phone.cards(in: stack)[1]["id"], front: "le chat")
        try await Gadget.settle([laptop, phone])
        #expect(try sides(of: laptop).sorted() == ["cat → le chat", "le chat → cat"])
    }

    @Test(arguments: Engine.allCases)
    func aFollowerGetsTheTypeAndItsEditsButNoScripts(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (author, follower) = try await school.twoFriends()
        let source = try await author.share("Words", with: .friends, fronts: ["a"])
        let laptop = Gadget(author.caller, seed: 1)
        try await Gadget.settle([laptop])
        let type = try laptop.call("addNoteType", ["name": "Words", "like": ID<NoteType>.twoWay.json])
        try laptop.write(type, ["chat", "cat"], in: ["stack": source.json])
        try await Gadget.settle([laptop])
        let own = try await follower.add(source)
        let asks: JSON = [
            ["name": "Card", "front": "{{Front}}?", "back": "{{Back}}"],
            ["name": "Back", "front": "{{Back}}!", "back": "{{Front}}"],
        ]
        try laptop.call("editNoteType", ["type": type, "fields": ["templates": asks, "runsScripts": true.json]])
        try await Gadget.settle([laptop])
        try await school.shelve()
        #expect(try await follower.cards(in: own) == ["a", "chat?", "cat!"])
        let theirs: [NoteType] = try await follower.caller.sync([]).read("noteTypes")
        #expect(theirs.map { [$0.isBorrowed, $0.runsScripts] } == [[true, false]])
    }

    /// The cards are stored as the release before notes stored them, and a device has edits of them waiting.
    @Test(arguments: Engine.allCases)
    func storedCardsAreGatheredIntoNotesAndUnsentEditsAreTaken(on engine: Engine) async throws {
        @Sendable func id(_ number: Int) -> String { "00000000-0000-4000-8000-0000000000\(number)" }
        let cards: [(front: String, back: String, origin: String)] = [
            ("a \"b\"\n\t\\", "plain", ""), ("chat", "cat", "n/0"), ("cat", "chat", "n/1"),
            ("\(gap("[…]")) in France", "\(gap("Paris")) in France<br>Seine", "m/0"),
            ("Paris in \(gap("[land]"))", "Paris in \(gap("France"))<br>Seine", "m/1"),
            ("Rome in \(gap("[…]"))", "Rome in \(gap("Italy"))", ""), ("odd", "one", "k/0"), ("other", "one", "k/1"),
        ]
        let school = try await School(on: engine) { database in
            let before = Array(migrations.prefix { $0.name != Migration.notes.name })
            try await Store(database, migrations: before).write { db in
                try db.run(
                    """
                    INSERT INTO accounts (id, username, username_key, name, birth_date, password_hash, created_at)
                    VALUES (\(id(10)), 'old', 'old', 'Old', '2000-01-01', '', 0)
                    """)
                try db.run("INSERT INTO cursors (account_id, seq) VALUES (\(id(10)), 9)")
                try db.run(
                    """
                    INSERT INTO stacks (id, account_id, seq, added_at, deleted, title, description, tags, front_language,
                        back_language, new_per_day, starter)
                    VALUES (\(id(11)), \(id(10)), 1, 0, 0, 'Old', '', '[]', '', '', 30, '')
                    """)
                for (place, card) in cards.enumerated() {
                    try db.run(
                        """
                        INSERT INTO cards (id, account_id, stack_id, seq, added_at, deleted, position, front, back, tags,
                            other_wordings, rich, origin)
                        VALUES (\(id(20 + place)), \(id(10)), \(id(11)), \(2 + place), 0, 0, \(place), \(card.front),
                            \(card.back), '[]', '[]', \(card.front.holds("<span")), \(card.origin))
                        """)
                }
            }
        }
        let learner = try await school.learner()
        try await school.server.services.store.write {
            try $0.run("UPDATE sign_ins SET account_id = \(id(10))")
        }
        let gadget = Gadget(learner, seed: 1)
        try await Gadget.settle([gadget])
        #expect(try sides(of: gadget) == cards.map { $0.front + " → " + $0.back })

        let italy: JSON = [
            "front": "Milan in \(gap("[…]"))".json, "back": "Milan in \(gap("Italy"))".json, "rich": true.json,
        ]
        let unsent: [JSON] = [
            ["card": id(22).json, "back": "le chat", "backWas": "chat"],
            italy.adding(["card": id(25).json, "whole": italy]),
        ]
        for (place, edit) in unsent.enumerated() {
            let event = edit.adding([
                "type": "cardEdited", "id": id(40 + place).json, "at": school.now.json, "device": id(12).json,
            ])
            gadget.store(
                "outbox/" + id(40 + place), (["place": place.json, "event": event, "detail": ""] as JSON).text)
        }
        gadget.restart()
        try gadget.edit(id(24).json, fields: [1: "Loire"])
        try await Gadget.settle([gadget])
        let expected = cards.map {
            ($0.front + " → " + $0.back).swapping("chat", for: "le chat").swapping("Seine", for: "Loire")
                .swapping("Rome", for: "Milan")
        }
        #expect(try sides(of: gadget) == expected)
    }
}
