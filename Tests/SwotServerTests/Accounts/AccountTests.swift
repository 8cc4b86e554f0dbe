import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

@Suite struct AccountTests {
    static func credentials(_ password: String) -> JSON { ["username": " LEARNER ", "password": password.json] }

    @Test(arguments: Engine.allCases)
    func aLearnerSignsUpInAndOut(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let first = try await school.learner()
        let reply = try await school.visitor.post("sign-in", Self.credentials("Sw0t-test"))
        #expect(reply.headers["Set-Cookie"]?.hasSuffix("; Path=/; HttpOnly; SameSite=Lax; Max-Age=34560000") == true)
        let second = Caller(school: school, token: try reply.json.read("token"))
        #expect(try await second.get("me").json.read("username") == "learner")
        #expect(try await second.post("sign-out").status == 204)
        #expect(try await second.get("me").status == 401)
        #expect(try await first.get("me").status == 200)
    }

    @Test(arguments: Engine.allCases)
    func neitherPasswordsNorTokensAreStored(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let learner = try await school.learner()
        let (hash, token): (String?, String?) = try await school.server.services.store.read {
            (try $0.value("SELECT password_hash FROM accounts"), try $0.value("SELECT token_hash FROM sign_ins"))
        }
        #expect(hash?.hasPrefix("$argon2id$v=19$m=19456,t=2") == true)
        #expect(token?.count == 64 && token != learner.token)
    }

    @Test(arguments: Engine.allCases)
    func aBadFormNamesItsCauseAndMakesNoAccount(on engine: Engine) async throws {
        let school = try await School(on: engine)
        _ = try await school.learner("taken")
        let cases: [(JSON, String)] = [
            (["username": "TAKEN"], "usernameTaken"), (["username": "a b c"], "badUsername"),
            (["password": "short"], "weakPassword"), (["name": " "], "emptyText"), (["name": 5.json], "badField"),
            (["birthDate": "2031-01-01"], "badBirthDate"), (["email": "a@b\nBcc: c"], "badEmail"),
            (["name": "a\u{0}b"], "badField"), (["password": .null], "missingField"),
        ]
        for (change, code) in cases {
            let form = School.form("learner")
            let keys = ["username", "password", "name", "birthDate", "email"]
            let members = keys.map { ($0, change.text.hasPrefix("{\"\($0)\"") ? change[$0] : form[$0]) }
            #expect(try await school.visitor.post("accounts", .object(members)).code == code)
        }
        #expect(try await school.visitor.post("accounts", School.form("learner")).status == 201)
    }

    @Test(arguments: Engine.allCases)
    func wrongPasswordsSlowDownWithoutLockingOutAnotherAddress(on engine: Engine) async throws {
        let school = try await School(on: engine)
        _ = try await school.learner()
        for _ in 1...5 { #expect(try await school.visitor.post("sign-in", Self.credentials("guess")).status == 401) }
        let refused = try await school.visitor.post("sign-in", Self.credentials("Sw0t-test"))
        #expect((refused.status, refused.headers["Retry-After"]) == (429, "30"))
        #expect(
            try await Caller(school: school, peer: "192.0.2.2").post("sign-in", Self.credentials("Sw0t-test")).status
                == 200)
        school.wait(seconds: 30)
        #expect(try await school.visitor.post("sign-in", Self.credentials("Sw0t-test")).status == 200)
    }

    @Test(arguments: Engine.allCases)
    func aSignInThatDoesNotStayEndsAfterADay(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let staying = try await school.learner()
        let reply = try await school.visitor.post(
            "sign-in", Self.credentials("Sw0t-test").adding(["staySignedIn": false.json]))
        #expect(reply.headers["Set-Cookie"]?.contains("Max-Age") == false)
        school.wait(seconds: 86_401)
        #expect(try await Caller(school: school, token: reply.json.read("token")).get("me").status == 401)
        #expect(try await staying.get("me").status == 200)
    }

    @Test(arguments: Engine.allCases)
    func aCookieWritesOnlyFromSwotsOwnPagesAndForItsOwnAccount(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let token = try #require(try await school.learner().token)
        func status(with header: (String, String)) async throws -> Int {
            let headers = [("cookie", "other=1; swot_sign_in=" + token), ("host", "swot.example"), header]
            return try await Caller(school: school, headers: headers).post("stacks", ["title": "Mine"]).status
        }
        #expect(try await status(with: ("origin", "https://swot.example")) == 201)
        #expect(try await status(with: ("origin", "https://other.example")) == 403)
        #expect(try await status(with: ("sec-fetch-site", "same-site")) == 403)
        #expect(try await status(with: ("swot-account", ID<Account>.new().description)) == 401)
    }
}
