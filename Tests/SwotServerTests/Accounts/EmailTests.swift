import SwotRules
import Testing

@testable import SwotCore

@Suite struct EmailTests {
    let outside = Outside()

    @Test(arguments: Engine.allCases)
    func anEmailIsUsedForNothingUntilItIsVerified(on engine: Engine) async throws {
        let school = try await School(on: engine, configuration: outside.configuration())
        let learner = try await school.signUp("ada", email: "Ada@Home.example")
        let secret = try await outside.secret(from: school)
        #expect(try await school.signIn("ada@home.example").status == 401)
        _ = try await school.visitor.post("reset-links", ["username": "ada"])
        try await learner.receive()
        #expect(try await outside.collect(from: school).letters.isEmpty)

        #expect(
            try await school.visitor.post("password-resets", ["secret": secret, "newPassword": "Sw0t-next"]).status
                == 403)
        #expect(try await school.visitor.post("email-verifications", ["secret": secret]).status == 200)
        #expect(try await school.visitor.post("email-verifications", ["secret": secret]).code == "usedLink")
        #expect(try await school.signIn(" ADA@home.example").status == 200)
    }

    @Test(arguments: Engine.allCases)
    func onlyItsOwnerLearnsThatAnEmailIsTaken(on engine: Engine) async throws {
        let school = try await School(on: engine, configuration: outside.configuration())
        _ = try await outside.member("ada", of: school)
        let other = try await school.signUp("other")
        func reply(to name: String) async throws -> [Substring] {
            let body: JSON = ["email": "\(name)@home.example".json, "password": "Sw0t-test"]
            return try await other.send("PUT", "me/email", json: body).json.text.swapping(name + "@", for: "")
                .split(whereSeparator: "{,}".contains).sorted()
        }
        #expect(try await reply(to: "nobody") == reply(to: "ada"))
        let letters = try await outside.collect(from: school).letters
        #expect(letters.map(\.subject) == ["You already have a Swot account"] && !letters[0].text.holds("#"))
        for name in ["ada", "ada@home.example", "other", "nobody@home.example"] {
            #expect(try await school.visitor.post("reset-links", ["username": name.json]).status == 204)
        }
    }

    @Test(arguments: Engine.allCases)
    func aLinkVerifiesOnlyTheAddressThatItWentTo(on engine: Engine) async throws {
        let school = try await School(on: engine, configuration: outside.configuration())
        let first = try await school.signUp("first", email: "own@home.example")
        let stale = try await outside.secret(from: school)
        try await first.send("PUT", "me/email", json: ["email": "shared@home.example", "password": "Sw0t-test"])
        let late = try await outside.secret(from: school)
        #expect(try await school.visitor.post("email-verifications", ["secret": stale]).code == "usedLink")
        _ = try await outside.member("shared", of: school)
        #expect(try await school.visitor.post("email-verifications", ["secret": late]).code == "emailTaken")
    }

    @Test(arguments: Engine.allCases)
    func aChildsEmailIsNotKept(on engine: Engine) async throws {
        let school = try await School(on: engine, configuration: outside.configuration())
        let child = try await school.signUp("child", email: "child@home.example", born: "2013-03-03")
        #expect(try await !child.get("me").json.text.holds("@"))
        let change: JSON = ["email": "child@home.example", "password": "Sw0t-test"]
        #expect(try await child.send("PUT", "me/email", json: change).code == "childAccount")
        #expect(try await outside.collect(from: school).letters.isEmpty)
        school.wait(seconds: 86_400)
        #expect(try await child.send("PUT", "me/email", json: change).status == 200)
    }

    @Test(arguments: Engine.allCases)
    func aResetLinkWorksOnceWithinAnHourAndEndsEverySignIn(on engine: Engine) async throws {
        let school = try await School(on: engine, configuration: outside.configuration())
        let learner = try await outside.member("ada", of: school)
        func link() async throws -> JSON {
            _ = try await school.visitor.post("reset-links", ["username": "ada@home.example"])
            return try await outside.secret(from: school)
        }
        func reset(_ secret: JSON, to password: String = "Sw0t-next") async throws -> String? {
            try await school.visitor.post("password-resets", ["secret": secret, "newPassword": password.json]).code
        }
        let old = try await link()
        school.wait(seconds: 3600)
        #expect(try await reset(old) == "usedLink")
        let (spare, used) = (try await link(), try await link())
        #expect(try await reset(used, to: "weak") == "weakPassword")
        #expect(try await reset(used) == nil)
        #expect(try await [reset(used), reset(spare)] == ["usedLink", "usedLink"])
        #expect(try await learner.get("me").status == 401)
        #expect(
            try await [school.signIn("ada").status, school.signIn("ada", password: "Sw0t-next").status] == [401, 200])
        #expect(try await outside.collect(from: school).letters.map(\.subject) == ["Your Swot password has changed"])
    }

    @Test(arguments: Engine.allCases)
    func strangersCannotFloodAMailbox(on engine: Engine) async throws {
        let school = try await School(on: engine, configuration: outside.configuration())
        _ = try await outside.member("ada", of: school)
        var count = 0
        for _ in 1...8 {
            #expect(try await school.visitor.post("reset-links", ["username": "ada"]).status == 204)
            count += try await outside.collect(from: school).letters.count
        }
        #expect(count == 5)
    }
}
