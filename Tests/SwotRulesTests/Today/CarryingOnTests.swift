import SwotRules
import Testing

struct CarryingOnTests {
    let phone = Phone()

    @Test func aCourseCarriesOnFromTheLessonLastRead() throws {
        func next(of lessons: [String]) throws -> String? {
            try String?(json: phone.call("nextLesson", ["course": "money", "lessons": lessons.json]))
        }
        #expect(try next(of: ["needs", "saving"]) == "needs")
        try phone.call(
            "record", ["event": ["type": "pageRead", "course": "money", "lesson": "saving", "page": 0.json]])
        #expect(try next(of: ["needs", "saving"]) == "saving")
        #expect(try next(of: ["needs", "debt"]) == "needs")
        #expect(try next(of: []) == nil)
    }

    @Test func aDrillBringsAMissBackAndDropsADeletedCard() throws {
        let cards: [String] = try .init(json: phone.call("cardIDs", phone.stack(["a", "b", "c"])))
        func drill(_ pile: [String], _ rating: Rating) throws -> [String] {
            try .init(json: phone.call("drill", ["pile": pile.json, "rating": rating.json]))
        }
        #expect(try drill(cards, .again) == [cards[1], cards[2], cards[0]])
        #expect(try phone.call("card", ["card": cards[0].json]).read("misses") == 1)
        #expect(try drill(cards, .good) == [cards[1], cards[2]])
        try phone.call("deleteCard", ["card": cards[0].json])
        #expect(try drill(cards, .again) == [cards[1], cards[2]])
    }
}
