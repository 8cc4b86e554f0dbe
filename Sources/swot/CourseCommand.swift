import Glibc
import SwotFormats
import SwotRules

/// Reads a course with the same rules as the server, and says what is wrong with it.
struct CourseCommand {
    private let path: String
    private let wantsJSON: Bool

    init(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--json"], plainAtMost: 2)
        guard arguments.plain.count == 2, arguments.plain[0] == "check" else {
            throw UsageError("Write swot course check, and then the course's folder or zip.")
        }
        (path, wantsJSON) = (arguments.plain[1], arguments.has("--json"))
    }

    func run() {
        do {
            let package = try CoursePackage(path: path)
            print(wantsJSON ? package.course.json.text : package.summary)
        } catch {
            print(error.description)
            exit(1)
        }
    }
}
