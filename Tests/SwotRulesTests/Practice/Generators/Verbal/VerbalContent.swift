import Foundation
import SwotRules

/// The content files and the dictionary, read without the help of the code under test.
enum VerbalContent {
    static let folder = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
        .appendingPathComponent("content/questions")

    static let files: [(name: String, text: String)] =
        ((try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? [])
        .filter { $0.hasSuffix(".txt") }.sorted().map { ($0, text(of: $0)) }

    static let lists = Result { try WordLists(files: files) }

    /// Debian's `scowl` to size 70, a large dictionary.
    static let dictionary: Set<String> = {
        var words: Set<String> = []
        for size in [10, 20, 35, 40, 50, 55, 60, 70] {
            for kind in ["english", "british"] {
                let data = FileManager.default.contents(atPath: "/usr/share/dict/scowl/\(kind)-words.\(size)") ?? Data()
                words.formUnion([UInt8](data).split(separator: 10).map { String(decoding: $0, as: UTF8.self) })
            }
        }
        return words
    }()

    static func isWord(_ word: String) -> Bool { dictionary.contains(word.lowercased()) }

    static func text(of name: String) -> String {
        (try? String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)) ?? ""
    }

    /// The fields of every row, whatever its difficulty.
    static func rows(of name: String) -> [[String]] {
        text(of: name).cut("\n").filter { !$0.hasPrefix("#") && !$0.hasPrefix("[") }.map { $0.pieces(between: " | ") }
    }
}

extension String {
    /// The pieces between any of these ASCII characters, without empty ones.
    func cut(_ separators: String = " ") -> [String] {
        let marks = Array(separators.utf8)
        return utf8.split { marks.contains($0) }.map { String(decoding: $0, as: UTF8.self) }
    }

    /// Each run of the letters A to Z, in either case.
    var letterRuns: [String] {
        utf8.split { ($0 | 32) < 97 || ($0 | 32) > 122 }.map { String(decoding: $0, as: UTF8.self) }
    }

    /// Each run of digits, as a number.
    var digitRuns: [Int] { utf8.split { $0 < 48 || $0 > 57 }.map { $0.reduce(0) { $0 * 10 + Int($1 - 48) } } }
}
