import Foundation
import SwotRules
import Testing

struct VerbalWordListTests {
    @Test(arguments: [("verbal/", 350_000), ("english/", 350_000), ("passages/", 450_000)])
    func eachDownloadStaysSmall(folder: String, limit: Int) {
        let files = VerbalContent.files.filter { $0.name.hasPrefix(folder) }
        #expect((100_000..<limit).contains(files.reduce(0) { $0 + $1.text.utf8.count }))
    }

    @Test(arguments: ["spelling", "punctuation", "grammar"])
    func thereAreFourHundredSentences(list: String) {
        #expect(Set(VerbalContent.rows(of: "english/\(list).txt")).count >= 400)
    }

    @Test func eachSubjectNeedsOnlyItsOwnLists() throws {
        for (subject, folders) in [(Subject.verbal, ["verbal"]), (.english, ["english", "passages"])] {
            let words = try WordLists(files: VerbalContent.files.filter { folders.contains($0.name.cut("/")[0]) })
            for generator in Generator.all where generator.subject == subject {
                #expect(generator.question(seed: 1, difficulty: .hard, words: words) != nil, "\(generator.type)")
            }
        }
    }

    @Test func theStarterStacksHoldTheThousandTaughtWords() throws {
        let rows = VerbalContent.rows(of: "english/vocabulary.txt")
        struct Starter: Decodable { let cards: [String: String] }
        let file = try Data(contentsOf: VerbalContent.folder.appendingPathComponent("../word-stacks.json"))
        let cards = try JSONDecoder().decode([Starter].self, from: file).flatMap(\.cards)
        #expect(Set(rows.map { $0[0] }).count >= 1_000)
        #expect(rows.filter { !VerbalContent.isWord($0[0]) || !$0[4].lowercased().holds($0[0]) } == [])
        #expect(Set(cards.map { [$0.key, $0.value] }) == Set(rows.map { [$0[0], $0[3] + "\n" + $0[4]] }))
    }

    @Test func noThreeCountriesCanBeMistakenForTheContinents() {
        let continents = VerbalContent.rows(of: "verbal/kinds.txt").first { $0[0] == "continents" }
        #expect(continents?[1].holds("Australia") == false)
    }

    @Test func theMeaningListsAreSpeltCorrectly() {
        let lists = [("meanings.txt", 2), ("kinds.txt", 0), ("analogies.txt", 0), ("double-meanings.txt", 0)]
        let words = lists.flatMap { name, first in
            VerbalContent.rows(of: "verbal/" + name).flatMap { $0[first...].flatMap(\.letterRuns) }
        }
        #expect(words.filter { $0 == $0.lowercased() && !VerbalContent.isWord($0) } == [])
    }

    @Test func aBadHeadingOrPassageIsRefusedByName() {
        let heading = #expect(throws: Invalid.self) { try WordLists(files: [("verbal/kinds.txt", "[tricky]\n")]) }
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
