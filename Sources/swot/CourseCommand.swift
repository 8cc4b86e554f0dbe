import Glibc
import SwotCore
import SwotFormats
import SwotRules
import SwotServer

/// Reads a course with the same rules as the server. It says what is wrong with it, or adds it.
struct CourseCommand {
    private let arguments: Arguments

    init(_ words: [String]) throws {
        arguments = try Arguments(words, options: ["--data", "--database"], flags: ["--json"], plainAtMost: 2)
        guard arguments.plain.count == 2, ["check", "add"].contains(arguments.plain[0]) else {
            throw UsageError("Write swot course check or swot course add, and then the course's folder or zip.")
        }
    }

    func run() async throws {
        let package: CoursePackage
        do {
            package = try CoursePackage(path: arguments.plain[1])
        } catch {
            print(error.description)
            exit(1)
        }
        print(arguments.has("--json") ? package.course.json.text : package.summary)
        guard arguments.plain[0] == "add" else { return }
        try await publish(package, in: arguments.existingDatabase())
        log("Learners have it now.")
    }
}
