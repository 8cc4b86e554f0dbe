import SwotFormats
import SwotRules
import Testing

/// A small course with no faults, for a test to change.
struct Draft {
    static let svg = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>"#
    static let course = """
        # Making tea
        Id: tea
        Topic: Kitchen
        Tags: drinks, hot water
        Audience: primary, Adult
        Goals: independence
        Badge: Tea Maker
        Badge picture: badge.svg

        Boil, brew
        and pour.
        """
    static let lesson = """
        # Boil the water
        Minutes: 5

        ## The kettle
        It's **hot**, and costs £1.

        - Fill it
        - Switch it on

        ![A round kettle](media/kettle.svg)

        ## Listen
        ![How it sounds](media/boil.mp3)

        ## Key facts
        - When does water boil? -> At 100 °C

        ## Quiz
        ### What's it boiled in?
        - [ ] A cup
        - [x] A kettle
        Why: It heats water.

        ### Steam can scald.
        - [x] True
        - [ ] False
        Why: It is very hot.

        ### Which are teas?
        - [x] Assam
        - [ ] Mocha
        - [x] Sencha
        Why: Mocha is coffee.

        ### Match each to its job.
        - Spoon -> Stirs
        - Kettle -> Boils
        - Whisk -> Stirs
        Why: Only one heats.
        """

    var files: [String: [UInt8]] = [
        "course.md": Array(course.utf8), "01-boil.md": Array(lesson.utf8), "badge.svg": Array(svg.utf8),
        "media/kettle.svg": Array(svg.utf8), "media/boil.mp3": Array("ID3 sound".utf8),
        "media/boil.vtt": Array("WEBVTT\n\n00:00.000 --> 00:02.000\nIt rumbles.\n".utf8),
        "media/boil.txt": Array("It rumbles.\nIt hisses.\n\nThen it clicks.\n".utf8),
    ]

    var list: [CoursePackage.File] { files.sorted { $0.key < $1.key }.map { ($0.key, $0.value) } }

    func writing(_ text: String?, to path: String) -> Draft {
        var draft = self
        draft.files[path] = text.map { Array($0.utf8) }
        return draft
    }

    func swapping(_ old: String, for new: String, in path: String = "01-boil.md") -> Draft {
        let text = String(decoding: files[path] ?? [], as: UTF8.self)
        #expect(text.holds(old))
        return writing(text.swapping(old, for: new), to: path)
    }

    /// The Markdown starts on line 5, as the whole of the first page.
    func withPage(_ markdown: String) -> Draft { swapping("## The kettle\n", for: "## Test\n\(markdown)\n\n## Next\n") }

    func read() throws -> CoursePackage { try CoursePackage(files: list) }

    func firstPage() throws -> String { try read().course.lessons[0].pages[0].content.text }

    var faults: [String] { Self.faults { () throws(CourseFaults) in try CoursePackage(files: list) } }

    static func faults(_ read: () throws(CourseFaults) -> CoursePackage) -> [String] {
        do {
            _ = try read()
            return []
        } catch {
            return error.faults.map(\.description)
        }
    }
}
