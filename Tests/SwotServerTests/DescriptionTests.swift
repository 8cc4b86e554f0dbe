import Foundation
import SwotRules
import Testing

@testable import SwotCore
@testable import SwotHTTP
@testable import SwotServer

struct DescriptionTests {
    @Test func everyBodyAndReplyCanBeDescribed() {
        struct Vague: Decodable, RequestBody {
            let amounts: [String: Double]
            let share: Double
        }
        func gaps(in schema: Schema?) -> [String] {
            if case .undescribed(let name) = schema { [name] } else { [] }
        }
        #expect(gaps(in: Vague.schema) == ["Vague"])
        #expect(API.described.flatMap { gaps(in: $0.body) + gaps(in: $0.reply) } == [])
    }

    @Test func everyRouteThatTheManualShowsIsForPrograms() throws {
        let promised = API.described.filter(\.isForPrograms)
        #expect(promised.count == API.forPrograms.count)
        let folder = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../../docs").standardized
        let pages = try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
        let manual = try pages.filter { $0.pathExtension == "md" }.map { try String(contentsOf: $0, encoding: .utf8) }
        let shown = manual.joined().matches(of: /`(GET|POST|PUT|PATCH|DELETE) (?:\/api\/v1)?(\/[^`? ]+)/)
        #expect(shown.count > 20)
        for match in shown {
            let parts = ("/api/v1" + match.2).split(separator: "/")
            #expect(promised.contains { $0.method == match.1 && $0.parameters(in: parts) != nil }, "\(match.0)")
        }
    }
}
