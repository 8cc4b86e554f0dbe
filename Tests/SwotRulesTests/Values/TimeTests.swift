import Foundation
import SwotRules
import Testing

@Suite struct TimeTests {
    @Test func timesAgreeWithFoundation() throws {
        var dice = Dice(seed: 2)
        for _ in 0..<2000 {
            let seconds = Int64(dice.next() % 8_000_000_000)
            let text = Date(timeIntervalSince1970: Double(seconds)).ISO8601Format()
            let instant = try #require(Instant(text))
            #expect(instant.milliseconds == seconds * 1000)
            #expect(instant.description == text.replacing("Z", with: ".000Z"))
        }
    }

    @Test(arguments: ["2026-03-21T17:30:00.25+01:00", "2026-03-21t16:30:00.250999z", "2026-03-21 11:00:00.250-05:30"])
    func offsetsAndFractionsAreRead(text: String) {
        #expect(Instant(text)?.description == "2026-03-21T16:30:00.250Z")
    }

    @Test(arguments: [
        "2026-03-21T16:30:00", "2026-02-30T16:30:00Z", "2026-03-21T24:00:00Z", "2026-03-21T16:30:00.Z", "x",
    ])
    func brokenTimesAreRefused(text: String) { #expect(Instant(text) == nil) }

    @Test func idsAreUUIDsInEitherCase() {
        let text = UUID().uuidString
        #expect(ID<Card>(text)?.description == text.lowercased())
        #expect(ID<Card>(text.replacing("-", with: "0")) == nil)
    }
}
