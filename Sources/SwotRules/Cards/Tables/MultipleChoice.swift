/// Tells questions with options from cards. Only the server can read them, but a device must not take them for cards.
enum MultipleChoice {
    static func isLikely(in text: String) -> Bool {
        let start = String(decoding: text.utf8.prefix(4000), as: UTF8.self).searchKeyByLine
        let hasHeadings = start.prefix(10).contains { line in
            line.holds("correct")
                && ["answer 2", "option 2", "option b", "choice 2", "choice b"].contains { line.holds($0) }
        }
        // A card may have options on its front, but then it has a label too.
        let isLabelled = start.contains { $0.opens(with: "q:") }
        let lettered = zip(start, start.dropFirst()).count { opens($0, withOption: "a") && opens($1, withOption: "b") }
        return hasHeadings || !isLabelled && lettered > 1 && lettered * 12 > start.count
    }

    private static func opens(_ line: String, withOption letter: String) -> Bool {
        [letter + ") ", letter + ". ", "(" + letter + ") "].contains {
            line.opens(with: $0) || line.opens(with: "*" + $0)
        }
    }
}

extension String {
    fileprivate var searchKeyByLine: [String] { pieces(between: "\n").map { $0.searchKey }.filter { !$0.isEmpty } }
}
