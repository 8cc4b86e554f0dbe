import SwotRules
import Testing

@testable import SwotCore
@testable import SwotServer

/// What waits for a parent or a tutor, and what their no ends.
@Suite struct ConsentTests {
    @Test(arguments: Engine.allCases)
    func aClassWaitsForTheParentAndThenTheTutor(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (mum, tutor) = (try await school.pupil("mum"), try await school.pupil("tutor"))
        let (ada, (id, code)) = (try await mum.makeChild("Ada"), try await tutor.startClass())
        #expect(try await ada.succeed("POST", "class-code/use", code)["standing"] == "held")
        #expect(try await !tutor.sees("notices", "classes/\(id)/pupils", "groups/\(id)/outsiders").holds("Ada"))
        #expect(try await tutor.send("POST", "groups/\(id)/requests/\(ada.id)/accept") == 404)
        #expect(try await mum.told("family").first == "would like to join a class, and waits for you to approve it.")

        try await mum.approve(for: ada)
        #expect(try await ada.texts("standing", in: "class-requests") == ["asked"])
        #expect(try await ada.send("GET", "chats/\(id)") == 404)
        try await tutor.succeed("POST", "groups/\(id)/requests/\(ada.id)/accept")
        try await tutor.say("Morning", in: id)
        #expect(try await ada.hears(in: id) == ["Morning"])

        let trip = try await tutor.host(["group": id.json, "isPublic": false.json, "name": "Trip"])
        let path = "family/children/\(ada.id)"
        let circle = try await mum.read(path)["circle"].text
        #expect(["Year 5", "tutor", "Trip", "The Depot"].allSatisfy(circle.holds))
        try await mum.succeed("DELETE", "\(path)/meetups/\(trip)")
        #expect(try await ada.send("GET", "meetups/\(trip)") == 404)

        // Once taken out, she needs a yes even from a parent who approves nothing else.
        try await mum.succeed("DELETE", "\(path)/groups/\(id)")
        try await mum.succeed("PATCH", path, ["approvesFriends": false.json])
        #expect(try await ada.list("classes").isEmpty)
        for _ in 0..<2 {
            #expect(try await ada.succeed("POST", "class-code/use", code)["standing"] == "held")
            try await ada.succeed("POST", "groups/\(id)/invitation/decline")
        }
    }

    @Test(arguments: Engine.allCases)
    func anAdultWhomAParentRefusedHasNoWayBackUntilTheParentAllowsIt(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (mum, man) = (try await school.pupil("mum"), try await school.pupil("man"))
        let ada = try await mum.makeChild("Ada")
        try await man.befriend(ada)
        try await mum.succeed("POST", mum.approval(for: ada) + "/decline")
        let (_, code) = try await man.startClass()
        for route in ["class-code/check", "class-code/use"] {
            #expect(try await ada.refusal("POST", route, code) == "refusedByParent")
        }
        #expect(try await mum.told("family").contains { $0.holds("someone whom you have refused") })
        #expect(try await man.refusal("POST", "friend-code/use", ada.code()) == "wrongCode")
        #expect(try await ada.list("blocks").isEmpty)
        #expect(try await ada.send("DELETE", "blocks/\(man.id)") == 404)

        try await mum.succeed("DELETE", "family/children/\(ada.id)/refusals/\(man.id)")
        #expect(try await ada.succeed("POST", "class-code/use", code)["standing"] == "held")
    }

    @Test(arguments: Engine.allCases, [true, false])
    func anEndedFriendshipTakesTheAdultsGroupAndEventsWithIt(on engine: Engine, byParent: Bool) async throws {
        let school = try await School(on: engine)
        let (mum, man) = (try await school.pupil("mum"), try await school.pupil("man"))
        let ada = try await mum.makeChild("Ada")
        try await man.befriend(ada)
        try await mum.approve(for: ada)
        let group = try await man.club("zqclub", isPublic: false)
        try await man.bringIn(ada, to: group)
        #expect(try await ada.read("groups/\(group)")["standing"] == "held")
        try await mum.approve(for: ada)
        let party = try await man.host(["isPublic": false.json, "name": "zqparty"])
        try await man.succeed("POST", "meetups/\(party)/invitations", ["friends": [ada.id.json]])
        try await ada.answer("going", to: party)

        if byParent {
            try await mum.succeed("POST", "family/children/\(ada.id)/unfriend", ["friend": man.id.json])
        } else {
            try await ada.succeed("DELETE", "friends/\(man.id)")
        }
        try await man.succeed("POST", "groups/\(group)/announcements", ["text": "zqnews"])
        _ = try await man.host(["group": group.json, "isPublic": false.json, "name": "zqtrip"])
        try await man.succeed("PUT", "meetups/\(party)", Pupil.meetupForm(["isPublic": false.json, "name": "zqmoved"]))
        try await school.sweep(after: 7 * 86_400 + 4 * 3600)
        let seen = try await ada.sees(
            "notices", "groups", "meetups", "groups/\(group)/announcements", "meetups/\(party)")
        #expect(!seen.holds("zq"))
        #expect(try await !man.sees("groups/\(group)/members", "meetups/\(party)/guests").holds("Ada"))
    }

