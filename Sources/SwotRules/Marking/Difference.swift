/// An answer beside its key, each in runs that the other has or lacks.
struct Difference: AutoWritable {
    struct Run: AutoWritable {
        var text: String
        let differs: Bool
    }

    private(set) var given: [Run] = []
    private(set) var key: [Run] = []

    /// A few words are compared letter by letter, and more of them word by word.
    init(_ typed: String, from wanted: String) {
        let (ownWords, otherWords) = (Self.words(in: typed), Self.words(in: wanted))
        let isShort =
            ownWords.count == otherWords.count && ownWords.count <= 3
            || max(ownWords.count, otherWords.count) <= 3 && Phrase(typed).closedUp == Phrase(wanted).closedUp
        let (own, other) = isShort ? (typed.map { String($0) }, wanted.map { String($0) }) : (ownWords, otherWords)
        // Capitals are shown as a difference only when there is no other.
        let ignoresCase = typed.folded != wanted.folded
        func likeness(_ part: String) -> String { ignoresCase ? part.lowercased() : part }
        let (left, right) = (own.map(likeness), other.map(likeness))

        // The longest run in common from each pair of places on.
        var common = [[Int]](repeating: [Int](repeating: 0, count: right.count + 1), count: left.count + 1)
        for row in left.indices.reversed() {
            for column in right.indices.reversed() {
                common[row][column] =
                    left[row] == right[column]
                    ? common[row + 1][column + 1] + 1 : max(common[row + 1][column], common[row][column + 1])
            }
        }
        var (row, column) = (0, 0)
        while row < left.count || column < right.count {
            let isSame = row < left.count && column < right.count && left[row] == right[column]
            // One letter for another, where nothing in common is lost by it.
            let isChange =
                !isSame && row < left.count && column < right.count
                && common[row + 1][column + 1] == common[row][column]
            let isExtra =
                !isChange && !isSame && row < left.count
                && (column == right.count || common[row + 1][column] >= common[row][column + 1])
            if isSame || isChange || isExtra {
                Self.add(own[row], differs: !isSame, to: &given)
                row += 1
            }
            if !isExtra {
                Self.add(other[column], differs: !isSame, to: &key)
                column += 1
            }
        }
    }

    /// Words, and the spaces and signs between them.
    private static func words(in text: String) -> [String] {
        var (words, wasLetter): ([String], Bool) = ([], false)
        for scalar in text.unicodeScalars {
            let isLetter = scalar.category != .other
            if isLetter, wasLetter {
                words[words.count - 1].unicodeScalars.append(scalar)
            } else {
                words.append(String(scalar))
            }
            wasLetter = isLetter
        }
        return words
    }

    private static func add(_ text: String, differs: Bool, to runs: inout [Run]) {
        if runs.last?.differs == differs {
            runs[runs.count - 1].text += text
        } else {
            runs.append(Run(text: text, differs: differs))
        }
    }
}
