import SwotFormats
import SwotRules
import Testing

/// Whatever is done to a course, it is either refused with a cause or read as something that the app can load.
struct DamageTests {
    private static let marks = [
        "\n", "\n## ", "\n### ", "\n- ", "[x]", "[", "](", "![", "->", "-->", "|", "\n-|-\n", "\n---\n", "```", "<!--",
        "**", "> ", ":", "%", "\0", "\r", "\u{301}", "\u{FEFF}", "Why:", "99999999999999999999", "½", "&#0;",
    ]

    private func damaged(_ bytes: [UInt8], with dice: inout Dice) -> [UInt8] {
        var bytes = bytes
        for _ in 0..<dice.roll(1...4) {
            let start = dice.roll(0...bytes.count)
            let end = min(start + dice.pick([0, 0, 1, 1, 8, 200]), bytes.count)
            let patches = [[], [UInt8(dice.roll(0...255))], Array(dice.pick(Self.marks).utf8)]
            bytes.replaceSubrange(start..<end, with: dice.pick(patches))
        }
        return bytes
    }

    private func expectSound(_ read: () throws -> CoursePackage) throws {
        do {
            let text = try read().course.json.text
            #expect(try Course(json: JSON(parsing: text)).json.text == text)
        } catch let refusal as CourseFaults {
            #expect(!refusal.faults.isEmpty && refusal.faults.allSatisfy { $0.line ?? 1 >= 1 && !$0.cause.isEmpty })
        }
    }

    @Test func damagedFilesNeverStopTheReader() throws {
        var dice = Dice(seed: 1)
        for _ in 0..<1000 {
            var draft = Draft()
            let file = dice.oneIn(2) ? draft.list[0] : dice.pick(draft.list)
            draft.files[file.path] = damaged(file.bytes, with: &dice)
            try expectSound(draft.read)
        }
    }

    @Test func damagedZipsNeverStopTheReader() throws {
        var dice = Dice(seed: 2)
        let zip = try CoursePackage.zip(Draft().list)
        for _ in 0..<500 { try expectSound { try CoursePackage(zip: damaged(zip, with: &dice)) } }
    }
}