    @Test(arguments: Engine.allCases)
    func aCodeShowsNoRosterAndABannedPersonStaysOut(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        let (id, fake) = (year.id, try await year.school.pupil("fake", .child))
        #expect(try await fake.succeed("POST", "class-code/use", year.code)["standing"] == "asked")
        #expect(try await !fake.sees("groups/\(id)/members", "groups/\(id)", "classes/\(id)").holds("asha"))
        try await year.tutor.succeed("PUT", "groups/\(id)/bans/\(fake.id)")
        #expect(try await fake.refusal("POST", "class-code/use", year.code) == "wrongCode")

        try await year.tutor.succeed("DELETE", "classes/\(id)/pupils/\(year.ben.id)")
        #expect(try await year.ben.succeed("POST", "class-code/use", year.code)["standing"] == "asked")
        #expect(try await year.ben.list("classes").isEmpty)
        #expect(try await year.tutor.texts("standing", in: "groups/\(id)/outsiders").sorted() == ["asked", "banned"])
    }

    @Test(arguments: Engine.allCases)
    func nothingComesFromABlockedOrASuspendedTutor(on engine: Engine) async throws {
        let year = try await TaughtClass(on: engine)
        try await year.tutor.setCourse("zqearly", for: year.id)
        try await year.asha.succeed("PUT", "blocks/\(year.tutor.id)")
        try await year.tutor.setCourse("zqlate", for: year.id)
        #expect(try await !year.asha.sees("class-work", "notices", "classes").holds("zq"))
        #expect(try await year.asha.refusal("POST", "class-code/use", year.code) == "wrongCode")

        let boss = try await year.school.pupilWhoOperates()
        try await boss.succeed("PUT", "suspensions/\(year.tutor.id)")
        #expect(try await year.school.pupil("late", .child).refusal("POST", "class-code/use", year.code) == "wrongCode")
        #expect(try await !year.ben.sees("class-work", "notices").holds("zq"))
        try await boss.succeed("DELETE", "suspensions/\(year.tutor.id)")
        #expect(try await year.ben.list("class-work").count == 2)
    }

