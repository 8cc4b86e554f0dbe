import SwotRules
import Testing

@testable import CommunityArea
@testable import SwotCore
@testable import SwotServer

@Suite struct ChatTests {
    @Test(arguments: Engine.allCases)
    func aMessageIsTakenOnceAndStaysDeleted(on engine: Engine) async throws {
        let (ann, ben) = try await School(on: engine).twoFriends()
        let chat: String = try await ann.succeed("POST", "chats", ["friend": ben.id.json]).read("id")
        #expect(try await ben.succeed("POST", "chats", ["friend": ann.id.json])["id"] == chat.json)
        let first = try await ann.say("one", in: chat)
        for text in ["two", "three", "four", "five"] { try await ben.say(text, in: chat) }
        try await ann.say("one", in: chat, id: first)
        #expect(try await ben.hears(in: chat) == ["one", "two", "three", "four", "five"])
        #expect(try await ben.refusal("POST", "chats/\(chat)/messages", ["id": first.json, "text": "x"]) == "idTaken")

        #expect(try await ben.send("DELETE", "messages/\(first)") == 403)
        try await ann.succeed("DELETE", "messages/\(first)")
        try await ann.say("one", in: chat, id: first)
        let changes = try await ben.list("chats/\(chat)/changes", "messages", ("since", "4"))
        #expect(changes.map { $0["text"] } == ["five", ""] && changes.last?["isDeleted"] == true.json)

        try await ann.succeed("DELETE", "friends/\(ben.id)")
        #expect(try await ben.send("GET", "chats/\(chat)/messages") == 404)
        #expect(try await ben.list("chats").isEmpty)
    }

    @Test(arguments: Engine.allCases)
    func unreadMessagesBringOneNoticeUnlessMuted(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let all = try await school.adults("ann", "ben", "cat", "dan")
        let id = try await all[0].club(with: [all[1], all[2]])
        try await all[2].succeed("PATCH", "chats/\(id)", ["isMuted": true.json])
        try await all[0].say("one", in: id)
        try await school.sweep(after: 30)
        let notice = try await all[1].texts("id", in: "notices")
        try await all[0].say("two", in: id)
        try await all[3].succeed("POST", "groups/\(id)/join")
        try await school.sweep(after: 30)
        #expect(try await all[1].texts("id", in: "notices") == notice && notice.count == 1)
        for (pupil, unread, chats) in [(0, 0, 0), (1, 2, 1), (2, 2, 0), (3, 0, 0)] {
            #expect(try await all[pupil].read("chats/\(id)")["unread"] == unread.json)
            #expect(try await all[pupil].read("unread-chats")["count"] == chats.json)
            #expect(try await all[pupil].told("message").count == chats)
        }
        try await all[1].succeed("PATCH", "chats/\(id)", ["readUpTo": 1_000_000.json])
        #expect(try await all[1].told("message") == [])
        try await all[0].say("three", in: id)
        #expect(try await all[1].read("chats/\(id)")["unread"] == 1.json)
    }

    @Test(arguments: Engine.allCases)
    func aLinkIsSentOnlyIfItWillOpen(on engine: Engine) async throws {
        let (ann, ben) = try await School(on: engine).twoFriends()
        let direct: String = try await ann.succeed("POST", "chats", ["friend": ben.id.json]).read("id")
        let (stack, meetup) = (try await ann.caller.stack(["a"]).id, try await ann.host(["isPublic": false.json]))
        func link(_ member: JSON, in chat: String) async throws -> String? {
            try await ann.refusal("POST", "chats/\(chat)/messages", member.adding(["id": ID<Message>.new().json]))
        }
        #expect(try await link(["stack": stack.json], in: direct) == "privateLink")
        #expect(try await link(["meetup": meetup.json], in: direct) == "privateLink")
        #expect(try await link([:], in: direct) == "emptyText")
        try await ann.succeed("POST", "meetups/\(meetup)/invitations", ["friends": [ben.id].json])
        #expect(try await link(["meetup": meetup.json], in: direct) == nil)
        #expect(try await ben.texts("attachment.link", in: "chats/\(direct)/messages") == ["/events/\(meetup)"])

        #expect(try await link(["stack": stack.json], in: ann.club(with: [ben])) == nil)
        #expect(try await ben.send("GET", "library/\(stack)") == 200)
    }

    @Test(arguments: Engine.allCases)
    func historyPagesPastALongRunOfHiddenMessages(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let all = try await school.adults("ann", "ben")
        let id = try await all[0].club(with: [all[1]])
        try await all[0].say("early", in: id)
        try await school.server.services.store.write { try $0.run("UPDATE chats SET seq = 4001") }
        try await all[0].say("late", in: id)
        #expect(try await all[1].hears(in: id) == ["early", "late"])
    }
}
