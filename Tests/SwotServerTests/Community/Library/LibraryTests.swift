import SwotRules
import Testing

@testable import CommunityArea
@testable import SwotCore
@testable import SwotServer

struct LibraryTests {
    @Test(arguments: Engine.allCases)
    func searchIgnoresCaseAndAccentsAndPutsTitlesFirst(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (author, reader) = (try await school.pupil("author"), try await school.pupil("reader"))
        try await author.share("Le Café", tags: ["Français"])
        school.wait(seconds: 1)
        let drinks = try await author.share("Drinks", fronts: ["un CAFÉ noir", "我喜欢喝绿茶", "100% juice"])
        let expected = [
            "cafe": ["Le Café", "Drinks"], "FRANCAIS": ["Le Café"], "fran": ["Le Café"], "noir café": ["Drinks"],
            "绿茶": ["Drinks"], "茶": ["Drinks"], "喜欢喝": ["Drinks"], "红茶": [], "%": [], "cafe tea": [],
        ]
        for (text, titles) in expected { #expect(try await reader.browse(["q": text]) == titles, "\(text)") }

        let first = try await reader.read("library", ("q", "cafe"), ("limit", "1"))
        #expect(try await reader.browse(["q": "cafe", "after": first.read("next")]) == ["Drinks"])
        try await author.edit(["type": "cardEdited", "card": author.cards(in: drinks, "id")[0].json, "front": "thé"])
        #expect(try await reader.browse(["q": "noir"]).isEmpty)
        #expect(try await reader.browse(["q": "the"]) == ["Drinks"])
    }

    @Test(arguments: Engine.allCases)
    func filtersCombine(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (reader, friend) = try await school.twoFriends()
        let stranger = try await school.pupil("stranger")
        let starred = [try await friend.share("French verbs"), try await stranger.share("Spanish verbs")]
        try await friend.share("German verbs")
        try await friend.share("Verbs in maths", subject: .maths)
        for id in starred { try await reader.send("PUT", "library/\(id)/favourite") }
        #expect(
            try await reader.browse(["subject": "languages", "friends": "true"]).sorted() == [
                "French verbs", "German verbs",
            ])
        #expect(try await reader.browse(["q": "verb", "friends": "true", "favourites": "true"]) == ["French verbs"])
        #expect(try await reader.browse(["creator": stranger.id, "favourites": "true"]) == ["Spanish verbs"])
        try await reader.send("DELETE", "library/\(starred[1])/favourite")
        #expect(try await reader.browse(["favourites": "true"]) == ["French verbs"])
        #expect(try await reader.caller.get("library", query: [("subject", "dance")]).status == 400)
    }

    @Test(arguments: Engine.allCases)
    func childrenAndTeenagersStayHidden(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (child, teen) = (try await school.pupil("child", .child), try await school.pupil("teen", .teen))
        let adult = try await school.pupil("adult")
        let own = try await child.share("Spellings", with: .friends)
        #expect(try await child.setAudience(of: own, to: .public) == 403)
        let notes = try await teen.share("Notes")
        #expect(try await child.browse() == ["Spellings"])
        #expect(try await adult.browse() == ["Notes"])
        #expect(try await adult.read("library/\(notes)")["creator"].isNull)
        #expect(try await school.visitor.get("library/\(notes)").json["creator"].isNull)
        #expect(try await adult.browse(["creator": teen.id]).isEmpty)
    }

    @Test(arguments: Engine.allCases)
    func friendsHearOfAStackWhileItIsShared(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let (author, friend) = try await school.twoFriends()
        let stack = try await author.share("Rivers", with: .friends)
        try await author.setAudience(of: stack, to: .public)
        try await school.pupil("stranger").share("Fractions")
        #expect(try await friend.feed(of: "stack").map { $0["subject"] } == [stack.json])
        let today = try await friend.read("library-today", ("interests", "music,maths"))
        #expect(try today.read("fromFriends", as: [JSON].self).map { $0["title"] } == ["Rivers"])
        #expect(try today.read("suggested", as: [JSON].self).map { $0["stack"]["title"] } == ["Fractions"])

        _ = try await friend.add(stack)
        #expect(try await friend.list("library-today", "fromFriends").isEmpty)
        try await author.send("DELETE", "stacks/\(stack)")
        #expect(try await friend.feed(of: "stack").isEmpty)
        #expect(try await friend.browse() == ["Fractions"])
    }

    @Test(arguments: Engine.allCases)
    func aWithdrawnStackCannotBePutBack(on engine: Engine) async throws {
        let school = try await School(on: engine)
        let author = try await school.pupil("author")
        let stack = try await author.share("Rude")
        let id = try #require(ID<Stack>(stack))
        try await school.server.services.store.write { try $0.withdrawFromLibrary(id) }
        #expect(try await school.visitor.get("library/\(stack)").status == 404)
        #expect(try await author.setAudience(of: stack, to: .public) == 403)
    }
}
