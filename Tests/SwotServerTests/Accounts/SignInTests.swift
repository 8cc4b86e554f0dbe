import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

@Suite struct SignInTests {
    @Test(arguments: Engine.allCases)
    func signInsAreListedAndEndedOnlyByTheirOwner(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (first, stranger) = (try await school.learner(), try await school.learner("stranger"))
        school.wait(seconds: 1)
        let phone = Caller(
            school: school, headers: [("user-agent", "Mozilla/5.0 (Linux; Android 14) Chrome/120 Safari/537")])
        let second = try await Caller(
            school: school, token: phone.post("sign-in", School.form("learner")).json.read("token"))
        let items = try await first.get("me/sign-ins").items
        #expect(try items.map { try $0.read("device") } == ["Chrome on Android", "Another program"])
        #expect(try items.map { try $0.read("isCurrent") } == [false, true])
        let path = try "me/sign-ins/" + items[0].read("id", as: String.self)
        #expect(try await [stranger.send("DELETE", path).status, second.get("me").status] == [404, 200])
        #expect(try await [first.send("DELETE", path).status, second.get("me").status] == [204, 401])
    }

    @Test(arguments: Engine.allCases)
    func aNewPasswordNeedsTheOldOneAndEndsTheOtherSignIns(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let here = try await school.learner()
        let there = try await Caller(school: school, token: school.signIn("learner").json.read("token"))
        func change(from old: JSON) async throws -> Int {
            try await here.send("PUT", "me/password", json: ["password": old, "newPassword": "Sw0t-next"]).status
        }
        #expect(try await [change(from: "guess"), change(from: .null), there.get("me").status] == [403, 403, 200])
        #expect(
            try await [change(from: "Sw0t-test"), there.get("me").status, here.get("me").status] == [204, 401, 200])
        #expect(try await school.signIn("learner", password: "Sw0t-next").status == 200)
    }

    @Test(arguments: Engine.allCases)
    func aSharedDevicesSignInLapsesUnlessItIsUsed(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let reply = try await school.visitor.post(
            "accounts", School.form("learner").adding(["sharedDevice": true.json]))
        #expect(reply.headers["Set-Cookie"]?.contains("Max-Age") == false)
        let learner = Caller(school: school, token: try reply.json.read("token"))
        for (minutes, status) in [(14, 200), (14, 200), (15, 401)] {
            school.wait(seconds: minutes * 60)
            #expect(try await learner.get("me").status == status)
        }
    }

    @Test(arguments: Engine.allCases)
    func onlyTheNameCanBeChanged(on engine: Engine) async throws {
        let learner = try await School(on: engine).learner()
        let me = try await learner.send(
            "PATCH", "me", json: ["name": " Zoë ", "birthDate": "1990-01-01", "role": "operator"]
        ).json
        #expect(try [me.read("name"), me.read("birthDate"), me.read("role")] == ["Zoë", "2015-03-21", "learner"])
    }

    @Test(arguments: Engine.allCases)
    func everyReferenceToAnAccountGoesWithIt(on engine: Engine) async throws {
        let tables = try await School(on: engine).server.services.store.read { try $0.tables() }
        let named = tables.filter { $0.columns.contains("account_id") }
        #expect(named.count > 10)
        for table in named { #expect(table.references.contains { $0 == ("account_id", "accounts") }, "\(table.name)") }
    }

    @Test(arguments: Engine.allCases)
    func whenTheLastOperatorLeavesAnotherCanBeInvited(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let learner = try await school.learner()
        _ = try await learner.post("operator", ["secret": school.server.operatorInvitation().json])
        #expect(try await school.server.operatorInvitation() == nil)
        #expect(try await learner.post("me/deletion", ["password": "guess"]).status == 403)
        #expect(try await learner.post("me/deletion", ["password": "Sw0t-test"]).status == 204)
        #expect(try await school.server.operatorInvitation() != nil)
    }
}