    @Test(arguments: Engine.allCases)
    func aSecondParentWaitsForTheFirstWhoCanRemoveThem(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let all = try await school.adults("mum", "dad", "man")
        let (mum, dad, man, ada) = (all[0], all[1], all[2], try await school.pupil("ada", .child))
        let path = "family/children/\(ada.id)"
        #expect(try await [mum.link("ada"), man.link("ada")] == [201, 201])
        for route in [path, path + "/export"] { #expect(try await man.send("GET", route) == 404) }
        #expect(try await ada.send("POST", "family/requests/\(man.id)/accept") == 404)
        try await mum.succeed("POST", mum.approval(for: ada) + "/decline")
        #expect(try await man.link("ada") == 403)

        try await dad.succeed("POST", "family/requests", ada.succeed("POST", "family/code"))
        try await ada.succeed("POST", "family/requests/\(dad.id)/accept")
        #expect(try await dad.send("GET", path) == 404)
        try await mum.approve(for: ada)
        #expect(try await dad.send("DELETE", "\(path)/parents/\(mum.id)") == 403)
        try await mum.succeed("DELETE", "\(path)/parents/\(dad.id)")
        #expect(try await dad.send("GET", path) == 404)

        let (boss, dispute) = (try await school.pupilWhoOperates(), "operator/accounts/\(ada.id)/parents")
        #expect(try await dad.send("DELETE", "\(dispute)/\(mum.id)") == 403)
        try await boss.succeed("POST", dispute, ["username": "dad", "password": "Sw0t-test"])
        try await boss.succeed("DELETE", "\(dispute)/\(mum.id)")
        #expect(try await [mum.send("GET", path), dad.send("GET", path)] == [404, 200])
    }

    @Test(arguments: Engine.allCases)
    func aLinkMadeWithAPasswordOutlivesNeitherItNorABlock(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (man, ada, ben) = (
            try await school.pupil("man"), try await school.pupil("ada", .child), try await school.pupil("ben", .child)
        )
        let path = "family/children/\(ada.id)"
        #expect(try await man.link("ada") == 201)
        try await ada.succeed("PUT", "me/password", ["password": "Sw0t-test", "newPassword": "An0ther-one"])
        #expect(try await man.send("GET", path) == 404)
        // Until she has said whether he is her parent, what he would have approved goes on waiting.
        try await ada.befriend(ben)
        #expect(try await ada.list("friends").isEmpty)
        try await ada.succeed("POST", "family/requests/\(man.id)/accept")
        #expect(try await man.list(path, "waiting").count == 1)

        try await ada.succeed("PUT", "blocks/\(man.id)")
        #expect(try await man.send("GET", path) == 404)
        #expect(try await man.makeChild("Own").refusal("PUT", "blocks/\(man.id)") == "notAllowed")
    }
}

extension ConsentTests {
    @Test(arguments: Engine.allCases)
    func aParentWhoseLinkHasLapsedKeepsTheirPlaceAndHearsOfNewcomers(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (mum, dad, man) = (
            try await school.pupil("mum"), try await school.pupil("dad"), try await school.pupil("man")
        )
        let (ada, other) = (try await school.pupil("ada", .child), try await school.pupil("other"))
        let path = "family/children/\(ada.id)"
        #expect(try await [mum.link("ada"), dad.link("ada")] == [201, 201])
        try await mum.approve(for: ada)
        try await ada.succeed("PUT", "me/password", ["password": "Sw0t-test", "newPassword": "An0ther-one"])
        try await man.succeed("POST", "family/links", ["username": "ada", "password": "An0ther-one"])
        #expect(try await mum.sees("notices").holds("Another adult has linked"))
        try await ada.succeed("POST", "family/requests/\(dad.id)/decline")
        #expect(try await dad.sees("notices").holds("no longer linked"))
        try await ada.succeed("POST", "family/requests/\(mum.id)/accept")
        try await man.approve(for: ada)

        // She is first again, so he cannot lift her refusal, and she can remove him.
        try await ada.befriend(other)
        try await mum.succeed("POST", mum.approval(for: ada) + "/decline")
        #expect(try await man.refusal("DELETE", path + "/refusals/\(other.id)") == "notAllowed")
        try await mum.succeed("DELETE", path + "/parents/\(man.id)")
        try await mum.succeed("DELETE", path + "/refusals/\(other.id)")
    }

    @Test(arguments: Engine.allCases)
    func aChildAndAParentCanEachReportWhatATutorWrote(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (boss, mum, tutor) = (
            try await school.pupil("boss"), try await school.pupil("mum"), try await school.pupil("tutor")
        )
        try await school.server.services.store.write {
            try $0.run("UPDATE accounts SET role = 'operator' WHERE username = 'boss'")
        }
        let (ada, (classroom, code)) = (try await mum.makeChild("Ada"), try await tutor.startClass())
        try await ada.succeed("POST", "class-code/use", code)
        try await mum.approve(for: ada)
        try await tutor.succeed("POST", "groups/\(classroom)/requests/\(ada.id)/accept")
        try await tutor.succeed("POST", "groups/\(classroom)/announcements", ["text": "zqsecret"])
        for reporter in [ada, mum] {
            try await reporter.succeed(
                "POST", "reports", ["kind": "person", "id": tutor.id.json, "reason": "unsafe", "note": "zqnote"])
        }
        try await tutor.deleteAccount()
        #expect(try await boss.list("reports").map { $0["excerpt"].text.holds("zqsecret") } == [true, true])
        #expect(try await school.download(of: ada.id).holds("zqnote"))
        #expect(try await !school.download(of: ada.id, isForParent: true).holds("zqnote"))
    }

    @Test(arguments: Engine.allCases)
    func aDeletedClassIsRestoredWithoutThoseWhoLeftOrWhatWasSaid(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (tutor, ada, ben) = (
            try await school.pupil("tutor"), try await school.pupil("ada", .child),
            try await school.pupil("ben", .child)
        )
        let (classroom, code) = try await tutor.startClass()
        for pupil in [ada, ben] { try await tutor.admit(pupil, with: code) }
        try await tutor.succeed("POST", "groups/\(classroom)/announcements", ["text": "zqsecret"])
        let backup = try school.backUp()
        try await ada.succeed("DELETE", "classes/\(classroom)/pupils/\(ada.id)")
        try await tutor.succeed("DELETE", "classes/\(classroom)")
        try school.restore(backup)
        #expect(try await tutor.list("classes/\(classroom)/pupils").map { $0["id"].text } == [ben.id.json.text])
        #expect(try await ben.list("groups/\(classroom)/announcements").isEmpty)
    }
}
