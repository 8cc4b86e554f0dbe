import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer
@testable import SwotStore

@Suite struct FriendshipTests {
    @Test(arguments: Engine.allCases)
    func aRequestIsAnsweredFromItsNotice(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (asker, asked) = (try await school.pupil("asker"), try await school.pupil("asked"))
        for _ in 0..<2 { #expect(try await asker.send("POST", "friend-requests/\(asked.id)") == 204) }
        #expect(try await asker.send("POST", "friend-requests/\(asked.id)/accept") == 404)
        let notices = try await asked.notices(of: "friendRequest")
        #expect(notices.count == 1)
        let path: String = try notices[0].read("answerPath")
        #expect(try await asked.send("POST", path + "/decline") == 204)
        #expect(try await asked.notices(of: "friendRequest").isEmpty)
        #expect(try await asker.list("friend-requests", "sent").isEmpty)

        try await asker.send("POST", "friend-requests/\(asked.id)")
        #expect(try await asked.send("POST", path + "/accept") == 204)
        #expect(try await asker.list("friends").map { $0["name"] } == ["asked"])
        #expect(try await asker.notices(of: "friendAccepted").count == 1)
        #expect(try await asked.send("DELETE", "friends/\(asker.id)") == 204)
        #expect(try await asker.list("friends").isEmpty)
    }

    @Test(arguments: Engine.allCases)
    func askingEachOtherMakesFriendsAndCountsOnce(on engine: Engine) async throws {
        let (first, second) = try await School(on: engine).twoFriends()
        let points = try await first.points()
        #expect(points == 20)
        for _ in 0..<5 {
            try await first.send("DELETE", "friends/\(second.id)")
            try await first.send("POST", "friend-requests/\(second.id)")
            try await second.send("POST", "friend-requests/\(first.id)")
        }
        #expect(try await first.list("friends").count == 1)
        #expect(try await first.list("badges", "badges").first { $0["id"] == "fullHouse" }?["progress"] == 1.json)
        #expect(try await first.points() == points)
    }

    @Test(arguments: Engine.allCases)
    func blockingHidesBothWaysAndEndsAllTheyShared(on engine: Engine) async throws {
        let (first, second) = try await School(on: engine).twoFriends()
        try await second.send("POST", "challenges", ["mode": "together", "measure": "cards", "friend": first.id.json])
        let entry: String = try await second.list("feed").first { $0["isYou"] == false.json }!.read("id")
        try await second.send("PUT", "feed/\(entry)/cheer")
        #expect(try await first.list("notices").count { $0.text.holds("second") } == 3)

        #expect(try await first.send("PUT", "blocks/\(second.id)") == 204)
        for (one, other, name) in [(first, second, "second"), (second, first, "first")] {
            for path in ["friends", "feed", "leaderboard", "challenges", "notices", "friends-today"] {
                #expect(try await !one.read(path).text.holds("\"\(name)\""), "\(path)")
            }
            #expect(try await one.finds(name).isEmpty)
            #expect(try await one.send("POST", "friend-code/use", other.code()) == 404)
        }
        #expect(try await first.list("feed").allSatisfy { $0["cheers"]["count"] == 0.json })
        #expect(try await second.send("DELETE", "blocks/\(first.id)") == 404)
        #expect(try await first.list("blocks").count == 1)
        #expect(try await first.send("DELETE", "blocks/\(second.id)") == 204)
        #expect(try await second.read("people/\(first.id)")["tie"] == "stranger")
    }

    @Test(arguments: Engine.allCases)
    func whoCanFindWhom(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (adult, teen, child) = (
            try await school.pupil("adult"), try await school.pupil("teen", .teen),
            try await school.pupil("child", .child)
        )
        let (quiet, classmate) = (try await school.pupil("quiet"), try await school.pupil("classmate", .teen))
        for each in [adult, teen] { try await each.setProfile(isPublic: true, interests: ["Chess"]) }
        for each in [quiet, child] { try await each.setProfile(interests: ["chess"]) }
        #expect(try await quiet.finds(" CHESS") == ["adult"])
        #expect(try await classmate.finds("chess") == ["adult", "teen"])
        #expect(try await adult.finds("Quiet") == ["quiet"])
        #expect(try await adult.finds("teen") + adult.finds("child") + teen.finds("child") + adult.finds("qui") == [])
        #expect(try await child.caller.get("people", query: [("q", "adult")]).code == "childAccount")

        let page = try await classmate.read("people", ("q", "chess"), ("limit", "1"))
        let rest = try await classmate.read("people", ("q", "chess"), ("after", page.read("next")))
        #expect(try rest.read("items", as: [JSON].self).count == 1 && rest["items"] != page["items"])
        #expect(try await quiet.read("people", ("q", "chess"), ("limit", "1"))["next"].isNull)
    }

    @Test(arguments: Engine.allCases)
    func onlyAVerifiedEmailFindsSomeone(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (seeker, sought) = (try await school.pupil("seeker"), try await school.pupil("sought"))
        let (store, id) = (school.server.services.store, sought.id)
        try await store.write { try $0.run("UPDATE accounts SET unverified_email = 'a@swot.example' WHERE id = \(id)") }
        #expect(try await seeker.finds("a@swot.example").isEmpty)
        try await store.write { try $0.run("UPDATE accounts SET email = unverified_email") }
        #expect(try await seeker.finds("A@swot.example") == ["sought"])
    }

    @Test(arguments: Engine.allCases)
    func aChildsCodeWorksOnceAndBriefly(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (child, other) = (try await school.pupil("child", .child), try await school.pupil("other", .child))
        let adult = try await school.pupil("adult")
        let (stale, sentOn) = (try await child.code(), try await adult.code())
        school.wait(seconds: 600)
        #expect(try await other.send("POST", "friend-code/use", stale) == 404)
        #expect(try await child.send("POST", "friend-code/use", sentOn) == 404)
        #expect(try await school.pupil("teen", .teen).send("POST", "friend-code/use", sentOn) == 200)

        let fresh = try await child.code()
        #expect(try await other.send("POST", "friend-code/use", fresh) == 200)
        #expect(try await adult.send("POST", "friend-code/use", fresh) == 404)
        #expect(try await other.send("GET", "people/\(child.id)") == 404)
        #expect(try await child.read("people/\(other.id)")["details"].isNull)
        try await child.send("POST", "friend-requests/\(other.id)/accept")
        #expect(try await other.read("people/\(child.id)")["details"]["username"] == "child")

        for _ in 0..<10 { try await adult.send("POST", "friend-code/use", ["code": "CDFH3479"]) }
        #expect(try await adult.send("POST", "friend-code/use", child.code()) == 429)
    }

    @Test(arguments: Engine.allCases)
    func theYoungStartPrivateAndStaySoAtEighteen(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (adult, teen) = (try await school.pupil("adult"), try await school.pupil("teen", .teen))
        let child = try await school.pupil("child", .child)
        #expect(try await teen.read("people/\(adult.id)")["details"]["username"] == "adult")
        #expect(try await teen.read("profile")["settings"]["isPublic"] == false.json)
        #expect(try await [child.setProfile(isPublic: true), child.setProfile(city: "Leeds")] == [403, 403])
        #expect(try await adult.setProfile(interests: (0...10).map { "\($0)" }) == 400)
        for _ in 0..<2 {
            school.wait(seconds: 365 * 86_400)
            for each in [adult, teen] { _ = try await each.read("me") }
        }
        let seen = try await adult.read("people/\(teen.id)")
        #expect(seen["person"]["name"] == "teen" && seen["details"].isNull)
    }

    @Test(arguments: Engine.allCases)
    func aProfileNamesOnlyFriendsWhomTheViewerHasToo(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (tutor, viewer) = try await school.twoFriends()
        let child = try await school.pupil("child", .child)
        try await child.befriend(tutor)
        let seen = try await viewer.read("people/\(tutor.id)")
        #expect(seen["details"]["friends"] == 2.json && !seen.text.holds(child.id))
        try await child.befriend(viewer)
        #expect(try await viewer.read("people/\(tutor.id)").text.holds(child.id))
    }
}
