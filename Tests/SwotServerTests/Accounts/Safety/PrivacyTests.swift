import SwotRules
import Testing

@testable import SwotCore

/// What was private stays private.
@Suite struct PrivacyTests {
    @Test(arguments: Engine.allCases)
    func aNewcomerReadsNothingFromAPrivateTime(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let all = try await school.adults("lea", "max", "new")
        let (lea, max, new) = (all[0], all[1], all[2])
        let id = try await lea.club(isPublic: false, with: [max])
        func post(_ word: String) async throws -> (stack: String, event: String) {
            school.wait(seconds: 1)
            try await lea.say(word, in: id)
            try await lea.succeed("POST", "groups/\(id)/announcements", ["text": word.json])
            let stack: String = try await lea.succeed("POST", "stacks", ["title": word.json, "cards": []]).read("id")
            try await lea.succeed("PUT", "groups/\(id)/stacks/\(stack)")
            return (stack, try await lea.host(["group": id.json, "isPublic": false.json, "name": word.json]))
        }
        let (stack, event) = try await post("zqold")
        try await lea.succeed("PUT", "groups/\(id)", ["name": "Climbers", "isPublic": true.json])
        try await new.succeed("POST", "groups/\(id)/join")
        _ = try await post("zqnew")
        let lists =
            ["chats/\(id)/messages", "chats/\(id)/changes"]
            + ["announcements", "stacks", "meetups"].map { "groups/\(id)/\($0)" }
        for path in lists {
            let (old, fresh) = (try await max.sees(path), try await new.sees(path))
            #expect(old.holds("zqold") && fresh.holds("zqnew") && !fresh.holds("zqold"), "\(path)")
        }
        #expect(try await new.send("GET", "library/\(stack)") == 404)

        try await lea.say("the key is under the mat", in: event)
        try await lea.succeed("PUT", "meetups/\(event)", Pupil.meetupForm())
        try await new.answer("going", to: event)
        #expect(try await new.hears(in: event) == [])
        #expect(try await lea.hears(in: event).count == 1)
    }

    @Test(arguments: Engine.allCases)
    func anEventGoesWithItsAuthorEvenAfterItHasPassedToAnother(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (lea, max) = (try await school.pupil("lea"), try await school.pupil("max"))
        let (tia, tom) = (try await school.pupil("tia", .teen), try await school.pupil("tom", .teen))
        let id = try await lea.club(with: [max, tia, tom])
        let hers = try await tia.host(["group": id.json, "name": "Party at 12 Elm Road", "isPublic": false.json])
        try await tom.answer("going", to: hers)
        try await tia.deleteAccount()
        #expect(try await !tom.sees("meetups/\(hers)", "meetups", "notices").holds("Elm"))
        #expect(try await tom.told("eventNews").count == 1)

        let his = try await max.host(["group": id.json])
        try await max.succeed("POST", "groups/\(id)/leave", [:])
        #expect(try await lea.read("meetups/\(his)")["isHost"] == true.json)
        try await max.deleteAccount()
        #expect(try await lea.send("GET", "meetups/\(his)") == 404)
    }

    @Test(arguments: Engine.allCases)
    func aNewPasswordEndsTheCalendarAddressAndTheCodes(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (ann, bob) = (try await school.pupil("ann"), try await school.pupil("bob"))
        let address = try await ann.succeed("POST", "calendar-link").read("path", as: String.self).swapping(
            API.root, for: "")
        let code = try await ann.code()
        #expect(try await school.visitor.get(address).status == 200)
        try await ann.succeed("PUT", "me/password", ["password": "Sw0t-test", "newPassword": "An0ther-one"])
        #expect(try await school.visitor.get(address).status == 404)
        #expect(try await bob.refusal("POST", "friend-code/use", code) == "wrongCode")
    }

    @Test func guessesThroughAnUnnamedProxyDoNotLockOutADeviceThatHasSignedInBefore() async throws {
        let school = try await School(on: .sqlite)
        let (boss, _) = (try await school.pupilWhoOperates(), try await school.pupil("ann"))
        func signIn(_ name: String, _ password: String, cookie: String = "") async throws -> Caller.Reply {
            let headers = [("x-forwarded-for", "203.0.113.9"), ("cookie", cookie)]
            return try await Caller(school: school, headers: headers, peer: "127.0.0.1")
                .post("sign-in", ["username": name.json, "password": password.json])
        }
        func knownCookie(of name: String) async throws -> String {
            let header = try #require(try await signIn(name, "Sw0t-test").headers["Set-Cookie"])
            return try #require(header.pieces(between: ", ").first { $0.hasPrefix("swot_known") }).pieces(between: ";")[
                0]
        }
        let (hers, anothers) = (try await knownCookie(of: "ann"), try await knownCookie(of: "operator"))
        for _ in 0..<5 { #expect(try await signIn("ann", "a guess").status == 401) }
        #expect(try await signIn("ann", "Sw0t-test", cookie: anothers).status == 429)
        #expect(try await signIn("ann", "Sw0t-test", cookie: hers).status == 200)
        #expect(try await boss.read("operator/status")["unnamedProxy"] == "127.0.0.1")
    }
}
