import SwotRules
import Testing

@Suite struct JSONTests {
    @Test(arguments: [
        #"{"a":[1,-2,3.5e-2,true,false,null],"b":{"c":"line\nbreak \"q\" \\ \u0001"}}"#, "[]", "{}", #""会う 🙂""#,
        "99999999999999999999",
    ])
    func compactTextSurvivesTheTrip(text: String) throws {
        #expect(try JSON(parsing: text).text == text)
    }

    @Test(arguments: [
        "0", "-7", "9223372036854775807", "9223372036854775808", "-9223372036854775808", "-9223372036854775809", "1e3",
    ])
    func aNumberIsWholeWhenItFitsInSixtyFourBits(text: String) throws {
        let whole: Int64? = if case .int(let value) = try JSON(parsing: text) { value } else { nil }
        #expect(whole == Int64(text))
    }

    @Test func escapedPairsJoinAndLoneHalvesAreReplaced() throws {
        #expect(try String(json: JSON(parsing: #""\ud83d\ude42 \ud83d\u0041""#)) == "🙂 \u{FFFD}A")
    }

    @Test(arguments: ["", "{", "[1,]", #"{"a" 1}"#, "01", "1.", "tru", #""\x""#, #""a"#, "1 2", "-", "\"\n\""])
    func brokenTextIsRefused(text: String) {
        #expect(throws: Invalid.self) { try JSON(parsing: text) }
    }

    @Test func deepNestingIsRefused() {
        let error = #expect(throws: Invalid.self) { try JSON(parsing: String(repeating: "[", count: 100_000)) }
        #expect(error?.message.contains("nests more than 32") == true)
    }

    @Test func aWrongMemberIsNamed() throws {
        let json = try JSON(parsing: #"{"age":"ten"}"#)
        #expect(throws: Invalid(.badField, "“age” must be a whole number.")) { try json.read("age", as: Int.self) }
        #expect(throws: Invalid(.missingField, "“name” is missing.")) { try json.read("name", as: String.self) }
    }

    @Test func whateverIsReadFromDamagedTextIsWrittenBackTheSame() throws {
        var dice = Dice(seed: 1)
        let clean = Array(#"{"a":[1,-2.5e3,"x\u00e9\n",{"b":null}],"c":true}"#.utf8)
        var readable = 0
        for _ in 0..<3_000 {
            var bytes = clean
            bytes[dice.roll(0...bytes.count - 1)] = UInt8(dice.roll(0...255))
            guard let json = try? JSON(parsing: bytes) else { continue }
            readable += 1
            #expect(try JSON(parsing: json.bytes).bytes == json.bytes)
        }
        #expect(readable > 50)
    }
}
