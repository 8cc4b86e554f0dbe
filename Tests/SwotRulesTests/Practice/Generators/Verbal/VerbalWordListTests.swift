import SwotRules
import Testing

struct VerbalWordListTests {
    @Test func theDownloadStaysSmall() {
        #expect((100_000..<350_000).contains(VerbalContent.files.reduce(0) { $0 + $1.text.utf8.count }))
    }

    @Test func theMeaningListsAreSpeltCorrectly() {
        let lists = [("meanings.txt", 2), ("kinds.txt", 0), ("analogies.txt", 0), ("double-meanings.txt", 0)]
        let words = lists.flatMap { name, first in
            VerbalContent.rows(of: name).flatMap { $0[first...].flatMap(\.letterRuns) }
        }
        #expect(words.filter { $0 == $0.lowercased() && !VerbalContent.isWord($0) } == [])
    }

    @Test func aBadHeadingOrPassageIsRefusedByName() {
        let heading = #expect(throws: Invalid.self) { try WordLists(files: [("kinds.txt", "[tricky]\n")]) }
        #expect(heading?.message.holds("kinds.txt") == true)
        let passage = #expect(throws: Invalid.self) { try WordLists(files: [("passages/a.txt", "Title\nText.")]) }
        #expect(passage?.code == "badPassage")
    }

    @Test func damagedRowsGiveNoQuestionAndNoCrash() throws {
        let tables = VerbalContent.files.filter { !$0.name.hasPrefix("passages/") }
        let words = try WordLists(files: tables.map { ($0.name, "a <b | **c") })
        for generator in VerbalAndEnglishTests.generators
        where !VerbalAndEnglishTests.rolledTypes.contains(generator.type) {
            #expect(generator.question(seed: 1, difficulty: .easy, words: words) == nil, "\(generator.type)")
        }
    }

    @Test func theOrderOfFilesAndTheirLineEndingsDoNotMatter() throws {
        let usual = try VerbalContent.lists.get()
        let other = try WordLists(
            files: VerbalContent.files.reversed().map { ($0.name, $0.text.swapping("\n", for: "\r\n")) })
        for generator in VerbalAndEnglishTests.generators {
            let expected = generator.question(seed: 13, difficulty: .medium, words: usual)
            #expect(generator.question(seed: 13, difficulty: .medium, words: other) == expected)
        }
    }
}
