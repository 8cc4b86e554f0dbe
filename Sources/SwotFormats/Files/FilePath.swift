import SwotRules

/// A path as a zip, an upload or an author gave it.
struct FilePath {
    static let linkCause = "This is a link or a device, not an ordinary file. Put the file itself in the course."

    let text: String
    let parts: [String]

    init(_ text: String) {
        self.text = text
        parts = text.pieces(between: "/").filter { !$0.isEmpty && $0 != "." }
    }

    /// Why the path could lead out of the course's folder, if it could.
    var escape: String? {
        if text.utf8.contains(UInt8(ascii: "\\")) {
            return "This path has a backslash, so it could lead outside the course. Zip the folder with another tool."
        }
        let isAbsolute = text.utf8.first == UInt8(ascii: "/") || text.utf8.dropFirst().first == UInt8(ascii: ":")
        guard isAbsolute || parts.contains("..") else { return nil }
        return "This path leads outside the course's folder. Keep every file inside it."
    }

    /// What operating systems and editors leave behind.
    var isClutter: Bool {
        parts.contains { $0.hasPrefix(".") || $0.hasPrefix("~$") || $0 == "__MACOSX" }
    }

    var name: String { parts.last ?? "" }

    /// What follows the last full stop, in lower case.
    var ending: String { name.holds(".") ? name.pieces(between: ".").last?.lowercased() ?? "" : "" }

    /// The name without its ending.
    var stem: String { name.holds(".") ? name.pieces(between: ".").dropLast().joined(separator: ".") : name }

    /// The file beside this one with the same name and another ending.
    func sibling(_ ending: String) -> FilePath {
        FilePath((parts.dropLast() + [stem + "." + ending]).joined(separator: "/"))
    }

    /// Windows and macOS ignore case, so a course that works for its author must work here too.
    var key: String { parts.joined(separator: "/").lowercased() }
}
