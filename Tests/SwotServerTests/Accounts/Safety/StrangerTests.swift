import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

@Suite struct StrangerTests {
    @Test(arguments: Engine.allCases)
    func aMadeAccountAndAMinorsPrivateGroupAreFoundOnlyByCodeOrInvitation(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (tutor, fake, tia) = (
            try await school.pupil("tutor"), try await school.pupil("fake", .teen), try await school.pupil("tia", .teen)
        )
        let (amy, card) = try await tutor.makePupil("Amy Smith", aged: 13, in: tutor.startClass().id)
        try await amy.setProfile(isPublic: true, interests: ["ponies"])
        for text in [try card.read("username"), "amy", "ponies"] {
            #expect(try await fake.finds(text) == [])
            #expect(try await fake.searches(text, for: "person") == [])
        }
        #expect(
            try await [fake.send("GET", "people/\(amy.id)"), fake.send("POST", "friend-requests/\(amy.id)")] == [
                404, 404,
            ])

        let group = try await tia.club("Sleepover", isPublic: false)
        #expect(try await fake.searches("sleepover", for: "group") == [])
        #expect(
            try await [fake.send("GET", "groups/\(group)"), fake.send("POST", "groups/\(group)/join")] == [404, 404])
        try await tia.befriend(amy)
        try await tia.bringIn(amy, to: group)
        #expect(try await amy.searches("sleepover", for: "group") == ["Sleepover"])
    }

    @Test(arguments: Engine.allCases)
    func anAdultAndAChildInOneGroupStayStrangersWhoeverLeaves(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (tia, man, kid) = (
            try await school.pupil("tia", .teen), try await school.pupil("man"), try await school.pupil("kid", .child)
        )
        let group = try await tia.club(isPublic: false)
        var stacks: [String] = []
        for member in [man, kid] {
            try await tia.befriend(member)
            try await tia.bringIn(member, to: group)
            stacks.append(try await member.caller.stack(["a"]).id)
            try await member.succeed("PUT", "groups/\(group)/stacks/\(stacks.last!)")
        }
        #expect(try await tia.list("groups/\(group)/stacks").count == 2)
        for (reader, own, other) in [(man, stacks[0], stacks[1]), (kid, stacks[1], stacks[0])] {
            #expect(try await reader.texts("id", in: "groups/\(group)/stacks") == [own])
            #expect(
                try await [reader.send("GET", "library/\(other)/cards"), reader.send("POST", "library/\(other)/copy")]
                    == [404, 404])
        }
        for role in ["coLeader", "leader"] {
            #expect(
                try await tia.refusal("PUT", "groups/\(group)/members/\(man.id)", ["role": role.json]) == "cannotLead")
        }

        // Under the leader's name, his event would reach the child.
        let event = try await man.host(["group": group.json, "isPublic": false.json])
        try await man.succeed("POST", "groups/\(group)/leave", [:])
        #expect(try await kid.send("GET", "meetups/\(event)") == 404)

        try await tia.bringIn(man, to: group)
        try await tia.succeed("POST", "groups/\(group)/leave", [:])
        #expect(try await kid.read("groups/\(group)")["standing"] == "leader")
        #expect(try await man.send("GET", "groups/\(group)/members") == 404)
    }

    @Test(arguments: Engine.allCases)
    func aChildDoesNotMeetTheOtherGuestsOfAFriendsEvent(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (tia, fake, kid) = (
            try await school.pupil("tia", .teen), try await school.pupil("fake", .teen),
            try await school.pupil("kid", .child)
        )
        let party = try await tia.host(["isPublic": false.json])
        for guest in [fake, kid] {
            try await tia.befriend(guest)
            try await tia.succeed("POST", "meetups/\(party)/invitations", ["friends": [guest.id.json]])
            try await guest.answer("going", to: party)
            try await guest.say("hello", in: party)
        }
        #expect(try await [tia, fake, kid].messageCounts(in: party) == [2, 1, 1])
        #expect(try await fake.names(in: "meetups/\(party)/guests") == ["fake"])
    }

    @Test(arguments: Engine.allCases)
    func aReportCannotBeErasedOrPrevented(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (boss, (ann, bob)) = (try await school.pupilWhoOperates(), try await school.twoFriends())
        let chat: String = try await bob.succeed("POST", "chats", ["friend": ann.id.json]).read("id")
        let threat = try await bob.say("zqthreat", in: chat)
        try await bob.succeed("PUT", "blocks/\(ann.id)")

        try await ann.succeed("POST", "reports", ["kind": "message", "id": threat.json, "reason": "unsafe"])
        school.wait(seconds: 1)
        let gone = try #require(try await ann.list("partings").first)
        #expect(!gone.text.holds(bob.id))
        try await ann.succeed("POST", "reports", ["kind": "person", "id": gone["id"], "reason": "unsafe"])
        let download = try await school.download(of: ann.id)
        #expect(download.holds("unsafe") && !download.holds("zqthreat"))

        for account in [bob, ann] { try await account.deleteAccount() }
        let reports = try await boss.list("reports")
        #expect(reports.map { $0["excerpt"] } == ["zqthreat", "second\n“zqthreat”"])
        #expect(reports.allSatisfy { $0["accusedName"] == "second" && $0["accused"].isNull })
        for report in reports {
            try await boss.succeed("POST", "reports/\(report.read("id", as: String.self))", ["outcome": "suspend"])
        }
        #expect(try await school.server.services.store.read { try !$0.exists("SELECT 1 FROM reports") })
    }
}

extension [Pupil] {
    fileprivate func messageCounts(in chat: String) async throws -> [Int] {
        var counts: [Int] = []
        for reader in self { counts.append(try await reader.hears(in: chat).count) }
        return counts
    }
}
