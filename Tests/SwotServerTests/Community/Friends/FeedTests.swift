import SwotRules
import Testing

@Suite struct FeedTests {
    @Test(arguments: Engine.allCases)
    func friendsSeeALessonAndCheerIt(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (learner, friend) = try await school.twoFriends()
        for _ in 0..<2 { try await learner.earn(Award(.lesson, key: "sample/one", points: 50)) }
        #expect(try await friend.feed(of: "lesson").count == 1)
        #expect(try await school.pupil("stranger").list("feed").isEmpty)

        let path = try await "feed/" + friend.feed(of: "lesson")[0].read("id", as: String.self)
        for _ in 0..<2 { #expect(try await friend.send("PUT", path + "/cheer") == 204) }
        let cheers = try await friend.feed(of: "lesson")[0]["cheers"]
        #expect(cheers["count"] == 1.json && cheers["isYours"] == true.json)
        #expect(try await learner.notices(of: "cheer").map { $0["text"] } == ["says well done! You finished a lesson."])
        #expect(try await learner.send("PUT", path + "/cheer") == 404)
        try await friend.send("DELETE", path + "/cheer")
        #expect(try await learner.feed(of: "lesson")[0]["cheers"]["count"] == 0.json)
        #expect(try await learner.notices(of: "cheer").isEmpty)

        try await learner.setProfile(isInFeed: false)
        #expect(try await friend.list("feed").allSatisfy { $0["isYou"] == true.json })
        #expect(try await friend.list("friends-today", "latest").isEmpty)
        #expect(try await friend.send("PUT", path + "/cheer") == 404)
    }

    @Test(arguments: Engine.allCases)
    func aCourseInOneSittingIsOnePostAndNobodyIsToldOfTheirOwnAwards(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (learner, friend) = try await school.twoFriends()
        _ = try await learner.list("feed")
        _ = try await learner.read("friends-today")
        school.wait(seconds: 86_400)
        let (earlier, told) = try await (friend.list("feed").count, learner.list("notices").count)
        for number in 0..<4 {
            try await learner.earn(Award(.lesson, key: "sample/\(number)", points: 50))
            school.wait(seconds: 600)
        }
        try await learner.earn(Award(.course, key: "sample", points: 200))
        _ = try await learner.read("friends-today")

        let posts = try await friend.list("feed")
        let kinds = try posts[0].read("deeds", as: [JSON].self).map { $0["kind"] }
        #expect(posts.count == earlier + 1 && kinds.first == "course" && posts[0]["at"] == school.now.json)
        #expect(kinds.contains("badge") && kinds.contains("challenge") && !kinds.contains("lesson"))
        #expect(try await learner.list("notices").count == told)
    }

    @Test(arguments: Engine.allCases)
    func pagesHoldEachEntryOnceWhileMoreArrive(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (learner, friend) = try await school.twoFriends()
        for number in 0..<20 {
            school.wait(seconds: 3 * 3600)
            try await learner.earn(Award(.lesson, key: "sample/\(number)", points: 50))
        }
        let whole = try await friend.list("feed")
        var (paged, next): ([JSON], String?) = ([], "")
        while let after = next {
            let page = try await friend.read("feed", ("limit", "3"), ("after", after))
            paged += try page.read("items", as: [JSON].self)
            next = try page.read("next")
            school.wait(seconds: 3 * 3600)
            try await learner.earn(Award(.lesson, key: "later/\(paged.count)", points: 50))
        }
        #expect(paged.map { $0["id"] } == whole.map { $0["id"] } && whole.count > 20)
    }

    @Test(arguments: Engine.allCases, 0..<3 as Range<UInt64>)
    func aStreakIsTheSameInWhateverOrderItsDaysArrive(on engine: Engine, seed: UInt64) async throws {
        let school = try await School(on: engine)
        let learner = try await school.pupil("traveller")
        // Three evenings in Los Angeles, a flight that skips the 26th, and four in Sydney.
        let sittings =
            (23...25).map { ("2026-02-\($0)T18:00:00-08:00", -480) }
            + ["02-27", "02-28", "03-01", "03-02"].map { ("2026-\($0)T18:00:00+11:00", 660) }
        var dice = Dice(seed: seed)
        for (time, offset) in dice.shuffled(sittings) {
            try await learner.pass(2, at: Instant(time), utcOffset: offset)
        }
        #expect(try await learner.read("people/\(learner.id)")["details"]["streak"]["days"] == 7.json)
        school.wait(seconds: 86_400)
        try await learner.pass(1, utcOffset: 660)
        #expect(try await learner.feed(of: "streak").count { $0["subject"] == "7" } == 1)
        school.wait(seconds: 3 * 86_400)
        let streak = try await learner.read("people/\(learner.id)")["details"]["streak"]
        #expect(streak["days"] == 0.json && streak["best"] == 8.json)
    }

    @Test(arguments: Engine.allCases)
    func aMissCountsAsStudyAndARepeatEarnsNothing(on engine: Engine) async throws {
        let learner = try await School(on: engine).pupil("learner")
        let card = try await learner.caller.stack(["one"]).cards[0]
        _ = try await learner.caller.sync([
            learner.caller.event(["type": "cardReviewed", "card": card.json, "rating": "again"])
        ])
        #expect(try await learner.read("people/\(learner.id)")["details"]["streak"]["days"] == 1.json)
        _ = try await learner.caller.sync([learner.caller.review(card), learner.caller.review(card)])
        let own = try await learner.list("leaderboard", "placings")[0]
        #expect(own["cards"] == 1.json && own["points"] == 1.json)
        #expect(try await learner.feed(of: "badge").count == 1)
        #expect(try await learner.list("notices").isEmpty)
    }
}
