import SwotRules
import Testing

/// Records in the form that the first release stored, before plans and bundles.
@Suite struct ReleasedRecordsTests {
    private static func id(_ number: Int) -> String { "00000000-0000-4000-8000-00000000000\(number)" }

    private static func answer(_ number: Int, on day: String, leitnerDay: Int) -> String {
        """
        {"type":"cardReviewed","card":"\(id(2))","rating":"good","leitnerDay":\(leitnerDay),"id":"\(id(number))",\
        "at":"\(day)T10:00:00.000Z","utcOffset":0,"device":"\(id(9))","counter":\(number)}
        """
    }

    private static let records = [
        "stack/\(id(1))": """
        {"id":"\(id(1))","addedAt":"2026-02-27T09:00:00.000Z","deleted":false,"title":"Old","description":"",\
        "tags":[],"frontLanguage":"","backLanguage":"","newPerDay":30,"starter":""}
        """,
        "card/\(id(2))": """
        {"id":"\(id(2))","stack":"\(id(1))","front":"a","back":"b","tags":[],"position":1048576,\
        "addedAt":"2026-02-27T09:00:00.000Z","otherWordings":[],"deleted":false}
        """,
        "event/\(id(3))": answer(3, on: "2026-02-27", leitnerDay: 1),
        "outbox/\(id(4))": #"{"place":4,"event":\#(answer(4, on: "2026-03-01", leitnerDay: 3)),"detail":""}"#,
        "sync/state": #"{"cursor":"abcdefgh.3","clockError":0,"points":1}"#,
    ]

    @Test func theyOpenWithTheirLevelsAndWhatIsUnsent() throws {
        let phone = Phone()
        try phone.load(Self.records.map { ($0.key, $0.value) })
        let stack: JSON = ["stack": Self.id(1).json]
        #expect(try (phone.levels(of: stack)[2], phone.day(of: stack)) == (1, 4))
        #expect(try phone.rewards()["points"].text == "2")
        let request = try JSON(parsing: phone.call("syncRequest").bytes)
        #expect(try request.read("cursor") == "abcdefgh.3")
        #expect(try request.read("events", as: [JSON].self).map { try $0.read("id") } == [Self.id(4)])
    }
}
